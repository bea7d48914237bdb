/*
 * Walls lie on whole thousandths, so a speck, a square of one thousandth, is all wall or all free.
 * The specks around a point therefore tell what kinds of wall lie there, and in which squares.
 */
#include "core/game/rules/cover.h"

#include <stdlib.h>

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

/* Along one axis: the specks that touch a point of a ray, and those that it is about to enter. */
typedef struct {
    tr_length low, high;
    tr_length ahead_low, ahead_high;
} speck_range;

static speck_range specks_at(tr_length origin, int32_t inverse, tr_ticks time)
{
    if (inverse == 0) {
        return (speck_range){origin - 1, origin + 1, origin - 1, origin + 1};
    }
    const tr_length passed = origin + (tr_length)(time / inverse);
    const tr_length ahead = inverse > 0 ? passed : passed - 1;
    return time % inverse == 0 ? (speck_range){passed - 1, passed + 1, ahead, ahead + 1}
                               : (speck_range){ahead, ahead + 1, ahead, ahead + 1};
}

bool tr_square_shot(const tr_map *map, const tr_arena *arena, const tr_ray *ray, tr_hit *hit,
                    tr_square *square)
{
    const speck_range x = specks_at(ray->origin.x, ray->inverse.x, hit->time);
    const speck_range y = specks_at(ray->origin.y, ray->inverse.y, hit->time);
    const tr_box touching = {x.low, y.low, x.high, y.high};
    const tr_box ahead = {x.ahead_low, y.ahead_low, x.ahead_high, y.ahead_high};
    const int32_t steel = wall_in(map, arena, hit->seam ? touching : ahead, true);
    if (steel >= 0) {
        hit->obstacle.index = steel;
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
    const tr_box touched = tr_squares_under(map, touching);
    for (square->row = touched.y0; square->row <= touched.y1; square->row++) {
        for (square->column = touched.x0; square->column <= touched.x1; square->column++) {
            const tr_box specks = tr_intersection(touching, tr_square_box(map, *square));
            if (wall_in(map, arena, specks, false) >= 0) {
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
    return (tr_obstacle){TR_NOTHING, 0};
}

enum {
    CROWD = 8192, /* the cost of visiting a burst's walls, above which they get their own index */
    SLOPES = 512, /* directions remembered for each of the four ways out of a burst */
    RECENT_SQUARES = 16, /* columns, and rows, of the squares remembered */
};

/* Among thousands of crowded walls a cast is slow, so the search remembers what it has found. */
typedef struct {
    const tr_map *map;
    const tr_arena *arena;
    tr_circle burst;
    tr_square_visitor *visit;
    void *context;
    const tr_arena *shelter;     /* the walls that may shield: `arena`, or a close-up of it */
    tr_point corner;             /* of `shelter`, in `arena` */
    int32_t shields[4 * SLOPES]; /* the last wall met in each direction, plus one */
    tr_square visited[RECENT_SQUARES][RECENT_SQUARES]; /* with 1 strike, if the entry is in use */
} burst_search;

static int32_t direction_of(tr_vector way)
{
    const bool steep = abs(way.y) > abs(way.x);
    const int64_t along = steep ? way.y : way.x;
    const int64_t across = steep ? way.x : way.y;
    return (2 * steep + (along < 0)) * SLOPES + SLOPES / 2 +
           (along != 0 ? (int32_t)(across * (SLOPES / 2 - 1) / along) : 0);
}

static tr_point in_shelter(const burst_search *search, tr_point point)
{
    return (tr_point){point.x - search->corner.x, point.y - search->corner.y};
}

static bool is_shielded(burst_search *search, tr_point point)
{
    const tr_vector way = tr_vector_between(search->burst.centre, point);
    if (way.x == 0 && way.y == 0) {
        return false;
    }
    const tr_point from = in_shelter(search, search->burst.centre);
    const tr_point to = in_shelter(search, point);
    int32_t *last = &search->shields[direction_of(way)];
    if (*last > 0) {
        const tr_ray ray = tr_ray_from(from, way);
        const tr_crossing crossing = tr_slab_test(&ray, search->shelter->walls[*last - 1]);
        if (crossing.contact == TR_PIERCES && crossing.enter < tr_time_at(&ray, to)) {
            return true;
        }
    }
    const tr_obstacle shield = tr_shield_between(search->shelter, from, to);
    *last = shield.kind == TR_WALL ? shield.index + 1 : *last;
    return shield.kind != TR_NOTHING;
}

static void try_square(burst_search *search, tr_box wall, tr_square square)
{
    tr_square *visited =
        &search->visited[square.row % RECENT_SQUARES][square.column % RECENT_SQUARES];
    const tr_box part = tr_intersection(wall, tr_square_box(search->map, square));
    if ((visited->strikes > 0 && visited->row == square.row && visited->column == square.column) ||
        !tr_circle_reaches_box(search->burst, part)) {
        return;
    }
    const tr_point nearest = tr_nearest_point(part, search->burst.centre);
    const tr_box speck = tr_intersection(part, tr_grown(tr_box_at(nearest, 0, 0), 1));
    if (!is_shielded(search, nearest) && wall_in(search->map, search->arena, speck, true) < 0) {
        *visited = (tr_square){square.column, square.row, 1};
        search->visit(search->context, square);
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

/*
 * The arena's index may hold a whole crowd of walls in one cell. This makes an arena of only the
 * ground around them, whose cells are finer. Any new edge lies beyond all that the burst can reach.
 * Returns its walls, to free with it, or NULL if memory runs out.
 */
static tr_box *make_close_up(burst_search *search, tr_box vicinity, tr_arena *close_up)
{
    const tr_arena *arena = search->arena;
    tr_box *walls = calloc((size_t)arena->wall_count, sizeof *walls);
    tr_box ground = tr_box_at(search->burst.centre, 0, 0);
    int32_t count = 0;
    for (tr_nearby near = tr_walls_near(arena, vicinity); walls != NULL && tr_next_wall(&near);) {
        if (tr_overlap(arena->walls[near.wall], vicinity) &&
            !tr_is_repeated_wall(search->map, tr_wall_number(arena, near.wall))) {
            walls[count++] = arena->walls[near.wall];
            ground = tr_bounding_box(ground, arena->walls[near.wall]);
        }
    }
    ground = tr_intersection(tr_intersection(tr_grown(ground, 1), vicinity), arena->bounds);
    for (int32_t i = 0; i < count; i++) {
        walls[i] = tr_shifted(walls[i], (tr_point){-ground.x0, -ground.y0});
    }
    if (walls == NULL ||
        !tr_arena_init(close_up, ground.x1 - ground.x0, ground.y1 - ground.y0, walls, count, 0)) {
        free(walls);
        return NULL;
    }
    search->shelter = close_up;
    search->corner = (tr_point){ground.x0, ground.y0};
    return walls;
}

void tr_visit_squares_in_burst(const tr_map *map, const tr_arena *arena, tr_circle burst,
                               tr_square_visitor *visit, void *context)
{
    burst_search search = {map, arena, burst, visit, .context = context, .shelter = arena};
    const tr_box vicinity = tr_grown(tr_box_at(burst.centre, 0, 0), burst.radius + 1);
    tr_arena close_up = {0};
    tr_box *close_walls =
        tr_cost_near(arena, vicinity) > CROWD ? make_close_up(&search, vicinity, &close_up) : NULL;
    for (tr_nearby near = tr_walls_near(arena, vicinity); tr_next_wall(&near);) {
        const tr_box wall = arena->walls[near.wall];
        if (tr_overlap(wall, arena->bounds) && tr_circle_reaches_box(burst, wall) &&
            !tr_is_solid(map, arena, near.wall) &&
            !tr_is_repeated_wall(map, tr_wall_number(arena, near.wall))) {
            try_wall(&search, tr_intersection(wall, arena->bounds));
        }
    }
    tr_arena_free(&close_up);
    free(close_walls);
}
