/* A tank that survives a shot or a ram is thrown a few of its own steps. */
#ifndef TR_CORE_GAME_RULES_KNOCKBACK_H
#define TR_CORE_GAME_RULES_KNOCKBACK_H

#include "core/collision/ray.h"
#include "core/collision/trace.h"
#include "core/game/outcome.h"

/* Across the line of fire and away from it, so that the same shot again usually misses. */
void tr_throw_aside(tr_state *state, int32_t tank, const tr_ray *shot, tr_outcome *outcome,
                    tr_trace *trace);

/* Straight ahead of the step that rammed it. */
void tr_push_ahead(tr_state *state, int32_t tank, tr_action_kind way, tr_outcome *outcome,
                   tr_trace *trace);

#endif
