/* The lessons, in the real program. */
#include <stdio.h>
#include <string.h>

#include "support/lesson_answers.h"
#include "support/terminal.h"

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
    term_send(term, text);
    term_press(term, PRESS_ENTER);
}

static void take_page(terminal *term, int page, page_answers answers)
{
    char title[32];
    snprintf(title, sizeof title, "page %d of", page + 1);
    term_wait_for(term, title);
    /* A built-in page fits 80x24 until its hint is added. */
    term_check(term, !term_shows(term, "scroll"));
    answer(term, answers.wrong);
    term_wait_for(term, "Not quite");
    answer(term, answers.right);
    term_wait_for(term, "Right: you said");
    term_check(term, !term_shows(term, "scroll"));
    term_press(term, PRESS_ENTER);
    term_wait_for(term, "Inspector");
    term_press(term, "i");
    term_press(term, PRESS_ENTER);
}

TEST(every_lesson_is_finished_by_a_wrong_answer_and_a_right_one)
{
    terminal *term = START("learn");
    for (int lesson = 0; lesson < LESSON_COUNT; lesson++) {
        term_wait_for(term, "How does a game know");
        const int first_row = term_find(term, "1  A point in a rectangle").row;
        term_press(term, PRESS_ENTER);
        for (int page = 0; lesson_answers[lesson][page].right != NULL; page++) {
            take_page(term, page, lesson_answers[lesson][page]);
        }
        const screen_place tick = term_find(term, "✓ done");
        term_check(term, term_cell(term, tick.column, first_row + lesson).character == L'✓');
    }
    term_press(term, "x");
    assert_int_equal(term_wait_for_exit(term), 0);
}

TEST(a_stuck_student_gets_a_hint_and_then_the_answer)
{
    terminal *term = START("learn", "stepping", "--ascii");
    term_wait_for(term, "A little at a time");
    term_press(term, PRESS_ENTER);
    term_wait_for(term, "answer with a number");
    term_press(term, "h");
    term_wait_for(term, "The wall is 0.255 away");
    term_press(term, "h");
    term_wait_for(term, "The engine's answer: 26.");
    term_press(term, "]]");
    term_wait_for(term, "page 3 of 3");
    term_press(term, "[");
    term_wait_for(term, "page 2 of 3");
}

TEST(only_a_lesson_with_every_page_answered_is_done_and_stays_done)
{
    terminal *term = START("learn", "rounding");
    term_wait_for(term, "page 1 of 3");
    term_press(term, "y]]y]");
    term_wait_for(term, "2 of 3 pages");
    term_check(term, !term_shows(term, "done"));
    term_press(term, PRESS_ENTER);
    term_wait_for(term, "page 2 of 3");
    term_press(term, "nx");
    term_wait_for(term, "✓ done");
    term_press(term, "x");
    assert_int_equal(term_wait_for_exit(term), 0);

    term = START("learn");
    term_wait_for(term, "✓ done");
    assert_int_equal(term_find(term, "✓ done").row, term_find(term, "Why positions").row);
}

TEST(a_step_that_is_allowed_opens_the_inspector_on_its_closest_call)
{
    terminal *term = START("learn", "rounding");
    term_wait_for(term, "page 1 of 3");
    term_press(term, "]]y" PRESS_ENTER);
    term_wait_for(term, "y: 0.70 < 0.70 < 0.80: no");
}

TEST(the_engines_angle_is_at_the_middle_of_the_target)
{
    terminal *term = START("learn", "angles");
    term_wait_for(term, "page 1 of 4");
    term_press(term, "]hh");
    term_wait_for(term, "The engine's answer: -39.");
}

TEST(the_menu_leads_to_the_lessons)
{
    terminal *term = START(NULL);
    for (int i = 0; i < 20 && !term_shows(term, "Learn how collisions work"); i++) {
        term_press(term, PRESS_DOWN);
    }
    term_press(term, PRESS_ENTER);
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
    assert_contains(run.err, "bad.txt:2: 'titel' is not a keyword; did you mean title?");

    run = RUN("", "learn", "10");
    assert_int_equal(run.status, 1);
    assert_contains(run.err, "the built-in lessons are 1 points, 2 rounding");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TERMINAL_TEST(every_lesson_is_finished_by_a_wrong_answer_and_a_right_one),
        TERMINAL_TEST(a_stuck_student_gets_a_hint_and_then_the_answer),
        TERMINAL_TEST(only_a_lesson_with_every_page_answered_is_done_and_stays_done),
        TERMINAL_TEST(a_step_that_is_allowed_opens_the_inspector_on_its_closest_call),
        TERMINAL_TEST(the_engines_angle_is_at_the_middle_of_the_target),
        TERMINAL_TEST(the_menu_leads_to_the_lessons),
        TERMINAL_TEST(a_teachers_own_file_runs),
        TERMINAL_TEST(a_file_is_checked_without_a_terminal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
