/* Calls and answers, spelt as Python, C and JSON spell them. */
#include "teaching/check/call.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/escape.h"
#include "core/collision/angle.h"
#include "core/collision/box.h"

enum {
    MOST_BRIEF_WALLS = 3
};

typedef enum {
    AS_PYTHON,
    AS_C,
    AS_JSON,
    AS_BRIEF_PYTHON,
} spelling;

const char *const tr_trouble_codes[TR_TROUBLE_COUNT] = {
    "",        "exception", "syntax", "compile",  "braces",   "signature",
    "endless", "memory",    "input",  "exit",     "crash",    "numpy",
    "return",  "warning",   "cell",   "replaced", "misspelt",
};

bool tr_takes(tr_exercise_id id, char kind)
{
    return strchr(tr_exercises[id].kinds, kind) != NULL;
}

void tr_calls_add(tr_calls *calls, tr_call call)
{
    calls->failed = calls->failed || !TR_RESERVE(calls->items, calls->capacity, calls->count + 1);
    if (!calls->failed) {
        calls->items[calls->count++] = call;
    }
}

void tr_calls_free(tr_calls *calls)
{
    free(calls->items);
    *calls = (tr_calls){0};
}

void tr_answer_free(tr_answer *answer)
{
    free(answer->points);
    answer->points = NULL;
    answer->point_count = 0;
}

void tr_copy_printable(char *to, size_t size, tr_slice raw)
{
    tr_text printable = {0};
    tr_text_add_printable(&printable, (tr_slice){raw.start, raw.length < size ? raw.length : size});
    const char *bytes = tr_text_string(&printable);
    size_t length = printable.length < size ? printable.length : size - 1;
    while (length > 0 && ((unsigned char)bytes[length] & 0xC0U) == 0x80) {
        length--; /* not in the middle of a character */
    }
    memcpy(to, bytes, length);
    to[length] = '\0';
    tr_text_free(&printable);
}

void tr_write_exactly(tr_text *text, double number)
{
    char digits[32];
    for (int count = 15; count <= 17; count++) {
        /* Adding zero turns -0 into 0. */
        snprintf(digits, sizeof digits, "%.*g", count, number + 0.0);
        if (strtod(digits, NULL) == number) {
            break;
        }
    }
    tr_text_add(text, digits);
}

static void add_numbers(tr_text *text, const char *before, const double *numbers, int count,
                        const char *after)
{
    for (int i = 0; i < count; i++) {
        tr_text_add(text, i == 0 ? before : ", ");
        tr_write_exactly(text, numbers[i]);
    }
    tr_text_add(text, after);
}

/* Whether it touches the point or the hull, or lies in the way of the shot. */
static bool wall_matters(const tr_call *call, tr_real_box wall)
{
    const double *n = call->numbers;
    const double hair = 1e-6;
    const tr_real_box near = {wall.x0 - hair, wall.y0 - hair, wall.x1 + hair, wall.y1 + hair};
    const tr_course_tank own = call->tanks[call->player == 2];
    if (call->id == TR_EX_SHOOT) {
        const double radians = n[0] * TR_PI / 180;
        return tr_ray_box(own.x + own.width / 2, own.y + own.height, -sin(radians), cos(radians),
                          near) != TR_NO_HIT;
    }
    return call->id == TR_EX_VALIDATE_MOV
               ? tr_boxes_overlap(tr_hull_of((tr_course_tank){n[0], n[1], own.width, own.height}),
                                  near)
               : call->id == TR_EX_FORMAT_COORD || tr_point_in_box(n[0], n[1], near);
}

static void add_ranges(tr_text *text, const tr_call *call, bool of_x, spelling as)
{
    const bool shows_all = as != AS_BRIEF_PYTHON || call->wall_count <= MOST_BRIEF_WALLS;
    bool is_in_gap = false;
    tr_text_add(text, "[");
    for (int i = 0; i < call->wall_count; i++) {
        const tr_real_box wall = tr_walls_of(call)[i];
        const double range[] = {of_x ? wall.x0 : wall.y0, of_x ? wall.x1 : wall.y1};
        const bool is_shown = shows_all || wall_matters(call, wall);
        if (is_shown) {
            add_numbers(text, i == 0 ? "[" : ", [", range, 2, "]");
        } else if (!is_in_gap) {
            tr_text_add(text, i == 0 ? "..." : ", ...");
        }
        is_in_gap = !is_shown;
    }
    tr_text_add(text, "]");
}

