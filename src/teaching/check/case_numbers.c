/*
 * Right programs round differently, and some allow a small tolerance. So a case is fair only if
 * nudging each of its numbers leaves the ruling alone. Shapes that just touch cannot pass that
 * test. They are fair where doubles do the sums exactly, whichever way the sums are done.
 */
#include "teaching/check/case_numbers.h"

#include <math.h>
#include <stdlib.h>

#include "core/collision/plain/steps.h"
#include "teaching/check/models.h"

#define BOX "xyXY"

static const char *const own_roles[TR_EXERCISE_COUNT] = {
    [TR_EX_FORMAT_COORD] = "",        [TR_EX_MOVE_TANK] = "xyl",
    [TR_EX_SHOOT_RAYS] = "xya",       [TR_EX_IMPACT_FOUND] = "xy",
    [TR_EX_OUT_OF_BOUNDS] = "xy",     [TR_EX_VALIDATE_COORD] = "xy",
    [TR_EX_VALIDATE_MOV] = "xy",      [TR_EX_SHOOT] = "a",
    [TR_EX_POINT_IN_BOX] = "xy" BOX,  [TR_EX_BOXES_OVERLAP] = BOX BOX,
    [TR_EX_CIRCLE_BOX] = "xyl" BOX,   [TR_EX_RAY_BOX] = "xyvv" BOX,
    [TR_EX_SWEEP_BOX] = BOX "vv" BOX, [TR_EX_GRID_WALK] = "xyvvi",
    [TR_EX_REBOUND] = "vvnn",         [TR_EX_PUSH_OUT] = BOX BOX,
    [TR_EX_TURNED_BOX] = "xylla" BOX, [TR_EX_CELLS_COVERED] = BOX,
};

static void add_numbers(tr_case_numbers *numbers, const char *roles, double *const *at)
{
    for (; *roles != '\0'; roles++) {
        numbers->roles[numbers->count] = *roles;
        numbers->at[numbers->count++] = *at++;
    }
}

tr_case_numbers tr_numbers_of_case(tr_call *call)
{
    tr_case_numbers numbers = {0};
    for (const char *role = own_roles[call->id]; *role != '\0'; role++, numbers.count++) {
        numbers.roles[numbers.count] = *role;
        numbers.at[numbers.count] = &call->numbers[numbers.count];
    }
    for (int i = 0; i < 2 && tr_takes(call->id, 'T'); i++) {
        tr_course_tank *tank = &call->tanks[i];
        add_numbers(&numbers, "xyll",
                    (double *[]){&tank->x, &tank->y, &tank->width, &tank->height});
    }
    for (int i = 0; i < call->wall_count && call->walls == NULL; i++) {
        tr_real_box *wall = &call->own_walls[i];
        add_numbers(&numbers, BOX, (double *[]){&wall->x0, &wall->y0, &wall->x1, &wall->y1});
    }
    return numbers;
}

double tr_typed(double number, int decimals)
{
    static const double scales[TR_CASE_DECIMALS + 1] = {1, 10, 100, 1000, 10000};
    /* Adding zero turns -0 into 0. */
    return round(number * scales[decimals]) / scales[decimals] + 0.0;
}

static bool is_multiple(double number, double unit)
{
    return fabs(number / unit - round(number / unit)) < 1e-6;
}

static bool is_in_hundredths(double x, double y)
{
    return is_multiple(x, 0.01) && is_multiple(y, 0.01);
}

/* As in the game, so that a student may round a tank's edges, and its middle, to two decimals. */
static bool has_usual_tanks(const tr_call *call)
{
    bool are_usual = true;
    for (int i = 0; i < 2; i++) {
        const tr_course_tank tank = call->tanks[i];
        are_usual &= is_in_hundredths(tank.x, tank.y) &&
                     is_in_hundredths(tank.width, tank.height) &&
                     fmax(tank.width, tank.height) <= 0.5 &&
                     (call->id != TR_EX_SHOOT || is_multiple(tank.width, 0.02));
    }
    return are_usual;
}

