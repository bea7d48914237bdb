/* The lessons' screens. */
#ifndef TR_UI_SCREENS_LESSONS_LESSONS_H
#define TR_UI_SCREENS_LESSONS_LESSONS_H

#include "teaching/lessons/built_in_lessons.h"
#include "teaching/lessons/progress.h"

/* The list of built-in lessons. It first takes the one of that index, unless it is TR_NO_LESSON. */
void ui_learn(int first);

/* Takes a lesson from its first page that is not done, and saves `progress` as it changes. */
void ui_take_lesson(const tr_lesson *lesson, tr_progress *progress);

#endif
