/* What the play screen works out for the players: the log, the drive range, aims and sight. */
#include <string.h>

#include "support/games.h"
#include "support/testing.h"
#include "ui/screens/play/drive_range.h"
#include "ui/screens/play/one_way_sight.h"
#include "ui/screens/play/sights.h"
#include "ui/screens/play/turn_log.h"

static const char field[] = "size 2 2\ntank 1 0.5 1\ntank 2 1 1\n";

static const char four_sides[] = "size 2 2\ntank 1 1 1\ntank 2 0.5 1\ntank 3 1.5 1\ntank 4 1.9 1\n";

static turn_log *log_of(const char *map, const char *rules, const char *actions)
{
    static turn_log log;
    tr_match *match = make_match(map, rules);
    play_actions(match, actions);
    rebuild_log(&log, &match->history);
    tr_match_free(match);
    return &log;
}

TEST(a_turn_is_one_entry_with_like_actions_added_up)
{
    const turn_log *log =
        log_of(field, "credits=8 classes=on", "up; down; left; fire 270; fire 270; end; end");
    assert_int_equal(log->count, 2);
    const turn_summary *turn = &log->turns[0];
    assert_int_equal(turn->item_count, 2);
    assert_true(turn->items[0].kind == ITEM_DROVE && turn->items[0].count == 3);
    assert_true(turn->items[1].kind == ITEM_SHOT && turn->items[1].count == 2);
    assert_true(turn->items[1].armour_before == 8 && turn->items[1].armour_after == 6);
    assert_int_equal(log->turns[1].item_count, 0);
}

TEST(hits_on_one_tank_are_told_with_their_total)
{
    tr_match *match = make_match(field, "credits=8 classes=on lob=1");
    static turn_log log;
    play_actions(match, "fire 270; lob 270 0.4");
    rebuild_log(&log, &match->history);
    tr_text text = {0};
    const stressed_parts stressed = describe_turn(&text, match, &log.turns[0]);
    assert_int_equal(stressed.count, 1);
    assert_non_null(strstr(tr_text_string(&text) + stressed.start[0], "8→6"));
    assert_int_equal(stressed.end[0], text.length);
    tr_text_free(&text);
    tr_match_free(match);
}

static int32_t damage_shown_after(const char *actions)
{
    static turn_log log;
    tr_match *match = make_match(field, "credits=8 classes=on");
    play_actions(match, actions);
    rebuild_log(&log, &match->history);
    const int32_t damage = recent_damage(&log, &match->history.now, 1);
    tr_match_free(match);
    return damage;
}

TEST(damage_shows_until_the_next_player_acts)
{
    assert_int_equal(damage_shown_after("fire 270; fire 270; end"), 2);
    assert_int_equal(damage_shown_after("fire 270; end; up"), 0);
}

TEST(hits_on_the_player_to_move_outlast_all_other_news)
{
    tr_match *match = make_match(four_sides, "credits=8 classes=on");
    static turn_log log;
    play_actions(match, "end; up; down; fire 270; end; fire 90; fire 270; end; up; fire 0; end");
    rebuild_log(&log, &match->history);
    const tr_state *state = &match->history.now;
    assert_int_equal(first_news(&log, state), 1);
    assert_int_equal(recent_damage(&log, state, 0), 2);
    static const int32_t items[][3] = {
        [DETAIL_ALL] = {2, 2, 2}, [DETAIL_HITS] = {1, 2, 1}, [DETAIL_HITS_ON_MOVER] = {1, 1, 0}};
    for (log_detail detail = DETAIL_ALL; detail <= DETAIL_HITS_ON_MOVER; detail++) {
        for (int i = 0; i < 3; i++) {
            assert_int_equal(abridge_turn(&log.turns[1 + i], detail, state).item_count,
                             items[detail][i]);
        }
    }
    tr_match_free(match);
}

TEST(repeated_hits_of_every_kind_are_told_with_their_number)
{
    tr_match *match = make_match(field, NULL);
    for (item_kind kind = ITEM_SHOT; kind <= ITEM_BARREL_HIT; kind++) {
        const turn_summary turn = {
            .turn = 1,
            .items = {{kind, .count = 4, .tank = 1, .armour_before = 9, .armour_after = 1}},
            .item_count = 1};
        tr_text text = {0};
        describe_turn(&text, match, &turn);
        assert_non_null(strchr(tr_text_string(&text), '4'));
        tr_text_free(&text);
    }
    tr_match_free(match);
}