static bool stands_clear(const tr_call *call, int index)
{
    const tr_real_box hull = tr_hull_of(call->tanks[index]);
    const tr_real_box room = {hull.x0 - 0.005, hull.y0 - 0.005, hull.x1 + 0.005, hull.y1 + 0.005};
    bool is_clear = fmin(room.x0, room.y0) > 0 && fmax(room.x1, room.y1) < 1 &&
                    !tr_boxes_overlap(room, tr_hull_of(call->tanks[1 - index]));
    for (int i = 0; i < call->wall_count; i++) {
        is_clear &= !tr_boxes_overlap(room, call->own_walls[i]);
    }
    return is_clear;
}

/* Whether the exercise's words say what to answer. */
static bool is_covered(const tr_call *call)
{
    const double *n = call->numbers;
    switch (call->id) {
    case TR_EX_MOVE_TANK:
        return is_in_hundredths(n[0], n[1]);
    case TR_EX_SHOOT_RAYS:
        return !tr_model_outside(n[0], n[1], (tr_slip){TR_NO_SLIP, 0});
    case TR_EX_VALIDATE_MOV:
        return has_usual_tanks(call) && is_in_hundredths(n[0], n[1]) &&
               !tr_right_answers_differ(call, (tr_slip){TR_NO_SLIP, 0});
    case TR_EX_SHOOT:
        /* On a diagonal, the cannon's base may be on either of two sides. */
        return has_usual_tanks(call) && stands_clear(call, 0) && stands_clear(call, 1) &&
               !is_multiple(n[0] - 45, 90) &&
               !is_multiple(n[0] - TR_ANGLE_BEFORE(call->player), 360);
    case TR_EX_GRID_WALK:
        return (n[2] != 0 || n[3] != 0) && n[4] >= 0 && is_multiple(n[4], 1);
    case TR_EX_REBOUND:
        return fabs(n[2] * n[2] + n[3] * n[3] - 1) < 1e-12 && n[0] * n[2] + n[1] * n[3] < -1e-4;
    default:
        return true;
    }
}

static bool is_high_edge(const tr_case_numbers *numbers, int index)
{
    const char role = numbers->roles[index];
    return index >= 2 && (role == TR_ROLE_RIGHT || role == TR_ROLE_TOP);
}

/* It grows with the case, as rounding does, and with its speed, for a tolerance on t. */
static double nudge_for(const tr_case_numbers *numbers)
{
    double largest = 10;
    for (int i = 0; i < numbers->count; i++) {
        largest = fmax(largest, numbers->roles[i] == TR_ROLE_ANGLE ? 0 : fabs(*numbers->at[i]));
    }
    return 1e-5 * largest;
}

static bool has_sizes(const tr_call *call, const tr_case_numbers *numbers)
{
    /* A stepping shot and an exact one agree about a wall that is thicker than a step. */
    const double least = call->id == TR_EX_SHOOT ? 0.015 : 4 * nudge_for(numbers);
    for (int i = 0; i < numbers->count; i++) {
        const bool is_edge = is_high_edge(numbers, i);
        if ((is_edge || numbers->roles[i] == TR_ROLE_LENGTH) &&
            *numbers->at[i] - (is_edge ? *numbers->at[i - 2] : 0) < least) {
            return false;
        }
    }
    return true;
}

typedef struct {
    double ruling;
    int route; /* how it came about. A nudge may change this by 1 at most */
} finding;

/* A method that tries each face in turn can lose a ray that enters by the very corner. */
static int face_entered(const tr_call *call)
{
    const double *n = call->numbers;
    const bool is_ray = call->id == TR_EX_RAY_BOX;
    const double *speed = n + (is_ray ? 2 : 4);
    const tr_real_box box =
        is_ray ? tr_box_from(n + 4) : tr_grown_to_fit(tr_box_from(n + 6), tr_box_from(n));
    const double in_x = tr_real_slab(n[0], speed[0], box.x0, box.x1).enter;
    const double in_y = tr_real_slab(n[1], speed[1], box.y0, box.y1).enter;
    return fmax(in_x, in_y) <= 0 ? 0 : in_x > in_y ? 2 : 4;
}

/* Every cell on the way counts, since the exercise does not say how to pass a corner. */
static double cells_walked(const double *n)
{
    double sum = 0;
    for (int step = 0; step <= (int)n[4]; step++) {
        const tr_real_point cell = tr_grid_walk(n[0], n[1], n[2], n[3], step);
        sum += 1000 * cell.x + cell.y;
    }
    return sum;
}

