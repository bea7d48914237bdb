/* Comparing an answer with a model's. */
#include "teaching/check/models.h"

#include <math.h>
#include <stdlib.h>

static tr_answer model(const tr_call *call, tr_slip slip)
{
    return tr_exercises[call->id].set == TR_COURSE_SET ? tr_model_course(call, slip)
                                                       : tr_model_geometry(call, slip);
}

static bool is_near(tr_real_point a, tr_real_point b, double tolerance)
{
    return fabs(a.x - b.x) <= tolerance && fabs(a.y - b.y) <= tolerance;
}

/* The tolerance is a share of any number that is over 1. */
static bool numbers_agree(tr_real_point given, tr_real_point wanted, double tolerance)
{
    return is_near(given, wanted, tolerance * fmax(1, fmax(fabs(wanted.x), fabs(wanted.y))));
}

/* A wall's corner, and then its size. */
static void model_shape(tr_real_box wall, tr_slip slip, tr_real_point shape[2])
{
    const double width = wall.x1 - wall.x0;
    const double height = wall.y1 - wall.y0;
    const tr_real_point anchors[] = {{wall.x0 + width / 2, wall.y0 + height / 2},
                                     {wall.x0, wall.y1},
                                     {wall.x1, wall.y1},
                                     {wall.x0, wall.x1}};
    const tr_real_point sizes[] = {{wall.x1, wall.y1}, {-width, -height}};
    shape[0] =
        slip.kind == TR_SLIP_WRONG_ANCHOR ? anchors[slip.form] : (tr_real_point){wall.x0, wall.y0};
    shape[1] = slip.kind == TR_SLIP_WRONG_SIZE     ? sizes[slip.form]
               : slip.kind == TR_SLIP_SWAPPED_SIZE ? (tr_real_point){height, width}
                                                   : (tr_real_point){width, height};
}

static bool shapes_agree(const tr_call *call, const tr_answer *given, tr_slip slip)
{
    const bool only_one = slip.kind == TR_SLIP_FIRST_WALL || slip.kind == TR_SLIP_LAST_WALL;
    const bool skips = slip.kind == TR_SLIP_SKIPS_A_WALL;
    const int count = only_one ? 1 : call->wall_count - skips;
    const int first = slip.kind == TR_SLIP_LAST_WALL ? call->wall_count - 1 : skips && !slip.form;
    bool agrees = given->point_count == 2 * count;
    for (ptrdiff_t i = 0; agrees && i < count; i++) {
        tr_real_point shape[2];
        model_shape(tr_walls_of(call)[first + i], slip, shape);
        agrees = is_near(given->points[2 * i], shape[0], 1e-6) &&
                 is_near(given->points[2 * i + 1], shape[1], 1e-6);
    }
    return agrees;
}

bool tr_agrees(const tr_call *call, const tr_answer *given, tr_slip slip)
{
    const tr_answer_kind gives = tr_exercises[call->id].gives;
    if (call->wall_count == 0 &&
        (slip.kind == TR_SLIP_FIRST_WALL || slip.kind == TR_SLIP_LAST_WALL ||
         slip.kind == TR_SLIP_SKIPS_A_WALL)) {
        return true; /* without walls, such a loop may do anything */
    }
    if (slip.kind == TR_SLIP_IN_PAIRS) {
        return given->is_in_pairs && tr_ray_agrees(call, given, (tr_slip){TR_NO_SLIP, 0});
    }
    /* A loop that returns too soon often leaves a way out with no return at all. */
    const bool none_is_false = given->is_none && gives == TR_GIVES_TRUTH && slip.kind != TR_NO_SLIP;
    if (!given->is_proper && !none_is_false) {
        return false;
    }
    switch (gives) {
    case TR_GIVES_SHAPES:
        return shapes_agree(call, given, slip);
    case TR_GIVES_RAY:
        return tr_ray_agrees(call, given, slip);
    case TR_GIVES_SHOT:
        return tr_shot_agrees(call, given, slip);
    case TR_GIVES_TRUTH:
        return given->truth == model(call, slip).truth ||
               (call->id == TR_EX_VALIDATE_MOV && slip.kind != TR_SLIP_AS_TEXTBOOK &&
                tr_right_answers_differ(call, slip));
    default:
        /* move_tank is an exercise in rounding, so its answer must be exact. */
        return numbers_agree(given->pair, model(call, slip).pair,
                             call->id == TR_EX_MOVE_TANK ? 0 : 1e-6);
    }
}

bool tr_is_right(const tr_call *call, const tr_answer *given)
{
    return given->after[0] == '\0' && tr_agrees(call, given, (tr_slip){TR_NO_SLIP, 0});
}

bool tr_right_answer(const tr_call *call, tr_answer *answer)
{
    const tr_slip none = {TR_NO_SLIP, 0};
    const tr_answer_kind gives = tr_exercises[call->id].gives;
    *answer = (tr_answer){.is_proper = true};
    if (gives == TR_GIVES_RAY || gives == TR_GIVES_SHOT) {
        return tr_right_path(call, answer);
    }
    if (gives != TR_GIVES_SHAPES) {
        *answer = model(call, none);
        answer->is_proper = true;
        return true;
    }
    answer->points = calloc(2 * (size_t)call->wall_count + 1, sizeof *answer->points);
    for (int i = 0; answer->points != NULL && i < call->wall_count; i++) {
        model_shape(tr_walls_of(call)[i], none, &answer->points[answer->point_count]);
        answer->point_count += 2;
    }
    return answer->points != NULL;
}
