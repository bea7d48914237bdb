/* What the lessons' files share: a student at one page, and the parts of its screen. */
#ifndef TR_UI_SCREENS_LESSONS_PAGE_H
#define TR_UI_SCREENS_LESSONS_PAGE_H

#include <limits.h>

#include "teaching/lessons/progress.h"
#include "teaching/lessons/quiz.h"
#include "ui/widgets/widgets.h"
#include "ui/widgets/yes_no.h"

enum {
    CLOSE_LESSON = INT_MIN, /* in place of a page to turn to */
    STAY_ON_PAGE,
    SCROLL_TO_END = INT_MAX,
};

/* A lesson being taken. */
typedef struct {
    const tr_lesson *lesson;
    tr_progress *progress;
    int32_t number; /* of the page, from 0 */
    bool could_not_save;
} open_lesson;

static inline const tr_lesson_page *page_of(const open_lesson *taken)
{
    return &taken->lesson->pages[taken->number];
}

/* A page with a question, or with no task. */
typedef struct {
    open_lesson *taken;
    tr_quiz quiz;
    text_field field;
    yes_no_prompt prompt;
    int choice;         /* the one that is selected, from 0 */
    tr_attempt attempt; /* the last answer */
    tr_text remark;     /* on that answer, or on what could not be taken for one */
    bool is_done;       /* it has been answered on this visit, or has no task */
    bool shows_hint, has_watched, zoomed;
    int scroll; /* the first row of text that shows */
} question_page;

/* lesson.c */
void note_progress(open_lesson *taken, tr_page_event event, painter behind);
void show_lesson_help(void);

/* Where a key that any page takes leads: to a page, CLOSE_LESSON or STAY_ON_PAGE. */
int32_t turn_page(const open_lesson *taken, keypress key);

/* question_page.c and write_page.c: each returns the page to turn to, or CLOSE_LESSON. */
int32_t take_question_page(open_lesson *taken);
int32_t take_write_page(open_lesson *taken);

/* question_drawing.c */
void draw_question_page(const void *subject);
int last_question_scroll(const question_page *page);

/* page_text.c: text goes down a column from row `y`, and is clipped by the caller. */
typedef struct {
    int x, y, width;
} text_column;

void put_words(text_column *column, style look, const char *words);
void put_passage(text_column *column, style look, const tr_text *passage);

/* A page's text, which `put` draws. These give the most that it scrolls in `area`, and draw it. */
typedef struct {
    void (*put)(text_column *column, const void *subject);
    const void *subject;
    rect area; /* for the heading and the text below it */
} page_text;

int last_scroll_of(page_text text);
void draw_page_text(page_text text, const open_lesson *taken, int scroll);

/* A sign for each page, by how it was answered. Returns the next column. `current` may be -1. */
int draw_page_signs(int x, int y, const tr_progress *progress, int32_t current);

/* The middle of the body, at a width that is easy to read. */
rect wide_text_area(void);

#endif
