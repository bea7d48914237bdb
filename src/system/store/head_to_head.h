/* How often each of a group of named players has won, in all their games together. */
#ifndef TR_SYSTEM_STORE_HEAD_TO_HEAD_H
#define TR_SYSTEM_STORE_HEAD_TO_HEAD_H

#include "core/game/match.h"

/*
 * The wins so far of this game's players, whichever seats they had. False if they have no tally:
 * a person has no name, two names are the same, only computers play, or it is a practice game.
 */
bool read_head_to_head(const tr_match *match, int32_t wins[TR_MAX_PLAYERS]);

/* Adds the game, if someone has won it and the players have a tally. False if that failed. */
bool add_to_head_to_head(const tr_match *match, tr_error *error);

#endif
