/* Aiming for a person. Previews come from tr_apply, on a copy. */
#include "core/computer/sights.h"

#include <math.h>

#include "core/collision/cast.h"
#include "core/collision/surface.h"
#include "core/game/apply.h"
#include "core/game/rules/lob.h"
#include "core/game/shot.h"

enum {
    POINT_BLANK_HULLS = 4,
    FINEST_TURN = TR_DEGREE / 10,
    MANY_WALLS = 4096,
};

tr_real_point tr_point_along(tr_real_point from, tr_angle angle, double distance)
{
    const tr_vector direction = tr_direction(angle);
    return (tr_real_point){from.x + distance * direction.x / TR_SINE_SCALE,
                           from.y + distance * direction.y / TR_SINE_SCALE};
}

tr_point tr_muzzle_for(const tr_state *state, tr_angle angle)
{
    const bool from_roof = state->setup->rules.physics == TR_TEXTBOOK;
    return tr_muzzle(state->tanks[tr_active_tank(state)].hull, from_roof ? 0 : angle);
}

static tr_angle angle_between(tr_point from, tr_real_point to)
{
    const double turns =
        atan2(tr_in_units(from.x) - to.x, to.y - tr_in_units(from.y)) / (2 * TR_PI);
    return tr_reduced((tr_angle)lround(turns * TR_FULL_TURN / FINEST_TURN) * FINEST_TURN);
}

tr_action tr_aimed_at(const tr_state *state, tr_action action, tr_real_point target)
{
    /* The muzzle moves with the angle, so look for a side from which the target lies that way. */
    action.angle = angle_between(tr_centre(state->tanks[tr_active_tank(state)].hull), target);
    for (tr_angle side = 0; side < TR_FULL_TURN; side += 90 * TR_DEGREE) {
        const tr_point muzzle = tr_muzzle_for(state, side);
        const tr_angle angle = angle_between(muzzle, target);
        if (tr_muzzle_for(state, angle).x == muzzle.x &&
            tr_muzzle_for(state, angle).y == muzzle.y) {
            action.angle = angle;
        }
    }
    if (action.kind == TR_LOB) {
        const double distance =
            tr_distance_between(tr_real_point_of(tr_muzzle_for(state, action.angle)), target);
        action.distance =
            (tr_length)lround(fmax(1, fmin(distance * TR_UNIT, tr_longest_lob(state))));
    }
    return action;
}

static bool is_behind_wall(const tr_state *state, tr_action lob)
{
    const tr_ray ray = tr_ray_from(tr_muzzle_for(state, lob.angle), tr_direction(lob.angle));
    return tr_cast(tr_standing_walls(state->walls), &ray, NULL).time <
           tr_time_to_fly(&ray, lob.distance);
}

tr_action tr_first_aim_of_lob(const tr_state *state, tr_action lob)
{
    tr_action nearest = {.distance = tr_longest_lob(state)};
    for (int32_t tank = 0; tank < tr_tank_count(state); tank++) {
        if (tr_is_enemy(state, tank)) {
            const tr_action at =
                tr_aimed_at(state, lob, tr_real_point_of(tr_centre(state->tanks[tank].hull)));
            nearest = at.distance < nearest.distance ? at : nearest;
        }
    }
    if (nearest.kind == TR_LOB) {
        lob.angle = is_behind_wall(state, nearest) ? nearest.angle : lob.angle;
        lob.distance = nearest.distance;
    }
    return lob;
}

tr_real_point tr_landing_point(const tr_state *state, tr_action lob)
{
    return tr_point_along(tr_real_point_of(tr_muzzle_for(state, lob.angle)), lob.angle,
                          tr_in_units(lob.distance));
}

static void play_on_copy(const tr_state *state, tr_action action, bool spares_walls,
                         tr_outcome *outcome, tr_trace *trace)
{
    tr_setup setup = *state->setup;
    if (spares_walls) {
        setup.rules.value[TR_RULE_BURST_STRIKES] = 0;
    }
    tr_state copy = *state;
    copy.setup = &setup;
    copy.foreseen = true;
    tr_apply(&copy, action, outcome, trace);
}

void tr_preview_flight(const tr_state *state, tr_action action, tr_outcome *outcome,
                       tr_trace *trace)
{
    play_on_copy(state, action, true, outcome, trace);
}

void tr_preview_action(const tr_state *state, tr_action action, tr_outcome *outcome)
{
    /* The harm that a burst does to walls is slow to work out among very many. */
    const bool spares_walls = state->setup->map->wall_count > MANY_WALLS;
    play_on_copy(state, action, spares_walls, outcome, NULL);
    /* In a chain of bursts, a wall that one brings down no longer shields from the next. */
    if (spares_walls && tr_count_events(outcome, TR_EVENT_EXPLODED) > 0) {
        play_on_copy(state, action, false, outcome, NULL);
    }
}

static double length_of_hull(const tr_state *state, int32_t tank)
{
    const tr_box hull = state->tanks[tank].hull;
    return tr_in_units(tr_max(hull.x1 - hull.x0, hull.y1 - hull.y0));
}

void tr_preview_first_leg(const tr_state *state, tr_action action, tr_outcome *outcome)
{
    tr_preview_action(state, action, outcome);
    if (!tr_rebounded(outcome)) {
        return;
    }
    /* The way on comes from the wall alone. Even the length of the next leg would tell too much. */
    const tr_arena *arena = tr_standing_walls(state->walls);
    const tr_ray ray = tr_aim_ray(state->tanks[outcome->tank].hull, action.angle, NULL);
    const tr_ray onward = tr_rebound(arena, &ray, tr_cast(arena, &ray, NULL).time, NULL);
    const tr_real_point way = tr_heading(&onward);
    const tr_real_point turn = outcome->path[1];
    const double length = length_of_hull(state, outcome->tank);
    *outcome = (tr_outcome){
        .action = action,
        .turn = outcome->turn,
        .player = outcome->player,
        .tank = outcome->tank,
        .result = TR_MISS,
        .cost = outcome->cost,
        .met = TR_NO_OBSTACLE,
        .end = turn,
        .path = {outcome->path[0], turn, {turn.x + way.x * length, turn.y + way.y * length}},
        .path_count = 3};
}

