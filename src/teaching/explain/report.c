/* The pages of a story as text and as JSON. */
#include "teaching/explain/inspection.h"

#include "base/json_writer.h"
#include "teaching/explain/figures.h"

enum {
    LONGEST_RUN_IN_FULL = 20,
    KEPT_AT_EACH_END = 3,
};

static void write_page(tr_text *text, const tr_story *story, int32_t number)
{
    tr_explanation page = tr_explain(story, number);
    tr_text_printf(text, "%5d. %s", (int)number + 1, tr_text_string(&page.title));
    if (!page.routine && page.function != NULL) {
        tr_text_printf(text, "  [%s]", page.function);
    }
    if (!page.routine && number == story->deciding_page) {
        /* TRANSLATORS: Points at the test that settled the result. */
        tr_text_printf(text, "  <- %s", C_("test", "decides"));
    }
    for (int32_t i = 0; i < page.working_count; i++) {
        const char *on_one_line = i == 0 ? "  " : "; ";
        tr_text_add(text, page.routine ? on_one_line : "\n         ");
        tr_write_working(text, &page.working[i]);
    }
    if (!page.routine) {
        tr_text_printf(text, "\n       %s", tr_text_string(&page.sentence));
    }
    tr_text_add(text, "\n");
    tr_explanation_free(&page);
}

static bool is_routine(const tr_story *story, int32_t number)
{
    tr_explanation page = tr_explain(story, number);
    const bool routine = page.routine;
    tr_explanation_free(&page);
    return routine;
}

/* The first page from `first` on that is not routine, or that begins another stage. */
static int32_t end_of_run(const tr_story *story, int32_t first)
{
    int32_t end = first;
    while (end < story->page_count && story->pages[end].stage == story->pages[first].stage &&
           is_routine(story, end)) {
        end++;
    }
    return end;
}

void tr_write_inspection(tr_text *text, const tr_inspection *inspection)
{
    const tr_story *story = &inspection->trials[inspection->played].story;
    for (int32_t first = 0, end = 0; first < story->page_count; first = end) {
        end = tr_max(first + 1, end_of_run(story, first));
        for (int32_t page = first; page < end; page++) {
            if (end - first > LONGEST_RUN_IN_FULL && page == first + KEPT_AT_EACH_END) {
                const int left_out = (int)(end - KEPT_AT_EACH_END - page);
                tr_text_add(text, "       ");
                tr_text_printf(
                    text, P_("... %d more like these ...", "... %d more like these ...", left_out),
                    left_out);
                tr_text_add(text, "\n");
                page = end - KEPT_AT_EACH_END;
            }
            write_page(text, story, page);
        }
    }
    tr_text_add(text, "       ");
    tr_compare_with(text, inspection, inspection->played);
    tr_text_add(text, "\n");
}

static void add_marks(tr_text *text, const tr_explanation *page)
{
    static const char *const kinds[TR_MARK_KIND_COUNT] = {
        [TR_MARK_CELL] = "cell",     [TR_MARK_WALL] = "wall",     [TR_MARK_PIECE] = "piece",
        [TR_MARK_MOVING] = "moving", [TR_MARK_CLASH] = "clash",   [TR_MARK_OUTLINE] = "outline",
        [TR_MARK_BLAST] = "blast",   [TR_MARK_GUIDE] = "guide",   [TR_MARK_PATH] = "path",
        [TR_MARK_SIDE] = "side",     [TR_MARK_SHADOW] = "shadow", [TR_MARK_SAMPLE] = "sample",
        [TR_MARK_EXIT] = "exit",     [TR_MARK_POINT] = "point",
    };
    tr_json_begin_array(text, "marks");
    for (int32_t i = 0; i < page->marks.count; i++) {
        const tr_mark *mark = &page->marks.items[i];
        tr_json_begin_object(text, NULL);
        tr_json_put_string(text, "kind", kinds[mark->kind]);
        tr_json_begin_array(text, "at");
        tr_json_put_digits(text, NULL, tr_full_figure(mark->at.x0));
        tr_json_put_digits(text, NULL, tr_full_figure(mark->at.y0));
        if (mark->form != TR_FORM_POINT) {
            tr_json_put_digits(text, NULL, tr_full_figure(mark->at.x1));
            tr_json_put_digits(text, NULL, tr_full_figure(mark->at.y1));
        }
        tr_json_end_array(text);
        tr_json_end_object(text);
    }
    tr_json_end_array(text);
}

static void add_page(tr_text *text, const tr_story *story, int32_t number)
{
    static const char *const truths[] = {"null", "true", "false"};
    tr_explanation page = tr_explain(story, number);
    tr_json_begin_object(text, NULL);
    tr_json_put_int(text, "number", number + 1);
    tr_json_put_string(text, "stage", story->stages[story->pages[number].stage].name);
    tr_json_put_string(text, "title", tr_text_string(&page.title));
    tr_json_put_string(text, "function", page.function);
    tr_json_put_bool(text, "collides", page.collides);
    tr_json_begin_array(text, "working");
    for (int32_t i = 0; i < page.working_count; i++) {
        tr_json_begin_object(text, NULL);
        tr_json_put_written(text, "holds", tr_slice_of(truths[page.working[i].truth]));
        tr_json_put_string(text, "text", tr_text_string(&page.working[i].text));
        tr_json_end_object(text);
    }
    tr_json_end_array(text);
    tr_json_put_string(text, "sentence", tr_text_string(&page.sentence));
    add_marks(text, &page);
    tr_json_end_object(text);
    tr_explanation_free(&page);
}

static void add_other(tr_text *text, const tr_inspection *inspection)
{
    const tr_physics physics = tr_other_physics(inspection->played);
    const tr_outcome *outcome = &inspection->trials[physics].outcome;
    const tr_difference *difference = &inspection->difference;
    tr_json_begin_object(text, "other");
    tr_json_put_string(text, "physics", tr_physics_names[physics]);
    tr_json_put_string(text, "result", tr_result_names[outcome->result]);
    tr_json_put_digits(text, "x", tr_figure(outcome->end.x));
    tr_json_put_digits(text, "y", tr_figure(outcome->end.y));
    tr_json_put_bool(text, "agrees", difference->agree);
    tr_json_begin_array(text, "causes");
    for (int32_t i = 0; i < difference->cause_count; i++) {
        tr_json_put_string(text, NULL, tr_cause_names[difference->causes[i]].key);
    }
    tr_json_end_array(text);
    tr_json_end_object(text);
}

void tr_write_inspection_json(tr_text *text, const char *key, const tr_inspection *inspection)
{
    const tr_story *story = &inspection->trials[inspection->played].story;
    tr_json_begin_object(text, key);
    tr_json_put_string(text, "physics", tr_physics_names[inspection->played]);
    tr_json_put_int(text, "deciding", story->deciding_page + 1);
    tr_text comparison = {0};
    tr_compare_with(&comparison, inspection, inspection->played);
    tr_json_put_string(text, "comparison", tr_text_string(&comparison));
    tr_text_free(&comparison);
    if (inspection->no_other == NULL) {
        add_other(text, inspection);
    } else {
        tr_json_put_null(text, "other");
    }
    tr_json_begin_array(text, "tests");
    for (int32_t page = 0; page < story->page_count; page++) {
        add_page(text, story, page);
    }
    tr_json_end_array(text);
    tr_json_end_object(text);
}
