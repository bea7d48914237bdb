/* Turns, rounds and victory. */
#include "core/game/turn.h"

#include "core/game/rules/crates.h"
#include "core/game/rules/ring.h"

void tr_count_survivors(tr_state *state)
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
        tr_count_survivors(state);
    }
    if (state->winner == TR_STILL_PLAYING) {
        state->round++;
    }
}

void tr_pass_turn(tr_state *state, tr_outcome *outcome)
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
    const int32_t income = tr_rule_value(state->setup, TR_RULE_CREDITS);
    state->credits[next] = tr_min(state->credits[next] + income, 2 * income);
    tr_restock_crates(state, outcome);
}
