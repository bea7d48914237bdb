/* Refusing an action, pricing it, and paying for it. */
#include "core/game/costs.h"

#include "core/game/move.h"
#include "core/game/rules/lob.h"

static bool has_credits(const tr_state *state)
{
    return tr_rule_value(state->setup, TR_RULE_CREDITS) > 0;
}

tr_prices tr_prices_of(const tr_setup *setup)
{
    const int32_t income = tr_rule_value(setup, TR_RULE_CREDITS);
    if (income == 0) {
        return (tr_prices){false, 1, 1, 1, 1, 1, 1, 1};
    }
    return (tr_prices){true,
                       income,
                       2 * income,
                       tr_rule_value(setup, TR_RULE_MOVE_COST),
                       tr_rule_value(setup, TR_RULE_SHOT_COST),
                       tr_rule_value(setup, TR_RULE_RAM_COST),
                       tr_rule_value(setup, TR_RULE_LOB_COST),
                       tr_rule_value(setup, TR_RULE_RETREAT_COST)};
}

int32_t tr_credits_next_turn(const tr_state *state, int32_t player)
{
    const tr_prices prices = tr_prices_of(state->setup);
    return tr_min(state->credits[player] + prices.income, prices.most);
}

static bool is_mid_move(const tr_state *state)
{
    return state->steps_left > 0 && state->moving_tank == tr_active_tank(state);
}

static bool has_fired(const tr_state *state)
{
    return state->tanks[tr_active_tank(state)].shots_this_turn > 0;
}

/* A ram may be affordable when a move is not. Version 1 of the rules refused it all the same. */
static int32_t cost_of_step(const tr_state *state, tr_action_kind way)
{
    if (has_fired(state) && tr_rule_value(state->setup, TR_RULE_RETREAT) > 0) {
        return is_mid_move(state) ? 0 : tr_rule_value(state->setup, TR_RULE_RETREAT_COST);
    }
    const int32_t move = is_mid_move(state) ? 0 : tr_rule_value(state->setup, TR_RULE_MOVE_COST);
    const int32_t ram = tr_rule_value(state->setup, TR_RULE_RAM_COST);
    if (ram >= move || move <= state->credits[state->player] || state->setup->rules.version == 1) {
        return move;
    }
    const int32_t tank = tr_active_tank(state);
    const tr_point shift = tr_step_shift(way, state->setup->map->tanks[tank].step);
    return tr_is_enemy_hull(state, tr_step_obstacle(state, tank, shift, NULL, NULL)) ? ram : move;
}

int32_t tr_cost_of(const tr_state *state, tr_action_kind kind)
{
    if (!has_credits(state) || kind == TR_CHOOSE || kind == TR_END || tr_is_declaration(kind)) {
        return 0;
    }
    if (tr_is_step(kind)) {
        return cost_of_step(state, kind);
    }
    return tr_with_surcharge(
        tr_rule_value(state->setup, kind == TR_LOB ? TR_RULE_LOB_COST : TR_RULE_SHOT_COST),
        state->tanks[tr_active_tank(state)].shots_this_turn);
}

static tr_refusal refusal_of_lob(const tr_state *state, tr_length distance)
{
    if (tr_rule_value(state->setup, TR_RULE_LOB) == 0) {
        return TR_NO_LOB_RULE;
    }
    if (state->tanks[tr_active_tank(state)].shells == 0) {
        return TR_NO_SHELLS;
    }
    return distance > 0 && distance <= tr_longest_lob(state) ? TR_ALLOWED : TR_BAD_DISTANCE;
}

/* A tank that has fired may only fire again or retreat, and once it retreats, only that. */
static tr_refusal refusal_after_firing(const tr_state *state, tr_action_kind kind)
{
    const int32_t made = state->tanks[tr_active_tank(state)].retreats_this_turn;
    const int32_t allowed = tr_rule_value(state->setup, TR_RULE_RETREAT);
    if (!tr_is_step(kind)) {
        return made > 0 ? TR_HAS_RETREATED : TR_ALLOWED;
    }
    if (allowed == 0) {
        return TR_HAS_FIRED;
    }
    return made < allowed || is_mid_move(state) ? TR_ALLOWED : TR_NO_RETREAT_LEFT;
}

tr_refusal tr_refusal_of(const tr_state *state, tr_action action)
{
    if (state->winner != TR_STILL_PLAYING) {
        return TR_GAME_IS_OVER;
    }
    if (tr_is_declaration(action.kind)) {
        return action.kind != TR_DECLINE || state->draw_is_offered ? TR_ALLOWED
                                                                   : TR_NOTHING_TO_DECLINE;
    }
    if (state->draw_is_offered) {
        return TR_MUST_ANSWER;
    }
    if (action.kind == TR_END) {
        return has_credits(state) || is_mid_move(state) ? TR_ALLOWED : TR_NOTHING_TO_END;
    }
    if (!tr_is_step(action.kind) && !has_credits(state) && is_mid_move(state)) {
        return TR_IS_MID_MOVE;
    }
    if (action.kind == TR_CHOOSE) {
        const int32_t tank = tr_tank_numbered(state->setup->map, state->player, action.number);
        return tank >= 0 && tr_is_alive(state, tank) ? TR_ALLOWED : TR_NO_SUCH_TANK;
    }
    if (has_fired(state) && refusal_after_firing(state, action.kind) != TR_ALLOWED) {
        return refusal_after_firing(state, action.kind);
    }
    if (action.kind == TR_LOB && refusal_of_lob(state, action.distance) != TR_ALLOWED) {
        return refusal_of_lob(state, action.distance);
    }
    const bool affordable = tr_cost_of(state, action.kind) <= state->credits[state->player];
    return affordable ? TR_ALLOWED : TR_TOO_FEW_CREDITS;
}

void tr_pay_for_step(tr_state *state, const tr_outcome *outcome)
{
    state->credits[state->player] -= outcome->cost;
    if (!is_mid_move(state)) {
        state->tanks[outcome->tank].retreats_this_turn += has_fired(state) ? 1 : 0;
        state->moving_tank = outcome->tank;
        state->steps_left = tr_speed_of(state, outcome->tank);
    }
    state->steps_left--;
}

void tr_pay_for_shot(tr_state *state, const tr_outcome *outcome)
{
    tr_tank *tank = &state->tanks[outcome->tank];
    state->credits[state->player] -= outcome->cost;
    state->steps_left = 0;
    tank->shots_this_turn++;
    tank->shells -= outcome->action.kind == TR_LOB ? 1 : 0;
}

bool tr_pay_for_ram(tr_state *state, tr_outcome *outcome)
{
    if (has_fired(state)) {
        outcome->cost = 0;
        outcome->refusal = TR_RAM_IN_RETREAT;
        return false;
    }
    outcome->cost = has_credits(state) ? tr_rule_value(state->setup, TR_RULE_RAM_COST) : 0;
    if (outcome->cost > state->credits[state->player]) {
        outcome->refusal = TR_TOO_FEW_CREDITS;
        return false;
    }
    state->credits[state->player] -= outcome->cost;
    state->steps_left = 0;
    return true;
}

bool tr_may_act_again(const tr_state *state)
{
    return (has_credits(state) || is_mid_move(state)) && tr_is_alive(state, tr_active_tank(state));
}
