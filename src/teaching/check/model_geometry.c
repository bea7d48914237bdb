/* The geometry set with each slip. Without one, the answer is that of tankroyale/geometry.h. */
#include "teaching/check/models.h"

#include <math.h>

#include "core/collision/angle.h"

/* In a fair case, shapes touch or are well apart, so growing by this only makes < into <=. */
static const double hair = 1e-9;

static tr_real_box grown(tr_real_box box, double across, double up)
{
    return (tr_real_box){box.x0 - across, box.y0 - up, box.x1 + across, box.y1 + up};
}

static bool has_corner_in(tr_real_box a, tr_real_box b)
{
    bool any = false;
    for (int corner = 0; corner < 4; corner++) {
        any |= tr_point_in_box(tr_real_corner(a, corner).x, tr_real_corner(a, corner).y, b);
    }
    return any;
}

static bool boxes_overlap(tr_real_box a, tr_real_box b, tr_slip slip)
{
    const bool in_x = a.x0 < b.x1 && b.x0 < a.x1;
    const bool in_y = a.y0 < b.y1 && b.y0 < a.y1;
    const unsigned sides = (unsigned)slip.form + 1;
    switch (slip.kind) {
    case TR_SLIP_INCLUSIVE:
        return tr_boxes_overlap(a, grown(b, hair, hair));
    case TR_SLIP_SOME_INCLUSIVE:
        return tr_boxes_overlap(
            a, (tr_real_box){b.x0 - (sides & 1U) * hair, b.y0 - (sides & 2U) * hair,
                             b.x1 + (sides & 4U) * hair, b.y1 + (sides & 8U) * hair});
    case TR_SLIP_OR_FOR_AND:
        return in_x || in_y;
    case TR_SLIP_ONE_AXIS:
        return slip.form == 0 ? in_x : in_y;
    case TR_SLIP_END_AS_SIZE:
        return tr_boxes_overlap((tr_real_box){a.x0, a.y0, a.x0 + a.x1, a.y0 + a.y1},
                                (tr_real_box){b.x0, b.y0, b.x0 + b.x1, b.y0 + b.y1});
    case TR_SLIP_CORNERS_ONLY:
        return (slip.form != 1 && has_corner_in(a, b)) || (slip.form != 0 && has_corner_in(b, a));
    case TR_SLIP_CONTAINS:
        return slip.form == 0 ? b.x0 < a.x0 && a.x1 < b.x1 && b.y0 < a.y0 && a.y1 < b.y1
                              : a.x0 < b.x0 && b.x1 < a.x1 && a.y0 < b.y0 && b.y1 < a.y1;
    default:
        return tr_boxes_overlap(a, b);
    }
}

static bool circle_box(double x, double y, double radius, tr_real_box box, tr_slip slip)
{
    bool near_corner = false;
    for (int corner = 0; corner < 4; corner++) {
        near_corner |=
            tr_distance_between((tr_real_point){x, y}, tr_real_corner(box, corner)) < radius;
    }
    const double distance =
        hypot(x - fmax(box.x0, fmin(x, box.x1)), y - fmax(box.y0, fmin(y, box.y1)));
    switch (slip.kind) {
    case TR_SLIP_INCLUSIVE:
        return tr_circle_box(x, y, radius + hair, box);
    case TR_SLIP_SQUARE:
        return tr_point_in_box(x, y, grown(box, radius, radius));
    case TR_SLIP_CENTRE_ONLY:
        return slip.form == 0
                   ? tr_point_in_box(x, y, box)
                   : tr_distance_between((tr_real_point){x, y}, tr_real_centre(box)) < radius;
    case TR_SLIP_CORNERS_ONLY:
        return near_corner || (slip.form == 1 && tr_point_in_box(x, y, box)) ||
               (slip.form == 2 && distance == 0);
    case TR_SLIP_HALF_SQUARED:
        return slip.form == 0 ? distance * distance < radius - hair : distance < radius * radius;
    default:
        return tr_circle_box(x, y, radius, box);
    }
}

/* When the ray enters the slab, as x, and leaves it, as y. */
static tr_real_point slab(double start, double speed, double low, double high, tr_slip slip)
{
    if (speed == 0) {
        const bool touches = slip.kind == TR_SLIP_INCLUSIVE && slip.form != 1;
        const bool between =
            slip.kind == TR_SLIP_PARALLEL
                ? slip.form == 0
                : (low < start && start < high) || (touches && (start == low || start == high));
        return between ? (tr_real_point){-HUGE_VAL, HUGE_VAL}
                       : (tr_real_point){HUGE_VAL, -HUGE_VAL};
    }
    const double a = (low - start) / speed;
    const double b = (high - start) / speed;
    return slip.kind == TR_SLIP_NO_SWAP ? (tr_real_point){a, b}
                                        : (tr_real_point){fmin(a, b), fmax(a, b)};
}

