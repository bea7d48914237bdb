/* Where the barrels stand as a game begins. burst.h says what they do. */
#ifndef TR_CORE_GAME_RULES_BARRELS_H
#define TR_CORE_GAME_RULES_BARRELS_H

#include "core/game/state.h"

/* The map's own; or if it has none, as many as the rule asks and the floor has room for. */
void tr_place_barrels(tr_state *state);

/* The first standing barrel that `box` overlaps, or -1. */
int32_t tr_barrel_in(const tr_state *state, tr_box box);

#endif
