/* From choices to rules. */
#include "core/game/options.h"

const char *const tr_level_names[TR_SEAT_KIND_COUNT] = {"human",   "easy", "normal", "hard",
                                                        "perfect", "bot",  "remote"};

/*
 * What a version-1 record gets for a value that it leaves out. Never change these. A rule that may
 * be 0 is not here, since a record that leaves one out has it at 0.
 */
/* clang-format off */
static const int32_t version_1_values[TR_RULE_COUNT] = {
    [TR_RULE_MOVE_COST] = 1,     [TR_RULE_SHOT_COST] = 2,     [TR_RULE_RAM_COST] = 2,
    [TR_RULE_LOB_COST] = 3,      [TR_RULE_BLAST_RADIUS] = 50, [TR_RULE_WALL_HEIGHT] = 50,
    [TR_RULE_RING_ROUNDS] = 20,  [TR_RULE_CRATE_DELAY] = 4,   [TR_RULE_CRATE_RANGE] = 200,
    [TR_RULE_CRATE_SHELLS] = 2,  [TR_RULE_CRATE_CREDITS] = 3,
    [TR_RULE_FIRST_CLASS_VALUE] =
    2, 3, 350, /* scout */
    3, 2, 500, /* standard */
    5, 1, 450, /* heavy */
    2, 1, 750, /* artillery */
};
/* clang-format on */

static tr_rules preset_rules(const tr_options *options)
{
    tr_rules rules =
        tr_rules_of(options->has_preset ? options->preset : TR_CLASSIC, options->physics);
    if (options->rules_version > 0) {
        rules.version = options->rules_version;
    }
    for (int rule = 0; rules.version == 1 && rule < TR_RULE_COUNT; rule++) {
        if (version_1_values[rule] != 0) {
            rules.value[rule] = version_1_values[rule];
        }
    }
    return rules;
}

tr_rules tr_rules_for(const tr_map *map, const tr_options *options)
{
    const tr_rules preset = preset_rules(options);
    tr_rules rules = preset;
    tr_change_rules(&rules, &map->rules);
    for (int rule = 0; options->has_preset && rule < TR_SWITCH_COUNT; rule++) {
        rules.value[rule] = preset.value[rule];
    }
    tr_change_rules(&rules, &options->changes);
    return rules;
}

/* The values are taken from the preset, so that no map holds a stale copy of them. */
void tr_give_brawl_rules(tr_map *map)
{
    const tr_rules classic = tr_rules_of(TR_CLASSIC, TR_EXACT);
    const tr_rules brawl = tr_rules_of(TR_BRAWL, TR_EXACT);
    for (int rule = 0; rule < TR_RULE_COUNT; rule++) {
        if (brawl.value[rule] != classic.value[rule] && !map->rules.given[rule]) {
            map->rules.given[rule] = true;
            map->rules.value[rule] = brawl.value[rule];
        }
    }
}

static bool is_made_for_tactics(const tr_map *map)
{
    bool any = false;
    for (int32_t tank = 0; tank < map->tank_count; tank++) {
        any = any || map->tanks[tank].has_class;
    }
    for (int rule = 0; rule < TR_SWITCH_COUNT; rule++) {
        any = any && !map->rules.given[rule];
    }
    return any;
}

void tr_choose_intended_preset(const tr_map *map, tr_options *options)
{
    if (!options->has_preset && options->physics == TR_EXACT && is_made_for_tactics(map)) {
        options->has_preset = true;
        options->preset = TR_TACTICS;
    }
}
