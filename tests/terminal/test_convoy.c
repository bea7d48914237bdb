/* Convoy, through a terminal. */
#include <signal.h>

#include "support/terminal.h"

#define SCORES ".local/state/tank-royale/convoy-scores"

/* A machine that stalls for a second pauses the run, so the key may be needed again. */
static void drive_until(terminal *term, const char *key, const char *ending)
{
    do {
        term_press(term, key);
    } while (term_shows(term, "Paused"));
    term_check(term, term_shows(term, ending));
}

/* One cell is free, so that is where the crate is, and taking it wins. */
static terminal *win_a_short_run(void)
{
    terminal *term = START("convoy", write_scratch_file("lane", "....\nAAAA\n"));
    term_wait_for(term, "Ready");
    drive_until(term, "D", "You filled the field!");
    return term;
}

TEST(a_run_ends_at_the_border_and_another_begins)
{
    terminal *term = START("convoy", "--seed", "1");
    term_wait_for(term, "Score 0");
    drive_until(term, PRESS_UP, "You hit the border");
    term_send(term, PRESS_ENTER);
    term_wait_for(term, "Ready");
    term_send(term, PRESS_ESCAPE);
    assert_int_equal(term_wait_for_exit(term), 0);
    assert_true(term_status(term).cursor_shown);
}

TEST(two_quick_turns_turn_it_round)
{
    terminal *term = START_WITH(((terminal_options){80, 22, "vt100", "C", {NULL}}), "convoy");
    term_wait_for(term, "oo>");
    term_send(term, "wa");
    term_wait_for(term, "<oo");
    term_wait_for(term, "You hit the border");
}

TEST(the_best_score_is_kept_for_each_field)
{
    terminal *term = win_a_short_run();
    term_wait_for(term, "10 points: your best yet!");
    term_close(term);
    term_wait_for(START("convoy", "lane"), "Score 0   Best 10");
    term_wait_for(START("convoy", "courtyard"), "Score 0   Best 0");
}

TEST(a_newer_file_of_scores_is_left_alone)
{
    static const char newer[] = "tank-royale convoy 2\nwho knows\n";
    write_scratch_file(SCORES, newer);
    terminal *term = START("convoy", write_scratch_file("lane", "....\nAAAA\n"));
    term_press(term, "d");
    term_wait_for(term, "could not be kept");
    assert_string_equal(read_scratch_file(SCORES), newer);
}

TEST(it_waits_for_a_key_sends_little_and_sleeps_when_paused)
{
    terminal *term = START("convoy", "--seed", "1");
    term_press(term, "");
    const int start = term_find(term, "▶").column;
    term_settle(term); /* which it could not do with a timer set */
    assert_true(term_shows(term, "Ready"));
    term_press(term, "dp");
    assert_true(term_shows(term, "Paused"));
    const size_t when_paused = term_output(term).length;
    term_settle(term);
    assert_int_equal(term_output(term).length, when_paused);

    drive_until(term, "d", "You hit the border");
    const int cells = term_find(term, "×").column - start;
    assert_in_range(term_output(term).length - when_paused, 1, 300 + 150 * (size_t)cells);
}

TEST(it_survives_a_resize_a_suspension_and_a_signal)
{
    terminal *term = START("convoy");
    term_wait_for(term, "Ready");
    term_send(term, "d");
    term_wait_until_gone(term, "Ready");
    term_resize(term, 40, 10);
    term_wait_for(term, "too small");
    term_settle(term);
    term_resize(term, 160, 50);
    term_wait_for(term, "▶▶");
    term_suspend(term);
    term_pass_time(term, 1300);
    term_foreground(term);
    term_wait_for(term, "Paused");
    term_signal(term, SIGTERM);
    term_wait_for_exit(term);
    assert_false(term_status(term).on_alternate_screen);
}

TEST(a_wall_list_is_refused_before_the_screen_opens)
{
    const program_run run = RUN("", "convoy", "classic");
    assert_int_equal(run.status, 1);
    assert_contains(run.err, "classic: convoy needs a grid map");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TERMINAL_TEST(a_run_ends_at_the_border_and_another_begins),
        TERMINAL_TEST(two_quick_turns_turn_it_round),
        TERMINAL_TEST(the_best_score_is_kept_for_each_field),
        TERMINAL_TEST(a_newer_file_of_scores_is_left_alone),
        TERMINAL_TEST(it_waits_for_a_key_sends_little_and_sleeps_when_paused),
        TERMINAL_TEST(it_survives_a_resize_a_suspension_and_a_signal),
        TERMINAL_TEST(a_wall_list_is_refused_before_the_screen_opens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
