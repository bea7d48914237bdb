/* The engine marks the lessons' tasks. */
#include <math.h>
#include <string.h>

#include "support/lesson_answers.h"
#include "support/testing.h"
#include "teaching/explain/captions.h"
#include "teaching/lessons/answer_search.h"
#include "teaching/lessons/built_in_lessons.h"
#include "teaching/lessons/write_task.h"

static bool is_right(const tr_quiz *quiz, const char *answer)
{
    tr_attempt attempt;
    tr_error error;
    assert_true(tr_grade_answer(quiz, tr_slice_of(answer), &attempt, &error));
    if (attempt.inspection != NULL) {
        assert_in_range(attempt.page, 0,
                        attempt.inspection->trials[attempt.inspection->played].story.page_count -
                            1);
    }
    const bool right = attempt.right;
    tr_attempt_free(&attempt);
    return right;
}

/* Which of the page's replies that answer gets, or -1. */
static int reply_to(const tr_quiz *quiz, const char *answer)
{
    tr_attempt attempt;
    tr_error error;
    assert_true(tr_grade_answer(quiz, tr_slice_of(answer), &attempt, &error));
    int reply = quiz->page->reply_count - 1;
    while (reply >= 0 && strcmp(tr_text_string(&quiz->page->replies[reply].text),
                                tr_text_string(&attempt.feedback)) != 0) {
        reply--;
    }
    tr_attempt_free(&attempt);
    return reply;
}

/* At the size of an 80x24 screen, every caption is in view, and none covers another. */
static void check_captions(const tr_drawing *drawing)
{
    const tr_real_box view = tr_real_box_of(drawing->scene.map->arena.bounds);
    tr_marks captions = tr_place_captions(
        drawing, (tr_caption_room){view, {view.x1 / 40, view.y1 / 20}, .has_cells = true});
    const double hair = 1e-9;
    for (int32_t i = 0; i < captions.count; i++) {
        const tr_real_box at = captions.items[i].at;
        assert_true(at.x0 > -hair && at.y0 > -hair && at.x1 < view.x1 + hair &&
                    at.y1 < view.y1 + hair);
        for (int32_t other = 0; other < i; other++) {
            const tr_real_box both = tr_real_intersection(at, captions.items[other].at);
            if (both.x0 + hair < both.x1 && both.y0 + hair < both.y1) {
                fail_msg("%s covers %s", captions.items[i].caption, captions.items[other].caption);
            }
        }
    }
    tr_marks_free(&captions);
}

static void check_built_in_page(const tr_lesson *lesson, int32_t page, page_answers answers)
{
    tr_error error;
    tr_phrase found;
    tr_quiz quiz;
    assert_true(tr_open_quiz(&quiz, lesson, page, &error));
    if (is_right(&quiz, answers.wrong) || !is_right(&quiz, answers.right)) {
        fail_msg("%s, page %d", tr_text_string(&lesson->title), (int)page + 1);
    }
    assert_true(quiz.page->task.form == TR_AS_POINT || reply_to(&quiz, answers.wrong) >= 0);
    assert_true(tr_find_answer(&quiz, &found, &error));
    assert_true(is_right(&quiz, found.text));
    tr_drawing drawing = tr_question_drawing(&quiz);
    check_captions(&drawing);
    tr_attempt attempt;
    assert_true(tr_grade_answer(&quiz, tr_slice_of(answers.right), &attempt, &error));
    if (attempt.inspection != NULL) {
        drawing = tr_result_drawing(&quiz, &attempt);
        check_captions(&drawing);
    }
    tr_attempt_free(&attempt);
    tr_close_quiz(&quiz);
}

