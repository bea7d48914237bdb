/* The cases themselves, and the pure parts that are made from them. */
#include <string.h>

#include "support/testing.h"
#include "teaching/check/case_inspection.h"
#include "teaching/check/case_numbers.h"
#include "teaching/check/cases.h"
#include "teaching/check/grades.h"

static void assert_inspects_alike(const tr_call *call, const tr_answer *right)
{
    tr_inspected_case inspected;
    assert_true(tr_inspect_case(&inspected, call));
    const tr_trial *trial = &inspected.inspection->trials[inspected.inspection->played];
    assert_true(trial->trace.count > 0);
    if (call->id == TR_EX_VALIDATE_MOV) {
        assert_int_equal(trial->outcome.result == TR_MOVED, right->truth);
    } else if (call->id == TR_EX_SHOOT) {
        assert_int_equal(trial->outcome.result == TR_HIT, right->truth);
    }
    tr_inspected_case_free(&inspected);
}

/* Its lengths are thousandths. A geometry case is scaled to suit, but the arena cannot be. */
static bool fits_the_game(tr_call call)
{
    const tr_case_numbers numbers = tr_numbers_of_case(&call);
    bool fits = true;
    for (int i = 0; i < numbers.count; i++) {
        fits &= tr_typed(*numbers.at[i], 3) == *numbers.at[i];
    }
    return fits || tr_exercises[call.id].set == TR_GEOMETRY_SET;
}

/* The inspector runs the game's own textbook physics, so this also holds the models to that. */
TEST(every_case_has_a_right_answer_a_picture_and_an_inspection)
{
    for (int id = 0; id < TR_EXERCISE_COUNT; id++) {
        tr_calls calls = {0};
        tr_add_cases(&calls, (tr_exercise_id)id, 0);
        assert_true(calls.count >= 5);
        for (int i = 0; i < calls.count; i++) {
            tr_answer right;
            tr_grade grade;
            assert_true(tr_right_answer(&calls.items[i], &right));
            tr_grade_call(&grade, &calls.items[i], &right, TR_IN_PYTHON);
            assert_int_equal(grade.verdict, TR_GRADE_RIGHT);
            assert_true(grade.picture.grid.rows > 0);
            if (tr_can_inspect(grade.id) && fits_the_game(calls.items[i])) {
                assert_inspects_alike(&calls.items[i], &right);
            }
            tr_answer_free(&right);
        }
        tr_calls_free(&calls);
    }
}

TEST(a_point_on_an_edge_is_drawn_on_the_outline)
{
    const tr_call call = {TR_EX_POINT_IN_BOX, .numbers = {2, 0.5, 0, 0, 2, 1}};
    tr_case_picture picture;
    tr_text text = {0};
    tr_draw_case(&picture, &call, &(tr_answer){0}, &(tr_answer){0});
    tr_write_case_picture(&text, &picture, "");
    assert_string_equal(tr_text_string(&text), "     1  +-------+\n"
                                               "   0.5  |#######@\n"
                                               "     0  +-------+\n"
                                               "        0   1   2\n");
    tr_text_free(&text);
}

TEST(a_shot_may_pass_one_grazed_corner_and_stop_at_the_next)
{
    static const tr_real_box walls[] = {{0, 0.4, 0.3, 0.45}, {0.55, 0.6, 0.85, 0.65}};
    const tr_call call = {TR_EX_SHOOT,    {315},
                          .player = 1,    .tanks = {{0.15, 0.25, 0.1, 0.05}, {0.1, 0.9, 0.1, 0.05}},
                          .walls = walls, .wall_count = 2};
    tr_real_point path[] = {{0.2, 0.3}, {0.55, 0.65}};
    const tr_answer answer = {
        .is_proper = true, .points = path, .point_count = 2, .angles = {315, TR_ANGLE_BEFORE(2)}};
    assert_true(tr_is_right(&call, &answer));
    path[1] = (tr_real_point){0.45, 0.55};
    assert_false(tr_is_right(&call, &answer));
}

