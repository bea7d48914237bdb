/* A list of calls. */
#include "teaching/check/cases.h"

#include <stdlib.h>

#include "base/array.h"

void tr_calls_add(tr_calls *calls, tr_call call)
{
    calls->failed = calls->failed || !TR_RESERVE(calls->items, calls->capacity, calls->count + 1);
    if (!calls->failed) {
        calls->items[calls->count++] = call;
    }
}

void tr_calls_free(tr_calls *calls)
{
    free(calls->items);
    *calls = (tr_calls){0};
}

void tr_add_cases(tr_calls *calls, tr_exercise_id id)
{
    if (tr_exercises[id].set == TR_COURSE_SET) {
        tr_add_course_cases(calls, id);
    } else {
        tr_add_geometry_cases(calls, id);
    }
}
