/* The lines of a lesson that set a task, and the answers to one. Errors from here have no line. */
#ifndef TR_TEACHING_LESSONS_TASK_TEXT_H
#define TR_TEACHING_LESSONS_TASK_TEXT_H

#include "teaching/lessons/lesson.h"

/*
 * Each fills in its part of `task` from what follows its keyword:
 *
 *     predict FACT of PROBE [within T]
 *     achieve [not] FACT by MEANS
 *     answer ANSWER [within T]
 *     write NAME [like FUNCTION]
 */
bool tr_read_prediction(tr_slice text, tr_task *task, tr_error *error);
bool tr_read_goal(tr_slice text, tr_task *task, tr_error *error);
bool tr_read_own_answer(tr_slice text, tr_task *task, tr_error *error);
bool tr_read_exercise(tr_slice text, tr_task *task, tr_error *error);

/* What follows `wrong`: ANSWER [to ANSWER]. */
bool tr_read_wrong_answers(tr_slice text, tr_answer_form form, tr_lesson_reply *reply,
                           tr_error *error);

/* What a student types, in any form but a point. */
bool tr_read_answer(tr_slice text, tr_answer_form form, double *answer, tr_error *error);

#endif
