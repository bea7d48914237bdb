/* Seeded: no speed-up changes any answer. */
#include <stdlib.h>

#include "core/collision/cast.h"
#include "core/collision/step.h"
#include "core/collision/surface.h"
#include "core/collision/textbook.h"
#include "support/games.h"
#include "support/random_maps.h"
#include "support/testing.h"

typedef struct {
    int seams, walls, edges;
} tally;

/* Mostly on the lines that walls lie on, and sometimes inside a wall. */
static tr_ray draw_ray(const tr_arena *arena, tr_random *random, tr_length spacing)
{
    const tr_length grain = tr_random_below(random, 4) == 0 ? 1 : spacing / 2;
    const tr_length x = tr_random_below(random, arena->bounds.x1 / grain + 1) * grain;
    const tr_length y = tr_random_below(random, arena->bounds.y1 / grain + 1) * grain;
    if (tr_random_below(random, 4) > 0) {
        return tr_ray_from((tr_point){x, y}, tr_direction(draw_angle(random)));
    }
    const int32_t across = tr_random_below(random, 7) - 3;
    return tr_ray_from((tr_point){x, y}, (tr_vector){across, 2 * tr_random_below(random, 4) - 3});
}

static void assert_same_hit(tr_hit one, tr_hit other)
{
    assert_int_equal(one.time, other.time);
    assert_int_equal(one.obstacle.kind, other.obstacle.kind);
    assert_int_equal(one.obstacle.index, other.obstacle.index);
    assert_int_equal(one.seam, other.seam);
}

static void compare_casts(const tr_arena *arena, tr_random *random, tr_length spacing, tally *seen)
{
    for (int trial = 0; trial < 300; trial++) {
        tr_ray ray = draw_ray(arena, random, spacing);
        for (int leg = 0; leg < 4; leg++) {
            const tr_hit plain = tr_cast_at_every_wall(arena, &ray, NULL);
            assert_same_hit(tr_cast_through_grid(arena, &ray, NULL), plain);
            assert_same_hit(tr_cast(arena, &ray, NULL), plain);
            ++*(plain.seam                       ? &seen->seams
                : plain.obstacle.kind == TR_WALL ? &seen->walls
                                                 : &seen->edges);
            if (plain.time == ray.start) {
                break;
            }
            ray = tr_rebound(arena, &ray, plain.time, NULL);
        }
    }
}

static void assert_all_were_seen(tally seen)
{
    assert_true(seen.seams > 1000 && seen.walls > 1000 && seen.edges > 1000);
}

TEST(casts_agree_among_cluttered_walls)
{
    tally seen = {0};
    for (uint64_t seed = 0; seed < 300; seed++) {
        tr_random random = tr_random_stream(seed, 0);
        tr_map map = make_cluttered_map(&random, 2 + (int32_t)seed % 60);
        compare_casts(&map.arena, &random, 50, &seen);
        tr_map_free(&map);
    }
    assert_all_were_seen(seen);
}

TEST(casts_agree_on_grids)
{
    tally seen = {0};
    for (uint64_t seed = 0; seed < 200; seed++) {
        tr_random random = tr_random_stream(seed, 1);
        tr_text grid = {0};
        add_random_grid(&grid, &random, 3 + (int32_t)seed % 14, 10 + (int32_t)seed % 30);
        tr_map map = make_map(tr_text_string(&grid));
        compare_casts(&map.arena, &random, TR_UNIT, &seen);
        tr_map_free(&map);
        tr_text_free(&grid);
    }
    assert_all_were_seen(seen);
}

static int32_t first_overlap(const tr_arena *arena, tr_box box)
{
    for (int32_t wall = 0; wall < arena->wall_count; wall++) {
        if (tr_overlap(box, arena->walls[wall])) {
            return wall;
        }
    }
    return -1;
}

TEST(the_tree_finds_the_first_wall_that_a_box_overlaps)
{
    int found = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
        tr_random random = tr_random_stream(seed, 2);
        tr_map map = make_cluttered_map(&random, 1 + (int32_t)seed);
        tr_box_tree *tree = tr_box_tree_new(map.walls, map.wall_count);
        assert_non_null(tree);
        for (int trial = 0; trial < 100; trial++) {
            const tr_length x = 25 * tr_random_below(&random, 40);
            const tr_length side = trial % 2 == 0 ? 1 : 75;
            const tr_box box =
                tr_box_at((tr_point){x, 25 * tr_random_below(&random, 40)}, side, side);
            assert_int_equal(tr_first_overlap(tree, box), first_overlap(&map.arena, box));
            found += first_overlap(&map.arena, box) >= 0 ? 1 : 0;
        }
        free(tree);
        tr_map_free(&map);
    }
    assert_in_range(found, 1000, 9000);
}

