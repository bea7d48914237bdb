/* The calls on which each function is marked. They never change from run to run. */
#ifndef TR_TEACHING_CHECK_CASES_H
#define TR_TEACHING_CHECK_CASES_H

#include "teaching/check/call.h"

/* Start from {0}; end with tr_calls_free. */
typedef struct {
    tr_call *items;
    int32_t count, capacity;
    bool failed; /* memory ran out */
} tr_calls;

void tr_calls_add(tr_calls *calls, tr_call call);
void tr_calls_free(tr_calls *calls);

/* Appends them simplest first, since a student is shown the first that fails. */
void tr_add_cases(tr_calls *calls, tr_exercise_id id);

/* Its two halves. */
void tr_add_course_cases(tr_calls *calls, tr_exercise_id id);
void tr_add_geometry_cases(tr_calls *calls, tr_exercise_id id);

#endif
