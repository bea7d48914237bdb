/* What a player is told of a shot before firing it, and what is kept from them. */
#include "core/computer/drive_range.h"
#include "core/computer/sights.h"
#include "core/formats/action_text.h"
#include "support/games.h"
#include "support/testing.h"
#include "teaching/explain/forecast.h"

static const char range[] = "size 1.4 1\n"
                            "wall 0.9 0.3 0.95 0.5\n"
                            "wall 0.6 0.75 0.7 0.85 solid=on\n"
                            "barrel 0.8 0.15\n"
                            "barrel 0.65 0.05\n"
                            "tank 1 0.2 0.45\n"
                            "tank 2 0.7 0.35\n";

static void assert_forecast(const char *map, const char *rules, const char *typed,
                            const char *expected)
{
    tr_match *match = make_match(map, rules);
    tr_action action;
    tr_error error;
    assert_true(tr_read_action(tr_slice_of(typed), &action, &error));
    tr_outcome preview;
    tr_preview_first_leg(&match->history.now, action, &preview);
    tr_text text = {0};
    tr_tell_forecast(&text, match, &match->history.now, &preview);
    assert_string_equal(tr_text_string(&text), expected);
    tr_text_free(&text);
    tr_match_free(match);
}

TEST(each_kind_of_result_has_its_words)
{
    assert_forecast(range, "brawl", "fire 259", "Hits P2: armour 6→5\nThrows it 3 steps ↓");
    assert_forecast(range, "brawl", "fire 255", "Hits P2: armour 6→5\nThrows it 3 steps ↑");
    assert_forecast(range, "credits=4", "fire 259", "Destroys P2!");
    assert_forecast(range, "brawl", "fire 264", "Hits no tank\nCracks 1 brick (/)");
    assert_forecast(range, "brawl cover=1", "fire 264", "Hits no tank\nBreaks 1 brick (×)");
    assert_forecast(range, "brawl", "fire 239",
                    "Hits no tank\nSets off 2 barrels\nBreaks 1 brick (×)");
    assert_forecast(range, "brawl", "fire 280", "Hits no tank\nOut of range at the ○");
    assert_forecast(range, "brawl ricochet=0", "fire 308", "Hits no tank\nStops at a wall");
    assert_forecast(range, "brawl", "lob 0 0.01", "Hits your own P1: armour 6→5");
    assert_forecast("size 1 1\ntank 1 0.2 0.05\ntank 2 0.6 0\n", "brawl barrels=0", "fire 264",
                    "Hits P2: armour 6→5\nNo room to throw it");
}

static void assert_same_point(tr_real_point one, tr_real_point other)
{
    assert_true(tr_distance_between(one, other) == 0);
}

/* All the way round, in positions with brick, steel, barrels and an enemy in reach. */
TEST(a_first_leg_is_what_happens_and_a_rebound_tells_nothing_more)
{
    tr_match *match = make_match(range, "brawl");
    const tr_state *now = &match->history.now;
    int hidden_hits = 0;
    for (tr_angle angle = 0; angle < TR_FULL_TURN; angle += TR_DEGREE / 2) {
        const tr_action shot = {TR_FIRE, .angle = angle};
        tr_state after = *now;
        tr_outcome real;
        tr_outcome told;
        tr_apply(&after, shot, &real, NULL);
        tr_preview_first_leg(now, shot, &told);
        assert_same_point(told.path[1], real.path[1]);
        assert_int_equal(tr_is_cut_short(&told), tr_rebounded(&real));
        if (tr_rebounded(&real)) {
            hidden_hits += real.result == TR_HIT ? 1 : 0;
            assert_true(told.event_count == 0 && told.struck.count == 0 && told.path_count == 3);
            assert_true(told.result == TR_MISS && told.met.kind == TR_NOTHING);
            assert_same_point(told.end, real.path[1]);
            assert_true(fabs(tr_distance_between(told.path[1], told.path[2]) - 0.1) < 1e-4);
            continue;
        }
        assert_int_equal(told.broken_count, real.broken_count);
        for (int32_t tank = 0; tank < 2; tank++) {
            assert_int_equal(tr_damage_to(&told, tank),
                             now->tanks[tank].armour - after.tanks[tank].armour);
        }
    }
    assert_true(hidden_hits > 0);
    tr_match_free(match);
}

TEST(a_preview_that_passes_the_turn_shows_no_new_crate)
{
    tr_match *match = make_match(range, "pickups=1");
    tr_state due = match->history.now;
    due.crate_count = 0;
    due.crates_due[due.due_count++] = due.turn + 1;
    tr_outcome outcome;
    tr_preview_first_leg(&due, (tr_action){.kind = TR_FIRE}, &outcome);
    assert_int_equal(tr_count_events(&outcome, TR_EVENT_CRATE_APPEARED), 0);
    tr_apply(&due, (tr_action){.kind = TR_FIRE}, &outcome, NULL);
    assert_int_equal(tr_count_events(&outcome, TR_EVENT_CRATE_APPEARED), 1);
    tr_match_free(match);
}

TEST(a_clear_shot_leaves_from_the_side_that_has_a_line)
{
    /* The wall covers the right side's muzzle, but not the roof's. */
    tr_match *match =
        make_match("size 1 1\nwall 0.32 0.2 0.35 0.29\ntank 1 0.2 0.2\ntank 2 0.5 0.55\n", NULL);
    const tr_state *now = &match->history.now;
    const tr_action blocked = {TR_FIRE, .angle = 314 * TR_DEGREE};
    assert_false(tr_would_hit(now, blocked, 1));
    const tr_action clear = tr_clear_shot(now, blocked, 1);
    assert_true(tr_would_hit(now, clear, 1));
    assert_int_equal(tr_muzzle_for(now, clear.angle).y, now->tanks[0].hull.y1);
    const tr_action nudged = {TR_FIRE, .angle = clear.angle + TR_DEGREE / 10};
    assert_int_equal(tr_clear_shot(now, nudged, 1).angle, nudged.angle);
    tr_match_free(match);
}

static bool is_spent_after(const char *map, const char *rules, const char *actions)
{
    tr_match *match = make_match(map, rules);
    play_actions(match, actions);
    const bool is_spent = tr_has_spent_turn(&match->history.now);
    tr_match_free(match);
    return is_spent;
}

TEST(a_turn_is_spent_only_when_no_tank_can_do_anything)
{
    static const char team[] = "size 1 1\ntank 1 0.1 0.1\ntank 1 0.3 0.1\ntank 2 0.8 0.8\n";
    assert_true(is_spent_after(range, "credits=3", "fire 0"));
    assert_false(is_spent_after(range, "credits=3 retreat=1 retreat-cost=1", "fire 0"));
    assert_false(is_spent_after(range, "credits=5", "fire 0"));
    assert_false(is_spent_after(team, "credits=3", "fire 0"));
    assert_true(is_spent_after(team, "credits=2", "fire 0"));
    assert_false(is_spent_after(range, NULL, "fire 0"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_of_result_has_its_words),
        cmocka_unit_test(a_first_leg_is_what_happens_and_a_rebound_tells_nothing_more),
        cmocka_unit_test(a_preview_that_passes_the_turn_shows_no_new_crate),
        cmocka_unit_test(a_clear_shot_leaves_from_the_side_that_has_a_line),
        cmocka_unit_test(a_turn_is_spent_only_when_no_tank_can_do_anything),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
