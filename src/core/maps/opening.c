/* A breadth-first search over one tank's steps, trying its weapons at each place. */
#include "core/maps/opening.h"

#include <math.h>
#include <stdlib.h>

#include "core/game/rules/burst.h"
#include "core/game/rules/lob.h"
#include "core/game/shot.h"
#include "core/game/sight.h"
#include "core/game/walls.h"

enum {
    MOST_PLACES = 600,
    WORK_FOR_AN_ACTION = 40, /* besides its walls */
    TEXTBOOK_SAMPLES = 200,
    AIM_POINTS = 5, /* along each side of a target */
};

typedef struct {
    tr_state state;
    int32_t parent, steps;
    tr_action_kind direction; /* from the parent */
} place;

typedef struct {
    const tr_state *state; /* where the tank now is */
    int64_t work_left;
    int64_t cast_cost, shot_cost, lob_cost;
    double smallest_hull; /* its shorter side */
    tr_action hit;
} search;

typedef struct {
    tr_angle angle;
    tr_obstacle met;
    tr_real_point path[TR_MAX_PATH];
    int32_t path_count;
} flight;

static bool is_enemy(const tr_state *state, int32_t tank)
{
    return tr_player_of(state, tank) != state->player;
}

static tr_box own_hull(const tr_state *state)
{
    return state->tanks[tr_active_tank(state)].hull;
}

/* Plays `action` on a copy of the game, which it leaves in `after`. */
static bool hits(search *attempt, tr_action action, tr_state *after, tr_outcome *outcome)
{
    attempt->work_left -= action.kind == TR_LOB ? attempt->lob_cost : attempt->shot_cost;
    *after = *attempt->state;
    tr_apply(after, action, outcome, NULL);
    for (int32_t i = 0; i < outcome->event_count; i++) {
        const tr_event *event = &outcome->events[i];
        if (event->kind == TR_EVENT_HIT && is_enemy(attempt->state, event->tank)) {
            attempt->hit = action;
            return true;
        }
    }
    return false;
}

static bool shot_hits(search *attempt, tr_angle angle, flight *flown)
{
    tr_state after;
    tr_outcome outcome;
    const tr_action shot = {.kind = TR_FIRE, .angle = tr_reduced(angle)};
    const bool hit = hits(attempt, shot, &after, &outcome);
    *flown = (flight){.angle = angle, .met = outcome.met, .path_count = outcome.path_count};
    for (int32_t i = 0; i < outcome.path_count; i++) {
        flown->path[i] = outcome.path[i];
    }
    return hit;
}

/* True if two shots rebound from the same faces, and stay too close for a tank to fit between. */
static bool fly_together(const search *attempt, const flight *one, const flight *other)
{
    if (one->path_count != other->path_count || one->met.kind != other->met.kind) {
        return false;
    }
    for (int32_t i = 0; i < one->path_count; i++) {
        const double across = fabs(one->path[i].x - other->path[i].x);
        const double up = fabs(one->path[i].y - other->path[i].y);
        const bool same_face = i == one->path_count - 1 || fmin(across, up) < 1e-9;
        if (!same_face || across + up > attempt->smallest_hull / 2) {
            return false;
        }
    }
    return true;
}

static bool hits_between(search *attempt, const flight *low, const flight *high)
{
    if (high->angle - low->angle < 2 || attempt->work_left < 0 ||
        fly_together(attempt, low, high)) {
        return false;
    }
    flight middle;
    return shot_hits(attempt, (low->angle + high->angle) / 2, &middle) ||
           hits_between(attempt, low, &middle) || hits_between(attempt, &middle, high);
}

/* Tries each whole degree, and looks closer only where neighbouring shots part ways. */
static bool sweep_hits(search *attempt)
{
    flight before;
    flight next;
    bool hit = shot_hits(attempt, 0, &before);
    for (tr_angle angle = TR_DEGREE; !hit && angle <= TR_FULL_TURN && attempt->work_left >= 0;
         angle += TR_DEGREE) {
        hit = shot_hits(attempt, angle, &next) || hits_between(attempt, &before, &next);
        before = next;
    }
    return hit;
}

static bool can_see(search *attempt, int32_t target, tr_angle *angle)
{
    const tr_state *state = attempt->state;
    tr_box others[TR_MAX_TANKS];
    tr_sight sight = {.arena = tr_standing_walls(state->walls),
                      .hull = own_hull(state),
                      .target = state->tanks[target].hull,
                      .others = others};
    for (int32_t tank = 0; tank < tr_tank_count(state); tank++) {
        if (tank != target && tank != tr_active_tank(state)) {
            others[sight.other_count++] = state->tanks[tank].hull;
        }
    }
    const int64_t tries = attempt->work_left / attempt->cast_cost;
    int64_t tries_left = tries;
    const bool seen = tr_find_shot_within(&sight, &tries_left, angle);
    attempt->work_left -= (tries - tries_left) * attempt->cast_cost;
    return seen;
}

static double length_between(tr_point from, tr_point to)
{
    return hypot(to.x - from.x, to.y - from.y);
}

