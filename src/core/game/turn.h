/* Whose turn comes next, and how a game ends: by a fight, or by a declaration. */
#ifndef TR_CORE_GAME_TURN_H
#define TR_CORE_GAME_TURN_H

#include "core/game/outcome.h"

/* Names any winner, and passes the turn on if that action was its last. */
void tr_after_action(tr_state *state, tr_outcome *outcome);

/* Plays an action for which tr_is_declaration is true, and which the rules allow. */
tr_result tr_declare(tr_state *state, tr_outcome *outcome);

#endif
