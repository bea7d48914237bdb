/* On every screen: resizing, suspending and idling. */
#include <signal.h>

#include "support/screens.h"

static const terminal_options usual = {0};

static void assert_back_as_it_was(terminal *term, const screen *shown, const char *before)
{
    let_screen_draw(term, shown);
    term_wait_for(term, shown->sign);
    if ((shown->traits & KEEPS_MOVING) == 0) {
        assert_unchanged(term, before);
    }
}

static bool draws_beyond(terminal *term, int columns, int rows)
{
    const terminal_status now = term_status(term);
    for (int row = 0; row < now.rows; row++) {
        for (int column = row < rows ? columns : 0; column < now.columns; column++) {
            if (term_cell(term, column, row).character != ' ') {
                return true;
            }
        }
    }
    return false;
}

TEST(a_resized_screen_is_redrawn_to_fit)
{
    for (const screen *shown = screens; shown < screens + screen_count; shown++) {
        terminal *term = open_screen(shown, usual, NULL);
        const char *before = snapshot(term);
        term_resize(term, 160, 50);
        let_screen_draw(term, shown);
        term_check(term, term_shows(term, shown->sign) && draws_beyond(term, 80, 24));
        term_resize(term, 80, 22);
        let_screen_draw(term, shown);
        term_check(term, term_shows(term, shown->sign));

        term_resize(term, 60, 10);
        term_wait_for(term, SAYS_SIZE_NEEDED);
        term_press(term, "s7" PRESS_ENTER);
        term_resize(term, 2, 1);
        term_settle(term);
        term_resize(term, 80, 24);
        assert_back_as_it_was(term, shown, before);
        term_close(term);
    }
}

TEST(a_game_that_starts_too_small_waits_or_can_be_left)
{
    terminal *term = START_WITH(((terminal_options){.columns = 50, .rows = 12}), "play", YARD);
    term_wait_for(term, SAYS_SIZE_NEEDED);
    term_resize(term, 80, 24);
    term_wait_for(term, SAYS_TURN(1));
    term_resize(term, 79, 24);
    term_wait_for(term, SAYS_SIZE_NEEDED);
    term_send(term, "x");
    assert_int_equal(term_wait_for_exit(term), 0);
    assert_given_back(term);
}

static terminal *start_slow_shot(void)
{
    write_scratch_file(SETTINGS_FILE, "animation slow\n");
    terminal *term = START("play", YARD);
    term_press(term, "q270");
    term_send(term, PRESS_ENTER);
    term_wait_until_gone(term, SAYS_ANGLE);
    return term;
}

TEST(a_shot_survives_resizing_and_suspending_in_flight)
{
    terminal *term = start_slow_shot();
    term_resize(term, 40, 10);
    term_wait_for(term, SAYS_SIZE_NEEDED);
    term_resize(term, 120, 40);
    term_wait_until_gone(term, SAYS_SIZE_NEEDED);
    term_suspend(term);
    term_resize(term, 100, 30);
    term_foreground(term);
    term_wait_for(term, SAYS_WINNER(1));
    term_settle(term);
    term_check(term, draws_beyond(term, 80, 24));
}

TEST(a_shot_in_flight_is_saved_when_the_terminal_closes)
{
    terminal *term = start_slow_shot();
    term_hang_up(term);
    term_wait_for_exit(term);
    assert_saved(term, "fire 270");
}

TEST(ctrl_z_gives_the_terminal_back_and_fg_takes_it_again)
{
    for (const screen *shown = screens; shown < screens + screen_count; shown++) {
        terminal *term = open_screen(shown, usual, NULL);
        const char *before = snapshot(term);
        for (int time = 0; time < 2; time++) {
            term_suspend(term);
            assert_given_back(term);
            term_foreground(term);
            assert_back_as_it_was(term, shown, before);
            assert_taken_over(term);
        }
        term_close(term);
    }
}

TEST(single_keys_are_read_after_fg)
{
    terminal *term = START("play", YARD);
    term_settle(term);
    term_suspend(term);
    term_foreground(term);
    term_press(term, "w");
    term_signal(term, SIGSTOP);
    term_wait_for_stop(term);
    term_foreground(term);
    term_press(term, "s");
    assert_saved(term, "up; down");
}

TEST(a_game_sent_to_the_background_waits_for_fg)
{
    terminal *term = START("play", YARD);
    term_settle(term);
    term_suspend(term);
    term_signal(term, SIGCONT);
    term_pass_time(term, 100);
    assert_given_back(term);
    term_foreground(term);
    term_press(term, "w");
    assert_saved(term, "up");
}

/* Opening a screen already waits for a sleep with no timer, where the system shows that. */
TEST(an_idle_screen_sleeps)
{
    for (const screen *shown = screens; shown < screens + screen_count; shown++) {
        terminal *term = open_screen(shown, usual, NULL);
        const size_t written = term_output(term).length;
        term_pass_time(term, 40);
        const terminal_status now = term_status(term);
        const activity doing = job_activity(&now.process);
        term_check(term, doing == ACTIVITY_ASLEEP || doing == ACTIVITY_UNKNOWN);
        term_check(term, term_output(term).length == written);
        term_close(term);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCREEN_TEST(a_resized_screen_is_redrawn_to_fit),
        SCREEN_TEST(a_game_that_starts_too_small_waits_or_can_be_left),
        SCREEN_TEST(a_shot_survives_resizing_and_suspending_in_flight),
        SCREEN_TEST(a_shot_in_flight_is_saved_when_the_terminal_closes),
        SCREEN_TEST(ctrl_z_gives_the_terminal_back_and_fg_takes_it_again),
        SCREEN_TEST(single_keys_are_read_after_fg),
        SCREEN_TEST(a_game_sent_to_the_background_waits_for_fg),
        SCREEN_TEST(an_idle_screen_sleeps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
