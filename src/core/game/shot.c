/* From an angle to what it hits. */
#include "core/game/shot.h"

#include "core/collision/cast.h"
#include "core/collision/collide.h"
#include "core/collision/surface.h"
#include "core/game/rules/burst.h"
#include "core/game/rules/cover.h"
#include "core/game/rules/knockback.h"
#include "core/game/walls.h"

enum {
    TEXTBOOK_STEPS_ACROSS = 100,
    TEXTBOOK_MOST_STEPS = 200,
};

tr_point tr_muzzle(tr_box hull, tr_angle angle)
{
    const tr_angle reduced = tr_reduced(angle);
    const tr_point centre = tr_centre(hull);
    if (reduced <= 45 * TR_DEGREE || reduced >= 315 * TR_DEGREE) {
        return (tr_point){centre.x, hull.y1};
    }
    if (reduced <= 135 * TR_DEGREE) {
        return (tr_point){hull.x0, centre.y};
    }
    if (reduced <= 225 * TR_DEGREE) {
        return (tr_point){centre.x, hull.y0};
    }
    return (tr_point){hull.x1, centre.y};
}

tr_ray tr_aim_ray(tr_box hull, tr_angle angle, tr_trace *trace)
{
    const tr_ray ray = tr_ray_from(tr_muzzle(hull, angle), tr_direction(angle));
    TR_NOTE(trace, TR_TRACE_MUZZLE, .point = tr_real_point_of(ray.origin),
            .box = tr_real_box_of(hull), .aim = {angle, tr_heading(&ray), 0});
    TR_NOTE(trace, TR_TRACE_DIRECTION, .point = tr_real_point_of(ray.origin),
            .aim = {angle, tr_heading(&ray), 0});
    return ray;
}

/* How a shot ended. A wall is named by its place in the arena that the shot flew through. */
typedef struct {
    tr_obstacle met;
    tr_ray last_leg;
    bool strikes; /* it ended on breakable wall, in `square` */
    tr_square square;
} shot_end;

/* `spared` is a tank that this leg cannot hit, or -1. */
static tr_hit nearest_hit(const tr_state *state, const tr_ray *ray, int32_t spared, tr_trace *trace)
{
    tr_hit nearest = tr_cast(tr_standing_walls(state->walls), ray, trace);
    for (int32_t tank = 0; tank < tr_tank_count(state); tank++) {
        if (tank != spared && tr_is_alive(state, tank)) {
            tr_try_hull(ray, state->tanks[tank].hull, tank, &nearest, trace);
        }
    }
    for (int32_t i = 0; i < state->barrel_count; i++) {
        if (tr_has_barrel(state, i)) {
            tr_try_solid(ray, (tr_solid){{TR_BARREL, i}, tr_barrel_box(state, i)}, &nearest, trace);
        }
    }
    TR_NOTE(trace, TR_TRACE_NEAREST, .obstacle = nearest.obstacle,
            .point = tr_real_point_at(ray, nearest.time),
            .distance = tr_distance_at(ray, nearest.time));
    return nearest;
}

static shot_end exact_shot(const tr_state *state, tr_outcome *outcome, tr_trace *trace)
{
    const tr_setup *setup = state->setup;
    const tr_tank *firer = &state->tanks[outcome->tank];
    tr_ray ray = tr_aim_ray(firer->hull, outcome->action.angle, trace);
    const bool limited = firer->range != TR_UNLIMITED_RANGE;
    const tr_ticks spent = limited ? tr_time_to_fly(&ray, firer->range) : TR_FOREVER;
    tr_add_to_path(outcome, tr_real_point_of(ray.origin));
    for (int32_t rebounds = 0;; rebounds++) {
        tr_hit hit = nearest_hit(state, &ray, rebounds == 0 ? outcome->tank : -1, trace);
        /* A shot that ends just as it arrives has only touched. */
        const bool falls_short = hit.time >= spent;
        tr_add_to_path(outcome, tr_real_point_at(&ray, tr_earlier(hit.time, spent)));
        if (limited) {
            TR_NOTE(trace, TR_TRACE_RANGE, .collides = falls_short, .point = outcome->end,
                    .range = {tr_distance_at(&ray, hit.time), tr_in_units(firer->range)});
        }
        if (falls_short) {
            return (shot_end){.met = TR_NO_OBSTACLE};
        }
        tr_square square = {0};
        const bool strikes =
            hit.obstacle.kind == TR_WALL && tr_rule_value(setup, TR_RULE_COVER) > 0 &&
            tr_square_shot(setup->map, tr_standing_walls(state->walls), &ray, &hit, &square);
        if (strikes || hit.obstacle.kind == TR_HULL || hit.obstacle.kind == TR_BARREL ||
            rebounds == tr_rule_value(setup, TR_RULE_RICOCHET)) {
            return (shot_end){hit.obstacle, ray, strikes, square};
        }
        ray = tr_rebound(tr_standing_walls(state->walls), &ray, hit.time, trace);
    }
}

