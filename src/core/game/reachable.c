/* The search for places. Crates appear at them by index, so records depend on its order. */
#include "core/game/reachable.h"

#include <stdlib.h>

#include "core/collision/collide.h"
#include "core/game/action.h"
#include "core/game/random.h"

enum {
    WORK_FOR_EACH_PLACE = 80,
    FREE_SLOT = 0, /* slots hold an index plus one */
};

static int32_t *slot_for(const tr_reachable *reachable, tr_point position)
{
    const uint64_t mask = 2 * (uint64_t)reachable->capacity - 1;
    uint64_t at = tr_mix((uint64_t)(uint32_t)position.x << 32 | (uint32_t)position.y);
    for (;; at++) {
        int32_t *slot = &reachable->slots[at & mask];
        if (*slot == FREE_SLOT) {
            return slot;
        }
        const tr_point held = reachable->places[*slot - 1].position;
        if (held.x == position.x && held.y == position.y) {
            return slot;
        }
    }
}

static bool grow(tr_reachable *reachable)
{
    const int32_t capacity = tr_max(512, 2 * reachable->capacity);
    tr_place *places = realloc(reachable->places, (size_t)capacity * sizeof *places);
    if (places == NULL) {
        return false;
    }
    reachable->places = places;
    reachable->capacity = capacity;
    free(reachable->slots);
    reachable->slots = calloc(2 * (size_t)capacity, sizeof *reachable->slots);
    for (int32_t i = 0; reachable->slots != NULL && i < reachable->count; i++) {
        *slot_for(reachable, places[i].position) = i + 1;
    }
    return reachable->slots != NULL;
}

static bool add_place(tr_reachable *reachable, tr_place place)
{
    if (reachable->count == reachable->capacity && !grow(reachable)) {
        tr_reachable_free(reachable);
        return false;
    }
    reachable->places[reachable->count++] = place;
    *slot_for(reachable, place.position) = reachable->count;
    return true;
}

static tr_box box_around_walls(const tr_arena *arena)
{
    tr_box around = arena->wall_count > 0 ? arena->walls[0] : (tr_box){0};
    for (int32_t wall = 1; wall < arena->wall_count; wall++) {
        around = tr_bounding_box(around, arena->walls[wall]);
    }
    return around;
}

/* A step that is clear of `all_walls`, the box around them, need not look at each. */
static bool can_step(const tr_arena *arena, tr_box all_walls, tr_box from, tr_point shift,
                     tr_physics physics)
{
    const tr_box swept = tr_bounding_box(from, tr_shifted(from, shift));
    const bool is_in_the_open = !tr_overlap(swept, all_walls) &&
                                tr_inside_or_on(tr_corner(swept, 0), arena->bounds) &&
                                tr_inside_or_on((tr_point){swept.x1, swept.y1}, arena->bounds);
    return (is_in_the_open || tr_obstacle_in(arena, swept).kind == TR_NOTHING) &&
           (physics != TR_TEXTBOOK ||
            tr_textbook_step(arena, from, shift, NULL).kind == TR_NOTHING);
}

bool tr_find_reachable(tr_reachable *reachable, const tr_arena *arena, tr_box hull, tr_length step,
                       tr_physics physics, int32_t most_places)
{
    *reachable = (tr_reachable){0};
    if (!add_place(reachable, (tr_place){tr_corner(hull, 0), 0})) {
        return false;
    }
    const tr_box all_walls = box_around_walls(arena);
    int64_t work_left = (int64_t)most_places * WORK_FOR_EACH_PLACE;
    for (int32_t next = 0; next < reachable->count; next++) {
        const tr_place place = reachable->places[next];
        const tr_box from = tr_box_at(place.position, hull.x1 - hull.x0, hull.y1 - hull.y0);
        for (int way = TR_UP; way <= TR_RIGHT; way++) {
            const tr_point shift = tr_step_shift((tr_action_kind)way, step);
            const tr_box to = tr_shifted(from, shift);
            if (tr_place_at(reachable, tr_corner(to, 0)) >= 0) {
                continue;
            }
            work_left -= tr_cost_near(arena, tr_bounding_box(from, to));
            if (work_left < 0) {
                return true;
            }
            if (!can_step(arena, all_walls, from, shift, physics)) {
                continue;
            }
            if (reachable->count == most_places) {
                return true;
            }
            if (!add_place(reachable, (tr_place){tr_corner(to, 0), place.steps + 1})) {
                return false;
            }
        }
    }
    reachable->complete = true;
    return true;
}

/* A step from a place of a finished search. Each part is worked out when it is first needed. */
typedef struct {
    bool has_end, is_tested, is_open;
    int32_t end; /* a place, or -1 */
    int32_t cost;
} known_step;

/* One tank's finished search, for those of its size and step that start at one of its places. */
typedef struct {
    const tr_arena *arena;
    tr_box all_walls;
    tr_physics physics;
    const tr_tank_plan *plan;
    const tr_reachable *ground;
    known_step (*steps)[4];
} shared_search;

static tr_box hull_at(const shared_search *shared, int32_t place)
{
    const tr_box hull = shared->plan->hull;
    return tr_box_at(shared->ground->places[place].position, hull.x1 - hull.x0, hull.y1 - hull.y0);
}

