/*
 * A shot, from its angle to what it hits. tr_fire tells the whole story, and collision/cast.c has
 * the test that it makes of each wall. Range, rebounds and walls that break come after it.
 */
#include "core/game/shot.h"

#include "core/collision/cast.h"
#include "core/collision/surface.h"
#include "core/collision/textbook.h"
#include "core/game/rules/burst.h"
#include "core/game/rules/cover.h"
#include "core/game/rules/knockback.h"

enum {
    TEXTBOOK_STEPS_ACROSS = 100,
    TEXTBOOK_MOST_STEPS = 200,
};

static void fly_to(tr_hit *hit, const tr_ray *ray, tr_length range, tr_outcome *outcome,
                   tr_trace *trace);
static void land(tr_state *state, const tr_ray *ray, tr_hit hit, tr_outcome *outcome,
                 tr_trace *trace);
static tr_result textbook_shot(tr_state *state, tr_outcome *outcome, tr_trace *trace);

/*
 * The shot leaves from the middle (*) of the side that the angle faces:
 *
 *       45 \       / 315
 *           +--*--+
 *           *     *
 *           +--*--+
 *      135 /       \ 225
 */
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

/* It starts at the base of the cannon, and its direction (dx, dy) is (-sin angle, cos angle). */
tr_ray tr_aim_ray(tr_box hull, tr_angle angle, tr_trace *trace)
{
    const tr_ray ray = tr_ray_from(tr_muzzle(hull, angle), tr_direction(angle));
    TR_NOTE(trace, TR_TRACE_MUZZLE, .point = tr_real_point_of(ray.origin),
            .box = tr_real_box_of(hull), .aim = {angle, tr_heading(&ray), 0});
    TR_NOTE(trace, TR_TRACE_DIRECTION, .point = tr_real_point_of(ray.origin),
            .aim = {angle, tr_heading(&ray), 0});
    return ray;
}

/* `spared` is a tank that the ray cannot hit, or -1. */
static void try_tanks_and_barrels(const tr_state *state, const tr_ray *ray, int32_t spared,
                                  tr_hit *nearest, tr_trace *trace)
{
    for (int32_t tank = 0; tank < tr_tank_count(state); tank++) {
        if (tank != spared && tr_is_alive(state, tank)) {
            tr_try_hull(ray, state->tanks[tank].hull, tank, nearest, trace);
        }
    }
    for (int32_t i = 0; i < state->barrel_count; i++) {
        if (tr_has_barrel(state, i)) {
            tr_try_solid(ray, (tr_solid){{TR_BARREL, i}, tr_barrel_box(state, i)}, nearest, trace);
        }
    }
}

/* Cast a ray from the cannon, and fly to the nearest thing on it. After a rebound, do so again. */
tr_result tr_fire(tr_state *state, tr_outcome *outcome, tr_trace *trace)
{
    tr_tank *firer = &state->tanks[outcome->tank];
    firer->cannon = tr_reduced(outcome->action.angle);
    if (state->setup->rules.physics == TR_TEXTBOOK) {
        return textbook_shot(state, outcome, trace);
    }
    const tr_arena *arena = tr_standing_walls(state->walls);
    tr_ray ray = tr_aim_ray(firer->hull, outcome->action.angle, trace);
    tr_add_to_path(outcome, tr_real_point_of(ray.origin));
    for (int32_t rebounds = 0;; rebounds++) {
        tr_hit nearest = tr_cast(arena, &ray, trace);
        /* Only a rebound can hit the tank that fired. */
        try_tanks_and_barrels(state, &ray, rebounds == 0 ? outcome->tank : -1, &nearest, trace);
        TR_NOTE_NEAREST(trace, arena, &ray, nearest);

        fly_to(&nearest, &ray, firer->range, outcome, trace);
        if (!tr_bounces(state->setup, arena, &ray, nearest, rebounds)) {
            land(state, &ray, nearest, outcome, trace);
            return tr_hit_any_tank(outcome) ? TR_HIT : TR_MISS;
        }
        ray = tr_rebound(arena, &ray, nearest.time, trace);
    }
}

