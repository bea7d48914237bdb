/*
 * The lob rule. Player 1 lobs to the right from (0.2, 0.13). After d of a length L the shell is
 * d (L - d) / L high.
 */
#include <stdio.h>

#include "support/checks.h"

#define RULES "lob=2 wall-height=0.05 blast-radius=0.05"
#define FAR_ENEMY "tank 2 0.8 0.9\n"

static tr_match *match_with(const char *lines, const char *rules)
{
    char map[200];
    snprintf(map, sizeof map, "tank 1 0.1 0.1 height=0.06\n%s\n", lines);
    return make_match(map, rules);
}

static tr_outcome lob(const char *lines, const char *action)
{
    tr_match *match = match_with(lines, RULES);
    const tr_outcome outcome = play_actions(match, action);
    tr_match_free(match);
    return outcome;
}

static void assert_bursts_at(const char *lines, const char *action, double x)
{
    const tr_outcome outcome = lob(lines, action);
    assert_real_point(outcome.end, x, 0.13);
}

TEST(a_shell_clears_a_wall_in_mid_flight)
{
    assert_bursts_at(FAR_ENEMY "wall 0.45 0 0.5 0.3", "lob 270 0.6", 0.8);
}

TEST(it_bursts_on_a_wall_hard_by_the_gun_or_the_target)
{
    /* It is 0.0458 high after 0.05 and after 0.55, and 0.054 high after 0.06. */
    assert_bursts_at(FAR_ENEMY "wall 0.25 0 0.3 0.3", "lob 270 0.6", 0.25);
    assert_bursts_at(FAR_ENEMY "wall 0.26 0 0.3 0.3", "lob 270 0.6", 0.8);
    assert_bursts_at(FAR_ENEMY "wall 0.75 0 0.78 0.3", "lob 270 0.6", 0.75);
}

TEST(its_peak_is_a_quarter_of_the_distance_and_it_must_be_higher_than_the_wall)
{
    assert_bursts_at(FAR_ENEMY "wall 0.4 0 0.41 0.3 height=0.1", "lob 270 0.4", 0.4);
    assert_bursts_at(FAR_ENEMY "wall 0.4 0 0.41 0.3 height=0.099", "lob 270 0.4", 0.6);
}

TEST(it_can_come_down_on_top_of_a_wall)
{
    /* d (0.6 - d) = 0.03 at d = 0.54495, so the first thousandth that is too low is 0.545. */
    assert_bursts_at(FAR_ENEMY "wall 0.6 0 0.78 0.3", "lob 270 0.6", 0.745);
}

TEST(the_burst_is_round_and_reaches_exactly_its_radius)
{
    assert_int_equal(lob("tank 2 0.85 0.1", "lob 270 0.6").result, TR_HIT);
    assert_int_equal(lob("tank 2 0.86 0.1", "lob 270 0.6").result, TR_MISS);
    assert_int_equal(lob("tank 2 0.83 0.17", "lob 270 0.6").result, TR_HIT); /* 3, 4, 5 */
    assert_int_equal(lob("tank 2 0.84 0.17", "lob 270 0.6").result, TR_MISS);
}

TEST(a_wall_shields_from_the_burst)
{
    assert_int_equal(lob("tank 2 0.84 0.1\nwall 0.82 0 0.83 0.3", "lob 270 0.6").result, TR_MISS);
    assert_int_equal(lob("tank 2 0.77 0.1\nwall 0.75 0 0.77 0.3", "lob 270 0.6").result, TR_MISS);
}

TEST(it_flies_over_hulls)
{
    assert_int_equal(lob("tank 2 0.45 0.1", "lob 270 0.6").result, TR_MISS);
}

TEST(it_hits_every_hull_in_reach_and_the_last_tanks_may_fall_together)
{
    tr_match *match = match_with("tank 2 0.28 0.1", RULES);
    assert_int_equal(play_actions(match, "lob 270 0.04").event_count, 2);
    assert_int_equal(match->history.now.winner, TR_DRAW);
    tr_match_free(match);
}

TEST(one_that_leaves_the_arena_is_lost)
{
    const tr_outcome outcome = lob("tank 2 0.9 0.1", "lob 270 0.81");
    assert_int_equal(outcome.result, TR_MISS);
    assert_int_equal(outcome.met.kind, TR_EDGE);
}

TEST(it_needs_the_rule_a_shell_and_a_distance_within_range)
{
    tr_match *match = match_with(FAR_ENEMY, RULES " classes=on standard-range=0.5");
    assert_refused(match, "lob 270 0.501", TR_BAD_DISTANCE);
    assert_result(match, "lob 270 0.5; fire 0; lob 270 0.5", TR_MISS);
    assert_refused(match, "fire 0; lob 270 0.5", TR_NO_SHELLS);
    tr_match_free(match);

    match = match_with(FAR_ENEMY, NULL);
    assert_refused(match, "lob 270 0.5", TR_NO_LOB_RULE);
    tr_match_free(match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shell_clears_a_wall_in_mid_flight),
        cmocka_unit_test(it_bursts_on_a_wall_hard_by_the_gun_or_the_target),
        cmocka_unit_test(its_peak_is_a_quarter_of_the_distance_and_it_must_be_higher_than_the_wall),
        cmocka_unit_test(it_can_come_down_on_top_of_a_wall),
        cmocka_unit_test(the_burst_is_round_and_reaches_exactly_its_radius),
        cmocka_unit_test(a_wall_shields_from_the_burst),
        cmocka_unit_test(it_flies_over_hulls),
        cmocka_unit_test(it_hits_every_hull_in_reach_and_the_last_tanks_may_fall_together),
        cmocka_unit_test(one_that_leaves_the_arena_is_lost),
        cmocka_unit_test(it_needs_the_rule_a_shell_and_a_distance_within_range),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
