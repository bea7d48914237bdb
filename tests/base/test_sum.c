/* Numbers written as sums. */
#include <math.h>

#include "base/number.h"
#include "support/testing.h"

TEST(fractions_and_simple_sums_have_their_usual_values)
{
    static const struct {
        const char *text;
        double value;
    } cases[] = {
        {"-1/2", -0.5},
        {" 0,5 ", 0.5},
        {"1 + 2*3", 7},
        {"(0.3 - 0.9) / -0.1", 6},
        {"1-2-3", -4},
        {"8/4/2", 1},
        {"-2^2", -4},
        {"2**3", 8},
        {"sqrt(0.3^2 + 0.4^2)", 0.5},
        {"1e-3+1", 1.001},
        {"\xE2\x88\x92"
         "3 \xC3\x97 2",
         -6},
    };
    for (int i = 0; i < TR_COUNT_OF(cases); i++) {
        double value = 0;
        tr_error error;
        assert_true(tr_read_sum(tr_slice_of(cases[i].text), &value, &error));
        assert_true(fabs(value - cases[i].value) < 1e-12);
    }
}

TEST(no_character_is_passed_over)
{
    static const char *const cases[][2] = {
        {"2x3", "'x3'"},
        {"1 2", "'2'"},
        {"1)", "')'"},
        {"1.2.3", "'1.2.3'"},
        {"", "missing"},
        {"(1", "missing"},
        {"1/", "missing"},
        {"1/0", "no value"},
        {"sqrt(-1)", "no value"},
        {"9^99", "too large"},
        {"((((((((((((((((((((((((((((((((((1))))))))))))))))))))))))))))))))))", "cannot be read"},
    };
    for (int i = 0; i < TR_COUNT_OF(cases); i++) {
        double value = 0;
        tr_error error;
        assert_false(tr_read_sum(tr_slice_of(cases[i][0]), &value, &error));
        assert_contains(error.message, cases[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fractions_and_simple_sums_have_their_usual_values),
        cmocka_unit_test(no_character_is_passed_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
