/* Where a ray stops and how it rebounds, case by case. Every way to cast must give the same. */
#include "base/slice.h"
#include "core/collision/cast.h"
#include "core/collision/surface.h"
#include "support/testing.h"

/* The arena is 100 x 100, and these lengths are in its thousandths. Unused walls are zero. */
typedef struct {
    tr_box walls[3];
    tr_point from;
    int degrees;
} scene;

typedef struct {
    tr_obstacle_kind kind;
    int32_t index;
    tr_point end;
    bool seam;
} ending;

static tr_arena arena_of(const scene *set, tr_length cell_size)
{
    int32_t count = 0;
    while (count < TR_COUNT_OF(set->walls) && set->walls[count].x0 < set->walls[count].x1) {
        count++;
    }
    tr_arena arena;
    assert_true(tr_arena_init(&arena, 100, 100, set->walls, count, cell_size));
    return arena;
}

static void assert_ends(scene set, ending expected)
{
    static const tr_length cell_sizes[] = {10, 7, 100};
    const tr_ray ray = tr_ray_from(set.from, tr_direction(set.degrees * TR_DEGREE));
    for (int size = 0; size < TR_COUNT_OF(cell_sizes); size++) {
        tr_arena arena = arena_of(&set, cell_sizes[size]);
        const tr_hit hits[] = {tr_cast(&arena, &ray, NULL),
                               tr_cast_at_every_wall(&arena, &ray, NULL),
                               tr_cast_through_grid(&arena, &ray, NULL)};
        for (int i = 0; i < TR_COUNT_OF(hits); i++) {
            assert_int_equal(hits[i].obstacle.kind, expected.kind);
            assert_int_equal(hits[i].obstacle.index, expected.index);
            assert_int_equal(tr_point_at(&ray, hits[i].time).x, expected.end.x);
            assert_int_equal(tr_point_at(&ray, hits[i].time).y, expected.end.y);
            assert_int_equal(hits[i].seam, expected.seam);
        }
        tr_arena_free(&arena);
    }
}

static void assert_rebounds(scene set, tr_face face, int degrees_after)
{
    tr_arena arena = arena_of(&set, 10);
    const tr_ray ray = tr_ray_from(set.from, tr_direction(set.degrees * TR_DEGREE));
    const tr_hit hit = tr_cast(&arena, &ray, NULL);
    tr_trace trace = {0};
    const tr_ray after = tr_rebound(&arena, &ray, hit.time, &trace);
    assert_int_equal(trace.entries[trace.count - 1].rebound.face, face);
    assert_int_equal(tr_bearing(after.direction), degrees_after * TR_DEGREE);
    assert_near(tr_real_point_at(&after, after.start).x, tr_real_point_at(&ray, hit.time).x, 1e-15);
    assert_near(tr_real_point_at(&after, after.start).y, tr_real_point_at(&ray, hit.time).y, 1e-15);
    assert_true(tr_cast(&arena, &after, NULL).time > hit.time);
    tr_trace_free(&trace);
    tr_arena_free(&arena);
}

TEST(a_ray_stops_at_the_nearest_wall_or_the_edge)
{
    assert_ends((scene){{{40, 80, 60, 90}, {40, 50, 60, 60}}, {50, 10}, 0},
                (ending){TR_WALL, 1, {50, 50}, false});
    assert_ends((scene){{{40, 80, 60, 90}}, {50, 10}, 90}, (ending){TR_EDGE, 0, {0, 10}, false});
    /* 40 * tan(30 degrees) is 23.09. */
    assert_ends((scene){{{0, 50, 100, 51}}, {50, 10}, 30}, (ending){TR_WALL, 0, {27, 50}, false});
}

TEST(touching_is_not_colliding)
{
    assert_ends((scene){{{50, 40, 60, 60}}, {50, 10}, 0}, (ending){TR_EDGE, 0, {50, 100}, false});
    assert_ends((scene){{{50, 40, 60, 50}}, {10, 10}, -45},
                (ending){TR_EDGE, 0, {100, 100}, false});
    assert_ends((scene){{{50, 20, 60, 30}, {40, 31, 50, 40}}, {50, 10}, 0},
                (ending){TR_EDGE, 0, {50, 100}, false});
}

