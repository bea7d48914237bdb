/* Placing, taking and restocking crates. */
#include "core/game/rules/crates.h"

#include <string.h>

#include "core/game/random.h"
#include "core/game/rules/ring.h"

enum {
    TRIES_FOR_A_PLACE = 64
};

/* Whether this kind does anything under these rules, and so may appear. */
static bool is_useful(const tr_setup *setup, tr_crate_kind kind)
{
    bool any_range = false;
    bool any_armour = false;
    for (int32_t tank = 0; tank < setup->map->tank_count; tank++) {
        any_range |= tr_starting_value(setup, tank, TR_CLASS_RANGE) != TR_UNLIMITED_RANGE;
        any_armour |= tr_starting_value(setup, tank, TR_CLASS_ARMOUR) > 1;
    }
    switch (kind) {
    case TR_CRATE_RANGE:
        return any_range;
    case TR_CRATE_REPAIR:
        return any_armour;
    case TR_CRATE_SHELLS:
        return tr_rule_value(setup, TR_RULE_LOB) > 0;
    case TR_CRATE_CREDITS:
        return tr_rule_value(setup, TR_RULE_CREDITS) > 0;
    default:
        return kind != TR_CRATE_RANDOM;
    }
}

static tr_random next_stream(tr_state *state)
{
    return tr_random_stream(state->setup->seed, (uint64_t)++state->crates_drawn);
}

static tr_crate_kind useful_kind(const tr_setup *setup, tr_crate_kind wanted, tr_random *random)
{
    while (!is_useful(setup, wanted)) {
        wanted = (tr_crate_kind)tr_random_below(random, TR_CRATE_RANDOM);
    }
    return wanted;
}

static bool is_vacant(const tr_state *state, tr_box box)
{
    for (int32_t crate = 0; crate < state->crate_count; crate++) {
        if (tr_overlap(box, state->crates[crate].box)) {
            return false;
        }
    }
    return !tr_is_occupied(state, box, -1);
}

/* Only inside the ring, or repairs could outlast it. False if no place was found this time. */
static bool drop_crate(tr_state *state)
{
    const tr_setup *setup = state->setup;
    const tr_box safe = tr_safe_area(setup, state->round);
    tr_random random = next_stream(state);
    const tr_crate_kind kind = useful_kind(setup, TR_CRATE_RANDOM, &random);
    for (int tries = 0; tries < TRIES_FOR_A_PLACE; tries++) {
        const int32_t tank = tr_random_below(&random, tr_tank_count(state));
        const tr_reachable *reachable = &setup->reachable[tank];
        const tr_box hull = state->tanks[tank].hull;
        const tr_length side = tr_min(hull.x1 - hull.x0, hull.y1 - hull.y0);
        const tr_box box = tr_box_at(
            reachable->places[tr_random_below(&random, reachable->count)].position, side, side);
        if (tr_is_alive(state, tank) && tr_is_safe(safe, box) && is_vacant(state, box)) {
            state->crates[state->crate_count++] = (tr_crate){box, kind, tank};
            return true;
        }
    }
    return false;
}

static void remove_crate(tr_state *state, int32_t crate)
{
    state->crate_count--;
    memmove(&state->crates[crate], &state->crates[crate + 1],
            (size_t)(state->crate_count - crate) * sizeof state->crates[0]);
    /* A map may start with more crates than the rule keeps in play. */
    if (state->crate_count + state->due_count < tr_rule_value(state->setup, TR_RULE_PICKUPS)) {
        state->crates_due[state->due_count++] =
            state->turn + tr_rule_value(state->setup, TR_RULE_CRATE_DELAY);
    }
}

void tr_place_first_crates(tr_state *state)
{
    const tr_map *map = state->setup->map;
    const int32_t wanted = tr_rule_value(state->setup, TR_RULE_PICKUPS);
    for (int32_t i = 0; wanted > 0 && i < tr_min(map->crate_count, TR_MAX_CRATES); i++) {
        tr_random random = next_stream(state);
        const tr_crate_kind kind = useful_kind(state->setup, map->crates[i].kind, &random);
        state->crates[state->crate_count++] = (tr_crate){map->crates[i].box, kind, -1};
    }
    while (state->crate_count + state->due_count < wanted) {
        if (!drop_crate(state)) {
            state->crates_due[state->due_count++] = state->turn + 1;
        }
    }
}

