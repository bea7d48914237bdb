/* Doubles are written short, but never so short as to mislead. */
#include <stdlib.h>

#include "core/game/random.h"
#include "support/testing.h"
#include "teaching/explain/figures.h"

TEST(ordinary_figures_have_two_to_four_decimals)
{
    assert_string_equal(tr_figure(0.7).text, "0.70");
    assert_string_equal(tr_figure(0.65 + 0.05).text, "0.70");
    assert_string_equal(tr_figure(-0.42426).text, "-0.4243");
    assert_string_equal(tr_figure(-2000).text, "-2000.00");
    assert_string_equal(tr_figure(-1e-9).text, "0.00");
    assert_string_equal(tr_pair_of((tr_real_point){0.1, 0.655}).text, "(0.10, 0.655)");
}

TEST(full_figures_are_the_shortest_that_read_back)
{
    assert_string_equal(tr_full_figure(0.7).text, "0.70");
    assert_string_equal(tr_full_figure(0.65 + 0.05).text, "0.7000000000000001");
    assert_string_equal(tr_full_figure(0.1 + 0.05).text, "0.15000000000000002");
    tr_random random = tr_random_stream(1, 0);
    for (int i = 0; i < 2000; i++) {
        const double value = (tr_random_below(&random, 4000000) - 2000000) / 997.0;
        assert_true(strtod(tr_full_figure(value).text, NULL) == value);
    }
}

TEST(digits_are_added_only_to_tell_neighbours_apart)
{
    assert_string_equal(tr_figure_among(0.65 + 0.05, 0.7, 0.75).text, "0.7000000000000001");
    assert_string_equal(tr_figure_among(0.7, 0.65 + 0.05, 0.75).text, "0.70");
    assert_string_equal(tr_figure_among(0.65 + 0.05, 0.4, 0.45).text, "0.70");
    assert_string_equal(tr_figure_among(0.2999987654, 0, 0.3).text, "0.299999");
    assert_string_equal(tr_figure_among(-1.2e-18, 0, 1).text, "-0.000000000000000001");
    assert_string_equal(tr_figure_among(0.3, 0.3, 0.3).text, "0.30");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ordinary_figures_have_two_to_four_decimals),
        cmocka_unit_test(full_figures_are_the_shortest_that_read_back),
        cmocka_unit_test(digits_are_added_only_to_tell_neighbours_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