TEST(a_corner_met_head_on_is_entered)
{
    assert_ends((scene){{{50, 50, 60, 60}}, {10, 10}, -45}, (ending){TR_WALL, 0, {50, 50}, false});
}

TEST(seams_and_closed_gaps_stop_a_ray)
{
    assert_ends((scene){{{40, 40, 50, 60}, {50, 30, 60, 60}}, {50, 10}, 0},
                (ending){TR_WALL, 0, {50, 40}, true});
    assert_ends((scene){{{40, 50, 50, 60}, {50, 40, 60, 50}}, {10, 10}, -45},
                (ending){TR_WALL, 0, {50, 50}, true});
    assert_ends((scene){{{40, 50, 50, 60}, {50, 40, 60, 50}}, {50, 10}, 0},
                (ending){TR_WALL, 0, {50, 50}, true});
}

TEST(the_outside_of_the_arena_is_a_side_of_a_seam)
{
    assert_ends((scene){{{0, 40, 10, 60}}, {0, 10}, 0}, (ending){TR_WALL, 0, {0, 40}, true});
    assert_ends((scene){{{-10, 40, 0, 60}}, {0, 10}, 0}, (ending){TR_EDGE, 0, {0, 100}, false});
}

TEST(a_ray_that_starts_inside_or_facing_a_wall_stops_at_once)
{
    assert_ends((scene){{{40, 40, 60, 60}}, {50, 50}, 33}, (ending){TR_WALL, 0, {50, 50}, false});
    assert_ends((scene){{{40, 40, 60, 60}}, {50, 40}, 33}, (ending){TR_WALL, 0, {50, 40}, false});
    assert_ends((scene){{{40, 40, 60, 60}}, {0, 50}, 33}, (ending){TR_EDGE, 0, {0, 50}, false});
}

TEST(a_ray_leaves_the_wall_that_it_starts_on)
{
    assert_ends((scene){{{40, 40, 60, 60}}, {50, 60}, 45}, (ending){TR_EDGE, 0, {10, 100}, false});
    assert_ends((scene){{{40, 40, 50, 60}, {50, 40, 60, 60}}, {50, 60}, 0},
                (ending){TR_EDGE, 0, {50, 100}, false});
}

TEST(ties_go_to_the_edge_then_a_wall_entered_then_the_earlier_wall)
{
    assert_ends((scene){{{0, 100, 100, 110}}, {50, 80}, 45},
                (ending){TR_EDGE, 0, {30, 100}, false});
    assert_ends((scene){{{40, 50, 50, 60}, {50, 40, 60, 50}, {50, 50, 60, 60}}, {10, 10}, -45},
                (ending){TR_WALL, 2, {50, 50}, false});
    assert_ends((scene){{{0, 50, 90, 70}, {0, 50, 100, 60}}, {50, 30}, 45},
                (ending){TR_WALL, 0, {30, 50}, false});
}

TEST(a_hull_loses_a_tie_and_is_not_hit_by_a_graze)
{
    const tr_ray ray = tr_ray_from((tr_point){50, 10}, tr_direction(0));
    tr_hit hit = {{TR_WALL, 0}, tr_time_at(&ray, (tr_point){50, 50}), false};
    tr_try_hull(&ray, (tr_box){40, 50, 60, 60}, 1, &hit, NULL);
    tr_try_hull(&ray, (tr_box){50, 20, 60, 30}, 2, &hit, NULL);
    assert_int_equal(hit.obstacle.kind, TR_WALL);
    tr_try_hull(&ray, (tr_box){40, 49, 60, 60}, 3, &hit, NULL);
    assert_int_equal(hit.obstacle.kind, TR_HULL);
    assert_int_equal(hit.obstacle.index, 3);
}

