/* The calls on which each function is marked: a few chosen ones, and many made from a seed. */
#ifndef TR_TEACHING_CHECK_CASES_H
#define TR_TEACHING_CHECK_CASES_H

#include "teaching/check/call.h"

/* Appends the chosen ones, and then the rest. One seed always gives the same. */
void tr_add_cases(tr_calls *calls, tr_exercise_id id, uint64_t seed);

/* A simple call in which the shapes collide. */
tr_call tr_plain_case(tr_exercise_id id);

#endif
