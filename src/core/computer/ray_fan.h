/* Finds bank shots: casts a fan of rays, and keeps the segment that follows each rebound. */
#ifndef TR_CORE_COMPUTER_RAY_FAN_H
#define TR_CORE_COMPUTER_RAY_FAN_H

#include "core/collision/cast.h"
#include "core/game/setup.h"

enum {
    TR_FAN_RAYS = 180,
    TR_FAN_REBOUNDS = 2, /* further ones are not looked for */
};

typedef struct {
    tr_box bounds; /* round the segment, to rule out most targets quickly */
    tr_ray ray;    /* which starts at the rebound */
    tr_ticks end;
    tr_angle angle; /* of the cannon */
} tr_segment;

typedef struct {
    tr_segment segments[TR_FAN_RAYS * TR_FAN_REBOUNDS];
    int32_t count;
} tr_ray_fan;

void tr_cast_ray_fan(tr_ray_fan *fan, const tr_setup *setup, const tr_arena *arena, tr_box hull);

/* The segment that gets to `target` by the shortest path, and a length that is enough; or NULL. */
const tr_segment *tr_segment_through(const tr_ray_fan *fan, tr_box target, tr_length *length);

#endif
