/*
 * Where does a shot stop? Give every wall the slab test, and keep the nearest that is hit.
 *
 * Think of the shot as a point that leaves (x, y) at time 0, and moves by (dx, dy) in each unit of
 * time. A slab is the strip between two parallel edges of a box. The box is where its x slab and
 * its y slab cross, so the point is in the box while it is in both.
 *
 *              |     |  ^
 *              |     | /
 *        ------+-----+4------       1 enters the x slab
 *              | box 3              2 enters the y slab: the later entry
 *              |    /|              3 leaves the x slab: the earlier exit
 *        ------+---2-+-------       4 leaves the y slab
 *              |  /  |
 *              | /   |              2 comes before 3, so the ray pierces the box.
 *              |/    |              If 3 came first, it would miss.
 *              1     |
 *
 * The first three functions are the whole idea, and on a small map tr_cast just calls the third.
 * After them come touches and ties, and then a way to skip most of the walls of a large map.
 * NOTE_SLAB and TR_NOTE decide nothing: they write each test down for the game's inspector.
 */
#include "core/collision/cast.h"

#include <stdlib.h>

#include "core/collision/surface.h"

static inline tr_crossing touch_or_miss(const tr_ray *ray, tr_box box, tr_crossing crossing);
static void keep_if_nearer(const tr_arena *arena, const tr_ray *ray, int32_t wall, tr_ticks time,
                           tr_contact contact, tr_hit *nearest, tr_trace *trace);
static void note_slab(tr_trace *trace, const tr_ray *ray, tr_solid solid, tr_crossing crossing);

#define NOTE_SLAB(trace, ...) ((trace) == NULL ? (void)0 : note_slab(trace, __VA_ARGS__))

/* On one axis, say x: when is the ray between `low` and `high`? */
static inline tr_span slab(tr_length start, int32_t inverse, tr_length low, tr_length high)
{
    if (inverse == 0) { /* dx is 0, so x never changes */
        const tr_span always = {-TR_FOREVER, TR_FOREVER};
        const tr_span never = {TR_FOREVER, -TR_FOREVER};
        return low < start && start < high ? always : never;
    }
    /*
     * The lesson and the inspector divide: t = (edge - start) / dx.
     * That would round, so we multiply by `inverse`, which is 1 / dx
     * scaled up to a whole number. Both axes are scaled alike, so the
     * times keep their order. ray.h works an example.
     */
    const tr_ticks t0 = (tr_ticks)(low - start) * inverse;
    const tr_ticks t1 = (tr_ticks)(high - start) * inverse;
    /* Going backwards, it comes to `high` first. So sort the two. */
    return (tr_span){tr_earlier(t0, t1), tr_later(t0, t1)};
}

/* It is in the box from the later entry until the earlier exit. */
inline tr_crossing tr_slab_test(const tr_ray *ray, tr_box box)
{
    const tr_point from = ray->origin;
    const tr_span x = slab(from.x, ray->inverse.x, box.x0, box.x1);
    const tr_span y = slab(from.y, ray->inverse.y, box.y0, box.y1);
    /* A ray has no past. It starts at time 0, or at its last rebound. */
    const tr_ticks enter = tr_later(ray->start, tr_later(x.enter, y.enter));
    const tr_ticks exit = tr_earlier(x.exit, y.exit);
    if (enter < exit) {
        return (tr_crossing){x, y, enter, exit, TR_PIERCES};
    }
    const tr_crossing miss = {x, y, enter, exit, TR_MISSES};
    return touch_or_miss(ray, box, miss);
}

/* At the latest the arena's edge stops the ray. Any wall that it meets sooner takes its place. */
tr_hit tr_cast_at_every_wall(const tr_arena *arena, const tr_ray *ray, tr_trace *trace)
{
    tr_hit nearest = tr_hit_on_edge(arena, ray, trace);
    for (int32_t wall = 0; wall < arena->wall_count; wall++) {
        const tr_crossing crossing = tr_slab_test(ray, arena->walls[wall]);
        NOTE_SLAB(trace, ray, tr_wall_on_map(arena, wall), crossing);
        if (crossing.contact != TR_MISSES) {
            keep_if_nearer(arena, ray, wall, crossing.enter, crossing.contact, &nearest, trace);
        }
    }
    return nearest;
}

