/* tr_explain: choosing the writer for a page. The last page, the verdict, is written here. */
#include "teaching/explain/pages.h"

/* A shape's verdict shows why: the slabs, the nearest point, the shadows or the cells. */
static void mark_as_decided(const tr_draft *draft, tr_explanation *page)
{
    const tr_story *story = draft->story;
    const tr_shape_kind kind = story->scene.shape->kind;
    const int32_t why = story->scene.result->cells > 0 ? 1 : story->deciding_page;
    if (kind != TR_SHAPE_SWEEP && kind != TR_SHAPE_PUSH && tr_entry_of(story, why) != draft->test) {
        tr_explanation decider = tr_explain(story, why);
        tr_add_marks(&page->marks, &decider.marks);
        tr_explanation_free(&decider);
    }
    if (tr_entry_of(story, story->deciding_page) != draft->test) {
        tr_show_sum(page, _("decided by test %d"), (int)story->deciding_page + 1);
    }
}

static void explain_verdict(const tr_draft *draft, tr_explanation *page)
{
    const tr_scene *scene = &draft->story->scene;
    const tr_trace_entry *test = draft->test;
    const tr_trace_entry *decider = tr_entry_of(draft->story, draft->story->deciding_page);
    if (scene->shape != NULL) {
        tr_entitle(page, _("Verdict"));
        mark_as_decided(draft, page);
        tr_sum_up_shape(page, scene->map, *scene->shape, scene->result);
        return;
    }
    if (scene->outcome == NULL) {
        tr_entitle(page, _("Verdict"));
        /* TRANSLATORS: A point, then a name such as "wall 3" or "nothing". */
        tr_conclude(page, _("Found at %s: %s."), tr_pair_of(test->point).text,
                    draft->obstacle.text);
    } else {
        tr_entitle(page, _("Verdict: %s"), tr_result_label((tr_result)test->number));
        tr_narrate(&page->sentence, scene->state, scene->outcome);
    }
    if (decider != test) {
        tr_show_sum(page, _("decided by test %d"), (int)draft->story->deciding_page + 1);
    } else if (draft->story->trace->count == 1) {
        tr_show_sum(page, _("no collision had to be tested"));
    } else {
        tr_show_sum(page, _("no test found anything in the way"));
    }
    tr_mark_obstacle(page, decider);
    const tr_trace_entry *first = draft->story->trace->entries;
    if (first->kind == TR_TRACE_MOVE) {
        tr_mark_box(&page->marks, TR_MARK_MOVING, first->box);
    } else if (first != test) {
        tr_mark_leg(draft, page, test->point);
        tr_mark_point(&page->marks, TR_MARK_POINT, test->point);
    }
}

static void explain_fold(const tr_draft *draft, tr_explanation *page)
{
    const tr_trace_kind kind = draft->test->kind;
    if (kind == TR_TRACE_SLAB || kind == TR_TRACE_CELL) {
        tr_explain_misses(draft, page);
    } else if (kind == TR_TRACE_OVERLAP) {
        tr_explain_clear_box(draft, page);
    } else {
        tr_explain_clear_points(draft, page);
    }
    page->is_folded = true;
}

tr_explanation tr_explain(const tr_story *story, int32_t page)
{
    static tr_page_writer *const writers[] = {
        [TR_TRACE_MOVE] = tr_explain_move,
        [TR_TRACE_CORNER] = tr_explain_corner,
        [TR_TRACE_SAMPLE] = tr_explain_sample,
        [TR_TRACE_POINT] = tr_explain_point,
        [TR_TRACE_OVERLAP] = tr_explain_overlap,
        [TR_TRACE_MUZZLE] = tr_explain_muzzle,
        [TR_TRACE_DIRECTION] = tr_explain_direction,
        [TR_TRACE_EDGE] = tr_explain_edge,
        [TR_TRACE_SLAB] = tr_explain_slab,
        [TR_TRACE_SEAM] = tr_explain_seam,
        [TR_TRACE_CELL] = tr_explain_cell,
        [TR_TRACE_NEAREST] = tr_explain_nearest,
        [TR_TRACE_RANGE] = tr_explain_range,
        [TR_TRACE_REBOUND] = tr_explain_rebound,
        [TR_TRACE_ARC] = tr_explain_arc,
        [TR_TRACE_BLAST] = tr_explain_blast,
        [TR_TRACE_BARREL] = tr_explain_barrel,
        [TR_TRACE_STRIKE] = tr_explain_strike,
        [TR_TRACE_PUSH] = tr_explain_push,
        [TR_TRACE_SHAPE] = tr_explain_shape,
        [TR_TRACE_CIRCLE] = tr_explain_circle,
        [TR_TRACE_GROW] = tr_explain_grow,
        [TR_TRACE_IMPACT] = tr_explain_impact,
        [TR_TRACE_PUSH_OUT] = tr_explain_push_out,
        [TR_TRACE_SHADOWS] = tr_explain_shadows,
        [TR_TRACE_LOOK_UP] = tr_explain_look_up,
        [TR_TRACE_VERDICT] = explain_verdict,
    };
    const tr_trace_entry *test = tr_entry_of(story, page);
    if (test == NULL) {
        return tr_copy_explanation(&story->endnotes[page - tr_first_endnote(story)]);
    }
    const tr_page *plan = &story->pages[page];
    const tr_trace_entry *tests = story->trace->entries;
    const tr_draft draft = {.story = story,
                            .map = story->scene.map,
                            .test = test,
                            .test_count = plan->count,
                            .subject = plan->subject >= 0 ? &tests[plan->subject] : NULL,
                            .leg = plan->leg >= 0 ? &tests[plan->leg] : NULL,
                            .obstacle = tr_name_obstacle(story->scene.map, test->obstacle)};
    tr_explanation explanation = {.function = test->function, .collides = test->collides};
    (plan->is_folded ? explain_fold : writers[test->kind])(&draft, &explanation);
    return explanation;
}
