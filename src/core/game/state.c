/* Questions about a state, and its hash. */
#include "core/game/state.h"

#include "core/game/random.h"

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

int32_t tr_tank_in(const tr_state *state, tr_box box, int32_t tank)
{
    for (int32_t other = 0; other < tr_tank_count(state); other++) {
        if (tr_overlap(box, state->tanks[other].hull) && other != tank &&
            tr_is_alive(state, other)) {
            return other;
        }
    }
    return -1;
}

int32_t tr_barrel_in(const tr_state *state, tr_box box)
{
    for (int32_t barrel = 0; barrel < state->barrel_count; barrel++) {
        if (tr_has_barrel(state, barrel) && tr_overlap(box, tr_barrel_box(state, barrel))) {
            return barrel;
        }
    }
    return -1;
}

bool tr_is_occupied(const tr_state *state, tr_box box, int32_t tank)
{
    return tr_tank_in(state, box, tank) >= 0 || tr_barrel_in(state, box) >= 0;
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
