/* The lessons that come with the game. Their indexes count from 0. */
#ifndef TR_TEACHING_LESSONS_BUILT_IN_LESSONS_H
#define TR_TEACHING_LESSONS_BUILT_IN_LESSONS_H

#include "teaching/lessons/lesson.h"

enum {
    TR_NO_LESSON = -1
};

int tr_built_in_lesson_count(void);

/* Such as "corners", for the file 03-corners.lesson. */
const char *tr_built_in_lesson_name(int index);

/* The index of the lesson with that name or number, or TR_NO_LESSON. */
int tr_find_built_in_lesson(tr_slice wanted);

/* In the language in force. NULL if memory runs out; else end with tr_lesson_free. */
tr_lesson *tr_load_built_in_lesson(int index, tr_error *error);

/* Whether a line of a built-in lesson's text is translated: it has words, and is not code. */
bool tr_is_lesson_message(tr_slice line);

#endif
