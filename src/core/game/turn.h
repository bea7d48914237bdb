/* Whose turn comes next, and who has won. */
#ifndef TR_CORE_GAME_TURN_H
#define TR_CORE_GAME_TURN_H

#include "core/game/outcome.h"

/* After hits: chooses a living tank for each player who has one, and names any winner. */
void tr_count_survivors(tr_state *state);

/* Ends the turn, and with the last turn of a round, the round. */
void tr_pass_turn(tr_state *state, tr_outcome *outcome);

#endif
