/* The plain functions in doubles: against the exact physics, and against sampling. */
#include "core/collision/cast.h"
#include "core/game/random.h"
#include "support/testing.h"

enum {
    TRIALS = 20000
};

/* On a coarse grid, so that shapes often touch. */
static tr_length any_length(tr_random *random)
{
    return (tr_random_below(random, 13) - 6) * 500;
}

static tr_box any_box(tr_random *random)
{
    const tr_point corner = {any_length(random), any_length(random)};
    const tr_length width = 500 * (1 + tr_random_below(random, 6));
    return tr_box_at(corner, width, 500 * (1 + tr_random_below(random, 6)));
}

TEST(points_boxes_and_circles_agree_with_whole_numbers)
{
    tr_random random = tr_random_stream(1, 0);
    for (int trial = 0; trial < TRIALS; trial++) {
        const tr_box a = any_box(&random);
        const tr_box b = any_box(&random);
        const tr_real_box real = tr_real_box_of(b);
        const tr_point point = tr_corner(a, 0);
        const tr_real_point at = tr_real_point_of(point);
        assert_int_equal(tr_point_in_box(at.x, at.y, real), tr_strictly_inside(point, b));
        assert_int_equal(tr_boxes_overlap(tr_real_box_of(a), real), tr_overlap(a, b));

        const tr_vector gap = tr_vector_between(point, tr_nearest_point(b, point));
        const tr_length radius = a.x1 - a.x0;
        assert_int_equal(tr_circle_box(at.x, at.y, tr_in_units(radius), real),
                         gap.x * gap.x + gap.y * gap.y < radius * radius);
    }
}

TEST(a_ray_agrees_with_the_exact_slab_test)
{
    tr_random random = tr_random_stream(2, 0);
    int touches = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        const tr_box box = any_box(&random);
        const tr_point start = {any_length(&random), any_length(&random)};
        const tr_vector way = {any_length(&random) / 500, any_length(&random) / 500};
        if (way.x == 0 && way.y == 0) {
            continue;
        }
        const tr_ray ray = tr_ray_from(start, way);
        const tr_crossing exact = tr_slab_test(&ray, box);
        const tr_real_point from = tr_real_point_of(start);
        const double t = tr_ray_box(from.x, from.y, way.x, way.y, tr_real_box_of(box));
        touches += exact.contact == TR_TOUCHES;
        assert_int_equal(t != TR_NO_HIT, exact.contact == TR_PIERCES);
        if (t != TR_NO_HIT) {
            assert_near(from.x + t * way.x, tr_real_point_at(&ray, exact.enter).x, 1e-9);
            assert_near(from.y + t * way.y, tr_real_point_at(&ray, exact.enter).y, 1e-9);
        }
    }
    assert_true(touches > 100);
}

static tr_real_box moved(tr_box box, double dx, double dy)
{
    const tr_real_box real = tr_real_box_of(box);
    return (tr_real_box){real.x0 + dx, real.y0 + dy, real.x1 + dx, real.y1 + dy};
}

TEST(a_sweep_agrees_with_the_exact_step_and_ends_where_overlap_begins)
{
    tr_random random = tr_random_stream(3, 0);
    for (int trial = 0; trial < TRIALS; trial++) {
        const tr_box hull = any_box(&random);
        const tr_box wall = any_box(&random);
        const tr_point shift = {any_length(&random), trial % 2 == 0 ? 0 : any_length(&random)};
        const tr_real_point by = tr_real_point_of(shift);
        const double t = tr_sweep_box(tr_real_box_of(hull), by.x, by.y, tr_real_box_of(wall));
        if (shift.x == 0 || shift.y == 0) {
            assert_int_equal(t != TR_NO_HIT,
                             tr_overlap(tr_bounding_box(hull, tr_shifted(hull, shift)), wall));
        }
        for (int side = t > 0 ? -1 : 1; t != TR_NO_HIT && side <= 1; side += 2) {
            const double share = t + side * 1e-6;
            assert_int_equal(
                tr_boxes_overlap(moved(hull, share * by.x, share * by.y), tr_real_box_of(wall)),
                side > 0);
        }
    }
}

TEST(a_push_frees_the_box_and_no_shorter_one_does)
{
    tr_random random = tr_random_stream(4, 0);
    for (int trial = 0; trial < TRIALS; trial++) {
        const tr_box hull = any_box(&random);
        const tr_real_box wall = tr_real_box_of(any_box(&random));
        const tr_real_point push = tr_push_out(tr_real_box_of(hull), wall);
        const double less = fabs(push.x + push.y) - 0.25;
        assert_true(push.x == 0 || push.y == 0);
        assert_false(tr_boxes_overlap(moved(hull, push.x, push.y), wall));
        for (int sign = -1; less > 0 && sign <= 1; sign += 2) {
            assert_true(tr_boxes_overlap(moved(hull, sign * less, 0), wall));
            assert_true(tr_boxes_overlap(moved(hull, 0, sign * less), wall));
        }
    }
}

TEST(a_walk_visits_the_cells_that_the_ray_enters_in_order)
{
    tr_random random = tr_random_stream(5, 0);
    for (int trial = 0; trial < TRIALS / 10; trial++) {
        const double x = tr_in_units(any_length(&random)) + 0.1234;
        const double y = tr_in_units(any_length(&random)) + 0.3712;
        const tr_vector way = tr_direction(tr_random_below(&random, TR_FULL_TURN));
        double before = -1;
        for (int steps = 0; steps < 8; steps++) {
            const tr_real_point cell = tr_grid_walk(x, y, way.x, way.y, steps);
            const double t = tr_ray_box(x, y, way.x, way.y,
                                        (tr_real_box){cell.x, cell.y, cell.x + 1, cell.y + 1});
            assert_true(t > before);
            assert_near(fabs(cell.x - floor(x)) + fabs(cell.y - floor(y)), steps, 0);
            before = t;
        }
    }
}

TEST(the_other_extras_give_worked_answers)
{
    const tr_real_point after = tr_rebound_direction(1, 0, -0.6, 0.8);
    assert_near(after.x, 0.28, 1e-12);
    assert_near(after.y, 0.96, 1e-12);
    assert_near(tr_cells_covered((tr_real_box){-0.5, 1, 2, 2.5}), 6, 0);

    /* A long thin box by a corner: pointing at it, lying across it, and touching a side. */
    const tr_real_box box = {1, 1, 3, 3};
    assert_true(tr_turned_box(0, 0, 0.2, 4, -45, box));
    assert_false(tr_turned_box(0, 0, 0.2, 4, 45, box));
    assert_false(tr_turned_box(0, 0, 0.2, 2.8, -45, box));
    assert_false(tr_turned_box(0, 2, 2, 1, 0, box));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(points_boxes_and_circles_agree_with_whole_numbers),
        cmocka_unit_test(a_ray_agrees_with_the_exact_slab_test),
        cmocka_unit_test(a_sweep_agrees_with_the_exact_step_and_ends_where_overlap_begins),
        cmocka_unit_test(a_push_frees_the_box_and_no_shorter_one_does),
        cmocka_unit_test(a_walk_visits_the_cells_that_the_ray_enters_in_order),
        cmocka_unit_test(the_other_extras_give_worked_answers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
