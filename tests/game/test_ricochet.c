/* The ricochet rule. Player 1's cannon is at (0.5, 0.25) for every shot upwards. */
#include <stdio.h>

#include "support/checks.h"

static tr_outcome shoot(const char *walls, const char *rules, const char *action)
{
    char map[200];
    snprintf(map, sizeof map, "tank 1 0.45 0.2\ntank 2 0 0\n%s\n", walls);
    tr_match *match = make_match(map, rules);
    const tr_outcome outcome = play_actions(match, action);
    tr_match_free(match);
    return outcome;
}

static bool hits_firer(tr_outcome outcome)
{
    return outcome.result == TR_HIT && outcome.met.index == 0;
}

TEST(a_face_mirrors_the_shot_as_often_as_the_rule_allows)
{
    const tr_outcome once = shoot("", "ricochet=1", "fire -45");
    assert_int_equal(once.path_count, 3);
    assert_real_point(once.path[1], 1, 0.75);
    assert_real_point(once.end, 0.75, 1);
    const tr_outcome twice = shoot("", "ricochet=2", "fire -45");
    assert_real_point(twice.end, 0, 0.25);
}

TEST(the_point_of_impact_is_not_rounded)
{
    /* Unfolded, it runs 0.45 + 1 + 1 across from (0.55, 0.225), rising by tan 10 degrees. */
    const tr_outcome outcome = shoot("", "ricochet=2", "fire 280");
    assert_real_point(outcome.end, 1, 0.225 + (0.45 + 1 + 1) * 0.17632698);
}

TEST(two_walls_that_make_one_face_mirror_it_at_their_join)
{
    const tr_outcome outcome =
        shoot("wall 0.5 0.5 0.75 0.6\nwall 0.75 0.5 0.9 0.6", "ricochet=1", "fire -45");
    assert_real_point(outcome.path[1], 0.75, 0.5);
    assert_real_point(outcome.end, 1, 0.25);
}

TEST(corners_and_closed_gaps_send_it_straight_back)
{
    assert_true(hits_firer(shoot("wall 0.75 0.5 0.9 0.6", "ricochet=1", "fire -45")));
    assert_true(
        hits_firer(shoot("wall 0.6 0.5 0.9 0.6\nwall 0.75 0.3 0.9 0.5", "ricochet=1", "fire -45")));
    assert_true(hits_firer(
        shoot("wall 0.6 0.5 0.75 0.6\nwall 0.75 0.3 0.9 0.5", "ricochet=1", "fire -45")));
}

TEST(a_graze_stays_a_graze)
{
    const tr_outcome outcome = shoot("wall 0.6 0.5 0.75 0.6", "ricochet=1", "fire -45");
    assert_real_point(outcome.path[1], 1, 0.75);
}

TEST(a_rebound_at_distance_zero_hits_the_firer)
{
    assert_true(hits_firer(shoot("wall 0.3 0.25 0.7 0.3", "ricochet=1", "fire 20")));
    assert_false(hits_firer(shoot("wall 0.3 0.25 0.7 0.3", NULL, "fire 20")));
}

TEST(range_counts_the_whole_path)
{
    /* 0.75 up to the edge, and the remaining 0.25 back down. */
    const tr_outcome outcome = shoot("", "ricochet=2 classes=on standard-range=1", "fire 0");
    assert_int_equal(outcome.result, TR_MISS);
    assert_real_point(outcome.end, 0.5, 0.75);
}

TEST(rebounds_and_lobs_are_refused_in_textbook_physics)
{
    static const char *const rules[] = {"textbook ricochet=1", "textbook lob=1",
                                        "textbook tactics"};
    tr_map map = make_map("classic");
    for (int i = 0; i < 3; i++) {
        const tr_options options = make_options(rules[i]);
        tr_error error;
        assert_null(tr_match_new(&map, &options, &error));
        assert_contains(error.message, "exact physics");
    }
    tr_map_free(&map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_face_mirrors_the_shot_as_often_as_the_rule_allows),
        cmocka_unit_test(the_point_of_impact_is_not_rounded),
        cmocka_unit_test(two_walls_that_make_one_face_mirror_it_at_their_join),
        cmocka_unit_test(corners_and_closed_gaps_send_it_straight_back),
        cmocka_unit_test(a_graze_stays_a_graze),
        cmocka_unit_test(a_rebound_at_distance_zero_hits_the_firer),
        cmocka_unit_test(range_counts_the_whole_path),
        cmocka_unit_test(rebounds_and_lobs_are_refused_in_textbook_physics),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