TEST(a_function_cannot_ask_for_its_own_answer)
{
    const tr_call call = {TR_EX_OUT_OF_BOUNDS, .numbers = {2, 2}};
    tr_conversation talk = {.is_ready = true};
    tr_text sent = {0};
    assert_true(tr_begin_run(&talk, &call, 1, 0, &sent));
    assert_string_equal(tr_text_string(&sent), "run 4 0 1\n[2, 2]\n");
    tr_text_clear(&sent);
    tr_hear(&talk, tr_slice_of("{\"ask\":4,\"arguments\":[2,2]}"), &sent);
    tr_hear(&talk, tr_slice_of("{\"ask\":3,\"arguments\":[1,1,[[0,2]],[[0,2]]]}"), &sent);
    assert_string_equal(tr_text_string(&sent), "\"refused\"\ntrue\n");
    tr_text_free(&sent);
    tr_end_run(&talk);
}

TEST(a_case_that_hangs_on_a_last_digit_is_not_fair)
{
    static const struct {
        bool is_fair;
        tr_call call;
    } rows[] = {
        {true, {TR_EX_POINT_IN_BOX, .numbers = {0.25, 1, 0.25, 0, 1, 2}}},
        {false, {TR_EX_POINT_IN_BOX, .numbers = {0.3, 1, 0.3, 0, 1, 2}}},
        {false, {TR_EX_POINT_IN_BOX, .numbers = {0.3, 0.3, 0.2, 0.2, 0.3, 0.3}}},
        {true, {TR_EX_POINT_IN_BOX, .numbers = {0.3005, 1, 0.3, 0, 1, 2}}},
        {true, {TR_EX_RAY_BOX, .numbers = {0, 0, 2, 2, 1, 0, 2, 1}}},
        {false, {TR_EX_RAY_BOX, .numbers = {0, 0, 3, 1, 3, 0, 4, 1}}},
        {true, {TR_EX_RAY_BOX, .numbers = {-3, 0, 0.0002, 0, 0, -1, 1, 1}}},
        {false, {TR_EX_RAY_BOX, .numbers = {-3000, 0, 0.0002, 0, 0, -1, 1, 1}}},
        {false, {TR_EX_GRID_WALK, .numbers = {0.5, 0.5, 1, 1, 2}}},
        {false, {TR_EX_PUSH_OUT, .numbers = {0, 0, 2, 2, 1, 1, 3, 3}}},
        {false, {TR_EX_MOVE_TANK, {0.5, 0.5, 0.125}, .key = 'w'}},
    };
    for (int i = 0; i < TR_COUNT_OF(rows); i++) {
        assert_int_equal(tr_is_fair_case(&rows[i].call), rows[i].is_fair);
    }
}

TEST(expected_and_got_never_print_alike)
{
    const tr_call ray = tr_plain_case(TR_EX_SHOOT_RAYS);
    tr_answer given;
    tr_grade grade;
    assert_true(tr_right_answer(&ray, &given));
    given.points[50].x = 0.75;
    tr_grade_call(&grade, &ray, &given, TR_IN_PYTHON);
    assert_contains(grade.expected, "at index 50: (0.5, 0.7)");
    assert_contains(grade.got, "at index 50: (0.75, 0.7)");

    given.points[3] = given.points[given.point_count - 1];
    given.points[9] = given.points[3];
    given.point_count = 10;
    tr_grade_call(&grade, &ray, &given, TR_IN_PYTHON);
    assert_contains(grade.got, "10 points in all");
    tr_answer_free(&given);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_case_has_a_right_answer_a_picture_and_an_inspection),
        cmocka_unit_test(a_point_on_an_edge_is_drawn_on_the_outline),
        cmocka_unit_test(a_shot_may_pass_one_grazed_corner_and_stop_at_the_next),
        cmocka_unit_test(a_function_cannot_ask_for_its_own_answer),
        cmocka_unit_test(a_case_that_hangs_on_a_last_digit_is_not_fair),
        cmocka_unit_test(expected_and_got_never_print_alike),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
