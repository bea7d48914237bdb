/*
 * A speed-up for walls piled by the thousand. A seam test looks at every wall nearby, and a ray
 * that touches them all would test each against each. So once its tests have grown costly, its
 * first seam is worked out in one go, and tests that could not succeed are left out.
 */
#ifndef TR_CORE_COLLISION_SEAM_MEMO_H
#define TR_CORE_COLLISION_SEAM_MEMO_H

#include "core/collision/arena.h"
#include "core/collision/ray.h"

/* Start from {0}, for each ray. */
typedef struct {
    int32_t work;
    bool known;
    tr_ticks first_seam; /* TR_FOREVER if there is none */
} tr_seam_memo;

/* Ask before testing for a seam at `time`. False only if the answer is sure to be no. */
bool tr_may_be_first_seam(tr_seam_memo *memo, const tr_arena *arena, const tr_ray *ray,
                          tr_ticks time);

#endif
