/* Reading a tracer's lines, which are not trusted, and writing them for people and programs. */
#include "teaching/check/code_trace.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/json_writer.h"
#include "base/utf8.h"

enum {
    MOST_LINES = 1000, /* of each kind; a tracer sends no more */
    MOST_DEPTH_SHOWN = 6,
    MOST_INDENT = 24,
    NUMBER_WIDTH = 4,
    PAGE_WIDTH = 60, /* for a line's values, which share rows while they fit */
};

static void keep_line(tr_tracer_lines *lines, tr_slice line)
{
    if (lines->count < MOST_LINES && TR_RESERVE(lines->items, lines->capacity, lines->count + 1)) {
        lines->items[lines->count] = (tr_text){0};
        tr_text_add_slice(&lines->items[lines->count++], line);
    }
}

bool tr_hear_step(tr_code_trace *trace, tr_slice line)
{
    if (tr_starts_with(line, "{\"step\":")) {
        keep_line(&trace->steps, line);
    } else if (tr_starts_with(line, "{\"listing\":")) {
        keep_line(&trace->listings, line);
    } else if (tr_starts_with(line, "{\"stopped\":")) {
        trace->was_stopped = true;
    } else {
        return false;
    }
    return true;
}

static void free_lines(tr_tracer_lines *lines)
{
    for (int32_t i = 0; i < lines->count; i++) {
        tr_text_free(&lines->items[i]);
    }
    free(lines->items);
}

void tr_code_trace_free(tr_code_trace *trace)
{
    free_lines(&trace->steps);
    free_lines(&trace->listings);
    *trace = (tr_code_trace){0};
}

static int32_t count_in(tr_json object, const char *name)
{
    const double number = tr_json_number(tr_json_member(object, name), 0);
    return number > 0 && number < 1e9 ? (int32_t)number : 0;
}

static bool copy_string(char *to, size_t size, tr_json value)
{
    tr_text text = {0};
    tr_json_add_string(&text, value);
    tr_copy_printable(to, size, tr_text_slice(&text));
    tr_text_free(&text);
    return value.kind == TR_JSON_STRING;
}

tr_code_step tr_code_step_at(const tr_code_trace *trace, int32_t index)
{
    const tr_json told = tr_read_json(tr_text_slice(&trace->steps.items[index]));
    const int32_t listed = count_in(told, "step");
    const tr_json listing = listed < trace->listings.count
                                ? tr_read_json(tr_text_slice(&trace->listings.items[listed]))
                                : (tr_json){0};
    tr_code_step step = {.line = count_in(told, "line"),
                         .last_line = count_in(told, "last"),
                         .cell = count_in(told, "cell"),
                         .depth = count_in(told, "depth"),
                         .indent = count_in(told, "indent"),
                         .steps_skipped = count_in(told, "skipped"),
                         .rounds_skipped = count_in(told, "rounds"),
                         .values = tr_json_member(told, "values"),
                         .tests = tr_json_member(told, "tests"),
                         .listing = tr_json_member(listing, "listing"),
                         .first_listed = count_in(listing, "first")};
    copy_string(step.function, sizeof step.function, tr_json_member(told, "function"));
    copy_string(step.file, sizeof step.file, tr_json_member(told, "file"));
    copy_string(step.source, sizeof step.source, tr_json_member(told, "source"));
    return step;
}

bool tr_take_step_value(tr_json *values, tr_step_value *value)
{
    tr_json parts = tr_json_take(values);
    const bool is_there = copy_string(value->name, sizeof value->name, tr_json_take(&parts));
    copy_string(value->text, sizeof value->text, tr_json_take(&parts));
    value->is_set = tr_json_take(&parts).kind == TR_JSON_TRUE;
    value->is_outcome = strcmp(value->name, "return") == 0 || strcmp(value->name, "yield") == 0 ||
                        strcmp(value->name, "raise") == 0;
    return is_there;
}

bool tr_take_step_test(tr_json *tests, tr_step_test *test)
{
    const tr_json told = tr_json_take(tests);
    copy_string(test->code, sizeof test->code, tr_json_member(told, "code"));
    test->holds = tr_json_member(told, "holds").kind == TR_JSON_TRUE;
    return copy_string(test->text, sizeof test->text, tr_json_member(told, "text"));
}

bool tr_take_listed_line(tr_json *listing, char *line, size_t size)
{
    return copy_string(line, size, tr_json_take(listing));
}

void tr_write_step_value(tr_text *text, const tr_step_value *value)
{
    tr_text_printf(text, value->is_outcome ? "%s %s" : "%s = %s", value->name, value->text);
}

void tr_write_skipped_steps(tr_text *text, const tr_code_step *step)
{
    const int rounds = step->rounds_skipped;
    const int steps = step->steps_skipped;
    if (rounds > 0) {
        tr_text_printf(
            text,
            P_("%d round of the loop is left out.", "%d rounds of the loop are left out.", rounds),
            rounds);
    } else if (steps > 0) {
        tr_text_printf(text, P_("%d step is left out.", "%d steps are left out.", steps), steps);
    }
}

void tr_write_trace_ending(tr_text *text, const tr_code_trace *trace)
{
    if (trace->problem.message[0] != '\0') {
        tr_text_printf(text, _("There is no trace: %s."), trace->problem.message);
    } else if (trace->was_stopped) {
        tr_text_add(text, _("It was still running here, and was stopped."));
    }
}

static void add_remark(tr_text *text, const char *margin, tr_text *remark)
{
    if (remark->length > 0) {
        tr_text_printf(text, "%s%*s  %s\n", margin, NUMBER_WIDTH, "...", tr_text_string(remark));
    }
    tr_text_free(remark);
}

