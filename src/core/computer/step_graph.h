/* Where a tank can drive, as a graph: its places, and which step leads from which to which. */
#ifndef TR_CORE_COMPUTER_STEP_GRAPH_H
#define TR_CORE_COMPUTER_STEP_GRAPH_H

#include "core/game/state.h"

typedef struct {
    tr_reachable reachable;
    tr_length width, height, step;
    int32_t (*next)[TR_DIRECTIONS]; /* for each place and each direction: a place, or TR_NO_PLACE */
} tr_step_graph;

/* Starts from `hull`, with tr_find_reachable's limit. False if memory runs out; else free it. */
bool tr_build_step_graph(tr_step_graph *graph, const tr_arena *arena, tr_physics physics,
                         tr_box hull, tr_length step, int32_t most_places);
void tr_step_graph_free(tr_step_graph *graph);

/* True if the graph is complete, and a tank with this plan would have the same one. */
bool tr_step_graph_suits(const tr_step_graph *graph, const tr_tank_plan *plan);

static inline tr_box tr_hull_at(const tr_step_graph *graph, int32_t place)
{
    return tr_box_at(graph->reachable.places[place].position, graph->width, graph->height);
}

static inline int32_t tr_place_of(const tr_step_graph *graph, tr_box hull)
{
    return tr_place_at(&graph->reachable, tr_corner(hull, 0));
}

/* The step from `place` that would sweep over `target`, or -1. */
int tr_ram_direction(const tr_step_graph *graph, int32_t place, tr_box target);

#endif