/* The arena is a box too. The ray starts in it, so what matters is the exit. */
tr_hit tr_hit_on_edge(const tr_arena *arena, const tr_ray *ray, tr_trace *trace)
{
    const tr_crossing crossing = tr_slab_test(ray, arena->bounds);
    NOTE_SLAB(trace, ray, (tr_solid){TR_ARENA_EDGE, arena->bounds}, crossing);
    return (tr_hit){.obstacle = TR_ARENA_EDGE, .time = crossing.exit};
}

/* Tanks and barrels are boxes, and get the same test once the walls have had theirs. */
void tr_try_solid(const tr_ray *ray, tr_solid solid, tr_hit *nearest, tr_trace *trace)
{
    const tr_crossing crossing = tr_slab_test(ray, solid.box);
    NOTE_SLAB(trace, ray, solid, crossing);
    if (crossing.contact == TR_PIERCES && crossing.enter < nearest->time) {
        *nearest = (tr_hit){.obstacle = solid.obstacle, .time = crossing.enter};
    }
}

/* ---- Touches and ties ---- */

/*
 * A ray that does not pierce a box may still touch it, in two ways:
 *
 *      +-----+  /          +-----^
 *      |     | /           |     |
 *      +-----*             +-----|
 *           /                    |
 *
 *      it grazes a corner: it slides along a face:
 *      enter == exit       dx is 0, and x is on an edge
 */
static inline tr_crossing touch_or_miss(const tr_ray *ray, tr_box box, tr_crossing crossing)
{
    const tr_point from = ray->origin;
    const bool slides_up = ray->inverse.x == 0 && (from.x == box.x0 || from.x == box.x1);
    const bool slides_across = ray->inverse.y == 0 && (from.y == box.y0 || from.y == box.y1);
    if (slides_up || slides_across) {
        const tr_span beside = slides_up ? crossing.y : crossing.x;
        crossing.enter = tr_later(ray->start, beside.enter);
        crossing.exit = beside.exit;
    }
    /* A box that the ray is leaving as it starts is behind it. */
    if (crossing.enter <= crossing.exit && ray->start < crossing.exit) {
        crossing.contact = TR_TOUCHES;
    }
    return crossing;
}

/*
 * Of two things met at the same time, the edge wins; then a pierced wall beats a seam; then the
 * wall with the lower number wins. So the order in which walls are tested does not matter.
 */
static bool wins_tie(int32_t wall, const tr_hit *nearest)
{
    return nearest->obstacle.kind == TR_WALL && (nearest->seam || wall < nearest->obstacle.index);
}

/*
 * A wall that is pierced stops the ray. One that is merely touched does not, unless there is wall
 * on the ray's other side too. That is a seam: without it, a shot could pass between two bricks.
 */
static void keep_if_nearer(const tr_arena *arena, const tr_ray *ray, int32_t wall, tr_ticks time,
                           tr_contact contact, tr_hit *nearest, tr_trace *trace)
{
    if (contact == TR_PIERCES) {
        if (time < nearest->time || (time == nearest->time && wins_tie(wall, nearest))) {
            *nearest = (tr_hit){.obstacle = {TR_WALL, wall}, .time = time};
        }
    } else if (time < nearest->time) {
        const tr_obstacle seam = tr_seam_at(arena, ray, wall, time, trace);
        if (seam.kind != TR_NOTHING) {
            *nearest = (tr_hit){.obstacle = seam, .time = time, .seam = true};
        }
    }
}

/* ---- Large maps ---- */

/* The ray's way through the columns of the arena's index, or through its rows. */
typedef struct {
    int32_t cell;
    int32_t step;    /* -1, 0 or 1 */
    tr_ticks next;   /* when the ray crosses into cell + step */
    tr_ticks period; /* from one crossing to the next */
} axis_walk;

