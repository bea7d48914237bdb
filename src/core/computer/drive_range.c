/* A breadth-first search over steps. */
#include "core/computer/drive_range.h"

#include <math.h>
#include <stdlib.h>

#include "core/game/apply.h"

enum {
    /* Enough for 27 steps in the open. The usual rules allow 24. */
    MOST_PLACES = 1500,
    /* The places that wait to be searched are the rim of the range, four for each step. */
    MOST_WAITING = 160,
};

static bool is_known(const tr_drive_range *range, tr_box hull)
{
    /* A neighbour was found lately, if at all. */
    const int32_t first = tr_max(0, range->count - 3 * MOST_WAITING);
    for (int32_t i = range->count - 1; i >= first; i--) {
        if (range->places[i].hull.x0 == hull.x0 && range->places[i].hull.y0 == hull.y0) {
            return true;
        }
    }
    return false;
}

static bool can_fire(const tr_state *state, int32_t turn)
{
    return state->turn == turn && tr_refusal_of(state, (tr_action){.kind = TR_FIRE}) == TR_ALLOWED;
}

/* `waiting` holds the state at place i, at index i % MOST_WAITING. */
static void search_from(tr_drive_range *range, tr_state *waiting, int32_t from,
                        const tr_state *start)
{
    const int32_t tank = tr_active_tank(start);
    const tr_state *state = &waiting[from % MOST_WAITING];
    for (int way = TR_UP; way <= TR_RIGHT && state->turn == start->turn; way++) {
        const tr_action step = {.kind = (tr_action_kind)way};
        const tr_box hull = tr_shifted(
            state->tanks[tank].hull, tr_step_shift(step.kind, start->setup->map->tanks[tank].step));
        if (range->count == MOST_PLACES || range->count - from == MOST_WAITING ||
            tr_refusal_of(state, step) != TR_ALLOWED || is_known(range, hull)) {
            continue;
        }
        tr_state *after = &waiting[range->count % MOST_WAITING];
        tr_outcome outcome;
        *after = *state;
        tr_apply(after, step, &outcome, NULL);
        if (outcome.result == TR_MOVED) {
            range->places[range->count++] =
                (tr_drive_place){hull, from, step.kind, can_fire(after, start->turn)};
        }
    }
}

void tr_find_drive_range(tr_drive_range *range, const tr_state *state)
{
    tr_drive_range_free(range);
    range->places = malloc(MOST_PLACES * sizeof *range->places);
    tr_state *waiting = malloc(MOST_WAITING * sizeof *waiting);
    if (range->places != NULL && waiting != NULL) {
        waiting[0] = *state;
        waiting[0].foreseen = true;
        range->places[range->count++] = (tr_drive_place){state->tanks[tr_active_tank(state)].hull,
                                                         -1, TR_UP, can_fire(state, state->turn)};
        for (int32_t from = 0; from < range->count; from++) {
            search_from(range, waiting, from, state);
        }
    }
    free(waiting);
}

void tr_drive_range_free(tr_drive_range *range)
{
    free(range->places);
    *range = (tr_drive_range){0};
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
