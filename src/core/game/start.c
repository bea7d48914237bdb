/* Checking and preparing a game, and setting out its tanks, barrels and crates. */
#include "core/game/start.h"

#include "core/game/rules/burst.h"
#include "core/game/rules/crates.h"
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

tr_state tr_first_state(const tr_setup *setup)
{
    tr_state state = {.setup = setup,
                      .turn = 1,
                      .round = 1,
                      .player = setup->first_player,
                      .winner = TR_STILL_PLAYING,
                      .walls = tr_unbroken_walls(setup->map, setup->wall_store)};
    for (int32_t tank = 0; tank < setup->map->tank_count; tank++) {
        const int32_t armour = tr_starting_value(setup, tank, TR_CLASS_ARMOUR);
        state.tanks[tank] = (tr_tank){.hull = setup->map->tanks[tank].hull,
                                      .cannon = setup->map->tanks[tank].cannon,
                                      .armour = armour,
                                      .full_armour = armour,
                                      .speed = tr_starting_value(setup, tank, TR_CLASS_SPEED),
                                      .range = tr_starting_value(setup, tank, TR_CLASS_RANGE),
                                      .shells = tr_rule_value(setup, TR_RULE_LOB)};
    }
    for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        state.chosen[player] = tr_tank_numbered(setup->map, player, 1);
    }
    state.credits[state.player] = tr_max(0, tr_rule_value(setup, TR_RULE_CREDITS) -
                                                tr_rule_value(setup, TR_RULE_OPENING_HANDICAP));
    tr_place_barrels(&state);
    tr_place_first_crates(&state);
    return state;
}
