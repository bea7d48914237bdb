/* `learn` without a terminal: the list, the report and worksheets. */
#include <string.h>

#include "support/program.h"
#include "support/testing.h"

#define STATE ".local/state/tank-royale/"

TEST(without_a_terminal_the_lessons_are_listed)
{
    const program_run run = RUN("", "learn");
    assert_int_equal(run.status, 0);
    assert_contains(run.out, " 7  slabs ");
    assert_contains(run.out, "14  broad-phase ");
}

TEST(the_report_has_old_ticks_and_a_teachers_lessons_whose_titles_stay_text)
{
    enter_scratch_folder();
    write_scratch_file(STATE "lessons-done", "tank-royale lessons-done 1\r\ncorners\r\n");
    write_scratch_file(STATE "lesson-progress", "tank-royale lesson-progress 1\nrubbish\n"
                                                "rounding found,open/2,guessed,code-passed-after "
                                                "Why\nown-1234abcd read,revealed =1+1, \"x\"\n");
    const char *csv = RUN("", "learn", "--report", "--csv").out;
    assert_contains(csv, "1,points,A point in a rectangle,not-started,5,0,0,0,0,not-passed\r\n");
    assert_contains(csv, ",started,4,3,1,1,0,passed-after-reveal\r\n");
    assert_contains(csv, "3,corners,Four corners,done,4,0,");
    assert_contains(csv, "\n,own-1234abcd,\"'=1+1, \"\"x\"\"\",done,2,2,0,0,1,none\r\n");
    assert_contains(RUN("", "learn", "--report").out, "=1+1, \"x\"\n");
}

static const char lesson[] =
    "tank-royale lesson 2\ntitle </title><script>\npage <b>\n"
    "scene\nwall 0.5 0.2 0.55 0.8\nend scene\nsay a & b\nshow if a<b:\nshow \tpass\n"
    "ask When?\npredict time of sweep 0.1 0.4 0.3 0.5 0.8 0\nthen Afterword\n"
    "page Two\nask Which?\nchoice <i>\nchoice b\nanswer 2\npage Three\nwrite circle_box\n";

TEST(a_worksheet_is_one_file_that_has_the_answers_only_if_asked)
{
    const char *path = write_scratch_file("week.txt", lesson);
    const char *plain = RUN("", "learn", path, "--print").out;
    assert_contains(plain, "<svg ");
    assert_contains(plain, "<pre>\nif a&#60;b:\n&#9;pass</pre>");
    assert_contains(plain, "<li>&#60;i&#62;</li>");
    assert_contains(plain, "def circle_box(x, y, radius, box):");
    static const char *const absent[] = {
        "<script", "<b>", "src=", "href=", "url(", "0.25", "Afterword", "tr_circle_box"};
    for (int i = 0; i < TR_COUNT_OF(absent); i++) {
        assert_null(strstr(plain, absent[i]));
    }
    const char *answered = RUN("", "learn", path, "--print", "--answers").out;
    assert_contains(answered, ": 0.25</p>");
    assert_contains(answered, ": 2</p>");
    assert_contains(answered, "Afterword");
    assert_contains(answered, "bool tr_circle_box(");
}

TEST(flags_that_do_not_go_together_are_refused)
{
    assert_int_equal(RUN("", "learn", "--print").status, 2);
    assert_int_equal(RUN("", "learn", "1", "--answers").status, 2);
    assert_int_equal(RUN("", "learn", "--csv").status, 2);
    assert_int_equal(RUN("", "learn", "1", "--report").status, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(without_a_terminal_the_lessons_are_listed),
        cmocka_unit_test(the_report_has_old_ticks_and_a_teachers_lessons_whose_titles_stay_text),
        cmocka_unit_test(a_worksheet_is_one_file_that_has_the_answers_only_if_asked),
        cmocka_unit_test(flags_that_do_not_go_together_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
