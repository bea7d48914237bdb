/* The known mistakes: what to call each, and what to tell the student. */
#ifndef TR_TEACHING_CHECK_MISTAKES_H
#define TR_TEACHING_CHECK_MISTAKES_H

#include "teaching/check/models.h"

typedef struct {
    const char *code; /* for JSON and CSV; NULL ends the table */
    tr_slip_kind slip;
    int forms; /* 0 if it is never searched for */
    tr_exercise_bits exercises;
    int lesson;         /* that cures it; or 0 for the exercise's own */
    const char *advice; /* pass it through _ */
} tr_mistake;

extern const tr_mistake tr_mistakes[];

/* The first that explains every answer to a function's cases, or NULL. Some must be wrong. */
const tr_mistake *tr_find_mistake(const tr_call *calls, const tr_answer *answers, int count);

/* For a slip that needs no search. */
const tr_mistake *tr_mistake_of(tr_slip_kind slip);

#endif
