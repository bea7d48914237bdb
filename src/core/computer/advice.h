/* Help for a person who is practising or going over a game. It works under any rules. */
#ifndef TR_CORE_COMPUTER_ADVICE_H
#define TR_CORE_COMPUTER_ADVICE_H

#include "core/computer/solver.h"
#include "core/game/history.h"

typedef struct tr_adviser tr_adviser;

/* Returns at once. NULL if memory runs out. The setup must outlive it. */
tr_adviser *tr_adviser_new(const tr_setup *setup);
void tr_adviser_free(tr_adviser *adviser);

/*
 * Does a few milliseconds of the solving that hints and blunders need, and returns how far it has
 * got, from 0 to 100. A screen calls it until 100; otherwise they do the rest in one go.
 */
int32_t tr_adviser_prepare(tr_adviser *adviser);

typedef struct {
    tr_action action;
    bool is_pass;       /* it is a shot that misses on purpose, so as to stay put */
    bool solved;        /* else the action is only what `hard` would do */
    tr_verdict verdict; /* if solved: for the player to move, before the action */
} tr_hint;

/* For `history->now`, which must not be over. */
tr_hint tr_hint_for(tr_adviser *adviser, const tr_history *history);

/* Does a slice of the work of tr_hint_for. Once this is true, that returns at once. */
bool tr_think_of_hint(tr_adviser *adviser, const tr_history *history);

typedef struct {
    tr_box hull;
    bool needs_move; /* the enemy would have to drive first, and has the credits to */
} tr_threat;

/*
 * The positions of the active tank that an enemy could hit on its next turn, were no other hull
 * in the way. Of a large map, only the nearest are looked at. A very narrow rebound or textbook
 * shot may be overlooked. Returns how many; they are valid until the adviser's next call.
 */
int32_t tr_find_threats(tr_adviser *adviser, const tr_state *state, const tr_threat **threats);

/* Does a slice of the work of tr_find_threats. Once this is true, that returns at once. */
bool tr_think_of_threats(tr_adviser *adviser, const tr_state *state);

/*
 * The index of the entry that threw the game away: the loser's last action from a position that
 * was not lost, or with no winner yet, anyone's last that made their fate worse. -1 if there is
 * none, or the solver does not apply.
 */
int32_t tr_find_blunder(tr_adviser *adviser, const tr_history *history);

#endif
