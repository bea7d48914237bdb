/* The answer of tr_cast_at_every_wall, sooner, for a ray that nobody is inspecting. */
#ifndef TR_CORE_COLLISION_QUICK_CAST_H
#define TR_CORE_COLLISION_QUICK_CAST_H

#include "core/collision/cast.h"

tr_hit tr_quick_cast(const tr_arena *arena, const tr_ray *ray);

#endif