TEST(faces_mirror_a_ray)
{
    assert_rebounds((scene){{{10, 0, 20, 100}}, {50, 50}, 70}, TR_VERTICAL_FACE, 290);
    assert_rebounds((scene){{{80, 0, 90, 100}}, {50, 50}, 250}, TR_VERTICAL_FACE, 110);
    assert_rebounds((scene){{{0, 80, 100, 90}}, {50, 50}, 20}, TR_HORIZONTAL_FACE, 160);
    assert_rebounds((scene){{{0, 10, 100, 20}}, {50, 50}, 200}, TR_HORIZONTAL_FACE, 340);
    assert_rebounds((scene){{{0, 10, 100, 20}}, {50, 50}, 0}, TR_HORIZONTAL_FACE, 180);
    assert_rebounds((scene){{{0, 10, 100, 20}}, {50, 50}, 80}, TR_VERTICAL_FACE, 280);
}

TEST(two_walls_that_join_make_one_face)
{
    assert_rebounds((scene){{{40, 50, 50, 60}, {50, 50, 60, 60}}, {10, 10}, -45},
                    TR_HORIZONTAL_FACE, 225);
}

TEST(corners_and_gaps_send_a_ray_straight_back)
{
    assert_rebounds((scene){{{50, 50, 60, 60}}, {10, 10}, -45}, TR_OUTER_CORNER, 135);
    assert_rebounds((scene){{{0, 50, 60, 60}, {50, 0, 60, 60}}, {10, 10}, -45}, TR_INNER_CORNER,
                    135);
    assert_rebounds((scene){{{0, 50, 10, 60}}, {10, 10}, -45}, TR_INNER_CORNER, 135);
    assert_rebounds((scene){{{40, 50, 50, 60}, {50, 40, 60, 50}}, {10, 10}, -45}, TR_CLOSED_GAP,
                    135);
    assert_rebounds((scene){{{40, 50, 50, 60}, {50, 40, 60, 50}}, {50, 10}, 0}, TR_CLOSED_GAP, 180);
}

TEST(the_clock_holds_across_the_largest_arena_after_eight_rebounds)
{
    enum {
        SIDE = 1000 * TR_UNIT
    };
    tr_arena arena;
    assert_true(tr_arena_init(&arena, SIDE, SIDE, NULL, 0, 0));
    tr_ray ray = tr_ray_from((tr_point){0, 0}, tr_direction(-45 * TR_DEGREE));
    for (int rebounds = 0; rebounds < 8; rebounds++) {
        ray = tr_rebound(&arena, &ray, tr_cast(&arena, &ray, NULL).time, NULL);
    }
    const tr_ticks end = tr_cast(&arena, &ray, NULL).time;
    assert_int_equal(tr_point_at(&ray, end).x, SIDE);
    assert_int_equal(tr_length_flown(&ray, end), 12727922); /* 9000 * sqrt(2) */
    tr_arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ray_stops_at_the_nearest_wall_or_the_edge),
        cmocka_unit_test(touching_is_not_colliding),
        cmocka_unit_test(a_corner_met_head_on_is_entered),
        cmocka_unit_test(seams_and_closed_gaps_stop_a_ray),
        cmocka_unit_test(the_outside_of_the_arena_is_a_side_of_a_seam),
        cmocka_unit_test(a_ray_that_starts_inside_or_facing_a_wall_stops_at_once),
        cmocka_unit_test(a_ray_leaves_the_wall_that_it_starts_on),
        cmocka_unit_test(ties_go_to_the_edge_then_a_wall_entered_then_the_earlier_wall),
        cmocka_unit_test(a_hull_loses_a_tie_and_is_not_hit_by_a_graze),
        cmocka_unit_test(faces_mirror_a_ray),
        cmocka_unit_test(two_walls_that_join_make_one_face),
        cmocka_unit_test(corners_and_gaps_send_a_ray_straight_back),
        cmocka_unit_test(the_clock_holds_across_the_largest_arena_after_eight_rebounds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