static double ray_box(tr_real_point start, double dx, double dy, tr_real_box box, tr_slip slip)
{
    const tr_real_point x = slab(start.x, dx, box.x0, box.x1, slip);
    const tr_real_point y = slab(start.y, dy, box.y0, box.y1, slip);
    const double enter = fmax(x.x, y.x);
    const double exit = fmin(x.y, y.y);
    const double t = fmax(enter, 0);
    /* A graze, a slide, and leaving from the surface are each let in by a different <=. */
    if (slip.kind == TR_SLIP_INCLUSIVE && slip.form != 2) {
        const bool leaves = exit == 0 && slip.form == 3;
        return t <= exit && !leaves ? t : TR_NO_HIT;
    }
    if (slip.kind == TR_SLIP_BEHIND && enter < exit && (exit <= 0 || slip.form == 2)) {
        return slip.form == 0 ? 0 : enter;
    }
    if (t >= exit || (slip.kind == TR_SLIP_STOPS_AT_ONE && (slip.form ? t > 1 : t >= 1))) {
        return TR_NO_HIT;
    }
    const double from_inside[] = {enter, exit, TR_NO_HIT};
    return slip.kind == TR_SLIP_FROM_INSIDE && enter < 0 ? from_inside[slip.form]
           : slip.kind == TR_SLIP_DISTANCE               ? t * hypot(dx, dy)
           : slip.kind == TR_SLIP_WRONG_END              ? exit
                                                         : t;
}

static double sweep_box(tr_real_box moving, double dx, double dy, tr_real_box box, tr_slip slip)
{
    const tr_real_box moved = {moving.x0 + dx, moving.y0 + dy, moving.x1 + dx, moving.y1 + dy};
    if (slip.kind == TR_SLIP_END_ONLY) {
        return tr_boxes_overlap(moved, box) || (slip.form == 1 && tr_boxes_overlap(moving, box))
                   ? tr_sweep_box(moving, dx, dy, box)
                   : TR_NO_HIT;
    }
    const double width = moving.x1 - moving.x0;
    const double height = moving.y1 - moving.y0;
    tr_real_point start = tr_real_centre(moving);
    tr_real_box target = grown(box, width / 2, height / 2);
    if (slip.kind == TR_SLIP_NOT_GROWN) {
        const tr_real_box targets[] = {box, target, grown(box, width, height)};
        target = targets[slip.form / 2];
        start = slip.form % 2 == 0 ? tr_real_corner(moving, 0) : start;
    }
    /* Form 4 of the inclusive slip is a right ray, with t <= 1. */
    const bool only_at_end = slip.kind == TR_SLIP_INCLUSIVE && slip.form == 4;
    const double t = ray_box(start, dx, dy, target, only_at_end ? (tr_slip){TR_NO_SLIP, 0} : slip);
    const bool in_time = slip.kind == TR_SLIP_PAST_THE_MOVE || t < 1 ||
                         (slip.kind == TR_SLIP_INCLUSIVE && slip.form != 2 && t == 1);
    return in_time ? t : TR_NO_HIT;
}

static tr_real_point grid_walk(const double *n, tr_slip slip)
{
    const int off = slip.kind != TR_SLIP_ONE_STEP_OFF ? 0 : slip.form == 0 ? -1 : 1;
    if (slip.kind != TR_SLIP_TRUNCATES && slip.kind != TR_SLIP_UPPER_LINE) {
        return tr_grid_walk(n[0], n[1], n[2], n[3], (int)n[4] + off);
    }
    double cell[2];
    double next[2];
    for (int axis = 0; axis < 2; axis++) {
        const double speed = n[2 + axis];
        cell[axis] = slip.kind == TR_SLIP_TRUNCATES ? trunc(n[axis]) : floor(n[axis]);
        const double gap = cell[axis] + (speed > 0 || slip.kind == TR_SLIP_UPPER_LINE) - n[axis];
        next[axis] = speed == 0 ? HUGE_VAL : gap / (slip.form == 0 ? speed : fabs(speed));
    }
    for (int step = 0; step < (int)n[4]; step++) {
        const int axis = next[0] <= next[1] ? 0 : 1;
        cell[axis] += n[2 + axis] > 0 ? 1 : -1;
        next[axis] += 1 / fabs(n[2 + axis]);
    }
    return (tr_real_point){cell[0], cell[1]};
}

static tr_real_point rebound(const double *n, tr_slip slip)
{
    const tr_real_point after = tr_rebound_direction(n[0], n[1], n[2], n[3]);
    return slip.kind == TR_SLIP_SLIDES ? (tr_real_point){(n[0] + after.x) / 2, (n[1] + after.y) / 2}
           : slip.kind == TR_SLIP_STRAIGHT_BACK ? (tr_real_point){-n[0], -n[1]}
                                                : after;
}

