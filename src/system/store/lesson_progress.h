/* The student's progress with each lesson, kept in the state folder. */
#ifndef TR_SYSTEM_STORE_LESSON_PROGRESS_H
#define TR_SYSTEM_STORE_LESSON_PROGRESS_H

#include "teaching/lessons/progress.h"

/* `name` is a built-in lesson's, or NULL. If nothing can be read, no page is done. */
tr_progress load_progress(const tr_lesson *lesson, const char *name);

/* Other lessons' lines are kept. */
bool keep_progress(const tr_progress *progress, const tr_lesson *lesson, tr_error *error);

/* Appends the file's lines, for tr_read_progress. */
bool read_all_progress(tr_text *lines, tr_error *error);

#endif
