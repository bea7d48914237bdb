/*
 * The grid walk: go from cell boundary to cell boundary, and test only the walls in the
 * cells on the way. The next boundary is whichever comes sooner, the vertical or the horizontal.
 *
 *      +-----+-----+--h--+
 *      |     |     | /   |       v  crosses a vertical line: the next column
 *      |     |     v     |       h  crosses a horizontal line: the next row
 *      +-----+---h-+-----+
 *      |     | /   |     |
 *      |   * v     |     |
 *      +-----+-----+-----+
 */
#include "core/collision/cast.h"

#include "core/collision/axis_walk.h"

typedef struct {
    int32_t column, row;
    tr_crossed crossed;
    tr_ticks entered;
} cell_visit;

static inline void visit_cell(const tr_arena *arena, const tr_ray *ray, cell_visit visit,
                              tr_hit *nearest, tr_seam_memo *memo, tr_trace *trace)
{
    /* The cell's walls are listed[first[0]] up to where those of the next cell begin, first[1]. */
    const int32_t *first = &arena->first[visit.row * arena->columns + visit.column];
    const tr_length size = arena->cell_size;
    TR_NOTE(trace, TR_TRACE_CELL, .point = tr_real_point_at(ray, visit.entered),
            .box = tr_real_box_of(
                tr_box_at((tr_point){visit.column * size, visit.row * size}, size, size)),
            .cell = {visit.column, visit.row, first[1] - first[0], visit.crossed,
                     tr_distance_at(ray, visit.entered)});
    for (int32_t i = first[0]; i < first[1]; i++) {
        tr_try_wall(arena, ray, arena->listed[i], nearest, memo, trace);
    }
}

tr_hit tr_cast_through_grid(const tr_arena *arena, const tr_ray *ray, tr_trace *trace)
{
    const tr_length size = arena->cell_size;
    tr_axis_walk x = tr_begin_axis(ray->origin.x, ray->inverse.x, ray->start, size, arena->columns);
    tr_axis_walk y = tr_begin_axis(ray->origin.y, ray->inverse.y, ray->start, size, arena->rows);
    /* A ray that runs along a grid line touches the cells on both sides of it. */
    const int32_t left = x.step == 0 && x.cell > 0 && ray->origin.x == x.cell * size ? 1 : 0;
    const int32_t below = y.step == 0 && y.cell > 0 && ray->origin.y == y.cell * size ? 1 : 0;

    tr_hit nearest = tr_hit_on_edge(arena, ray, trace);
    tr_seam_memo memo = {0};
    const tr_ticks leaves_arena = nearest.time;
    cell_visit visit = {x.cell, y.cell, TR_CROSSED_NONE, ray->start};
    /* A cell entered at the very moment of the hit may still hold the winner of a tie. */
    while (visit.entered <= nearest.time && visit.entered < leaves_arena) {
        visit_cell(arena, ray, visit, &nearest, &memo, trace);
        if (left + below > 0) {
            const cell_visit beside = {x.cell - left, y.cell - below, TR_CROSSED_NONE,
                                       visit.entered};
            visit_cell(arena, ray, beside, &nearest, &memo, trace);
        }
        if (x.next <= y.next) {
            x.cell += x.step;
            visit = (cell_visit){x.cell, y.cell, TR_CROSSED_VERTICAL, x.next};
            x.next += x.period;
        } else {
            y.cell += y.step;
            visit = (cell_visit){x.cell, y.cell, TR_CROSSED_HORIZONTAL, y.next};
            y.next += y.period;
        }
    }
    return nearest;
}
