/* What every built-in and generated map promises. */
#include <stdio.h>
#include <string.h>

#include "base/embedded.h"
#include "core/formats/map_text.h"
#include "core/game/options.h"
#include "core/game/random.h"
#include "core/game/start.h"
#include "core/maps/generate.h"
#include "core/maps/map_warnings.h"
#include "core/maps/opening.h"
#include "support/games.h"
#include "support/testing.h"
#include "system/store/map_files.h"

static const char *const tactics_maps[] = {TACTICS_MAP, "citadel", "outpost"};

static tr_setup set_up(const tr_map *map, const char *rules)
{
    const tr_options options = make_options(rules);
    const tr_rules chosen = tr_rules_for(map, &options);
    tr_setup setup;
    tr_error error;
    assert_true(tr_setup_init(&setup, map, &chosen, 0, map->tanks[0].player, &error));
    return setup;
}

/* No opening hit, no forced win, nothing out of reach, and no check left undone. */
static void assert_no_warning(const tr_map *map, const char *rules)
{
    tr_setup setup = set_up(map, rules);
    tr_text warnings = {0};
    if (tr_add_map_warnings(&warnings, &warnings, &setup, TR_FULL_CHECK) > 0 ||
        tr_add_map_warnings(&warnings, &warnings, &setup, TR_QUICK_CHECK) > 0) {
        fail_msg("%s, under '%s':\n%s", map->name, rules, tr_text_string(&warnings));
    }
    tr_setup_free(&setup);
}

static void assert_on_twentieths(tr_box box)
{
    assert_true(box.x0 % 50 == 0 && box.y0 % 50 == 0 && box.x1 % 50 == 0 && box.y1 % 50 == 0);
}

/* At 80x24 the arena has 27 x 20 squares, each two characters wide. */
static void assert_fits_a_small_screen(const tr_map *map)
{
    const tr_length square = map->is_grid ? TR_UNIT : 50;
    assert_true(map->width <= 27 * square && map->height <= 20 * square);
    for (int32_t wall = 0; wall < map->wall_count; wall++) {
        assert_on_twentieths(map->walls[wall]);
    }
    for (int32_t tank = 0; tank < map->tank_count; tank++) {
        assert_on_twentieths(map->tanks[tank].hull);
    }
    assert_in_range(strlen(map->description), 10, 68);
}

TEST(every_built_in_map_is_legible_and_fair)
{
    int count = 0;
    int grids = 0;
    for (const tr_embedded *file = tr_embedded_maps; file->name != NULL; file++, count++) {
        tr_map map = make_map(file->name);
        assert_true(tr_is_word(tr_slice_of(map.name), file->name));
        assert_string_equal(map.note, "");
        assert_fits_a_small_screen(&map);
        assert_no_warning(&map, "");
        if (map.rules.given[TR_RULE_RICOCHET] && map.barrel_count == 0) {
            assert_no_warning(&map, "classic");
        }
        grids += map.is_grid ? 1 : 0;
        tr_map_free(&map);
    }
    assert_true(count >= 8 && grids >= 3);
}

TEST(on_the_tactics_maps_no_first_turn_can_hit)
{
    for (int i = 0; i < TR_COUNT_OF(tactics_maps); i++) {
        tr_map map = make_map(tactics_maps[i]);
        assert_point_symmetric(&map);
        assert_int_not_equal(map.tanks[0].class, map.tanks[1].class);
        assert_no_warning(&map, "tactics");
        /* With crates enough of its own, none comes by chance to lengthen the first turn. */
        assert_true(map.crate_count >= tr_rule_table[TR_RULE_PICKUPS].usual);
        tr_map_free(&map);
    }
}

/* The search moves one tank at a time, so this covers a friend's having made way. */
TEST(nor_can_any_of_their_tanks_with_its_friends_out_of_the_way)
{
    for (int i = 0; i < TR_COUNT_OF(tactics_maps); i++) {
        tr_map map = make_map(tactics_maps[i]);
        const int32_t team_size = tr_team_size(&map, 0);
        for (int32_t tank = 0; tank < team_size; tank++) {
            tr_map alone = map; /* borrows the walls */
            alone.tanks[0] = map.tanks[tank];
            memcpy(&alone.tanks[1], &map.tanks[team_size], (size_t)team_size * sizeof map.tanks[0]);
            alone.tank_count = 1 + team_size;
            tr_setup setup = set_up(&alone, "tactics");
            int64_t work = INT32_MAX;
            tr_opening opening;
            assert_int_equal(tr_find_opening(&setup, 0, &work, &opening), TR_NO_OPENING);
            tr_setup_free(&setup);
        }
        tr_map_free(&map);
    }
}

