/* The lessons' screens. */
#ifndef TR_UI_LESSONS_LESSONS_H
#define TR_UI_LESSONS_LESSONS_H

#include "formats/lesson_text.h"

enum {
    NO_LESSON = -1
};

/* The list of built-in lessons. It first takes the one of that index, unless it is NO_LESSON. */
void ui_learn(int first);

/* What the built-in lesson of that index is called: "corners", for the file "03-corners". */
const char *built_in_lesson_name(int index);

/* A page is done once its task is answered, or if it has none, once it is seen. */
typedef struct {
    bool is_done[TR_MAX_LESSON_PAGES];
} lesson_progress;

/* Takes a lesson that has passed tr_check_lesson, from its first page that is not done. */
void ui_take_lesson(const tr_lesson *lesson, lesson_progress *progress);

void show_lesson_help(void);

#endif
