/* Playing: steps, shots, undo, teams, tactics and the computer. */

#include <string.h>

#include "core/computer/drive_range.h"
#include "core/maps/built_in_maps.h"
#include "support/games.h"
#include "support/players.h"
#include "support/screens.h"

enum {
    MOST_ACTIONS = 400,
    LATE_SPACE_MS = 1300, /* until then, a Space is taken for the last player's */
};

/* Plays the same game here and by keys, and after each action the screen must agree. */
static void play_in_step(terminal *term, tr_match *match, const char *first, const char *second)
{
    player *seats[] = {make_player(&match->setup, first), make_player(&match->setup, second)};
    const tr_state *state = &match->history.now;
    bool has_just_ended = false; /* the turn, by itself */
    while (state->winner == TR_STILL_PLAYING && match->history.played < MOST_ACTIONS) {
        term_wait_for(term, state->player == 0 ? SAYS_TURN(1) : SAYS_TURN(2));
        const tr_action action = player_action(seats[state->player], &match->history);
        tr_outcome outcome;
        if (action.kind == TR_END && has_just_ended) {
            term_pass_time(term, LATE_SPACE_MS);
        }
        if (action.kind != TR_CHOOSE) {
            press_action(term, action);
        }
        for (int32_t tank = tr_active_tank(state);
             action.kind == TR_CHOOSE && tr_tank_number(&match->map, tank) != action.number;
             tank = tr_next_tank(state, state->player, tank)) {
            term_press(term, PRESS_TAB);
        }
        assert_true(tr_history_play(&match->history, action, &outcome, NULL));
        has_just_ended = outcome.path_count > 0 && tr_has_spent_turn(state);
        if (has_just_ended) {
            assert_true(
                tr_history_play(&match->history, (tr_action){.kind = TR_END}, &outcome, NULL));
        }
    }
    free_player(seats[0]);
    free_player(seats[1]);
    tr_match *saved = latest_game();
    term_check(term, tr_state_hash(&saved->history.now) == tr_state_hash(state));
    tr_match_free(saved);
}

TEST(enter_starts_the_classic_duel_which_is_played_to_victory_and_a_rematch)
{
    terminal *term = START(NULL);
    term_wait_for(term, SAYS_MENU);
    term_press(term, PRESS_ENTER);
    term_check(term, term_shows(term, SAYS_SCORE("0-0")));
    tr_match *match = make_match("classic", NULL);
    play_in_step(term, match, "rusher", "sitter");
    tr_match_free(match);
    term_check(term, term_shows(term, SAYS_WINNER(1)) && term_shows(term, SAYS_SCORE("1-0")));

    open_entry(term, SAYS_REMATCH);
    term_check(term, term_shows(term, SAYS_TURN(2)) && term_shows(term, SAYS_SCORE("1-0")));
    match = make_match("classic", "first=2");
    play_in_step(term, match, "sitter", "rusher");
    tr_match_free(match);
    term_check(term, term_shows(term, SAYS_WINNER(2)) && term_shows(term, SAYS_SCORE("1-1")));
    assert_int_equal(count_saved_games(), 2);

    term_press(term, "x");
    term_check(term, term_shows(term, SAYS_MENU) && !term_shows(term, SAYS_CONTINUE));
    term_send(term, "x");
    assert_int_equal(term_wait_for_exit(term), 0);
}

TEST(a_game_of_tactics_is_played_to_its_end)
{
    terminal *term = START("play", "--rules", "tactics", "--seed", "3");
    tr_match *match = make_match(TACTICS_MAP, "tactics seed=3");
    play_in_step(term, match, "lobber", "rusher");
    tr_match_free(match);
    term_wait_for(term, SAYS_REMATCH);
}

TEST(a_step_moves_the_tank_on_the_screen)
{
    terminal *term = START("play", "classic", "--first", "2", "--practice");
    term_settle(term);
    const screen_place before = term_find(term, "P2");
    term_press(term, "d");
    const screen_place after = term_find(term, "P2");
    term_check(term, after.column == before.column + 2 && after.row == before.row);
    term_check(term, term_shows(term, "(0.15, 0.90)") && term_shows(term, SAYS_TURN(1)));
}

TEST(whose_turn_it_is_shows_in_colour)
{
    terminal *term = START("play", "classic");
    term_press(term, "w");
    const screen_place banner = term_find(term, SAYS_TURN(2));
    const screen_place tank = term_find(term, "P2");
    const int colour = term_cell(term, tank.column, tank.row).back;
    term_check(term, term_cell(term, banner.column, banner.row).back == colour);
    term_press(term, "d");
    term_check(term, term_cell(term, banner.column, banner.row).back != colour);
}

TEST(a_refused_step_shows_what_is_in_the_way_and_keeps_the_turn)
{
    terminal *term = START("play", YARD);
    term_press(term, "s");
    term_check(term, term_shows(term, SAYS_TURN(1)) && term_shows(term, "wall"));
    term_check(term, term_shows(term, "××××"));
    term_press(term, "awa");
    term_check(term, term_shows(term, SAYS_TURN(1)) && term_shows(term, "edge"));
    term_press(term, "w");
    term_check(term, term_shows(term, SAYS_TURN(2)) && !term_shows(term, "××××"));
    assert_saved(term, "down; left; up; left; up");
}

