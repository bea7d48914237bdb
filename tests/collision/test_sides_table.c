/* The table of a ray's sides must agree with asking at each time. */
#include "core/collision/sides_table.h"
#include "core/collision/slab.h"
#include "support/random_maps.h"
#include "support/testing.h"

enum {
    WALLS = 60
};

TEST(it_agrees_wherever_a_ray_meets_or_leaves_a_wall)
{
    int seams = 0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        tr_random random = tr_random_stream(seed, 0);
        tr_map map = make_cluttered_map(&random, WALLS);
        for (int shot = 0; shot < 50; shot++) {
            const tr_length x = 50 * tr_random_below(&random, 21);
            const tr_point origin = {x, 50 * tr_random_below(&random, 21)};
            const tr_ray ray = tr_ray_from(origin, tr_direction(draw_angle(&random)));
            tr_sides_row rows[2 * WALLS];
            int32_t count = 0;
            for (int32_t wall = 0; wall < tr_min(map.wall_count, WALLS); wall++) {
                const tr_crossing crossing = tr_slab_test(&ray, map.walls[wall]);
                if (crossing.contact != TR_MISSES) {
                    rows[count++].time = crossing.enter;
                    rows[count++].time = crossing.exit;
                }
            }
            assert_true(tr_fill_sides_table(rows, count, &map.arena, &ray));
            for (int32_t row = 0; row < count; row++) {
                const tr_sides found = tr_look_up_sides(rows, count, rows[row].time);
                const tr_sides right = tr_sides_at(&map.arena, &ray, rows[row].time);
                assert_true(tr_same_obstacle(found.one, right.one));
                assert_true(tr_same_obstacle(found.other, right.other));
                seams += tr_is_seam(right);
            }
        }
        tr_map_free(&map);
    }
    assert_true(seams > 1000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_agrees_wherever_a_ray_meets_or_leaves_a_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
