/*
 * Which squares does a shot or a burst strike? Breakable and solid walls may overlap or abut, so
 * this looks at the pixels (see collision/surface.c) around the point that is struck.
 */
#include "core/game/rules/cover.h"

#include <stdlib.h>

#include "core/collision/surface.h"
#include "core/game/remains.h"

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

enum {
    SLOPES = 512 /* directions that are told apart, in each quarter of a turn */
};

typedef struct {
    const tr_map *map;
    const tr_arena *arena;
    tr_circle burst;
    tr_square_set *reached;
    int32_t last_shield[4 * SLOPES]; /* the last wall met in each direction, plus one */
} burst_search;

static int32_t direction_of(tr_vector way)
{
    const bool steep = abs(way.y) > abs(way.x);
    const int64_t along = steep ? way.y : way.x;
    const int64_t across = steep ? way.x : way.y;
    return (2 * steep + (along < 0)) * SLOPES + SLOPES / 2 +
           (along != 0 ? (int32_t)(across * (SLOPES / 2 - 1) / along) : 0);
}

/*
 * The wall that shielded one point mostly shields the next in that direction, so it is tried first.
 * Casting for every wall in the burst would test each of them against all the others.
 */
static bool is_shielded(burst_search *search, tr_point point)
{
    const tr_point centre = search->burst.centre;
    const tr_vector way = tr_vector_between(centre, point);
    if (way.x == 0 && way.y == 0) {
        return false;
    }
    int32_t *last = &search->last_shield[direction_of(way)];
    if (*last > 0) {
        const tr_ray ray = tr_ray_from(centre, way);
        const tr_crossing crossing = tr_slab_test(&ray, search->arena->walls[*last - 1]);
        if (crossing.contact == TR_PIERCES && crossing.enter < tr_time_at(&ray, point)) {
            return true;
        }
    }
    const tr_obstacle shield = tr_shield_between(search->arena, centre, point);
    *last = shield.kind == TR_WALL ? shield.index + 1 : *last;
    return shield.kind != TR_NOTHING;
}

/* The burst must reach the nearest point of the wall in that square, and find no solid wall there.
 */
static void try_square(burst_search *search, tr_box wall, tr_square square)
{
    const tr_box part = tr_intersection(wall, tr_square_box(search->map, square));
    if (!tr_circle_reaches_box(search->burst, part) || tr_strikes_on(search->reached, square) > 0) {
        return;
    }
    const tr_point nearest = tr_nearest_point(part, search->burst.centre);
    const tr_box pixels = tr_intersection(part, tr_grown(tr_box_at(nearest, 0, 0), 1));
    if (!is_shielded(search, nearest) && wall_in(search->map, search->arena, pixels, true) < 0) {
        tr_put_square(search->reached, (tr_square){square.column, square.row, 1});
    }
}

/* A wall shields its own inside, so from without only its outline's squares can be reached. */
static void try_wall(burst_search *search, tr_box wall)
{
    const tr_point centre = search->burst.centre;
    const bool from_within = tr_strictly_inside(centre, wall);
    const tr_box vicinity =
        tr_grown(tr_box_at(centre, 0, 0), from_within ? 1 : search->burst.radius + 1);
    const tr_box all = tr_squares_under(search->map, wall);
    const tr_box near = tr_intersection(all, tr_squares_under(search->map, vicinity));
    for (int32_t row = near.y0; row <= near.y1; row++) {
        const bool whole_row = from_within || row == all.y0 || row == all.y1;
        for (int32_t column = near.x0; column <= near.x1;) {
            if (whole_row || column == all.x0 || column == all.x1) {
                try_square(search, wall, (tr_square){column, row, 0});
            }
            column = whole_row ? column + 1 : tr_max(column + 1, all.x1);
        }
    }
}

tr_square_set tr_squares_in_burst(const tr_map *map, const tr_arena *arena, tr_circle burst)
{
    tr_square_set reached = {0};
    burst_search search = {.map = map, .arena = arena, .burst = burst, .reached = &reached};
    const tr_box vicinity = tr_grown(tr_box_at(burst.centre, 0, 0), burst.radius + 1);
    for (tr_nearby near = tr_walls_near(arena, vicinity); tr_next_wall(&near);) {
        const tr_box wall = arena->walls[near.wall];
        if (tr_overlap(wall, arena->bounds) && tr_circle_reaches_box(burst, wall) &&
            !tr_is_solid(map, arena, near.wall) &&
            !tr_is_repeated_wall(map, tr_wall_number(arena, near.wall))) {
            try_wall(&search, tr_intersection(wall, arena->bounds));
        }
    }
    return reached;
}
