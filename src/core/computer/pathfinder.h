/* Every tank's step graph, and the paths along them. */
#ifndef TR_CORE_COMPUTER_PATHFINDER_H
#define TR_CORE_COMPUTER_PATHFINDER_H

#include "core/computer/step_graph.h"

typedef struct tr_pathfinder tr_pathfinder;

/* Returns at once. NULL if memory runs out. The setup must outlive it. */
tr_pathfinder *tr_pathfinder_new(const tr_setup *setup);
void tr_pathfinder_free(tr_pathfinder *pathfinder);

/* Builds at most one graph. True once tr_step_graph_for has none left to build for this tank. */
bool tr_prepare_step_graph(tr_pathfinder *pathfinder, const tr_state *state, int32_t tank);

/*
 * A graph that holds the tank where it is: all of it, or on a vast map the part nearby.
 * It is valid until the next call for that tank, or with other walls. NULL if memory runs out.
 */
const tr_step_graph *tr_step_graph_for(tr_pathfinder *pathfinder, const tr_state *state,
                                       int32_t tank);

typedef struct {
    int32_t place, steps;
    int32_t previous;   /* the node that this one is reached from */
    tr_action_kind way; /* the step from there */
} tr_path_node;

typedef struct {
    const tr_step_graph *graph;
    int32_t tank;
    bool avoids_hulls; /* other tanks and barrels are in the way */
    int32_t most_steps, most_nodes;
} tr_path_query;

/* Where the tank can get to, nearest first, from where it stands at nodes[0]. Returns how many. */
int32_t tr_find_paths(const tr_state *state, tr_path_query query, tr_path_node *nodes);

#endif