static inline axis_walk begin_walk(tr_length origin, int32_t inverse, tr_ticks start,
                                   tr_length cell_size, int32_t cell_count)
{
    const tr_length at =
        start == 0 || inverse == 0 ? origin : origin + (tr_length)(start / inverse);
    const int32_t backwards = inverse < 0;
    /* On a grid line, begin in the cell ahead. */
    const int32_t cell = tr_clamp((at - backwards) / cell_size, 0, cell_count - 1);
    const tr_length line = (cell + 1 - backwards) * cell_size;
    return (axis_walk){.cell = cell,
                       .step = (inverse > 0) - backwards,
                       .next = inverse == 0 ? TR_FOREVER : (tr_ticks)(line - origin) * inverse,
                       .period = (tr_ticks)cell_size * abs(inverse)};
}

typedef struct {
    int32_t column, row;
    tr_crossed crossed;
    tr_ticks entered;
} cell_visit;

static inline void visit_cell(const tr_arena *arena, const tr_ray *ray, cell_visit visit,
                              tr_hit *nearest, tr_trace *trace)
{
    const tr_cell_walls listed = tr_walls_in_cell(arena, visit.column, visit.row);
    TR_NOTE(trace, TR_TRACE_CELL, .point = tr_real_point_at(ray, visit.entered),
            .box = tr_real_box_of(tr_cell_box(arena, visit.column, visit.row)),
            .cell = {visit.column, visit.row, listed.count, visit.crossed,
                     tr_distance_at(ray, visit.entered)});
    for (int32_t i = 0; i < listed.count; i++) {
        const int32_t wall = listed.walls[i];
        const tr_crossing crossing = tr_slab_test(ray, arena->walls[wall]);
        NOTE_SLAB(trace, ray, tr_wall_on_map(arena, wall), crossing);
        /* A wall that was met in an earlier cell has had its turn. */
        if (crossing.contact != TR_MISSES && crossing.enter >= visit.entered) {
            keep_if_nearer(arena, ray, wall, crossing.enter, crossing.contact, nearest, trace);
        }
    }
}

/*
 * The grid walk: go from cell to cell, always across whichever grid line comes sooner, and test
 * only the walls that the index lists in the cells on the way.
 *
 *      +-----+-----+--h--+
 *      |     |     | /   |       v  crosses a vertical line: the next column
 *      |     |     v     |       h  crosses a horizontal line: the next row
 *      +-----+---h-+-----+
 *      |     | /   |     |
 *      |   * v     |     |
 *      +-----+-----+-----+
 */
tr_hit tr_cast_through_grid(const tr_arena *arena, const tr_ray *ray, tr_trace *trace)
{
    const tr_length size = arena->cell_size;
    axis_walk x = begin_walk(ray->origin.x, ray->inverse.x, ray->start, size, arena->columns);
    axis_walk y = begin_walk(ray->origin.y, ray->inverse.y, ray->start, size, arena->rows);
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

tr_hit tr_cast(const tr_arena *arena, const tr_ray *ray, tr_trace *trace)
{
    return arena->wall_count <= TR_FEW_WALLS ? tr_cast_at_every_wall(arena, ray, trace)
                                             : tr_cast_through_grid(arena, ray, trace);
}

/* ---- For the inspector ---- */

/* Times become distances here, so they are what dividing by a direction of length 1 would give. */
static void note_slab(tr_trace *trace, const tr_ray *ray, tr_solid solid, tr_crossing crossing)
{
    const bool is_edge = solid.obstacle.kind == TR_EDGE;
    TR_NOTE_FROM(trace, "tr_slab_test", is_edge ? TR_TRACE_EDGE : TR_TRACE_SLAB,
                 .obstacle = solid.obstacle, .collides = is_edge || crossing.contact == TR_PIERCES,
                 .point = tr_real_point_at(ray, ray->start), .box = tr_real_box_of(solid.box),
                 .slab = {.x_enter = tr_distance_at(ray, crossing.x.enter),
                          .x_exit = tr_distance_at(ray, crossing.x.exit),
                          .y_enter = tr_distance_at(ray, crossing.y.enter),
                          .y_exit = tr_distance_at(ray, crossing.y.exit),
                          .enter = tr_distance_at(ray, crossing.enter),
                          .exit = tr_distance_at(ray, crossing.exit),
                          .start = tr_distance_at(ray, ray->start),
                          .direction = tr_heading(ray),
                          .contact = crossing.contact});
}