/* Extends the shot's path. If its range runs out first, it drops there, and hits nothing. */
static void fly_to(tr_hit *hit, const tr_ray *ray, tr_length range, tr_outcome *outcome,
                   tr_trace *trace)
{
    if (range != TR_UNLIMITED_RANGE) {
        const tr_ticks spent = tr_time_to_fly(ray, range);
        /* A shot that drops just as it arrives has only touched. */
        const bool falls_short = spent <= hit->time;
        TR_NOTE(trace, TR_TRACE_RANGE, .collides = falls_short,
                .point = tr_real_point_at(ray, tr_earlier(hit->time, spent)),
                .range = {tr_distance_at(ray, hit->time), tr_in_units(range)});
        if (falls_short) {
            *hit = (tr_hit){.obstacle = TR_NO_OBSTACLE, .time = spent};
        }
    }
    tr_add_to_path(outcome, tr_real_point_at(ray, hit->time));
}

/* Under the cover rule, a shot that meets breakable wall strikes one square of it. */
static bool strikes_cover(const tr_setup *setup, const tr_arena *arena, const tr_ray *ray,
                          tr_hit *hit, tr_square *square)
{
    return hit->obstacle.kind == TR_WALL && tr_rule_value(setup, TR_RULE_COVER) > 0 &&
           tr_square_shot(setup->map, arena, ray, hit, square);
}

/* The edge, and a wall that does not break, turn a shot back while it has rebounds left. */
bool tr_bounces(const tr_setup *setup, const tr_arena *arena, const tr_ray *ray, tr_hit hit,
                int32_t rebounds)
{
    tr_square square;
    return rebounds < tr_rule_value(setup, TR_RULE_RICOCHET) &&
           (hit.obstacle.kind == TR_EDGE ||
            (hit.obstacle.kind == TR_WALL && !strikes_cover(setup, arena, ray, &hit, &square)));
}

static int32_t damage_of(const tr_state *state, const tr_outcome *outcome)
{
    const bool is_bank_shot =
        outcome->path_count > 2 && tr_player_of(state, outcome->met.index) != outcome->player;
    return 1 + (is_bank_shot ? tr_rule_value(state->setup, TR_RULE_BANK_BONUS) : 0);
}

/* What the shot does to whatever it ends on. */
static void land(tr_state *state, const tr_ray *ray, tr_hit hit, tr_outcome *outcome,
                 tr_trace *trace)
{
    tr_square square;
    const tr_arena *arena = tr_standing_walls(state->walls);
    const bool strikes = strikes_cover(state->setup, arena, ray, &hit, &square);
    const int32_t index = hit.obstacle.index;
    outcome->met = tr_as_on_map_with_box(arena, hit.obstacle, &outcome->met_box);
    if (hit.obstacle.kind == TR_HULL) {
        tr_hit_tank(state, (tr_event){TR_EVENT_HIT, index, .damage = damage_of(state, outcome)},
                    outcome);
        tr_throw_aside(state, index, ray, outcome, trace);
    } else if (hit.obstacle.kind == TR_BARREL) {
        tr_burst_barrel(state, index, outcome, trace);
    } else if (strikes) {
        tr_strike_square(state, square, outcome, trace);
    }
}

/* The shot of textbook physics: from the roof, in steps, and with no rebounds. */
static tr_result textbook_shot(tr_state *state, tr_outcome *outcome, tr_trace *trace)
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
    outcome->met = tr_as_on_map_with_box(arena, hit.obstacle, &outcome->met_box);
    if (hit.obstacle.kind != TR_HULL) {
        return TR_MISS;
    }
    tr_hit_tank(state, (tr_event){TR_EVENT_HIT, hit.obstacle.index, .damage = 1}, outcome);
    return TR_HIT;
}
