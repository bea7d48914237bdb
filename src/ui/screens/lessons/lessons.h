/* The lessons' screens. */
#ifndef TR_UI_SCREENS_LESSONS_LESSONS_H
#define TR_UI_SCREENS_LESSONS_LESSONS_H

#include "teaching/lessons/built_in_lessons.h"
#include "ui/screens/lessons/page.h"

/* The list of built-in lessons. It first takes the one of that index, unless it is TR_NO_LESSON. */
void browse_lessons(int first, student_files *files);

/* Takes a lesson from its first page that is not done, and saves `progress` as it changes. */
void take_lesson(const tr_lesson *lesson, tr_progress *progress, student_files *files);

#endif