static int32_t end_of_step(shared_search *shared, int32_t place, tr_action_kind way)
{
    known_step *step = &shared->steps[place][way];
    if (!step->has_end) {
        const tr_box to =
            tr_shifted(hull_at(shared, place), tr_step_shift(way, shared->plan->step));
        step->end = tr_place_at(shared->ground, tr_corner(to, 0));
        step->has_end = true;
    }
    return step->end;
}

static const known_step *tested_step(shared_search *shared, int32_t place, tr_action_kind way)
{
    known_step *step = &shared->steps[place][way];
    if (!step->is_tested) {
        const tr_box from = hull_at(shared, place);
        const tr_point shift = tr_step_shift(way, shared->plan->step);
        step->cost = tr_cost_near(shared->arena, tr_bounding_box(from, tr_shifted(from, shift)));
        step->is_open = can_step(shared->arena, shared->all_walls, from, shift, shared->physics);
        step->is_tested = true;
    }
    return step;
}

/*
 * Takes the steps that tr_find_reachable would take from `start`, in its order and at its cost.
 * `order` gets the shared places in turn, and `slot_of` each one's new index plus one. False
 * unless all were reached within the limit.
 */
static bool walk_again(shared_search *shared, int32_t start, int64_t work_left, tr_place *places,
                       int32_t *order, int32_t *slot_of)
{
    int32_t count = 1;
    places[0] = (tr_place){shared->ground->places[start].position, 0};
    order[0] = start;
    slot_of[start] = 1;
    for (int32_t next = 0; next < count && work_left >= 0; next++) {
        for (int way = TR_UP; way <= TR_RIGHT; way++) {
            const int32_t end = end_of_step(shared, order[next], (tr_action_kind)way);
            if (end >= 0 && slot_of[end] != FREE_SLOT) {
                continue;
            }
            const known_step *step = tested_step(shared, order[next], (tr_action_kind)way);
            work_left -= step->cost;
            if (step->is_open && end >= 0) {
                places[count] =
                    (tr_place){shared->ground->places[end].position, places[next].steps + 1};
                order[count++] = end;
                slot_of[end] = count;
            }
        }
    }
    return work_left >= 0 && count == shared->ground->count;
}

/* False, with nothing to free, if the tank needs a search of its own after all. */
static bool share_search(tr_reachable *reachable, shared_search *shared, tr_point start,
                         int32_t most_places)
{
    const tr_reachable *ground = shared->ground;
    const size_t slot_count = 2 * (size_t)ground->capacity;
    *reachable = *ground;
    reachable->places = calloc((size_t)ground->capacity, sizeof *reachable->places);
    reachable->slots = calloc(slot_count, sizeof *reachable->slots);
    int32_t *order = calloc((size_t)ground->count, sizeof *order);
    int32_t *slot_of = calloc((size_t)ground->count, sizeof *slot_of);
    const bool found =
        shared->steps != NULL && reachable->places != NULL && reachable->slots != NULL &&
        order != NULL && slot_of != NULL &&
        walk_again(shared, tr_place_at(ground, start), (int64_t)most_places * WORK_FOR_EACH_PLACE,
                   reachable->places, order, slot_of);
    for (size_t i = 0; found && i < slot_count; i++) {
        reachable->slots[i] =
            ground->slots[i] == FREE_SLOT ? FREE_SLOT : slot_of[ground->slots[i] - 1];
    }
    free(order);
    free(slot_of);
    if (!found) {
        tr_reachable_free(reachable);
    }
    return found;
}

/* The first earlier tank whose search `tank` can share, or -1. */
static int32_t find_partner(const tr_reachable *reachable, const tr_map *map, int32_t tank)
{
    const tr_tank_plan *own = &map->tanks[tank];
    for (int32_t other = 0; other < tank; other++) {
        const tr_box hull = map->tanks[other].hull;
        if (reachable[other].complete && map->tanks[other].step == own->step &&
            hull.x1 - hull.x0 == own->hull.x1 - own->hull.x0 &&
            hull.y1 - hull.y0 == own->hull.y1 - own->hull.y0 &&
            tr_place_at(&reachable[other], tr_corner(own->hull, 0)) >= 0) {
            return other;
        }
    }
    return -1;
}

bool tr_find_all_reachable(tr_reachable reachable[TR_MAX_TANKS], const tr_map *map,
                           tr_physics physics, int32_t most_places)
{
    shared_search shared = {
        .arena = &map->arena, .all_walls = box_around_walls(&map->arena), .physics = physics};
    bool found = true;
    for (int32_t tank = 0; found && tank < map->tank_count; tank++) {
        const tr_tank_plan *plan = &map->tanks[tank];
        const int32_t partner = find_partner(reachable, map, tank);
        if (partner >= 0 && shared.ground != &reachable[partner]) {
            free(shared.steps);
            shared.plan = &map->tanks[partner];
            shared.ground = &reachable[partner];
            shared.steps = calloc((size_t)shared.ground->count, sizeof *shared.steps);
        }
        found = (partner >= 0 &&
                 share_search(&reachable[tank], &shared, tr_corner(plan->hull, 0), most_places)) ||
                tr_find_reachable(&reachable[tank], &map->arena, plan->hull, plan->step, physics,
                                  most_places);
    }
    free(shared.steps);
    return found;
}

void tr_reachable_free(tr_reachable *reachable)
{
    free(reachable->places);
    free(reachable->slots);
    *reachable = (tr_reachable){0};
}

int32_t tr_place_at(const tr_reachable *reachable, tr_point position)
{
    return *slot_for(reachable, position) - 1;
}
