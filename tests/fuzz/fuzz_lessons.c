/* Any bytes as a lesson. Of what loads, a page is staged and answered, rightly and with rubbish. */
#include "checks.h"

#include "course/quiz.h"

static void require_printable_page(const tr_lesson_page *page)
{
    require_printable(tr_slice_of(page->heading));
    for (int passage = 0; passage < TR_PASSAGE_COUNT; passage++) {
        for (tr_slice rest = tr_text_slice(&page->passages[passage]); rest.length > 0;) {
            require_printable(tr_trim(tr_take_until(&rest, '\n')));
        }
    }
}

static void answer(const tr_task *task, const tr_state *state, tr_slice rubbish, tr_slice input)
{
    tr_phrase right;
    tr_marking marking;
    tr_error error;
    if (tr_find_answer(task, state, &right, &error)) {
        REQUIRE_WITH(tr_mark_answer(task, state, tr_slice_of(right.text), &marking, &error),
                     error.message);
        REQUIRE_WITH(marking.right, right.text);
        tr_inspection_free(marking.inspection);
    } else {
        require_good_error(&error, input);
    }
    if (tr_mark_answer(task, state, rubbish, &marking, &error)) {
        tr_inspection_free(marking.inspection);
    } else {
        require_good_error(&error, input);
    }
}

static void work_through(const tr_lesson *lesson, int32_t number, tr_slice input)
{
    const tr_lesson_page *page = &lesson->pages[number];
    tr_error error;
    tr_match *match = tr_stage_page(lesson, number, &error);
    if (match == NULL) {
        require_good_error(&error, input);
        return;
    }
    if (page->task.kind != TR_NO_TASK) {
        answer(&page->task, &match->history.now, tr_slice_of(page->heading), input);
    }
    tr_match_free(match);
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
    require_printable(tr_slice_of(lesson->title));
    require_printable(tr_slice_of(lesson->summary));
    for (int32_t page = 0; page < lesson->page_count; page++) {
        require_printable_page(&lesson->pages[page]);
    }
    work_through(lesson, (int32_t)(hash_of(input) % (uint64_t)lesson->page_count), input);
    tr_lesson_free(lesson);
    return 0;
}
