/* Do the two physics agree about an action? If not, why not? */
#ifndef TR_TEACHING_EXPLAIN_DIFFERENCE_H
#define TR_TEACHING_EXPLAIN_DIFFERENCE_H

#include "teaching/explain/trial.h"

typedef enum {
    TR_STRADDLED_WALL, /* a wall passes between the corners */
    TR_LEAPT_WALL,     /* the hull is on one side of a wall, then on the other */
    TR_LEFT_WALL,      /* the hull was in a wall to begin with */
    TR_ROUNDING_ERROR,
    TR_JUMPED_CORNER,
    TR_JUMPED_THIN_WALL,
    TR_SLIPPED_SEAM,
    TR_RANGE_IN_STEPS, /* a stepped shot's range is a whole number of steps */
    TR_OTHER_START,
    TR_CAUSE_COUNT,
} tr_cause;

typedef struct {
    const char *key;              /* for JSON */
    const char *title, *sentence; /* in English: pass them through _ */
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
