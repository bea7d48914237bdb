/* The rays of a first-person view. */
#include "core/collision/perspective.h"
#include "support/games.h"
#include "support/testing.h"

TEST(a_flat_wall_has_one_depth_in_every_column)
{
    tr_map map = make_map("size 10 10\nwall 0 7 10 8\nwall 8 0 9 10\n");
    for (int column = -10; column <= 10; column++) {
        const tr_camera up = {{5000, 5000}, 0};
        tr_ray ray = tr_column_ray(up, column / 10.0);
        tr_view_hit seen = tr_look_along(&map.arena, up, &ray);
        assert_near(seen.depth, 2, 1e-6);
        assert_near(seen.point.x, 5 + column * 0.2, 1e-6);
        assert_false(seen.is_vertical);

        const tr_camera right = {{7000, 5000}, 270 * TR_DEGREE};
        ray = tr_column_ray(right, column / 10.0);
        seen = tr_look_along(&map.arena, right, &ray);
        assert_near(seen.depth, 1, 1e-6);
        assert_near(seen.point.y, 5 - column * 0.1, 1e-6);
        assert_true(seen.is_vertical);
    }
    tr_map_free(&map);
}

TEST(the_edge_is_seen_like_a_wall)
{
    tr_map map = make_map("size 4 9\n");
    const tr_camera left = {{3000, 4000}, 90 * TR_DEGREE};
    const tr_ray ray = tr_column_ray(left, 0.5);
    const tr_view_hit seen = tr_look_along(&map.arena, left, &ray);
    assert_int_equal(seen.obstacle.kind, TR_EDGE);
    assert_near(seen.depth, 3, 1e-6);
    assert_true(seen.is_vertical);
    tr_map_free(&map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_flat_wall_has_one_depth_in_every_column),
        cmocka_unit_test(the_edge_is_seen_like_a_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