TEST(driving_into_the_enemy_rams)
{
    terminal *term = START("play", YARD);
    term_press(term, "dadadad");
    term_check(term, term_shows(term, SAYS_WINNER(1)) && term_shows(term, "Rammed P2"));
}

TEST(the_textbook_duel_has_its_faults)
{
    terminal *term = START(NULL);
    open_entry(term, SAYS_TEXTBOOK_ENTRY);
    term_press(term, "wdwawdw");
    tr_match *match = latest_game();
    term_check(term, match->history.now.tanks[0].hull.y0 == 400); /* wholly inside a wall */
    tr_match_free(match);
}

TEST(an_angle_is_typed_with_a_sign_a_point_or_a_comma)
{
    terminal *term = START("play", YARD);
    term_press(term, "q-45\rq22.5\rq22,5\rq+.5\r" PRESS_UNUSED);
    assert_saved(term, "fire -45; fire 22.5; fire 22.5; fire 0.5");
}

TEST(an_angle_is_turned_with_the_arrows_from_where_the_cannon_points)
{
    terminal *term = START("play", YARD);
    term_press(term, "q" PRESS_UP PRESS_UP PRESS_LEFT "\033[1;2D\r");
    term_press(term, "q" PRESS_DOWN PRESS_RIGHT "\rq\rq30" PRESS_LEFT "\r" PRESS_UNUSED);
    assert_saved(term, "fire 21.1; fire 169; fire 21.1; fire 31");
}

TEST(a_bad_angle_is_explained_and_asked_again)
{
    static const char *const bad[] = {"4o\r", "3601\r", "1.2.3\r", "-\r", "5\177\r"};
    terminal *term = START("play", YARD);
    term_press(term, "q");
    for (int i = 0; i < TR_COUNT_OF(bad); i++) {
        term_press(term, bad[i]);
        const char *explained = snapshot(term);
        term_check(term, term_shows(term, SAYS_ANGLE));
        term_press(term, "\033[5~"); /* any key clears the explanation */
        term_check(term, strcmp(term_text(term), explained) != 0);
    }
    assert_saved(term, "");
    term_press(term, "270\r" PRESS_UNUSED);
    assert_saved(term, "fire 270");
}

TEST(escape_cancels_a_shot_at_no_cost)
{
    terminal *term = START("play", YARD);
    term_settle(term);
    const char *before = snapshot(term);
    term_press(term, "q270");
    term_press(term, PRESS_ESCAPE);
    assert_unchanged(term, before);
    assert_saved(term, "");
}

/* On the classic map, in the row that a level shot of player 1's takes, far from the tank. */
static bool shows_path(terminal *term)
{
    const screen_place tank = term_find(term, "P2");
    bool any = false;
    for (int column = tank.column + 18; column < tank.column + 24; column++) {
        any = any || term_cell(term, column, tank.row + 14).character != ' ';
    }
    return any;
}

TEST(only_practice_previews_a_shot_and_a_trail_stays_after_it)
{
    terminal *term = START("play", "classic", "--practice");
    term_press(term, "q270");
    term_check(term, shows_path(term));
    term_press(term, PRESS_ESCAPE);
    term_press(term, "h");
    term_check(term, term_shows(term, SAYS_HINT));

    term = START("play", "classic");
    term_press(term, "h");
    term_check(term, !term_shows(term, SAYS_HINT));
    term_press(term, "q270");
    term_check(term, !shows_path(term));
    term_press(term, PRESS_ENTER);
    term_check(term, shows_path(term));
}

TEST(a_slip_is_undone_and_redone_without_asking)
{
    terminal *term = START("play", YARD);
    term_press(term, "wsu");
    term_check(term, term_shows(term, SAYS_TURN(2)));
    assert_saved(term, "up");
    term_press(term, "r");
    assert_saved(term, "up; down");
    term_press(term, "uar");
    assert_saved(term, "up; left");
}

TEST(the_opponent_is_asked_before_a_shot_or_an_older_move_is_undone)
{
    terminal *term = START("play", YARD);
    term_press(term, "wq0\ru");
    term_check(term, term_shows(term, SAYS_AGREE));
    term_press(term, "n");
    assert_saved(term, "up; fire 0");
    term_press(term, "uy");
    assert_saved(term, "up");
    term_press(term, "u");
    term_check(term, term_shows(term, SAYS_AGREE));
    term_press(term, "yu");
    term_check(term, term_shows(term, SAYS_TURN(1)) && !term_shows(term, SAYS_AGREE));
    assert_saved(term, "");
}

TEST(undoing_a_victory_takes_back_its_point)
{
    terminal *term = START("play", YARD, "--practice");
    term_press(term, "q270\r" PRESS_UNUSED);
    term_check(term, term_shows(term, SAYS_SCORE("1-0")));
    term_press(term, "u");
    term_check(term, term_shows(term, SAYS_SCORE("0-0")) && term_shows(term, SAYS_TURN(1)));
}

