/* Dijkstra's search, outwards from all of a tank's goals at once. */
#include "computer/route.h"

#include "computer/chase.h"
#include "computer/distance.h"
#include "game/random.h"
#include "game/ring.h"

enum {
    FAR_AWAY = INT32_MAX / 2,
    TOLL_FOR_A_HULL = 6,
    /* Merely being near an enemy is a last resort; so much the more if the way stops short. */
    STEPS_FOR_NO_SHOT = 40,
    STEPS_FOR_EACH_SHORT = 8,
    PLACES_FOR_A_WAYPOINT = 32,
    LONGEST_DRIVE = 64,
    RING_ROUNDS_AHEAD = 4,
};

typedef struct {
    tr_outlook *outlook;
    const tr_unit *unit;
    tr_route_room *room;
    int32_t *distances;
} search;

/* The queue is a binary heap of distance * TR_MOST_GROUND + place. */
static void push(tr_route_room *room, int64_t item)
{
    int32_t at = room->queued++;
    for (; at > 0 && room->queue[(at - 1) / 2] > item; at = (at - 1) / 2) {
        room->queue[at] = room->queue[(at - 1) / 2];
    }
    room->queue[at] = item;
}

static int64_t pop(tr_route_room *room)
{
    const int64_t first = room->queue[0];
    const int64_t item = room->queue[--room->queued];
    int32_t at = 0;
    for (int32_t child = 1; child < room->queued; at = child, child = 2 * at + 1) {
        child += child + 1 < room->queued && room->queue[child + 1] < room->queue[child] ? 1 : 0;
        if (room->queue[child] >= item) {
            break;
        }
        room->queue[at] = room->queue[child];
    }
    room->queue[at] = item;
    return first;
}

static void add_goal(const search *route, int32_t place, int32_t distance)
{
    route->distances[place] = tr_min(route->distances[place], distance);
}

static void spread(const search *route, int32_t start)
{
    tr_route_room *room = route->room;
    const tr_ground *ground = route->unit->ground;
    int32_t *distances = route->distances;
    room->queued = 0;
    for (int32_t place = 0; place < ground->reach.count; place++) {
        if (distances[place] < FAR_AWAY) {
            distances[place] += room->tolls[place];
            push(room, (int64_t)distances[place] * TR_MOST_GROUND + place);
        }
    }
    while (room->queued > 0) {
        const int64_t item = pop(room);
        const int32_t place = (int32_t)(item % TR_MOST_GROUND);
        if (item / TR_MOST_GROUND > distances[start] + LONGEST_DRIVE) {
            return;
        }
        for (int way = 0; way < TR_WAYS; way++) {
            const int32_t next = ground->next[place][way];
            if (next != TR_NO_PLACE && distances[place] + 1 + room->tolls[next] < distances[next]) {
                distances[next] = distances[place] + 1 + room->tolls[next];
                push(room, (int64_t)distances[next] * TR_MOST_GROUND + next);
            }
        }
    }
}

static void add_goal_near(const search *route, tr_box box, int32_t distance)
{
    const tr_ground *ground = route->unit->ground;
    int32_t nearest = tr_place_of(ground, box);
    tr_length least = nearest != TR_NO_PLACE ? 0 : INT32_MAX;
    for (int32_t place = 0; least > 0 && place < ground->reach.count; place++) {
        const tr_length gap = tr_gap_between(tr_hull_at(ground, place), box);
        if (gap < least) {
            least = gap;
            nearest = place;
        }
    }
    add_goal(route, nearest, distance + least / ground->step * STEPS_FOR_EACH_SHORT);
}

static bool has_shot_from(const search *route, tr_box hull)
{
    const tr_outlook *outlook = route->outlook;
    const tr_tank *tanks = outlook->state.tanks;
    const tr_tank *own = &tanks[route->unit->tank];
    /* With credits, a lob is found as it comes within a turn's drive. */
    const bool lobs = !outlook->prices.has_credits;
    for (int32_t i = 0; i < route->unit->rival_count; i++) {
        const tr_box target = tanks[route->unit->rivals[i]].hull;
        const tr_line line = tr_line_of_fire(outlook->gunnery, TR_STRAIGHT, own, hull, target);
        if (line.obvious || (line.exists && outlook->temper.spread == 0) ||
            (lobs && tr_line_of_fire(outlook->gunnery, TR_LOBBED, own, hull, target).exists)) {
            return outlook->prices.shot <= outlook->prices.most;
        }
    }
    return false;
}

