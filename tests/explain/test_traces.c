/* What holds of every trace, over seeded random play. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "core/game/apply.h"
#include "support/sample_actions.h"
#include "support/testing.h"
#include "system/os/files.h"
#include "teaching/explain/inspection.h"
#include "teaching/explain/source.h"

static void check_verdict(const tr_state *before, tr_action action)
{
    tr_state plain = *before;
    tr_state traced = *before;
    tr_outcome expected;
    tr_outcome outcome;
    tr_trace trace = {0};
    tr_apply(&plain, action, &expected, NULL);
    tr_apply(&traced, action, &outcome, &trace);
    assert_int_equal(tr_state_hash(&traced), tr_state_hash(&plain));
    assert_int_equal(outcome.result, expected.result);
    assert_int_equal(outcome.event_count, expected.event_count);
    assert_true(outcome.end.x == expected.end.x && outcome.end.y == expected.end.y);

    const tr_trace_entry *verdict = &trace.entries[trace.count - 1];
    assert_int_equal(verdict->kind, TR_TRACE_VERDICT);
    assert_int_equal(verdict->number, expected.result);
    assert_true(tr_same_obstacle(verdict->obstacle, expected.met));
    assert_true(verdict->point.x == expected.end.x && verdict->point.y == expected.end.y);

    /* Whatever was met, some test found it. */
    const tr_trace_entry *decider = &trace.entries[tr_deciding_entry(&trace)];
    assert_true(expected.met.kind == TR_NOTHING || (decider != verdict && decider->collides));
    tr_trace_free(&trace);
}

TEST(tracing_changes_nothing_and_the_verdict_is_the_result)
{
    play_sample_actions(1000, check_verdict);
}

static void check_difference(const tr_state *before, tr_action action)
{
    tr_inspection *inspection = tr_inspect(before, action);
    const tr_difference *difference = &inspection->difference;
    const tr_outcome *exact = &inspection->trials[TR_EXACT].outcome;
    const tr_outcome *textbook = &inspection->trials[TR_TEXTBOOK].outcome;
    if (inspection->no_other == NULL) {
        assert_true(difference->agree ? exact->result == textbook->result
                                      : difference->cause_count > 0);
    }
    /* Rounding is the cause of last resort, so see that it is never blamed for more than a hair. */
    for (int32_t i = 0; i < difference->cause_count; i++) {
        assert_true(difference->causes[i] != TR_ROUNDING_ERROR ||
                    difference->pages[i].margin < 1e-9);
    }
    tr_inspection_free(inspection);
}

TEST(every_disagreement_has_a_cause)
{
    play_sample_actions(500, check_difference);
}

static void assert_sound(const tr_text *text)
{
    assert_true(text->length > 0);
    assert_null(strstr(tr_text_string(text), "nan"));
    assert_null(strstr(tr_text_string(text), "inf"));
}

/* A test's comparisons, as they are printed, must come out as the collision code said. */
static void check_page(const tr_story *story, int32_t number)
{
    tr_explanation page = tr_explain(story, number);
    const tr_trace_entry *test = tr_entry_of(story, number);
    bool all_hold = true;
    assert_sound(&page.title);
    assert_sound(&page.sentence);
    for (int32_t i = 0; i < page.working_count; i++) {
        assert_sound(&page.working[i].text);
        all_hold = all_hold && page.working[i].truth != TR_NO;
    }
    for (int32_t i = 0; i < page.marks.count; i++) {
        const tr_real_box at = page.marks.items[i].at;
        assert_true(isfinite(at.x0 + at.y0 + at.x1 + at.y1));
    }
    if (test != NULL && (test->kind == TR_TRACE_POINT || test->kind == TR_TRACE_OVERLAP)) {
        assert_int_equal(all_hold, test->collides != (test->obstacle.kind == TR_EDGE));
    }
    tr_explanation_free(&page);
}

static void check_story(const tr_state *before, tr_action action)
{
    tr_inspection *inspection = tr_inspect(before, action);
    const tr_story *story = &inspection->trials[inspection->played].story;
    int32_t tests = 0;
    for (int32_t page = 0; page < story->page_count; page++) {
        assert_int_equal(story->pages[page].first, tests);
        tests += story->pages[page].count;
        check_page(story, page);
    }
    assert_int_equal(tests, story->trace->count);
    tr_inspection_free(inspection);
}

TEST(every_test_is_on_a_page_that_agrees_with_it)
{
    play_sample_actions(120, check_story);
}

static void check_source(const char *function)
{
    const tr_source source = tr_source_of(function);
    char path[512];
    tr_text file = {0};
    tr_error error;
    assert_non_null(source.file);
    snprintf(path, sizeof path, "%s/%s", TR_SOURCE_DIR, source.file);
    assert_true(read_file(path, 1 << 20, &file, &error));
    tr_slice rest = tr_text_slice(&file);
    for (int line = 1; line < source.line; line++) {
        tr_take_until(&rest, '\n');
    }
    assert_memory_equal(rest.start, source.text.start, source.text.length);
    tr_text_shorten(&file, (size_t)(rest.start - file.bytes) + source.text.length);
    assert_contains(rest.start, function);
    assert_contains(rest.start, "\n{\n");
    assert_contains(rest.start, "\n}");
    tr_text_free(&file);
}

static void check_sources(const tr_state *before, tr_action action)
{
    tr_inspection *inspection = tr_inspect(before, action);
    const tr_trace *trace = &inspection->trials[inspection->played].trace;
    static const char *seen[64];
    for (int32_t i = 0; i < trace->count; i++) {
        const char *function = trace->entries[i].function;
        int slot = 0;
        while (seen[slot] != NULL && strcmp(seen[slot], function) != 0) {
            slot++;
        }
        if (seen[slot] == NULL) {
            check_source(function);
            seen[slot] = function;
        }
    }
    tr_inspection_free(inspection);
}

TEST(each_function_is_in_the_file_that_students_are_sent_to)
{
    play_sample_actions(120, check_sources);
    check_source("tr_ray_box");
    assert_null(tr_source_of("ray_box").file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tracing_changes_nothing_and_the_verdict_is_the_result),
        cmocka_unit_test(every_disagreement_has_a_cause),
        cmocka_unit_test(every_test_is_on_a_page_that_agrees_with_it),
        cmocka_unit_test(each_function_is_in_the_file_that_students_are_sent_to),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
