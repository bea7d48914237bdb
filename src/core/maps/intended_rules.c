/* The brawl values are taken from the preset, so that no map holds a stale copy of them. */
#include "core/maps/intended_rules.h"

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
