/* Tanks that are alike share one graph. On a vast map, only the part near each tank is built. */
#include "core/computer/pathfinder.h"

#include <stdlib.h>

enum {
    MOST_PLACES_IN_ALL = 2 * TR_MOST_PLACES,
    MOST_PLACES_NEARBY = 4096,
};

struct tr_pathfinder {
    const tr_setup *setup;
    uint64_t walls_stamp; /* of the walls that the graphs were built among */
    int32_t tanks_done, places_found;
    tr_step_graph whole[TR_MAX_TANKS], nearby[TR_MAX_TANKS];
    const tr_step_graph *whole_of[TR_MAX_TANKS]; /* NULL if it is too vast */
};

tr_pathfinder *tr_pathfinder_new(const tr_setup *setup)
{
    tr_pathfinder *pathfinder = calloc(1, sizeof *pathfinder);
    if (pathfinder != NULL) {
        pathfinder->setup = setup;
    }
    return pathfinder;
}

static void drop_graphs(tr_pathfinder *pathfinder)
{
    for (int32_t tank = 0; tank < TR_MAX_TANKS; tank++) {
        tr_step_graph_free(&pathfinder->whole[tank]);
        tr_step_graph_free(&pathfinder->nearby[tank]);
    }
    pathfinder->tanks_done = pathfinder->places_found = 0;
}

void tr_pathfinder_free(tr_pathfinder *pathfinder)
{
    if (pathfinder != NULL) {
        drop_graphs(pathfinder);
        free(pathfinder);
    }
}

static void follow_walls(tr_pathfinder *pathfinder, const tr_state *state)
{
    if (pathfinder->walls_stamp != tr_walls_stamp(state->walls)) {
        pathfinder->walls_stamp = tr_walls_stamp(state->walls);
        drop_graphs(pathfinder);
    }
}

static const tr_step_graph *find_whole(tr_pathfinder *pathfinder, const tr_state *state,
                                       int32_t tank)
{
    const tr_tank_plan *plan = &pathfinder->setup->map->tanks[tank];
    for (int32_t other = 0; other < tank; other++) {
        if (tr_step_graph_suits(&pathfinder->whole[other], plan)) {
            return &pathfinder->whole[other];
        }
    }
    tr_step_graph *graph = &pathfinder->whole[tank];
    if (pathfinder->places_found >= MOST_PLACES_IN_ALL ||
        !tr_build_step_graph(graph, tr_standing_walls(state->walls), state->setup->rules.physics,
                             plan->hull, plan->step, TR_MOST_PLACES)) {
        return NULL;
    }
    pathfinder->places_found += graph->reachable.complete ? graph->reachable.count : TR_MOST_PLACES;
    if (!graph->reachable.complete) {
        tr_step_graph_free(graph);
        return NULL;
    }
    return graph;
}

static bool has_whole_graphs(const tr_pathfinder *pathfinder)
{
    return pathfinder->tanks_done == pathfinder->setup->map->tank_count;
}

static void build_next_whole(tr_pathfinder *pathfinder, const tr_state *state)
{
    const int32_t tank = pathfinder->tanks_done++;
    pathfinder->whole_of[tank] = find_whole(pathfinder, state, tank);
}

bool tr_prepare_step_graph(tr_pathfinder *pathfinder, const tr_state *state, int32_t tank)
{
    follow_walls(pathfinder, state);
    if (!has_whole_graphs(pathfinder)) {
        build_next_whole(pathfinder, state);
        return false;
    }
    if (tr_is_alive(state, tank)) {
        (void)tr_step_graph_for(pathfinder, state, tank);
    }
    return true;
}

const tr_step_graph *tr_step_graph_for(tr_pathfinder *pathfinder, const tr_state *state,
                                       int32_t tank)
{
    follow_walls(pathfinder, state);
    while (!has_whole_graphs(pathfinder)) {
        build_next_whole(pathfinder, state);
    }
    /* In textbook physics a person can drive a tank off its graph, into a wall or through it. */
    const tr_box hull = state->tanks[tank].hull;
    const tr_step_graph *whole = pathfinder->whole_of[tank];
    if (whole != NULL && tr_place_of(whole, hull) != TR_NO_PLACE) {
        return whole;
    }
    tr_step_graph *nearby = &pathfinder->nearby[tank];
    if (nearby->next != NULL && tr_place_of(nearby, hull) == 0) {
        return nearby;
    }
    tr_step_graph_free(nearby);
    const tr_length step = pathfinder->setup->map->tanks[tank].step;
    return tr_build_step_graph(nearby, tr_standing_walls(state->walls), state->setup->rules.physics,
                               hull, step, MOST_PLACES_NEARBY)
               ? nearby
               : NULL;
}

static bool is_blocked(const tr_state *state, tr_path_query query, int32_t from, int32_t to)
{
    const tr_box swept =
        tr_bounding_box(tr_hull_at(query.graph, from), tr_hull_at(query.graph, to));
    return query.avoids_hulls && tr_is_occupied(state, swept, query.tank);
}

int32_t tr_find_paths(const tr_state *state, tr_path_query query, tr_path_node *nodes)
{
    const tr_box hull = state->tanks[query.tank].hull;
    nodes[0] = (tr_path_node){.place = tr_place_of(query.graph, hull)};
    int32_t count = 1;
    tr_reachable found;
    tr_begin_search(&found, tr_corner(hull, 0), query.graph->step, query.most_nodes);
    for (tr_place next; tr_next_step(&found, &next) && next.steps <= query.most_steps;) {
        const int32_t from = nodes[next.previous].place;
        const int32_t to = query.graph->next[from][next.way];
        if (to != TR_NO_PLACE && !is_blocked(state, query, from, to) &&
            tr_add_place(&found, next)) {
            nodes[count++] = (tr_path_node){to, next.steps, next.previous, next.way};
        }
    }
    tr_reachable_free(&found);
    return count;
}
