/* Boxes, and steps in both physics. */
#include "core/collision/step.h"
#include "core/collision/textbook.h"
#include "support/testing.h"

static const tr_point up = {0, 50};

static void assert_step(tr_box wall, tr_box hull, tr_point shift, tr_obstacle_kind exact,
                        tr_obstacle_kind textbook)
{
    tr_arena arena;
    assert_true(tr_arena_init(&arena, TR_UNIT, TR_UNIT, &wall, 1, 0));
    assert_int_equal(tr_exact_step(&arena, hull, shift, NULL).kind, exact);
    assert_int_equal(tr_textbook_step(&arena, hull, shift, NULL).kind, textbook);
    tr_arena_free(&arena);
}

TEST(boxes_that_touch_do_not_overlap)
{
    const tr_box box = {0, 0, 10, 10};
    assert_false(tr_overlap(box, (tr_box){10, 0, 20, 10}));
    assert_false(tr_overlap(box, (tr_box){10, 10, 20, 20}));
    assert_true(tr_overlap(box, (tr_box){9, 9, 20, 20}));
    assert_true(tr_overlap(box, (tr_box){4, -5, 6, 15}));
    assert_false(tr_strictly_inside((tr_point){10, 5}, box));
    assert_true(tr_inside_or_on((tr_point){10, 5}, box));
}

TEST(a_step_may_end_touching_a_wall_or_the_edge)
{
    const tr_box wall = {0, 500, 1000, 600};
    assert_step(wall, (tr_box){0, 400, 100, 450}, up, TR_NOTHING, TR_NOTHING);
    assert_step(wall, (tr_box){0, 900, 100, 950}, up, TR_NOTHING, TR_NOTHING);
}

TEST(a_corner_in_a_wall_or_outside_stops_a_step)
{
    const tr_box wall = {0, 500, 1000, 600};
    assert_step(wall, (tr_box){100, 450, 200, 500}, up, TR_WALL, TR_WALL);
    assert_step(wall, (tr_box){100, 950, 200, 1000}, up, TR_EDGE, TR_EDGE);
}

TEST(only_the_sweep_finds_a_wall_that_the_corners_miss)
{
    const tr_box hull = {100, 350, 200, 400};
    assert_step((tr_box){0, 400, 300, 450}, hull, up, TR_WALL, TR_NOTHING);
    assert_step((tr_box){140, 400, 160, 900}, hull, up, TR_WALL, TR_NOTHING);
    assert_step((tr_box){0, 450, 300, 451}, hull, (tr_point){0, 200}, TR_WALL, TR_NOTHING);
}

TEST(a_textbook_sum_is_not_what_it_looks_like)
{
    assert_step((tr_box){0, 700, 400, 750}, (tr_box){100, 600, 200, 650}, up, TR_NOTHING, TR_WALL);
}

TEST(a_stepped_ray_overshoots_a_thick_wall_and_jumps_a_thin_one)
{
    const tr_box walls[] = {{0, 260, 1000, 270}, {0, 600, 1000, 900}};
    tr_arena arena;
    assert_true(tr_arena_init(&arena, TR_UNIT, TR_UNIT, walls, 2, 0));
    tr_stepped_ray ray = {.start = {0.5, 0}, .stride = 0.125, .most_steps = 200};
    const tr_stepped_hit hit = tr_cast_in_steps(&arena, &ray, NULL);
    assert_int_equal(hit.obstacle.index, 1);
    assert_int_equal(hit.steps, 5);
    assert_near(hit.point.y, 0.625, 0);
    ray.most_steps = 4;
    assert_int_equal(tr_cast_in_steps(&arena, &ray, NULL).obstacle.kind, TR_NOTHING);
    tr_arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(boxes_that_touch_do_not_overlap),
        cmocka_unit_test(a_step_may_end_touching_a_wall_or_the_edge),
        cmocka_unit_test(a_corner_in_a_wall_or_outside_stops_a_step),
        cmocka_unit_test(only_the_sweep_finds_a_wall_that_the_corners_miss),
        cmocka_unit_test(a_textbook_sum_is_not_what_it_looks_like),
        cmocka_unit_test(a_stepped_ray_overshoots_a_thick_wall_and_jumps_a_thin_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
