/* Filling in an explanation. */
#include "explain/explanation.h"

#include <assert.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "explain/figures.h"

/* Prints the arguments after `format` into the array `buffer`. */
#define PRINT_INTO(buffer, format)                                                                 \
    do {                                                                                           \
        va_list values;                                                                            \
        va_start(values, format);                                                                  \
        vsnprintf(buffer, sizeof(buffer), format, values);                                         \
        va_end(values);                                                                            \
    } while (false)

static void capitalise(char *text)
{
    if (text[0] >= 'a' && text[0] <= 'z') {
        text[0] = (char)(text[0] - 'a' + 'A');
    }
}

void tr_entitle(tr_explanation *explanation, const char *format, ...)
{
    PRINT_INTO(explanation->title, format);
    capitalise(explanation->title);
}

void tr_conclude(tr_explanation *explanation, const char *format, ...)
{
    PRINT_INTO(explanation->sentence, format);
    capitalise(explanation->sentence);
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

void tr_mark_box(tr_explanation *explanation, tr_mark_kind kind, tr_real_box box)
{
    assert(explanation->mark_count < TR_MAX_MARKS);
    explanation->marks[explanation->mark_count++] = (tr_mark){kind, box};
}

void tr_mark_obstacle(tr_explanation *explanation, const tr_trace_entry *test)
{
    const tr_obstacle_kind kind = test->obstacle.kind;
    if (kind != TR_NOTHING && kind != TR_EDGE && test->box.x0 < test->box.x1) {
        tr_mark_box(explanation, kind == TR_WALL ? TR_MARK_WALL : TR_MARK_PIECE, test->box);
    }
}

void tr_mark_line(tr_explanation *explanation, tr_mark_kind kind, tr_real_point from,
                  tr_real_point to)
{
    tr_mark_box(explanation, kind, (tr_real_box){from.x, from.y, to.x, to.y});
}

void tr_mark_point(tr_explanation *explanation, tr_mark_kind kind, tr_real_point point)
{
    tr_mark_line(explanation, kind, point, point);
}

void tr_focus_on(tr_explanation *explanation, tr_real_point focus, double margin)
{
    explanation->has_focus = true;
    explanation->focus = focus;
    explanation->margin = margin;
}

tr_real_box tr_shared_area(tr_real_box a, tr_real_box b)
{
    return (tr_real_box){fmax(a.x0, b.x0), fmax(a.y0, b.y0), fmin(a.x1, b.x1), fmin(a.y1, b.y1)};
}

const char *tr_truth_ending(tr_truth truth)
{
    static const char *const endings[] = {"", ": yes", ": no"};
    return endings[truth];
}

const char *tr_source_of(const char *function)
{
    static const struct {
        const char *function, *file;
    } sources[] = {
        {"tr_exact_step", "src/geometry/step.c"},
        {"corner_test", "src/geometry/step.c"},
        {"sweep_test", "src/geometry/step.c"},
        {"tr_textbook_step", "src/geometry/textbook.c"},
        {"tr_textbook_point", "src/geometry/textbook.c"},
        {"tr_cast_in_steps", "src/geometry/textbook.c"},
        {"target_test", "src/geometry/textbook.c"},
        {"tr_slab_test", "src/geometry/slab.h"},
        {"seam_test", "src/geometry/cast.c"},
        {"tr_cast_at_every_wall", "src/geometry/cast.c"},
        {"tr_cast_through_grid", "src/geometry/grid_walk.c"},
        {"visit_cell", "src/geometry/grid_walk.c"},
        {"tr_rebound", "src/geometry/surface.c"},
        {"hull_test", "src/game/move.c"},
        {"tr_aim_ray", "src/game/shot.c"},
        {"nearest_hit", "src/game/shot.c"},
        {"exact_shot", "src/game/shot.c"},
        {"textbook_shot", "src/game/shot.c"},
        {"arc_test", "src/game/lob.c"},
        {"fly", "src/game/lob.c"},
        {"blast_test", "src/game/lob.c"},
        {"tr_take_crates", "src/game/crates.c"},
        {"tr_apply", "src/game/apply.c"},
    };
    for (int i = 0; function != NULL && i < TR_COUNT_OF(sources); i++) {
        if (strcmp(function, sources[i].function) == 0) {
            return sources[i].file;
        }
    }
    return NULL;
}
