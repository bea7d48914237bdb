/* Stepping through a trace: the student's source with a line lit, its values, and the case. */
#include "ui/inspector/code_page.h"

#include <stdio.h>

#include "system/os/clock.h"
#include "teaching/check/case_inspection.h"
#include "teaching/check/models.h"
#include "teaching/lessons/write_task.h"
#include "ui/inspector/grade_panel.h"
#include "ui/inspector/inspector.h"
#include "ui/inspector/panel.h"
#include "ui/widgets/dialogs.h"

enum {
    GUTTER = 7, /* for the mark of the lit line, and a line's number */
    LEAST_SOURCE_ROWS = 5,
    LEAST_VALUE_ROWS = 9,
    LEAST_VALUE_WIDTH = 34,
    WIDE = 130, /* columns, from which the source stands beside the rest */
    SIDE_WIDTH = 64,
    LONGEST_WAIT_MS = 60000,
};

static const char help[] =
    N_("Your function has been run once more, on this one call, and each line was written down as "
       "it ran. The lit line has just run. You see the comparisons that it made and the "
       "values that it set, and then the other variables. Look for the first value that is not "
       "what the picture tells you it should be.\n"
       "\n"
       "# Keys\n"
       "{←} {→} the step before or after; {PgUp} {PgDn} ten at a time\n"
       "{↑} {↓} the same, but passing over the steps inside a helper\n"
       "{jump} or {Enter} the last step; {Home} the first\n"
       "{view} the same case in our code\n"
       "{more} {less} scroll the values, if they do not fit\n"
       "{zoom} the picture's close-up, if there is no room for both\n");

typedef struct {
    const char *path;
    tr_grade grade; /* of the call that is traced */
    tracing run;
    bool is_ready;
    int32_t step;
    bool shows_close_up;
    pager *values;
} code_page;

static bool has_steps(const code_page *page)
{
    return page->is_ready && page->run.trace.steps.count > 0;
}

static page_bar bar_of(const code_page *page)
{
    const int32_t count = page->run.trace.steps.count;
    return (page_bar){page->step, count, count - 1};
}

typedef struct {
    tr_code_step step;
    int *lit_row; /* set to the lit line's, counted from the first */
} listing;

static void put_listing(rect *room, const void *subject)
{
    const listing *shown = subject;
    const int top = room->y;
    tr_json lines = shown->step.listing;
    char line[256];
    for (int number = shown->step.first_listed; tr_take_listed_line(&lines, line, sizeof line);
         number++) {
        const bool is_lit = number >= shown->step.line && number <= shown->step.last_line;
        const style look = is_lit ? (style){INK_ACCENT, INK_RAISED, true} : plain(INK_TEXT);
        const rect code = {room->x + GUTTER, room->y, room->width - GUTTER, 0};
        const int rows = draw_code_line(code.x, code.y, code.width, look, tr_slice_of(line));
        if (is_lit) {
            /* Only drawing it tells how many rows to light. */
            canvas_fill((rect){room->x, room->y, room->width, rows}, look, ' ');
            canvas_put(room->x, room->y, look, L'▸');
            draw_code_line(code.x, code.y, code.width, look, tr_slice_of(line));
        }
        canvas_printf(room->x + 1, room->y, is_lit ? look : plain(INK_DIM), "%*d", GUTTER - 3,
                      number);
        *shown->lit_row = number == shown->step.line ? room->y - top : *shown->lit_row;
        take_rows(room, rows);
    }
}

static void draw_source(rect area, const tr_code_step *step)
{
    int lit_row = 0;
    const page_content content = {put_listing, &(listing){*step, &lit_row}};
    content_height(content, area.width);
    const int above = (area.height - 1 - (step->last_line - step->line)) / 2;
    draw_pager(&(pager){.first_row = tr_max(0, lit_row - tr_max(0, above))}, area, content);
}

