/* What the lessons' files share: a student at one page, and the parts of its screen. */
#ifndef TR_UI_SCREENS_LESSONS_PAGE_H
#define TR_UI_SCREENS_LESSONS_PAGE_H

#include "teaching/check/exercises.h"
#include "teaching/lessons/progress.h"
#include "teaching/lessons/quiz.h"
#include "ui/widgets/pager.h"

enum {
    CLOSE_LESSON = INT_MIN, /* in place of a page to turn to */
    STAY_ON_PAGE,
};

/* The file last used for each set of exercises, so that a student names it once. Start from {0}. */
typedef struct {
    text_field of_set[TR_GEOMETRY_SET + 1];
} student_files;

/* A lesson being taken. */
typedef struct {
    const tr_lesson *lesson;
    tr_progress *progress;
    student_files *files;
    int32_t number; /* of the page, from 0 */
    bool could_not_save;
} open_lesson;

static inline const tr_lesson_page *page_of(const open_lesson *taken)
{
    return &taken->lesson->pages[taken->number];
}

void note_progress(open_lesson *taken, tr_page_event event, painter behind);
void show_lesson_help(void);

/* Where a key that any page takes leads: to a page, CLOSE_LESSON or STAY_ON_PAGE. */
int32_t turn_page(const open_lesson *taken, keypress key);

void put_passage(rect *column, style look, const tr_text *passage);

/* The title; and in `area`, the page's heading with `text` below it. */
void draw_page_text(rect area, const open_lesson *taken, pager *scroll, page_content text);

/* A sign for each page, by how it was answered. Returns the next column. `current` may be -1. */
int draw_page_signs(int x, int y, const tr_progress *progress, int32_t current);

/* The middle of the body, at a width that is easy to read. */
rect wide_text_area(void);

/* question_page.c and write_page.c: each returns the page to turn to, or CLOSE_LESSON. */
int32_t take_question_page(open_lesson *taken);
int32_t take_write_page(open_lesson *taken);

#endif
