/* Crates: where they appear, and what they give. */
#ifndef TR_CORE_GAME_RULES_CRATES_H
#define TR_CORE_GAME_RULES_CRATES_H

#include "core/collision/trace.h"
#include "core/game/outcome.h"

/* The armour that a repair crate would give the tank back. */
int32_t tr_armour_repaired(const tr_state *state, int32_t tank);

void tr_place_first_crates(tr_state *state);

/* Gives `tank` each crate that its hull overlaps. */
void tr_take_crates(tr_state *state, int32_t tank, tr_outcome *outcome, tr_trace *trace);

/* As a turn begins: brings back the crates that are due. */
void tr_restock_crates(tr_state *state, tr_outcome *outcome);

#endif
