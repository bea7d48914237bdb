/* Barrels, and the bursts of barrels and of lobbed shells. */
#ifndef TR_CORE_GAME_RULES_BURST_H
#define TR_CORE_GAME_RULES_BURST_H

#include "core/collision/trace.h"
#include "core/game/outcome.h"

/* barrels.c: the map's own; or if it has none, as many as the rule asks and there is room for. */
void tr_place_barrels(tr_state *state);

void tr_burst_shell(tr_state *state, tr_point where, tr_outcome *outcome, tr_trace *trace);
void tr_burst_barrel(tr_state *state, int32_t barrel, tr_outcome *outcome, tr_trace *trace);

/* How far each kind of burst reaches. */
tr_length tr_shell_radius(const tr_setup *setup);
tr_length tr_barrel_radius(const tr_setup *setup);

/* True if that barrel stands, and its burst would reach `box`. */
bool tr_barrel_reaches(const tr_state *state, int32_t barrel, tr_box box);

#endif
