/* What counts as a save. */
#include <stdio.h>

#include "support/program.h"
#include "support/testing.h"
#include "system/runner/file_watch.h"

TEST(each_save_is_reported_once_even_at_the_same_size_and_second)
{
    file_watch watch = watch_file(write_scratch_file("mine.py", "a < b\n"));
    assert_false(was_saved(&watch));
    write_scratch_file("mine.py", "a > b\n");
    assert_true(was_saved(&watch));
    assert_false(was_saved(&watch));
}

TEST(a_file_that_is_away_is_not_saved_until_it_is_back)
{
    file_watch watch = watch_file(write_scratch_file("mine.py", "old\n"));
    assert_int_equal(remove("mine.py"), 0);
    assert_false(was_saved(&watch));
    write_scratch_file("mine.py", "new\n");
    assert_true(was_saved(&watch));
}

TEST(a_file_that_was_not_there_is_saved_when_it_is_made)
{
    file_watch watch = watch_file("later.py");
    assert_false(was_saved(&watch));
    write_scratch_file("later.py", "");
    assert_true(was_saved(&watch));
}

TEST(a_save_of_what_it_imports_counts_and_of_another_file_does_not)
{
    static const char *const others[] = {"w/helpers.py", "w/shapes/box.py", "w/help.py"};
    write_scratch_file(others[0], "import mine\nfrom shapes.box import inside\n");
    write_scratch_file(others[1], "");
    file_watch watch = watch_file(write_scratch_file("w/mine.py", "import helpers\nhelp()\n"));
    for (int i = TR_COUNT_OF(others) - 1; i >= 0; i--) {
        write_scratch_file(others[i], "changed = 1\n");
        assert_int_equal(was_saved(&watch), i < 2);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_save_is_reported_once_even_at_the_same_size_and_second),
        cmocka_unit_test(a_file_that_is_away_is_not_saved_until_it_is_back),
        cmocka_unit_test(a_file_that_was_not_there_is_saved_when_it_is_made),
        cmocka_unit_test(a_save_of_what_it_imports_counts_and_of_another_file_does_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
