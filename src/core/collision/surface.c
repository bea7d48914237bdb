/*
 * Wall edges lie on whole thousandths, so each square of one thousandth is all solid or all free.
 * The four squares around a point therefore tell its shape, however many walls meet there.
 * For a ray that arrives from the lower left:
 *
 *      . #      # #      . #      # #      # .      # .
 *      / #      / .      / .      / #      / #      / .
 *     face     face     outer    inner    closed   graze
 *                       corner   corner    gap
 */
#include "core/collision/surface.h"

/* The squares just before and just after a point, along one axis. Off a line they are the same. */
typedef struct {
    tr_length behind, ahead;
} squares;

static squares squares_at(tr_length origin, int32_t inverse, tr_ticks time)
{
    if (inverse == 0) {
        return (squares){origin - 1, origin};
    }
    const tr_length passed = origin + (tr_length)(time / inverse);
    const tr_length ahead = inverse > 0 ? passed : passed - 1;
    const tr_length back = inverse > 0 ? -1 : 1;
    return (squares){time % inverse == 0 ? ahead + back : ahead, ahead};
}

static tr_obstacle solid(const tr_arena *arena, tr_length x, tr_length y)
{
    return tr_obstacle_in(arena, tr_box_at((tr_point){x, y}, 1, 1));
}

static tr_obstacle either(const tr_arena *arena, tr_point first, tr_point second)
{
    const tr_obstacle found = solid(arena, first.x, first.y);
    const bool same = first.x == second.x && first.y == second.y;
    return found.kind != TR_NOTHING || same ? found : solid(arena, second.x, second.y);
}

tr_side_squares tr_squares_beside(const tr_ray *ray, tr_ticks time)
{
    squares x = squares_at(ray->origin.x, ray->inverse.x, time);
    squares y = squares_at(ray->origin.y, ray->inverse.y, time);
    if (ray->inverse.x != 0 && ray->inverse.y != 0) {
        const tr_point one = {x.ahead, y.behind};
        const tr_point other = {x.behind, y.ahead};
        return (tr_side_squares){{one, one, other, other}};
    }
    /* Along an axis there are two squares on each side. What is behind the start does not count. */
    if (ray->inverse.x == 0) {
        y.behind = time == ray->start ? y.ahead : y.behind;
        return (tr_side_squares){
            {{x.ahead, y.ahead}, {x.ahead, y.behind}, {x.behind, y.ahead}, {x.behind, y.behind}}};
    }
    x.behind = time == ray->start ? x.ahead : x.behind;
    return (tr_side_squares){
        {{x.ahead, y.ahead}, {x.behind, y.ahead}, {x.ahead, y.behind}, {x.behind, y.behind}}};
}

tr_sides tr_sides_at(const tr_arena *arena, const tr_ray *ray, tr_ticks time)
{
    const tr_side_squares beside = tr_squares_beside(ray, time);
    return (tr_sides){either(arena, beside.squares[0], beside.squares[1]),
                      either(arena, beside.squares[2], beside.squares[3])};
}

static tr_obstacle earlier_wall(tr_obstacle a, tr_obstacle b)
{
    return b.kind != TR_WALL || (a.kind == TR_WALL && a.index < b.index) ? a : b;
}

tr_obstacle tr_seam_at(const tr_arena *arena, const tr_ray *ray, tr_solid wall, tr_ticks time,
                       tr_seam_memo *memo, tr_trace *trace)
{
    if (!tr_may_be_first_seam(memo, arena, ray, time)) {
        return TR_NO_OBSTACLE;
    }
    const tr_sides sides = tr_sides_at(arena, ray, time);
    const bool closed = tr_is_seam(sides);
    TR_NOTE(trace, TR_TRACE_SEAM, .obstacle = closed ? sides.one : wall.obstacle,
            .collides = closed, .point = tr_real_point_at(ray, time),
            .box = tr_real_box_of(wall.box), .seam = {closed ? sides.other : TR_NO_OBSTACLE});
    return closed ? earlier_wall(sides.one, sides.other) : TR_NO_OBSTACLE;
}

static tr_face face_at(const tr_arena *arena, const tr_ray *ray, tr_ticks time)
{
    const squares x = squares_at(ray->origin.x, ray->inverse.x, time);
    const squares y = squares_at(ray->origin.y, ray->inverse.y, time);
    const bool ahead = solid(arena, x.ahead, y.ahead).kind != TR_NOTHING;
    const bool across_x = solid(arena, x.ahead, y.behind).kind != TR_NOTHING;
    const bool across_y = solid(arena, x.behind, y.ahead).kind != TR_NOTHING;
    if (ray->inverse.x == 0) {
        return ahead && across_y ? TR_HORIZONTAL_FACE : TR_CLOSED_GAP;
    }
    if (ray->inverse.y == 0) {
        return ahead && across_x ? TR_VERTICAL_FACE : TR_CLOSED_GAP;
    }
    if (across_x != across_y) {
        return across_x ? TR_VERTICAL_FACE : TR_HORIZONTAL_FACE;
    }
    if (!across_x) {
        return TR_OUTER_CORNER;
    }
    return ahead ? TR_INNER_CORNER : TR_CLOSED_GAP;
}

/*
 * The point of impact is seldom a whole thousandth, but the face's line is. So mirror the origin
 * in that line, and the ray runs on as if from behind the wall:
 *
 *      origin  *     |     *  mirrored origin
 *                \   |   .
 *                  \ | .
 *                    *
 *                  / |
 */
static void mirror(tr_length *origin, int32_t *direction, int32_t *inverse, tr_ticks time)
{
    if (*inverse != 0) {
        *origin += 2 * (tr_length)(time / *inverse);
        *direction = -*direction;
        *inverse = -*inverse;
    }
}

static tr_real_point normal_of(tr_face face, tr_real_point leaving)
{
    if (face == TR_VERTICAL_FACE) {
        return (tr_real_point){leaving.x > 0 ? 1 : -1, 0};
    }
    return face == TR_HORIZONTAL_FACE ? (tr_real_point){0, leaving.y > 0 ? 1 : -1} : leaving;
}

tr_ray tr_rebound(const tr_arena *arena, const tr_ray *ray, tr_ticks time, tr_trace *trace)
{
    const tr_face face = face_at(arena, ray, time);
    tr_ray after = *ray;
    after.start = time;
    if (face != TR_HORIZONTAL_FACE) {
        mirror(&after.origin.x, &after.direction.x, &after.inverse.x, time);
    }
    if (face != TR_VERTICAL_FACE) {
        mirror(&after.origin.y, &after.direction.y, &after.inverse.y, time);
    }
    TR_NOTE(trace, TR_TRACE_REBOUND, .point = tr_real_point_at(ray, time),
            .rebound = {face, normal_of(face, tr_heading(&after)), tr_heading(ray),
                        tr_heading(&after)});
    return after;
}
