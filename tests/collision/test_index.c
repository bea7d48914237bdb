/* Seeded: no speed-up changes any answer. */
#include "core/collision/cast.h"
#include "core/collision/collide.h"
#include "core/collision/step.h"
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

TEST(a_cast_is_the_same_whether_or_not_its_first_seam_is_known)
{
    int seams = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        tr_random random = tr_random_stream(seed, 2);
        tr_map map = make_cluttered_map(&random, 40);
        for (int trial = 0; trial < 200; trial++) {
            tr_ray ray = draw_ray(&map.arena, &random, 50);
            const tr_ticks first_stop = tr_cast(&map.arena, &ray, NULL).time;
            if (trial % 2 == 0 && first_stop > 0) {
                ray = tr_rebound(&map.arena, &ray, first_stop, NULL);
            }
            tr_seam_memo overworked = {.work = INT32_MAX / 2};
            tr_hit hit = tr_hit_on_edge(&map.arena, &ray, NULL);
            for (int32_t wall = 0; wall < map.wall_count; wall++) {
                tr_try_wall(&map.arena, &ray, wall, &hit, &overworked, NULL);
            }
            assert_same_hit(hit, tr_cast_at_every_wall(&map.arena, &ray, NULL));
            seams += hit.seam && overworked.known ? 1 : 0;
        }
        tr_map_free(&map);
    }
    assert_true(seams > 500);
}

TEST(a_ray_along_thousands_of_walls_makes_few_seam_tests)
{
    tr_map map = {.width = TR_UNIT, .height = TR_UNIT};
    for (int32_t wall = 0; wall < 5000; wall++) {
        assert_true(
            tr_map_add_wall(&map, (tr_box){501, 100 + wall % 700, 600, 900}, (tr_wall_style){0}));
    }
    assert_true(tr_map_add_wall(&map, (tr_box){400, 850, 501, 950}, (tr_wall_style){0}));
    assert_true(tr_map_finish(&map));
    const tr_ray ray = tr_ray_from((tr_point){501, 0}, tr_direction(0));
    tr_trace trace = {0};
    const tr_hit hit = tr_cast_at_every_wall(&map.arena, &ray, &trace);
    assert_true(hit.seam);
    assert_int_equal(tr_point_at(&ray, hit.time).y, 850);
    int seam_tests = 0;
    for (int32_t i = 0; i < trace.count; i++) {
        seam_tests += trace.entries[i].kind == TR_TRACE_SEAM ? 1 : 0;
    }
    assert_in_range(seam_tests, 1, 500);
    tr_trace_free(&trace);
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

TEST(a_short_list_of_walls_gives_what_the_whole_list_gives)
{
    int blocked = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
        tr_random random = tr_random_stream(seed, 0);
        tr_map map = make_cluttered_map(&random, seed % 10 == 0 ? 3000 : 30);
        const tr_arena *arena = &map.arena;
        const tr_wall_list all = {arena->bounds, arena->wall_count, arena->walls, NULL};
        for (int trial = 0; trial < 100; trial++) {
            const tr_length x = 50 * tr_random_below(&random, 19);
            const tr_box hull =
                tr_box_at((tr_point){x, 50 * tr_random_below(&random, 20)}, 100, 50);
            const tr_length step = 50 * (tr_random_below(&random, 13) - 6);
            const tr_point shift = trial % 2 == 0 ? (tr_point){step, 0} : (tr_point){0, step};
            const tr_obstacle met = tr_corners_then_sweep(hull, shift, all, NULL);
            assert_same_obstacle(tr_exact_step(arena, hull, shift, NULL), met);
            assert_same_obstacle(tr_textbook_step(arena, hull, shift, NULL),
                                 tr_corners_only(hull, shift, all, NULL));
            blocked += met.kind == TR_WALL ? 1 : 0;

            const tr_real_point start = tr_real_point_of(tr_centre(hull));
            const tr_stepped_ray ray = {start, draw_angle(&random), 0.01, 200, NULL, 0};
            const tr_point_row row = {
                .start = start, .step = tr_ray_step(start, ray.angle, 0.01, NULL), .last = 200};
            const tr_stepped_hit plain = tr_step_along_ray(row, all, NULL);
            const tr_stepped_hit listed = tr_cast_in_steps(arena, &ray, NULL);
            assert_same_obstacle(listed.obstacle, plain.obstacle);
            assert_int_equal(listed.steps, plain.steps);
            assert_true(listed.point.x == plain.point.x && listed.point.y == plain.point.y);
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
        cmocka_unit_test(a_cast_is_the_same_whether_or_not_its_first_seam_is_known),
        cmocka_unit_test(a_ray_along_thousands_of_walls_makes_few_seam_tests),
        cmocka_unit_test(each_wall_in_a_region_is_visited_once),
        cmocka_unit_test(a_short_list_of_walls_gives_what_the_whole_list_gives),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
