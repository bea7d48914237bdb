/* Filling in an explanation. */
#include "teaching/explain/explanation.h"

#include <assert.h>
#include <math.h>
#include <stdarg.h>

#include "teaching/explain/figures.h"

/* Appends `format`, with the arguments after it, to `text`. */
#define PRINT_INTO(text, format)                                                                   \
    do {                                                                                           \
        va_list values;                                                                            \
        va_start(values, format);                                                                  \
        tr_text_vprintf(&(text), format, values);                                                  \
        va_end(values);                                                                            \
    } while (false)

static tr_text copy_of(const tr_text *text)
{
    tr_text copy = {0};
    tr_text_add_slice(&copy, tr_text_slice(text));
    return copy;
}

tr_explanation tr_copy_explanation(const tr_explanation *explanation)
{
    tr_explanation copy = *explanation;
    copy.title = copy_of(&explanation->title);
    copy.sentence = copy_of(&explanation->sentence);
    for (int32_t i = 0; i < copy.working_count; i++) {
        copy.working[i].text = copy_of(&explanation->working[i].text);
    }
    copy.marks = (tr_marks){0};
    tr_add_marks(&copy.marks, &explanation->marks);
    return copy;
}

void tr_explanation_free(tr_explanation *explanation)
{
    tr_text_free(&explanation->title);
    tr_text_free(&explanation->sentence);
    for (int32_t i = 0; i < explanation->working_count; i++) {
        tr_text_free(&explanation->working[i].text);
    }
    tr_marks_free(&explanation->marks);
    *explanation = (tr_explanation){0};
}

void tr_entitle(tr_explanation *explanation, const char *format, ...)
{
    tr_text_clear(&explanation->title);
    PRINT_INTO(explanation->title, format);
}

void tr_conclude(tr_explanation *explanation, const char *format, ...)
{
    tr_text_add(&explanation->sentence, explanation->sentence.length > 0 ? " " : "");
    PRINT_INTO(explanation->sentence, format);
}

static tr_working *add_working(tr_explanation *explanation, tr_truth truth)
{
    assert(explanation->working_count < TR_MAX_WORKING);
    tr_working *working = &explanation->working[explanation->working_count++];
    working->truth = truth;
    return working;
}

void tr_show_sum(tr_explanation *explanation, const char *format, ...)
{
    tr_working *working = add_working(explanation, TR_STATEMENT);
    PRINT_INTO(working->text, format);
}

void tr_show_test(tr_explanation *explanation, bool holds, const char *format, ...)
{
    tr_working *working = add_working(explanation, holds ? TR_YES : TR_NO);
    PRINT_INTO(working->text, format);
}

bool tr_show_between(tr_explanation *explanation, const char *label, double low, double value,
                     double high, bool inclusive)
{
    const bool holds = inclusive ? low <= value && value <= high : low < value && value < high;
    const char *sign = inclusive ? "<=" : "<";
    tr_show_test(explanation, holds, "%s %s %s %s %s %s", label,
                 tr_figure_among(low, value, value).text, sign,
                 tr_figure_among(value, low, high).text, sign,
                 tr_figure_among(high, value, value).text);
    return holds;
}

void tr_mark_obstacle(tr_explanation *explanation, const tr_trace_entry *test)
{
    const tr_obstacle_kind kind = test->obstacle.kind;
    if (kind != TR_NOTHING && kind != TR_EDGE && test->box.x0 < test->box.x1) {
        tr_mark_box(&explanation->marks, kind == TR_WALL ? TR_MARK_WALL : TR_MARK_PIECE, test->box);
    }
}

void tr_focus_on(tr_explanation *explanation, tr_real_point focus, double margin)
{
    explanation->has_focus = true;
    explanation->focus = focus;
    explanation->margin = margin;
}

tr_real_box tr_real_intersection(tr_real_box a, tr_real_box b)
{
    return (tr_real_box){fmax(a.x0, b.x0), fmax(a.y0, b.y0), fmin(a.x1, b.x1), fmin(a.y1, b.y1)};
}

const char *tr_truth_label(tr_truth truth)
{
    if (truth == TR_STATEMENT) {
        return NULL;
    }
    return truth == TR_YES ? _("yes") : _("no");
}

void tr_write_working(tr_text *text, const tr_working *working)
{
    tr_text_add_slice(text, tr_text_slice(&working->text));
    if (working->truth != TR_STATEMENT) {
        tr_text_printf(text, ": %s", tr_truth_label(working->truth));
    }
}