TEST(the_built_in_lessons_take_right_answers_reply_to_wrong_ones_and_end_in_code)
{
    assert_int_equal(tr_built_in_lesson_count(), LESSON_COUNT);
    for (int i = 0; i < LESSON_COUNT; i++) {
        tr_error error;
        tr_lesson *lesson = tr_load_built_in_lesson(i, &error);
        assert_non_null(lesson);
        assert_true(tr_check_lesson(lesson, TR_CHECK_FULLY, &error));
        const int32_t last = lesson->page_count - 1;
        for (int32_t page = 0; page < last; page++) {
            check_built_in_page(lesson, page, lesson_answers[i][page]);
        }
        assert_null(lesson_answers[i][last].right);
        assert_int_equal(tr_exercise_of(&lesson->pages[last].task)->lesson, i + 1);
        assert_non_null(tr_our_function(&lesson->pages[last].task).file);
        tr_lesson_free(lesson);
    }
}

/* Both count from 1. */
static tr_lesson *open_built_in_page(tr_quiz *quiz, int number, int32_t page)
{
    tr_error error;
    tr_lesson *lesson = tr_load_built_in_lesson(number - 1, &error);
    assert_true(tr_open_quiz(quiz, lesson, page - 1, &error));
    return lesson;
}

static void assert_drawn(int number, int32_t page, tr_mark_kind kind, tr_real_box at)
{
    tr_quiz quiz;
    tr_lesson *lesson = open_built_in_page(&quiz, number, page);
    const tr_drawing drawing = tr_question_drawing(&quiz);
    tr_marks marks = tr_marks_of(&drawing);
    bool found = false;
    for (const tr_mark *mark = marks.items; mark < marks.items + marks.count; mark++) {
        const double error = fabs(mark->at.x0 - at.x0) + fabs(mark->at.y0 - at.y0) +
                             fabs(mark->at.x1 - at.x1) + fabs(mark->at.y1 - at.y1);
        found = found || (mark->kind == kind && error < 0.002);
    }
    assert_true(found);
    tr_marks_free(&marks);
    tr_close_quiz(&quiz);
    tr_lesson_free(lesson);
}

TEST(a_question_draws_the_slabs_the_corners_ray_and_the_shadows)
{
    assert_drawn(7, 2, TR_MARK_SLAB, (tr_real_box){0.5, 0, 0.8, 1});
    assert_drawn(7, 2, TR_MARK_SLAB, (tr_real_box){0, 0.55, 1, 0.7});
    assert_drawn(11, 3, TR_MARK_PATH, (tr_real_box){0.1, 0.1, 0.6, 0.6});
    /* r is 0.2232, either side of x = 0.5. */
    assert_drawn(13, 3, TR_MARK_OWN_SHADOW, (tr_real_box){0.2768, 0.2496, 0.7232, 0.2496});
    assert_drawn(13, 3, TR_MARK_SHADOW, (tr_real_box){0.85, 0.2138, 0.97, 0.2138});
}

static tr_real_box place_of(const tr_drawing *drawing, const char *caption)
{
    tr_marks captions = tr_place_captions(
        drawing, (tr_caption_room){{0, 0, 1, 1}, {1.0 / 40, 1.0 / 20}, .has_cells = true});
    int32_t i = 0;
    while (i < captions.count && strcmp(captions.items[i].caption, caption) != 0) {
        i++;
    }
    assert_true(i < captions.count);
    const tr_real_box place = captions.items[i].at;
    tr_marks_free(&captions);
    return place;
}

TEST(nearest_is_on_the_row_of_its_own_point)
{
    tr_quiz quiz;
    tr_attempt attempt;
    tr_error error;
    tr_lesson *lesson = open_built_in_page(&quiz, 10, 1);
    assert_true(tr_grade_answer(&quiz, tr_slice_of("2"), &attempt, &error));
    const tr_drawing drawing = tr_result_drawing(&quiz, &attempt);
    assert_true(fabs(tr_real_centre(place_of(&drawing, "nearest")).y - 0.525) < 0.001);
    tr_attempt_free(&attempt);
    tr_close_quiz(&quiz);
    tr_lesson_free(lesson);
}

