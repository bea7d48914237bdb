/*
 * A trace as a story: pages to be read in order, gathered into stages.
 *
 * A page is one test, except that a stepped ray's point which found nothing takes all its tests
 * with it. A stage is a corner, the sweep, a run of such points or of empty cells, and so on, so
 * however long the trace, there are few. A folded story gives each run of tests that found
 * nothing a single page.
 */
#ifndef TR_TEACHING_EXPLAIN_STORY_H
#define TR_TEACHING_EXPLAIN_STORY_H

#include "core/collision/shapes.h"
#include "core/game/outcome.h"
#include "teaching/explain/explanation.h"

/* Where a trace was made. All borrowed. */
typedef struct {
    const tr_map *map;
    const tr_state *state;     /* before the action; NULL if only walls were tested */
    const tr_outcome *outcome; /* NULL if the trace is not of an action */
    const tr_shape *shape;     /* NULL if it is not of a shape; else with what came of it */
    const tr_shape_result *result;
} tr_scene;

typedef struct {
    int32_t first, count; /* its tests */
    int32_t stage;
    int32_t subject; /* the latest corner or sample among the tests so far, or -1 */
    int32_t leg;     /* the latest direction or edge test, which holds the ray; or -1 */
    bool is_folded;
} tr_page;

typedef struct {
    const char *name; /* in English, as JSON has it: pass it through _ to show it */
    int32_t first_page;
} tr_stage;

enum {
    TR_MAX_ENDNOTES = 2
};

typedef struct {
    tr_scene scene;
    const tr_trace *trace; /* borrowed */
    tr_page *pages;
    tr_stage *stages;
    int32_t page_count, stage_count;
    int32_t deciding_page;
    tr_explanation endnotes[TR_MAX_ENDNOTES]; /* the last pages, which have no tests; borrowed */
    int32_t endnote_count;
} tr_story;

/* Ends the trace of a bare ray or point, as tr_apply ends an action's, with what `function` met. */
void tr_add_verdict(tr_trace *trace, const char *function, tr_obstacle met, tr_real_point end);

/* Takes any trace that ends in a verdict. False if memory runs out. Either way, free it. */
bool tr_story_init(tr_story *story, tr_scene scene, const tr_trace *trace);
void tr_story_free(tr_story *story);

/* Borrows all that `whole` does, but not its pages. False if memory runs out. Either way, free it.
 */
bool tr_fold_story(tr_story *folded, const tr_story *whole);

/* The page of `story` that holds the start of `page` in `other`, its folded or unfolded twin. */
int32_t tr_same_page(const tr_story *story, const tr_story *other, int32_t page);

/* Adds a page after the verdict. */
void tr_add_endnote(tr_story *story, const tr_explanation *endnote);

/* The page after the verdict, which is the first endnote if there is one. */
static inline int32_t tr_first_endnote(const tr_story *story)
{
    return story->page_count - story->endnote_count;
}

/* Pages count from 0. End with tr_explanation_free. */
tr_explanation tr_explain(const tr_story *story, int32_t page);

/* The page's first test; NULL for an endnote. */
const tr_trace_entry *tr_entry_of(const tr_story *story, int32_t page);

#endif