/* On one row if it fits. Otherwise the numbers go under the code. */
static void put_test(rect *room, const tr_step_test *test)
{
    const char *truth = test->holds ? "True" : "False";
    const int code = test->code[0] != '\0' ? string_width(test->code) + 2 : 0;
    const int numbers = string_width(test->text) + 2;
    const bool is_one_row = code + numbers + string_width(truth) <= room->width;
    const int rows = draw_wrapped(*room, plain(INK_DIM), test->code);
    take_rows(room, is_one_row || code == 0 ? 0 : rows);
    const int x = room->x + (is_one_row ? code : 1);
    const int width = room->x + room->width - x - string_width(truth) - 2;
    take_rows(room,
              draw_code_line(x, room->y, width, plain(INK_TEXT), tr_slice_of(test->text)) - 1);
    canvas_text(x + tr_min(numbers, width + 2), room->y, bold(test->holds ? INK_GOOD : INK_BAD),
                truth);
    take_rows(room, 1);
}

/* Those that the step set, or else the others. Short ones share a row. */
static void put_variables(rect *room, tr_json values, bool those_set)
{
    tr_text words = {0};
    int used = 0;
    for (tr_step_value value; tr_take_step_value(&values, &value);) {
        if (value.is_set != those_set) {
            continue;
        }
        tr_text_clear(&words);
        tr_write_step_value(&words, &value);
        const int width = text_width(tr_text_slice(&words));
        if (used > 0 && (used + width > room->width || value.is_outcome)) {
            take_rows(room, 1);
            used = 0;
        }
        const style look = value.is_outcome ? bold(INK_FIRE)
                           : those_set      ? bold(INK_ACCENT)
                                            : plain(INK_DIM);
        take_rows(room, draw_code_line(room->x + used, room->y, room->width - used, look,
                                       tr_text_slice(&words)) -
                            1);
        used += width + 3;
    }
    take_rows(room, used > 0);
    tr_text_free(&words);
}

static void put_remark(rect *room, tr_text *remark)
{
    if (remark->length > 0) {
        put_wrapped(room, bold(INK_FIRE), "%s", tr_text_string(remark));
    }
    tr_text_free(remark);
}

static void put_values(rect *room, const void *subject)
{
    const code_page *page = subject;
    const tr_code_trace *trace = &page->run.trace;
    tr_code_step step = tr_code_step_at(trace, page->step);
    tr_text remark = {0};
    tr_write_skipped_steps(&remark, &step);
    put_remark(room, &remark);
    for (tr_step_test test; tr_take_step_test(&step.tests, &test);) {
        put_test(room, &test);
    }
    put_variables(room, step.values, true);
    if (page->step == trace->steps.count - 1) {
        tr_write_trace_ending(&remark, trace);
        tr_write_beginners_words(&remark, &page->grade.trouble);
        put_remark(room, &remark);
    }
    put_variables(room, step.values, false);
}

/* A step in the list: its line, and what it set. */
static void draw_listed_step(const void *subject, list_row row)
{
    tr_code_step step = tr_code_step_at(subject, row.index);
    const style look = draw_list_row(row.area, row.is_selected);
    tr_text words = {0};
    for (tr_step_value value; tr_take_step_value(&step.values, &value);) {
        if (value.is_set) {
            tr_text_add(&words, "  ");
            tr_write_step_value(&words, &value);
        }
    }
    const int right = row.area.x + row.area.width - 1;
    const int end =
        fitted_printf((rect){row.area.x + 1, row.area.y, row.area.width - 2, 1}, look,
                      "%*d%s %*s%s", GUTTER - 3, (int)step.line, step.steps_skipped > 0 ? "…" : " ",
                      2 * tr_min(step.depth, 8), "", step.source);
    if (right - end > GUTTER) {
        draw_fitted(end, row.area.y, right - end, row.is_selected ? look : plain(INK_DIM),
                    tr_text_string(&words));
    }
    tr_text_free(&words);
}

static rect room_of_page(void)
{
    return inset(body_area(), 1, 0);
}

