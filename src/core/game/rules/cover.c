/*
 * Which squares does a shot or a burst strike? Breakable and solid walls may overlap or abut, so
 * this looks at the pixels (see collision/surface.c) around the point that is struck.
 */
#include "core/game/rules/cover.h"

#include <stdlib.h>

#include "base/array.h"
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

typedef struct {
    const tr_map *map;
    const tr_arena *arena;
    tr_circle burst;
    tr_square_set reached;
    tr_square_set transposed; /* the same, with columns for rows */
    tr_box *shields;          /* walls that casts have met */
    int32_t shield_count, shield_capacity;
    tr_ticks axis_stop[4]; /* when a ray along each axis is stopped, plus one */
} burst_search;

/* The straight way from the burst's centre to another point. */
typedef struct {
    tr_ray ray;
    tr_ticks arrival;
} sight_line;

static sight_line line_to(const burst_search *search, tr_point point)
{
    const tr_point centre = search->burst.centre;
    const tr_ray ray = tr_ray_from(centre, tr_vector_between(centre, point));
    return (sight_line){ray, tr_time_at(&ray, point)};
}

static bool blocks(tr_box wall, const sight_line *line)
{
    const tr_crossing crossing = tr_slab_test(&line->ray, wall);
    return crossing.contact == TR_PIERCES && crossing.enter < line->arrival;
}

/* Along an axis, as on the face that the shell hit, one cast serves every point. */
static bool is_axis_shielded(burst_search *search, const sight_line *line)
{
    const tr_vector way = line->ray.direction;
    tr_ticks *stop = &search->axis_stop[2 * (way.x == 0) + (way.x + way.y < 0)];
    *stop = *stop > 0 ? *stop : tr_cast(search->arena, &line->ray, NULL).time + 1;
    return *stop - 1 < line->arrival;
}

/*
 * Whether the upright or level line from `a` to `b`, on `wall`, is all shielded. The answer is sure
 * for a single point; for a line it may be a false no. A wall's shadow has no dents, so if it holds
 * both ends then it holds the line.
 */
static bool is_shielded(burst_search *search, tr_box wall, tr_point a, tr_point b)
{
    const tr_point centre = search->burst.centre;
    const tr_box line = {a.x, a.y, b.x, b.y};
    if (tr_inside_or_on(centre, line)) {
        return false;
    }
    if ((a.x == centre.x && b.x == centre.x) || (a.y == centre.y && b.y == centre.y)) {
        const sight_line to_nearest = line_to(search, tr_nearest_point(line, centre));
        return is_axis_shielded(search, &to_nearest);
    }
    const sight_line to_a = line_to(search, a);
    const sight_line to_b = line_to(search, b);
    for (int32_t i = -1; i < search->shield_count; i++) {
        const tr_box shield = i < 0 ? wall : search->shields[i];
        if (blocks(shield, &to_a) && blocks(shield, &to_b)) {
            return true;
        }
    }
    if (a.x != b.x || a.y != b.y) {
        return false;
    }
    const tr_obstacle shield = tr_shield_between(search->arena, centre, a);
    /* Without the memory to keep it, the search is only slower. */
    if (shield.kind == TR_WALL &&
        TR_RESERVE(search->shields, search->shield_capacity, search->shield_count + 1)) {
        search->shields[search->shield_count++] = search->arena->walls[shield.index];
    }
    return shield.kind != TR_NOTHING;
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
        is_shielded(search, wall, nearest, tr_nearest_point(last, search->burst.centre))) {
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
    free(search.shields);
    return search.reached;
}

/* A `radius` of 0 is a shot. */
static void strike(tr_state *state, const tr_square_set *squares, tr_real_point from,
                   tr_length radius, tr_outcome *outcome, tr_trace *trace)
{
    const tr_setup *setup = state->setup;
    const int32_t strikes = radius > 0 ? tr_rule_value(setup, TR_RULE_BURST_STRIKES) : 1;
    const int32_t already = outcome->struck.count;
    tr_strike_walls(&state->walls, squares, strikes, already > 0);
    outcome->struck = state->walls.damage->struck;
    for (int32_t i = already; i < outcome->struck.count; i++) {
        const tr_square square = outcome->struck.squares[i];
        outcome->broken_count += tr_has_fallen(setup, square) ? 1 : 0;
        TR_NOTE_FROM(trace, radius > 0 ? "tr_squares_in_burst" : "tr_square_shot", TR_TRACE_STRIKE,
                     .point = from, .box = tr_real_box_of(tr_square_box(setup->map, square)),
                     .strike = {square.column, square.row, square.strikes,
                                tr_rule_value(setup, TR_RULE_COVER), tr_in_units(radius)});
    }
}

void tr_strike_square(tr_state *state, tr_square square, tr_outcome *outcome, tr_trace *trace)
{
    strike(state, &(tr_square_set){.squares = &square, .count = 1}, outcome->end, 0, outcome,
           trace);
}

void tr_strike_in_burst(tr_state *state, tr_circle burst, tr_outcome *outcome, tr_trace *trace)
{
    if (tr_rule_value(state->setup, TR_RULE_COVER) == 0 ||
        tr_rule_value(state->setup, TR_RULE_BURST_STRIKES) == 0) {
        return;
    }
    tr_square_set reached =
        tr_squares_in_burst(state->setup->map, tr_standing_walls(state->walls), burst);
    if (reached.count > 0 || reached.failed) {
        strike(state, &reached, tr_real_point_of(burst.centre), burst.radius, outcome, trace);
    }
    tr_square_set_free(&reached);
}