TEST(a_blow_to_a_wall_keeps_its_kind_of_flight)
{
    const turn_log *log =
        log_of("size 2 2\nwall 0.9 0.5 1.2 1.5\ntank 1 0.2 1\ntank 2 1.8 1\n",
               "credits=12 cover=2 lob=1 ricochet=1", "fire 270; lob 270 0.8; fire 80");
    assert_int_equal(log->turns[0].item_count, 3);
    assert_int_equal(log->turns[0].items[0].flight, FLEW_STRAIGHT);
    assert_int_equal(log->turns[0].items[1].flight, FLEW_LOBBED);
    assert_int_equal(log->turns[0].items[2].flight, FLEW_REBOUNDING);
}

static tr_action first_aim_on(const char *map, const char *rules)
{
    tr_match *match = make_match(map, rules);
    const tr_action lob =
        first_aim_of_lob(&match->history.now, (tr_action){.kind = TR_LOB, .distance = 7});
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

TEST(a_shot_at_oneself_is_told_apart)
{
    const turn_log *log = log_of("size 1 1\ntank 1 0 0\ntank 2 0.5 0.5\n", "ricochet=1", "fire 90");
    const log_item item = log->turns[0].items[0];
    assert_true(item.is_own && item.kind == ITEM_BANK_SHOT && item.armour_after == 0);
}

TEST(single_steps_keep_one_row_a_player_in_a_fixed_order)
{
    const turn_log *log = log_of(field, NULL, "fire 0; up; down; up; left");
    assert_int_equal(log->count, 3);
    assert_int_equal(log->turns[0].items[0].kind, ITEM_MISSED);
    assert_true(log->turns[1].player == 0 && log->turns[1].items[0].action.kind == TR_LEFT);
    assert_true(log->turns[2].player == 1 && log->turns[2].items[0].action.kind == TR_UP);
}

TEST(the_drive_range_is_all_that_the_credits_buy)
{
    tr_match *match = make_match("size 2 2\ntank 1 1 1\ntank 2 0 0\n", "credits=4 classes=on");
    drive_range range = {0};
    find_drive_range(&range, &match->history.now);
    /* n steps reach 2n(n + 1) + 1 places. Four credits buy 8 steps, or 4 steps and a shot. */
    int32_t firing_places = 0;
    for (int32_t i = 0; i < range.count; i++) {
        firing_places += range.places[i].can_fire ? 1 : 0;
    }
    assert_int_equal(range.count, 145);
    assert_int_equal(firing_places, 41);
    play_actions(match, "fire 0");
    find_drive_range(&range, &match->history.now);
    assert_int_equal(range.count, 1);
    drive_range_free(&range);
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
        preview_action(state, aimed_at(state, (tr_action){.kind = TR_LOB}, target), &outcome);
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
    const bool one_way = could_not_be_returned(&before, &outcome);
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
        cmocka_unit_test(a_turn_is_one_entry_with_like_actions_added_up),
        cmocka_unit_test(hits_on_one_tank_are_told_with_their_total),
        cmocka_unit_test(damage_shows_until_the_next_player_acts),
        cmocka_unit_test(hits_on_the_player_to_move_outlast_all_other_news),
        cmocka_unit_test(repeated_hits_of_every_kind_are_told_with_their_number),
        cmocka_unit_test(a_blow_to_a_wall_keeps_its_kind_of_flight),
        cmocka_unit_test(a_lob_starts_on_the_nearest_enemy_but_gives_away_no_straight_shot),
        cmocka_unit_test(a_shot_at_oneself_is_told_apart),
        cmocka_unit_test(single_steps_keep_one_row_a_player_in_a_fixed_order),
        cmocka_unit_test(the_drive_range_is_all_that_the_credits_buy),
        cmocka_unit_test(a_lob_aimed_at_a_point_comes_down_there),
        cmocka_unit_test(a_tank_that_shows_only_a_corner_cannot_fire_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
