/* While a draw is on offer, the move goes round the other players, and the turn stands still. */
#include "core/game/ending.h"

#include "core/game/turn.h"

/* Asks the next player. The game is drawn once the question has come back to the one who asked. */
static void pass_offer_on(tr_state *state)
{
    int32_t next = state->player;
    do {
        next = (next + 1) % TR_MAX_PLAYERS;
    } while (!tr_is_in_game(state, next));
    if (next == state->offered_by) {
        state->winner = TR_DRAW;
    } else {
        state->player = next;
    }
}

/* The player's tanks become wrecks, and any others play on. */
static void withdraw(tr_state *state, tr_outcome *outcome)
{
    for (int32_t tank = 0; tank < tr_tank_count(state); tank++) {
        if (tr_player_of(state, tank) == state->player) {
            state->tanks[tank].armour = 0;
        }
    }
    tr_count_survivors(state);
    if (state->winner != TR_STILL_PLAYING) {
        return;
    }
    if (state->draw_is_offered) {
        pass_offer_on(state);
    } else {
        tr_pass_turn(state, outcome);
    }
}

static tr_result declare(tr_state *state, tr_outcome *outcome)
{
    switch (outcome->action.kind) {
    case TR_OFFER_DRAW:
        if (!state->draw_is_offered) {
            state->draw_is_offered = true;
            state->offered_by = state->player;
        }
        pass_offer_on(state);
        return state->winner == TR_DRAW ? TR_ENDED_IN_DRAW : TR_OFFERED;
    case TR_DECLINE:
        state->draw_is_offered = false;
        state->player = state->offered_by;
        return TR_DECLINED;
    case TR_LIMIT:
        state->winner = TR_DRAW;
        return TR_ENDED_IN_DRAW;
    default:
        withdraw(state, outcome);
        return outcome->action.kind == TR_RESIGN ? TR_RESIGNED : TR_FORFEITED;
    }
}

tr_result tr_declare(tr_state *state, tr_outcome *outcome)
{
    const tr_result result = declare(state, outcome);
    state->draw_is_offered = state->draw_is_offered && state->winner == TR_STILL_PLAYING;
    return result;
}
