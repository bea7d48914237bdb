/* A straight shot, in both physics. */
#ifndef TR_CORE_GAME_SHOT_H
#define TR_CORE_GAME_SHOT_H

#include "core/collision/cast.h"
#include "core/collision/trace.h"
#include "core/game/outcome.h"

/* The base of the cannon: the middle of the hull's side that `angle` faces. */
tr_point tr_muzzle(tr_box hull, tr_angle angle);

/* The ray of an exact shot or a lob. */
tr_ray tr_aim_ray(tr_box hull, tr_angle angle, tr_trace *trace);

/* Turns the cannon, flies the shot of outcome->action, and hits what it hits. */
tr_result tr_fire(tr_state *state, tr_outcome *outcome, tr_trace *trace);

/* Whether a shot that has rebounded that often already does so again at `hit`. */
bool tr_bounces(const tr_setup *setup, const tr_arena *arena, const tr_ray *ray, tr_hit hit,
                int32_t rebounds);

#endif
