/*
 * Call a square of one thousandth a pixel. Walls lie on whole thousandths, so each pixel is all
 * wall (#) or all free (.), and the four around a point tell its shape, however many walls meet
 * there. For a ray that arrives from the lower left:
 *
 *      . #      # #      . #      # #      # .      # .
 *      / #      / .      / .      / #      / #      / .
 *     face     face     outer    inner    closed   graze
 *                       corner   corner    gap
 */
#include "core/collision/surface.h"

/* Along one axis, the pixels just before and just after a point. Inside a pixel, both are that. */
typedef struct {
    tr_length behind, ahead;
} pixel_pair;

static pixel_pair pixels_at(tr_length origin, int32_t inverse, tr_ticks time)
{
    if (inverse == 0) { /* the ray runs between two lines of pixels */
        return (pixel_pair){origin - 1, origin};
    }
    const tr_length passed = origin + (tr_length)(time / inverse);
    const tr_length ahead = inverse > 0 ? passed : passed - 1;
    const tr_length back = inverse > 0 ? -1 : 1;
    return (pixel_pair){time % inverse == 0 ? ahead + back : ahead, ahead};
}

static tr_box pixel(tr_length x, tr_length y)
{
    return tr_box_at((tr_point){x, y}, 1, 1);
}

tr_box tr_pixels_around(const tr_ray *ray, tr_ticks time)
{
    const pixel_pair x = pixels_at(ray->origin.x, ray->inverse.x, time);
    const pixel_pair y = pixels_at(ray->origin.y, ray->inverse.y, time);
    return tr_bounding_box(pixel(x.behind, y.behind), pixel(x.ahead, y.ahead));
}

tr_box tr_pixels_ahead(const tr_ray *ray, tr_ticks time)
{
    const pixel_pair x = pixels_at(ray->origin.x, ray->inverse.x, time);
    const pixel_pair y = pixels_at(ray->origin.y, ray->inverse.y, time);
    const tr_box beside =
        pixel(ray->inverse.x == 0 ? x.behind : x.ahead, ray->inverse.y == 0 ? y.behind : y.ahead);
    return tr_bounding_box(pixel(x.ahead, y.ahead), beside);
}

static tr_obstacle in_pixel(const tr_arena *arena, tr_length x, tr_length y)
{
    return tr_obstacle_in(arena, pixel(x, y));
}

static tr_obstacle in_either(const tr_arena *arena, tr_box first, tr_box second)
{
    const tr_obstacle found = tr_obstacle_in(arena, first);
    return found.kind != TR_NOTHING ? found : tr_obstacle_in(arena, second);
}

/*
 * A slanting ray has one pixel on each side of it, and a ray along an axis has two:
 *
 *      B /          B | A
 *       *           --*--
 *      / A          B | A
 */
tr_sides tr_sides_at(const tr_arena *arena, const tr_ray *ray, tr_ticks time)
{
    const pixel_pair x = pixels_at(ray->origin.x, ray->inverse.x, time);
    const pixel_pair y = pixels_at(ray->origin.y, ray->inverse.y, time);
    if (ray->inverse.x != 0 && ray->inverse.y != 0) {
        return (tr_sides){in_pixel(arena, x.ahead, y.behind), in_pixel(arena, x.behind, y.ahead)};
    }
    /* What is behind the start does not count. */
    const bool at_start = time == ray->start;
    if (ray->inverse.x == 0) {
        const tr_length back = at_start ? y.ahead : y.behind;
        return (tr_sides){in_either(arena, pixel(x.ahead, y.ahead), pixel(x.ahead, back)),
                          in_either(arena, pixel(x.behind, y.ahead), pixel(x.behind, back))};
    }
    const tr_length back = at_start ? x.ahead : x.behind;
    return (tr_sides){in_either(arena, pixel(x.ahead, y.ahead), pixel(back, y.ahead)),
                      in_either(arena, pixel(x.ahead, y.behind), pixel(back, y.behind))};
}

static tr_obstacle lower_numbered(tr_obstacle a, tr_obstacle b)
{
    return b.kind != TR_WALL || (a.kind == TR_WALL && a.index < b.index) ? a : b;
}

/*
 * A seam is where two walls meet with no gap. A ray in it touches both, and enters neither:
 *
 *      ####|####        ####/
 *      ####|####        ###/
 *          |              /###
 *          |             /####
 */
tr_obstacle tr_seam_at(const tr_arena *arena, const tr_ray *ray, int32_t wall, tr_ticks time,
                       tr_trace *trace)
{
    const tr_sides sides = tr_sides_at(arena, ray, time);
    const bool closed = tr_is_seam(sides);
    TR_NOTE(trace, TR_TRACE_SEAM,
            .obstacle = tr_as_on_map(arena, closed ? sides.one : (tr_obstacle){TR_WALL, wall}),
            .collides = closed, .point = tr_real_point_at(ray, time),
            .box = tr_real_box_of(arena->walls[wall]),
            .seam = {closed ? tr_as_on_map(arena, sides.other) : TR_NO_OBSTACLE});
    return closed ? lower_numbered(sides.one, sides.other) : TR_NO_OBSTACLE;
}

static tr_face face_at(const tr_arena *arena, const tr_ray *ray, tr_ticks time)
{
    const pixel_pair x = pixels_at(ray->origin.x, ray->inverse.x, time);
    const pixel_pair y = pixels_at(ray->origin.y, ray->inverse.y, time);
    const bool ahead = in_pixel(arena, x.ahead, y.ahead).kind != TR_NOTHING;
    const bool across_x = in_pixel(arena, x.ahead, y.behind).kind != TR_NOTHING;
    const bool across_y = in_pixel(arena, x.behind, y.ahead).kind != TR_NOTHING;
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

/* A flat face reverses one part of the direction. A corner or a closed gap reverses both. */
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
