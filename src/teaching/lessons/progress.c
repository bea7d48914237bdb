/* Keeping progress, as a line of text, and reporting it. */
#include "teaching/lessons/progress.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/escape.h"
#include "base/number.h"
#include "base/utf8.h"

static const char *const state_names[TR_PAGE_STATE_COUNT] = {
    "open",      "read",        "found",         "guessed",          "revealed",
    "code-open", "code-passed", "code-revealed", "code-passed-after"};

/* FNV-1a. */
static uint32_t hash_on(uint32_t hash, const tr_text *text)
{
    for (size_t i = 0; i <= text->length; i++) {
        hash = (hash ^ (unsigned char)tr_text_string(text)[i]) * 16777619U;
    }
    return hash;
}

tr_progress tr_new_progress(const tr_lesson *lesson, const char *name)
{
    tr_progress progress = {.page_count = lesson->page_count};
    uint32_t hash = hash_on(2166136261U, &lesson->title);
    for (int32_t page = 0; page < lesson->page_count; page++) {
        hash = hash_on(hash, &lesson->pages[page].heading);
        progress.states[page] =
            lesson->pages[page].task.kind == TR_WRITE ? TR_CODE_OPEN : TR_PAGE_OPEN;
    }
    if (name != NULL) {
        snprintf(progress.key, sizeof progress.key, "%s", name);
    } else {
        snprintf(progress.key, sizeof progress.key, "own-%08" PRIx32, hash);
    }
    return progress;
}

/* With few answers to pick from, any second try may be a guess. Aiming is meant to take several. */
static int misses_allowed(tr_answer_form form)
{
    return form <= TR_AS_CHOICE ? 0 : form == TR_AS_ANGLE ? 5 : 2;
}

void tr_note_progress(tr_progress *progress, int32_t page, const tr_task *task, tr_page_event event)
{
    tr_page_state *state = &progress->states[page];
    if (*state == TR_CODE_REVEALED && event == TR_GAVE_RIGHT) {
        *state = TR_CODE_PASSED_AFTER;
    } else if (tr_is_page_done(*state)) {
        return;
    } else if (event == TR_GAVE_WRONG) {
        progress->misses[page] = (uint8_t)tr_min(progress->misses[page] + 1, UINT8_MAX);
    } else if (task->kind == TR_WRITE) {
        *state = event == TR_WAS_TOLD ? TR_CODE_REVEALED : TR_CODE_PASSED;
    } else if (event == TR_WAS_TOLD) {
        *state = TR_PAGE_REVEALED;
    } else if (task->kind == TR_NO_TASK) {
        *state = TR_PAGE_READ;
    } else {
        *state =
            progress->misses[page] > misses_allowed(task->form) ? TR_PAGE_GUESSED : TR_PAGE_FOUND;
    }
}

static int32_t count_pages(const tr_progress *progress, tr_page_state state)
{
    int32_t count = 0;
    for (int32_t page = 0; page < progress->page_count; page++) {
        count += progress->states[page] == state;
    }
    return count;
}

int32_t tr_pages_done(const tr_progress *progress)
{
    return progress->page_count - count_pages(progress, TR_PAGE_OPEN) -
           count_pages(progress, TR_CODE_OPEN);
}

bool tr_is_lesson_done(const tr_progress *progress)
{
    return progress->was_ticked || tr_pages_done(progress) == progress->page_count;
}

void tr_write_progress(tr_text *text, const tr_progress *progress, tr_slice title)
{
    tr_text_add(text, progress->key);
    for (int32_t page = 0; page < progress->page_count; page++) {
        tr_text_printf(text, "%c%s", page == 0 ? ' ' : ',', state_names[progress->states[page]]);
        if (!tr_is_page_done(progress->states[page]) && progress->misses[page] > 0) {
            tr_text_printf(text, "/%d", progress->misses[page]);
        }
    }
    tr_text_add(text, " ");
    tr_text_add_printable(text, title);
    tr_text_add(text, "\n");
}

bool tr_read_progress(tr_slice line, tr_progress *progress, tr_slice *title)
{
    const tr_slice key = tr_take_word(&line);
    tr_slice states = tr_take_word(&line);
    *progress = (tr_progress){0};
    *title = tr_trim(line);
    if (key.length >= sizeof progress->key || states.length == 0) {
        return false;
    }
    snprintf(progress->key, sizeof progress->key, "%.*s", (int)key.length, key.start);
    while (states.length > 0 && progress->page_count < TR_MAX_LESSON_PAGES) {
        tr_slice item = tr_take_until(&states, ',');
        const int state = tr_find_word(tr_take_until(&item, '/'), state_names, TR_PAGE_STATE_COUNT);
        uint64_t misses = 0;
        if (state < 0 || (item.length > 0 && !tr_read_whole(item, &misses)) || misses > UINT8_MAX) {
            return false;
        }
        progress->states[progress->page_count] = (tr_page_state)state;
        progress->misses[progress->page_count++] = (uint8_t)misses;
    }
    return states.length == 0;
}

