/* Games that save themselves, and going back to them. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/game/random.h"
#include "support/screens.h"

static void play_and_leave(const char *keys)
{
    terminal *term = START("play", YARD, "--practice"); /* which shows where the tanks are */
    term_press(term, keys);
    term_send(term, "x");
    assert_int_equal(term_wait_for_exit(term), 0);
    term_check(term, term_shows(term, "tank-royale resume"));
    term_close(term);
}

TEST(resume_goes_on_where_the_game_was_left)
{
    play_and_leave("wsq0\r" PRESS_UNUSED);
    terminal *term = START("resume");
    term_wait_for(term, SAYS_TURN(2));
    term_check(term, term_shows(term, "(0.45, 0.15)"));
    term_press(term, "a");
    assert_saved(term, "up; down; fire 0; left");
    assert_int_equal(count_saved_games(), 1);
}

TEST(the_menu_offers_to_continue_only_an_unfinished_game)
{
    terminal *term = START(NULL);
    term_press(term, PRESS_ENTER "x");
    term_check(term, term_shows(term, SAYS_MENU) && !term_shows(term, SAYS_CONTINUE));
    assert_int_equal(count_saved_games(), 0);
    term_close(term);

    play_and_leave("d");
    term = START(NULL);
    open_entry(term, SAYS_CONTINUE);
    term_press(term, "q90\rx");
    assert_saved(term, "right; fire 90");
    term_check(term, term_shows(term, SAYS_MENU) && !term_shows(term, SAYS_CONTINUE));
}

static int round_shown(terminal *term)
{
    const char *at = strstr(term_text(term), SAYS_ROUND);
    return at != NULL ? (int)strtol(at + strlen(SAYS_ROUND), NULL, 10) : 0;
}

/* No key repeats the one before, so none is held back, and every four bring the tanks home. */
TEST(a_kill_at_any_moment_loses_no_action_that_was_shown)
{
    tr_random random = tr_random_stream(1, 0);
    int32_t played = 1;
    play_and_leave("w");
    for (int kill = 0; kill < 30; kill++) {
        char keys[41] = {0};
        for (int32_t i = 0; i < 40; i++) {
            keys[i] = "wasd"[(played + i) % 4];
        }
        terminal *term = START("resume");
        term_settle(term);
        assert_int_equal(round_shown(term), played / 2 + 1);
        term_send(term, keys);
        const int last_round = played / 2 + 1 + tr_random_below(&random, 8);
        for (int waited = 0; round_shown(term) < last_round && waited < 10000; waited++) {
            term_pass_time(term, 1);
        }
        term_signal(term, SIGKILL);
        assert_int_equal(term_wait_for_exit(term), 128 + SIGKILL);
        tr_match *match = latest_game();
        played = match->history.played;
        tr_match_free(match);
        term_check(term, played / 2 + 1 >= last_round && played / 2 + 1 >= round_shown(term));
        term_close(term);
    }
    assert_int_equal(count_saved_games(), 1);
}

TEST(two_games_at_once_keep_their_own_records)
{
    terminal *one = START("play", YARD, "--practice");
    terminal *other = START("play", YARD, "--practice");
    term_press(one, "w");
    term_press(other, "d");
    term_press(one, "s");
    assert_int_equal(count_saved_games(), 2);

    terminal *third = START("resume");
    assert_int_equal(term_wait_for_exit(third), 1);
    term_press(other, "ax");
    term_wait_for_exit(other);
    third = START("resume");
    term_wait_for(third, "(0.10, 0.20)");
    term_press(one, "x");
    term_wait_for_exit(one);
    term_wait_for(START("resume"), "(0.05, 0.25)");
}

TEST(a_damaged_record_never_blocks_the_menu_and_is_left_alone)
{
    static const char *const damaged[] = {"", "\377\376\001", "tank-royale record 1\nseed",
                                          "tank-royale record 999\n"};
    play_and_leave("w");
    char path[80];
    for (int i = 0; i < TR_COUNT_OF(damaged); i++) {
        snprintf(path, sizeof path, STATE_PATH "/%d.record", i);
        write_scratch_file(path, damaged[i]);
    }
    write_scratch_file(STATE_PATH "/folder.record/file", "");
    assert_int_equal(mkfifo(STATE_PATH "/pipe.record", 0600), 0);
    assert_int_equal(symlink("nowhere", STATE_PATH "/link.record"), 0);

    terminal *term = START(NULL);
    open_entry(term, SAYS_CONTINUE);
    term_check(term, term_shows(term, SAYS_TURN(2)));
    term_press(term, "x");
    open_entry(term, SAYS_PAST_GAMES_ENTRY);
    term_check(term, term_shows(term, SAYS_DAMAGED));
    for (int row = 0; row < count_saved_games(); row++) {
        term_press(term, PRESS_ENTER "x" PRESS_DOWN);
    }
    term_check(term, term_shows(term, SAYS_PAST_GAMES_ENTRY));
    assert_string_equal(read_scratch_file(path), damaged[TR_COUNT_OF(damaged) - 1]);
}

