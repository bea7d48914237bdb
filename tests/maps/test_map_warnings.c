/* Each warning about a map, and the search for a first turn that hits. */
#include "core/game/start.h"
#include "core/maps/map_warnings.h"
#include "core/maps/opening.h"
#include "support/games.h"
#include "support/random_maps.h"
#include "support/testing.h"

static void assert_looked(const char *map, const char *rules, tr_check_effort look, int32_t count,
                          const char *part)
{
    tr_match *match = make_match(map, rules);
    tr_text text = {0};
    const int32_t found = tr_add_map_warnings(&text, &text, &match->setup, look);
    if (found != count) {
        fail_msg("%d warnings, not %d:\n%s", (int)found, (int)count, tr_text_string(&text));
    }
    assert_contains(tr_text_string(&text), part);
    tr_text_free(&text);
    tr_match_free(match);
}

static void assert_warns(const char *map, const char *rules, int32_t count, const char *part)
{
    assert_looked(map, rules, TR_FULL_CHECK, count, part);
}

TEST(tanks_that_can_never_meet)
{
    assert_warns("1.A.2\n", NULL, 1, "players 1 and 2 can never reach each other");
    assert_warns("1A1A2\nAA...\n", NULL, 1, "Player 1's tank 1 can never reach an enemy");
}

TEST(it_is_enough_that_one_tank_fits_the_gap)
{
    static const char walls[] = "wall 0 0.5 0.5 0.55\nwall 0.55 0.5 1 0.55\ntank 1 0 0 armour=2\n";
    tr_text map = {0};
    tr_text_printf(&map, "%stank 2 0 0.95\n", walls);
    assert_warns(tr_text_string(&map), NULL, 1, "never reach");
    tr_text_clear(&map);
    tr_text_printf(&map, "%stank 2 0 0.95 width=0.05\n", walls);
    assert_warns(tr_text_string(&map), NULL, 0, "");
    tr_text_free(&map);
}

TEST(a_first_shot_that_hits_whoever_moves_first)
{
    assert_warns("1...2\n", NULL, 2, "player 1 can hit with the first shot: fire 270.");
    assert_warns("1...2\n", NULL, 2, "player 2 can hit with the first shot: fire 90.");
    assert_warns("1...2\n", "textbook", 2, "first shot");
}

TEST(a_slit_a_thousandth_wide_is_found)
{
    assert_warns("wall 0 0.5 0.523 0.501\nwall 0.524 0.5 1 0.501\n"
                 "tank 1 0.45 0.1\ntank 2 0.5 0.9 range=0.1\n",
                 NULL, 2, "player 1 can hit with the first shot");
}

TEST(the_rules_chosen_decide_what_a_first_turn_can_do)
{
    static const char map[] = "1.A.2\n..A..\n.....\n";
    assert_looked(map, NULL, TR_QUICK_CHECK, 0, "");
    assert_warns(map, "ricochet=1", 2, "with the first shot");
    assert_warns(map, "lob=1 wall-height=0.05", 2, "in the first turn: lob ");
    assert_warns(map, "credits=5 move-cost=1 shot-cost=2", 0, "");
    assert_warns(map, "credits=6 move-cost=1 shot-cost=2", 2, "in the first turn: ");
    assert_warns("1.2\n", "classes=on standard-range=0.1 standard-speed=2", 2,
                 "in the first turn: right, right.");
    assert_warns("1..2\n", "classes=on standard-range=0.1 standard-speed=2", 0, "");
}

TEST(a_forced_win)
{
    assert_warns("...AA\nAA.A.\n.2A.1\nA....\n", NULL, 2,
                 "If player 2 moves first, player 1 has a forced win in 4 actions.");
    assert_warns("1A2\n.A.\n...\n", NULL, 0, "");
}

TEST(walls_that_do_not_even_touch_the_arena)
{
    assert_looked("obstacles_x = [[0, 1], [-1, 0], [30, 70], [0, 1]]\n"
                  "obstacles_y = [[0.5, 0.6], [0, 1], [15, 20], [1.001, 2]]\n",
                  NULL, TR_QUICK_CHECK, 2,
                  "Wall 3 and 1 more lie wholly outside the arena, which is 1 x 1.");
}

TEST(crates_out_of_reach_or_past_the_limit)
{
    static const char map[] = "1A2Aa\n.A.AA\n...Ah\n";
    assert_warns(map, NULL, 2, "No tank can reach the crate at (4.1, 0.1).");
    assert_looked(map, NULL, TR_QUICK_CHECK, 0, "");
    assert_looked(map, "pickups=1", TR_QUICK_CHECK, 2, "(4.1, 2.1)");
    assert_warns("1A2........\n.A.........\nxxxxxxxxxxx\nxxxxxxxxxxx\nxxxxxxxxxxx\n", "ring=1", 1,
                 "33 crates, and only the first 32");
}

TEST(what_is_too_large_to_check_is_said_to_be)
{
    static const char map[] = "size 1000 1000\nwall 500 0 501 999\ntank 1 1 1\ntank 2 998 1\n";
    assert_warns(map, NULL, 2, "Not checked, as the map is so large: whether all the tanks");
    assert_warns(map, NULL, 2, "whether either side has a forced win");
    assert_looked(map, "credits=20 classes=on standard-speed=9", TR_QUICK_CHECK, 2,
                  "whether a first turn can hit");
}