TEST(a_slanting_shadow_is_in_the_arena_and_clear_of_its_caption)
{
    assert_drawn(13, 4, TR_MARK_SHADOW, (tr_real_box){0.554, 0.421, 0.854, 0.721});
    tr_quiz quiz;
    tr_lesson *lesson = open_built_in_page(&quiz, 13, 4);
    const tr_drawing drawing = tr_question_drawing(&quiz);
    const tr_real_box place = place_of(&drawing, "wall's shadow");
    /* The bar lies along x - y = 0.133. */
    assert_true(place.x0 - place.y1 > 0.133 + 1.0 / 40);
    tr_close_quiz(&quiz);
    tr_lesson_free(lesson);
}

TEST(the_axis_with_the_gap_decides_and_the_worksheet_shows_it)
{
    tr_quiz quiz;
    tr_attempt attempt;
    tr_error error;
    tr_lesson *lesson = open_built_in_page(&quiz, 13, 1);
    assert_true(tr_grade_answer(&quiz, tr_slice_of("no"), &attempt, &error));
    const tr_story *story = &attempt.inspection->trials[attempt.inspection->played].story;
    assert_int_equal(attempt.page, story->deciding_page);
    assert_true(tr_entry_of(story, attempt.page)->shadows.gap);
    assert_int_equal(tr_entry_of(story, attempt.page)->shadows.number, 2);
    tr_text sheet = {0};
    assert_true(tr_write_worksheet(&sheet, lesson, true, "en", &error));
    assert_non_null(strstr(tr_text_string(&sheet), ">gap</text>"));
    tr_text_free(&sheet);
    tr_attempt_free(&attempt);
    tr_close_quiz(&quiz);
    tr_lesson_free(lesson);
}

/* One page, whose task is on line 5. The tanks face each other across a wall at y = 0.5. */
static tr_lesson *lesson_with(const char *task, const char *more_scene)
{
    tr_text text = {0};
    tr_error error;
    tr_text_printf(&text,
                   "tank-royale lesson 2\ntitle T\npage P\nask Q\n%s\nscene\nwall 0 0.5 1 0.6\n"
                   "tank 1 0.45 0.15\n%s\nend scene\n",
                   task, more_scene);
    tr_lesson *lesson = tr_read_lesson(tr_text_slice(&text), &error);
    assert_non_null(lesson);
    tr_text_free(&text);
    return lesson;
}

#define OPPONENT "tank 2 0.45 0.8"

static void assert_answer(const char *task, const char *expected)
{
    tr_lesson *lesson = lesson_with(task, OPPONENT "\nrule ricochet=1\nrule lob=1");
    tr_error error;
    tr_phrase answer;
    tr_quiz quiz;
    assert_true(tr_open_quiz(&quiz, lesson, 0, &error));
    assert_true(tr_find_answer(&quiz, &answer, &error));
    assert_string_equal(answer.text, expected);
    tr_close_quiz(&quiz);
    tr_lesson_free(lesson);
}

TEST(facts_that_no_built_in_lesson_asks_for)
{
    assert_answer("predict x of left", "0.4");
    assert_answer("predict y of fire 0", "0.2");
    assert_answer("predict distance of fire 0", "0.6");
    assert_answer("predict rebounds of fire 0", "1");
    assert_answer("predict dy of fire 0", "-1");
    assert_answer("predict start-x of fire 90", "0.45");
    assert_answer("predict hits of fire 0", "no");
    assert_answer("predict hits of lob 0 0.6", "yes");
    assert_answer("predict wall of up", "0");
    assert_answer("achieve not inside by point", "0.5 0.175");
}

