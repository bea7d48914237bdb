/* A student at one page of a lesson: shared by the keys, in lesson.c, and the drawing. */
#ifndef TR_UI_LESSONS_SITTING_H
#define TR_UI_LESSONS_SITTING_H

#include "course/quiz.h"
#include "ui/base/widgets.h"

typedef struct {
    const tr_lesson *lesson;
    int32_t number; /* of the page, from 0 */
    const tr_lesson_page *page;
    tr_match *match; /* its scene */

    text_field field;
    tr_marking marking; /* of the last answer; its inspection is NULL before the first */
    char remark[420];   /* on that answer, or on what could not be taken for one; or "" */
    bool shows_hint, has_watched, zoomed;
    int scroll; /* the first row of text that shows; too large a number means the last */
} sitting;

/* How a task is answered. */
typedef enum {
    BY_NOTHING, /* there is no task, or it is done */
    BY_YES_OR_NO,
    BY_STEP_KEY,
    BY_TYPING,
} answering;

answering way_to_answer(const sitting *student);

void draw_sitting(const void *subject);

/* The largest `scroll` that makes a difference, in the window as it is. */
int last_scroll(const sitting *student);

#endif