static bool is_within(const tr_state *state, int32_t target, tr_length range)
{
    const tr_box hull = own_hull(state);
    const tr_box box = state->tanks[target].hull;
    const tr_point nearest = tr_nearest_point(box, tr_centre(hull));
    return length_between(tr_nearest_point(hull, nearest),
                          tr_nearest_point(box, tr_nearest_point(hull, nearest))) <= range;
}

/* From whichever muzzle faces `point`. */
static tr_angle aim_at(tr_box hull, tr_point point)
{
    tr_point from = tr_centre(hull);
    tr_angle angle = 0;
    for (int pass = 0; pass < 2 && (from.x != point.x || from.y != point.y); pass++) {
        angle = tr_bearing(tr_vector_between(from, point));
        from = tr_muzzle(hull, angle);
    }
    return angle;
}

static bool is_beside_enemy(const tr_state *state, int32_t barrel)
{
    const tr_circle burst = {tr_centre(tr_barrel_box(state, barrel)),
                             tr_barrel_radius(state->setup)};
    for (int32_t tank = 0; tank < tr_tank_count(state); tank++) {
        if (is_enemy(state, tank) && tr_circle_reaches_box(burst, state->tanks[tank].hull)) {
            return true;
        }
    }
    return false;
}

static bool has_barrel_beside_enemy(const tr_state *state)
{
    for (int32_t barrel = 0; barrel < state->barrel_count; barrel++) {
        if (is_beside_enemy(state, barrel)) {
            return true;
        }
    }
    return false;
}

static bool any_shot_hits(search *attempt)
{
    const tr_state *state = attempt->state;
    const tr_length range = state->tanks[tr_active_tank(state)].range;
    const bool flies_straight = state->setup->rules.physics == TR_EXACT &&
                                tr_rule_value(state->setup, TR_RULE_RICOCHET) == 0;
    /* A barrel can carry a shot round a corner, or beyond its range. */
    bool worth_a_sweep = has_barrel_beside_enemy(state);
    for (int32_t tank = 0; tank < tr_tank_count(state) && attempt->work_left >= 0; tank++) {
        if (!is_enemy(state, tank) ||
            (range != TR_UNLIMITED_RANGE && !is_within(state, tank, range))) {
            continue;
        }
        const tr_box hull = own_hull(state);
        const tr_box target = state->tanks[tank].hull;
        tr_angle angle = 0;
        flight flown;
        const bool seen = can_see(attempt, tank, &angle);
        if (seen &&
            (shot_hits(attempt, aim_at(hull, tr_centre(target)), &flown) ||
             shot_hits(attempt, angle, &flown) ||
             shot_hits(attempt, aim_at(hull, tr_nearest_point(target, tr_centre(hull))), &flown))) {
            return true;
        }
        worth_a_sweep = worth_a_sweep || seen || !flies_straight;
    }
    return worth_a_sweep && sweep_hits(attempt);
}

/* Aimed to land on `point`, and then as far as it can go, to burst on a wall behind the target. */
static bool lob_hits(search *attempt, tr_point point)
{
    const tr_box hull = own_hull(attempt->state);
    const tr_angle angle = aim_at(hull, point);
    const tr_length longest = tr_longest_lob(attempt->state);
    const double wanted = length_between(tr_muzzle(hull, angle), point);
    const tr_action aimed = {TR_LOB, angle, tr_clamp((tr_length)lround(wanted), 1, longest), 0};
    const tr_action long_one = {TR_LOB, angle, longest, 0};
    tr_state after;
    tr_outcome outcome;
    return hits(attempt, aimed, &after, &outcome) || hits(attempt, long_one, &after, &outcome);
}

static bool any_lob_hits(search *attempt)
{
    const tr_state *state = attempt->state;
    const tr_length radius =
        tr_share_of(state->setup->map, tr_rule_value(state->setup, TR_RULE_BLAST_RADIUS));
    for (int32_t tank = 0; tank < tr_tank_count(state); tank++) {
        if (!is_enemy(state, tank) || !is_within(state, tank, tr_longest_lob(state) + radius + 1)) {
            continue;
        }
        const tr_box blast_zone = tr_grown(state->tanks[tank].hull, radius);
        for (int32_t i = 0; i < AIM_POINTS * AIM_POINTS && attempt->work_left >= 0; i++) {
            const tr_point point = {blast_zone.x0 + (blast_zone.x1 - blast_zone.x0) *
                                                        (i % AIM_POINTS) / (AIM_POINTS - 1),
                                    blast_zone.y0 + (blast_zone.y1 - blast_zone.y0) *
                                                        (i / AIM_POINTS) / (AIM_POINTS - 1)};
            if (lob_hits(attempt, point)) {
                return true;
            }
        }
    }
    for (int32_t barrel = 0; barrel < state->barrel_count; barrel++) {
        if (is_beside_enemy(state, barrel) &&
            lob_hits(attempt, tr_centre(tr_barrel_box(state, barrel)))) {
            return true;
        }
    }
    return false;
}

