/* What is allowed, what it costs, and when the turn passes. The collisions are elsewhere. */
#include "core/game/apply.h"

#include "core/game/ending.h"
#include "core/game/move.h"
#include "core/game/rules/crates.h"
#include "core/game/rules/knockback.h"
#include "core/game/rules/lob.h"
#include "core/game/shot.h"
#include "core/game/turn.h"

static bool has_credits(const tr_state *state)
{
    return tr_rule_value(state->setup, TR_RULE_CREDITS) > 0;
}

static bool is_mid_move(const tr_state *state)
{
    return state->steps_left > 0 && state->moving_tank == tr_active_tank(state);
}

static bool is_enemy(const tr_state *state, tr_obstacle obstacle)
{
    return obstacle.kind == TR_HULL && tr_player_of(state, obstacle.index) != state->player;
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
    return is_enemy(state, tr_step_obstacle(state, tank, shift, NULL)) ? ram : move;
}

int32_t tr_cost_of(const tr_state *state, tr_action_kind kind)
{
    if (!has_credits(state) || kind == TR_CHOOSE || kind == TR_END || tr_is_declaration(kind)) {
        return 0;
    }
    if (tr_is_step(kind)) {
        return cost_of_step(state, kind);
    }
    return tr_rule_value(state->setup, kind == TR_LOB ? TR_RULE_LOB_COST : TR_RULE_SHOT_COST) +
           state->tanks[tr_active_tank(state)].shots_this_turn;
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

static tr_result ram(tr_state *state, tr_outcome *outcome, tr_trace *trace)
{
    if (has_fired(state)) {
        outcome->cost = 0;
        outcome->refusal = TR_RAM_IN_RETREAT;
        return TR_REFUSED;
    }
    outcome->cost = has_credits(state) ? tr_rule_value(state->setup, TR_RULE_RAM_COST) : 0;
    if (outcome->cost > state->credits[state->player]) {
        outcome->refusal = TR_TOO_FEW_CREDITS;
        return TR_REFUSED;
    }
    state->credits[state->player] -= outcome->cost;
    state->steps_left = 0;
    tr_hit_tank(state, (tr_event){TR_EVENT_HIT, outcome->met.index, .damage = 1}, outcome);
    tr_push_ahead(state, outcome->met.index, outcome->action.kind, outcome, trace);
    return TR_RAMMED;
}

static tr_result step(tr_state *state, tr_outcome *outcome, tr_trace *trace)
{
    const int32_t tank = outcome->tank;
    const tr_point shift = tr_step_shift(outcome->action.kind, state->setup->map->tanks[tank].step);
    outcome->met = tr_step_obstacle_and_box(state, tank, shift, &outcome->met_box, trace);
    if (is_enemy(state, outcome->met)) {
        return ram(state, outcome, trace);
    }
    if (outcome->met.kind != TR_NOTHING) {
        outcome->cost = 0;
        return TR_BLOCKED;
    }
    state->credits[state->player] -= outcome->cost;
    state->tanks[tank].retreats_this_turn += has_fired(state) && !is_mid_move(state) ? 1 : 0;
    state->steps_left = (is_mid_move(state) ? state->steps_left : tr_speed_of(state, tank)) - 1;
    state->moving_tank = tank;
    state->tanks[tank].hull = tr_shifted(state->tanks[tank].hull, shift);
    outcome->end = tr_real_point_of(tr_corner(state->tanks[tank].hull, 0));
    tr_take_crates(state, tank, outcome, trace);
    return TR_MOVED;
}

static tr_result shoot(tr_state *state, tr_outcome *outcome, tr_trace *trace)
{
    tr_tank *tank = &state->tanks[outcome->tank];
    state->credits[state->player] -= outcome->cost;
    state->steps_left = 0;
    tank->cannon = tr_reduced(outcome->action.angle);
    tank->shots_this_turn++;
    if (outcome->action.kind == TR_LOB) {
        tank->shells--;
        tr_lob(state, outcome, trace);
    } else {
        tr_fire(state, outcome, trace);
    }
    return tr_hit_any_tank(outcome) ? TR_HIT : TR_MISS;
}

static tr_result act(tr_state *state, tr_outcome *outcome, tr_trace *trace)
{
    const tr_action action = outcome->action;
    if (outcome->refusal != TR_ALLOWED) {
        return TR_REFUSED;
    }
    if (action.kind == TR_CHOOSE) {
        outcome->tank = tr_tank_numbered(state->setup->map, state->player, action.number);
        outcome->end = tr_real_point_of(tr_corner(state->tanks[outcome->tank].hull, 0));
        state->chosen[state->player] = outcome->tank;
        return TR_CHOSEN;
    }
    if (tr_is_declaration(action.kind)) {
        return tr_declare(state, outcome);
    }
    if (action.kind == TR_END) {
        return TR_ENDED;
    }
    return tr_is_step(action.kind) ? step(state, outcome, trace) : shoot(state, outcome, trace);
}

/* Field by field: clearing the arrays as well would cost more than most actions do. */
static void begin_outcome(const tr_state *state, tr_action action, tr_outcome *outcome)
{
    outcome->action = action;
    outcome->turn = state->turn;
    outcome->player = state->player;
    outcome->tank = tr_active_tank(state);
    outcome->refusal = tr_refusal_of(state, action);
    const bool priced = outcome->refusal == TR_ALLOWED || outcome->refusal == TR_TOO_FEW_CREDITS;
    outcome->cost = priced ? tr_cost_of(state, action.kind) : 0;
    outcome->met = (tr_obstacle){TR_NOTHING, 0};
    outcome->end = tr_real_point_of(tr_corner(state->tanks[outcome->tank].hull, 0));
    outcome->path_count = 0;
    outcome->event_count = 0;
    outcome->met_box = (tr_box){0};
    outcome->broken_count = 0;
    outcome->struck.count = 0;
}

void tr_apply(tr_state *state, tr_action action, tr_outcome *outcome, tr_trace *trace)
{
    begin_outcome(state, action, outcome);
    outcome->result = act(state, outcome, trace);
    TR_NOTE(trace, TR_TRACE_VERDICT, .obstacle = outcome->met,
            .collides = outcome->met.kind != TR_NOTHING, .point = outcome->end,
            .number = (int32_t)outcome->result);
    if (tr_changed_nothing(outcome->result) || outcome->result == TR_CHOSEN ||
        tr_is_declaration(action.kind)) {
        return;
    }
    if (outcome->event_count > 0) {
        tr_count_survivors(state);
    }
    const bool may_go_on = action.kind != TR_END && (has_credits(state) || is_mid_move(state)) &&
                           tr_is_alive(state, tr_active_tank(state));
    if (state->winner == TR_STILL_PLAYING && !may_go_on) {
        tr_pass_turn(state, outcome);
    }
}