int32_t tr_armour_repaired(const tr_state *state, int32_t tank)
{
    const int32_t lost = state->tanks[tank].full_armour - state->tanks[tank].armour;
    const int32_t most = tr_rule_value(state->setup, TR_RULE_CRATE_REPAIR);
    return most > 0 ? tr_min(lost, most) : lost;
}

static void open_crate(tr_state *state, int32_t taker, tr_crate_kind kind)
{
    const tr_setup *setup = state->setup;
    tr_tank *tank = &state->tanks[taker];
    int32_t *credits = &state->credits[tr_player_of(state, taker)];
    switch (kind) {
    case TR_CRATE_SPEED:
        tank->speed = tr_min(tank->speed + 1, TR_MAX_SPEED);
        break;
    case TR_CRATE_ARMOUR:
        tank->armour = tr_min(tank->armour + 1, TR_MAX_ARMOUR);
        tank->full_armour = tr_min(tank->full_armour + 1, TR_MAX_ARMOUR);
        break;
    case TR_CRATE_RANGE:
        if (tank->range != TR_UNLIMITED_RANGE) {
            tank->range += tr_share_of(setup->map, tr_rule_value(setup, TR_RULE_CRATE_RANGE));
            tank->range = tr_min(tank->range, TR_MAX_RANGE);
        }
        break;
    case TR_CRATE_REPAIR:
        tank->armour += tr_armour_repaired(state, taker);
        break;
    case TR_CRATE_SHELLS:
        tank->shells += tr_rule_value(setup, TR_RULE_CRATE_SHELLS);
        break;
    default:
        *credits = tr_min(*credits + tr_rule_value(setup, TR_RULE_CRATE_CREDITS),
                          2 * tr_rule_value(setup, TR_RULE_CREDITS));
    }
}

void tr_take_crates(tr_state *state, int32_t tank, tr_outcome *outcome, tr_trace *trace)
{
    const tr_box hull = state->tanks[tank].hull;
    /* Backwards, so that a removal leaves the indexes of the rest as they were. */
    for (int32_t i = state->crate_count - 1; i >= 0; i--) {
        const tr_crate crate = state->crates[i];
        const bool overlaps = tr_overlap(hull, crate.box);
        TR_NOTE(trace, TR_TRACE_OVERLAP, .obstacle = {TR_CRATE, i}, .collides = overlaps,
                .moving = tr_real_box_of(hull), .box = tr_real_box_of(crate.box));
        if (overlaps) {
            open_crate(state, tank, crate.kind);
            remove_crate(state, i);
            tr_add_event(outcome, (tr_event){TR_EVENT_CRATE_TAKEN, tank, state->tanks[tank].armour,
                                             crate.kind, .box = crate.box});
        }
    }
}

/* Hands a crate on to a living tank that can drive to it. False if there is none. */
static bool find_taker(const tr_state *state, tr_crate *crate)
{
    for (int32_t tank = 0; tank < tr_tank_count(state); tank++) {
        if (tr_is_alive(state, tank) &&
            tr_place_at(&state->setup->reachable[tank], tr_corner(crate->box, 0)) >= 0) {
            crate->reached_by = tank;
            return true;
        }
    }
    return false;
}

void tr_restock_crates(tr_state *state, tr_outcome *outcome)
{
    for (int32_t i = state->crate_count - 1; i >= 0; i--) {
        tr_crate *crate = &state->crates[i];
        if (crate->reached_by >= 0 && !tr_is_alive(state, crate->reached_by) &&
            !find_taker(state, crate)) {
            remove_crate(state, i);
        }
    }
    while (!state->foreseen && state->due_count > 0 && state->crates_due[0] <= state->turn &&
           drop_crate(state)) {
        state->due_count--;
        memmove(&state->crates_due[0], &state->crates_due[1],
                (size_t)state->due_count * sizeof state->crates_due[0]);
        const tr_crate *crate = &state->crates[state->crate_count - 1];
        tr_add_event(outcome,
                     (tr_event){TR_EVENT_CRATE_APPEARED, -1, 0, crate->kind, .box = crate->box});
    }
}
