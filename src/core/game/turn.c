/* Turns, rounds and victory; resigning, forfeiting, agreeing a draw, and the round limit. */
#include "core/game/costs.h"
#include "core/game/rules/crates.h"
#include "core/game/rules/ring.h"

/* After hits: chooses a living tank for each player who has one, and names any winner. */
static void count_survivors(tr_state *state)
{
    int32_t survivors = 0;
    int32_t last = TR_DRAW;
    for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        if (!tr_is_in_game(state, player)) {
            const int32_t next = tr_next_tank(state, player, state->chosen[player]);
            state->chosen[player] = next >= 0 ? next : state->chosen[player];
        }
        if (tr_is_in_game(state, player)) {
            survivors++;
            last = player;
        }
    }
    state->winner = survivors > 1 ? TR_STILL_PLAYING : last;
}

static void end_round(tr_state *state, tr_outcome *outcome)
{
    if (tr_rule_value(state->setup, TR_RULE_RING) > 0) {
        const tr_box safe = tr_safe_area(state->setup, state->round);
        for (int32_t tank = 0; tank < tr_tank_count(state); tank++) {
            if (tr_is_alive(state, tank) && !tr_is_safe(safe, state->tanks[tank].hull)) {
                tr_hit_tank(state, (tr_event){TR_EVENT_RING_HIT, tank, .damage = 1}, outcome);
            }
        }
        count_survivors(state);
    }
    if (state->winner == TR_STILL_PLAYING) {
        state->round++;
    }
}

/* Ends the turn, and with the last turn of a round, the round. */
static void pass_turn(tr_state *state, tr_outcome *outcome)
{
    int32_t next = state->player;
    do {
        next = (next + 1) % TR_MAX_PLAYERS;
        if (next == state->setup->first_player) {
            end_round(state, outcome);
        }
        if (state->winner != TR_STILL_PLAYING) {
            return;
        }
    } while (!tr_is_in_game(state, next));

    state->player = next;
    state->turn++;
    state->steps_left = 0;
    for (int32_t tank = 0; tank < tr_tank_count(state); tank++) {
        state->tanks[tank].shots_this_turn = 0;
        state->tanks[tank].retreats_this_turn = 0;
    }
    if (tr_prices_of(state->setup).has_credits) {
        state->credits[next] = tr_credits_next_turn(state, next);
    }
    tr_restock_crates(state, outcome);
}

void tr_after_action(tr_state *state, tr_outcome *outcome)
{
    const tr_action_kind kind = outcome->action.kind;
    if (tr_changed_nothing(outcome->result) || kind == TR_CHOOSE || tr_is_declaration(kind)) {
        return;
    }
    if (outcome->event_count > 0) {
        count_survivors(state);
    }
    if (state->winner == TR_STILL_PLAYING && (kind == TR_END || !tr_may_act_again(state))) {
        pass_turn(state, outcome);
    }
}

/*
 * While a draw is on offer the turn stands still, and each of the other players is asked. The game
 * is drawn once the question has come back to the one who made the offer.
 */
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
    count_survivors(state);
    if (state->winner != TR_STILL_PLAYING) {
        return;
    }
    if (state->draw_is_offered) {
        pass_offer_on(state);
    } else {
        pass_turn(state, outcome);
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