static bool has_crate_in(const search *route, tr_box hull)
{
    const tr_state *state = &route->outlook->state;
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
    const uint64_t stream = (uint64_t)place << 32 | (uint32_t)route->outlook->temper.patrol;
    tr_random random = tr_random_stream(route->outlook->state.setup->seed, stream);
    return tr_random_below(&random, PLACES_FOR_A_WAYPOINT) == 0;
}

static int32_t toll_at(const search *route, int32_t place, bool taken)
{
    tr_outlook *outlook = route->outlook;
    const int32_t stealth = outlook->temper.stealth;
    /* With credits a tank can dash across, so only where it stops matters. */
    if (outlook->prices.has_credits) {
        return taken ? TOLL_FOR_A_HULL : 0;
    }
    if (taken) {
        return TOLL_FOR_A_HULL + 2 * stealth;
    }
    const tr_cover cover = tr_cover_at(outlook, route->unit, place);
    if (cover == TR_IN_PLAIN_VIEW) {
        return 2 * stealth;
    }
    return cover == TR_GLIMPSED || tr_is_trap(outlook, route->unit, place) ? stealth : 0;
}

/* Sets the tolls of the places nearby, and makes goals of those within `safe` that deserve it. */
static void scout(const search *route, tr_box safe, int32_t detour)
{
    tr_outlook *outlook = route->outlook;
    const tr_unit *unit = route->unit;
    const tr_temper *temper = &outlook->temper;
    const bool roams = temper->patrol > 0 && !outlook->prices.has_credits &&
                       unit->ground->reach.count <= TR_MOST_SCOUTED;
    const tr_drive drive = {unit->ground, unit->tank, false, INT32_MAX, TR_MOST_SCOUTED};
    const int32_t count =
        tr_find_stops(outlook->terrain, &outlook->state, drive, route->room->scouted);
    for (int32_t i = 0; i < count && !tr_is_tired(outlook); i++) {
        const int32_t place = route->room->scouted[i].place;
        const tr_box hull = tr_hull_at(unit->ground, place);
        const bool taken = tr_tank_in(&outlook->state, hull, unit->tank) >= 0;
        route->room->tolls[place] = toll_at(route, place, taken);
        if (taken || !tr_is_safe(safe, hull)) {
            continue;
        }
        if (detour > 0 && has_crate_in(route, hull)) {
            add_goal(route, place, 0);
        } else if (has_shot_from(route, hull)) {
            add_goal(route, place, detour);
        } else if (roams && is_waypoint(route, place)) {
            add_goal(route, place, temper->stealth / 2);
        }
    }
}

void tr_find_route(tr_outlook *outlook, const tr_unit *unit, tr_route_room *room,
                   int32_t *distances)
{
    const search route = {outlook, unit, room, distances};
    const tr_state *state = &outlook->state;
    const tr_box hull = state->tanks[unit->tank].hull;
    for (int32_t place = 0; place < unit->ground->reach.count; place++) {
        distances[place] = FAR_AWAY;
        room->tolls[place] = 0;
    }
    const tr_box safe = tr_safe_area(state->setup, state->round + RING_ROUNDS_AHEAD);
    if (tr_is_safe(safe, hull)) {
        const int32_t detour = outlook->temper.detour * tr_speed_of(state, unit->tank);
        scout(&route, safe, detour);
        const int32_t toll = outlook->prices.has_credits ? 0 : 2 * outlook->temper.stealth;
        for (int32_t i = 0; i < unit->rival_count; i++) {
            add_goal_near(&route, state->tanks[unit->rivals[i]].hull,
                          detour + STEPS_FOR_NO_SHOT + toll);
        }
    } else {
        scout(&route, (tr_box){0}, 0);
        add_goal_near(&route, tr_box_at(state->setup->ring_centre, 0, 0), 0);
    }
    spread(&route, tr_place_of(unit->ground, hull));
}