TEST(tab_goes_round_a_team_and_zoom_goes_in_and_out)
{
    terminal *term = START("play", "platoon");
    term_press(term, "\t\t\t\ts");
    assert_saved(term, "tank 2; tank 3; tank 1; tank 2; down");
    const char *whole = snapshot(term);
    term_press(term, "z");
    term_check(term, strcmp(term_text(term), whole) != 0);
    term_press(term, "z");
    assert_unchanged(term, whole);
}

TEST(with_credits_a_turn_lasts_until_it_is_ended)
{
    terminal *term = START("play", YARD, "--rule", "credits=4");
    term_press(term, "wdw" PRESS_UNUSED);
    term_check(term, term_shows(term, SAYS_TURN(1)));
    term_press(term, "q");
    term_check(term, !term_shows(term, SAYS_ANGLE) && term_shows(term, "credits"));
    term_press(term, " ");
    term_check(term, term_shows(term, SAYS_TURN(2)));
    assert_saved(term, "up; right; up; end");
}

TEST(escape_puts_away_a_message_that_covers_the_costs)
{
    write_scratch_file(SETTINGS_FILE, "palette of a kind that there never was\n");
    terminal *term = START("play", "citadel", "--rules", "tactics");
    term_settle(term);
    term_check(term, term_shows(term, "Esc hides") && !term_shows(term, "end the turn"));
    term_press(term, PRESS_ESCAPE);
    term_check(term, !term_shows(term, "Esc hides") && term_shows(term, "end the turn"));
}

TEST(a_lob_takes_an_angle_and_a_distance_within_reach)
{
    terminal *term = START("play", YARD, "--rule", "lob=1");
    term_press(term, "e270\r99999\r");
    term_check(term, term_shows(term, SAYS_DISTANCE));
    assert_saved(term, "");
    term_press(term, "0,15\rwe");
    term_check(term, !term_shows(term, SAYS_DISTANCE) && term_shows(term, "shells"));
    term_press(term, "we90\r0.35\r" PRESS_UNUSED);
    assert_saved(term, "lob 270 0.15; up; up; lob 90 0.35");
    term_check(term, term_shows(term, SAYS_WINNER(2)));
}

TEST(the_computer_answers_and_an_undo_takes_back_both_moves)
{
    terminal *term = START(NULL);
    term_press(term, PRESS_RIGHT PRESS_ENTER);
    term_press(term, "w");
    term_check(term, term_shows(term, SAYS_TURN(1)));
    tr_match *match = latest_game();
    term_check(term, match->history.played == 2 && match->seats[1] != TR_HUMAN);
    tr_match_free(match);
    term_press(term, "u");
    match = latest_game();
    term_check(term, match->history.played == 0 && match->undo_used);
    tr_match_free(match);
}

TEST(two_computers_play_to_the_end_by_themselves)
{
    write_scratch_file(SETTINGS_FILE, "animation off\n");
    terminal *term = START("play", YARD, "--p1", "perfect", "--p2", "easy", "--seed", "1");
    term_wait_for(term, SAYS_WINNER(1));
}

TEST(perfect_says_why_it_plays_as_hard)
{
    terminal *term = START("play", "--p2", "perfect", "--physics", "textbook");
    term_wait_for(term, "Perfect plays as hard: the solver");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCREEN_TEST(enter_starts_the_classic_duel_which_is_played_to_victory_and_a_rematch),
        SCREEN_TEST(a_game_of_tactics_is_played_to_its_end),
        SCREEN_TEST(a_step_moves_the_tank_on_the_screen),
        SCREEN_TEST(whose_turn_it_is_shows_in_colour),
        SCREEN_TEST(perfect_says_why_it_plays_as_hard),
        SCREEN_TEST(a_refused_step_shows_what_is_in_the_way_and_keeps_the_turn),
        SCREEN_TEST(driving_into_the_enemy_rams),
        SCREEN_TEST(the_textbook_duel_has_its_faults),
        SCREEN_TEST(an_angle_is_typed_with_a_sign_a_point_or_a_comma),
        SCREEN_TEST(an_angle_is_turned_with_the_arrows_from_where_the_cannon_points),
        SCREEN_TEST(a_bad_angle_is_explained_and_asked_again),
        SCREEN_TEST(escape_cancels_a_shot_at_no_cost),
        SCREEN_TEST(only_practice_previews_a_shot_and_a_trail_stays_after_it),
        SCREEN_TEST(a_slip_is_undone_and_redone_without_asking),
        SCREEN_TEST(the_opponent_is_asked_before_a_shot_or_an_older_move_is_undone),
        SCREEN_TEST(undoing_a_victory_takes_back_its_point),
        SCREEN_TEST(tab_goes_round_a_team_and_zoom_goes_in_and_out),
        SCREEN_TEST(with_credits_a_turn_lasts_until_it_is_ended),
        SCREEN_TEST(escape_puts_away_a_message_that_covers_the_costs),
        SCREEN_TEST(a_lob_takes_an_angle_and_a_distance_within_reach),
        SCREEN_TEST(the_computer_answers_and_an_undo_takes_back_both_moves),
        SCREEN_TEST(two_computers_play_to_the_end_by_themselves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
