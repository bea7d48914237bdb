/* Is there any angle at which one tank's straight shot hits another, in exact physics? */
#ifndef TR_CORE_GAME_SIGHT_H
#define TR_CORE_GAME_SIGHT_H

#include "core/collision/cast.h"

typedef struct {
    const tr_arena *arena;
    tr_box hull, target;
    const tr_box *others; /* hulls that may be in the way */
    int32_t other_count;
} tr_sight;

/* True, with such an angle (the edge of a gap, not its middle), if one of the 36,000 hits. */
bool tr_find_shot(const tr_sight *sight, tr_angle *angle);

/* The same, counting down for each cast. It gives up once the count is negative. */
bool tr_find_shot_within(const tr_sight *sight, int64_t *casts_left, tr_angle *angle);

#endif
