/* Linking the places that a tank can reach. */
#include "core/computer/step_graph.h"

#include <stdlib.h>

/* Two places may be a step apart and still have a thin wall between them. */
static int32_t place_after(const tr_step_graph *graph, const tr_arena *arena, tr_physics physics,
                           int32_t place, int direction)
{
    const tr_point shift = tr_step_shift((tr_action_kind)direction, graph->step);
    const tr_box from = tr_hull_at(graph, place);
    const int32_t next = tr_place_of(graph, tr_shifted(from, shift));
    /* The textbook tests only where a step ends, and every place but the start has passed that. */
    const tr_physics to_test = next == 0 ? physics : TR_EXACT;
    return next != TR_NO_PLACE && tr_can_step(arena, from, shift, to_test) ? next : TR_NO_PLACE;
}

bool tr_build_step_graph(tr_step_graph *graph, const tr_arena *arena, tr_physics physics,
                         tr_box hull, tr_length step, int32_t most_places)
{
    *graph = (tr_step_graph){.width = hull.x1 - hull.x0, .height = hull.y1 - hull.y0, .step = step};
    if (!tr_find_reachable(&graph->reachable, arena, hull, step, physics, most_places)) {
        return false;
    }
    graph->next = malloc((size_t)graph->reachable.count * sizeof *graph->next);
    if (graph->next == NULL) {
        tr_step_graph_free(graph);
        return false;
    }
    for (int32_t place = 0; place < graph->reachable.count; place++) {
        for (int direction = 0; direction < TR_DIRECTIONS; direction++) {
            graph->next[place][direction] = place_after(graph, arena, physics, place, direction);
        }
    }
    return true;
}

void tr_step_graph_free(tr_step_graph *graph)
{
    tr_reachable_free(&graph->reachable);
    free(graph->next);
    *graph = (tr_step_graph){0};
}

bool tr_step_graph_suits(const tr_step_graph *graph, const tr_tank_plan *plan)
{
    return graph->reachable.complete && graph->step == plan->step &&
           graph->width == plan->hull.x1 - plan->hull.x0 &&
           graph->height == plan->hull.y1 - plan->hull.y0 &&
           tr_place_of(graph, plan->hull) != TR_NO_PLACE;
}

int tr_ram_direction(const tr_step_graph *graph, int32_t place, tr_box target)
{
    const tr_box hull = tr_hull_at(graph, place);
    if (!tr_overlap(tr_grown(hull, graph->step), target)) {
        return -1;
    }
    for (int direction = 0; direction < TR_DIRECTIONS; direction++) {
        const int32_t next = graph->next[place][direction];
        if (next != TR_NO_PLACE &&
            tr_overlap(tr_bounding_box(hull, tr_hull_at(graph, next)), target)) {
            return direction;
        }
    }
    return -1;
}
