/* The log of turns, and its sentences. */
#include <string.h>

#include "support/games.h"
#include "support/testing.h"
#include "teaching/explain/turn_log.h"

static const char field[] = "size 2 2\ntank 1 0.5 1\ntank 2 1 1\n";

static const char four_sides[] = "size 2 2\ntank 1 1 1\ntank 2 0.5 1\ntank 3 1.5 1\ntank 4 1.9 1\n";

static tr_turn_log *log_of(const char *map, const char *rules, const char *actions)
{
    static tr_turn_log log;
    tr_match *match = make_match(map, rules);
    play_actions(match, actions);
    tr_rebuild_log(&log, &match->history);
    tr_match_free(match);
    return &log;
}

TEST(a_turn_is_one_entry_with_like_actions_added_up)
{
    const tr_turn_log *log =
        log_of(field, "credits=8 classes=on", "up; down; left; fire 270; fire 270; end; end");
    assert_int_equal(log->count, 2);
    const tr_turn_summary *turn = &log->turns[0];
    assert_int_equal(turn->item_count, 2);
    assert_true(turn->items[0].kind == TR_ITEM_DROVE && turn->items[0].count == 3);
    assert_true(turn->items[1].kind == TR_ITEM_SHOT && turn->items[1].count == 2);
    assert_true(turn->items[1].armour_before == 8 && turn->items[1].armour_after == 6);
    assert_int_equal(log->turns[1].item_count, 0);
}

TEST(hits_on_one_tank_are_told_with_their_total)
{
    tr_match *match = make_match(field, "credits=8 classes=on lob=1");
    static tr_turn_log log;
    play_actions(match, "fire 270; lob 270 0.4");
    tr_rebuild_log(&log, &match->history);
    tr_text text = {0};
    const tr_stressed_parts stressed = tr_describe_turn(&text, match, &log.turns[0]);
    assert_int_equal(stressed.count, 1);
    assert_non_null(strstr(tr_text_string(&text) + stressed.start[0], "8→6"));
    assert_int_equal(stressed.end[0], text.length);
    tr_text_free(&text);
    tr_match_free(match);
}

static int32_t damage_shown_after(const char *actions)
{
    static tr_turn_log log;
    tr_match *match = make_match(field, "credits=8 classes=on");
    play_actions(match, actions);
    tr_rebuild_log(&log, &match->history);
    const int32_t damage = tr_recent_damage(&log, &match->history.now, 1);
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
    static tr_turn_log log;
    play_actions(match, "end; up; down; fire 270; end; fire 90; fire 270; end; up; fire 0; end");
    tr_rebuild_log(&log, &match->history);
    const tr_state *state = &match->history.now;
    assert_int_equal(tr_first_news(&log, state), 1);
    assert_int_equal(tr_recent_damage(&log, state, 0), 2);
    static const int32_t items[][3] = {[TR_DETAIL_ALL] = {2, 2, 2},
                                       [TR_DETAIL_HITS] = {1, 2, 1},
                                       [TR_DETAIL_HITS_ON_MOVER] = {1, 1, 0}};
    for (tr_log_detail detail = TR_DETAIL_ALL; detail <= TR_DETAIL_HITS_ON_MOVER; detail++) {
        for (int i = 0; i < 3; i++) {
            assert_int_equal(tr_abridge_turn(&log.turns[1 + i], detail, state).item_count,
                             items[detail][i]);
        }
    }
    tr_match_free(match);
}

TEST(repeated_hits_of_every_kind_are_told_with_their_number)
{
    tr_match *match = make_match(field, NULL);
    for (tr_item_kind kind = TR_ITEM_SHOT; kind <= TR_ITEM_BARREL_HIT; kind++) {
        const tr_turn_summary turn = {
            .turn = 1,
            .items = {{kind, .count = 4, .tank = 1, .armour_before = 9, .armour_after = 1}},
            .item_count = 1};
        tr_text text = {0};
        tr_describe_turn(&text, match, &turn);
        assert_non_null(strchr(tr_text_string(&text), '4'));
        tr_text_free(&text);
    }
    tr_match_free(match);
}

TEST(a_strike_on_a_wall_keeps_its_kind_of_flight)
{
    const tr_turn_log *log =
        log_of("size 2 2\nwall 0.9 0.5 1.2 1.5\ntank 1 0.2 1\ntank 2 1.8 1\n",
               "credits=12 cover=2 lob=1 ricochet=1", "fire 270; lob 270 0.8; fire 80");
    assert_int_equal(log->turns[0].item_count, 3);
    assert_int_equal(log->turns[0].items[0].flight, TR_FLEW_STRAIGHT);
    assert_int_equal(log->turns[0].items[1].flight, TR_FLEW_LOBBED);
    assert_int_equal(log->turns[0].items[2].flight, TR_FLEW_REBOUNDING);
}

TEST(a_shot_at_oneself_is_told_apart)
{
    const tr_turn_log *log =
        log_of("size 1 1\ntank 1 0 0\ntank 2 0.5 0.5\n", "ricochet=1", "fire 90");
    const tr_log_item item = log->turns[0].items[0];
    assert_true(item.is_own && item.kind == TR_ITEM_BANK_SHOT && item.armour_after == 0);
}

TEST(only_a_players_last_single_step_is_kept)
{
    const tr_turn_log *log = log_of(field, NULL, "fire 0; up; down; up; left");
    assert_int_equal(log->count, 3);
    assert_int_equal(log->turns[0].items[0].kind, TR_ITEM_MISSED);
    assert_true(log->turns[1].player == 1 && log->turns[1].items[0].action.kind == TR_UP);
    assert_true(log->turns[2].player == 0 && log->turns[2].items[0].action.kind == TR_LEFT);
    assert_int_equal(log_of(field, NULL, "")->count, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_turn_is_one_entry_with_like_actions_added_up),
        cmocka_unit_test(hits_on_one_tank_are_told_with_their_total),
        cmocka_unit_test(damage_shows_until_the_next_player_acts),
        cmocka_unit_test(hits_on_the_player_to_move_outlast_all_other_news),
        cmocka_unit_test(repeated_hits_of_every_kind_are_told_with_their_number),
        cmocka_unit_test(a_strike_on_a_wall_keeps_its_kind_of_flight),
        cmocka_unit_test(a_shot_at_oneself_is_told_apart),
        cmocka_unit_test(only_a_players_last_single_step_is_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
