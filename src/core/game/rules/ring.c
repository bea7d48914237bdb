/* How the ring shrinks, and where to. */
#include "core/game/rules/ring.h"

#include <stdlib.h>

enum {
    /* The centre is on a grid of (MARKS + 1) squared points, one of them the arena's middle. */
    MARKS = 40,
    /* A move takes this long at any speed, so that a step takes a whole time. */
    MOVE_TIME = 2520,
    /* A move's head start is as bad as this many marks away from the middle. */
    MARKS_FOR_A_MOVE = 8,
    NEVER = INT32_MAX,
};

typedef struct {
    int32_t at[MARKS + 1][MARKS + 1];
} arrival_times;

static tr_length part_of(tr_length length, int32_t done, int32_t total)
{
    return (tr_length)((int64_t)length * done / total);
}

tr_box tr_safe_area(const tr_setup *setup, int32_t round)
{
    const tr_box bounds = setup->map->arena.bounds;
    const int32_t after = tr_rule_value(setup, TR_RULE_RING);
    const int32_t total = tr_rule_value(setup, TR_RULE_RING_ROUNDS);
    const int32_t done = after == 0 ? 0 : tr_clamp(round - after, 0, total);
    const tr_point centre = setup->ring_centre;
    return (tr_box){part_of(centre.x, done, total), part_of(centre.y, done, total),
                    bounds.x1 - part_of(bounds.x1 - centre.x, done, total),
                    bounds.y1 - part_of(bounds.y1 - centre.y, done, total)};
}

static int32_t mark_from(tr_length at, tr_length side)
{
    return tr_max(0, (int32_t)(((int64_t)at * MARKS + side - 1) / side));
}

static int32_t mark_up_to(tr_length at, tr_length side)
{
    return tr_min(MARKS, (int32_t)((int64_t)at * MARKS / side));
}

static void note_arrivals(const tr_setup *setup, int32_t tank, arrival_times *times)
{
    const tr_map *map = setup->map;
    const tr_tank_plan *plan = &map->tanks[tank];
    const tr_length width = plan->hull.x1 - plan->hull.x0;
    const tr_length height = plan->hull.y1 - plan->hull.y0;
    /* A hull smaller than its step also stands for the ground between its places. */
    const tr_length margin = tr_max(0, (plan->step - tr_min(width, height)) / 2);
    const int32_t step_time = MOVE_TIME / tr_starting_value(setup, tank, TR_CLASS_SPEED);
    for (int32_t i = 0; i < setup->reachable[tank].count; i++) {
        const tr_place place = setup->reachable[tank].places[i];
        const tr_box box = tr_grown(tr_box_at(place.position, width, height), margin);
        const tr_box marks = {mark_from(box.x0, map->width), mark_from(box.y0, map->height),
                              mark_up_to(box.x1, map->width), mark_up_to(box.y1, map->height)};
        for (int32_t y = marks.y0; y <= marks.y1; y++) {
            for (int32_t x = marks.x0; x <= marks.x1; x++) {
                times->at[y][x] = tr_min(times->at[y][x], place.steps * step_time);
            }
        }
    }
}

static void find_arrivals(const tr_setup *setup, int32_t player, arrival_times *times)
{
    for (int32_t y = 0; y <= MARKS; y++) {
        for (int32_t x = 0; x <= MARKS; x++) {
            times->at[y][x] = NEVER;
        }
    }
    for (int32_t tank = 0; tank < setup->map->tank_count; tank++) {
        if (setup->map->tanks[tank].player == player) {
            note_arrivals(setup, tank, times);
        }
    }
}

tr_point tr_find_ring_centre(const tr_setup *setup)
{
    const tr_map *map = setup->map;
    arrival_times times[TR_MAX_PLAYERS];
    int32_t player_count = 0;
    for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        if (tr_team_size(map, player) > 0) {
            find_arrivals(setup, player, &times[player_count++]);
        }
    }
    tr_point best = tr_centre(map->arena.bounds);
    int64_t least_unfair = INT64_MAX;
    for (int32_t y = 0; y <= MARKS; y++) {
        for (int32_t x = 0; x <= MARKS; x++) {
            int32_t first = NEVER;
            int32_t last = 0;
            for (int32_t i = 0; i < player_count; i++) {
                first = tr_min(first, times[i].at[y][x]);
                last = tr_max(last, times[i].at[y][x]);
            }
            const int64_t unfair = (int64_t)(last - first) * MARKS_FOR_A_MOVE +
                                   (int64_t)(abs(x - MARKS / 2) + abs(y - MARKS / 2)) * MOVE_TIME;
            if (last != NEVER && unfair < least_unfair) {
                least_unfair = unfair;
                best = (tr_point){part_of(map->width, x, MARKS), part_of(map->height, y, MARKS)};
            }
        }
    }
    return best;
}