static int sign_of(double number)
{
    return (number > 0) - (number < 0);
}

static finding find(const tr_call *call)
{
    if (call->id == TR_EX_GRID_WALK) {
        return (finding){cells_walked(call->numbers), 0};
    }
    if (call->id == TR_EX_SHOOT_RAYS || call->id == TR_EX_REBOUND) {
        return (finding){0};
    }
    tr_answer right;
    tr_right_answer(call, &right);
    const int points = right.point_count;
    const tr_real_point pair = right.pair;
    tr_answer_free(&right);
    if (tr_exercises[call->id].gives == TR_GIVES_TIME) {
        return pair.x == TR_NO_HIT ? (finding){0} : (finding){1, face_entered(call)};
    }
    if (call->id == TR_EX_PUSH_OUT) {
        return (finding){3 * sign_of(pair.x) + sign_of(pair.y), 0};
    }
    return (finding){right.truth + pair.x + pair.y, points};
}

double tr_ruling_on(const tr_call *call)
{
    return find(call).ruling;
}

/* Nudges one number; or, for the index after the last, grows every box, to find corners that meet.
 */
static finding find_nudged(tr_call call, int index, double nudge)
{
    const tr_case_numbers numbers = tr_numbers_of_case(&call);
    for (int i = 0; i < numbers.count && index == numbers.count; i++) {
        if (is_high_edge(&numbers, i)) {
            *numbers.at[i - 2] -= nudge;
            *numbers.at[i] += nudge;
        }
    }
    if (index < numbers.count) {
        const char role = numbers.roles[index];
        const double sign = sign_of(nudge);
        *numbers.at[index] += role == TR_ROLE_STEPS   ? 0
                              : role == TR_ROLE_SPEED ? sign * 1e-4 * *numbers.at[index]
                              : role == TR_ROLE_ANGLE ? sign * 0.002 /* allows pi as 3.1416 */
                                                      : nudge;
    }
    return find(&call);
}

static bool is_firm(const tr_call *call, const tr_case_numbers *numbers)
{
    const double nudge = nudge_for(numbers);
    const finding found = find(call);
    for (int i = 0; i < 2 * (numbers->count + 1); i++) {
        const finding nudged = find_nudged(*call, i / 2, i % 2 == 0 ? nudge : -nudge);
        if (nudged.ruling != found.ruling || abs(nudged.route - found.route) > 1) {
            return false;
        }
    }
    return true;
}

/* Eighths, nothing turned, and a motion along an axis or a diagonal at a power of two. */
static bool is_exact(const tr_case_numbers *numbers)
{
    double speed = 0;
    for (int i = 0; i < numbers->count; i++) {
        const double size = fabs(*numbers->at[i]);
        if (size * 8 != floor(size * 8) || (numbers->roles[i] == TR_ROLE_ANGLE && size != 0)) {
            return false;
        }
        if (numbers->roles[i] == TR_ROLE_SPEED && size != 0) {
            if (frexp(size, &(int){0}) != 0.5 || (speed != 0 && size != speed)) {
                return false;
            }
            speed = size;
        }
    }
    return true;
}

/* The exercises say that touching is not colliding, but not how to break any other tie. */
static bool may_be_tied(const tr_call *call)
{
    const tr_answer_kind gives = tr_exercises[call->id].gives;
    return call->id == TR_EX_PUSH_OUT ? tr_ruling_on(call) == 0
                                      : gives != TR_GIVES_PAIR && gives != TR_GIVES_SHOT;
}

/* Much beyond a million, doubles lie too far apart for a tolerance of 1e-9 on t. */
static bool hits_too_late(const tr_call *call)
{
    const double *n = call->numbers;
    return call->id == TR_EX_RAY_BOX &&
           tr_ray_box(n[0], n[1], n[2], n[3], tr_box_from(n + 4)) > 1e6;
}

bool tr_is_fair_case(const tr_call *call)
{
    tr_call copy = *call;
    const tr_case_numbers numbers = tr_numbers_of_case(&copy);
    return has_sizes(call, &numbers) && is_covered(call) && !hits_too_late(call) &&
           ((is_exact(&numbers) && may_be_tied(call)) || is_firm(call, &numbers));
}
