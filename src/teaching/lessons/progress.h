/* How far a student has come with each lesson, and how each page was answered. */
#ifndef TR_TEACHING_LESSONS_PROGRESS_H
#define TR_TEACHING_LESSONS_PROGRESS_H

#include "teaching/lessons/lesson.h"

typedef enum {
    TR_PAGE_OPEN,
    TR_PAGE_READ, /* it has no task */
    TR_PAGE_FOUND,
    TR_PAGE_GUESSED, /* right, after more wrong answers than thinking would need */
    TR_PAGE_REVEALED,
    /* A function to write. */
    TR_CODE_OPEN,
    TR_CODE_PASSED,
    TR_CODE_REVEALED,     /* ours was shown, and theirs has not passed */
    TR_CODE_PASSED_AFTER, /* theirs passed, after ours was shown */
    TR_PAGE_STATE_COUNT,
} tr_page_state;

typedef struct {
    /* A built-in lesson's name, or "own-" and a hash of a file's title and headings. */
    char key[48];
    int32_t page_count;
    tr_page_state states[TR_MAX_LESSON_PAGES];
    uint8_t misses[TR_MAX_LESSON_PAGES]; /* wrong answers to a page that is still open */
    bool was_ticked; /* by a version that kept only which lessons were finished */
} tr_progress;

/* Before any page is done. `name` is a built-in lesson's, or NULL. */
tr_progress tr_new_progress(const tr_lesson *lesson, const char *name);

typedef enum {
    TR_GAVE_WRONG,
    TR_GAVE_RIGHT, /* or the function passed, or the page has no task and was seen */
    TR_WAS_TOLD,
} tr_page_event;

/* The first way in which a page is settled is the one that is kept. */
void tr_note_progress(tr_progress *progress, int32_t page, const tr_task *task,
                      tr_page_event event);

static inline bool tr_is_page_done(tr_page_state state)
{
    return state != TR_PAGE_OPEN && state != TR_CODE_OPEN;
}

int32_t tr_pages_done(const tr_progress *progress);
bool tr_is_lesson_done(const tr_progress *progress);

/*
 * In a file, a lesson is one line: its key, its pages' states between commas, and its title.
 * Reading gives false for a line that is not like that.
 */
void tr_write_progress(tr_text *text, const tr_progress *progress, tr_slice title);
bool tr_read_progress(tr_slice line, tr_progress *progress, tr_slice *title);

/* The report: a line of headings, then one for each lesson, whose `number` is 0 if it has none. */
void tr_begin_report(tr_text *text, bool csv);
void tr_add_to_report(tr_text *text, bool csv, int number, const tr_progress *progress,
                      tr_slice title);

#endif