static bool any_angle_hits(const tr_setup *setup)
{
    const tr_state first = tr_first_state(setup);
    for (tr_angle angle = 0; angle < TR_FULL_TURN; angle++) {
        tr_state state = first;
        tr_outcome outcome;
        tr_apply(&state, (tr_action){.kind = TR_FIRE, .angle = angle}, &outcome, NULL);
        if (state.winner == 0) {
            return true;
        }
    }
    return false;
}

TEST(the_sweep_for_rebounds_finds_what_trying_every_angle_finds)
{
    int hits = 0;
    for (uint64_t seed = 0; seed < 60; seed++) {
        tr_random random = tr_random_stream(seed, 0);
        tr_map map = make_cluttered_map(&random, 45);
        const tr_options options = make_options("ricochet=2");
        tr_error error;
        tr_match *match = tr_match_new(&map, &options, &error);
        int64_t work = INT32_MAX;
        tr_opening opening;
        const bool found = tr_find_opening(&match->setup, 0, &work, &opening) == TR_OPENING_HITS;
        assert_int_equal(found, any_angle_hits(&match->setup));
        for (int32_t i = 0; found && i < opening.count; i++) {
            tr_outcome outcome;
            tr_history_play(&match->history, opening.actions[i], &outcome, NULL);
        }
        assert_int_equal(match->history.now.winner, found ? 0 : TR_STILL_PLAYING);
        hits += found ? 1 : 0;
        tr_match_free(match);
        tr_map_free(&map);
    }
    assert_in_range(hits, 10, 50);
}

TEST(an_action_that_costs_more_than_the_bank_holds)
{
    assert_warns("classic", "credits=1 shot-cost=3 ram-cost=3", 2, "ram-cost is 3");
    assert_warns("classic", "credits=1 shot-cost=2 ram-cost=2", 0, "");
    assert_warns("classic", "credits=1 lob=1", 1, "lob-cost is 3");
    assert_warns("classic", "credits=1 move-cost=3", 1, "move-cost is 3");
    assert_warns("classic", "shot-cost=20", 0, "");
}

TEST(overlapping_walls_do_not_stop_the_search_for_a_forced_win)
{
    tr_text map = {0};
    tr_text_add(&map, "size 1.35 1\ntank 1 0 0.45\ntank 2 1.25 0.45\n");
    for (int wall = 0; wall < 36; wall++) {
        tr_text_printf(&map, "wall 0.6 0.%d 0.7 0.%d\n", 200 + wall, 750 + wall);
    }
    tr_match *match = make_match(tr_text_string(&map), NULL);
    tr_text warnings = {0};
    tr_text skipped = {0};
    (void)tr_add_map_warnings(&warnings, &skipped, &match->setup, TR_FULL_CHECK);
    assert_int_equal(skipped.length, 0);
    tr_text_free(&warnings);
    tr_text_free(&map);
    tr_match_free(match);
}

TEST(only_solid_walls_keep_tanks_apart_under_the_cover_rule)
{
    assert_warns("1.A.2\n", "cover=2", 0, "");
    assert_warns("1.X.2\n", "cover=2", 1, "players 1 and 2");
}

TEST(a_barrel_beside_a_tank_and_the_opening_that_it_gives)
{
    static const char map[] =
        "size 1 1\nwall 0 0.4 0.82 0.45\nbarrel 0.85 0.55\ntank 1 0.85 0\ntank 2 0.68 0.5\n";
    assert_warns(map, "cover=1", 0, "");
    assert_warns(map, "cover=1 barrels=1", 2, "barrel at (0.85, 0.55)");
    assert_warns(map, "cover=1 barrels=1", 2, "player 1 can hit");
    assert_warns("classic", "credits=1 retreat=1", 1, "costs 4");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_barrel_beside_a_tank_and_the_opening_that_it_gives),
        cmocka_unit_test(only_solid_walls_keep_tanks_apart_under_the_cover_rule),
        cmocka_unit_test(overlapping_walls_do_not_stop_the_search_for_a_forced_win),
        cmocka_unit_test(an_action_that_costs_more_than_the_bank_holds),
        cmocka_unit_test(tanks_that_can_never_meet),
        cmocka_unit_test(it_is_enough_that_one_tank_fits_the_gap),
        cmocka_unit_test(a_first_shot_that_hits_whoever_moves_first),
        cmocka_unit_test(a_slit_a_thousandth_wide_is_found),
        cmocka_unit_test(the_rules_chosen_decide_what_a_first_turn_can_do),
        cmocka_unit_test(a_forced_win),
        cmocka_unit_test(walls_that_do_not_even_touch_the_arena),
        cmocka_unit_test(crates_out_of_reach_or_past_the_limit),
        cmocka_unit_test(what_is_too_large_to_check_is_said_to_be),
        cmocka_unit_test(the_sweep_for_rebounds_finds_what_trying_every_angle_finds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
