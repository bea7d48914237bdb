/* The inspector's page for a student's own function, from each place where it opens. */
#include "support/screens.h"
#include "support/students.h"
#include "support/terminal.h"

#define INCLUSIVE                                                                                  \
    "def point_in_box(x, y, b):\n    left = b[0]\n    return left <= x <= b[2] and b[1] <= y <= "  \
    "b[3]\n"
#define ENDLESS "def point_in_box(x, y, b):\n    while True:\n        x += 1\n"
#define WAITING "import select\ndef point_in_box(x, y, b):\n    select.select([], [], [])\n"

static const char *write_code(const char *text)
{
    choose_python(false);
    return write_scratch_file("geometry.py", text);
}

static void step_through(terminal *term)
{
    term_wait_for(term, "After line 1");
    term_send(term, PRESS_RIGHT);
    term_wait_for(term, "2 of 3");
    term_send(term, "j");
    term_wait_for(term, "return True");
    term_check(term, term_shows(term, "left <= x") && term_shows(term, "the obstacle"));
    term_send(term, PRESS_LEFT);
    term_wait_for(term, "After line 2");
    term_send(term, "v");
    term_wait_for(term, "decider");
    term_send(term, PRESS_ESCAPE);
    term_wait_for(term, "After line 2");
}

TEST(it_opens_from_the_check_screen)
{
    write_code(INCLUSIVE);
    terminal *term = START(NULL);
    open_entry(term, SAYS_CHECK_ENTRY);
    term_send(term, PRESS_ENTER);
    term_wait_for(term, "step through it");
    term_send(term, PRESS_ENTER);
    step_through(term);
}

TEST(it_opens_from_a_lesson)
{
    write_code(INCLUSIVE);
    terminal *term = START("learn", "points");
    term_wait_for(term, "page 1 of 5");
    term_send(term, "]]]]" PRESS_ENTER);
    term_wait_for(term, "step through it");
    term_send(term, "i");
    step_through(term);
}

TEST(it_opens_from_a_game_with_the_call_in_the_maps_units)
{
    terminal *term = START("play", "classic", "--code", write_code(INCLUSIVE));
    term_wait_for(term, "Round");
    term_send(term, "d");
    term_wait_for(term, "point_in_box(0.15, 0.2, (0, 0, 0.2, 0.2))");
    term_send(term, "i");
    step_through(term);
}

TEST(it_opens_from_the_lab)
{
    terminal *term = START("lab", "classic", "--code", write_code(INCLUSIVE));
    term_wait_for(term, "show the call");
    term_send(term, PRESS_ENTER "i");
    step_through(term);
}

TEST(a_key_stops_code_that_does_not_finish)
{
    terminal *term = START("play", "classic", "--code", write_code(ENDLESS));
    term_wait_for(term, "Round");
    term_send(term, "d");
    term_wait_for(term, "Your code is running");
    term_send(term, PRESS_ESCAPE);
    term_wait_for(term, "you stopped it");
}

TEST(it_can_be_stopped_after_another_key_too)
{
    terminal *term = START("play", "classic", "--code", write_code(WAITING));
    term_wait_for(term, "Round");
    term_send(term, "d");
    term_wait_for(term, "Your code is running");
    term_send(term, "d" PRESS_ESCAPE);
    term_wait_for(term, "you stopped it");
}

TEST(a_right_shot_is_ticked_in_the_lab_though_it_ends_a_step_short)
{
    choose_python(false);
    const char *path = STUDENTS "right.py";
    terminal *term = START("lab", "classic", "--code", path);
    term_wait_for(term, "(0.15, 0.395) ✓");
}

TEST(watch_shows_the_first_failure_whole_in_24_rows)
{
    terminal *term = START("check",
                           write_code(INCLUSIVE "def boxes_overlap(a, b):\n    return False\n"
                                                "def circle_box(x, y, r, b):\n    return False\n"),
                           "--watch");
    term_wait_for(term, "Waiting for the next save");
    term_check(term, term_shows(term, "wrong    point_in_box") && term_shows(term, "the obstacle"));
    term_check(term, term_shows(term, "2 more functions fail"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TERMINAL_TEST(it_opens_from_the_check_screen),
        TERMINAL_TEST(it_opens_from_a_lesson),
        TERMINAL_TEST(it_opens_from_a_game_with_the_call_in_the_maps_units),
        TERMINAL_TEST(it_opens_from_the_lab),
        TERMINAL_TEST(a_key_stops_code_that_does_not_finish),
        TERMINAL_TEST(it_can_be_stopped_after_another_key_too),
        TERMINAL_TEST(a_right_shot_is_ticked_in_the_lab_though_it_ends_a_step_short),
        TERMINAL_TEST(watch_shows_the_first_failure_whole_in_24_rows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