static tr_map generate(uint64_t seed, tr_map_style style)
{
    tr_map map;
    tr_error error;
    assert_true(tr_generate_map(seed, style, &map, &error));
    return map;
}

TEST(generated_maps_are_symmetric_and_fair_and_the_same_everywhere)
{
    static const uint64_t seeds[] = {0, 1, 2, UINT64_MAX};
    uint64_t hash = 0;
    for (int i = 0; i < 2 * TR_COUNT_OF(seeds); i++) {
        tr_map map = generate(seeds[i / 2], i % 2 == 0 ? TR_WALL_LIST_MAP : TR_GRID_MAP);
        assert_int_equal(map.is_grid, i % 2);
        assert_true(map.wall_count >= 8);
        assert_point_symmetric(&map);
        assert_fits_a_small_screen(&map);
        assert_no_warning(&map, "");

        /* The hash is of every release's maps, and a name is no part of the game. */
        snprintf(map.name, sizeof map.name, "Random %llu", (unsigned long long)seeds[i / 2]);
        tr_text text = {0};
        tr_write_map(&text, &map);
        tr_map again = make_map(tr_text_string(&text));
        assert_same_map(&again, &map);
        for (size_t at = 0; at < text.length; at++) {
            hash = tr_mix(hash + (unsigned char)text.bytes[at]);
        }
        tr_text_free(&text);
        tr_map_free(&again);
        tr_map_free(&map);
    }
    assert_int_equal(hash, UINT64_C(0x28086eadc5b587b0));
}

TEST(brawl_maps_bring_their_rules_fill_the_screen_and_start_with_a_harmless_shot)
{
    static const char *const names[] = {BRAWL_MAP,  "bunkers", "foundry",
                                        "refinery", "rumble",  RANDOM_BRAWL_MAP};
    const tr_rules brawl = tr_rules_of(TR_BRAWL, TR_EXACT);
    for (int i = 0; i < TR_COUNT_OF(names) + 12; i++) {
        tr_map map;
        tr_error error;
        assert_true(tr_load_built_in_map(names[tr_min(i, TR_COUNT_OF(names) - 1)], (uint64_t)i,
                                         &map, &error));
        assert_true(map.width == 27 * 50 && map.height == 20 * 50);
        assert_int_equal(map.tank_count, i == 4 ? 4 : 2);
        assert_no_warning(&map, "");
        tr_setup setup = set_up(&map, "");
        assert_memory_equal(setup.rules.value, brawl.value, sizeof brawl.value);
        for (int32_t tank = 0; tank < map.tank_count; tank++) {
            setup.first_player = map.tanks[tank].player;
            tr_state state = tr_first_state(&setup);
            tr_outcome outcome;
            tr_apply(&state, (tr_action){.kind = TR_FIRE, .angle = map.tanks[tank].cannon},
                     &outcome, NULL);
            assert_int_equal(outcome.result, TR_MISS);
        }
        if (map.tank_count == 2) {
            assert_point_symmetric(&map);
        }
        tr_setup_free(&setup);
        tr_map_free(&map);
    }
}

TEST(a_screen_chooses_tactics_for_the_maps_made_for_it_unless_told_otherwise)
{
    static const struct {
        const char *map, *rules;
        tr_preset preset;
    } cases[] = {{"frontline", "", TR_TACTICS},         {"citadel", "", TR_TACTICS},
                 {"outpost", "", TR_TACTICS},           {"frontline", "classic", TR_CLASSIC},
                 {"frontline", "textbook", TR_CLASSIC}, {"canyon", "", TR_CLASSIC}};
    for (int i = 0; i < TR_COUNT_OF(cases); i++) {
        tr_map map = make_map(cases[i].map);
        tr_options options = make_options(cases[i].rules);
        tr_choose_intended_preset(&map, &options);
        assert_int_equal(options.preset, cases[i].preset);
        tr_map_free(&map);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_screen_chooses_tactics_for_the_maps_made_for_it_unless_told_otherwise),
        cmocka_unit_test(
            brawl_maps_bring_their_rules_fill_the_screen_and_start_with_a_harmless_shot),
        cmocka_unit_test(every_built_in_map_is_legible_and_fair),
        cmocka_unit_test(on_the_tactics_maps_no_first_turn_can_hit),
        cmocka_unit_test(nor_can_any_of_their_tanks_with_its_friends_out_of_the_way),
        cmocka_unit_test(generated_maps_are_symmetric_and_fair_and_the_same_everywhere),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
