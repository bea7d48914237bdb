/*
 * Which squares does a shot or a burst strike? Breakable and solid walls may overlap or abut, so
 * this looks at the pixels (see collision/surface.c) around the point that is struck.
 */
#include "core/game/rules/cover.h"

#include <stdlib.h>

#include "core/collision/surface.h"

/* The first wall of that kind that overlaps `box` within the arena, or -1. */
static int32_t wall_in(const tr_map *map, const tr_arena *arena, tr_box box, bool solid)
{
    if (!tr_overlap(box, arena->bounds)) {
        return -1;
    }
    const tr_box inside = tr_intersection(box, arena->bounds);
    for (tr_nearby near = tr_walls_near(arena, inside); tr_next_wall(&near);) {
        if (tr_overlap(inside, arena->walls[near.wall]) &&
            tr_is_solid(map, arena, near.wall) == solid) {
            return near.wall;
        }
    }
    return -1;
}

bool tr_square_shot(const tr_map *map, const tr_arena *arena, const tr_ray *ray, tr_hit *hit,
                    tr_square *square)
{
    const tr_box touching = tr_pixels_around(ray, hit->time);
    const tr_box ahead = tr_pixels_ahead(ray, hit->time);
    const int32_t solid = wall_in(map, arena, hit->seam ? touching : ahead, true);
    if (solid >= 0) {
        hit->obstacle.index = solid;
        return false;
    }
    const tr_box entered = tr_squares_under(map, ahead);
    const tr_length side = tr_square_side(map);
    const bool on_a_line = (ray->inverse.x == 0 && ray->origin.x % side == 0) ||
                           (ray->inverse.y == 0 && ray->origin.y % side == 0);
    *square = (tr_square){entered.x0, entered.y0, 0};
    if (!hit->seam && !on_a_line) {
        return true;
    }
    /* Between two squares, it strikes the first that has breakable wall beside it. */
    const tr_box touched = tr_squares_under(map, touching);
    for (square->row = touched.y0; square->row <= touched.y1; square->row++) {
        for (square->column = touched.x0; square->column <= touched.x1; square->column++) {
            const tr_box pixels = tr_intersection(touching, tr_square_box(map, *square));
            if (wall_in(map, arena, pixels, false) >= 0) {
                return true;
            }
        }
    }
    return false;
}

tr_obstacle tr_shield_between(const tr_arena *arena, tr_point from, tr_point to)
{
    if (from.x != to.x || from.y != to.y) {
        const tr_ray ray = tr_ray_from(from, tr_vector_between(from, to));
        const tr_hit hit = tr_cast(arena, &ray, NULL);
        if (hit.time < tr_time_at(&ray, to)) {
            return hit.obstacle;
        }
    }
    return TR_NO_OBSTACLE;
}

/*
 * A burst strikes a square if it reaches the nearest point of some breakable wall in it,
 * unshielded. Done plainly, that is a cast for each square of each wall, and each cast tests many
 * walls. So the search remembers what gave shelter, and rules out whole runs of squares at once.
 */

enum {
    SLOPES = 512 /* directions that are told apart, in each quarter of a turn */
};

typedef struct {
    const tr_map *map;
    const tr_arena *arena;
    tr_circle burst;
    tr_square_set reached;
    tr_square_set transposed;        /* the same, with columns for rows */
    int32_t last_shield[4 * SLOPES]; /* the last wall met in each direction, plus one */
    tr_ticks axis_stop[4];           /* when a ray along each axis is stopped, plus one */
} burst_search;

/* From 0 up to 4 * SLOPES. `way` is not (0, 0). */
static int32_t direction_of(tr_vector way)
{
    const bool steep = abs(way.y) > abs(way.x);
    const int64_t along = steep ? way.y : way.x;
    const int64_t across = steep ? way.x : way.y;
    return (2 * steep + (along < 0)) * SLOPES + SLOPES / 2 +
           (int32_t)(across * (SLOPES / 2 - 1) / along);
}

/* Whether the way from the burst to `point`, which is not its centre, leads through `wall`. */
static bool hides(const burst_search *search, tr_box wall, tr_point point)
{
    const tr_point centre = search->burst.centre;
    const tr_ray ray = tr_ray_from(centre, tr_vector_between(centre, point));
    const tr_crossing crossing = tr_slab_test(&ray, wall);
    return crossing.contact == TR_PIERCES && crossing.enter < tr_time_at(&ray, point);
}

static bool is_shielded(burst_search *search, tr_point point)
{
    const tr_point centre = search->burst.centre;
    const tr_vector way = tr_vector_between(centre, point);
    if (way.x == 0 && way.y == 0) {
        return false;
    }
    if (way.x == 0 || way.y == 0) { /* as along the face that the shell hit: one cast serves all */
        const tr_ray ray = tr_ray_from(centre, way);
        tr_ticks *stop = &search->axis_stop[direction_of(way) / SLOPES];
        *stop = *stop > 0 ? *stop : tr_cast(search->arena, &ray, NULL).time + 1;
        return *stop - 1 < tr_time_at(&ray, point);
    }
    int32_t *last = &search->last_shield[direction_of(way)];
    if (*last > 0 && hides(search, search->arena->walls[*last - 1], point)) {
        return true;
    }
    const tr_obstacle shield = tr_shield_between(search->arena, centre, point);
    *last = shield.kind == TR_WALL ? shield.index + 1 : *last;
    return shield.kind != TR_NOTHING;
}

