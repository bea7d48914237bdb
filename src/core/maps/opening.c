/* Trying a tank's weapons at each place that it can drive to. */
#include "core/maps/opening.h"

#include "core/collision/circle.h"
#include "core/computer/aim.h"
#include "core/computer/drive_range.h"
#include "core/game/rules/burst.h"
#include "core/game/rules/lob.h"
#include "core/game/shot.h"
#include "core/game/start.h"

enum {
    MOST_PLACES = 600,
    WORK_FOR_AN_ACTION = 40, /* besides its walls */
    TEXTBOOK_SAMPLES = 200,
    AIM_POINTS = 5, /* along each side of a target */
};

typedef struct {
    const tr_state *state; /* where the tank now is */
    int64_t work_left;
    int64_t cast_cost, shot_cost, lob_cost;
    tr_length smallest_hull; /* its shorter side */
    tr_action hit;
} search;

static bool is_enemy(const tr_state *state, int32_t tank)
{
    return tr_player_of(state, tank) != state->player;
}

static tr_box own_hull(const tr_state *state)
{
    return state->tanks[tr_active_tank(state)].hull;
}

static bool hits_enemy(const tr_state *after, const tr_outcome *outcome, void *context)
{
    (void)context;
    return tr_hits_a_tank(after->setup->map, outcome, false);
}

/* Plays `action` on a copy of the game. */
static bool hits(search *attempt, tr_action action)
{
    attempt->work_left -= action.kind == TR_LOB ? attempt->lob_cost : attempt->shot_cost;
    attempt->hit = action;
    tr_state after = *attempt->state;
    tr_outcome outcome;
    tr_apply(&after, action, &outcome, NULL);
    return hits_enemy(&after, &outcome, NULL);
}

static bool shot_hits(search *attempt, tr_angle angle)
{
    return hits(attempt, (tr_action){.kind = TR_FIRE, .angle = tr_reduced(angle)});
}

/* Tries each whole degree, and looks closer only where a tank could fit between two shots. */
static bool sweep_hits(search *attempt)
{
    tr_sweep sweep = {attempt->state,
                      hits_enemy,
                      .stride = TR_DEGREE,
                      .count = TR_FULL_TURN / TR_DEGREE + 1,
                      .widest_gap = attempt->smallest_hull / 2,
                      .most_shots = attempt->work_left / attempt->shot_cost + 1};
    tr_angle angle = 0;
    const bool found = attempt->work_left >= 0 && tr_sweep_shots(&sweep, &angle);
    attempt->work_left -= sweep.shots_played * attempt->shot_cost;
    return found && shot_hits(attempt, angle);
}

static bool can_see(search *attempt, int32_t target, tr_angle *angle)
{
    tr_box others[TR_MAX_TANKS];
    const tr_sight sight = tr_sight_of(attempt->state, target, others);
    const int64_t casts = attempt->work_left / attempt->cast_cost;
    int64_t casts_left = casts;
    const bool seen = tr_find_shot_within(&sight, &casts_left, angle);
    attempt->work_left -= (casts - casts_left) * attempt->cast_cost;
    return seen;
}