/* Tests come first, since values are as the line leaves them. */
static void add_effects(tr_text *text, tr_code_step step, const char *margin)
{
    for (tr_step_test test; tr_take_step_test(&step.tests, &test);) {
        tr_text_printf(text, "%s%s%s%s  %s\n", margin, test.code, test.code[0] != '\0' ? ":  " : "",
                       test.text, test.holds ? "True" : "False");
    }
    size_t used = 0;
    for (tr_step_value value; tr_take_step_value(&step.values, &value);) {
        const size_t length = strlen(value.name) + strlen(value.text) + strlen(",  = ");
        if (value.is_set) {
            const bool shares_row = used > 0 && used + length <= PAGE_WIDTH && !value.is_outcome;
            tr_text_add(text, shares_row ? ", " : used > 0 ? "\n" : "");
            tr_text_add(text, shares_row ? "" : margin);
            tr_write_step_value(text, &value);
            used = (shares_row ? used : 0) + length;
        }
    }
    tr_text_add(text, used > 0 ? "\n" : "");
}

/* As the rounds of a comprehension do. Their line is written once. */
static bool goes_on_from(const tr_code_step *step, const tr_code_step *before)
{
    return step->line == before->line && step->cell == before->cell &&
           step->depth == before->depth && strcmp(step->source, before->source) == 0;
}

void tr_write_code_trace(tr_text *text, const tr_code_trace *trace, const char *margin)
{
    tr_text words = {0};
    if (trace->steps.count > 0) {
        tr_write_brief_call(&words, &trace->call, trace->language);
        tr_text_add(text, margin);
        /* TRANSLATORS: %s is a call, such as out_of_bounds(1, 2). */
        tr_text_printf(text, _("Step by step, %s:"), tr_text_string(&words));
        tr_text_add(text, "\n");
        tr_text_free(&words);
    }
    static const char rails[2 * MOST_DEPTH_SHOWN + 1] = "| | | | | | "; /* one for each helper */
    tr_code_step before = {0};
    for (int32_t i = 0; i < trace->steps.count; i++) {
        const tr_code_step step = tr_code_step_at(trace, i);
        const int indent = step.indent < MOST_INDENT ? step.indent : MOST_INDENT;
        const int depth = step.depth < MOST_DEPTH_SHOWN ? step.depth : MOST_DEPTH_SHOWN;
        tr_write_skipped_steps(&words, &step);
        add_remark(text, margin, &words);
        if (step.cell != before.cell && step.cell > 0) {
            tr_text_printf(&words, _("In cell %d:"), (int)step.cell);
        } else if (strcmp(step.file, before.file) != 0 && step.file[0] != '\0') {
            /* TRANSLATORS: %s is a file's name. */
            tr_text_printf(&words, _("In %s:"), step.file);
        }
        add_remark(text, margin, &words);
        if (!goes_on_from(&step, &before)) {
            tr_text_printf(text, "%s%*d  %.*s%*s%s\n", margin, NUMBER_WIDTH, (int)step.line,
                           2 * depth, rails, indent, "", step.source);
        }
        before = step;
        tr_text_printf(&words, "%s%*s  %.*s%*s  -> ", margin, NUMBER_WIDTH, "", 2 * depth, rails,
                       indent, "");
        add_effects(text, step, tr_text_string(&words));
        tr_text_free(&words);
    }
    tr_write_trace_ending(&words, trace);
    add_remark(text, margin, &words);
}

static void add_step_json(tr_text *json, tr_code_step step)
{
    tr_json_begin_object(json, NULL);
    tr_json_put_string(json, "function", step.function);
    tr_json_put_int(json, "line", step.line);
    if (step.cell > 0) {
        tr_json_put_int(json, "cell", step.cell);
    } else {
        tr_json_put_null(json, "cell");
    }
    tr_json_put_string(json, "source", step.source);
    tr_json_begin_object(json, "values");
    for (tr_step_value value; tr_take_step_value(&step.values, &value);) {
        if (value.is_set) {
            tr_json_put_string(json, value.name, value.text);
        }
    }
    tr_json_end_object(json);
    tr_json_begin_array(json, "tests");
    for (tr_step_test test; tr_take_step_test(&step.tests, &test);) {
        tr_json_begin_object(json, NULL);
        tr_json_put_string(json, "text", test.text);
        tr_json_put_bool(json, "holds", test.holds);
        tr_json_put_string(json, "code", test.code);
        tr_json_end_object(json);
    }
    tr_json_end_array(json);
    tr_json_put_string(json, "file", step.file[0] != '\0' ? step.file : NULL);
    tr_json_put_int(json, "depth", step.depth);
    tr_json_put_int(json, "skipped", step.steps_skipped);
    tr_json_end_object(json);
}

void tr_write_code_trace_json(tr_text *json, const tr_code_trace *trace)
{
    tr_text words = {0};
    tr_json_begin_array(json, "trace");
    for (int32_t i = 0; i < trace->steps.count; i++) {
        add_step_json(json, tr_code_step_at(trace, i));
    }
    tr_json_end_array(json);
    tr_write_call(&words, &trace->call, trace->language);
    tr_json_put_string(json, "traced_call", trace->steps.count > 0 ? tr_text_string(&words) : NULL);
    tr_text_clear(&words);
    tr_write_trace_ending(&words, trace);
    tr_json_put_string(json, "trace_note", words.length > 0 ? tr_text_string(&words) : NULL);
    tr_text_free(&words);
}
