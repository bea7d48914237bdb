/* The game's ray cast against Chipmunk2D's: the same rays in one run, and they must agree. */
#include <chipmunk/chipmunk.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "core/collision/cast.h"
#include "core/game/walls.h"
#include "support/games.h"
#include "support/random_maps.h"
#include "support/stopwatch.h"

enum {
    RAYS = 100000,
    ROUNDS = 15, /* the quickest counts, so that other programs matter little */
};

typedef struct {
    tr_point origin;
    tr_vector direction;
    cpVect from, to; /* the same ray for Chipmunk, as far as the arena's edge */
    double ours, theirs;
} trial;

static void draw_trials(const tr_arena *arena, tr_random *random, trial *trials)
{
    for (int i = 0; i < RAYS;) {
        const tr_length x = tr_random_below(random, arena->bounds.x1);
        const tr_point origin = {x, tr_random_below(random, arena->bounds.y1)};
        if (tr_obstacle_in(arena, tr_grown(tr_box_at(origin, 0, 0), 1)).kind != TR_NOTHING) {
            continue;
        }
        const tr_ray ray = tr_ray_from(origin, tr_direction(tr_random_below(random, TR_FULL_TURN)));
        const tr_real_point from = tr_real_point_of(origin);
        const tr_real_point to = tr_real_point_at(&ray, tr_hit_on_edge(arena, &ray, NULL).time);
        trials[i++] = (trial){origin, ray.direction, {from.x, from.y}, {to.x, to.y}, 0, 0};
    }
}

/* In random order, since walls in reading order make Chipmunk's tree lopsided. */
static cpShape **add_shapes(cpSpace *space, const tr_arena *arena, tr_random *random)
{
    cpShape **shapes = calloc((size_t)arena->wall_count, sizeof(cpShape *));
    if (shapes == NULL) {
        abort();
    }
    for (int32_t wall = 0; wall < arena->wall_count; wall++) {
        const tr_real_box box = tr_real_box_of(arena->walls[wall]);
        const int32_t place = tr_random_below(random, wall + 1);
        shapes[wall] = shapes[place];
        shapes[place] =
            cpBoxShapeNew2(cpSpaceGetStaticBody(space), cpBBNew(box.x0, box.y0, box.x1, box.y1), 0);
    }
    for (int32_t wall = 0; wall < arena->wall_count; wall++) {
        cpSpaceAddShape(space, shapes[wall]);
    }
    return shapes;
}

/* Both go from a start and a direction to the distance flown. */
static double time_ours(const tr_arena *arena, trial *trials)
{
    const double start = cpu_seconds();
    for (trial *each = trials; each < trials + RAYS; each++) {
        const tr_ray ray = tr_ray_from(each->origin, each->direction);
        each->ours = tr_distance_at(&ray, tr_cast(arena, &ray, NULL).time);
    }
    return cpu_seconds() - start;
}

static double time_theirs(cpSpace *space, trial *trials)
{
    const double start = cpu_seconds();
    for (trial *each = trials; each < trials + RAYS; each++) {
        cpSegmentQueryInfo hit;
        cpSpaceSegmentQueryFirst(space, each->from, each->to, 0, CP_SHAPE_FILTER_ALL, &hit);
        each->theirs = hit.alpha * cpvdist(each->from, each->to);
    }
    return cpu_seconds() - start;
}

/* Chipmunk stops at a wall that is only touched, where the game's rules go on. */
static bool touches_a_wall(const tr_arena *arena, const trial *disputed)
{
    const tr_ray ray = tr_ray_from(disputed->origin, disputed->direction);
    for (int32_t wall = 0; wall < arena->wall_count; wall++) {
        const tr_crossing crossing = tr_slab_test(&ray, arena->walls[wall]);
        if (crossing.contact == TR_TOUCHES &&
            tr_distance_at(&ray, crossing.enter) <= disputed->ours + 1e-6) {
            return true;
        }
    }
    return false;
}