static bool is_within(const tr_state *state, int32_t target, tr_length range)
{
    return tr_gap_between(own_hull(state), state->tanks[target].hull) <= range;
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
        const bool seen = can_see(attempt, tank, &angle);
        if (seen && (shot_hits(attempt, tr_angle_to_point(hull, tr_centre(target))) ||
                     shot_hits(attempt, angle) ||
                     shot_hits(attempt, tr_angle_to_point(
                                            hull, tr_nearest_point(target, tr_centre(hull)))))) {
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
    const tr_angle angle = tr_angle_to_point(hull, point);
    const tr_length longest = tr_longest_lob(attempt->state);
    const tr_vector to = tr_vector_between(tr_muzzle(hull, angle), point);
    const tr_action aimed = {TR_LOB, angle,
                             tr_clamp((tr_length)lround(hypot(to.x, to.y)), 1, longest), 0};
    const tr_action long_one = {TR_LOB, angle, longest, 0};
    return hits(attempt, aimed) || hits(attempt, long_one);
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

static bool any_ram_hits(search *attempt)
{
    for (int way = TR_UP; way <= TR_RIGHT; way++) {
        if (hits(attempt, (tr_action){.kind = (tr_action_kind)way})) {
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
           (tr_refusal_of(attempt->state, lob) == TR_ALLOWED && any_lob_hits(attempt)) ||
           any_ram_hits(attempt);
}

/* Adds the drive to the place `last`, and then `hit`. */
static void spell_out(const tr_drive_range *range, int32_t last, tr_action hit, tr_opening *opening)
{
    opening->count += range->places[last].steps + 1;
    int32_t at = opening->count - 1;
    opening->actions[at] = hit;
    for (int32_t i = last; i > 0; i = range->places[i].previous) {
        opening->actions[--at] = (tr_action){.kind = range->places[i].way};
    }
}

static tr_opening_answer search_places(search *attempt, const tr_state *start, tr_opening *opening)
{
    /* any_ram_hits pays for the four steps from each place, so find no more than it can afford. */
    const int64_t affordable = attempt->work_left / (TR_DIRECTIONS * attempt->shot_cost) + 1;
    tr_drive_range range = {0};
    tr_find_every_drive(&range, start,
                        (int32_t)(affordable < MOST_PLACES ? affordable : MOST_PLACES));
    tr_opening_answer answer = range.complete ? TR_NO_OPENING : TR_OPENING_UNKNOWN;
    for (int32_t at = 0; at < range.count && answer != TR_OPENING_HITS; at++) {
        attempt->state = &range.places[at].state;
        if (attempt->state->turn != start->turn) {
            continue;
        }
        const bool can_spell_out = range.places[at].steps + 2 <= TR_LONGEST_OPENING;
        if (can_spell_out && attempt->work_left >= 0 && any_weapon_hits(attempt)) {
            spell_out(&range, at, attempt->hit, opening);
            answer = TR_OPENING_HITS;
        } else if (!can_spell_out || attempt->work_left < 0) {
            answer = TR_OPENING_UNKNOWN;
        }
    }
    tr_drive_range_free(&range);
    return answer;
}

static search begin_search(const tr_setup *setup, int64_t work)
{
    const tr_map *map = setup->map;
    const int64_t action_cost = WORK_FOR_AN_ACTION + map->tank_count;
    search attempt = {.work_left = work, .smallest_hull = INT32_MAX};
    attempt.cast_cost = action_cost + tr_cost_of_cast(&map->arena);
    attempt.shot_cost = attempt.cast_cost * (1 + tr_rule_value(setup, TR_RULE_RICOCHET));
    if (setup->rules.physics == TR_TEXTBOOK) {
        attempt.shot_cost = attempt.cast_cost * TEXTBOOK_SAMPLES / 8;
    }
    attempt.lob_cost = attempt.cast_cost + tr_cost_near(&map->arena, map->arena.bounds);
    for (int32_t tank = 0; tank < map->tank_count; tank++) {
        const tr_box hull = map->tanks[tank].hull;
        attempt.smallest_hull =
            tr_min(attempt.smallest_hull, tr_min(hull.x1 - hull.x0, hull.y1 - hull.y0));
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
    tr_setup started = *setup; /* borrows all that `setup` owns */
    started.first_player = player;
    started.seed = 0;
    search attempt = begin_search(setup, *work_left);
    tr_opening_answer answer = TR_NO_OPENING;
    const int32_t team_size = tr_team_size(setup->map, player);
    for (int32_t number = 1; number <= team_size && answer != TR_OPENING_HITS; number++) {
        tr_state start = start_without_chance(&started);
        opening->count = 0;
        if (number > 1) {
            tr_outcome outcome;
            opening->actions[opening->count++] = (tr_action){.kind = TR_CHOOSE, .number = number};
            tr_apply(&start, opening->actions[0], &outcome, NULL);
        }
        const tr_opening_answer found = search_places(&attempt, &start, opening);
        answer = found != TR_NO_OPENING ? found : answer;
    }
    *work_left = attempt.work_left;
    return answer;
}

static int32_t steps_to_enemy(const tr_map *map, const tr_tank_plan *own)
{
    tr_reachable reachable;
    if (!tr_find_reachable(&reachable, &map->arena, own->hull, own->step, TR_EXACT,
                           TR_MOST_PLACES)) {
        return -1;
    }
    int32_t steps = -1;
    for (int32_t i = 0; steps < 0 && i < reachable.count; i++) {
        const tr_box hull = tr_box_at(reachable.places[i].position, own->hull.x1 - own->hull.x0,
                                      own->hull.y1 - own->hull.y0);
        for (int32_t tank = 0; tank < map->tank_count; tank++) {
            if (map->tanks[tank].player != own->player && tr_overlap(hull, map->tanks[tank].hull)) {
                steps = reachable.places[i].steps;
            }
        }
    }
    tr_reachable_free(&reachable);
    return steps;
}

int32_t tr_start_distance(const tr_map *map)
{
    int32_t least = -1;
    for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        const int32_t tank = tr_tank_numbered(map, player, 1);
        const int32_t steps = tank >= 0 ? steps_to_enemy(map, &map->tanks[tank]) : -1;
        least = steps >= 0 && (least < 0 || steps < least) ? steps : least;
    }
    return least;
}