bool tr_is_cut_short(const tr_outcome *preview)
{
    return tr_rebounded(preview) && preview->met.kind == TR_NOTHING &&
           tr_distance_between(preview->end, preview->path[preview->path_count - 1]) > 0;
}

int32_t tr_damage_to(const tr_outcome *outcome, int32_t tank)
{
    int32_t damage = 0;
    for (int32_t i = 0; i < outcome->event_count; i++) {
        const tr_event *event = &outcome->events[i];
        damage += event->kind == TR_EVENT_HIT && event->tank == tank ? event->damage : 0;
    }
    return damage;
}

tr_action_kind tr_way_of_push(const tr_event *push)
{
    if (push->box.x0 != push->from.x0) {
        return push->box.x0 < push->from.x0 ? TR_LEFT : TR_RIGHT;
    }
    return push->box.y0 < push->from.y0 ? TR_DOWN : TR_UP;
}

tr_square_fate tr_fate_of_square(const tr_setup *setup, const tr_outcome *outcome, int32_t index)
{
    const tr_square square = outcome->struck.squares[index];
    for (int32_t later = index + 1; later < outcome->struck.count; later++) {
        const tr_square other = outcome->struck.squares[later];
        if (other.column == square.column && other.row == square.row) {
            return TR_STRUCK_AGAIN;
        }
    }
    return square.strikes >= tr_rule_value(setup, TR_RULE_COVER) ? TR_FALLS : TR_CRACKS;
}

bool tr_backfires(const tr_state *state, const tr_outcome *preview)
{
    return tr_hits_own_side(state, preview) &&
           tr_path_length(preview) <= POINT_BLANK_HULLS * length_of_hull(state, preview->tank);
}

static double radius_of(tr_box hull)
{
    return hypot(tr_in_units(hull.x1 - hull.x0), tr_in_units(hull.y1 - hull.y0)) / 2;
}

/* How far from the line between their middles a shot from one hull can turn and hit the other. */
static tr_angle widest_turn(tr_box hull, tr_box target)
{
    const double radii = radius_of(hull) + radius_of(target);
    const double apart =
        tr_distance_between(tr_real_point_of(tr_centre(hull)), tr_real_point_of(tr_centre(target)));
    return apart <= radii
               ? TR_FULL_TURN / 2
               : (tr_angle)(asin(radii / apart) / (2 * TR_PI) * TR_FULL_TURN) + TR_DEGREE;
}

static bool is_straight_hit(const tr_outcome *shot, int32_t tank)
{
    return !tr_rebounded(shot) && tr_same_obstacle(shot->met, (tr_obstacle){TR_HULL, tank});
}

tr_action tr_clear_shot(const tr_state *state, tr_action shot, int32_t target)
{
    tr_outcome outcome;
    tr_preview_flight(state, shot, &outcome, NULL);
    if (is_straight_hit(&outcome, target)) {
        return shot;
    }
    const tr_box hull = state->tanks[tr_active_tank(state)].hull;
    const tr_box other = state->tanks[target].hull;
    const tr_angle middle = angle_between(tr_centre(hull), tr_real_point_of(tr_centre(other)));
    const int32_t turns = widest_turn(hull, other) / FINEST_TURN;
    for (int32_t turn = -turns, gap = 0, widest = 0; turn <= turns; turn++) {
        const tr_action tried = {TR_FIRE, .angle = middle + turn * FINEST_TURN};
        tr_preview_flight(state, tried, &outcome, NULL);
        gap = is_straight_hit(&outcome, target) ? gap + 1 : 0;
        if (gap > widest) {
            widest = gap;
            shot.angle = tr_reduced(tried.angle - gap / 2 * FINEST_TURN);
        }
    }
    return shot;
}

static bool meets_tank(const tr_state *after, const tr_outcome *shot, void *tank)
{
    (void)after;
    return tr_same_obstacle(shot->met, (tr_obstacle){TR_HULL, *(const int32_t *)tank});
}

/* It tries the victim's shots by the rules themselves, so the answer holds in both physics. */
bool tr_could_not_be_returned(const tr_state *before, const tr_outcome *shot)
{
    if (!tr_is_classic(&before->setup->rules) || shot->action.kind != TR_FIRE ||
        shot->met.kind != TR_HULL || before->tanks[shot->met.index].armour > 1 ||
        tr_player_of(before, shot->met.index) == shot->player) {
        return false;
    }
    const int32_t victim = shot->met.index;
    tr_state turned = *before;
    turned.player = tr_player_of(before, victim);
    turned.chosen[turned.player] = victim;
    int32_t firer = shot->tank;
    const tr_box hull = before->tanks[victim].hull;
    const tr_angle turn = widest_turn(hull, before->tanks[firer].hull);
    tr_angle angle =
        tr_angle_to_point(tr_box_at(tr_centre(hull), 0, 0), tr_centre(before->tanks[firer].hull));
    tr_sweep sweep = {&turned,     meets_tank,           &firer, .first = angle - turn,
                      .stride = 1, .count = 2 * turn + 1};
    return !tr_sweep_shots(&sweep, &angle);
}
