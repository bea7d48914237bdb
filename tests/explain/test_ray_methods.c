/* One ray by three methods. */
#include "support/games.h"
#include "support/testing.h"
#include "teaching/explain/ray_methods.h"
#include "teaching/explain/story.h"

static tr_ray_study study;

static void cast(const tr_map *map, int degrees, double stride)
{
    tr_study_ray(&study, &map->arena, tr_centre(map->tanks[0].hull), degrees * TR_DEGREE, stride);
}

TEST(counts_what_each_method_did)
{
    tr_map map = make_map("AAAAA\n1..BA\n2....\n");
    cast(&map, 270, 0.4);
    /* Points at 0.5, 0.9, ... 3.3: each against the edge and the walls, up to the one it is in. */
    assert_int_equal(study.by[TR_FIXED_STEPS].visits, 8);
    assert_int_equal(study.by[TR_FIXED_STEPS].tests, 7 * 8 + 7);
    assert_near(study.by[TR_FIXED_STEPS].distance, 2.8, 1e-9);
    /* The edge, four cells and one wall. */
    assert_int_equal(study.by[TR_GRID_WALK].visits, 4);
    assert_int_equal(study.by[TR_GRID_WALK].tests, 6);
    assert_int_equal(study.by[TR_EXACT_TEST].visits, 7);
    assert_int_equal(study.by[TR_EXACT_TEST].tests, 8);
    assert_near(study.by[TR_EXACT_TEST].distance, 2.5, 1e-9);
    assert_int_equal(study.fault, TR_OVERSHOT);
    tr_ray_study_free(&study);
    tr_map_free(&map);
}

TEST(a_long_step_tunnels_or_lands_in_the_wrong_wall)
{
    tr_map map = make_map("courtyard");
    map.tanks[0] = tr_grid_tank(0, (tr_point){1000, 4000});
    cast(&map, 288, 1);
    assert_int_equal(study.fault, TR_TUNNELLED);
    cast(&map, 288, 0.1);
    assert_int_equal(study.fault, TR_OVERSHOT);
    tr_map_free(&map);

    map = make_map("AB.\n1..\n2..\n");
    cast(&map, 320, 1);
    assert_int_equal(study.fault, TR_WRONG_WALL);
    tr_ray_study_free(&study);
    tr_map_free(&map);
}

TEST(at_every_angle_the_cell_is_the_walls_and_the_traces_make_stories)
{
    tr_map map = make_map("courtyard");
    for (int degrees = 0; degrees < 360; degrees++) {
        cast(&map, degrees, 0.5);
        const tr_obstacle met = study.by[TR_EXACT_TEST].obstacle;
        assert_true(tr_same_obstacle(study.by[TR_GRID_WALK].obstacle, met));
        assert_int_equal(study.column * TR_UNIT, map.walls[met.index].x0);
        assert_int_equal(study.row * TR_UNIT, map.height - map.walls[met.index].y1);
        for (int method = 0; method < TR_METHOD_COUNT; method++) {
            tr_story story;
            assert_true(tr_story_init(&story, (tr_scene){.map = &map}, &study.by[method].trace));
            assert_int_equal(tr_entry_of(&story, story.page_count - 1)->kind, TR_TRACE_VERDICT);
            tr_story_free(&story);
        }
    }
    tr_ray_study_free(&study);
    tr_map_free(&map);
}

TEST(mathematics_counts_from_the_right)
{
    assert_int_equal(tr_mathematical_angle(0), 90 * TR_DEGREE);
    assert_int_equal(tr_mathematical_angle(-90 * TR_DEGREE), 0);
    assert_int_equal(tr_mathematical_angle(315 * TR_DEGREE), 45 * TR_DEGREE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(counts_what_each_method_did),
        cmocka_unit_test(a_long_step_tunnels_or_lands_in_the_wrong_wall),
        cmocka_unit_test(at_every_angle_the_cell_is_the_walls_and_the_traces_make_stories),
        cmocka_unit_test(mathematics_counts_from_the_right),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