/* Permissions do not stop root, so a file stands where the folder should be. */
TEST(a_game_that_cannot_be_saved_says_so_once_and_catches_up)
{
    write_scratch_file(".local/state", "");
    terminal *term = START("play", YARD);
    term_press(term, "w");
    term_check(term, term_shows(term, SAYS_NOT_SAVED) && term_shows(term, SAYS_TURN(2)));
    term_press(term, "s");
    term_check(term, !term_shows(term, SAYS_NOT_SAVED) && term_shows(term, SAYS_TURN(1)));
    assert_int_equal(remove(".local/state"), 0);
    term_press(term, "d");
    assert_saved(term, "up; down; right");
}

TEST(the_computer_leaves_time_to_read_that_the_game_is_not_saved)
{
    write_scratch_file(".local/state", "");
    write_scratch_file(SETTINGS_FILE, "animation off\n");
    terminal *term = START("play", "classic", "--p2", "easy");
    term_send(term, "w");
    term_wait_for(term, SAYS_NOT_SAVED);
    term_check(term, term_shows(term, SAYS_NOT_SAVED) && term_shows(term, SAYS_TURN(2)));
    term_press(term, PRESS_ENTER);
    term_check(term, term_shows(term, SAYS_TURN(1)));
}

/* The panel names it too, further to the right. */
static screen_place first_tank_in_yard(terminal *term)
{
    for (int column = 0; column < 50; column++) {
        for (int row = 1; row < 23; row++) {
            if (term_cell(term, column, row).character == 'P') {
                return (screen_place){column, row};
            }
        }
    }
    term_fail(term, "no tank is in the yard");
    return (screen_place){0};
}

TEST(the_replay_keys_move_through_a_record)
{
    static const struct {
        const char *keys, *place;
    } moves[] = {
        {PRESS_LEFT, "0/6"},  {PRESS_RIGHT, "1/6"}, {"d", "2/6"},        {PRESS_END, "6/6"},
        {PRESS_RIGHT, "6/6"}, {PRESS_LEFT, "5/6"},  {"[", "3/6"},        {"]", "6/6"},
        {PRESS_HOME, "0/6"},  {"j5\r", "4/6"},      {"j99\r2\r", "1/6"}, {"+++ ", "6/6"},
    };
    terminal *term = START("replay", YARD_RECORD);
    for (int i = 0; i < TR_COUNT_OF(moves); i++) {
        term_press(term, moves[i].keys);
        term_wait_for(term, moves[i].place);
    }
    const screen_place last = first_tank_in_yard(term);
    term_press(term, PRESS_HOME);
    const screen_place first = first_tank_in_yard(term);
    term_check(term, last.row < first.row && last.column > first.column);
    term_press(term, PRESS_END);
    term_press(term, "i");
    term_check(term, term_shows(term, SAYS_INSPECTOR));
    assert_int_equal(count_saved_games(), 0);
}

TEST(playing_on_from_a_replay_is_a_new_game)
{
    const char *record = read_scratch_file(YARD_RECORD);
    terminal *term = START("replay", YARD_RECORD);
    term_press(term, "ddga");
    assert_saved(term, "up; down; left");
    term_press(term, "x");
    term_check(term, term_shows(term, "2/6"));
    assert_string_equal(read_scratch_file(YARD_RECORD), record);
}

TEST(a_finished_game_is_replayed_from_the_victory_and_from_past_games)
{
    terminal *term = START("play", YARD);
    term_press(term, "dq90\r" PRESS_UNUSED);
    open_entry(term, SAYS_WATCH);
    term_check(term, term_shows(term, "0/2"));
    term_press(term, "x");
    term_check(term, term_shows(term, SAYS_REMATCH));
    term_close(term);

    term = START(NULL);
    open_entry(term, SAYS_PAST_GAMES_ENTRY);
    term_check(term, term_shows(term, "Yard") && term_shows(term, SAYS_WINNER(2)));
    term_press(term, PRESS_ENTER);
    term_check(term, term_shows(term, "0/2"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCREEN_TEST(resume_goes_on_where_the_game_was_left),
        SCREEN_TEST(the_menu_offers_to_continue_only_an_unfinished_game),
        SCREEN_TEST(a_kill_at_any_moment_loses_no_action_that_was_shown),
        SCREEN_TEST(two_games_at_once_keep_their_own_records),
        SCREEN_TEST(a_damaged_record_never_blocks_the_menu_and_is_left_alone),
        SCREEN_TEST(a_game_that_cannot_be_saved_says_so_once_and_catches_up),
        SCREEN_TEST(the_computer_leaves_time_to_read_that_the_game_is_not_saved),
        SCREEN_TEST(the_replay_keys_move_through_a_record),
        SCREEN_TEST(playing_on_from_a_replay_is_a_new_game),
        SCREEN_TEST(a_finished_game_is_replayed_from_the_victory_and_from_past_games),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
