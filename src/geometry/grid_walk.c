/*
 * The quick ray cast: go from cell boundary to cell boundary, and test only the walls in the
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
#include "geometry/cast.h"

#include <stdlib.h>

/* The walk along one axis. */
typedef struct {
    int32_t cell;
    int32_t step;    /* -1, 0 or 1 */
    tr_ticks next;   /* when the ray crosses into cell + step */
    tr_ticks period; /* from one crossing to the next */
} axis_walk;

static axis_walk begin_axis(tr_length origin, int32_t pace, tr_ticks start, tr_length size,
                            int32_t cell_count)
{
    const tr_length at = pace == 0 || start == 0 ? origin : origin + (tr_length)(start / pace);
    /* On a boundary, begin in the cell ahead. */
    const int32_t cell = tr_clamp((pace < 0 ? at - 1 : at) / size, 0, cell_count - 1);
    const tr_length boundary = (pace < 0 ? cell : cell + 1) * size;
    return (axis_walk){cell, (pace > 0) - (pace < 0),
                       pace == 0 ? TR_FOREVER : (tr_ticks)(boundary - origin) * pace,
                       (tr_ticks)size * abs(pace)};
}

typedef struct {
    int32_t column, row;
    tr_crossed crossed;
    tr_ticks entered;
} cell_visit;

static inline void visit_cell(const tr_arena *arena, const tr_ray *ray, cell_visit visit,
                              tr_hit *nearest, tr_trace *trace)
{
    const int32_t *first = &arena->first[visit.row * arena->columns + visit.column];
    const tr_length size = arena->cell_size;
    TR_NOTE(trace, TR_TEST_CELL, .point = tr_spot_at(ray, visit.entered),
            .area = tr_area_of(
                tr_box_at((tr_point){visit.column * size, visit.row * size}, size, size)),
            .cell = {visit.column, visit.row, first[1] - first[0], visit.crossed,
                     tr_distance_at(ray, visit.entered)});
    for (int32_t i = first[0]; i < first[1]; i++) {
        tr_try_wall(arena, ray, arena->listed[i], nearest, trace);
    }
}

tr_hit tr_cast_through_grid(const tr_arena *arena, const tr_ray *ray, tr_trace *trace)
{
    const tr_length size = arena->cell_size;
    axis_walk x = begin_axis(ray->origin.x, ray->pace.x, ray->start, size, arena->columns);
    axis_walk y = begin_axis(ray->origin.y, ray->pace.y, ray->start, size, arena->rows);
    /* A ray that runs along a grid line touches the cells on both sides of it. */
    const int32_t left = x.step == 0 && x.cell > 0 && ray->origin.x == x.cell * size ? 1 : 0;
    const int32_t below = y.step == 0 && y.cell > 0 && ray->origin.y == y.cell * size ? 1 : 0;

    tr_hit nearest = tr_hit_on_edge(arena, ray, trace);
    const tr_ticks leaves_arena = nearest.time;
    cell_visit visit = {x.cell, y.cell, TR_CROSSED_NONE, ray->start};
    /* A cell entered at the very moment of the hit may still hold the winner of a tie. */
    while (visit.entered <= nearest.time && visit.entered < leaves_arena) {
        visit_cell(arena, ray, visit, &nearest, trace);
        if (left + below > 0) {
            const cell_visit beside = {x.cell - left, y.cell - below, TR_CROSSED_NONE,
                                       visit.entered};
            visit_cell(arena, ray, beside, &nearest, trace);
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
