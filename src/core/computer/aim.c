/* Shots tried through tr_apply, so that they are right under any rules and either physics. */
#include "core/computer/aim.h"

enum {
    WIDEST_HALF_GAP = 90 * TR_DEGREE,
    IDLE_TURN = 7 * TR_DEGREE,
};

typedef struct {
    bool target, friend;
} victims;

tr_angle tr_angle_towards(tr_box from, tr_box to)
{
    return tr_bearing(tr_vector_between(tr_centre(from), tr_centre(to)));
}

static victims victims_of(const tr_state *state, tr_action action, int32_t target)
{
    tr_state copy = *state;
    copy.foreseen = true;
    tr_outcome outcome;
    tr_apply(&copy, action, &outcome, NULL);
    victims hit = {false, false};
    for (int32_t i = 0; i < outcome.event_count; i++) {
        const tr_event *event = &outcome.events[i];
        if (event->kind == TR_EVENT_HIT) {
            hit.target |= event->tank == target;
            hit.friend |= tr_player_of(state, event->tank) == state->player;
        }
    }
    return hit;
}

bool tr_would_hit(const tr_state *state, tr_action action, int32_t target)
{
    const victims hit = victims_of(state, action, target);
    return hit.target && !hit.friend;
}

bool tr_would_hit_own(const tr_state *state, tr_action action)
{
    return victims_of(state, action, -1).friend;
}

static tr_action shot_at(tr_angle angle)
{
    return (tr_action){.kind = TR_FIRE, .angle = tr_reduced(angle)};
}

/* The last angle that still hits, turning by `sense`: in growing strides, then shrinking ones. */
static tr_angle edge_of_gap(const tr_state *state, tr_angle angle, int32_t target, int32_t sense)
{
    tr_angle stride = 1;
    while (stride < WIDEST_HALF_GAP &&
           tr_would_hit(state, shot_at(angle + sense * stride), target)) {
        angle += sense * stride;
        stride *= 2;
    }
    for (stride /= 2; stride > 0; stride /= 2) {
        if (tr_would_hit(state, shot_at(angle + sense * stride), target)) {
            angle += sense * stride;
        }
    }
    return angle;
}

static tr_angle rounded_to(tr_angle angle, tr_angle unit)
{
    return (tr_reduced(angle) + unit / 2) / unit * unit;
}

tr_action tr_centred_shot(const tr_state *state, tr_action shot, int32_t target)
{
    const tr_angle middle =
        (edge_of_gap(state, shot.angle, target, -1) + edge_of_gap(state, shot.angle, target, 1)) /
        2;
    for (tr_angle unit = TR_DEGREE; unit > 0; unit /= 10) {
        const tr_action centred = shot_at(rounded_to(middle, unit));
        if (tr_would_hit(state, centred, target)) {
            return centred;
        }
    }
    return shot;
}

tr_action tr_passing_shot(const tr_state *state, int32_t target)
{
    const tr_box hull = state->tanks[tr_active_tank(state)].hull;
    const tr_angle ahead = rounded_to(tr_angle_towards(hull, state->tanks[target].hull), TR_DEGREE);
    for (tr_angle turn = 0; turn < TR_FULL_TURN; turn += IDLE_TURN) {
        if (!tr_would_hit_own(state, shot_at(ahead + turn))) {
            return shot_at(ahead + turn);
        }
    }
    return shot_at(ahead);
}

tr_action tr_quick_passing_shot(const tr_state *state)
{
    tr_angle angle = 0;
    while (angle < 270 * TR_DEGREE && tr_would_hit_own(state, shot_at(angle))) {
        angle += 90 * TR_DEGREE;
    }
    return shot_at(angle);
}
