/* A game's actions, and a way to stand at any point among them: undo, redo and replay. */
#ifndef TR_CORE_GAME_HISTORY_H
#define TR_CORE_GAME_HISTORY_H

#include "core/game/apply.h"
#include "core/game/start.h"

enum {
    TR_MAX_ACTIONS = 1000000
};

typedef struct {
    tr_action action;
    int32_t turn, player;
    tr_result result;
    uint32_t check; /* the low half of tr_state_hash, after the action */
    uint64_t chain; /* a hash of this action and all before it, to tell two lines of play apart */
    bool is_joined; /* one click or key made it and the action before it, so they are undone as one
                     */
} tr_entry;

typedef struct {
    tr_state state;
    int32_t played; /* the actions before it */
} tr_checkpoint;

typedef struct {
    tr_entry *entries; /* blocked and refused actions too */
    int32_t count, capacity;
    int32_t played; /* `now` is the state after this many; the rest can be redone */
    tr_state now;
    tr_checkpoint *checkpoints; /* in order, from the first state */
    int32_t checkpoint_count, checkpoint_capacity;
} tr_history;

/* False if memory runs out. The setup must stay where it is until tr_history_free. */
bool tr_history_init(tr_history *history, const tr_setup *setup);
void tr_history_free(tr_history *history);

/* Applies `action` to `now`, and forgets what could be redone. False if the history is full. */
bool tr_history_play(tr_history *history, tr_action action, tr_outcome *outcome, tr_trace *trace);

/* The state after `played` actions, from 0 to `count`. It takes a few hundred applies at most. */
tr_state tr_history_state(const tr_history *history, int32_t played);

/* Drops every action, so that the history begins at `now`. */
void tr_history_forget(tr_history *history);

/* Makes the state after `played` actions `now`. */
void tr_history_seek(tr_history *history, int32_t played);

#endif
