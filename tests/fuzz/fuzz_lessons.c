/* Any bytes as a lesson. Of what loads, a page is set up and answered, rightly and with rubbish. */
#include "checks.h"

#include "teaching/lessons/answer_search.h"

static void require_printable_text(tr_text *text, int32_t page, const char *keyword, void *context)
{
    (void)page;
    (void)keyword;
    (void)context;
    for (tr_slice rest = tr_text_slice(text); rest.length > 0;) {
        for (tr_slice line = tr_take_until(&rest, '\n'); line.length > 0;) {
            require_printable(tr_take_until(&line, '\t'));
        }
    }
}

static void answer(const tr_quiz *quiz, tr_slice rubbish, tr_slice input)
{
    tr_phrase right;
    tr_attempt attempt;
    tr_error error;
    if (tr_find_answer(quiz, &right, &error)) {
        REQUIRE_WITH(tr_grade_answer(quiz, tr_slice_of(right.text), &attempt, &error),
                     error.message);
        REQUIRE_WITH(attempt.right, right.text);
        tr_attempt_free(&attempt);
    } else {
        require_good_error(&error, input);
    }
    if (tr_grade_answer(quiz, rubbish, &attempt, &error)) {
        tr_attempt_free(&attempt);
    } else {
        require_good_error(&error, input);
    }
}

static void work_through(const tr_lesson *lesson, int32_t number, tr_slice input)
{
    const tr_lesson_page *page = &lesson->pages[number];
    tr_error error;
    tr_quiz quiz;
    if (!tr_open_quiz(&quiz, lesson, number, &error)) {
        require_good_error(&error, input);
        return;
    }
    if (page->task.kind != TR_NO_TASK && page->task.kind != TR_WRITE) {
        answer(&quiz, tr_text_slice(&page->heading), input);
    }
    tr_close_quiz(&quiz);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    const tr_slice input = input_of(bytes, size);
    tr_error error;
    tr_lesson *lesson = tr_read_lesson(input, &error);
    if (lesson == NULL) {
        require_good_error(&error, input);
        return 0;
    }
    REQUIRE(lesson->page_count > 0);
    tr_visit_lesson_texts(lesson, require_printable_text, NULL);
    work_through(lesson, (int32_t)(hash_of(input) % (uint64_t)lesson->page_count), input);
    tr_lesson_free(lesson);
    return 0;
}
