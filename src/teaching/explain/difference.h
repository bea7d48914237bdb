/* Do the two physics agree about an action? If not, why not? */
#ifndef TR_TEACHING_EXPLAIN_DIFFERENCE_H
#define TR_TEACHING_EXPLAIN_DIFFERENCE_H

#include "teaching/explain/story.h"

/*
 * An action played once more, by the real rules, this time with a trace. Its parts point at each
 * other, so it must stay where it is.
 */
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

typedef enum {
    TR_STRADDLED_WALL, /* a wall passes between the corners */
    TR_LEAPT_WALL,     /* the hull is on one side of a wall, then on the other */
    TR_LEFT_WALL,      /* the hull was in a wall to begin with */
    TR_ROUNDING_ERROR,
    TR_JUMPED_CORNER,
    TR_JUMPED_THIN_WALL,
    TR_CROSSED_SEAM,
    TR_RANGE_IN_STEPS, /* a stepped shot's range is a whole number of steps */
    TR_OTHER_START,
    TR_CAUSE_COUNT,
} tr_cause;

typedef struct {
    const char *key; /* for JSON */
    /* In English: pass them through _. The news is what a textbook game's players are told. */
    const char *title, *sentence, *news;
} tr_cause_name;

extern const tr_cause_name tr_cause_names[TR_CAUSE_COUNT];

/* There is a cause whenever they disagree. There may be one though they end up agreeing. */
typedef struct {
    bool agree;
    tr_cause causes[TR_MAX_ENDNOTES];
    tr_explanation pages[TR_MAX_ENDNOTES]; /* one for each cause */
    int32_t cause_count;
} tr_difference;

/* The two are of one step or one shot, from one state. False if memory runs out. */
bool tr_find_difference(tr_difference *difference, const tr_trial *exact, const tr_trial *textbook);
void tr_difference_free(tr_difference *difference);

#endif
