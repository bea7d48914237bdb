/*
 * Rays and shots in the course's tank game, done rightly and with each slip.
 *
 * Right programs differ in their last digits, so where a point is within a hair of an edge, the
 * shot may stop there or go on. They may also start at the cannon's base, include the point of
 * impact, or find it exactly. So a shot is judged by its line and its end, not point by point.
 */
#include "teaching/check/models.h"

#include <math.h>
#include <stdlib.h>

#include "core/collision/angle.h"

enum {
    STEPS = 200
};

static const double stride = 0.01;
static const double tolerance = 1e-4; /* enough for pi as 3.1416 */
static const double hair = 1e-9;

typedef struct {
    tr_real_point start, direction;
} line;

static tr_real_point point_on(line ray, double distance)
{
    return (tr_real_point){ray.start.x + distance * ray.direction.x,
                           ray.start.y + distance * ray.direction.y};
}

static tr_real_point direction_of(double degrees, tr_slip slip)
{
    const double radians = slip.kind == TR_SLIP_DEGREES
                               ? (slip.form ? degrees * 180 / TR_PI : degrees)
                               : degrees * TR_PI / 180;
    const double s = sin(radians);
    const double c = cos(radians);
    const tr_real_point others[] = {{c, s}, {-c, s}, {c, -s}, {-c, -s}, {s, -c}, {-s, -c}};
    return slip.kind == TR_SLIP_WRONG_ZERO  ? others[slip.form]
           : slip.kind == TR_SLIP_CLOCKWISE ? (tr_real_point){s, c}
                                            : (tr_real_point){-s, c};
}

static bool is_within_arena(tr_real_point point)
{
    return tr_point_in_box(point.x, point.y, (tr_real_box){hair, hair, 1 - hair, 1 - hair});
}

static bool is_rounded_ray(const tr_answer *given, line ray, int form)
{
    const double scale = form % 2 == 0 ? 100 : 1000;
    for (int i = 1; i < given->point_count; i++) {
        /* Each point is rounded, and in forms 2 and 3 the next is reckoned from that. */
        const tr_real_point point = given->points[i];
        const tr_real_point exact =
            form < 2 ? point_on(ray, i * stride)
                     : point_on((line){given->points[i - 1], ray.direction}, stride);
        if (fmax(fabs(point.x - exact.x), fabs(point.y - exact.y)) > 0.5 / scale + hair ||
            fabs(point.x * scale - round(point.x * scale)) > 1e-6) {
            return false;
        }
    }
    return given->point_count > 1;
}

bool tr_ray_agrees(const tr_call *call, const tr_answer *given, tr_slip slip)
{
    const line ray = {{call->numbers[0], call->numbers[1]}, direction_of(call->numbers[2], slip)};
    /* Of a long list the driver sends the start and the last item, which is skipped here. */
    const int count = tr_min(given->point_count, TR_MOST_PATH_POINTS - 1);
    if (slip.kind == TR_SLIP_ROUNDED_RAY) {
        return is_rounded_ray(given, ray, slip.form);
    }
    const double step = slip.kind == TR_SLIP_STEP_LENGTH && count > 1
                            ? tr_distance_between(given->points[0], given->points[1])
                            : stride;
    const int first = slip.kind == TR_SLIP_NO_START;
    for (int i = 0; i < count; i++) {
        if (!(tr_distance_between(given->points[i], point_on(ray, (first + i) * step)) <=
              tolerance)) {
            return false;
        }
    }
    const bool is_long_enough = count >= STEPS || slip.kind == TR_SLIP_SHORT_RAY ||
                                slip.kind == TR_SLIP_STEP_LENGTH ||
                                !is_within_arena(point_on(ray, (first + count) * step));
    return count > 0 && is_long_enough;
}

typedef struct {
    const tr_call *call;
    tr_slip slip;
    line ray;
    tr_real_box enemy, own;
} shot;

