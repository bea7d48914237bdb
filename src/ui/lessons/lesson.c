/* Taking a lesson: what the keys do on each page. */
#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "formats/action_text.h"
#include "text/escape.h"
#include "ui/base/dialogs.h"
#include "ui/inspector/inspector.h"
#include "ui/lessons/lessons.h"
#include "ui/lessons/sitting.h"

enum {
    SCROLL_ROWS = 8,
    CLOSE = INT_MIN, /* in place of a page to turn to */
};

void show_lesson_help(void)
{
    show_help("Lessons",
              "Each page sets a scene and asks you to predict something, or to do it. The game's "
              "own collision code then tries it, and marks your answer. A wrong answer costs "
              "nothing.\n"
              "\n"
              "# Answering\n"
              "{yes} {no} yes or no\n"
              "{steps} or the arrows, for a step\n"
              "Type a number, an angle, or the x and y of a point, and press {Enter}. Two "
              "decimals are usually enough.\n"
              "{hint} a hint; again, the answer\n"
              "\n"
              "# Looking closer\n"
              "{inspect} after any answer: step through the tests that the engine made\n"
              "{zoom} zoom\n"
              "\n"
              "# Getting about\n"
              "{earlier} {later} the page before or after; a lesson is done once all are answered\n"
              "{PgUp} {PgDn} scroll the text, if it does not fit");
}

static void remark_on_error(sitting *student, const tr_error *error)
{
    snprintf(student->remark, sizeof student->remark, "Sorry: %s.", error->message);
    student->scroll = INT_MAX;
}

/* `given` is for an answer that the student asked to be told. */
static void mark(sitting *student, const char *answer, bool given)
{
    const tr_excerpted shown = tr_excerpt(tr_trim(tr_slice_of(answer)));
    tr_marking marking;
    tr_error error;
    if (!tr_mark_answer(&student->page->task, &student->match->history.now, tr_slice_of(answer),
                        &marking, &error)) {
        remark_on_error(student, &error);
        return;
    }
    tr_inspection_free(student->marking.inspection);
    student->marking = marking;
    const char *verdict = marking.right ? "✓ Right" : "✗ Not quite";
    snprintf(student->remark, sizeof student->remark, given ? "%s: %s." : "%s: you said %s.",
             given ? "The engine's answer" : verdict, shown.text);
    student->field = (text_field){0};
    student->shows_hint = true;
    student->has_watched = false;
    student->scroll = marking.right ? 0 : INT_MAX;
}

static void give_help(sitting *student)
{
    tr_phrase answer;
    tr_error error;
    if (!student->shows_hint && student->page->passages[TR_PASSAGE_HINT].length > 0) {
        student->shows_hint = true;
        student->scroll = INT_MAX;
    } else if (tr_find_answer(&student->page->task, &student->match->history.now, &answer,
                              &error)) {
        mark(student, answer.text, true);
    } else {
        remark_on_error(student, &error);
    }
}

static void watch(sitting *student)
{
    const tr_marking *marking = &student->marking;
    const tr_real_point point = tr_real_point_of(marking->probe.point);
    char subject[80];
    if (marking->probe.means == TR_BY_POINT) {
        snprintf(subject, sizeof subject, "The point %s", tr_name_real_point(point).text);
    } else {
        snprintf(subject, sizeof subject, "Player 1: %s",
                 tr_write_action(marking->probe.action).text);
    }
    ui_inspect_action(marking->inspection, subject, marking->page);
    student->has_watched = true;
}

static bool belongs_in_number(keypress key)
{
    return key.code == INPUT_BACKSPACE ||
           (key.code > 0 && key.code < 128 && strchr("0123456789.,+-() ", key.code) != NULL);
}

/* False if `key` is no part of an answer. */
static bool take_answer(sitting *student, keypress key)
{
    const answering way = way_to_answer(student);
    const control meaning = meaning_of(key);
    if (way == BY_YES_OR_NO && (meaning == CONTROL_YES || meaning == CONTROL_NO)) {
        mark(student, meaning == CONTROL_YES ? "yes" : "no", false);
    } else if (way == BY_STEP_KEY && meaning <= CONTROL_RIGHT) {
        mark(student, tr_write_action((tr_action){.kind = (tr_action_kind)meaning}).text, false);
    } else if (way == BY_TYPING && meaning == CONTROL_CONFIRM) {
        mark(student, student->field.text, false);
    } else if (way == BY_TYPING && belongs_in_number(key)) {
        edit_field(&student->field, key);
        student->scroll = INT_MAX;
    } else {
        return false;
    }
    return true;
}

static void look_about(sitting *student, keypress key)
{
    const control meaning = meaning_of(key);
    const int last = last_scroll(student);
    int by = (meaning == CONTROL_DOWN) - (meaning == CONTROL_UP);
    if (key.code == INPUT_PAGE_UP || key.code == INPUT_PAGE_DOWN) {
        by = key.code == INPUT_PAGE_UP ? -SCROLL_ROWS : SCROLL_ROWS;
    }
    student->scroll = tr_clamp(tr_min(student->scroll, last) + by, 0, last);
    if (meaning == CONTROL_HINT && way_to_answer(student) != BY_NOTHING) {
        give_help(student);
    } else if (meaning == CONTROL_INSPECT && student->marking.inspection != NULL) {
        watch(student);
    } else if (meaning == CONTROL_ZOOM) {
        student->zoomed = !student->zoomed;
    } else if (meaning == CONTROL_HELP) {
        show_lesson_help();
    }
}

/* Returns the page to turn to, or CLOSE. */
static int32_t sit(sitting *student)
{
    for (;;) {
        const keypress key = wait_for_text((painter){draw_sitting, student}, NO_TIMEOUT);
        const control meaning = meaning_of(key);
        const bool goes_on = meaning == CONTROL_CONFIRM && way_to_answer(student) == BY_NOTHING;
        if (take_answer(student, key)) {
            continue;
        }
        if (closes_screen(key)) {
            return CLOSE;
        }
        if (goes_on && student->marking.right && !student->has_watched) {
            watch(student);
        } else if (goes_on || meaning == CONTROL_LATER) {
            return student->number + 1;
        } else if (meaning == CONTROL_EARLIER && student->number > 0) {
            return student->number - 1;
        } else {
            look_about(student, key);
        }
    }
}

static void draw_title_alone(const void *subject)
{
    const tr_lesson *lesson = subject;
    draw_title("Lesson", lesson->title);
}

static int32_t first_page_to_do(const tr_lesson *lesson, const lesson_progress *progress)
{
    for (int32_t page = 0; page < lesson->page_count; page++) {
        if (!progress->is_done[page]) {
            return page;
        }
    }
    return 0;
}

void ui_take_lesson(const tr_lesson *lesson, lesson_progress *progress)
{
    int32_t number = first_page_to_do(lesson, progress);
    while (number != CLOSE && number < lesson->page_count) {
        tr_error error;
        sitting student = {.lesson = lesson,
                           .number = number,
                           .page = &lesson->pages[number],
                           .match = tr_stage_page(lesson, number, &error)};
        if (student.match == NULL) {
            tell((painter){draw_title_alone, lesson}, "This page cannot be shown", error.message);
            return;
        }
        number = sit(&student);
        if (way_to_answer(&student) == BY_NOTHING) {
            progress->is_done[student.number] = true;
        }
        tr_inspection_free(student.marking.inspection);
        tr_match_free(student.match);
    }
}
