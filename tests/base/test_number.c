/* Reading and writing decimals. */
#include "base/number.h"
#include "support/testing.h"

static int64_t thousandths(const char *text)
{
    int64_t value = 0;
    assert_true(tr_read_decimal(tr_slice_of(text), 3, &value));
    return value;
}

TEST(decimals_read_as_people_write_them)
{
    assert_int_equal(thousandths("0.5"), 500);
    assert_int_equal(thousandths(".5"), 500);
    assert_int_equal(thousandths("0,5"), 500);
    assert_int_equal(thousandths("+5."), 5000);
    assert_int_equal(thousandths("\xE2\x88\x92"
                                 "45"),
                     -45000);
    assert_int_equal(thousandths("25E-2"), 250);
    assert_int_equal(thousandths("0.7000000000000001"), 700);
}

TEST(halves_round_away_from_zero)
{
    assert_int_equal(thousandths("0.0005"), 1);
    assert_int_equal(thousandths("-0.0005"), -1);
    assert_int_equal(thousandths("0.00049999"), 0);
    assert_int_equal(thousandths("0.9995"), 1000);
}

TEST(a_huge_number_does_not_wrap_round)
{
    assert_int_equal(thousandths("18446744073709551617"), TR_HUGE_NUMBER);
    assert_int_equal(thousandths("-1e999"), -TR_HUGE_NUMBER);
}

TEST(other_text_is_no_number)
{
    static const char *const texts[] = {"",   "-",   ".",   "1.2.3", "1,000.5",
                                        "1e", "nan", "inf", "0x10",  "1 2"};
    for (int i = 0; i < TR_COUNT_OF(texts); i++) {
        int64_t value = 0;
        assert_false(tr_read_decimal(tr_slice_of(texts[i]), 3, &value));
    }
}

TEST(whole_numbers_fill_64_bits)
{
    uint64_t value = 0;
    assert_true(tr_read_whole(tr_slice_of("18446744073709551615"), &value));
    assert_int_equal(value, UINT64_MAX);
    assert_false(tr_read_whole(tr_slice_of("18446744073709551616"), &value));
    assert_false(tr_read_whole(tr_slice_of("-1"), &value));
}

TEST(decimals_are_written_without_needless_zeros)
{
    assert_string_equal(tr_write_decimal(550, 3, 0).text, "0.55");
    assert_string_equal(tr_write_decimal(-5, 3, 0).text, "-0.005");
    assert_string_equal(tr_write_decimal(2000, 3, 0).text, "2");
    assert_string_equal(tr_write_decimal(2000, 3, 2).text, "2.00");
    assert_string_equal(tr_write_rounded(-0.00001, 4, 0).text, "0");
    for (int64_t value = -3000; value <= 3000; value++) {
        assert_int_equal(thousandths(tr_write_decimal(value, 3, 0).text), value);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(decimals_read_as_people_write_them),
        cmocka_unit_test(halves_round_away_from_zero),
        cmocka_unit_test(a_huge_number_does_not_wrap_round),
        cmocka_unit_test(other_text_is_no_number),
        cmocka_unit_test(whole_numbers_fill_64_bits),
        cmocka_unit_test(decimals_are_written_without_needless_zeros),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
