/* Marks as a student reads them. */
#ifndef TR_TEACHING_CHECK_MARKS_TEXT_H
#define TR_TEACHING_CHECK_MARKS_TEXT_H

#include "teaching/check/marks.h"

const char *tr_verdict_label(tr_mark_verdict verdict);

/* Each of these appends a sentence or two, on one line without an end. */
void tr_write_trouble(tr_text *text, const tr_trouble *trouble);
void tr_write_advice(tr_text *text,
                     const tr_exercise_mark *mark); /* nothing if no mistake is known */

/* The lesson for its mistake, or else for its function. */
int tr_lesson_for(const tr_exercise_mark *mark);

/*
 * All there is to say of one function besides its verdict, in whole lines that begin with `margin`.
 * Prose is wrapped to `width`. The call never is, so that it can be pasted.
 */
void tr_describe_mark(tr_text *text, const tr_exercise_mark *mark, const char *margin, int width,
                      bool with_picture);

/* The last part of that: its trouble, advice and notes. */
void tr_comment_on_mark(tr_text *text, const tr_exercise_mark *mark, const char *margin, int width);

/* Likewise, what was wrong with the file outside its functions. Usually nothing. */
void tr_describe_file(tr_text *text, const tr_marks *marks, int width);

/* The whole report of `check FILE`. With `in_colour` it has a terminal's codes for that. */
void tr_write_marks(tr_text *text, const char *file, const tr_marks *marks, bool in_colour);

#endif