/* A move is tested with the mover's size alone, and a shot with both hulls. */
static void add_brief_tanks(tr_text *text, const tr_call *call)
{
    for (int player = 1; player <= 2; player++) {
        const tr_course_tank *tank = &call->tanks[player - 1];
        tr_text_add(text, player == 1 ? "{" : ", ");
        if (call->id != TR_EX_SHOOT && player != call->player) {
            tr_text_add(text, "...");
            continue;
        }
        tr_text_printf(text, "%d: {", player);
        if (call->id == TR_EX_SHOOT) {
            add_numbers(text, "x ", &tank->x, 1, ", ");
            add_numbers(text, "y ", &tank->y, 1, ", ");
        }
        add_numbers(text, "width ", &tank->width, 1, ", ");
        add_numbers(text, "height ", &tank->height, 1, "}");
    }
    tr_text_add(text, "}");
}

static void add_tanks(tr_text *text, const tr_call *call, spelling as)
{
    for (int player = 1; player <= 2; player++) {
        const tr_course_tank *tank = &call->tanks[player - 1];
        tr_text_printf(text, as == AS_JSON ? "%s\"%d\": " : "%s%d: ", player == 1 ? "{" : ", ",
                       player);
        add_numbers(text, "{\"tank_coord_x\": ", &tank->x, 1, ", ");
        add_numbers(text, "\"tank_coord_y\": ", &tank->y, 1, ", ");
        add_numbers(text, "\"tank_width\": ", &tank->width, 1, ", ");
        add_numbers(text, "\"tank_height\": ", &tank->height, 1, ", ");
        tr_text_printf(text,
                       "\"tank_angle\": %d, \"tank_units\": 0.05, \"canon_width\": 0.01, "
                       "\"canon_height\": 0.05, \"color\": \"%s\"}",
                       TR_ANGLE_BEFORE(player), player == 1 ? "blue" : "red");
    }
    tr_text_add(text, "}");
}

static void add_arguments(tr_text *text, const tr_call *call, spelling as)
{
    static const char *const box_ends[][2] = {{"(", ")"}, {"(box){", "}"}, {"[", "]"}, {"(", ")"}};
    const double *next = call->numbers;
    for (const char *kind = tr_exercises[call->id].kinds; *kind != '\0'; kind++) {
        switch (*kind) {
        case 'b':
            add_numbers(text, box_ends[as][0], next, 4, box_ends[as][1]);
            next += 4;
            break;
        case 'k':
            tr_text_printf(text, "\"%c\"", call->key);
            break;
        case 'p':
            tr_text_printf(text, "%d", call->player);
            break;
        case 'T':
            if (as == AS_BRIEF_PYTHON) {
                add_brief_tanks(text, call);
            } else {
                add_tanks(text, call, as);
            }
            break;
        case 'X':
        case 'Y':
            add_ranges(text, call, *kind == 'X', as);
            break;
        default:
            tr_write_exactly(text, *next++);
        }
        tr_text_add(text, kind[1] == '\0' ? "" : ", ");
    }
}

void tr_write_call(tr_text *text, const tr_call *call, tr_code_language language)
{
    tr_text_printf(text, "%s(", tr_exercises[call->id].name);
    add_arguments(text, call, language == TR_IN_C ? AS_C : AS_PYTHON);
    tr_text_add(text, ")");
}

void tr_write_brief_call(tr_text *text, const tr_call *call, tr_code_language language)
{
    tr_text_printf(text, "%s(", tr_exercises[call->id].name);
    add_arguments(text, call, language == TR_IN_C ? AS_C : AS_BRIEF_PYTHON);
    tr_text_add(text, ")");
}