TEST(a_ray_along_a_pile_of_walls_stops_at_its_first_seam)
{
    tr_map map = {.width = TR_UNIT, .height = TR_UNIT};
    for (int32_t wall = 0; wall < 5000; wall++) {
        assert_true(
            tr_map_add_wall(&map, (tr_box){501, 100 + wall % 700, 600, 900}, (tr_wall_style){0}));
    }
    assert_true(tr_map_add_wall(&map, (tr_box){400, 850, 501, 950}, (tr_wall_style){0}));
    assert_true(tr_map_finish(&map));
    assert_non_null(map.arena.tree);
    const tr_ray ray = tr_ray_from((tr_point){501, 0}, tr_direction(0));
    const tr_hit hit = tr_cast(&map.arena, &ray, NULL);
    assert_true(hit.seam);
    assert_int_equal(hit.obstacle.index, 0);
    assert_int_equal(tr_point_at(&ray, hit.time).y, 850);
    assert_same_hit(tr_cast_at_every_wall(&map.arena, &ray, NULL), hit);
    tr_map_free(&map);
}

TEST(each_wall_in_a_region_is_visited_once)
{
    enum {
        WALLS = 60
    };
    for (uint64_t seed = 0; seed < 300; seed++) {
        tr_random random = tr_random_stream(seed, 3);
        tr_map map = make_cluttered_map(&random, WALLS);
        const tr_length x = tr_random_below(&random, 700);
        const tr_box region = tr_box_at((tr_point){x, tr_random_below(&random, 14) * 50}, 300, 250);
        int visits[WALLS] = {0};
        for (tr_nearby near = tr_walls_near(&map.arena, region); tr_next_wall(&near);) {
            visits[near.wall]++;
        }
        for (int32_t wall = 0; wall < WALLS; wall++) {
            assert_in_range(visits[wall], tr_overlap(region, map.walls[wall]) ? 1 : 0, 1);
        }
        tr_map_free(&map);
    }
}

static void assert_same_obstacle(tr_obstacle one, tr_obstacle other)
{
    assert_int_equal(one.kind, other.kind);
    assert_int_equal(one.index, other.index);
}

/* The edge or the first wall that holds the point, found without the index. */
static tr_obstacle holder_of(const tr_arena *arena, tr_point point)
{
    if (!tr_inside_or_on(point, arena->bounds)) {
        return TR_ARENA_EDGE;
    }
    for (int32_t wall = 0; wall < arena->wall_count; wall++) {
        if (tr_strictly_inside(point, arena->walls[wall])) {
            return (tr_obstacle){TR_WALL, wall};
        }
    }
    return TR_NO_OBSTACLE;
}

static tr_obstacle step_without_index(const tr_arena *arena, tr_box hull, tr_point shift)
{
    const tr_box moved = tr_shifted(hull, shift);
    for (int corner = 0; corner < 4; corner++) {
        const tr_obstacle holder = holder_of(arena, tr_corner(moved, corner));
        if (holder.kind != TR_NOTHING) {
            return holder;
        }
    }
    const int32_t wall = first_overlap(arena, tr_bounding_box(hull, moved));
    return wall >= 0 ? (tr_obstacle){TR_WALL, wall} : TR_NO_OBSTACLE;
}

/* The same for a point in doubles, which may lie a hair's breadth inside a wall. */
static int32_t real_holder_of(const tr_arena *arena, tr_real_point point)
{
    for (int32_t wall = 0; wall < arena->wall_count; wall++) {
        const tr_real_box box = tr_real_box_of(arena->walls[wall]);
        if (box.x0 < point.x && point.x < box.x1 && box.y0 < point.y && point.y < box.y1) {
            return wall;
        }
    }
    return -1;
}

TEST(a_short_list_of_walls_gives_what_the_whole_list_gives)
{
    int blocked = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
        tr_random random = tr_random_stream(seed, 0);
        tr_map map = make_cluttered_map(&random, seed % 10 == 0 ? 3000 : 30);
        const tr_arena *arena = &map.arena;
        for (int trial = 0; trial < 100; trial++) {
            const tr_length x = 50 * tr_random_below(&random, 19);
            const tr_box hull =
                tr_box_at((tr_point){x, 50 * tr_random_below(&random, 20)}, 100, 50);
            const tr_length step = 50 * (tr_random_below(&random, 13) - 6);
            const tr_point shift = trial % 2 == 0 ? (tr_point){step, 0} : (tr_point){0, step};
            const tr_obstacle met = step_without_index(arena, hull, shift);
            assert_same_obstacle(tr_exact_step(arena, hull, shift, NULL), met);
            blocked += met.kind == TR_WALL ? 1 : 0;

            const tr_real_box sums = tr_textbook_box(hull);
            const tr_real_point corner = {sums.x1, sums.y1};
            const tr_obstacle at = tr_obstacle_at(arena, corner, NULL);
            if (at.kind != TR_EDGE) {
                assert_int_equal(at.kind == TR_WALL ? at.index : -1, real_holder_of(arena, corner));
            }
        }
        tr_map_free(&map);
    }
    assert_in_range(blocked, 1000, 9000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(casts_agree_among_cluttered_walls),
        cmocka_unit_test(casts_agree_on_grids),
        cmocka_unit_test(the_tree_finds_the_first_wall_that_a_box_overlaps),
        cmocka_unit_test(a_ray_along_a_pile_of_walls_stops_at_its_first_seam),
        cmocka_unit_test(each_wall_in_a_region_is_visited_once),
        cmocka_unit_test(a_short_list_of_walls_gives_what_the_whole_list_gives),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
