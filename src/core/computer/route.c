/* Dijkstra's search, outwards from all of a tank's goals at once. */
#include "core/computer/route.h"

#include "core/computer/aim.h"
#include "core/game/random.h"
#include "core/game/rules/ring.h"

enum {
    FAR_AWAY = INT32_MAX / 2,
    PENALTY_FOR_A_HULL = 6,
    PENALTY_FOR_A_BARREL = 20, /* on top of that, since it will not move away */
    /* A place near an enemy, with no shot, is a poor goal; and poorer for each step away. */
    STEPS_FOR_NO_SHOT = 40,
    STEPS_FOR_EACH_SHORT = 8,
    PLACES_FOR_A_WAYPOINT = 32,
    LONGEST_DRIVE = 64,
    RING_ROUNDS_AHEAD = 4,
};

typedef struct {
    tr_evaluator *evaluator;
    tr_unit *unit;
    tr_route_scratch *scratch;
    int32_t *distances;
} search;

/* The queue is a binary heap of distance * TR_MOST_PLACES + place. */
static void push(tr_route_scratch *scratch, int64_t item)
{
    int32_t at = scratch->queued++;
    for (; at > 0 && scratch->queue[(at - 1) / 2] > item; at = (at - 1) / 2) {
        scratch->queue[at] = scratch->queue[(at - 1) / 2];
    }
    scratch->queue[at] = item;
}

static int64_t pop(tr_route_scratch *scratch)
{
    const int64_t first = scratch->queue[0];
    const int64_t item = scratch->queue[--scratch->queued];
    int32_t at = 0;
    for (int32_t child = 1; child < scratch->queued; at = child, child = 2 * at + 1) {
        child += child + 1 < scratch->queued && scratch->queue[child + 1] < scratch->queue[child]
                     ? 1
                     : 0;
        if (scratch->queue[child] >= item) {
            break;
        }
        scratch->queue[at] = scratch->queue[child];
    }
    scratch->queue[at] = item;
    return first;
}

static void add_goal(const search *route, int32_t place, int32_t distance)
{
    route->distances[place] = tr_min(route->distances[place], distance);
}

static void run_dijkstra(const search *route, int32_t start)
{
    tr_route_scratch *scratch = route->scratch;
    const tr_step_graph *graph = route->unit->graph;
    int32_t *distances = route->distances;
    scratch->queued = 0;
    for (int32_t place = 0; place < graph->reachable.count; place++) {
        if (distances[place] < FAR_AWAY) {
            distances[place] += scratch->penalties[place];
            push(scratch, (int64_t)distances[place] * TR_MOST_PLACES + place);
        }
    }
    while (scratch->queued > 0) {
        const int64_t item = pop(scratch);
        const int32_t place = (int32_t)(item % TR_MOST_PLACES);
        if (item / TR_MOST_PLACES > distances[start] + LONGEST_DRIVE) {
            return;
        }
        for (int direction = 0; direction < TR_DIRECTIONS; direction++) {
            const int32_t next = graph->next[place][direction];
            if (next != TR_NO_PLACE &&
                distances[place] + 1 + scratch->penalties[next] < distances[next]) {
                distances[next] = distances[place] + 1 + scratch->penalties[next];
                push(scratch, (int64_t)distances[next] * TR_MOST_PLACES + next);
            }
        }
    }
}

/* `is_main` for the goal that the unit digs towards, if it cannot drive there. */
static void add_goal_near(const search *route, tr_box box, int32_t distance, bool is_main)
{
    const tr_step_graph *graph = route->unit->graph;
    int32_t nearest = tr_place_of(graph, box);
    tr_length least = nearest != TR_NO_PLACE ? 0 : INT32_MAX;
    for (int32_t place = 0; least > 0 && place < graph->reachable.count; place++) {
        const tr_length gap = tr_gap_between(tr_hull_at(graph, place), box);
        if (gap < least) {
            least = gap;
            nearest = place;
        }
    }
    add_goal(route, nearest, distance + least / graph->step * STEPS_FOR_EACH_SHORT);
    if (is_main) {
        route->unit->goal = tr_centre(box);
        route->unit->is_walled_off = least > 0 && graph->reachable.complete;
    }
}

static bool has_shot_from(const search *route, tr_box hull)
{
    const tr_evaluator *evaluator = route->evaluator;
    const tr_tank *tanks = evaluator->state.tanks;
    const tr_tank *own = &tanks[route->unit->tank];
    /* With credits, a lob is found as it comes within a turn's drive. */
    const bool lobs = !evaluator->prices.has_credits;
    const tr_flight straight = tr_has_brawl_rules(&evaluator->state.setup->rules) &&
                                       evaluator->state.setup->rules.physics == TR_EXACT
                                   ? TR_OBVIOUS
                                   : TR_STRAIGHT;
    for (int32_t i = 0; i < route->unit->enemy_count; i++) {
        const tr_box target = tanks[route->unit->enemies[i]].hull;
        const tr_line line = tr_line_of_fire(evaluator->lines, straight, own, hull, target);
        if (line.obvious || (line.exists && evaluator->difficulty.aim_error == 0) ||
            (lobs && tr_line_of_fire(evaluator->lines, TR_LOBBED, own, hull, target).exists)) {
            return evaluator->prices.shot <= evaluator->prices.most;
        }
    }
    return false;
}

