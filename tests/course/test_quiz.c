/* The engine marks the lessons' tasks. */
#include "course/quiz.h"
#include "formats/embedded.h"
#include "support/lesson_answers.h"
#include "support/testing.h"

static bool is_right(const tr_task *task, const tr_match *match, const char *answer)
{
    tr_marking marking;
    tr_error error;
    assert_true(tr_mark_answer(task, &match->history.now, tr_slice_of(answer), &marking, &error));
    const tr_story *story = &marking.inspection->trials[marking.inspection->played].story;
    assert_in_range(marking.page, 0, story->page_count - 1);
    tr_inspection_free(marking.inspection);
    return marking.right;
}

static void check_built_in_page(const tr_lesson *lesson, int32_t page, page_answers answers)
{
    const tr_task *task = &lesson->pages[page].task;
    tr_error error;
    tr_phrase found;
    tr_match *match = tr_stage_page(lesson, page, &error);
    assert_false(is_right(task, match, answers.wrong));
    assert_true(is_right(task, match, answers.right));
    assert_true(tr_find_answer(task, &match->history.now, &found, &error));
    assert_true(is_right(task, match, found.text));
    tr_match_free(match);
}

TEST(the_built_in_lessons_take_right_answers_and_refuse_wrong_ones)
{
    for (int i = 0; i < LESSON_COUNT; i++) {
        tr_error error;
        tr_lesson *lesson = tr_read_lesson(tr_embedded_lessons[i].text, &error);
        assert_non_null(lesson);
        assert_true(tr_check_lesson(lesson, &error));
        for (int32_t page = 0; page < lesson->page_count; page++) {
            check_built_in_page(lesson, page, lesson_answers[i][page]);
        }
        assert_null(lesson_answers[i][lesson->page_count].right);
        tr_lesson_free(lesson);
    }
    assert_null(tr_embedded_lessons[LESSON_COUNT].name);
}

/* One page, whose task is on line 5. The tanks face each other across a wall at y = 0.5. */
static tr_lesson *lesson_with(const char *task, const char *more_scene)
{
    tr_text text = {0};
    tr_error error;
    tr_text_printf(&text,
                   "tank-royale lesson 1\ntitle T\npage P\nask Q\n%s\nscene\nwall 0 0.5 1 0.6\n"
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
    tr_match *match = tr_stage_page(lesson, 0, &error);
    assert_true(tr_find_answer(&lesson->pages[0].task, &match->history.now, &answer, &error));
    assert_string_equal(answer.text, expected);
    tr_match_free(match);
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
    const tr_task *task = &lesson->pages[0].task;
    tr_error error;
    tr_marking marking;
    tr_match *match = tr_stage_page(lesson, 0, &error);
    assert_true(is_right(task, match, "0.48"));
    assert_true(is_right(task, match, " 0,52 "));
    assert_false(is_right(task, match, "0.521"));
    assert_false(tr_mark_answer(task, &match->history.now, tr_slice_of("half"), &marking, &error));
    assert_contains(error.message, "answer with a number");
    tr_match_free(match);
    tr_lesson_free(lesson);
}

static void assert_unsound(const char *task, const char *more_scene, int32_t line, const char *part)
{
    tr_lesson *lesson = lesson_with(task, more_scene);
    tr_error error;
    assert_false(tr_check_lesson(lesson, &error));
    assert_contains(error.message, part);
    assert_int_equal(error.line, line);
    tr_lesson_free(lesson);
}

TEST(a_task_with_no_answer_is_caught_before_a_student_meets_it)
{
    assert_unsound("achieve hits by fire", OPPONENT, 5, "no shot at a whole number of degrees");
    assert_unsound("achieve not moves by step", OPPONENT, 5, "no step achieves this");
    assert_unsound("predict steps of fire 0", OPPONENT, 5, "'steps' is not a fact about fire 0");
    assert_unsound("predict dx of point 0 0", OPPONENT, 5, "not a fact about a point");
    assert_unsound("predict hits of lob 0 0.6", OPPONENT, 5, "not a fact about lob 0 0.6");
    assert_unsound("predict moves of up", "", 3, "at least two players");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_built_in_lessons_take_right_answers_and_refuse_wrong_ones),
        cmocka_unit_test(facts_that_no_built_in_lesson_asks_for),
        cmocka_unit_test(a_measurement_may_be_a_little_off_but_must_be_a_number),
        cmocka_unit_test(a_task_with_no_answer_is_caught_before_a_student_meets_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
