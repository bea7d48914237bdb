/* Where barrels are placed, and the order in which they go off. */
#include <stdlib.h>

#include "base/text.h"
#include "core/collision/circle.h"
#include "core/game/rules/burst.h"
#include "support/checks.h"

static tr_match *match_with_seed(const char *map, int barrels, int seed)
{
    tr_text rules = {0};
    tr_text_printf(&rules, "barrels=%d pickups=3 seed=%d", barrels, seed);
    tr_match *match = make_match(map, tr_text_string(&rules));
    tr_text_free(&rules);
    return match;
}

static int32_t way_to_all(const tr_state *state, int32_t tank)
{
    int32_t way = 0;
    for (int32_t i = 0; i < state->barrel_count; i++) {
        const tr_vector gap = tr_vector_between(tr_centre(state->tanks[tank].hull),
                                                tr_centre(tr_barrel_box(state, i)));
        way += abs(gap.x) + abs(gap.y);
    }
    return way;
}

static void check_places(const tr_state *state)
{
    for (int32_t i = 0; i < state->barrel_count; i++) {
        const tr_box box = tr_barrel_box(state, i);
        const tr_circle burst = {tr_centre(box), tr_barrel_radius(state->setup)};
        assert_int_equal(tr_obstacle_in(&state->setup->map->arena, box).kind, TR_NOTHING);
        assert_int_equal(tr_barrel_in(state, box), i);
        for (int32_t tank = 0; tank < tr_tank_count(state); tank++) {
            assert_false(tr_circle_reaches_box(burst, state->tanks[tank].hull));
        }
    }
    for (int32_t i = 0; i < state->crate_count; i++) {
        assert_int_equal(tr_barrel_in(state, state->crates[i].box), -1);
    }
}

TEST(the_seed_places_them_on_free_floor_clear_of_the_tanks)
{
    static const char *const maps[] = {"classic", "courtyard", "royale", "frontline"};
    for (int seed = 0; seed < 24; seed++) {
        const int wanted = 1 + seed % 5;
        tr_match *match = match_with_seed(maps[seed % TR_COUNT_OF(maps)], wanted, seed);
        assert_int_equal(match->history.now.barrel_count, wanted);
        check_places(&match->history.now);
        tr_match_free(match);
    }
}

TEST(on_a_symmetric_map_a_pair_is_as_near_to_one_player_as_to_the_other)
{
    int moved = 0;
    tr_point last = {0, 0};
    for (int seed = 0; seed < 12; seed++) {
        tr_match *match = match_with_seed("plains", 2, seed);
        const tr_state *now = &match->history.now;
        assert_int_equal(way_to_all(now, 0), way_to_all(now, 1));
        moved += now->barrels[0].x != last.x || now->barrels[0].y != last.y;
        last = now->barrels[0];
        tr_match_free(match);
    }
    assert_true(moved >= 10);
}

TEST(a_maps_own_count_instead_and_a_full_floor_gets_fewer)
{
    tr_match *match = make_match("1.*.2\n", "barrels=3");
    assert_int_equal(match->history.now.barrel_count, 1);
    tr_match_free(match);
    match = make_match("1.2\n", "barrels=3");
    assert_int_equal(match->history.now.barrel_count, 1);
    tr_match_free(match);
}

/* The one shot reaches those at 6.2 and at 5, and only the one at 6.2 reaches the one at 8.4. */
TEST(they_go_off_in_the_order_reached_nearest_first)
{
    tr_match *match = make_match("size 10 5\nbarrel 8.4 2\nbarrel 6.2 2\nbarrel 5 2\nbarrel 4 2\n"
                                 "tank 1 0 2 width=1 height=1\n"
                                 "tank 2 5 3 width=1 height=1 armour=9\n",
                                 "barrels=1 barrel-radius=0.2");
    const tr_outcome outcome = play_actions(match, "fire 270");
    static const tr_length lefts[] = {4000, 5000, 6200, 8400};
    int bursts = 0;
    for (const tr_event *event = outcome.events; event < outcome.events + outcome.event_count;
         event++) {
        if (event->kind == TR_EVENT_EXPLODED) {
            assert_int_equal(event->box.x0, lefts[bursts++ % TR_COUNT_OF(lefts)]);
        } else {
            assert_int_equal(event->damage, 6);
        }
    }
    assert_int_equal(bursts, 4);
    assert_int_equal(match->history.now.tanks[1].armour, 3);
    tr_match_free(match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_seed_places_them_on_free_floor_clear_of_the_tanks),
        cmocka_unit_test(on_a_symmetric_map_a_pair_is_as_near_to_one_player_as_to_the_other),
        cmocka_unit_test(a_maps_own_count_instead_and_a_full_floor_gets_fewer),
        cmocka_unit_test(they_go_off_in_the_order_reached_nearest_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
