/* Shots tried through tr_apply, so that they are right under any rules and either physics. */
#include "core/computer/aim.h"

#include <string.h>

#include "core/game/shot.h"

enum {
    WIDEST_HALF_GAP = 90, /* in degrees */
    PASSING_STRIDE = 7 * TR_DEGREE,
};

tr_angle tr_angle_towards(tr_box from, tr_box to)
{
    return tr_bearing(tr_vector_between(tr_centre(from), tr_centre(to)));
}

tr_angle tr_angle_to_point(tr_box hull, tr_point point)
{
    tr_point from = tr_centre(hull);
    tr_angle angle = 0;
    for (int pass = 0; pass < 2 && (from.x != point.x || from.y != point.y); pass++) {
        angle = tr_bearing(tr_vector_between(from, point));
        from = tr_muzzle(hull, angle);
    }
    return angle;
}

tr_sight tr_sight_of(const tr_state *state, int32_t target, tr_box others[TR_MAX_TANKS])
{
    const int32_t firer = tr_active_tank(state);
    tr_sight sight = {.arena = tr_standing_walls(state->walls),
                      .hull = state->tanks[firer].hull,
                      .target = state->tanks[target].hull,
                      .others = others};
    for (int32_t tank = 0; tank < tr_tank_count(state); tank++) {
        if (tank != firer && tank != target && tr_is_alive(state, tank)) {
            others[sight.other_count++] = state->tanks[tank].hull;
        }
    }
    return sight;
}

static tr_action shot_at(tr_angle angle)
{
    return (tr_action){.kind = TR_FIRE, .angle = tr_reduced(angle)};
}

static void play_on_copy(const tr_state *state, tr_action action, tr_state *after,
                         tr_outcome *outcome)
{
    *after = *state;
    after->foreseen = true;
    tr_apply(after, action, outcome, NULL);
}

typedef struct {
    tr_angle angle;
    tr_obstacle_kind met;
    tr_real_point path[TR_MAX_PATH];
    int32_t path_count;
} flight;

static bool has_shots_left(const tr_sweep *sweep)
{
    return sweep->most_shots == 0 || sweep->shots_played < sweep->most_shots;
}

/* True if the shot is wanted, and then `found` is its angle. */
static bool try_shot(tr_sweep *sweep, tr_angle angle, flight *flown, tr_angle *found)
{
    tr_state after;
    tr_outcome outcome;
    play_on_copy(sweep->state, shot_at(angle), &after, &outcome);
    sweep->shots_played++;
    *flown = (flight){.angle = angle, .met = outcome.met.kind, .path_count = outcome.path_count};
    memcpy(flown->path, outcome.path, (size_t)outcome.path_count * sizeof *outcome.path);
    if (!sweep->is_wanted(&after, &outcome, sweep->context)) {
        return false;
    }
    *found = angle;
    return true;
}

/* True if two shots rebound from the same faces, and never lie more than `gap` apart. */
static bool fly_together(const flight *one, const flight *other, tr_length gap)
{
    if (one->path_count != other->path_count || one->met != other->met) {
        return false;
    }
    for (int32_t i = 0; i < one->path_count; i++) {
        const double across = fabs(one->path[i].x - other->path[i].x);
        const double up = fabs(one->path[i].y - other->path[i].y);
        const bool same_face = i == one->path_count - 1 || fmin(across, up) < 1e-9;
        if (!same_face || across + up > tr_in_units(gap)) {
            return false;
        }
    }
    return true;
}

/* Halves the angle between two shots for as long as they part ways. */
static bool try_between(tr_sweep *sweep, const flight *one, const flight *other, tr_angle *found)
{
    const tr_angle angle = (one->angle + other->angle) / 2;
    if (sweep->widest_gap == 0 || angle == one->angle || angle == other->angle ||
        !has_shots_left(sweep) || fly_together(one, other, sweep->widest_gap)) {
        return false;
    }
    flight middle;
    return try_shot(sweep, angle, &middle, found) || try_between(sweep, one, &middle, found) ||
           try_between(sweep, &middle, other, found);
}

bool tr_sweep_shots(tr_sweep *sweep, tr_angle *angle)
{
    flight before = {0};
    for (int32_t i = 0; i < sweep->count && has_shots_left(sweep); i++) {
        flight next;
        if (try_shot(sweep, sweep->first + i * sweep->stride, &next, angle) ||
            (i > 0 && try_between(sweep, &before, &next, angle))) {
            return true;
        }
        before = next;
    }
    return false;
}

bool tr_hits_own_side(const tr_state *state, const tr_outcome *outcome)
{
    for (int32_t i = 0; i < outcome->event_count; i++) {
        const tr_event *event = &outcome->events[i];
        if (event->kind == TR_EVENT_HIT && tr_player_of(state, event->tank) == outcome->player) {
            return true;
        }
    }
    return false;
}

static bool hits_cleanly(const tr_state *state, const tr_outcome *outcome, int32_t target)
{
    bool hits = false;
    for (int32_t i = 0; i < outcome->event_count; i++) {
        hits |= outcome->events[i].kind == TR_EVENT_HIT && outcome->events[i].tank == target;
    }
    return hits && !tr_hits_own_side(state, outcome);
}

bool tr_would_hit(const tr_state *state, tr_action action, int32_t target)
{
    tr_state after;
    tr_outcome outcome;
    play_on_copy(state, action, &after, &outcome);
    return hits_cleanly(state, &outcome, target);
}

bool tr_would_hit_own(const tr_state *state, tr_action action)
{
    tr_state after;
    tr_outcome outcome;
    play_on_copy(state, action, &after, &outcome);
    return tr_hits_own_side(state, &outcome);
}

static bool misses(const tr_state *after, const tr_outcome *shot, void *target)
{
    return !hits_cleanly(after, shot, *(const int32_t *)target);
}

/* The last angle that still hits, turning by `sense`: by degrees, then tenths, then hundredths. */
static tr_angle edge_of_gap(const tr_state *state, tr_angle angle, int32_t target, int32_t sense)
{
    for (tr_angle stride = sense * TR_DEGREE; stride != 0; stride /= 10) {
        tr_sweep sweep = {state,
                          misses,
                          &target,
                          .first = angle + stride,
                          .stride = stride,
                          .count = stride == sense * TR_DEGREE ? WIDEST_HALF_GAP : 9};
        tr_angle miss = 0;
        angle = tr_sweep_shots(&sweep, &miss) ? miss - stride : angle + sweep.count * stride;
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

static bool spares_own_side(const tr_state *after, const tr_outcome *shot, void *context)
{
    (void)context;
    return !tr_hits_own_side(after, shot);
}

tr_action tr_passing_shot(const tr_state *state, int32_t target)
{
    const tr_box hull = state->tanks[tr_active_tank(state)].hull;
    tr_angle angle = rounded_to(tr_angle_towards(hull, state->tanks[target].hull), TR_DEGREE);
    tr_sweep sweep = {state, spares_own_side, .first = angle, .stride = PASSING_STRIDE,
                      .count = TR_FULL_TURN / PASSING_STRIDE};
    (void)tr_sweep_shots(&sweep, &angle);
    return shot_at(angle);
}