static tr_real_point start_of(const tr_call *call, tr_slip slip, bool at_cannon)
{
    const int player = slip.kind == TR_SLIP_WRONG_TANK && slip.form == 1 ? 1 : call->player;
    const tr_course_tank tank = call->tanks[player - 1];
    const tr_real_box hull = tr_hull_of(tank);
    const tr_real_point middle = {tank.x + tank.width / 2, tank.y + tank.height / 2};
    const tr_real_point wrong[] = {
        {hull.x0, hull.y0},  middle,
        {hull.x0, hull.y1},  {hull.x1, hull.y1},
        {middle.x, hull.y0}, {tank.x + tank.height / 2, tank.y + tank.width}};
    const double angle = fmod(fmod(call->numbers[0], 360) + 360, 360);
    return slip.kind == TR_SLIP_WRONG_START            ? wrong[slip.form]
           : !at_cannon || angle <= 45 || angle >= 315 ? (tr_real_point){middle.x, hull.y1}
           : angle <= 135                              ? (tr_real_point){hull.x0, middle.y}
           : angle <= 225                              ? (tr_real_point){middle.x, hull.y0}
                                                       : (tr_real_point){hull.x1, middle.y};
}

static shot aim(const tr_call *call, tr_slip slip, bool at_cannon)
{
    const tr_course_tank own = call->tanks[call->player - 1];
    tr_course_tank enemy = call->tanks[2 - call->player];
    if (slip.kind == TR_SLIP_SWAPPED_SIZE) {
        enemy = (tr_course_tank){enemy.x, enemy.y, slip.form == 1 ? enemy.width : enemy.height,
                                 slip.form == 2 ? enemy.height : enemy.width};
    } else if (slip.kind == TR_SLIP_WRONG_TANK) {
        const tr_course_tank others[] = {
            call->tanks[1], call->tanks[1], {enemy.x, enemy.y, own.width, own.height}, own};
        enemy = others[slip.form];
    }
    const double angle =
        slip.kind == TR_SLIP_OLD_ANGLE ? TR_ANGLE_BEFORE(call->player) : call->numbers[0];
    const line ray = {start_of(call, slip, at_cannon), direction_of(angle, slip)};
    return (shot){call, slip, ray, tr_hull_of(enemy), tr_hull_of(own)};
}

typedef struct {
    bool stops, hits;
} contact;

static contact contact_at(const shot *fired, double x, double y)
{
    const tr_slip slip = fired->slip;
    const bool in_enemy = tr_model_inside(x, y, fired->enemy, slip) ||
                          (slip.kind == TR_SLIP_HITS_ITSELF && tr_point_in_box(x, y, fired->own));
    const bool in_wall = tr_model_in_walls(x, y, fired->call, slip);
    const bool blocked = in_wall || tr_model_outside(x, y, slip);
    if (slip.kind == TR_SLIP_NEVER_HITS) {
        return (contact){blocked || (in_enemy && slip.form == 1), false};
    }
    const bool wall_is_hit = slip.kind == TR_SLIP_WALL_IS_HIT && (slip.form ? blocked : in_wall);
    return (contact){blocked || in_enemy, wall_is_hit || (in_enemy && !blocked)};
}

/* The tolerance on x. There is none for a vertical shot from an x that doubles hold exactly. */
static double hair_in_x(line ray)
{
    return ray.direction.x == 0 && ray.start.x * 64 == floor(ray.start.x * 64) ? 0 : hair;
}

static bool ends_between(double length, double least, double most)
{
    return length >= least - tolerance && length <= most + tolerance;
}

/* `length` is that of the given path, and negative if it has no points. */
static bool could_step_to(const shot *fired, bool hit, double length)
{
    const bool any_length = fired->slip.kind == TR_SLIP_WHOLE_RAY;
    for (int step = 0; step <= STEPS; step++) {
        const tr_real_point point = point_on(fired->ray, step * stride);
        const bool ends_here = any_length
                                   ? length >= (STEPS - 1) * stride - tolerance
                                   : ends_between(length, (step - 1) * stride, step * stride);
        bool surely_stops = true;
        for (int corner = 0; corner < 4; corner++) {
            const contact met =
                contact_at(fired, point.x + (corner % 2 == 0 ? -1 : 1) * hair_in_x(fired->ray),
                           point.y + (corner < 2 ? -hair : hair));
            if (met.stops && met.hits == hit && ends_here) {
                return true;
            }
            surely_stops &= met.stops;
        }
        if (surely_stops) {
            return false;
        }
    }
    return !hit && length >= (STEPS - 1) * stride - tolerance;
}

static double distance_to(line ray, tr_real_box box, double margin)
{
    const double across = margin * hair_in_x(ray);
    const double up = margin * hair;
    const tr_real_box grown = {box.x0 - across, box.y0 - up, box.x1 + across, box.y1 + up};
    const double t = tr_ray_box(ray.start.x, ray.start.y, ray.direction.x, ray.direction.y, grown);
    return t < 0 ? HUGE_VAL : t;
}

