/* Finding bank shots: fire a fan of rays, keep what follows each rebound, and see what it crosses.
 */
#ifndef TR_COMPUTER_FAN_H
#define TR_COMPUTER_FAN_H

#include "game/setup.h"

enum {
    TR_FAN_RAYS = 180,
    TR_FAN_REBOUNDS = 2, /* further ones are not looked for */
};

typedef struct {
    tr_point from, to;
    tr_length flown; /* before `from` */
    tr_angle angle;  /* of the cannon */
} tr_leg;

typedef struct {
    tr_leg legs[TR_FAN_RAYS * TR_FAN_REBOUNDS];
    int32_t count;
} tr_fan;

void tr_spread_fan(tr_fan *fan, const tr_setup *setup, tr_box hull);

/* The leg that gets to `target` by the shortest path, and a length that is enough; or NULL. */
const tr_leg *tr_leg_through(const tr_fan *fan, tr_box target, tr_length *length);

#endif
