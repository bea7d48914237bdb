/* Points and steps in the course's tank game, done rightly and with each slip. */
#include "teaching/check/models.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* A form is often a set of sides or of corners, as four bits: neither none of them nor all. */
static unsigned some_of_four(tr_slip slip)
{
    return (unsigned)slip.form + 1;
}

static bool before(double a, double b, unsigned or_equal)
{
    return or_equal != 0 ? a <= b : a < b;
}

bool tr_model_inside(double x, double y, tr_real_box box, tr_slip slip)
{
    if (slip.kind == TR_SLIP_SWAPPED_AXES) {
        box = slip.form == 0 ? (tr_real_box){box.y0, box.x0, box.y1, box.x1}
                             : (tr_real_box){box.x0, box.x1, box.y0, box.y1};
    } else if (slip.kind == TR_SLIP_END_AS_SIZE) {
        box = (tr_real_box){box.x0, box.y0, box.x0 + box.x1, box.y0 + box.y1};
    }
    const unsigned closed = slip.kind == TR_SLIP_INCLUSIVE        ? 15
                            : slip.kind == TR_SLIP_SOME_INCLUSIVE ? some_of_four(slip)
                                                                  : 0;
    const bool in_x = before(box.x0, x, closed & 1U) && before(x, box.x1, closed & 2U);
    const bool in_y = before(box.y0, y, closed & 4U) && before(y, box.y1, closed & 8U);
    return slip.kind == TR_SLIP_OR_FOR_AND ? in_x || in_y
           : slip.kind == TR_SLIP_ONE_AXIS ? (slip.form == 0 ? in_x : in_y)
                                           : in_x && in_y;
}

bool tr_model_outside(double x, double y, tr_slip slip)
{
    const unsigned closed = slip.kind == TR_SLIP_EDGE_IS_OUT ? some_of_four(slip) : 0;
    const unsigned tested = slip.kind == TR_SLIP_NO_EDGES       ? 0
                            : slip.kind == TR_SLIP_MISSING_SIDE ? some_of_four(slip)
                                                                : 15;
    const bool out_x = ((tested & 1U) != 0 && before(x, 0, closed & 1U)) ||
                       ((tested & 2U) != 0 && before(1, x, closed & 2U));
    const bool out_y = ((tested & 4U) != 0 && before(y, 0, closed & 4U)) ||
                       ((tested & 8U) != 0 && before(1, y, closed & 8U));
    return slip.kind == TR_SLIP_AND_FOR_OR ? out_x && out_y : out_x || out_y;
}

bool tr_model_in_walls(double x, double y, const tr_call *call, tr_slip slip)
{
    const int last = call->wall_count - 1;
    bool in_x = false;
    bool in_y = false;
    for (int i = 0; i <= last && slip.kind != TR_SLIP_NO_WALLS; i++) {
        const tr_real_box wall = tr_walls_of(call)[i];
        const bool skipped = (slip.kind == TR_SLIP_FIRST_WALL && i > 0) ||
                             (slip.kind == TR_SLIP_LAST_WALL && i < last) ||
                             (slip.kind == TR_SLIP_SKIPS_A_WALL && i == (slip.form ? last : 0));
        if (!skipped && tr_model_inside(x, y, wall, slip)) {
            return true;
        }
        in_x |= wall.x0 < x && x < wall.x1;
        in_y |= wall.y0 < y && y < wall.y1;
    }
    return slip.kind == TR_SLIP_MIXED_WALLS && in_x && in_y;
}

static bool is_free(double x, double y, const tr_call *call, tr_slip slip)
{
    const bool outside = tr_model_outside(x, y, slip);
    const bool in_wall = tr_model_in_walls(x, y, call, slip);
    return slip.kind == TR_SLIP_EITHER_TEST ? !outside || !in_wall : !outside && !in_wall;
}

/* As Python's round does it: from the double's exact value. */
static double to_decimals(double value, int decimals)
{
    char digits[40];
    snprintf(digits, sizeof digits, "%.*f", decimals, value);
    return strtod(digits, NULL);
}

static tr_real_box hull_after_move(const tr_call *call, tr_slip slip)
{
    const tr_course_tank own = call->tanks[call->player - 1];
    const tr_course_tank others[] = {
        call->tanks[2 - call->player], call->tanks[0], call->tanks[1], {0, 0, 0.1, 0.05}};
    const tr_course_tank sized = slip.kind == TR_SLIP_WRONG_TANK ? others[slip.form] : own;
    tr_course_tank moved = {call->numbers[0], call->numbers[1], sized.width, sized.height};
    if (slip.kind == TR_SLIP_SWAPPED_SIZE) {
        moved.width = slip.form == 1 ? own.width : own.height;
        moved.height = slip.form == 2 ? own.height : own.width;
    } else if (slip.kind == TR_SLIP_OLD_POSITION) {
        moved = own;
    } else if (slip.kind == TR_SLIP_WRONG_ANCHOR) {
        const double x = moved.x;
        const double y = moved.y;
        const double w = own.width;
        const double h = own.height;
        const tr_real_box anchored[] = {{x - w / 2, y - h / 2, x + w / 2, y + h / 2},
                                        {x, y - h, x + w, y},
                                        {x - w, y - h, x, y},
                                        {x - w, y, x, y + h}};
        return anchored[slip.form];
    }
    return tr_hull_of(moved);
}

