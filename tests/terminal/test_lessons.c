/* The lessons, in the real program. */
#include <stdio.h>
#include <string.h>

#include "support/lesson_answers.h"
#include "support/screens.h"
#include "support/terminal.h"

#define PRESS_CTRL_U "\x15"

static void answer(terminal *term, const char *text)
{
    static const char *const keys[][2] = {
        {"yes", "y"}, {"no", "n"}, {"up", PRESS_UP}, {"right", "d"}};
    for (int i = 0; i < TR_COUNT_OF(keys); i++) {
        if (strcmp(text, keys[i][0]) == 0) {
            term_press(term, keys[i][1]);
            return;
        }
    }
    const bool is_typed = term_shows(term, "____");
    term_send(term, text);
    term_press(term, is_typed ? PRESS_ENTER : "");
}

static void take_page(terminal *term, int page, page_answers answers)
{
    char title[32];
    snprintf(title, sizeof title, "page %d of", page + 1);
    term_wait_for(term, title);
    /* In English, a built-in page fits 80x24 until a reply or its hint is added. */
    term_check(term, !term_shows(term, "scroll"));
    answer(term, answers.wrong);
    term_wait_for(term, "✗");
    answer(term, answers.right);
    term_wait_for(term, "Right: you said");
    term_check(term, !term_shows(term, "scroll"));
    if (term_shows(term, "step through it")) {
        term_press(term, PRESS_ENTER);
        term_wait_for(term, "Inspector");
        term_press(term, "i");
    }
    term_press(term, PRESS_ENTER);
}

/* One lesson's row of `learn --report --csv`, from its status on. */
static void assert_reported(const char *title, const char *rest)
{
    char row[200];
    snprintf(row, sizeof row, "%s,%s\r\n", title, rest);
    assert_contains(RUN("", "learn", "--report", "--csv").out, row);
}

TEST(every_lesson_is_finished_by_a_wrong_answer_a_right_one_and_a_look_at_our_function)
{
    terminal *term = START("learn");
    for (int lesson = 0; lesson < LESSON_COUNT; lesson++) {
        term_wait_for(term, "How does a game know");
        term_press(term, PRESS_ENTER);
        for (int page = 0; lesson_answers[lesson][page].right != NULL; page++) {
            take_page(term, page, lesson_answers[lesson][page]);
        }
        term_wait_for(term, "Now write it");
        term_press(term, "hh");
        term_press(term, "y");
        term_wait_for(term, "src/core/collision/");
        term_press(term, "]");
    }
    term_press(term, "x");
    assert_int_equal(term_wait_for_exit(term), 0);
    assert_reported("A point in a rectangle", "done,5,5,1,3,0,revealed");
    assert_reported("The broad phase", "done,5,5,4,0,0,revealed");
}

TEST(a_function_is_checked_on_the_page_and_ours_is_shown_once_it_passes)
{
    terminal *term = START("learn", "points");
    term_wait_for(term, "page 1 of 5");
    term_press(term, "]]]]" PRESS_ENTER);
    term_wait_for(term, "There is no geometry.py");
    term_press(term, "y");
    /* From here on it watches the file, and so is never at rest. */
    term_send(term, PRESS_ENTER PRESS_ENTER);
    term_wait_for(term, "✗ You have not written point_in_box");
    write_scratch_file(
        "geometry.py",
        "def point_in_box(x, y, b):\n    return b[0] <= x <= b[2] and b[1] <= y <= b[3]\n");
    term_wait_for(term, "✗ Your point_in_box");
    term_check(term, !term_shows(term, "tr_point_in_box"));
    write_scratch_file(
        "geometry.py",
        "def point_in_box(x, y, b):\n    return b[0] < x < b[2] and b[1] < y < b[3]\n");
    term_wait_for(term, "✓ Your point_in_box");
    term_wait_for(term, "bool tr_point_in_box(");
    assert_reported("A point in a rectangle", "started,5,1,0,0,0,passed");
}

TEST(a_file_may_be_named_from_the_home_folder)
{
    terminal *term = START("learn", "points");
    term_wait_for(term, "page 1 of 5");
    term_press(term, "]]]]\t\x15~/own.py" PRESS_ENTER "y");
    term_wait_for(term, "Open ");
    assert_contains(read_scratch_file("own.py"), "def point_in_box(");
}

TEST(a_step_that_is_revealed_is_called_a_step)
{
    terminal *term = START("learn", "corners");
    term_wait_for(term, "page 1 of");
    term_press(term, "]]hh");
    term_wait_for(term, "The answer is to step right.");
}

TEST(a_stuck_student_gets_a_hint_and_then_the_answer)
{
    terminal *term = START("learn", "stepping", "--ascii");
    term_wait_for(term, "A little at a time");
    term_press(term, PRESS_ENTER);
    term_wait_for(term, "Sorry");
    term_press(term, "h");
    term_wait_for(term, "The wall is 0.255 away");
    term_press(term, "h");
    term_wait_for(term, "The answer is 26.");
    term_press(term, "]]");
    term_wait_for(term, "page 3 of 4");
    term_press(term, "[");
    term_wait_for(term, "page 2 of 4");
    assert_reported("tunnelling\"", "started,4,1,0,0,1,not-passed");
}

TEST(every_typed_character_shows_and_ctrl_u_clears_them)
{
    terminal *term = START("learn", "angles");
    term_wait_for(term, "page 1 of 5");
    term_press(term, "-1x2h" PRESS_ENTER);
    term_wait_for(term, "Answer: -1x2h");
    term_wait_for(term, "'x2h'");
    term_press(term, PRESS_CTRL_U "-1/2" PRESS_ENTER);
    term_wait_for(term, "✓ Right: you said -1/2.");
}