/* The picture keeps its place and size from step to step, and the source takes what is left. */
static void draw_steps(rect room, const code_page *page)
{
    const tr_code_step step = tr_code_step_at(&page->run.trace, page->step);
    const tr_case_picture *picture = &page->grade.picture;
    const tr_phrase place =
        /* TRANSLATORS: %s is a function's name. */
        step.cell > 0          ? tr_phrase_of(_("%s(), in cell %d"), step.function, (int)step.cell)
        : step.file[0] != '\0' ? tr_phrase_of(_("%s() in %s"), step.function, step.file)
                               : tr_phrase_of("%s()", step.function);
    draw_progress(&room, place.text, bar_of(page));
    rect values = room;
    rect case_area;
    if (room.width >= WIDE) {
        rect left = {room.x, room.y + 1, room.width - SIDE_WIDTH - 3, room.height - 1};
        draw_source(take_rows(&left, tr_max(left.height / 2, LEAST_VALUE_ROWS)), &step);
        draw_heading(take_rows(&left, 1), C_("of a trace", "Steps"));
        draw_list(left, (list_view){page->run.trace.steps.count, page->step, draw_listed_step,
                                    &page->run.trace, NULL});
        values = (rect){room.x + room.width - SIDE_WIDTH, room.y + 1, SIDE_WIDTH, room.height - 1};
        case_area = take_rows(
            &values, tr_min(case_size(picture, SIDE_WIDTH).height + 1, values.height * 2 / 3));
    } else {
        const rect size = case_size(picture, room.width - LEAST_VALUE_WIDTH - 2);
        const int lower = tr_max(tr_max(size.height, LEAST_VALUE_ROWS), room.height / 2);
        draw_source(take_rows(&values, tr_max(room.height - lower, LEAST_SOURCE_ROWS)), &step);
        case_area = (rect){room.x + room.width - size.width, values.y, size.width, values.height};
        values.width -= size.width + 2;
    }
    draw_heading(take_rows(&values, 1), tr_phrase_of(_("After line %d"), (int)step.line).text);
    draw_pager(page->values, values, (page_content){put_values, page});
    draw_case(case_area, picture, page->shows_close_up);
}

/* For a function whose test the inspector cannot step through. It may have no file. */
static tr_source our_function(tr_exercise_id id)
{
    tr_task task = {0};
    snprintf(task.exercise, sizeof task.exercise, "%s", tr_exercises[id].name);
    return tr_our_function(&task);
}

static void draw_code_page(const void *subject)
{
    const code_page *page = subject;
    const tr_exercise_id id = page->grade.id;
    rect room = room_of_page();
    /* TRANSLATORS: a function's name, and a file's. */
    title_printf(_("Inspector"), _("your %s, in %s"), tr_exercises[id].name, page->path);
    put_call(&room, &page->grade);
    if (has_steps(page)) {
        draw_steps(room, page);
    } else {
        tr_text words = {0};
        tr_write_trace_ending(&words, &page->run.trace);
        take_rows(&room, 1);
        put_wrapped(&room, plain(page->is_ready ? INK_BAD : INK_DIM), "%s",
                    page->is_ready ? tr_text_string(&words) : _("Running your function…"));
        draw_case(without_top(room, 1), &page->grade.picture, page->shows_close_up);
        tr_text_free(&words);
    }
    const char *const hints[] = {
        has_steps(page) ? _("{←→} step") : NULL,
        hidden_rows(page->values) > 0 ? _("{more}{less} scroll") : NULL,
        tr_can_inspect(id) || our_function(id).file != NULL ? _("{view} our code") : NULL,
        page->grade.picture.close_grid.rows > 0 && room.width < WIDE ? _("{zoom} zoom") : NULL,
        _("{Esc} back"),
        _("{help} help"),
        has_steps(page) ? _("{jump} last step") : NULL,
        has_steps(page) ? _("{↑↓} over helpers") : NULL,
    };
    draw_footer_of(ANY_PLAYER, hints, TR_COUNT_OF(hints));
}