/* The walls, then the four sides of the arena, then the enemy. */
static tr_real_box obstacle_of(const shot *fired, int index)
{
    static const tr_real_box outside[] = {
        {-9, -9, 0, 9}, {1, -9, 9, 9}, {-9, -9, 9, 0}, {-9, 1, 9, 9}};
    const int side = index - fired->call->wall_count;
    return side < 0 ? tr_walls_of(fired->call)[index] : side < 4 ? outside[side] : fired->enemy;
}

/* It may stop at anything that it grazes, up to the first thing that it surely enters. */
static bool could_fly_to(const shot *fired, bool hit, double length)
{
    const int enemy = fired->call->wall_count + 4;
    double farthest = HUGE_VAL;
    for (int i = 0; i <= enemy; i++) {
        farthest = fmin(farthest, distance_to(fired->ray, obstacle_of(fired, i), -1));
    }
    for (int i = 0; i <= enemy; i++) {
        const double impact = distance_to(fired->ray, obstacle_of(fired, i), 1);
        if (impact <= farthest && hit == (i == enemy) &&
            ends_between(length, impact - stride, impact + stride)) {
            return true;
        }
    }
    return false;
}

/* False if the path does not run forwards along the ray from its start. */
static bool measure_along(line ray, const tr_answer *given, double *length)
{
    *length = -stride;
    for (int i = 0; i < given->point_count; i++) {
        const double distance = i == 0 ? 0 : tr_distance_between(ray.start, given->points[i]);
        if (!(tr_distance_between(given->points[i], point_on(ray, distance)) <= tolerance) ||
            distance < *length - tolerance) {
            return false;
        }
        *length = distance;
    }
    return true;
}

static bool is_same_angle(double a, double b)
{
    const double turns = (a - b) / 360;
    return fabs(turns - round(turns)) < hair;
}

static bool angles_agree(const tr_call *call, const tr_answer *given, tr_slip slip)
{
    return slip.kind == TR_SLIP_ANGLE_NOT_STORED || slip.kind == TR_SLIP_OLD_ANGLE ||
           (slip.kind == TR_SLIP_WRONG_TANK && slip.form == 1) ||
           is_same_angle(given->angles[call->player - 1], call->numbers[0]);
}

bool tr_shot_agrees(const tr_call *call, const tr_answer *given, tr_slip slip)
{
    const bool may_cure = slip.kind == TR_NO_SLIP || slip.kind == TR_SLIP_ANGLE_NOT_STORED;
    for (int at_cannon = 0; at_cannon <= may_cure && angles_agree(call, given, slip); at_cannon++) {
        shot fired = aim(call, slip, at_cannon);
        double length = 0;
        if (!measure_along(fired.ray, given, &length)) {
            continue;
        }
        if (slip.kind == TR_SLIP_THROUGH_WALLS && given->truth) {
            fired.slip.kind = TR_SLIP_NO_WALLS;
        }
        if (could_step_to(&fired, given->truth, length) ||
            (may_cure && could_fly_to(&fired, given->truth, length))) {
            return true;
        }
    }
    return false;
}

bool tr_right_path(const tr_call *call, tr_answer *answer)
{
    const tr_slip none = {TR_NO_SLIP, 0};
    const bool is_shot = call->id == TR_EX_SHOOT;
    const shot fired = is_shot ? aim(call, none, false)
                               : (shot){.ray = {{call->numbers[0], call->numbers[1]},
                                                direction_of(call->numbers[2], none)}};
    answer->angles[0] = call->player == 1 ? call->numbers[0] : TR_ANGLE_BEFORE(1);
    answer->angles[1] = call->player == 2 ? call->numbers[0] : TR_ANGLE_BEFORE(2);
    answer->points = calloc(STEPS + 1, sizeof *answer->points);
    for (int step = 0; answer->points != NULL && step <= STEPS; step++) {
        const tr_real_point point = point_on(fired.ray, step * stride);
        const contact met = is_shot ? contact_at(&fired, point.x, point.y) : (contact){0};
        if (met.stops) {
            answer->truth = met.hits;
            break;
        }
        answer->points[answer->point_count++] = point;
    }
    return answer->points != NULL;
}
