/* Scores that outlast a game: the best on each Convoy field, and wins between named players. */
#ifndef TR_SYSTEM_STORE_SCORES_H
#define TR_SYSTEM_STORE_SCORES_H

#include "core/game/match.h"

/* `field` is from tr_convoy_field_hash. 0 if there is none, or it cannot be read. */
int32_t best_score(uint64_t field);

/* Keeps `score` if it is the best yet. */
bool keep_score(uint64_t field, int32_t score, tr_error *error);

/*
 * The wins so far of this game's players, whichever seats they had. False if they have no tally:
 * a person has no name, two names are the same, only computers play, or it is a practice game.
 */
bool read_head_to_head(const tr_match *match, int32_t wins[TR_MAX_PLAYERS]);

/*
 * Makes the players' tally, if they have one, count the game as it stands. `counted` is the winner
 * that it was last counted with, whose win an undo takes away. For a game between terminals that is
 * kept on disk instead, so that joining again, or sharing an account, counts nothing twice.
 */
bool update_head_to_head(const tr_match *match, int32_t counted, tr_error *error);

#endif
