/* The safe area, which shrinks until the game must end. */
#ifndef TR_CORE_GAME_RULES_RING_H
#define TR_CORE_GAME_RULES_RING_H

#include "core/game/setup.h"

/* The area that counts as `round` ends. Without a ring, the arena; once closed, of no size. */
tr_box tr_safe_area(const tr_setup *setup, int32_t round);

static inline bool tr_is_safe(tr_box safe_area, tr_box hull)
{
    return safe_area.x0 < safe_area.x1 && safe_area.y0 < safe_area.y1 &&
           tr_overlap(safe_area, hull);
}

/*
 * A point near the middle that the players can drive to in about equal time. The setup's
 * `reachable` must be filled in first.
 */
tr_point tr_find_ring_centre(const tr_setup *setup);

#endif