/*
 * True only if all of the upright or level line from `a` to `b` is shielded. A wall's shadow has no
 * dents, so if it holds both ends it holds the line.
 */
static bool is_in_shadow(burst_search *search, tr_box wall, tr_point a, tr_point b)
{
    const tr_point centre = search->burst.centre;
    const tr_point nearest = tr_nearest_point((tr_box){a.x, a.y, b.x, b.y}, centre);
    const tr_vector way = tr_vector_between(centre, nearest);
    if (way.x == 0 && way.y == 0) {
        return false;
    }
    if (tr_cross(tr_vector_between(centre, a), tr_vector_between(centre, b)) == 0) {
        return is_shielded(search, nearest); /* the rest lies straight behind that */
    }
    const int32_t last = search->last_shield[direction_of(way)];
    const tr_box shield = last > 0 ? search->arena->walls[last - 1] : wall;
    return (hides(search, wall, a) && hides(search, wall, b)) ||
           (hides(search, shield, a) && hides(search, shield, b));
}

static bool has_all(const tr_square_set *set, int32_t row, int32_t first, int32_t last)
{
    const tr_square_list list = tr_squares_of(set);
    return tr_find_square(list, last + 1, row) - tr_find_square(list, first, row) > last - first;
}

static tr_box part_in(const burst_search *search, tr_box wall, int32_t column, int32_t row)
{
    return tr_intersection(wall, tr_square_box(search->map, (tr_square){column, row, 0}));
}

/* `run` is squares of one row or one column, inclusive. It is halved, at most 20 times over. */
static void try_run(burst_search *search, tr_box wall, tr_box run)
{
    const tr_box first = part_in(search, wall, run.x0, run.y0);
    const tr_box last = part_in(search, wall, run.x1, run.y1);
    const tr_point nearest = tr_nearest_point(first, search->burst.centre);
    const bool is_row = run.y0 == run.y1;
    if (!tr_circle_reaches_box(search->burst, tr_bounding_box(first, last)) ||
        (is_row ? has_all(&search->reached, run.y0, run.x0, run.x1)
                : has_all(&search->transposed, run.x0, run.y0, run.y1)) ||
        is_in_shadow(search, wall, nearest, tr_nearest_point(last, search->burst.centre))) {
        return;
    }
    if (!is_row || run.x0 < run.x1) {
        const tr_point middle = tr_centre(run);
        try_run(search, wall, (tr_box){run.x0, run.y0, middle.x, middle.y});
        try_run(search, wall, (tr_box){middle.x + is_row, middle.y + !is_row, run.x1, run.y1});
        return;
    }
    /* One square, and unshielded. Solid wall at the point that is reached would keep it whole. */
    const tr_box pixels = tr_intersection(first, tr_grown(tr_box_at(nearest, 0, 0), 1));
    if (wall_in(search->map, search->arena, pixels, true) < 0) {
        tr_put_square(&search->reached, (tr_square){run.x0, run.y0, 1});
        tr_put_square(&search->transposed, (tr_square){run.y0, run.x0, 1});
    }
}

/* A wall shields its own inside, so only its outline can be reached, or the burst's very centre. */
static void try_wall(burst_search *search, tr_box wall)
{
    const tr_point centre = search->burst.centre;
    const tr_box ground =
        tr_strictly_inside(centre, wall) ? tr_grown(tr_box_at(centre, 0, 0), 1) : wall;
    const tr_box all = tr_squares_under(search->map, ground);
    try_run(search, wall, (tr_box){all.x0, all.y0, all.x1, all.y0});
    if (all.y0 < all.y1) {
        try_run(search, wall, (tr_box){all.x0, all.y1, all.x1, all.y1});
    }
    if (all.y0 + 1 < all.y1) {
        try_run(search, wall, (tr_box){all.x0, all.y0 + 1, all.x0, all.y1 - 1});
        try_run(search, wall, (tr_box){all.x1, all.y0 + 1, all.x1, all.y1 - 1});
    }
}

tr_square_set tr_squares_in_burst(const tr_map *map, const tr_arena *arena, tr_circle burst)
{
    burst_search search = {.map = map, .arena = arena, .burst = burst};
    const tr_box vicinity = tr_grown(tr_box_at(burst.centre, 0, 0), burst.radius + 1);
    for (tr_nearby near = tr_walls_near(arena, vicinity); tr_next_wall(&near);) {
        const tr_box wall = arena->walls[near.wall];
        if (tr_overlap(wall, arena->bounds) && tr_circle_reaches_box(burst, wall) &&
            !tr_is_solid(map, arena, near.wall)) {
            try_wall(&search, tr_intersection(wall, arena->bounds));
        }
    }
    tr_square_set_free(&search.transposed);
    return search.reached;
}
