/* A page with a question: its scene on the left, its text on the right, and its keys. */
#include <string.h>

#include "base/number.h"
#include "core/formats/action_text.h"
#include "system/os/clock.h"
#include "teaching/lessons/answer_search.h"
#include "ui/inspector/diagram.h"
#include "ui/inspector/inspector.h"
#include "ui/inspector/shapes.h"
#include "ui/screens/lessons/page.h"
#include "ui/widgets/dialogs.h"

enum {
    SEARCH_SLICE_MS = 50
};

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
    bool shows_hint, has_inspected, zoomed;
    pager *scroll;
} question_page;

static void put_choices(rect *column, const question_page *page)
{
    const tr_lesson_page *plan = page->quiz.page;
    for (int i = 0; i < plan->choice_count; i++) {
        if (page->is_done && i + 1 != (int)plan->task.wanted) {
            continue;
        }
        const bool selected = !page->is_done && i == page->choice;
        rect beside = {column->x + 4, column->y, column->width - 4, column->height};
        canvas_printf(column->x, column->y, bold(INK_ACCENT), "%c %d", selected ? '>' : ' ', i + 1);
        put_wrapped(&beside, selected ? bold(INK_TEXT) : plain(INK_TEXT), "%s",
                    tr_text_string(&plan->choices[i]));
        const rect rows = {column->x, column->y, column->width, beside.y - column->y};
        if (!page->is_done) {
            mouse_key(rows, '1' + i);
        }
        if (selected) {
            rest_cursor(rows.x, rows.y);
        }
        column->y = beside.y;
    }
    column->y += plan->choice_count > 0 ? 1 : 0;
}

static void put_prompt(rect *column, const question_page *page)
{
    const tr_answer_form form = page->quiz.page->task.form;
    const rect row = {column->x, column->y, column->width, 1};
    if (form >= TR_AS_NUMBER) {
        const char *label = form == TR_AS_NUMBER  ? _("Answer:")
                            : form == TR_AS_ANGLE ? _("Angle:")
                                                  : "x y:";
        const int x = canvas_text(row.x, row.y, plain(INK_DIM), label) + 1;
        draw_field((rect){x, row.y, row.x + row.width - x, 1}, &page->field);
    } else if (form == TR_AS_YES_OR_NO) {
        draw_answers(row, &page->prompt);
    } else if (form == TR_AS_STEP) {
        column->y += draw_markup((rect){row.x, row.y, row.width, 3}, plain(INK_DIM),
                                 _("Press an arrow, or one of {steps}.")) -
                     1;
    }
    column->y += form != TR_AS_CHOICE ? 2 : 0;
}

/* Once the task is done, what led up to it makes way for what follows from it. */
static void put_page(rect *column, const void *subject)
{
    const question_page *page = subject;
    const tr_text *passages = page->quiz.page->passages;
    const bool answered = page->attempt.right;
    if (!answered) {
        put_passage(column, plain(INK_TEXT), &passages[TR_PASSAGE_TEXT]);
    }
    put_passage(column, answered ? plain(INK_DIM) : bold(INK_TEXT), &passages[TR_PASSAGE_QUESTION]);
    put_choices(column, page);
    if (page->remark.length > 0) {
        put_wrapped(column, bold(answered ? INK_GOOD : INK_FIRE), "%s",
                    tr_text_string(&page->remark));
        const tr_text *detail = &page->attempt.feedback;
        put_passage(column, plain(answered ? INK_DIM : INK_TEXT), detail);
        column->y += detail->length == 0 ? 1 : 0;
    }
    if (answered) {
        put_passage(column, plain(INK_TEXT), &passages[TR_PASSAGE_AFTERWORD]);
    } else if (page->shows_hint) {
        put_passage(column, plain(INK_ACCENT), &passages[TR_PASSAGE_HINT]);
    }
    if (!page->is_done) {
        put_prompt(column, page);
    }
}

static side_by_side lay_out_page(const question_page *page, tr_real_point focus)
{
    const tr_sketch *zoom = page->quiz.zoom;
    return lay_out_beside(page->quiz.scene.map, page->zoomed != (zoom != NULL),
                          zoom != NULL ? tr_real_point_of(tr_corner(zoom->at, 0)) : focus);
}