static void show_our_code(const code_page *page)
{
    const tr_call *call = &page->grade.call;
    const char *name = tr_exercises[call->id].name;
    if (!tr_can_inspect(call->id)) {
        ui_show_source(our_function(call->id), name);
        return;
    }
    tr_inspected_case inspected;
    tr_error error;
    if (tr_inspect_case(&inspected, call) || TR_OUT_OF_MEMORY(&error)) {
        const tr_real_point by = inspected.moved_by;
        /* TRANSLATORS: a function's name, and a factor such as 10. */
        const tr_phrase scaled = inspected.scale != 1
                                     ? tr_phrase_of(_("%s, scaled by %g"), name, inspected.scale)
                                     : tr_phrase_of("%s", name);
        /* TRANSLATORS: a function's name, and a point such as (2, 0). */
        const tr_phrase subject =
            tr_phrase_of(by.x != 0 || by.y != 0 ? _("%s, all moved by %s") : "%s%.0s", scaled.text,
                         tr_name_real_point(by).text);
        ui_inspect_action(inspected.inspection, subject.text, 1);
    } else {
        tell_error((painter){draw_code_page, page}, _("Inspector"), NULL, &error);
    }
    tr_inspected_case_free(&inspected);
}

/* The next step in that direction that is not inside a deeper call. */
static int32_t step_over(const tr_code_trace *trace, int32_t from, int direction)
{
    const int32_t depth = tr_code_step_at(trace, from).depth;
    int32_t to = from + direction;
    while (to > 0 && to < trace->steps.count - 1 && tr_code_step_at(trace, to).depth > depth) {
        to += direction;
    }
    return to;
}

static void take_key(code_page *page, keypress key)
{
    const control meaning = meaning_of(key);
    if (meaning == CONTROL_HELP) {
        show_help(_("The inspector"), _(help));
    } else if (meaning == CONTROL_VIEW) {
        show_our_code(page);
    } else if (meaning == CONTROL_ZOOM) {
        page->shows_close_up = !page->shows_close_up;
    } else if (meaning == CONTROL_MORE || meaning == CONTROL_LESS) {
        scroll_pager(page->values, key);
    } else if (has_steps(page)) {
        const page_bar bar = bar_of(page);
        const int32_t next =
            meaning == CONTROL_JUMP || meaning == CONTROL_CONFIRM ? bar.deciding
            : key.code == INPUT_ROW                               ? page->step + key.rows
            : meaning == CONTROL_UP || meaning == CONTROL_DOWN
                ? step_over(&page->run.trace, page->step, meaning == CONTROL_UP ? -1 : 1)
                : turned_page(bar, room_of_page(), key);
        page->values->first_row = next == page->step ? page->values->first_row : 0;
        page->step = tr_clamp(next, 0, bar.count - 1);
    }
}

void ui_inspect_code(const char *path, const tr_grade *grade)
{
    code_page page = {.path = path, .grade = *grade, .values = &(pager){0}};
    begin_tracing(&page.run, path, grade);
    tr_answer right = {0};
    if (!grade->has_call && tr_right_answer(&page.run.trace.call, &right)) {
        tr_grade_call(&page.grade, &page.run.trace.call, &right, grade->language);
        page.grade.got[0] = '\0';
    }
    tr_answer_free(&right);
    for (;;) {
        page.is_ready = page.is_ready || poll_tracing(&page.run);
        const int64_t left = tracing_deadline(&page.run) - milliseconds_now();
        const int timeout = left < 0 ? 0 : left < LONGEST_WAIT_MS ? (int)left : LONGEST_WAIT_MS;
        const keypress key =
            wait_for_key((painter){draw_code_page, &page}, page.is_ready ? NO_TIMEOUT : timeout);
        if (closes_screen(key) || meaning_of(key) == CONTROL_INSPECT) {
            break;
        }
        take_key(&page, key);
    }
    end_tracing(&page.run);
}
