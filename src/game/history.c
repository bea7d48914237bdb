/* Going back is playing forward again, from the nearest of the states kept along the way. */
#include "game/history.h"

#include <assert.h>
#include <stdlib.h>

#include "game/random.h"

enum {
    ACTIONS_BETWEEN_CHECKPOINTS = 256
};

static bool grow(tr_history *history)
{
    const int32_t capacity = tr_max(ACTIONS_BETWEEN_CHECKPOINTS, 2 * history->capacity);
    tr_entry *entries = realloc(history->entries, (size_t)capacity * sizeof *entries);
    if (entries == NULL) {
        return false;
    }
    history->entries = entries;
    const size_t kept = (size_t)(capacity / ACTIONS_BETWEEN_CHECKPOINTS) + 1;
    tr_state *checkpoints = realloc(history->checkpoints, kept * sizeof *checkpoints);
    if (checkpoints == NULL) {
        return false;
    }
    history->checkpoints = checkpoints;
    history->capacity = capacity;
    return true;
}

bool tr_history_init(tr_history *history, const tr_setup *setup)
{
    *history = (tr_history){.now = tr_first_state(setup)};
    if (!grow(history)) {
        tr_history_free(history);
        return false;
    }
    history->checkpoints[0] = history->now;
    return true;
}

void tr_history_free(tr_history *history)
{
    free(history->entries);
    free(history->checkpoints);
    *history = (tr_history){0};
}

static uint64_t chain_after(const tr_history *history, tr_action action)
{
    const int32_t parts[] = {(int32_t)action.kind, action.angle, action.distance, action.number};
    uint64_t chain = history->played > 0 ? history->entries[history->played - 1].chain : 0;
    for (size_t i = 0; i < sizeof parts / sizeof parts[0]; i++) {
        chain = tr_mix(chain + (uint32_t)parts[i] + 1);
    }
    return chain;
}

bool tr_history_play(tr_history *history, tr_action action, tr_outcome *outcome, tr_trace *trace)
{
    if (history->played == TR_MAX_ACTIONS ||
        (history->played == history->capacity && !grow(history))) {
        return false;
    }
    tr_apply(&history->now, action, outcome, trace);
    if (tr_wall_store_failed(history->now.setup->wall_store)) {
        tr_history_seek(history, history->played);
        return false;
    }
    const uint64_t chain = chain_after(history, action);
    history->entries[history->played++] = (tr_entry){action,
                                                     outcome->turn,
                                                     outcome->player,
                                                     outcome->result,
                                                     (uint32_t)tr_state_hash(&history->now),
                                                     chain};
    history->count = history->played;
    if (history->played % ACTIONS_BETWEEN_CHECKPOINTS == 0) {
        history->checkpoints[history->played / ACTIONS_BETWEEN_CHECKPOINTS] = history->now;
    }
    return true;
}

tr_state tr_history_state(const tr_history *history, int32_t played)
{
    assert(played >= 0 && played <= history->count);
    const int32_t checkpoint = played / ACTIONS_BETWEEN_CHECKPOINTS;
    tr_state state = history->checkpoints[checkpoint];
    tr_outcome outcome;
    for (int32_t i = checkpoint * ACTIONS_BETWEEN_CHECKPOINTS; i < played; i++) {
        tr_apply(&state, history->entries[i].action, &outcome, NULL);
    }
    return state;
}

void tr_history_forget(tr_history *history)
{
    history->checkpoints[0] = history->now;
    history->played = history->count = 0;
}

void tr_history_seek(tr_history *history, int32_t played)
{
    history->now = tr_history_state(history, played);
    history->played = played;
}
