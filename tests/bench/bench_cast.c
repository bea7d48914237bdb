/*
 * The game's ray cast against Chipmunk2D's: the same rays in one run, and they must agree.
 *
 * Times are CPU time for one ray, and the grids are 20% solid. Debian builds Chipmunk2D with its
 * assertions on, and the ratios fall on a busy machine. A ray that is traced, runs along an axis or
 * grazes a corner takes the plain code, and is slower. Walls that have broken get a finer index, so
 * they can be quicker than whole ones.
 */
#include <chipmunk/chipmunk.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "core/collision/cast.h"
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
    printf("%-9s %7.1f ns %8.1f ns %6.1fx %5.1fx %-6s %6d %9d\n", title, ours / RAYS * 1e9,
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

int main(void)
{
    static trial trials[RAYS];
    printf("%d rays a map, CPU time for each\n", RAYS);
    printf("map        the game    Chipmunk   ratio target        grazes  disagree\n");
    const bool classic = compare("classic", "classic", 2.5, trials);
    const bool small = compare_on_grid("64x64", 64, 8, trials);
    const bool large = compare_on_grid("256x256", 256, 12, trials);
    return classic && small && large ? EXIT_SUCCESS : EXIT_FAILURE;
}
