/* A lesson on paper. */
#ifndef TR_TEACHING_LESSONS_WORKSHEET_H
#define TR_TEACHING_LESSONS_WORKSHEET_H

#include "teaching/lessons/lesson_text.h"

/*
 * Appends one HTML page that needs no other file, for a lesson that has passed tr_check_lesson.
 * `language` is a code such as "en".
 */
bool tr_write_worksheet(tr_text *text, const tr_lesson *lesson, bool with_answers,
                        const char *language, tr_error *error);

#endif
