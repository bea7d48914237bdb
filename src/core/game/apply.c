/*
 * Every change to a game begins at tr_apply, at the end of this file. To follow
 *
 *     a step:  tr_apply -> drive -> tr_step_obstacle (move.c) -> collision/step.c
 *     a shot:  tr_apply -> tr_fire (shot.c) -> collision/cast.c
 *
 * What is allowed and what it costs is in costs.c, and whose turn it is in turn.c. You need neither
 * in order to understand collisions.
 */
#include "core/game/apply.h"

#include "core/game/move.h"
#include "core/game/rules/crates.h"
#include "core/game/rules/knockback.h"
#include "core/game/rules/lob.h"
#include "core/game/shot.h"

static tr_real_point position_of(const tr_tank *tank)
{
    return tr_real_point_of(tr_corner(tank->hull, 0));
}

/* A step into an enemy hits it, and the tank that rams stays where it is. */
static tr_result ram(tr_state *state, tr_outcome *outcome, tr_trace *trace)
{
    if (!tr_pay_for_ram(state, outcome)) {
        return TR_REFUSED;
    }
    const int32_t enemy = outcome->met.index;
    tr_hit_tank(state, (tr_event){TR_EVENT_HIT, enemy, .damage = 1}, outcome);
    tr_push_ahead(state, enemy, outcome->action.kind, outcome, trace);
    return TR_RAMMED;
}

/* Test first, and move only if nothing is in the way. So a tank is never inside anything. */
static tr_result drive(tr_state *state, tr_outcome *outcome, tr_trace *trace)
{
    tr_tank *tank = &state->tanks[outcome->tank];
    const tr_length step = state->setup->map->tanks[outcome->tank].step;
    const tr_point shift = tr_step_shift(outcome->action.kind, step);

    outcome->met = tr_step_obstacle(state, outcome->tank, shift, &outcome->met_box, trace);
    if (tr_is_enemy_hull(state, outcome->met)) {
        return ram(state, outcome, trace);
    }
    if (outcome->met.kind != TR_NOTHING) {
        outcome->cost = 0;
        return TR_BLOCKED;
    }
    tr_pay_for_step(state, outcome);
    tank->hull = tr_shifted(tank->hull, shift);
    outcome->end = position_of(tank);
    tr_take_crates(state, outcome->tank, outcome, trace);
    return TR_MOVED;
}

static tr_result choose(tr_state *state, tr_outcome *outcome)
{
    outcome->tank = tr_tank_numbered(state->setup->map, state->player, outcome->action.number);
    outcome->end = position_of(&state->tanks[outcome->tank]);
    state->chosen[state->player] = outcome->tank;
    return TR_CHOSEN;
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
    outcome->met = TR_NO_OBSTACLE;
    outcome->met_box = (tr_box){0};
    outcome->end = position_of(&state->tanks[outcome->tank]);
    outcome->path_count = 0;
    outcome->event_count = 0;
    outcome->struck.count = 0;
    outcome->broken_count = 0;
}

void tr_apply(tr_state *state, tr_action action, tr_outcome *outcome, tr_trace *trace)
{
    begin_outcome(state, action, outcome);
    if (outcome->refusal != TR_ALLOWED) {
        outcome->result = TR_REFUSED;
    } else if (tr_is_step(action.kind)) {
        outcome->result = drive(state, outcome, trace);
    } else if (action.kind == TR_FIRE) {
        tr_pay_for_shot(state, outcome);
        outcome->result = tr_fire(state, outcome, trace);
    } else if (action.kind == TR_LOB) {
        tr_pay_for_shot(state, outcome);
        outcome->result = tr_lob(state, outcome, trace);
    } else if (action.kind == TR_CHOOSE) {
        outcome->result = choose(state, outcome);
    } else if (action.kind == TR_END) {
        outcome->result = TR_ENDED;
    } else {
        outcome->result = tr_declare(state, outcome);
    }
    TR_NOTE(trace, TR_TRACE_VERDICT, .obstacle = outcome->met,
            .collides = outcome->met.kind != TR_NOTHING, .point = outcome->end,
            .number = (int32_t)outcome->result);
    tr_after_action(state, outcome);
}