void tr_write_arguments(tr_text *text, const tr_call *call)
{
    tr_text_add(text, "[");
    add_arguments(text, call, AS_JSON);
    tr_text_add(text, "]");
}

static double rounded(double number, double scale)
{
    return fabs(number) < 1e6 ? round(number * scale) / scale : number;
}

static void add_path(tr_text *text, const tr_answer *answer)
{
    const int count = answer->point_count;
    for (int axis = 0; axis < 2; axis++) {
        tr_text_add(text, axis == 0 ? "[" : ", [");
        for (int i = 0; i < count; i++) {
            const bool skips = i == 3 && count > 5;
            i = skips ? count - 1 : i;
            tr_text_add(text, skips ? ", ..., " : i > 0 ? ", " : "");
            tr_write_exactly(text, rounded(axis ? answer->points[i].y : answer->points[i].x, 1e4));
        }
        tr_text_add(text, "]");
    }
}

static void add_shapes(tr_text *text, const tr_answer *answer)
{
    tr_text_add(text, "[");
    for (int i = 0; i < answer->point_count; i++) {
        const double pair[] = {rounded(answer->points[i].x, 1e9),
                               rounded(answer->points[i].y, 1e9)};
        const bool is_corner = i % 2 == 0;
        add_numbers(text,
                    !is_corner ? ", "
                    : i == 0   ? "[("
                               : ", [(",
                    pair, 2, is_corner ? ")" : "]");
    }
    tr_text_add(text, "]");
}

static const char *truth_word(bool truth, tr_code_language language)
{
    static const char *const words[][2] = {{"False", "True"}, {"false", "true"}};
    return words[language][truth];
}

void tr_write_answer(tr_text *text, const tr_call *call, const tr_answer *answer,
                     tr_code_language language)
{
    const tr_answer_kind gives = tr_exercises[call->id].gives;
    const bool is_long =
        gives == TR_GIVES_SHAPES || gives == TR_GIVES_RAY || gives == TR_GIVES_SHOT;
    const double pair[] = {rounded(answer->pair.x, 1e9), rounded(answer->pair.y, 1e9)};
    if (!answer->is_proper || (answer->shown[0] != '\0' && !is_long)) {
        tr_text_add(text, answer->shown);
    } else if (gives == TR_GIVES_TRUTH) {
        tr_text_add(text, truth_word(answer->truth, language));
    } else if (gives == TR_GIVES_PAIR) {
        add_numbers(text, "(", pair, 2, ")");
    } else if (gives == TR_GIVES_SHAPES) {
        add_shapes(text, answer);
    } else if (gives == TR_GIVES_RAY) {
        tr_text_add(text, "(");
        add_path(text, answer);
        tr_text_add(text, ")");
    } else if (gives == TR_GIVES_SHOT) {
        tr_text_printf(text, "(%s, ", truth_word(answer->truth, language));
        add_path(text, answer);
        tr_text_printf(text, "), tank_angle = %.12g", answer->angles[call->player - 1]);
    } else if (gives == TR_GIVES_TIME && pair[0] == TR_NO_HIT && language == TR_IN_PYTHON) {
        tr_text_add(text, "None");
    } else {
        tr_write_exactly(text, pair[0]);
    }
}

void tr_write_difference(tr_text *text, const tr_answer *answer, const tr_answer *other)
{
    if (answer->point_count != other->point_count) {
        tr_text_printf(text, P_("%d point in all", "%d points in all", answer->point_count),
                       answer->point_count);
        return;
    }
    int worst = 0;
    for (int i = 0; i < answer->point_count; i++) {
        if (tr_distance_between(answer->points[i], other->points[i]) >
            tr_distance_between(answer->points[worst], other->points[worst])) {
            worst = i;
        }
    }
    const tr_real_point point = answer->point_count > 0 ? answer->points[worst] : answer->pair;
    tr_text_printf(text, _("at index %d: (%.9g, %.9g)"), worst, point.x, point.y);
}