static bool has_crate_in(const search *route, tr_box hull)
{
    const tr_state *state = &route->evaluator->state;
    for (const tr_crate *crate = state->crates; crate < state->crates + state->crate_count;
         crate++) {
        if (tr_overlap(hull, crate->box) &&
            tr_worth_of_crate(state, route->unit->tank, crate->kind) > 0) {
            return true;
        }
    }
    return false;
}

static bool is_waypoint(const search *route, int32_t place)
{
    const uint64_t stream = (uint64_t)place << 32 | (uint32_t)route->evaluator->difficulty.patrol;
    tr_random random = tr_random_stream(route->evaluator->state.setup->seed, stream);
    return tr_random_below(&random, PLACES_FOR_A_WAYPOINT) == 0;
}

static int32_t penalty_at(const search *route, const tr_enemies *enemies, int32_t place, bool taken)
{
    tr_evaluator *evaluator = route->evaluator;
    const int32_t exposure_penalty = evaluator->difficulty.exposure_penalty;
    /* With credits a tank can dash across, so only where it stops matters. */
    if (evaluator->prices.has_credits) {
        return taken ? PENALTY_FOR_A_HULL : 0;
    }
    if (taken) {
        return PENALTY_FOR_A_HULL + 2 * exposure_penalty;
    }
    const tr_visibility visibility =
        tr_visibility_at(evaluator, enemies, tr_hull_at(route->unit->graph, place));
    if (visibility == TR_IN_PLAIN_VIEW) {
        return 2 * exposure_penalty;
    }
    return visibility == TR_BARELY_VISIBLE || tr_is_trap(evaluator, route->unit, place)
               ? exposure_penalty
               : 0;
}

/* Sets the penalties of the places nearby. Those within `safe` that are useful become goals. */
static void mark_nearby_places(const search *route, tr_box safe, int32_t detour)
{
    tr_evaluator *evaluator = route->evaluator;
    const tr_unit *unit = route->unit;
    const tr_difficulty *difficulty = &evaluator->difficulty;
    const bool patrols = difficulty->patrol > 0 && !evaluator->prices.has_credits &&
                         unit->graph->reachable.count <= TR_MOST_NEARBY;
    const tr_path_query query = {unit->graph, unit->tank, false, INT32_MAX, TR_MOST_NEARBY};
    const int32_t count = tr_find_paths(&evaluator->state, query, route->scratch->nearby);
    tr_enemies enemies;
    tr_find_enemies(&enemies, evaluator, unit, &evaluator->state);
    for (int32_t i = 0; i < count && !tr_is_out_of_work(evaluator->lines); i++) {
        const int32_t place = route->scratch->nearby[i].place;
        const tr_box hull = tr_hull_at(unit->graph, place);
        const bool taken = tr_is_occupied(&evaluator->state, hull, unit->tank);
        route->scratch->penalties[place] =
            penalty_at(route, &enemies, place, taken) +
            (tr_barrel_in(&evaluator->state, hull) >= 0 ? PENALTY_FOR_A_BARREL : 0);
        if (taken || !tr_is_safe(safe, hull)) {
            continue;
        }
        if (detour > 0 && has_crate_in(route, hull)) {
            add_goal(route, place, 0);
        } else if (has_shot_from(route, hull)) {
            add_goal(route, place, detour);
        } else if (patrols && is_waypoint(route, place)) {
            add_goal(route, place, difficulty->exposure_penalty / 2);
        }
    }
}

void tr_find_route(tr_evaluator *evaluator, tr_unit *unit, tr_route_scratch *scratch,
                   int32_t *distances)
{
    const search route = {evaluator, unit, scratch, distances};
    const tr_state *state = &evaluator->state;
    const tr_box hull = state->tanks[unit->tank].hull;
    for (int32_t place = 0; place < unit->graph->reachable.count; place++) {
        distances[place] = FAR_AWAY;
        scratch->penalties[place] = 0;
    }
    const tr_box safe = tr_safe_area(state->setup, state->round + RING_ROUNDS_AHEAD);
    if (tr_is_safe(safe, hull)) {
        const int32_t detour = evaluator->difficulty.detour * tr_speed_of(state, unit->tank);
        mark_nearby_places(&route, safe, detour);
        const int32_t penalty =
            evaluator->prices.has_credits ? 0 : 2 * evaluator->difficulty.exposure_penalty;
        for (int32_t i = 0; i < unit->enemy_count; i++) {
            add_goal_near(&route, state->tanks[unit->enemies[i]].hull,
                          detour + STEPS_FOR_NO_SHOT + penalty, i == 0);
        }
    } else {
        mark_nearby_places(&route, (tr_box){0}, 0);
        add_goal_near(&route, tr_box_at(state->setup->ring_centre, 0, 0), 0, true);
    }
    run_dijkstra(&route, tr_place_of(unit->graph, hull));
}
