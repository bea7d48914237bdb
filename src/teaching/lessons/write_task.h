/* A lesson's `write` task: one function for `check`. */
#ifndef TR_TEACHING_LESSONS_WRITE_TASK_H
#define TR_TEACHING_LESSONS_WRITE_TASK_H

#include "teaching/check/exercises.h"
#include "teaching/explain/source.h"
#include "teaching/lessons/lesson.h"

/* False if `check` has no such exercise, or the game no such function as it is `like`. */
bool tr_check_write_task(const tr_task *task, tr_error *error);

/* The rest are for a task that has passed that. */
const tr_exercise *tr_exercise_of(const tr_task *task);

/* Our own answer. Its file is NULL if there is none to show. */
tr_source tr_our_function(const tr_task *task);

/* Each appends a passage: what to write, with the function's first line; and our own answer. */
void tr_add_write_task(tr_text *passage, const tr_lesson_page *page);
void tr_add_our_function(tr_text *passage, const tr_task *task);

#endif