static rect text_area(const question_page *page)
{
    return page->quiz.scene.map != NULL ? lay_out_page(page, (tr_real_point){0, 0}).panel
                                        : wide_text_area();
}

/* What the engine did is no secret once the task is done, or if the try was the student's own. */
static void draw_picture(const question_page *page)
{
    const bool shows_result = page->attempt.inspection != NULL &&
                              (page->is_done || page->quiz.page->task.kind == TR_ACHIEVE);
    const tr_drawing picture = shows_result ? tr_result_drawing(&page->quiz, &page->attempt)
                                            : tr_question_drawing(&page->quiz);
    const view seen = lay_out_page(page, centre_of_interest(&picture)).seen;
    draw_diagram(&seen, &picture);
}

static void draw_keys(const question_page *page)
{
    const tr_lesson_page *plan = page->quiz.page;
    const bool tried = page->attempt.inspection != NULL;
    const bool is_last = page->taken->number + 1 == page->taken->lesson->page_count;
    const bool has_hint = !page->shows_hint && plan->passages[TR_PASSAGE_HINT].length > 0;
    const char *scroll = hidden_rows(page->scroll) > 0 ? _("{PgUp} {PgDn} scroll") : NULL;
    if (page->field.text[0] != '\0') {
        const char *const hints[] = {_("{Enter} check"), _("{Ctrl-U} clear"), scroll,
                                     _("{Esc} back")};
        draw_footer_of(ANY_PLAYER, hints, TR_COUNT_OF(hints));
        return;
    }
    const char *enter = plan->task.form >= TR_AS_CHOICE ? _("{Enter} check") : NULL;
    if (page->is_done) {
        enter = tried && !page->has_inspected ? _("{Enter} step through it")
                : is_last                     ? _("{Enter} finish")
                                              : _("{Enter} next page");
    }
    const char *const hints[] = {
        enter,
        page->is_done ? NULL
        : has_hint    ? _("{hint} hint")
                      : _("{hint} the answer"),
        page->is_done && page->attempt.probe.means == TR_BY_SHAPE ? _("{play} play with it") : NULL,
        scroll,
        tried && (!page->is_done || page->has_inspected) ? _("{inspect} inspect") : NULL,
        _("{earlier}{later} page"),
        _("{Esc} back"),
        _("{help} help"),
    };
    draw_footer_of(ANY_PLAYER, hints, TR_COUNT_OF(hints));
}

static void draw_question_page(const void *subject)
{
    const question_page *page = subject;
    if (page->quiz.scene.map != NULL) {
        draw_picture(page);
    }
    draw_page_text(text_area(page), page->taken, page->scroll, (page_content){put_page, page});
    draw_keys(page);
}

static painter picture_of(const question_page *page)
{
    return (painter){draw_question_page, page};
}

static void remark_on_error(question_page *page, const tr_error *error)
{
    tr_text_clear(&page->remark);
    tr_text_clear(&page->attempt.feedback);
    tr_text_printf(&page->remark, _("Sorry: %s."), error->message);
    page->scroll->first_row = PAGER_END;
}

static void remark_on_answer(question_page *page, const char *answer, bool was_told)
{
    const tr_page_state state = page->taken->progress->states[page->taken->number];
    const tr_answer_form form = page->quiz.page->task.form;
    const tr_phrase words = tr_answer_in_words(form, answer);
    tr_text_clear(&page->remark);
    tr_text_printf(&page->remark,
                   !page->attempt.right             ? _("✗ Not quite: you said %s.")
                   : was_told && form == TR_AS_STEP ? _("○ The answer is to step %s.")
                   : was_told                       ? _("○ The answer is %s.")
                   : state == TR_PAGE_GUESSED ? _("? Right: you said %s. It is marked as a guess.")
                   : state == TR_PAGE_REVEALED
                       ? _("○ Right: you said %s. It is marked as revealed.")
                       : _("✓ Right: you said %s."),
                   words.text);
}

