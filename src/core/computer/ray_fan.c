/* The segments are rounded to thousandths, so they only suggest a shot: try it before firing it. */
#include "core/computer/ray_fan.h"

#include <stdlib.h>

#include "core/collision/cast.h"
#include "core/collision/surface.h"
#include "core/computer/distance.h"
#include "core/game/shot.h"
#include "core/game/squares.h"

enum {
    /* Half a degree keeps the rays off the diagonals, which hit corners and come straight back. */
    FIRST_ANGLE = TR_DEGREE / 2
};

static bool rebounds_from(const tr_setup *setup, const tr_arena *arena, tr_obstacle obstacle)
{
    return obstacle.kind == TR_EDGE ||
           (obstacle.kind == TR_WALL && (tr_rule_value(setup, TR_RULE_COVER) == 0 ||
                                         tr_is_solid(setup->map, arena, obstacle.index)));
}

static void follow_ray(tr_ray_fan *fan, const tr_setup *setup, const tr_arena *arena, tr_box hull,
                       tr_angle angle)
{
    const int32_t rebounds = tr_min(tr_rule_value(setup, TR_RULE_RICOCHET), TR_FAN_REBOUNDS);
    tr_ray ray = tr_aim_ray(hull, angle, NULL);
    tr_hit hit = tr_cast(arena, &ray, NULL);
    for (int32_t i = 0; i < rebounds && rebounds_from(setup, arena, hit.obstacle); i++) {
        ray = tr_rebound(arena, &ray, hit.time, NULL);
        hit = tr_cast(arena, &ray, NULL);
        tr_try_hull(&ray, hull, 0, &hit, NULL);
        fan->segments[fan->count++] =
            (tr_segment){tr_point_at(&ray, ray.start), tr_point_at(&ray, hit.time),
                         tr_length_flown(&ray, ray.start), angle};
    }
}

void tr_cast_ray_fan(tr_ray_fan *fan, const tr_setup *setup, const tr_arena *arena, tr_box hull)
{
    fan->count = 0;
    for (int32_t ray = 0; ray < TR_FAN_RAYS; ray++) {
        follow_ray(fan, setup, arena, hull, FIRST_ANGLE + ray * (TR_FULL_TURN / TR_FAN_RAYS));
    }
}

/* A segment crosses a box if their bounds overlap and its line passes between the corners. */
static bool crosses(const tr_segment *segment, tr_box box)
{
    if (!tr_overlap(tr_bounding_box(tr_box_at(segment->from, 0, 0), tr_box_at(segment->to, 0, 0)),
                    box)) {
        return false;
    }
    const tr_vector along = tr_vector_between(segment->from, segment->to);
    int left = 0;
    for (int corner = 0; corner < 4; corner++) {
        left +=
            tr_cross(along, tr_vector_between(segment->from, tr_corner(box, corner))) > 0 ? 1 : 0;
    }
    return left > 0 && left < 4;
}

/* How far along the segment it enters `box`, which it crosses. */
static tr_length length_to(const tr_segment *segment, tr_box box)
{
    const tr_vector along = tr_vector_between(segment->from, segment->to);
    const tr_vector gap = tr_vector_between(segment->from, tr_nearest_point(box, segment->from));
    const int64_t whole = tr_length_of(along);
    const int64_t by_x = along.x == 0 ? 0 : whole * abs(gap.x) / abs(along.x);
    const int64_t by_y = along.y == 0 ? 0 : whole * abs(gap.y) / abs(along.y);
    return (tr_length)(by_x > by_y ? by_x : by_y);
}

const tr_segment *tr_segment_through(const tr_ray_fan *fan, tr_box target, tr_length *length)
{
    const tr_box core = tr_grown(target, -1);
    const tr_segment *best = NULL;
    *length = INT32_MAX;
    for (const tr_segment *segment = fan->segments; segment < fan->segments + fan->count;
         segment++) {
        if (segment->flown < *length && crosses(segment, core)) {
            const tr_length needed = segment->flown + length_to(segment, core) + 1;
            if (needed < *length) {
                *length = needed;
                best = segment;
            }
        }
    }
    return best;
}
