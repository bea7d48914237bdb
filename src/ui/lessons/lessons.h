/* The lessons' screens. */
#ifndef TR_UI_LESSONS_LESSONS_H
#define TR_UI_LESSONS_LESSONS_H

#include "formats/lesson_text.h"

enum {
    NO_LESSON = -1
};

/* The list of built-in lessons. It first takes the one of that index, unless it is NO_LESSON. */
void ui_learn(int first);

/* Takes a lesson that has passed tr_check_lesson. True if it was read to the end. */
bool ui_take_lesson(const tr_lesson *lesson);

void show_lesson_help(void);

#endif
