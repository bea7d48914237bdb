/* Tanks that are alike share one ground, found once. A ground too vast for that is found in part.
 */
#include "computer/terrain.h"

#include <stdlib.h>

enum {
    MOST_PLACES_IN_ALL = 2 * TR_MOST_GROUND,
    MOST_PLACES_NEARBY = 4096,
};

struct tr_terrain {
    const tr_setup *setup;
    int32_t tanks_done, places_found;
    tr_ground whole[TR_MAX_TANKS], nearby[TR_MAX_TANKS];
    const tr_ground *whole_of[TR_MAX_TANKS]; /* NULL if it is too vast */
    bool visited[TR_MOST_GROUND];            /* all false between searches */
};

tr_terrain *tr_terrain_new(const tr_setup *setup)
{
    tr_terrain *terrain = calloc(1, sizeof *terrain);
    if (terrain != NULL) {
        terrain->setup = setup;
    }
    return terrain;
}

void tr_terrain_free(tr_terrain *terrain)
{
    for (int32_t tank = 0; terrain != NULL && tank < TR_MAX_TANKS; tank++) {
        tr_ground_free(&terrain->whole[tank]);
        tr_ground_free(&terrain->nearby[tank]);
    }
    free(terrain);
}

static const tr_ground *find_whole(tr_terrain *terrain, int32_t tank)
{
    const tr_tank_plan *plan = &terrain->setup->map->tanks[tank];
    for (int32_t other = 0; other < tank; other++) {
        if (tr_ground_suits(&terrain->whole[other], plan)) {
            return &terrain->whole[other];
        }
    }
    tr_ground *ground = &terrain->whole[tank];
    if (terrain->places_found >= MOST_PLACES_IN_ALL ||
        !tr_find_ground(ground, terrain->setup, plan->hull, plan->step, TR_MOST_GROUND)) {
        return NULL;
    }
    terrain->places_found += ground->reach.complete ? ground->reach.count : TR_MOST_GROUND;
    if (!ground->reach.complete) {
        tr_ground_free(ground);
        return NULL;
    }
    return ground;
}

bool tr_terrain_advance(tr_terrain *terrain)
{
    const int32_t tank = terrain->tanks_done;
    if (tank < terrain->setup->map->tank_count) {
        terrain->whole_of[tank] = find_whole(terrain, tank);
        terrain->tanks_done++;
    }
    return terrain->tanks_done == terrain->setup->map->tank_count;
}

const tr_ground *tr_ground_under(tr_terrain *terrain, const tr_state *state, int32_t tank)
{
    while (!tr_terrain_advance(terrain)) {
    }
    /* In textbook physics a person can drive a tank off its ground, into a wall or through it. */
    const tr_box hull = state->tanks[tank].hull;
    const tr_ground *whole = terrain->whole_of[tank];
    if (whole != NULL && tr_place_of(whole, hull) != TR_NO_PLACE) {
        return whole;
    }
    tr_ground *nearby = &terrain->nearby[tank];
    if (nearby->next != NULL && tr_place_of(nearby, hull) == 0) {
        return nearby;
    }
    tr_ground_free(nearby);
    const tr_length step = terrain->setup->map->tanks[tank].step;
    return tr_find_ground(nearby, terrain->setup, hull, step, MOST_PLACES_NEARBY) ? nearby : NULL;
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

static bool is_barred(const tr_state *state, tr_drive drive, int32_t from, int32_t to)
{
    const tr_box swept =
        tr_bounding_box(tr_hull_at(drive.ground, from), tr_hull_at(drive.ground, to));
    return drive.among_hulls && tr_tank_in(state, swept, drive.tank) >= 0;
}

int32_t tr_find_stops(tr_terrain *terrain, const tr_state *state, tr_drive drive, tr_stop *stops)
{
    stops[0] = (tr_stop){.place = tr_place_of(drive.ground, state->tanks[drive.tank].hull)};
    terrain->visited[stops[0].place] = true;
    int32_t count = 1;
    for (int32_t at = 0; at < count && stops[at].steps < drive.most_steps; at++) {
        for (int way = 0; way < TR_WAYS && count < drive.most_stops; way++) {
            const int32_t next = drive.ground->next[stops[at].place][way];
            if (next != TR_NO_PLACE && !terrain->visited[next] &&
                !is_barred(state, drive, stops[at].place, next)) {
                terrain->visited[next] = true;
                stops[count++] = (tr_stop){next, stops[at].steps + 1, at, (tr_action_kind)way};
            }
        }
    }
    for (int32_t at = 0; at < count; at++) {
        terrain->visited[stops[at].place] = false;
    }
    return count;
}
