/* Checking and preparing a game. */
#include "core/game/setup.h"

#include "core/game/rules/ring.h"

bool tr_setup_init(tr_setup *setup, const tr_map *map, const tr_rules *rules, uint64_t seed,
                   int32_t first_player, tr_error *error)
{
    *setup = (tr_setup){.map = map, .rules = *rules, .seed = seed, .first_player = first_player};
    if (!tr_check_rules(rules, error)) {
        return false;
    }
    if (tr_count_players(map) < 2) {
        return TR_FAIL(
            error, 0,
            map->tank_count == 0
                ? _("a game needs tanks of at least two players, and this map has no tank")
                : _("a game needs tanks of at least two players, and this map has only one "
                    "player's"));
    }
    if (tr_team_size(map, first_player) == 0) {
        return TR_FAIL(error, 0, _("player %d has no tank on this map, and so cannot move first"),
                       (int)first_player + 1);
    }
    if (rules->value[TR_RULE_COVER] > 0) {
        setup->wall_store = tr_wall_store_new(map, rules->value[TR_RULE_COVER]);
        if (setup->wall_store == NULL) {
            return TR_OUT_OF_MEMORY(error);
        }
    }
    const bool has_ring = rules->value[TR_RULE_RING] > 0;
    if (!has_ring && rules->value[TR_RULE_PICKUPS] == 0 && rules->value[TR_RULE_BARRELS] == 0) {
        return true;
    }
    for (int32_t tank = 0; tank < map->tank_count; tank++) {
        const tr_tank_plan *plan = &map->tanks[tank];
        if (!tr_find_reachable(&setup->reachable[tank], &map->arena, plan->hull, plan->step,
                               rules->physics, TR_MOST_PLACES)) {
            tr_setup_free(setup);
            return TR_OUT_OF_MEMORY(error);
        }
    }
    if (has_ring) {
        setup->ring_centre = tr_find_ring_centre(setup);
    }
    return true;
}

void tr_setup_free(tr_setup *setup)
{
    tr_wall_store_free(setup->wall_store);
    setup->wall_store = NULL;
    for (int32_t tank = 0; tank < TR_MAX_TANKS; tank++) {
        tr_reachable_free(&setup->reachable[tank]);
    }
}

tr_class tr_class_of(const tr_setup *setup, int32_t tank)
{
    static const tr_class by_number[] = {TR_STANDARD, TR_SCOUT, TR_HEAVY, TR_ARTILLERY};
    const tr_tank_plan *plan = &setup->map->tanks[tank];
    return plan->has_class ? plan->class
                           : by_number[(tr_tank_number(setup->map, tank) - 1) % TR_CLASS_COUNT];
}

int32_t tr_starting_value(const tr_setup *setup, int32_t tank, tr_class_value value)
{
    const tr_tank_plan *plan = &setup->map->tanks[tank];
    if (value == TR_CLASS_ARMOUR && plan->armour > 0) {
        return plan->armour;
    }
    if (value == TR_CLASS_RANGE && plan->range > 0) {
        return tr_share_of(setup->map, plan->range);
    }
    if (tr_rule_value(setup, TR_RULE_CLASSES) == 0) {
        return value == TR_CLASS_RANGE ? 0 : 1;
    }
    const int32_t of_class = tr_rule_value(setup, tr_class_rule(tr_class_of(setup, tank), value));
    if (value == TR_CLASS_RANGE) {
        return tr_share_of(setup->map, of_class);
    }
    /* A lone tank draws all of the enemy's fire, and would fall in a turn or two. */
    const bool lone = !plan->has_class && tr_team_size(setup->map, plan->player) == 1;
    return of_class +
           (value == TR_CLASS_ARMOUR && lone ? tr_rule_value(setup, TR_RULE_LONE_ARMOUR) : 0);
}

tr_length tr_wall_height(const tr_setup *setup, int32_t wall)
{
    const tr_length own = setup->map->wall_styles[wall].height;
    return own > 0 ? own : tr_share_of(setup->map, tr_rule_value(setup, TR_RULE_WALL_HEIGHT));
}
