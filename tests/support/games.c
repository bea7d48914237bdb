/* Building maps and games through the real readers. */
#include "support/games.h"

#include <string.h>

#include "core/formats/action_text.h"
#include "core/formats/map_text.h"
#include "core/formats/rule_text.h"
#include "support/testing.h"
#include "system/store/map_files.h"

tr_map make_map(const char *map)
{
    tr_map made;
    tr_error error;
    if (!(strchr(map, '\n') != NULL ? tr_read_map(tr_slice_of(map), &made, &error)
                                    : load_map(map, 0, &made, &error))) {
        fail_msg("line %d: %s, in:\n%s", (int)error.line, error.message, map);
    }
    return made;
}

static void assert_same_tank(const tr_tank_plan *one, const tr_tank_plan *other)
{
    assert_int_equal(one->player, other->player);
    assert_memory_equal(&one->hull, &other->hull, sizeof one->hull);
    assert_int_equal(one->step, other->step);
    assert_int_equal(one->cannon, other->cannon);
    assert_int_equal(one->cannon_width, other->cannon_width);
    assert_int_equal(one->cannon_length, other->cannon_length);
    assert_int_equal(one->colour, other->colour);
    assert_int_equal(one->has_class, other->has_class);
    assert_int_equal(one->class, other->class);
    assert_int_equal(one->armour, other->armour);
    assert_int_equal(one->range, other->range);
}

void assert_same_map(const tr_map *one, const tr_map *other)
{
    assert_string_equal(one->name, other->name);
    assert_string_equal(one->description, other->description);
    assert_int_equal(one->width, other->width);
    assert_int_equal(one->height, other->height);
    assert_int_equal(one->is_grid, other->is_grid);
    assert_memory_equal(one->rules.given, other->rules.given, sizeof one->rules.given);
    assert_memory_equal(one->rules.value, other->rules.value, sizeof one->rules.value);
    assert_int_equal(one->wall_count, other->wall_count);
    for (int32_t i = 0; i < one->wall_count; i++) {
        assert_memory_equal(&one->walls[i], &other->walls[i], sizeof(tr_box));
        assert_int_equal(one->wall_styles[i].height, other->wall_styles[i].height);
        assert_int_equal(one->wall_styles[i].colour, other->wall_styles[i].colour);
        assert_int_equal(one->wall_styles[i].letter, other->wall_styles[i].letter);
        assert_int_equal(one->wall_styles[i].solid, other->wall_styles[i].solid);
    }
    assert_int_equal(one->barrel_count, other->barrel_count);
    assert_memory_equal(one->barrels, other->barrels, (size_t)one->barrel_count * sizeof(tr_box));
    assert_int_equal(one->crate_count, other->crate_count);
    for (int32_t i = 0; i < one->crate_count; i++) {
        assert_int_equal(one->crates[i].kind, other->crates[i].kind);
        assert_memory_equal(&one->crates[i].box, &other->crates[i].box, sizeof(tr_box));
    }
    assert_int_equal(one->tank_count, other->tank_count);
    for (int32_t i = 0; i < one->tank_count; i++) {
        assert_same_tank(&one->tanks[i], &other->tanks[i]);
    }
}

static bool are_twins(const tr_map *map, tr_box one, tr_box other)
{
    return one.x0 + other.x1 == map->width && one.x1 + other.x0 == map->width &&
           one.y0 + other.y1 == map->height && one.y1 + other.y0 == map->height;
}

void assert_point_symmetric(const tr_map *map)
{
    for (int32_t i = 0; i < map->wall_count; i++) {
        bool found = false;
        for (int32_t j = 0; j < map->wall_count; j++) {
            found = found || (are_twins(map, map->walls[i], map->walls[j]) &&
                              map->wall_styles[i].height == map->wall_styles[j].height);
        }
        assert_true(found);
    }
    for (int32_t i = 0; i < map->crate_count; i++) {
        bool found = false;
        for (int32_t j = 0; j < map->crate_count; j++) {
            found = found || (are_twins(map, map->crates[i].box, map->crates[j].box) &&
                              map->crates[i].kind == map->crates[j].kind);
        }
        assert_true(found);
    }
    for (int32_t i = 0; i < map->tank_count; i++) {
        const tr_tank_plan *tank = &map->tanks[i];
        bool found = false;
        for (const tr_tank_plan *twin = map->tanks; twin < map->tanks + map->tank_count; twin++) {
            found = found || (are_twins(map, tank->hull, twin->hull) &&
                              tank->player != twin->player && tank->class == twin->class);
        }
        assert_true(found);
    }
}

static void read_option(tr_slice word, tr_options *options)
{
    const int physics = tr_find_word(word, tr_physics_names, TR_PHYSICS_COUNT);
    const int preset = tr_find_word(word, tr_preset_names, TR_PRESET_COUNT);
    tr_slice value = word;
    const tr_slice name = tr_take_until(&value, '=');
    uint64_t number = 0;
    tr_error error;
    if (physics >= 0) {
        options->physics = (tr_physics)physics;
    } else if (preset >= 0) {
        options->has_preset = true;
        options->preset = (tr_preset)preset;
    } else if (tr_is_word(name, "seed") && tr_read_whole(value, &number)) {
        options->seed = number;
    } else if (tr_is_word(name, "first") && tr_read_whole(value, &number)) {
        options->first_player = (int32_t)number - 1;
    } else if (!tr_read_rule(word, &options->changes, &error)) {
        fail_msg("%s", error.message);
    }
}

tr_options make_options(const char *rules)
{
    tr_options options = {0};
    tr_slice rest = tr_slice_of(rules != NULL ? rules : "");
    for (tr_slice word = tr_take_word(&rest); word.length > 0; word = tr_take_word(&rest)) {
        read_option(word, &options);
    }
    return options;
}

tr_match *make_match(const char *map, const char *rules)
{
    tr_map made = make_map(map);
    const tr_options options = make_options(rules);
    tr_error error;
    tr_match *match = tr_match_new(&made, &options, &error);
    tr_map_free(&made);
    if (match == NULL) {
        fail_msg("%s", error.message);
    }
    return match;
}

tr_outcome play_actions(tr_match *match, const char *actions)
{
    tr_outcome outcome = {0};
    for (const char *at = actions; *at != '\0'; at += strspn(at, ";\n ")) {
        const tr_slice text = {at, strcspn(at, ";\n")};
        at += text.length;
        tr_action action;
        tr_error error;
        if (!tr_read_action(text, &action, &error)) {
            fail_msg("%s", error.message);
        }
        assert_true(tr_history_play(&match->history, action, &outcome, NULL));
    }
    return outcome;
}