static bool compare(const char *title, const char *map_text, double target, trial *trials)
{
    tr_map map = make_map(map_text);
    tr_random random = tr_random_stream(1, 1);
    cpSpace *space = cpSpaceNew();
    cpShape **shapes = add_shapes(space, &map.arena, &random);
    draw_trials(&map.arena, &random, trials);
    double ours = HUGE_VAL;
    double theirs = HUGE_VAL;
    for (int round = 0; round < ROUNDS; round++) {
        ours = fmin(ours, time_ours(&map.arena, trials));
        theirs = fmin(theirs, time_theirs(space, trials));
    }
    int grazes = 0;
    int disagreements = 0;
    for (int i = 0; i < RAYS; i++) {
        if (fabs(trials[i].ours - trials[i].theirs) > 1e-6) {
            ++*(touches_a_wall(&map.arena, &trials[i]) ? &grazes : &disagreements);
        }
    }
    const bool met = theirs / ours >= target;
    printf("%-9s %7.1f ns %8.1f ns %6.1fx %5.0fx %-6s %6d %9d\n", title, ours / RAYS * 1e9,
           theirs / RAYS * 1e9, theirs / ours, target, met ? "met" : "MISSED", grazes,
           disagreements);
    cpSpaceFree(space);
    for (int32_t wall = 0; wall < map.wall_count; wall++) {
        cpShapeFree(shapes[wall]);
    }
    free(shapes);
    tr_map_free(&map);
    return met && disagreements == 0;
}

static bool compare_on_grid(const char *title, int32_t side, double target, trial *trials)
{
    tr_random random = tr_random_stream(2, (uint64_t)side);
    tr_text grid = {0};
    add_random_grid(&grid, &random, side, 20);
    const bool passed = compare(title, tr_text_string(&grid), target, trials);
    tr_text_free(&grid);
    return passed;
}

/* Rays start where they could before anything fell, so both arenas get the same ones. */
static bool compare_broken(const char *title, const char *map_text, int32_t falls, trial *trials)
{
    static const double target = 1.5;
    tr_match *match = make_match(map_text, "cover=1");
    const tr_map *map = &match->map;
    tr_state state = match->history.now;
    tr_random random = tr_random_stream(3, 1);
    while (state.walls.damage->depth < falls) {
        const tr_length side = tr_square_side(map);
        const int32_t column = tr_random_below(&random, map->width / side);
        tr_square square = {column, tr_random_below(&random, map->height / side), 0};
        if (tr_obstacle_in(tr_standing_walls(state.walls), tr_square_box(map, square)).kind ==
            TR_WALL) {
            tr_strike_walls(&state.walls, &(tr_square_set){.squares = &square, .count = 1}, 1,
                            false);
        }
    }
    draw_trials(&map->arena, &random, trials);
    double whole = HUGE_VAL;
    double broken = HUGE_VAL;
    for (int round = 0; round < ROUNDS; round++) {
        whole = fmin(whole, time_ours(&map->arena, trials));
        broken = fmin(broken, time_ours(tr_standing_walls(state.walls), trials));
    }
    const bool met = broken / whole <= target;
    printf("%-9s %6d %7.1f ns %7.1f ns %5.2fx %5.1fx %s\n", title, (int)falls, whole / RAYS * 1e9,
           broken / RAYS * 1e9, broken / whole, target, met ? "met" : "MISSED");
    tr_match_free(match);
    return met;
}

static bool compare_all_broken(trial *trials)
{
    printf("\nmap       fallen   unbroken     broken  ratio target\n");
    bool met = true;
    static const char *const maps[] = {"classic", "plains", "frontline", "labyrinth"};
    for (int i = 0; i < TR_COUNT_OF(maps); i++) {
        met = compare_broken(maps[i], maps[i], 5, trials) && met;
        met = compare_broken(maps[i], maps[i], 20, trials) && met;
    }
    tr_random random = tr_random_stream(2, TR_MAX_GRID_SIDE);
    tr_text grid = {0};
    add_random_grid(&grid, &random, TR_MAX_GRID_SIDE, 20);
    grid.bytes[0] = '1';
    grid.bytes[1] = '2';
    met = compare_broken("256x256", tr_text_string(&grid), 1000, trials) && met;
    tr_text_free(&grid);
    return met;
}

int main(void)
{
    static trial trials[RAYS];
    printf("%d rays a map, CPU time for each\n", RAYS);
    printf("map        the game    Chipmunk   ratio target        grazes  disagree\n");
    const bool classic = compare("classic", "classic", 3, trials);
    const bool small = compare_on_grid("64x64", 64, 10, trials);
    const bool large = compare_on_grid("256x256", 256, 20, trials);
    const bool broken = compare_all_broken(trials);
    return classic && small && large && broken ? EXIT_SUCCESS : EXIT_FAILURE;
}
