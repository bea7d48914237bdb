/* The breadth-first search, with each step played through tr_apply. */
#include "core/computer/drive_range.h"

#include <math.h>
#include <stdlib.h>

#include "base/array.h"
#include "base/slice.h"
#include "core/game/apply.h"

enum {
    /* Enough for 27 steps in the open. The usual rules allow 24. */
    MOST_PLACES_SHOWN = 1500
};

static bool add_drive(tr_drive_range *range, const tr_state *start, tr_place place,
                      const tr_state *after, int32_t cost)
{
    if (!TR_RESERVE(range->places, range->capacity, range->count + 1)) {
        return false;
    }
    const bool can_fire = after->turn == start->turn &&
                          tr_refusal_of(after, (tr_action){.kind = TR_FIRE}) == TR_ALLOWED;
    range->places[range->count++] = (tr_drive_place){after->tanks[tr_active_tank(start)].hull,
                                                     place.previous,
                                                     place.way,
                                                     place.steps,
                                                     cost,
                                                     can_fire,
                                                     *after};
    return true;
}

static void search(tr_drive_range *range, const tr_state *state, int32_t most_places,
                   bool counts_crates)
{
    tr_drive_range_free(range);
    const int32_t tank = tr_active_tank(state);
    tr_reachable found;
    tr_begin_search(&found, tr_corner(state->tanks[tank].hull, 0),
                    state->setup->map->tanks[tank].step, most_places);
    tr_state after = *state;
    after.foreseen = true;
    bool has_memory = !found.failed && add_drive(range, state, found.places[0], &after, 0);
    for (tr_place next; has_memory && tr_next_step(&found, &next);) {
        after = range->places[next.previous].state;
        if (after.turn != state->turn) {
            continue;
        }
        tr_outcome outcome;
        tr_apply(&after, (tr_action){.kind = next.way}, &outcome, NULL);
        next.crates = counts_crates ? state->crate_count - after.crate_count : 0;
        if (outcome.result == TR_MOVED && tr_add_place(&found, next)) {
            has_memory = add_drive(range, state, next, &after,
                                   range->places[next.previous].cost + outcome.cost);
        }
    }
    range->complete = found.complete;
    tr_reachable_free(&found);
}

void tr_find_drive_range(tr_drive_range *range, const tr_state *state)
{
    search(range, state, MOST_PLACES_SHOWN, false);
}

void tr_find_every_drive(tr_drive_range *range, const tr_state *state, int32_t most_places)
{
    search(range, state, most_places, true);
}

void tr_drive_range_free(tr_drive_range *range)
{
    free(range->places);
    *range = (tr_drive_range){0};
}

bool tr_has_spent_turn(const tr_state *state)
{
    static const tr_action_kind kinds[] = {TR_UP, TR_LEFT, TR_DOWN, TR_RIGHT, TR_FIRE, TR_LOB};
    tr_state chosen = *state;
    for (int32_t tank = 0; tank < tr_tank_count(state); tank++) {
        if (tr_player_of(state, tank) != state->player || !tr_is_alive(state, tank)) {
            continue;
        }
        chosen.chosen[state->player] = tank;
        for (int i = 0; i < TR_COUNT_OF(kinds); i++) {
            if (tr_refusal_of(&chosen, (tr_action){kinds[i], .distance = 1}) == TR_ALLOWED) {
                return false;
            }
        }
    }
    return tr_refusal_of(state, (tr_action){.kind = TR_END}) == TR_ALLOWED;
}

int32_t tr_nearest_drive_place(const tr_drive_range *range, tr_real_point point)
{
    int32_t nearest = -1;
    double least = HUGE_VAL;
    for (int32_t i = 0; i < range->count; i++) {
        const double distance =
            tr_distance_between(tr_real_point_of(tr_centre(range->places[i].hull)), point);
        if (distance < least) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}
