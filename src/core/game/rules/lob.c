/*
 * A lob is a ray along the ground with a height: after d of a length L, d (L - d) / L.
 * A wall stops it only while it is low, which is near the gun and near the target.
 *
 *                 . - ' - .
 *             . '   ###     ' .
 *           /       ###     ### \
 *      ---+-----------------------x---
 *         0                       L
 */
#include "core/game/rules/lob.h"

#include "core/collision/cast.h"
#include "core/collision/surface.h"
#include "core/game/rules/burst.h"
#include "core/game/shot.h"

typedef struct {
    const tr_setup *setup;
    const tr_arena *arena;
    tr_ray ray;
    tr_length length;
    tr_ticks landing;
} flight;

tr_length tr_longest_lob(const tr_state *state)
{
    const tr_length range = state->tanks[tr_active_tank(state)].range;
    return range == TR_UNLIMITED_RANGE ? TR_MAX_COORDINATE : tr_min(range, TR_MAX_COORDINATE);
}

double tr_lob_height(double flown, double length)
{
    return flown * (length - flown) / length;
}

static tr_length height_of(const flight *lob, int32_t wall)
{
    return tr_wall_height(lob->setup, tr_wall_number(lob->arena, wall));
}

/* d (L - d) / L > height, with both sides multiplied by L so that nothing is rounded. */
static bool clears(const flight *lob, tr_length flown, int32_t wall)
{
    return (int64_t)flown * (lob->length - flown) > (int64_t)height_of(lob, wall) * lob->length;
}

/* When the falling shell is first no higher than `wall`. */
static tr_ticks time_down_to(const flight *lob, int32_t wall)
{
    tr_length early = lob->length / 2;
    tr_length late = lob->length;
    while (early < late) {
        const tr_length middle = early + (late - early) / 2;
        if (clears(lob, middle, wall)) {
            early = middle + 1;
        } else {
            late = middle;
        }
    }
    return tr_time_to_fly(&lob->ray, late);
}

static bool is_too_low(const flight *lob, tr_ticks time, tr_obstacle obstacle)
{
    return obstacle.kind == TR_EDGE ||
           !clears(lob, tr_length_flown(&lob->ray, time), obstacle.index);
}

/* As for a shot, a wall that is only touched stops nothing but in a seam. */
static bool bursts_at(const flight *lob, tr_ticks time, tr_obstacle wall, tr_contact contact)
{
    if (!is_too_low(lob, time, wall)) {
        return false;
    }
    if (contact == TR_PIERCES) {
        return true;
    }
    const tr_sides sides = tr_sides_at(lob->arena, &lob->ray, time);
    return tr_is_seam(sides) && is_too_low(lob, time, sides.one) &&
           is_too_low(lob, time, sides.other);
}

static double height_at(const flight *lob, tr_ticks time)
{
    return tr_lob_height(tr_in_units(tr_length_flown(&lob->ray, time)), tr_in_units(lob->length));
}

/* When the shell strikes the wall's side or comes down on its top; TR_FOREVER if it clears it. */
static tr_ticks arc_test(const flight *lob, tr_obstacle wall, tr_trace *trace)
{
    const tr_box box = lob->arena->walls[wall.index];
    const tr_crossing crossing = tr_slab_test(&lob->ray, box);
    if (crossing.contact == TR_MISSES || crossing.enter >= lob->landing) {
        return TR_FOREVER;
    }
    const tr_ticks exit = tr_earlier(crossing.exit, lob->landing);
    tr_ticks burst = crossing.enter;
    if (!bursts_at(lob, burst, wall, crossing.contact)) {
        burst = tr_later(crossing.enter, time_down_to(lob, wall.index));
        if (burst >= crossing.exit || !bursts_at(lob, burst, wall, crossing.contact)) {
            burst = TR_FOREVER;
        }
    }
    if (crossing.contact == TR_PIERCES || burst != TR_FOREVER) {
        TR_NOTE(trace, TR_TRACE_ARC, .obstacle = tr_as_on_map(lob->arena, wall),
                .collides = burst != TR_FOREVER,
                .point = tr_real_point_at(&lob->ray, burst != TR_FOREVER ? burst : crossing.enter),
                .box = tr_real_box_of(box),
                .arc = {tr_distance_at(&lob->ray, crossing.enter), tr_distance_at(&lob->ray, exit),
                        height_at(lob, crossing.enter), height_at(lob, exit),
                        tr_in_units(height_of(lob, wall.index)), tr_in_units(lob->length)});
    }
    return burst;
}

static tr_hit fly(const flight *lob, tr_trace *trace)
{
    const tr_arena *arena = lob->arena;
    tr_hit end = tr_hit_on_edge(arena, &lob->ray, trace);
    if (end.time >= lob->landing) {
        end = (tr_hit){.obstacle = TR_NO_OBSTACLE, .time = lob->landing};
    }
    const tr_box track = tr_bounding_box(tr_box_at(lob->ray.origin, 0, 0),
                                         tr_box_at(tr_point_at(&lob->ray, end.time), 0, 0));
    for (tr_nearby near = tr_walls_near(arena, tr_grown(track, 1)); tr_next_wall(&near);) {
        const tr_obstacle wall = {TR_WALL, near.wall};
        const tr_ticks burst = arc_test(lob, wall, trace);
        if (burst < end.time) {
            end = (tr_hit){.obstacle = wall, .time = burst};
        }
    }
    TR_NOTE_NEAREST(trace, arena, &lob->ray, end);
    return end;
}

tr_result tr_lob(tr_state *state, tr_outcome *outcome, tr_trace *trace)
{
    const tr_action action = outcome->action;
    tr_tank *firer = &state->tanks[outcome->tank];
    firer->cannon = tr_reduced(action.angle);
    const tr_ray ray = tr_aim_ray(firer->hull, action.angle, trace);
    const flight lob = {.setup = state->setup,
                        .arena = tr_standing_walls(state->walls),
                        .ray = ray,
                        .length = action.distance,
                        .landing = tr_time_to_fly(&ray, action.distance)};
    const tr_hit end = fly(&lob, trace);
    const tr_point burst = tr_point_at(&ray, end.time);
    outcome->met = tr_as_on_map_with_box(lob.arena, end.obstacle, &outcome->met_box);
    tr_add_to_path(outcome, tr_real_point_of(ray.origin));
    tr_add_to_path(outcome, tr_real_point_of(burst));
    if (end.obstacle.kind != TR_EDGE) {
        tr_burst_shell(state, burst, outcome, trace);
    }
    return tr_hit_any_tank(outcome) ? TR_HIT : TR_MISS;
}
