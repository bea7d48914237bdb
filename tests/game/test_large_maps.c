/* The short cuts for crowds of walls give the answers of the plain ways. */
#include "core/game/rules/cover.h"
#include "support/games.h"
#include "support/random_maps.h"
#include "support/testing.h"

/* Each wall is listed `copies` times running, which changes no answer but makes a crowd. */
static tr_map repeated_map(const tr_map *map, int copies)
{
    tr_text text = {0};
    tr_text_add(&text, "size 1 1\n");
    tr_text_printf(&text, "tank 1 %de-3 %de-3\n", (int)map->tanks[0].hull.x0,
                   (int)map->tanks[0].hull.y0);
    for (int32_t i = 0; i < map->wall_count * copies; i++) {
        const tr_box wall = map->walls[i / copies];
        tr_text_printf(&text, "wall %de-3 %de-3 %de-3 %de-3\n", (int)wall.x0, (int)wall.y0,
                       (int)wall.x1, (int)wall.y1);
    }
    const tr_map repeated = make_map(tr_text_string(&text));
    tr_text_free(&text);
    return repeated;
}

TEST(a_burst_in_a_crowd_of_walls_strikes_the_same_squares)
{
    tr_random random = tr_random_stream(2, 1);
    int32_t strikes = 0;
    for (int round = 0; round < 3; round++) {
        tr_map cluttered = make_cluttered_map(&random, 20);
        tr_map maps[] = {repeated_map(&cluttered, 1), repeated_map(&cluttered, 500)};
        for (int i = 0; i < 15; i++) {
            const tr_circle burst = {
                {25 * tr_random_below(&random, 41), 25 * tr_random_below(&random, 41)},
                100 + 25 * tr_random_below(&random, 12)};
            tr_square_set few = tr_squares_in_burst(&maps[0], &maps[0].arena, burst);
            tr_square_set many = tr_squares_in_burst(&maps[1], &maps[1].arena, burst);
            assert_int_equal(many.count, few.count);
            for (int32_t square = 0; square < few.count; square++) {
                assert_int_equal(tr_strikes_on(&many, few.squares[square]), 1);
            }
            strikes += few.count > 0 ? 1 : 0;
            tr_square_set_free(&few);
            tr_square_set_free(&many);
        }
        tr_map_free(&cluttered);
        tr_map_free(&maps[0]);
        tr_map_free(&maps[1]);
    }
    assert_true(strikes > 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_burst_in_a_crowd_of_walls_strikes_the_same_squares),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