static bool corners_are_free(tr_real_box hull, const tr_call *call, tr_slip slip)
{
    const unsigned tested = slip.kind == TR_SLIP_MISSING_CORNERS ? some_of_four(slip) : 15;
    unsigned blocked = 0;
    for (unsigned corner = 0; corner < 4; corner++) {
        const double x = corner % 2 == 0 ? hull.x0 : hull.x1;
        const double y = corner < 2 ? hull.y0 : hull.y1;
        blocked |= (is_free(x, y, call, slip) ? 0U : 1U) << corner;
    }
    if (slip.kind == TR_SLIP_TANK_BLOCKS &&
        tr_boxes_overlap(hull, tr_hull_of(call->tanks[2 - call->player]))) {
        return false;
    }
    return slip.kind == TR_SLIP_ANY_CORNER ? blocked != 15 : (blocked & tested) == 0;
}

bool tr_right_answers_differ(const tr_call *call, tr_slip slip)
{
    const tr_slip none = {TR_NO_SLIP, 0};
    const tr_real_box raw = hull_after_move(call, slip);
    /* From a wrong anchor, the sums can be done in several orders. */
    const double hair = slip.kind == TR_SLIP_WRONG_ANCHOR ? 1e-12 : 0;
    const tr_real_box hulls[] = {{raw.x0 - hair, raw.y0 - hair, raw.x1 + hair, raw.y1 + hair},
                                 {raw.x0, raw.y0, to_decimals(raw.x1, 9), to_decimals(raw.y1, 9)},
                                 {raw.x0, raw.y0, to_decimals(raw.x1, 2), to_decimals(raw.y1, 2)},
                                 {to_decimals(raw.x0, 2), to_decimals(raw.y0, 2),
                                  to_decimals(raw.x1, 2), to_decimals(raw.y1, 2)}};
    const bool textbook = corners_are_free(raw, call, none);
    for (int i = 0; i < TR_COUNT_OF(hulls); i++) {
        bool overlaps = false;
        for (int wall = 0; wall < call->wall_count; wall++) {
            overlaps |= tr_boxes_overlap(hulls[i], tr_walls_of(call)[wall]);
        }
        if (corners_are_free(hulls[i], call, none) != textbook || (textbook && overlaps)) {
            return true;
        }
    }
    return false;
}

static double round_a_step(double value, bool has_moved, tr_slip slip)
{
    static const int decimals[] = {0, 1, 3, 4};
    if (slip.kind == TR_SLIP_NO_ROUNDING) {
        return value;
    }
    if (slip.kind == TR_SLIP_WRONG_ROUNDING && slip.form < 8) {
        return has_moved || slip.form < 4 ? to_decimals(value, decimals[slip.form % 4]) : value;
    }
    if (slip.kind == TR_SLIP_WRONG_ROUNDING) {
        return (slip.form == 8 ? trunc(value * 100) : floor(value * 100)) / 100;
    }
    return to_decimals(slip.kind == TR_SLIP_CLAMPS ? fmax(0, fmin(value, 1)) : value, 2);
}

static tr_real_point position_after_step(const tr_call *call, tr_slip slip)
{
    const tr_slip none = {TR_NO_SLIP, 0};
    const double units =
        slip.kind == TR_SLIP_FIXED_STEP ? (slip.form == 0 ? 0.05 : 0.1) : call->numbers[2];
    double dx = call->key == 'd' ? units : call->key == 'a' ? -units : 0;
    double dy = call->key == 'w' ? units : call->key == 's' ? -units : 0;
    if (slip.kind == TR_SLIP_WRONG_KEYS) {
        /* The seven other ways to flip and swap the axes; then one key alone that is backwards. */
        const unsigned changes = slip.form < 7                        ? some_of_four(slip)
                                 : call->key == "wasd"[slip.form - 7] ? 3
                                                                      : 0;
        const double across = (changes & 1U) != 0 ? -dx : dx;
        const double up = (changes & 2U) != 0 ? -dy : dy;
        dx = (changes & 4U) != 0 ? up : across;
        dy = (changes & 4U) != 0 ? across : up;
    }
    const int rounded_axis = slip.kind == TR_SLIP_NO_ROUNDING ? slip.form : 0;
    return (tr_real_point){
        round_a_step(call->numbers[0] + dx, dx != 0, rounded_axis == 1 ? none : slip),
        round_a_step(call->numbers[1] + dy, dy != 0, rounded_axis == 2 ? none : slip)};
}

tr_answer tr_model_course(const tr_call *call, tr_slip slip)
{
    const double x = call->numbers[0];
    const double y = call->numbers[1];
    switch (call->id) {
    case TR_EX_MOVE_TANK:
        return (tr_answer){.pair = position_after_step(call, slip)};
    case TR_EX_IMPACT_FOUND:
        return (tr_answer){.truth = tr_model_in_walls(x, y, call, slip)};
    case TR_EX_OUT_OF_BOUNDS:
        return (tr_answer){.truth = tr_model_outside(x, y, slip)};
    case TR_EX_VALIDATE_COORD:
        return (tr_answer){.truth = is_free(x, y, call, slip)};
    default:
        return (tr_answer){.truth = corners_are_free(hull_after_move(call, slip), call, slip)};
    }
}