static void grade_answer(question_page *page, const char *answer, bool was_told)
{
    tr_attempt attempt;
    tr_error error;
    if (!tr_grade_answer(&page->quiz, tr_slice_of(answer), &attempt, &error)) {
        remark_on_error(page, &error);
        return;
    }
    tr_attempt_free(&page->attempt);
    page->attempt = attempt;
    page->is_done = attempt.right;
    note_progress(page->taken,
                  was_told        ? TR_WAS_TOLD
                  : attempt.right ? TR_GAVE_RIGHT
                                  : TR_GAVE_WRONG,
                  picture_of(page));
    remark_on_answer(page, answer, was_told);
    page->field = (text_field){0};
    /* Where the author wrote no replies, the hint stands in for them. */
    page->shows_hint = page->shows_hint || page->quiz.page->reply_count == 0;
    page->has_inspected = false;
    page->scroll->first_row = attempt.right ? 0 : PAGER_END;
}

/* Any key stops a long search, and is then read as usual. */
static void reveal_answer(question_page *page)
{
    tr_search search = {0};
    tr_error error;
    for (int64_t shown = milliseconds_now(); !search.is_found;) {
        if (!tr_search_on(&search, &page->quiz, &error)) {
            remark_on_error(page, &error);
            return;
        }
        if (milliseconds_now() - shown > SEARCH_SLICE_MS) {
            tr_text_clear(&page->remark);
            tr_text_printf(
                &page->remark,
                P_("Searching: %d answer tried.", "Searching: %d answers tried.", search.tried),
                (int)search.tried);
            const keypress key = wait_for_key(picture_of(page), 0);
            tr_text_clear(&page->remark);
            if (key.code != INPUT_TIMEOUT && key.code != INPUT_WOKEN) {
                unread_key(key);
                return;
            }
            shown = milliseconds_now();
        }
    }
    grade_answer(page, search.answer.text, true);
}

static void give_help(question_page *page)
{
    page->scroll->first_row = PAGER_END;
    if (!page->shows_hint && page->quiz.page->passages[TR_PASSAGE_HINT].length > 0) {
        page->shows_hint = true;
    } else {
        reveal_answer(page);
    }
}

static void inspect_answer(question_page *page)
{
    const tr_attempt *attempt = &page->attempt;
    tr_phrase subject = tr_phrase_of("%s", tr_text_string(&page->quiz.page->heading));
    if (attempt->probe.means == TR_BY_POINT) {
        subject = tr_phrase_of(_("The point %s"),
                               tr_name_real_point(tr_real_point_of(attempt->probe.point)).text);
    } else if (attempt->probe.means != TR_BY_SHAPE) {
        /* TRANSLATORS: %s is an action, such as "fire 30". */
        subject = tr_phrase_of(_("Player 1: %s"), tr_write_action(attempt->probe.action).text);
    }
    /* The inspector gives a prediction away, but shows only the student's own try at a goal. */
    if (!page->is_done && page->quiz.page->task.kind != TR_ACHIEVE) {
        note_progress(page->taken, TR_WAS_TOLD, picture_of(page));
    }
    ui_inspect_action(attempt->inspection, subject.text, attempt->page);
    page->has_inspected = true;
}

/* While the field is empty, this screen's own keys work. Every other character is typed. */
static bool type_into_field(question_page *page, keypress key)
{
    const control meaning = meaning_of(key);
    const bool is_command = meaning == CONTROL_HINT || meaning == CONTROL_INSPECT ||
                            meaning == CONTROL_ZOOM || meaning == CONTROL_EARLIER ||
                            meaning == CONTROL_LATER || meaning == CONTROL_HELP ||
                            meaning == CONTROL_LEAVE;
    const bool is_in_numbers =
        key.code > 0 && key.code < 128 && strchr("0123456789.,+-(", key.code) != NULL;
    const size_t length = strlen(page->field.text);
    if ((is_command && length == 0 && !is_in_numbers && !key.pasted) ||
        !edit_field(&page->field, key)) {
        return false;
    }
    if (length > 0 && strlen(page->field.text) == length) {
        tr_error error;
        tr_error_set(&error, 0, _("there is no room for any more"));
        remark_on_error(page, &error);
    }
    page->scroll->first_row = PAGER_END;
    return true;
}

