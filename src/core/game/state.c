/* The first state of a game, and questions about any. */
#include "core/game/state.h"

#include "core/game/random.h"
#include "core/game/rules/barrels.h"
#include "core/game/rules/crates.h"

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

int32_t tr_next_tank(const tr_state *state, int32_t player, int32_t tank)
{
    const int32_t count = tr_tank_count(state);
    for (int32_t i = 1; i <= count; i++) {
        const int32_t other = (tank + i) % count;
        if (tr_player_of(state, other) == player && tr_is_alive(state, other)) {
            return other;
        }
    }
    return -1;
}

int32_t tr_speed_of(const tr_state *state, int32_t tank)
{
    const tr_tank *own = &state->tanks[tank];
    const bool worn = tr_rule_value(state->setup, TR_RULE_CLASSES) != 0 && own->armour == 1 &&
                      own->full_armour > 1;
    return worn ? tr_max(1, own->speed - 1) : own->speed;
}

static uint64_t fold(uint64_t hash, int32_t first, int32_t second)
{
    return tr_mix(hash + ((uint64_t)(uint32_t)first << 32 | (uint32_t)second) + 1);
}

uint64_t tr_state_hash(const tr_state *state)
{
    uint64_t hash = fold(0, state->turn, state->round);
    hash = fold(hash, state->player, state->winner);
    hash = fold(hash, state->steps_left, state->steps_left > 0 ? state->moving_tank : 0);
    for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        hash = fold(hash, state->chosen[player], state->credits[player]);
    }
    for (int32_t i = 0; i < tr_tank_count(state); i++) {
        const tr_tank *tank = &state->tanks[i];
        hash = fold(hash, tank->hull.x0, tank->hull.y0);
        hash = fold(hash, tank->cannon, tank->shots_this_turn);
        hash = fold(hash, tank->armour, tank->full_armour);
        hash = fold(hash, tank->speed, tank->range);
        hash = fold(hash, tank->shells, tank->retreats_this_turn);
    }
    for (int32_t i = 0; i < state->crate_count; i++) {
        hash = fold(hash, state->crates[i].box.x0, state->crates[i].box.y0);
        hash = fold(hash, (int32_t)state->crates[i].kind, 0);
    }
    for (int32_t i = 0; i < state->due_count; i++) {
        hash = fold(hash, state->crates_due[i], 0);
    }
    /* What later rules add must leave the hash of a game without them as it was. */
    for (int32_t i = 0; i < state->barrel_count; i++) {
        if (tr_has_barrel(state, i)) {
            hash = fold(hash, state->barrels[i].x, state->barrels[i].y);
        }
    }
    hash += state->walls.damage->strikes_hash;
    if (state->draw_is_offered) {
        hash = fold(hash, state->offered_by, 0);
    }
    return fold(hash, state->crate_count, state->crates_drawn);
}
