/* However the program ends, on whatever screen, it leaves the terminal as it found it. */
#include <signal.h>

#include "support/screens.h"

static const terminal_options usual = {0};

TEST(leaving_gives_the_terminal_back)
{
    for (const screen *shown = screens; shown < screens + screen_count; shown++) {
        terminal *term = open_screen(shown, usual, NULL);
        assert_taken_over(term);
        if ((shown->traits & TAKES_TEXT) != 0) {
            term_press(term, PRESS_ESCAPE);
        }
        term_send(term, "xxxx");
        term_check(term, term_wait_for_exit(term) == 0);
        assert_given_back(term);
        term_close(term);
    }
}

static void end_every_screen_by(int number)
{
    for (const screen *shown = screens; shown < screens + screen_count; shown++) {
        terminal *term = open_screen(shown, usual, NULL);
        if (number == SIGINT) {
            term_send(term, PRESS_CTRL_C);
        } else {
            term_signal(term, number);
        }
        term_check(term, term_wait_for_exit(term) == 128 + number);
        assert_given_back(term);
        term_close(term);
    }
}

TEST(ctrl_c_gives_the_terminal_back)
{
    end_every_screen_by(SIGINT);
}

TEST(being_told_to_end_gives_the_terminal_back)
{
    end_every_screen_by(SIGTERM);
}

TEST(a_crash_gives_the_terminal_back)
{
    end_every_screen_by(SIGABRT);
}

TEST(an_error_before_the_game_reaches_a_plain_terminal)
{
    terminal *term = START("play", write_scratch_file("bad.map", "size 1 1\nwall 0 0\n"));
    assert_int_equal(term_wait_for_exit(term), 1);
    term_check(term, term_shows(term, "bad.map:2:"));
    assert_given_back(term);
}

/* What a shell's `kill %1` does. */
TEST(a_suspended_game_can_be_ended)
{
    terminal *term = START("play", YARD);
    term_settle(term);
    term_suspend(term);
    term_signal(term, SIGTERM);
    term_signal(term, SIGCONT);
    assert_int_equal(term_wait_for_exit(term), 128 + SIGTERM);
    assert_given_back(term);
}

/* With no SIGHUP, as under nohup, only reads and writes fail. A failed write makes the status 1. */
TEST(closing_the_terminal_ends_the_program)
{
    for (const screen *shown = screens; shown < screens + screen_count; shown++) {
        terminal *term = open_screen(shown, usual, NULL);
        term_hang_up(term);
        term_check(term, term_wait_for_exit(term) <= 1);
        term_close(term);
    }
}

TEST(a_hang_up_ends_the_program_with_the_game_saved)
{
    terminal *term = START("play", YARD);
    term_press(term, "wsq1");
    term_signal(term, SIGHUP);
    term_hang_up(term);
    assert_int_equal(term_wait_for_exit(term), 128 + SIGHUP);
    assert_saved(term, "up; down");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCREEN_TEST(leaving_gives_the_terminal_back),
        SCREEN_TEST(ctrl_c_gives_the_terminal_back),
        SCREEN_TEST(being_told_to_end_gives_the_terminal_back),
        SCREEN_TEST(a_crash_gives_the_terminal_back),
        SCREEN_TEST(an_error_before_the_game_reaches_a_plain_terminal),
        SCREEN_TEST(a_suspended_game_can_be_ended),
        SCREEN_TEST(closing_the_terminal_ends_the_program),
        SCREEN_TEST(a_hang_up_ends_the_program_with_the_game_saved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
