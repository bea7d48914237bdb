/*
 * What the rules allow, what it costs, and when the turn passes.
 *
 * A move is as many steps as the tank's speed, and is paid for at its first. With the credits rule,
 * a turn lasts until its player ends it. Without it, a turn is one move or one shot.
 */
#ifndef TR_CORE_GAME_COSTS_H
#define TR_CORE_GAME_COSTS_H

#include "core/game/outcome.h"

/* Before any surcharge. A turn without credits counts as one credit, which any action uses up. */
typedef struct {
    bool has_credits;
    int32_t income, most;
    int32_t move, shot, ram, lob, retreat;
} tr_prices;

tr_prices tr_prices_of(const tr_setup *setup);

/* Each shot or lob of a tank's turn costs one more than the last. */
static inline int32_t tr_with_surcharge(int32_t price, int32_t shots_before)
{
    return price + shots_before;
}

/* What `player` will have to spend when their turn next begins. */
int32_t tr_credits_next_turn(const tr_state *state, int32_t player);

/* Why the rules forbid `action`, or TR_ALLOWED. An allowed step may still be blocked. */
tr_refusal tr_refusal_of(const tr_state *state, tr_action action);

/* What the active tank would pay now; 0 without the credits rule. A ram may cost more than this. */
int32_t tr_cost_of(const tr_state *state, tr_action_kind kind);

/* For tr_apply: these take the credits, steps and shells that an allowed action uses up. */
void tr_pay_for_step(tr_state *state, const tr_outcome *outcome);
void tr_pay_for_shot(tr_state *state, const tr_outcome *outcome);

/* A step is found to be a ram only once it is tried. False, with the refusal, if it may not be. */
bool tr_pay_for_ram(tr_state *state, tr_outcome *outcome);

/* Whether the turn goes on after a step, a ram or a shot. */
bool tr_may_act_again(const tr_state *state);

/* The last two are in turn.c. */

/* Names any winner, and passes the turn on if that action was its last. */
void tr_after_action(tr_state *state, tr_outcome *outcome);

/* Plays an action for which tr_is_declaration is true, and which the rules allow. */
tr_result tr_declare(tr_state *state, tr_outcome *outcome);

#endif