TEST(a_wrong_answer_is_remembered_and_the_inspector_counts_as_being_told)
{
    terminal *term = START("learn", "rounding");
    term_wait_for(term, "page 1 of 4");
    term_press(term, "n]yii");
    term_press(term, "n]yxx");
    assert_int_equal(term_wait_for_exit(term), 0);
    term = START("learn", "rounding");
    term_wait_for(term, "page 1 of 4");
    term_press(term, "yx");
    term_wait_for(term, "?○✓·");
    assert_reported("Why positions are rounded", "started,4,3,1,1,1,not-passed");
}

TEST(a_page_may_open_zoomed_in_and_z_shows_the_whole)
{
    terminal *term = START("learn", "grid");
    term_wait_for(term, "x=10");
    term_press(term, "]");
    term_wait_for(term, "x=6");
    term_press(term, "]");
    term_wait_for(term, "(0, 2)");
    term_press(term, "z");
    term_wait_for(term, "x=10");
}

TEST(a_lessons_shape_can_be_moved_about)
{
    terminal *term = START("learn", "impact");
    term_wait_for(term, "page 1 of 5");
    term_press(term, "0.4" PRESS_ENTER "g");
    term_wait_for(term, "t = 0.40");
    term_press(term, "dd");
    term_wait_for(term, "t = 0.30");
    term_press(term, PRESS_ENTER);
    term_wait_for(term, "x from 0.30 to 0.50");
    term_press(term, "1i");
    term_wait_for(term, "Inspector");
}

TEST(a_step_that_is_allowed_opens_the_inspector_on_its_closest_call)
{
    terminal *term = START("learn", "rounding");
    term_wait_for(term, "page 1 of 4");
    term_press(term, "]]y" PRESS_ENTER);
    term_wait_for(term, "y: 0.70 < 0.70 < 0.80: no");
}

TEST(the_engines_angle_is_at_the_middle_of_the_target)
{
    terminal *term = START("learn", "angles");
    term_wait_for(term, "page 1 of 5");
    term_press(term, "]hh");
    term_wait_for(term, "The answer is -39.");
}

TEST(the_menu_leads_to_the_lessons)
{
    terminal *term = START(NULL);
    open_entry(term, "Learn/Lessons");
    term_wait_for(term, "A point in a rectangle");
}

static const char teachers_lesson[] = "tank-royale lesson 1\r\ntitle Week \x1b[31m3\r\n"
                                      "page {Braces}\r\nscene\r\ntank 1 0.1 0.1\r\n"
                                      "tank 2 0.8 0.8\r\nend scene\r\nask Where to?\r\n"
                                      "predict x of right\r\npage The end\r\nsay Goodbye.\r\n";

TEST(a_teachers_own_file_runs)
{
    terminal *term = START("learn", write_scratch_file("week 3.txt", teachers_lesson));
    term_wait_for(term, "Week \\x1b[31m3");
    term_wait_for(term, "{Braces}");
    answer(term, "0,15");
    term_wait_for(term, "Right");
    term_press(term, "]");
    term_wait_for(term, "Goodbye.");
    term_press(term, PRESS_ENTER);
    assert_int_equal(term_wait_for_exit(term), 0);
    assert_reported("Week \\x1b[31m3", "done,2,2,1,0,0,none");
}

TEST(a_file_is_checked_without_a_terminal)
{
    program_run run = RUN("", "learn", write_scratch_file("good.txt", teachers_lesson), "--verify");
    assert_int_equal(run.status, 0);
    assert_contains(run.out, "2 pages");
    assert_int_equal(RUN("", "learn", "9", "--verify").status, 0);
    assert_int_equal(RUN("", "learn", "--verify").status, 2);

    run = RUN("", "learn", write_scratch_file("bad.txt", "tank-royale lesson 1\ntitel T\n"));
    assert_int_equal(run.status, 1);
    assert_contains(run.err, "bad.txt:2: 'titel' is not a keyword (did you mean title?)");

    run = RUN("", "learn", "15");
    assert_int_equal(run.status, 1);
    assert_contains(run.err, "the built-in lessons are 1 points, 2 rounding");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TERMINAL_TEST(
            every_lesson_is_finished_by_a_wrong_answer_a_right_one_and_a_look_at_our_function),
        TERMINAL_TEST(a_function_is_checked_on_the_page_and_ours_is_shown_once_it_passes),
        TERMINAL_TEST(a_file_may_be_named_from_the_home_folder),
        TERMINAL_TEST(a_step_that_is_revealed_is_called_a_step),
        TERMINAL_TEST(a_stuck_student_gets_a_hint_and_then_the_answer),
        TERMINAL_TEST(every_typed_character_shows_and_ctrl_u_clears_them),
        TERMINAL_TEST(a_wrong_answer_is_remembered_and_the_inspector_counts_as_being_told),
        TERMINAL_TEST(a_page_may_open_zoomed_in_and_z_shows_the_whole),
        TERMINAL_TEST(a_lessons_shape_can_be_moved_about),
        TERMINAL_TEST(a_step_that_is_allowed_opens_the_inspector_on_its_closest_call),
        TERMINAL_TEST(the_engines_angle_is_at_the_middle_of_the_target),
        TERMINAL_TEST(the_menu_leads_to_the_lessons),
        TERMINAL_TEST(a_teachers_own_file_runs),
        TERMINAL_TEST(a_file_is_checked_without_a_terminal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
