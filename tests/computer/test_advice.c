/* Hints, threats and blunders. */
#include "core/computer/advice.h"
#include "support/checks.h"

/* Player 2 looks along the bottom row. Player 1 is two steps from it, behind the walls. */
static const char corridor[] = "1A...\n"
                               ".AAAA\n"
                               "....2\n";

TEST(a_hint_gives_the_winning_shot_and_the_verdict)
{
    tr_match *match = make_match(corridor, NULL);
    tr_adviser *adviser = tr_adviser_new(&match->setup);
    assert_int_equal(tr_hint_for(adviser, &match->history).verdict.fate, TR_DRAWN);
    play_actions(match, "down; fire 0; down");
    const tr_hint hint = tr_hint_for(adviser, &match->history);
    assert_true(hint.solved);
    assert_false(hint.is_pass);
    assert_int_equal(hint.verdict.fate, TR_WON);
    assert_int_equal(hint.verdict.actions, 1);
    assert_int_equal(hint.action.kind, TR_FIRE);
    assert_int_equal(hint.action.angle, 90 * TR_DEGREE);
    tr_adviser_free(adviser);
    tr_match_free(match);
}

TEST(a_hint_to_stay_put_is_marked_as_a_pass)
{
    tr_match *match = make_match("1A2\n", NULL);
    tr_adviser *adviser = tr_adviser_new(&match->setup);
    assert_true(tr_hint_for(adviser, &match->history).is_pass);
    tr_adviser_free(adviser);
    tr_match_free(match);
}

TEST(without_the_solver_there_is_still_a_hint_and_no_blunder)
{
    tr_match *match = make_match("1...2\n", "textbook");
    tr_adviser *adviser = tr_adviser_new(&match->setup);
    const tr_hint hint = tr_hint_for(adviser, &match->history);
    tr_outcome outcome;
    assert_false(hint.solved);
    assert_true(tr_history_play(&match->history, hint.action, &outcome, NULL));
    assert_int_equal(outcome.result, TR_HIT);
    assert_int_equal(tr_find_blunder(adviser, &match->history), -1);
    tr_adviser_free(adviser);
    tr_match_free(match);
}

/* How many threatened cells there are in a row, from 0 at the bottom. */
static int32_t threats_in_row(const char *rules, int32_t row, bool needs_move)
{
    tr_match *match = make_match(corridor, rules);
    tr_adviser *adviser = tr_adviser_new(&match->setup);
    const tr_threat *threats = NULL;
    int32_t found = 0;
    for (int32_t i = tr_find_threats(adviser, &match->history.now, &threats); i-- > 0;) {
        found += threats[i].hull.y0 / TR_UNIT == row && threats[i].needs_move == needs_move ? 1 : 0;
    }
    tr_adviser_free(adviser);
    tr_match_free(match);
    return found;
}

TEST(threats_are_the_positions_in_the_enemys_sight_and_range)
{
    assert_int_equal(threats_in_row(NULL, 0, false), 4);
    assert_int_equal(threats_in_row(NULL, 1, false), 1); /* by a sliver, past the wall's corner */
    assert_int_equal(threats_in_row(NULL, 2, false), 0);
    assert_int_equal(threats_in_row(NULL, 2, true), 0);
    /* From the muzzle at x = 4.1, a range of 1.5 gets to the hulls that end at 3.9 and 2.9. */
    assert_int_equal(threats_in_row("classes=on standard-range=0.3", 0, false), 2);
}

TEST(with_credits_they_include_where_the_enemy_could_drive_first)
{
    assert_int_equal(threats_in_row("credits=6 move-cost=1 shot-cost=2", 2, true), 1);
    assert_int_equal(threats_in_row("credits=3 move-cost=1 shot-cost=2", 2, true), 0);
}

TEST(the_blunder_is_the_losers_last_action_from_a_position_that_was_not_lost)
{
    tr_match *match = make_match(corridor, NULL);
    tr_adviser *adviser = tr_adviser_new(&match->setup);
    play_actions(match, "fire 0; fire 0");
    assert_int_equal(tr_find_blunder(adviser, &match->history), -1);
    /* Player 1 steps into sight and is let off, hides, and then does it again. */
    play_actions(match, "down; fire 0; up; fire 0; left; down; fire 81.2");
    assert_int_equal(match->history.now.winner, 1);
    assert_int_equal(tr_find_blunder(adviser, &match->history), 7);
    tr_adviser_free(adviser);
    tr_match_free(match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hint_gives_the_winning_shot_and_the_verdict),
        cmocka_unit_test(a_hint_to_stay_put_is_marked_as_a_pass),
        cmocka_unit_test(without_the_solver_there_is_still_a_hint_and_no_blunder),
        cmocka_unit_test(threats_are_the_positions_in_the_enemys_sight_and_range),
        cmocka_unit_test(with_credits_they_include_where_the_enemy_could_drive_first),
        cmocka_unit_test(the_blunder_is_the_losers_last_action_from_a_position_that_was_not_lost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