static tr_obstacle textbook_shot(const tr_state *state, tr_outcome *outcome, tr_trace *trace)
{
    const tr_arena *arena = tr_standing_walls(state->walls);
    const tr_tank *firer = &state->tanks[outcome->tank];
    const tr_real_box hull = tr_textbook_box(firer->hull);
    const tr_length side = tr_longer_side(arena);
    const int64_t steps_in_range = firer->range == TR_UNLIMITED_RANGE
                                       ? INT64_MAX
                                       : (int64_t)firer->range * TEXTBOOK_STEPS_ACROSS / side;
    const bool limited = steps_in_range < TEXTBOOK_MOST_STEPS;

    tr_target targets[TR_MAX_TANKS];
    tr_stepped_ray ray = {
        .start = {hull.x0 + tr_in_units(firer->hull.x1 - firer->hull.x0) / 2, hull.y1},
        .angle = outcome->action.angle,
        .stride = tr_in_units(side) / TEXTBOOK_STEPS_ACROSS,
        .most_steps = limited ? (int32_t)steps_in_range : TEXTBOOK_MOST_STEPS,
        .targets = targets};
    for (int32_t tank = 0; tank < tr_tank_count(state); tank++) {
        if (tank != outcome->tank && tr_is_alive(state, tank)) {
            targets[ray.target_count++] =
                (tr_target){tr_textbook_box(state->tanks[tank].hull), tank};
        }
    }
    TR_NOTE(trace, TR_TRACE_MUZZLE, .point = ray.start, .box = hull,
            .aim = {.angle = ray.angle, .stride = ray.stride});
    const tr_stepped_hit hit = tr_cast_in_steps(arena, &ray, trace);
    if (limited && hit.obstacle.kind == TR_NOTHING) {
        TR_NOTE(trace, TR_TRACE_RANGE, .collides = true, .point = hit.point,
                .range = {(hit.steps + 1) * ray.stride, tr_in_units(firer->range)});
    }
    tr_add_to_path(outcome, ray.start);
    tr_add_to_path(outcome, hit.point);
    return hit.obstacle;
}

static int32_t damage_of(const tr_state *state, const tr_outcome *outcome)
{
    const bool is_bank_shot =
        outcome->path_count > 2 && tr_player_of(state, outcome->met.index) != outcome->player;
    return 1 + (is_bank_shot ? tr_rule_value(state->setup, TR_RULE_BANK_BONUS) : 0);
}

void tr_fire(tr_state *state, tr_outcome *outcome, tr_trace *trace)
{
    const int32_t first_entry = tr_trace_length(trace);
    const shot_end end = state->setup->rules.physics == TR_EXACT
                             ? exact_shot(state, outcome, trace)
                             : (shot_end){.met = textbook_shot(state, outcome, trace)};
    tr_number_as_on_map(tr_standing_walls(state->walls), trace, first_entry);
    outcome->met = tr_meet(tr_standing_walls(state->walls), end.met, &outcome->met_box);
    if (end.met.kind == TR_HULL) {
        const tr_event hit = {TR_EVENT_HIT, end.met.index, .damage = damage_of(state, outcome)};
        tr_hit_tank(state, hit, outcome);
        tr_throw_aside(state, end.met.index, &end.last_leg, outcome, trace);
    } else if (end.met.kind == TR_BARREL) {
        tr_burst_barrel(state, end.met.index, outcome, trace);
    } else if (end.strikes) {
        tr_strike_square(state, end.square, outcome, trace);
    }
}
