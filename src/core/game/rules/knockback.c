/*
 * A shot that flies more up or down than sideways throws its target left or right:
 *
 *              |
 *            +-v-----+
 *            | :  o  |  -->      The centre is right of the line of fire, so it goes right.
 *            +-:-----+
 */
#include "core/game/rules/knockback.h"

#include <stdlib.h>

#include "core/game/move.h"

static bool is_thrown(const tr_state *state, int32_t tank)
{
    return tr_rule_value(state->setup, TR_RULE_KNOCKBACK) > 0 && tr_is_alive(state, tank) &&
           state->setup->rules.physics == TR_EXACT;
}

static tr_action_kind way_aside(const tr_ray *shot, tr_box hull)
{
    const tr_vector heading = shot->direction;
    /* Positive if the centre is to the left of the shot, as the shot sees it. */
    const int64_t side = tr_cross(heading, tr_vector_between(shot->origin, tr_centre(hull)));
    if (abs(heading.y) >= abs(heading.x)) {
        return side != 0 && (side > 0) == (heading.y > 0) ? TR_LEFT : TR_RIGHT;
    }
    return side != 0 && (side > 0) == (heading.x < 0) ? TR_DOWN : TR_UP;
}

/* `heading` is the shot's, or (0, 0) for a ram. The steps are tested as usual, but not traced. */
static void push(tr_state *state, int32_t tank, tr_action_kind way, tr_real_point heading,
                 tr_outcome *outcome, tr_trace *trace)
{
    const tr_point shift = tr_step_shift(way, state->setup->map->tanks[tank].step);
    const int32_t most = tr_rule_value(state->setup, TR_RULE_KNOCKBACK);
    tr_box *hull = &state->tanks[tank].hull;
    const tr_box from = *hull;
    tr_obstacle stopper = {TR_NOTHING, 0};
    int32_t steps = 0;
    for (; steps < most; steps++) {
        stopper = tr_step_obstacle(state, tank, shift, NULL, NULL);
        if (stopper.kind != TR_NOTHING) {
            break;
        }
        *hull = tr_shifted(*hull, shift);
    }
    TR_NOTE(trace, TR_TRACE_PUSH, .obstacle = {TR_HULL, tank}, .point = outcome->end,
            .box = tr_real_box_of(from),
            .push = {heading, tr_real_point_of(shift), steps, most, stopper});
    if (steps > 0) {
        tr_add_event(outcome, (tr_event){TR_EVENT_PUSHED, tank, state->tanks[tank].armour,
                                         .box = *hull, .from = from});
    }
}

void tr_throw_aside(tr_state *state, int32_t tank, const tr_ray *shot, tr_outcome *outcome,
                    tr_trace *trace)
{
    if (is_thrown(state, tank)) {
        push(state, tank, way_aside(shot, state->tanks[tank].hull), tr_heading(shot), outcome,
             trace);
    }
}

void tr_push_ahead(tr_state *state, int32_t tank, tr_action_kind way, tr_outcome *outcome,
                   tr_trace *trace)
{
    if (is_thrown(state, tank)) {
        push(state, tank, way, (tr_real_point){0, 0}, outcome, trace);
    }
}
