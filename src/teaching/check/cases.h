/* The calls on which each function is marked. They never change from run to run. */
#ifndef TR_TEACHING_CHECK_CASES_H
#define TR_TEACHING_CHECK_CASES_H

#include "teaching/check/call.h"

void tr_add_course_cases(tr_calls *calls, tr_exercise_id id);
void tr_add_geometry_cases(tr_calls *calls, tr_exercise_id id);

/* Appends them simplest first, since a student is shown the first that fails. */
static inline void tr_add_cases(tr_calls *calls, tr_exercise_id id)
{
    if (tr_exercises[id].set == TR_COURSE_SET) {
        tr_add_course_cases(calls, id);
    } else {
        tr_add_geometry_cases(calls, id);
    }
}

/* A simple call in which the shapes collide. */
static inline tr_call tr_plain_case(tr_exercise_id id)
{
    tr_calls calls = {0};
    tr_add_cases(&calls, id);
    const tr_call first = calls.count > 0 ? calls.items[0] : (tr_call){.id = id};
    tr_calls_free(&calls);
    return first;
}

#endif