static bool take_choice(question_page *page, keypress key)
{
    const int count = page->quiz.page->choice_count;
    const bool is_digit = key.code >= '1' && key.code < '1' + count;
    const control meaning = meaning_of(key);
    if (is_digit || meaning == CONTROL_CONFIRM) {
        page->choice = is_digit ? key.code - '1' : page->choice;
        grade_answer(page, tr_write_decimal(page->choice + 1, 0, 0).text, false);
    } else if (meaning == CONTROL_UP || meaning == CONTROL_DOWN) {
        move_in_list(key, count, &page->choice);
        page->scroll->first_row = PAGER_END;
    } else {
        return false;
    }
    return true;
}

/* False if `key` is no part of an answer. */
static bool take_part_of_answer(question_page *page, keypress key)
{
    const tr_answer_form form = page->quiz.page->task.form;
    const control meaning = meaning_of(key);
    if (form >= TR_AS_NUMBER && meaning == CONTROL_CONFIRM) {
        grade_answer(page, page->field.text, false);
        return true;
    }
    if (form >= TR_AS_NUMBER) {
        return type_into_field(page, key);
    }
    if (form == TR_AS_CHOICE) {
        return take_choice(page, key);
    }
    if (form == TR_AS_STEP && meaning <= CONTROL_RIGHT) {
        grade_answer(page, tr_write_action((tr_action){.kind = (tr_action_kind)meaning}).text,
                     false);
        return true;
    }
    const yes_or_no answer =
        form == TR_AS_YES_OR_NO ? take_answer(&page->prompt, key) : ANSWER_NONE;
    if (answer != ANSWER_NONE) {
        grade_answer(page, answer == ANSWER_YES ? "yes" : "no", false);
    }
    return answer != ANSWER_NONE || page->prompt.awaits_enter;
}

static void take_other_key(question_page *page, keypress key)
{
    const control meaning = meaning_of(key);
    const tr_attempt *attempt = &page->attempt;
    scroll_pager(page->scroll, key);
    if (meaning == CONTROL_HINT && !page->is_done) {
        give_help(page);
    } else if (meaning == CONTROL_INSPECT && attempt->inspection != NULL) {
        inspect_answer(page);
    } else if (meaning == CONTROL_PLAY_FROM_HERE && page->is_done &&
               attempt->probe.means == TR_BY_SHAPE) {
        ui_play_with_shape(page->quiz.scene.map, attempt->probe.shape);
    } else if (meaning == CONTROL_ZOOM) {
        page->zoomed = !page->zoomed;
    }
}

static int32_t run_question_page(question_page *page)
{
    for (;;) {
        const bool is_typed = !page->is_done && page->quiz.page->task.form >= TR_AS_NUMBER;
        const keypress key =
            (is_typed ? wait_for_text : wait_for_key)(picture_of(page), NO_TIMEOUT);
        if (!page->is_done && take_part_of_answer(page, key)) {
            continue;
        }
        if (page->is_done && meaning_of(key) == CONTROL_CONFIRM) {
            if (page->attempt.inspection == NULL || page->has_inspected) {
                return page->taken->number + 1;
            }
            inspect_answer(page);
        }
        const int32_t next = turn_page(page->taken, key);
        if (next != STAY_ON_PAGE) {
            return next;
        }
        take_other_key(page, key);
    }
}

int32_t take_question_page(open_lesson *taken)
{
    const tr_task *task = &page_of(taken)->task;
    question_page page = {.taken = taken,
                          .scroll = &(pager){0},
                          .prompt = new_yes_no_prompt(),
                          .is_done = task->kind == TR_NO_TASK};
    tr_error error;
    int32_t next = CLOSE_LESSON;
    if (tr_open_quiz(&page.quiz, taken->lesson, taken->number, &error) &&
        (!page.is_done || !task->has_probe || tr_try_page(&page.quiz, &page.attempt, &error))) {
        if (page.is_done) {
            note_progress(taken, TR_GAVE_RIGHT, picture_of(&page));
        }
        next = run_question_page(&page);
    } else {
        tell_error(title_alone(_("Lesson")), _("This page cannot be shown"), NULL, &error);
    }
    tr_text_free(&page.remark);
    tr_attempt_free(&page.attempt);
    tr_close_quiz(&page.quiz);
    return next;
}
