/* Drawing a page with a question: its scene on the left, and its text on the right. */
#include "ui/inspector/diagram.h"
#include "ui/screens/lessons/page.h"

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

static rect text_area(const question_page *page)
{
    const tr_map *map = page->quiz.scene.map;
    return map != NULL ? lay_out_beside(map, page->zoomed, (tr_real_point){0, 0}).panel
                       : wide_text_area();
}

/* What the engine did is no secret once the task is done, or if the try was the student's own. */
static void draw_picture(const question_page *page)
{
    const bool shows_result = page->attempt.inspection != NULL &&
                              (page->is_done || page->quiz.page->task.kind == TR_ACHIEVE);
    const tr_drawing picture = shows_result ? tr_result_drawing(&page->quiz, &page->attempt)
                                            : tr_question_drawing(&page->quiz);
    const view seen =
        lay_out_beside(picture.scene.map, page->zoomed, centre_of_interest(&picture)).seen;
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
        draw_footer_of(hints, TR_COUNT_OF(hints));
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
    draw_footer_of(hints, TR_COUNT_OF(hints));
}

void draw_question_page(const void *subject)
{
    const question_page *page = subject;
    if (page->quiz.scene.map != NULL) {
        draw_picture(page);
    }
    draw_page_text(text_area(page), page->taken, page->scroll, (page_content){put_page, page});
    draw_keys(page);
}
