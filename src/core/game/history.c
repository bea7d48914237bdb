/* Going back is playing forward again, from the nearest of the states kept along the way. */
#include "core/game/history.h"

#include <assert.h>
#include <stdlib.h>

#include "base/array.h"
#include "core/game/random.h"

enum {
    ACTIONS_BETWEEN_CHECKPOINTS = 256,
    /* Each square that falls has the walls indexed again, so a large map keeps states sooner. */
    WALLS_INDEXED_BETWEEN_CHECKPOINTS = 1 << 20,
};

static bool make_room(tr_history *history)
{
    return TR_RESERVE(history->entries, history->capacity, history->played + 1);
}

/* Without the memory for it, going back only takes longer. */
static bool keep_checkpoint(tr_history *history)
{
    if (!TR_RESERVE(history->checkpoints, history->checkpoint_capacity,
                    history->checkpoint_count + 1)) {
        return false;
    }
    history->checkpoints[history->checkpoint_count++] =
        (tr_checkpoint){history->now, history->played};
    return true;
}

/* The last checkpoint that is no later than `played` actions. */
static int32_t checkpoint_before(const tr_history *history, int32_t played)
{
    int32_t low = 0;
    int32_t high = history->checkpoint_count - 1;
    while (low < high) {
        const int32_t middle = high - (high - low) / 2;
        if (history->checkpoints[middle].played <= played) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    return low;
}

static bool is_checkpoint_due(const tr_history *history)
{
    const tr_checkpoint *last = &history->checkpoints[history->checkpoint_count - 1];
    const int64_t strikes = history->now.walls.damage->depth - last->state.walls.damage->depth;
    return history->played - last->played >= ACTIONS_BETWEEN_CHECKPOINTS ||
           strikes * history->now.setup->map->wall_count >= WALLS_INDEXED_BETWEEN_CHECKPOINTS;
}

bool tr_history_init(tr_history *history, const tr_setup *setup)
{
    *history = (tr_history){.now = tr_first_state(setup)};
    if (!make_room(history) || !keep_checkpoint(history)) {
        tr_history_free(history);
        return false;
    }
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
    if (history->played == TR_MAX_ACTIONS || !make_room(history)) {
        return false;
    }
    tr_apply(&history->now, action, outcome, trace);
    if (tr_wall_store_failed(history->now.setup->wall_store)) {
        tr_history_seek(history, history->played);
        return false;
    }
    if (history->played < history->count) {
        history->checkpoint_count = checkpoint_before(history, history->played) + 1;
    }
    const uint64_t chain = chain_after(history, action);
    history->entries[history->played++] = (tr_entry){action,
                                                     outcome->turn,
                                                     outcome->player,
                                                     outcome->result,
                                                     (uint32_t)tr_state_hash(&history->now),
                                                     chain,
                                                     false};
    history->count = history->played;
    if (is_checkpoint_due(history)) {
        keep_checkpoint(history);
    }
    return true;
}

tr_state tr_history_state(const tr_history *history, int32_t played)
{
    assert(played >= 0 && played <= history->count);
    const tr_checkpoint *checkpoint = &history->checkpoints[checkpoint_before(history, played)];
    tr_state state = checkpoint->state;
    tr_outcome outcome;
    for (int32_t i = checkpoint->played; i < played; i++) {
        tr_apply(&state, history->entries[i].action, &outcome, NULL);
    }
    return state;
}

void tr_history_forget(tr_history *history)
{
    history->played = history->count = history->checkpoint_count = 0;
    keep_checkpoint(history);
}

void tr_history_seek(tr_history *history, int32_t played)
{
    history->now = tr_history_state(history, played);
    history->played = played;
}