static bool any_weapon_hits(search *attempt)
{
    const tr_action shot = {.kind = TR_FIRE};
    const tr_action lob = {.kind = TR_LOB, .distance = 1};
    return (tr_refusal_of(attempt->state, shot) == TR_ALLOWED && any_shot_hits(attempt)) ||
           (tr_refusal_of(attempt->state, lob) == TR_ALLOWED && any_lob_hits(attempt));
}

/* Coming to a place again, and so by no fewer steps, is no gain unless a crate was taken. */
static bool is_known(const place *places, int32_t count, const tr_state *state)
{
    const tr_box hull = own_hull(state);
    for (int32_t i = count - 1; i >= 0; i--) {
        const tr_box known = own_hull(&places[i].state);
        if (known.x0 == hull.x0 && known.y0 == hull.y0 &&
            places[i].state.crate_count == state->crate_count) {
            return true;
        }
    }
    return false;
}

static tr_opening_answer spell_out(const place *places, int32_t last, tr_action hit,
                                   tr_opening *opening)
{
    opening->count += places[last].steps + 1;
    int32_t at = opening->count - 1;
    opening->actions[at] = hit;
    for (int32_t i = last; i > 0; i = places[i].parent) {
        opening->actions[--at] = (tr_action){.kind = places[i].direction};
    }
    return TR_OPENING_HITS;
}

/* The search begins from places[0]. */
static tr_opening_answer search_places(search *attempt, place *places, tr_opening *opening)
{
    tr_opening_answer answer = TR_NO_OPENING;
    int32_t count = 1;
    for (int32_t at = 0; at < count && attempt->work_left >= 0; at++) {
        attempt->state = &places[at].state;
        if (any_weapon_hits(attempt)) {
            return spell_out(places, at, attempt->hit, opening);
        }
        for (int direction = TR_UP; direction <= TR_RIGHT; direction++) {
            place next = {.parent = at,
                          .steps = places[at].steps + 1,
                          .direction = (tr_action_kind)direction};
            tr_outcome outcome;
            if (hits(attempt, (tr_action){.kind = next.direction}, &next.state, &outcome)) {
                return spell_out(places, at, attempt->hit, opening);
            }
            if (outcome.result != TR_MOVED || next.state.turn > 1 ||
                is_known(places, count, &next.state)) {
                continue;
            }
            if (count < MOST_PLACES && next.steps + 2 <= TR_LONGEST_OPENING) {
                places[count++] = next;
            } else {
                answer = TR_OPENING_UNKNOWN;
            }
        }
    }
    return attempt->work_left < 0 ? TR_OPENING_UNKNOWN : answer;
}

static search begin_search(const tr_setup *setup, int64_t work)
{
    const tr_map *map = setup->map;
    const int64_t action_cost = WORK_FOR_AN_ACTION + map->tank_count;
    search attempt = {.work_left = work, .smallest_hull = HUGE_VAL};
    attempt.cast_cost = action_cost + tr_cost_of_cast(&map->arena);
    attempt.shot_cost = attempt.cast_cost * (1 + tr_rule_value(setup, TR_RULE_RICOCHET));
    if (setup->rules.physics == TR_TEXTBOOK) {
        attempt.shot_cost = attempt.cast_cost * TEXTBOOK_SAMPLES / 8;
    }
    attempt.lob_cost = attempt.cast_cost + tr_cost_near(&map->arena, map->arena.bounds);
    for (int32_t tank = 0; tank < map->tank_count; tank++) {
        const tr_real_box hull = tr_real_box_of(map->tanks[tank].hull);
        attempt.smallest_hull =
            fmin(attempt.smallest_hull, fmin(hull.x1 - hull.x0, hull.y1 - hull.y0));
    }
    return attempt;
}

static tr_state start_without_chance(const tr_setup *setup)
{
    tr_state state = tr_first_state(setup);
    state.crate_count = tr_min(state.crate_count, setup->map->crate_count);
    state.barrel_count = tr_min(state.barrel_count, setup->map->barrel_count);
    state.foreseen = true;
    return state;
}

tr_opening_answer tr_find_opening(const tr_setup *setup, int32_t player, int64_t *work_left,
                                  tr_opening *opening)
{
    place *places = malloc(MOST_PLACES * sizeof *places);
    if (places == NULL) {
        return TR_OPENING_UNKNOWN;
    }
    tr_setup started = *setup; /* borrows all that `setup` owns */
    started.first_player = player;
    started.seed = 0;
    search attempt = begin_search(setup, *work_left);
    tr_opening_answer answer = TR_NO_OPENING;
    const int32_t team_size = tr_team_size(setup->map, player);
    for (int32_t number = 1; number <= team_size && answer != TR_OPENING_HITS; number++) {
        places[0] = (place){.state = start_without_chance(&started)};
        opening->count = 0;
        if (number > 1) {
            tr_outcome outcome;
            opening->actions[opening->count++] = (tr_action){.kind = TR_CHOOSE, .number = number};
            tr_apply(&places[0].state, opening->actions[0], &outcome, NULL);
        }
        const tr_opening_answer found = search_places(&attempt, places, opening);
        answer = found != TR_NO_OPENING ? found : answer;
    }
    free(places);
    *work_left = attempt.work_left;
    return answer;
}
