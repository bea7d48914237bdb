/* Scattering walls. */
#include "support/random_maps.h"

#include "support/testing.h"

enum {
    TWENTIETH = TR_UNIT / 20
};

static tr_point draw_point(tr_random *random, int32_t least, int32_t most)
{
    const int32_t x = least + tr_random_below(random, most - least + 1);
    const int32_t y = least + tr_random_below(random, most - least + 1);
    return (tr_point){x * TWENTIETH, y * TWENTIETH};
}

tr_map make_cluttered_map(tr_random *random, int32_t wall_count)
{
    tr_map map = {.width = TR_UNIT, .height = TR_UNIT, .tank_count = 2};
    do {
        map.tanks[0] = tr_default_tank(0, draw_point(random, 0, 18));
        map.tanks[1] = tr_default_tank(1, draw_point(random, 0, 18));
    } while (tr_overlap(map.tanks[0].hull, map.tanks[1].hull));
    while (map.wall_count < wall_count) {
        tr_point size = draw_point(random, 1, 3);
        const int32_t thinness = tr_random_below(random, 12);
        size.x = thinness == 0 ? 1 + tr_random_below(random, 20) : size.x;
        size.y = thinness == 1 ? 1 + tr_random_below(random, 20) : size.y;
        const tr_box wall = tr_box_at(draw_point(random, -1, 20), size.x, size.y);
        if (!tr_overlap(wall, map.tanks[0].hull) && !tr_overlap(wall, map.tanks[1].hull)) {
            assert_true(tr_map_add_wall(&map, wall, (tr_wall_style){0}));
        }
    }
    assert_true(tr_map_finish(&map));
    return map;
}

tr_angle draw_angle(tr_random *random)
{
    return tr_random_below(random, 2) == 0 ? tr_random_below(random, 8) * 45 * TR_DEGREE
                                           : tr_random_below(random, TR_FULL_TURN);
}

void add_random_grid(tr_text *text, tr_random *random, int32_t side, int32_t percent_solid)
{
    for (int32_t row = 0; row < side; row++) {
        for (int32_t column = 0; column < side; column++) {
            tr_text_add(text, tr_random_below(random, 100) < percent_solid ? "A" : ".");
        }
        tr_text_add(text, "\n");
    }
}
