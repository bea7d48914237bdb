/* What is worked out for a person: the drive range, aims and sight. */
#include <math.h>

#include "core/computer/drive_range.h"
#include "core/computer/sights.h"
#include "support/games.h"
#include "support/testing.h"

static const char field[] = "size 2 2\ntank 1 0.5 1\ntank 2 1 1\n";

static tr_action first_aim_on(const char *map, const char *rules)
{
    tr_match *match = make_match(map, rules);
    const tr_action lob =
        tr_first_aim_of_lob(&match->history.now, (tr_action){.kind = TR_LOB, .distance = 7});
    tr_match_free(match);
    return lob;
}

TEST(a_lob_starts_on_the_nearest_enemy_but_gives_away_no_straight_shot)
{
    static const char walled[] =
        "size 2 2\nwall 0.8 0.5 0.9 1.5\ntank 1 0.5 1\ntank 2 1.5 1\ntank 3 1 1\n";
    const tr_action hidden = first_aim_on(walled, "lob=1");
    assert_true(hidden.angle == 270 * TR_DEGREE && hidden.distance == 450);
    const tr_action in_sight = first_aim_on(field, "lob=1");
    assert_true(in_sight.angle == 0 && in_sight.distance == 450);
    const tr_action too_far = first_aim_on(walled, "lob=1 classes=on standard-range=0.1");
    assert_true(too_far.angle == 0 && too_far.distance == 7);
}

TEST(the_drive_range_is_all_that_the_credits_buy)
{
    tr_match *match = make_match("size 2 2\ntank 1 1 1\ntank 2 0 0\n", "credits=4 classes=on");
    tr_drive_range range = {0};
    tr_find_drive_range(&range, &match->history.now);
    /* n steps reach 2n(n + 1) + 1 places. Four credits buy 8 steps, or 4 steps and a shot. */
    int32_t firing_places = 0;
    for (int32_t i = 0; i < range.count; i++) {
        firing_places += range.places[i].can_fire ? 1 : 0;
    }
    assert_int_equal(range.count, 145);
    assert_int_equal(firing_places, 41);
    play_actions(match, "fire 0");
    tr_find_drive_range(&range, &match->history.now);
    assert_int_equal(range.count, 1);
    tr_drive_range_free(&range);
    tr_match_free(match);
}

TEST(every_drive_includes_fetching_a_crate_and_coming_back)
{
    tr_match *match = make_match("a1.A2\n", "credits=3 move-cost=1 pickups=1");
    const tr_state *now = &match->history.now;
    tr_drive_range range = {0};
    tr_find_drive_range(&range, now);
    assert_int_equal(range.count, 3);
    tr_find_every_drive(&range, now, 100);
    assert_true(range.complete);
    assert_int_equal(range.count, 5);
    const tr_drive_place *last = &range.places[4];
    assert_int_equal(last->steps, 3);
    assert_int_equal(last->state.tanks[0].armour, now->tanks[0].armour + 1);
    tr_find_every_drive(&range, now, 4);
    assert_false(range.complete);
    tr_drive_range_free(&range);
    tr_match_free(match);
}

TEST(a_lob_aimed_at_a_point_comes_down_there)
{
    tr_match *match = make_match(field, "lob=1");
    const tr_state *state = &match->history.now;
    for (int i = 0; i < 100; i++) {
        const int row = i / 10;
        const tr_real_point target = {0.03 + 0.2 * (i % 10), 0.11 + 0.2 * row};
        tr_outcome outcome;
        tr_preview_action(state, tr_aimed_at(state, (tr_action){.kind = TR_LOB}, target), &outcome);
        /* Near a diagonal, a point may lie between what two sides of the hull can reach. */
        const bool is_diagonal = fabs(fabs(target.x - 0.55) - fabs(target.y - 1.025)) < 0.06;
        assert_true(tr_distance_between(outcome.end, target) < (is_diagonal ? 0.06 : 0.003));
    }
    tr_match_free(match);
}

static bool is_one_way(const char *map, const char *rules, const char *shot)
{
    tr_match *match = make_match(map, rules);
    const tr_state before = match->history.now;
    const tr_outcome outcome = play_actions(match, shot);
    assert_int_equal(outcome.result, TR_HIT);
    const bool one_way = tr_could_not_be_returned(&before, &outcome);
    tr_match_free(match);
    return one_way;
}

TEST(a_tank_that_shows_only_a_corner_cannot_fire_back)
{
    static const char corner[] =
        "size 1 1\nwall 0 0.7 0.58 0.75\ntank 1 0.54 0.1\ntank 2 0.5 0.75\n";
    assert_true(is_one_way(corner, NULL, "fire 0"));
    assert_false(is_one_way(field, NULL, "fire 270"));
    assert_false(is_one_way(field, "textbook", "fire 268"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_drive_includes_fetching_a_crate_and_coming_back),
        cmocka_unit_test(a_lob_starts_on_the_nearest_enemy_but_gives_away_no_straight_shot),
        cmocka_unit_test(the_drive_range_is_all_that_the_credits_buy),
        cmocka_unit_test(a_lob_aimed_at_a_point_comes_down_there),
        cmocka_unit_test(a_tank_that_shows_only_a_corner_cannot_fire_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
