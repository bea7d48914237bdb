/* Lessons as text. The format is described in docs/lessons.md. */
#ifndef TR_TEACHING_LESSONS_LESSON_TEXT_H
#define TR_TEACHING_LESSONS_LESSON_TEXT_H

#include "teaching/lessons/lesson.h"

enum {
    TR_LESSON_VERSION = 2,
    TR_MAX_LESSON_BYTES = 1 << 20,
};

/* Reads a file's bytes. NULL on an error; else end with tr_lesson_free. */
tr_lesson *tr_read_lesson(tr_slice bytes, tr_error *error);

#endif
