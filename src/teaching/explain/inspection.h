/* What the inspector shows of an action: its story under each physics, and their difference. */
#ifndef TR_TEACHING_EXPLAIN_INSPECTION_H
#define TR_TEACHING_EXPLAIN_INSPECTION_H

#include "teaching/explain/difference.h"

typedef struct {
    tr_physics played;                 /* the game's own */
    tr_trial trials[TR_PHYSICS_COUNT]; /* each story ends with the difference's pages */
    const char *no_other;              /* why the other physics was not tried, or NULL */
    tr_difference difference;
} tr_inspection;

/* Of `action`, played from `before`, whose setup it borrows. NULL if memory runs out. */
tr_inspection *tr_inspect(const tr_state *before, tr_action action);

/* Of the one test that all the textbook's are made of: is `point` clear? */
tr_inspection *tr_inspect_point(tr_scene scene, tr_point point);

/* Of a shape against the map's walls. These two borrow the scene's map, and need no state. */
tr_inspection *tr_inspect_shape(tr_scene scene, tr_shape shape);

void tr_inspection_free(tr_inspection *inspection);

static inline tr_physics tr_other_physics(tr_physics physics)
{
    return physics == TR_EXACT ? TR_TEXTBOOK : TR_EXACT;
}

/* Something that textbook physics did, and exact physics would not have. */
typedef struct {
    bool found;
    tr_cause cause; /* the first, which is the story's first endnote */
    tr_real_point place;
} tr_fault;

/* A game by exact physics has none, and finding that out costs nothing. */
tr_fault tr_find_fault(const tr_state *before, tr_action action);
tr_fault tr_fault_in(const tr_inspection *inspection);

/* Appends what the physics other than `shown` makes of the action, and why. */
void tr_compare_with(tr_text *text, const tr_inspection *inspection, tr_physics shown);

/* What --explain prints. See report.c. */

/*
 * Appends indented lines, numbered as the unfolded inspector is. A test that found nothing takes
 * one line, and the middle of a long run of those is left out.
 */
void tr_write_inspection(tr_text *text, const tr_inspection *inspection);

/* Writes every page, as one JSON object, to the member `key`. See docs/reference/output.md. */
void tr_write_inspection_json(tr_text *text, const char *key, const tr_inspection *inspection);

#endif
