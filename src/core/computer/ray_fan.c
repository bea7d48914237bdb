/* Other hulls are left out, so a segment only suggests a shot: try it before firing it. */
#include "core/computer/ray_fan.h"

#include "core/collision/surface.h"
#include "core/game/shot.h"

enum {
    /* Half a degree keeps the rays off the diagonals, which hit corners and come straight back. */
    FIRST_ANGLE = TR_DEGREE / 2
};

static void follow_ray(tr_ray_fan *fan, const tr_setup *setup, const tr_arena *arena, tr_box hull,
                       tr_angle angle)
{
    tr_ray ray = tr_aim_ray(hull, angle, NULL);
    tr_hit hit = tr_cast(arena, &ray, NULL);
    for (int32_t i = 0; i < TR_FAN_REBOUNDS && tr_bounces(setup, arena, &ray, hit, i); i++) {
        ray = tr_rebound(arena, &ray, hit.time, NULL);
        hit = tr_cast(arena, &ray, NULL);
        tr_try_hull(&ray, hull, 0, &hit, NULL);
        const tr_box bounds = tr_bounding_box(tr_box_at(tr_point_at(&ray, ray.start), 0, 0),
                                              tr_box_at(tr_point_at(&ray, hit.time), 0, 0));
        fan->segments[fan->count++] = (tr_segment){tr_grown(bounds, 1), ray, hit.time, angle};
    }
}

void tr_cast_ray_fan(tr_ray_fan *fan, const tr_setup *setup, const tr_arena *arena, tr_box hull)
{
    fan->count = 0;
    for (int32_t ray = 0; ray < TR_FAN_RAYS; ray++) {
        follow_ray(fan, setup, arena, hull, FIRST_ANGLE + ray * (TR_FULL_TURN / TR_FAN_RAYS));
    }
}

const tr_segment *tr_segment_through(const tr_ray_fan *fan, tr_box target, tr_length *length)
{
    const tr_segment *best = NULL;
    *length = INT32_MAX;
    for (const tr_segment *segment = fan->segments; segment < fan->segments + fan->count;
         segment++) {
        if (!tr_overlap(segment->bounds, target)) {
            continue;
        }
        const tr_crossing crossing = tr_slab_test(&segment->ray, target);
        if (crossing.contact == TR_PIERCES && crossing.enter < segment->end) {
            const tr_length needed = tr_length_flown(&segment->ray, crossing.enter) + 1;
            best = needed < *length ? segment : best;
            *length = tr_min(*length, needed);
        }
    }
    return best;
}