static tr_real_point push_out(tr_real_box moving, tr_real_box box, tr_slip slip)
{
    const tr_real_point push = tr_push_out(moving, box);
    const double dx =
        tr_real_centre(moving).x < tr_real_centre(box).x ? box.x0 - moving.x1 : box.x1 - moving.x0;
    const double dy =
        tr_real_centre(moving).y < tr_real_centre(box).y ? box.y0 - moving.y1 : box.y1 - moving.y0;
    if (slip.kind == TR_SLIP_PUSHES_IN) {
        return slip.form == 0 ? (tr_real_point){-push.x, -push.y}
                              : (tr_real_point){fabs(push.x), fabs(push.y)};
    }
    if (slip.kind == TR_SLIP_BOTH_AXES && tr_boxes_overlap(moving, box)) {
        return (tr_real_point){dx, dy};
    }
    return push;
}

static bool turned_box(const double *n, tr_slip slip)
{
    const tr_real_box box = tr_box_from(n + 5);
    const double angle = slip.kind == TR_SLIP_DEGREES     ? n[4] * (slip.form ? 1 : 180 / TR_PI)
                         : slip.kind == TR_SLIP_CLOCKWISE ? -n[4]
                                                          : n[4];
    const double c = cos(angle * TR_PI / 180);
    const double s = sin(angle * TR_PI / 180);
    if (slip.kind == TR_SLIP_TWO_AXES && slip.form == 0) {
        const tr_real_box centre = {n[0], n[1], n[0], n[1]};
        return tr_boxes_overlap(grown(centre, (n[2] * fabs(c) + n[3] * fabs(s)) / 2,
                                      (n[2] * fabs(s) + n[3] * fabs(c)) / 2),
                                box);
    }
    if (slip.kind == TR_SLIP_TWO_AXES) {
        const double x = tr_real_centre(box).x - n[0];
        const double y = tr_real_centre(box).y - n[1];
        const double width = box.x1 - box.x0;
        const double height = box.y1 - box.y0;
        return 2 * fabs(x * c + y * s) < n[2] + width * fabs(c) + height * fabs(s) &&
               2 * fabs(y * c - x * s) < n[3] + width * fabs(s) + height * fabs(c);
    }
    const double margin = slip.kind == TR_SLIP_INCLUSIVE ? hair : 0;
    return tr_turned_box(n[0], n[1], n[2], n[3], angle, grown(box, margin, margin));
}

static double cells_covered(tr_real_box box, tr_slip slip)
{
    if (slip.kind == TR_SLIP_INCLUSIVE) {
        box = (tr_real_box){box.x0, box.y0, box.x1 + hair, box.y1 + hair};
    } else if (slip.kind == TR_SLIP_TRUNCATES) {
        box = (tr_real_box){trunc(box.x0), trunc(box.y0), box.x1, box.y1};
    }
    return tr_cells_covered(box);
}

tr_answer tr_model_geometry(const tr_call *call, tr_slip slip)
{
    const double *n = call->numbers;
    const bool is_right = slip.kind == TR_NO_SLIP;
    switch (call->id) {
    case TR_EX_POINT_IN_BOX:
        return (tr_answer){.truth = is_right
                                        ? tr_point_in_box(n[0], n[1], tr_box_from(n + 2))
                                        : tr_model_inside(n[0], n[1], tr_box_from(n + 2), slip)};
    case TR_EX_BOXES_OVERLAP:
        return (tr_answer){.truth = boxes_overlap(tr_box_from(n), tr_box_from(n + 4), slip)};
    case TR_EX_CIRCLE_BOX:
        return (tr_answer){.truth = circle_box(n[0], n[1], n[2], tr_box_from(n + 3), slip)};
    case TR_EX_RAY_BOX:
        return (tr_answer){.pair.x = is_right
                                         ? tr_ray_box(n[0], n[1], n[2], n[3], tr_box_from(n + 4))
                                         : ray_box((tr_real_point){n[0], n[1]}, n[2], n[3],
                                                   tr_box_from(n + 4), slip)};
    case TR_EX_SWEEP_BOX:
        return (tr_answer){
            .pair.x = is_right ? tr_sweep_box(tr_box_from(n), n[4], n[5], tr_box_from(n + 6))
                               : sweep_box(tr_box_from(n), n[4], n[5], tr_box_from(n + 6), slip)};
    case TR_EX_GRID_WALK:
        return (tr_answer){.pair = grid_walk(n, slip)};
    case TR_EX_REBOUND:
        return (tr_answer){.pair = rebound(n, slip)};
    case TR_EX_PUSH_OUT:
        return (tr_answer){.pair = push_out(tr_box_from(n), tr_box_from(n + 4), slip)};
    case TR_EX_TURNED_BOX:
        return (tr_answer){.truth = turned_box(n, slip)};
    default:
        return (tr_answer){.pair.x = cells_covered(tr_box_from(n), slip)};
    }
}
