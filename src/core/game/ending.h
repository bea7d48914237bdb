/* Ending a game without a fight: resigning, forfeiting, agreeing a draw, and the round limit. */
#ifndef TR_CORE_GAME_ENDING_H
#define TR_CORE_GAME_ENDING_H

#include "core/game/outcome.h"

/* Plays an action for which tr_is_declaration is true, and which the rules allow. */
tr_result tr_declare(tr_state *state, tr_outcome *outcome);

#endif
