/* Seeded: a burst's short cuts find the squares that trying every square of every wall finds. */
#include "core/game/rules/cover.h"
#include "support/random_maps.h"
#include "support/testing.h"

static bool reaches_square(const tr_map *map, tr_circle burst, tr_square square)
{
    const tr_box ground = tr_square_box(map, square);
    for (int32_t wall = 0; wall < map->wall_count; wall++) {
        const tr_box part = tr_intersection(map->walls[wall], ground);
        if (tr_overlap(map->walls[wall], ground) && tr_circle_reaches_box(burst, part) &&
            tr_shield_between(&map->arena, burst.centre, tr_nearest_point(part, burst.centre))
                    .kind == TR_NOTHING) {
            return true;
        }
    }
    return false;
}

TEST(a_burst_strikes_each_square_whose_wall_it_reaches_unshielded)
{
    int32_t strikes = 0;
    for (uint64_t seed = 0; seed < 150; seed++) {
        tr_random random = tr_random_stream(seed, 1);
        tr_map map = make_cluttered_map(&random, 2 + (int32_t)seed % 40);
        map.tanks[0].step = seed % 2 == 0 ? 50 : 20;
        const int32_t across = map.width / tr_square_side(&map);
        for (int trial = 0; trial < 10; trial++) {
            const tr_length x = 25 * tr_random_below(&random, 41);
            const tr_point centre = {x, 25 * tr_random_below(&random, 41)};
            const tr_circle burst = {centre, 100 + 25 * tr_random_below(&random, 20)};
            tr_square_set found = tr_squares_in_burst(&map, &map.arena, burst);
            int32_t expected = 0;
            for (int32_t i = 0; i < across * across; i++) {
                const tr_square square = {i % across, i / across, 0};
                const bool reached = reaches_square(&map, burst, square);
                assert_int_equal(tr_strikes_on(&found, square), reached);
                expected += reached ? 1 : 0;
            }
            assert_int_equal(found.count, expected);
            strikes += expected;
            tr_square_set_free(&found);
        }
        tr_map_free(&map);
    }
    assert_true(strikes > 5000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_burst_strikes_each_square_whose_wall_it_reaches_unshielded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