TEST(a_measurement_may_be_a_little_off_but_must_be_a_number)
{
    tr_lesson *lesson = lesson_with("predict y of fire 0 within 0.02", OPPONENT);

    tr_error error;
    tr_attempt attempt;
    tr_quiz quiz;
    assert_true(tr_open_quiz(&quiz, lesson, 0, &error));
    assert_true(is_right(&quiz, "0.48"));
    assert_true(is_right(&quiz, " 0,52 "));
    assert_false(is_right(&quiz, "0.521"));
    assert_false(tr_grade_answer(&quiz, tr_slice_of("half"), &attempt, &error));
    assert_contains(error.message, "'half'");
    tr_close_quiz(&quiz);
    tr_lesson_free(lesson);
}

TEST(a_reply_covers_its_answers_within_the_tolerance_and_angles_all_the_way_round)
{
    tr_error error;
    tr_quiz quiz;
    tr_lesson *lesson =
        lesson_with("answer 1/4 within 0.02\nwrong 0.5\nreply A\nwrong 1 to 2\nreply B", "");
    assert_true(tr_open_quiz(&quiz, lesson, 0, &error));
    assert_true(is_right(&quiz, "0.27"));
    assert_int_equal(reply_to(&quiz, "0.52"), 0);
    assert_int_equal(reply_to(&quiz, "3/2"), 1);
    assert_int_equal(reply_to(&quiz, "0.6"), -1);
    tr_close_quiz(&quiz);
    tr_lesson_free(lesson);

    lesson = lesson_with("achieve hits by fire\nwrong -90 to -10\nreply A", OPPONENT);
    assert_true(tr_open_quiz(&quiz, lesson, 0, &error));
    assert_int_equal(reply_to(&quiz, "300"), 0);
    assert_int_equal(reply_to(&quiz, "60"), -1);
    tr_close_quiz(&quiz);
    tr_lesson_free(lesson);
}

static void assert_unsound(const char *task, const char *more_scene, int32_t line, const char *part)
{
    tr_lesson *lesson = lesson_with(task, more_scene);
    tr_error error;
    assert_false(tr_check_lesson(lesson, TR_CHECK_BRIEFLY, &error));
    assert_contains(error.message, part);
    assert_int_equal(error.line, line);
    tr_lesson_free(lesson);
}

TEST(a_task_with_no_answer_is_caught_before_a_student_meets_it)
{
    assert_unsound("achieve hits by fire", OPPONENT, 5, "no shot at a whole number of degrees");
    assert_unsound("achieve not moves by step", OPPONENT, 5, "no step achieves this");
    assert_unsound("predict steps of fire 0", OPPONENT, 5, "'steps' is not a fact about 'fire 0'");
    assert_unsound("predict dx of point 0 0", OPPONENT, 5, "not a fact about 'point'");
    assert_unsound("predict hits of lob 0 0.6", OPPONENT, 5, "not a fact about 'lob 0 0.6'");
    assert_unsound("predict moves of up", "", 3, "at least two players");
    assert_unsound("predict hits of fire 0\nwrong no\nreply R", OPPONENT, 6, "right answer");
    assert_unsound("predict time of ray 0 0 1 0", "", 5, "not a fact about 'ray'");
    assert_unsound("write teleport", "", 5, "teleport");
    assert_unsound("write ray_box like teleport", "", 5, "teleport");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            the_built_in_lessons_take_right_answers_reply_to_wrong_ones_and_end_in_code),
        cmocka_unit_test(
            a_reply_covers_its_answers_within_the_tolerance_and_angles_all_the_way_round),
        cmocka_unit_test(a_question_draws_the_slabs_the_corners_ray_and_the_shadows),
        cmocka_unit_test(nearest_is_on_the_row_of_its_own_point),
        cmocka_unit_test(a_slanting_shadow_is_in_the_arena_and_clear_of_its_caption),
        cmocka_unit_test(the_axis_with_the_gap_decides_and_the_worksheet_shows_it),
        cmocka_unit_test(facts_that_no_built_in_lesson_asks_for),
        cmocka_unit_test(a_measurement_may_be_a_little_off_but_must_be_a_number),
        cmocka_unit_test(a_task_with_no_answer_is_caught_before_a_student_meets_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
