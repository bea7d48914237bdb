/* An action played once more, by the real rules, this time with a trace. */
#ifndef TR_TEACHING_EXPLAIN_TRIAL_H
#define TR_TEACHING_EXPLAIN_TRIAL_H

#include "teaching/explain/story.h"

/* Its parts point at each other, so it must stay where it is. */
typedef struct {
    tr_setup setup; /* the game's, borrowing all that it owns, but for the physics */
    tr_state before;
    tr_outcome outcome;
    tr_shape shape; /* these two in place of an action */
    tr_shape_result result;
    tr_trace trace;
    tr_story story;
} tr_trial;

/* False if memory runs out. Either way, end with tr_trial_free. */
bool tr_try_action(tr_trial *trial, const tr_state *before, tr_action action, tr_physics physics);
void tr_trial_free(tr_trial *trial);

static inline const tr_trace_entry *tr_decider_of(const tr_trial *trial)
{
    return &trial->trace.entries[tr_deciding_entry(&trial->trace)];
}

#endif
