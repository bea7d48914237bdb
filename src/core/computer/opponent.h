/* Computer players. They only ever propose actions: the game goes through tr_apply as usual. */
#ifndef TR_CORE_COMPUTER_OPPONENT_H
#define TR_CORE_COMPUTER_OPPONENT_H

#include "core/computer/solver.h"
#include "core/game/history.h"
#include "core/game/options.h"

typedef struct tr_opponent tr_opponent;

/* NULL if memory runs out. The setup must outlive it. One opponent may play any seat. */
tr_opponent *tr_opponent_new(const tr_setup *setup, tr_level level);
void tr_opponent_free(tr_opponent *opponent);

/* The level that it really plays at: `perfect` plays as `hard` where the solver does not apply. */
tr_level tr_opponent_level(const tr_opponent *opponent);

/* Why that is not the level asked for, with no full stop; or "". */
const char *tr_opponent_excuse(const tr_opponent *opponent);

/* The solver that it plays by, or NULL. Its work is done once the opponent is prepared. */
const tr_solver *tr_opponent_solver(const tr_opponent *opponent);

/* Does a few milliseconds of any solving, and returns how far that has got, from 0 to 100. */
int32_t tr_opponent_prepare(tr_opponent *opponent);

/*
 * An action for `history->now` that is neither blocked nor refused. It depends only on the seed
 * and the actions played, so undo and resume change nothing.
 */
tr_action tr_opponent_action(tr_opponent *opponent, const tr_history *history);

/*
 * The same, a slice of work at a time, for callers that must stay responsive. True once `action`
 * is set. The history may change between calls, and the work may be abandoned.
 */
bool tr_opponent_think(tr_opponent *opponent, const tr_history *history, tr_action *action);

/* From 0 to 99 while it is solving the map; otherwise -1. */
int32_t tr_opponent_progress(const tr_opponent *opponent);

/* True if, as the player to move under classic rules, it has long found no way forward. */
bool tr_opponent_wants_draw(const tr_opponent *opponent, const tr_history *history);

#endif
