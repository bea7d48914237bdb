/* Shapes against an arena's walls. The numbers are worked out by hand. */
#include "core/game/random.h"
#include "support/games.h"
#include "support/testing.h"
#include "teaching/explain/inspection.h"

#define TANKS "tank 1 0 0.9\ntank 2 0.9 0.9\n"

static tr_shape_result test_on(const char *text, tr_shape shape)
{
    tr_map map = make_map(text);
    const tr_shape_result result = tr_test_shape(&map.arena, shape, NULL);
    tr_map_free(&map);
    return result;
}

static void assert_ends_at(tr_shape_result result, long x, long y)
{
    assert_int_equal(lround(result.end.x * TR_UNIT), x);
    assert_int_equal(lround(result.end.y * TR_UNIT), y);
}

TEST(a_circle_that_only_touches_a_corner_is_clear)
{
    const char *map = "wall 0.5 0.6 0.8 0.8\n" TANKS;
    tr_shape circle = {.kind = TR_SHAPE_CIRCLE, .at = {200, 200}, .size = {500, 0}};
    assert_int_equal(test_on(map, circle).wall.kind, TR_NOTHING);
    circle.size.x++;
    assert_int_equal(test_on(map, circle).wall.kind, TR_WALL);
}

TEST(a_sweep_stops_at_the_nearest_wall_and_may_then_slide_along_it)
{
    const char *map = "wall 0.7 0 0.8 0.8\nwall 0.3 0 0.31 0.8\n" TANKS;
    tr_shape sweep = {TR_SHAPE_SWEEP, {100, 100}, {100, 100}, {800, 400}, 0};
    const tr_shape_result result = test_on(map, sweep);
    assert_int_equal(result.wall.index, 1);
    assert_true(result.time == 0.125);
    assert_ends_at(result, 200, 150);

    /* In doubles, 0.2 + 0.1 is past 0.3. */
    sweep = (tr_shape){TR_SHAPE_SWEEP, {200, 150}, {100, 100}, {0, 300}, 0};
    assert_int_equal(test_on(map, sweep).wall.kind, TR_NOTHING);
    assert_ends_at(test_on(map, sweep), 200, 450);
}

TEST(a_pushed_box_keeps_the_part_of_its_move_that_is_along_the_wall)
{
    const tr_shape push = {TR_SHAPE_PUSH, {300, 200}, {100, 100}, {150, 150}, 0};
    assert_ends_at(test_on("wall 0.5 0 0.8 0.8\n" TANKS, push), 400, 350);
    assert_ends_at(test_on("wall 0.5 0 0.8 0.8\nwall 0 0.42 0.5 0.8\n" TANKS, push), 400, 320);
}

TEST(a_turned_box_misses_a_corner_that_its_upright_box_would_hit)
{
    const char *map = "wall 0.45 0.45 0.8 0.8\n" TANKS;
    tr_shape turned = {TR_SHAPE_TURNED, {400, 400}, {40, 400}, {0, 0}, 45 * TR_DEGREE};
    assert_int_equal(test_on(map, turned).wall.kind, TR_NOTHING);
    turned.angle = -turned.angle;
    assert_int_equal(test_on(map, turned).wall.kind, TR_WALL);
}

static void check_pages(const tr_map *map, tr_shape shape, tr_shape_result expected)
{
    tr_inspection *inspection = tr_inspect_shape((tr_scene){.map = map}, shape);
    const tr_trial *trial = &inspection->trials[inspection->played];
    assert_true(tr_same_obstacle(trial->result.wall, expected.wall));
    assert_int_equal(tr_entry_of(&trial->story, trial->story.deciding_page)->collides,
                     expected.wall.kind == TR_WALL);
    for (int32_t page = 0; page < trial->story.page_count; page++) {
        tr_explanation explanation = tr_explain(&trial->story, page);
        assert_true(explanation.title.length > 0 && explanation.sentence.length > 0);
        for (int32_t i = 0; i < explanation.marks.count; i++) {
            const tr_real_box at = explanation.marks.items[i].at;
            assert_true(isfinite(at.x0 + at.y0 + at.x1 + at.y1));
        }
        tr_explanation_free(&explanation);
    }
    tr_inspection_free(inspection);
}

TEST(the_index_saves_tests_and_changes_no_answer_and_every_page_can_be_shown)
{
    tr_map map = make_map("labyrinth");
    tr_random random = tr_random_stream(18, 0);
    for (int round = 0; round < 140; round++) {
        tr_shape shape = {
            TR_SHAPE_NEAR,
            {250 * tr_random_below(&random, 36), 250 * tr_random_below(&random, 28)},
            {250 + 250 * tr_random_below(&random, 4), 250 + 250 * tr_random_below(&random, 4)},
            {0, 0},
            0};
        const tr_shape_result near = tr_test_shape(&map.arena, shape, NULL);
        shape.kind = TR_SHAPE_BOX;
        const tr_shape_result all = tr_test_shape(&map.arena, shape, NULL);
        assert_int_equal(near.wall.kind, all.wall.kind);
        assert_int_equal(all.tests, map.wall_count);
        assert_in_range(near.tests, 0, near.cells);

        shape.kind = (tr_shape_kind)(round % TR_SHAPE_KIND_COUNT);
        shape.angle = tr_random_below(&random, 24) * 15 * TR_DEGREE;
        if (shape.kind == TR_SHAPE_SWEEP || shape.kind == TR_SHAPE_PUSH ||
            shape.kind == TR_SHAPE_RAY) {
            shape.move = (tr_point){500 * (tr_random_below(&random, 5) - 2),
                                    500 * (tr_random_below(&random, 5) - 2)};
        }
        check_pages(&map, shape, tr_test_shape(&map.arena, shape, NULL));
    }
    tr_map_free(&map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_circle_that_only_touches_a_corner_is_clear),
        cmocka_unit_test(a_sweep_stops_at_the_nearest_wall_and_may_then_slide_along_it),
        cmocka_unit_test(a_pushed_box_keeps_the_part_of_its_move_that_is_along_the_wall),
        cmocka_unit_test(a_turned_box_misses_a_corner_that_its_upright_box_would_hit),
        cmocka_unit_test(the_index_saves_tests_and_changes_no_answer_and_every_page_can_be_shown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
