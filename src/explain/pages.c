/* Choosing the writer for a page; and the last page, the verdict. */
#include "explain/pages.h"

tr_spot tr_spot_along(const tr_test *slab, double distance)
{
    return tr_spot_ahead(slab->point, slab->slab.direction, distance - slab->slab.start);
}

void tr_mark_leg(const tr_draft *draft, tr_explanation *page, tr_spot end)
{
    /* A stepped ray is its points, and nothing between them. */
    if (draft->leg != NULL && draft->subject == NULL) {
        tr_mark_line(page, TR_MARK_PATH, draft->leg->point, end);
    }
}

static void explain_verdict(const tr_draft *draft, tr_explanation *page)
{
    const tr_scene *scene = &draft->story->scene;
    const tr_test *test = draft->test;
    const tr_test *decider = tr_test_of(draft->story, draft->story->deciding_page);
    if (scene->outcome == NULL) {
        tr_entitle(page, "Verdict");
        tr_conclude(page, "At %s, the tests found %s.", tr_pair_of(test->point).text,
                    draft->thing.text);
    } else {
        tr_text told = {0};
        tr_narrate(&told, scene->state, scene->outcome);
        tr_entitle(page, "Verdict: %s", tr_result_names[test->number]);
        tr_conclude(page, "%s", tr_text_string(&told));
        tr_text_free(&told);
    }
    if (decider != test) {
        tr_show_sum(page, "decided by test %d", (int)draft->story->deciding_page + 1);
    } else if (draft->story->trace->count == 1) {
        tr_show_sum(page, "no collision had to be tested");
    } else {
        tr_show_sum(page, "no test found anything in the way");
    }
    tr_mark_thing(page, decider);
    const tr_test *first = draft->story->trace->tests;
    if (first->kind == TR_TEST_MOVE) {
        tr_mark_area(page, TR_MARK_MOVING, first->area);
    } else if (first != test) {
        tr_mark_leg(draft, page, test->point);
        tr_mark_point(page, TR_MARK_POINT, test->point);
    }
}

tr_explanation tr_explain(const tr_story *story, int32_t page)
{
    static tr_page_writer *const writers[] = {
        [TR_TEST_MOVE] = tr_explain_move,
        [TR_TEST_CORNER] = tr_explain_corner,
        [TR_TEST_SAMPLE] = tr_explain_sample,
        [TR_TEST_POINT] = tr_explain_point,
        [TR_TEST_OVERLAP] = tr_explain_overlap,
        [TR_TEST_MUZZLE] = tr_explain_muzzle,
        [TR_TEST_DIRECTION] = tr_explain_direction,
        [TR_TEST_EDGE] = tr_explain_edge,
        [TR_TEST_SLAB] = tr_explain_slab,
        [TR_TEST_SEAM] = tr_explain_seam,
        [TR_TEST_CELL] = tr_explain_cell,
        [TR_TEST_NEAREST] = tr_explain_nearest,
        [TR_TEST_RANGE] = tr_explain_range,
        [TR_TEST_REBOUND] = tr_explain_rebound,
        [TR_TEST_ARC] = tr_explain_arc,
        [TR_TEST_BLAST] = tr_explain_blast,
        [TR_TEST_VERDICT] = explain_verdict,
    };
    const tr_test *test = tr_test_of(story, page);
    if (test == NULL) {
        return story->endnotes[page - tr_first_endnote(story)];
    }
    const tr_page *plan = &story->pages[page];
    const tr_test *tests = story->trace->tests;
    const tr_draft draft = {.story = story,
                            .map = story->scene.map,
                            .test = test,
                            .test_count = plan->count,
                            .subject = plan->subject >= 0 ? &tests[plan->subject] : NULL,
                            .leg = plan->leg >= 0 ? &tests[plan->leg] : NULL,
                            .thing = tr_name_thing(story->scene.map, test->thing)};
    tr_explanation explanation = {.function = test->function, .collides = test->collides};
    writers[test->kind](&draft, &explanation);
    return explanation;
}