/* A word for CSV, and one for people. */
typedef struct {
    const char *code, *label;
} wording;

static wording status_of(const tr_progress *progress)
{
    bool has_tried = tr_pages_done(progress) > 0;
    for (int32_t page = 0; page < progress->page_count; page++) {
        has_tried = has_tried || progress->misses[page] > 0;
    }
    if (tr_is_lesson_done(progress)) {
        return (wording){"done", C_("lesson", "done")};
    }
    return has_tried ? (wording){"started", C_("lesson", "started")}
                     : (wording){"not-started", "-"};
}

/* Of a lesson's functions, the one that has come least far. */
static wording code_of(const tr_progress *progress)
{
    if (count_pages(progress, TR_CODE_OPEN) > 0) {
        return (wording){"not-passed", "-"};
    }
    if (count_pages(progress, TR_CODE_REVEALED) > 0) {
        /* TRANSLATORS: These three are about a student's function, in a column 12 wide. */
        return (wording){"revealed", C_("function", "revealed")};
    }
    if (count_pages(progress, TR_CODE_PASSED_AFTER) > 0) {
        return (wording){"passed-after-reveal", C_("function", "passed after")};
    }
    return count_pages(progress, TR_CODE_PASSED) > 0 ? (wording){"passed", C_("function", "passed")}
                                                     : (wording){"none", ""};
}

enum {
    COLUMN_COUNT = 6
};

/* Each column is as wide as its heading, or as the least that it needs. */
static void add_columns(tr_text *text, const char *const *cells)
{
    static const int least[COLUMN_COUNT] = {8, 5, 1, 1, 1, 12};
    const char *const headings[COLUMN_COUNT] = {_("Status"),
                                                _("Pages"),
                                                C_("answers", "Found"),
                                                C_("answers", "Guessed"),
                                                C_("answers", "Revealed"),
                                                _("Function")};
    for (int i = 0; i < COLUMN_COUNT; i++) {
        const int width = tr_max(least[i], tr_count_characters(tr_slice_of(headings[i])));
        tr_text_add_padded(text, cells != NULL ? cells[i] : headings[i], width);
        tr_text_add(text, " ");
    }
}

void tr_begin_report(tr_text *text, bool csv)
{
    if (csv) {
        tr_text_add(
            text,
            "number,lesson,title,status,pages,pages_done,found,guessed,revealed,function\r\n");
    } else {
        add_columns(text, NULL);
        tr_text_printf(text, "%s\n", _("Lesson"));
    }
}

void tr_add_to_report(tr_text *text, bool csv, int number, const tr_progress *progress,
                      tr_slice title)
{
    const tr_digits found = tr_write_decimal(count_pages(progress, TR_PAGE_FOUND), 0, 0);
    const tr_digits guessed = tr_write_decimal(count_pages(progress, TR_PAGE_GUESSED), 0, 0);
    const tr_digits revealed = tr_write_decimal(count_pages(progress, TR_PAGE_REVEALED), 0, 0);
    const tr_digits place = number > 0 ? tr_write_decimal(number, 0, 0) : (tr_digits){""};
    if (csv) {
        tr_text_printf(text, "%s,", place.text);
        tr_text_add_csv(text, tr_slice_of(progress->key));
        tr_text_add(text, ",");
        tr_text_add_csv(text, title);
        tr_text_printf(text, ",%s,%d,%d,%s,%s,%s,%s\r\n", status_of(progress).code,
                       (int)progress->page_count, (int)tr_pages_done(progress), found.text,
                       guessed.text, revealed.text, code_of(progress).code);
        return;
    }
    tr_digits pages;
    snprintf(pages.text, sizeof pages.text, "%d/%d", (int)tr_pages_done(progress),
             (int)progress->page_count);
    add_columns(text, (const char *const[]){status_of(progress).label, pages.text, found.text,
                                            guessed.text, revealed.text, code_of(progress).label});
    tr_text_printf(text, "%2s ", place.text);
    tr_text_add_printable(text, title);
    tr_text_add(text, "\n");
}
