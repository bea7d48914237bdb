/* The search for places. Crates appear at them by index, so records depend on its order. */
#include "game/reachable.h"

#include <stdlib.h>

#include "game/action.h"
#include "game/random.h"
#include "geometry/collide.h"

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

bool tr_find_reachable(tr_reachable *reachable, const tr_arena *arena, tr_box hull, tr_length step,
                       tr_physics physics, int32_t most_places)
{
    *reachable = (tr_reachable){0};
    if (!add_place(reachable, (tr_place){tr_corner(hull, 0), 0})) {
        return false;
    }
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
            const tr_box swept = tr_bounding_box(from, to);
            work_left -= tr_cost_near(arena, swept);
            if (work_left < 0) {
                return true;
            }
            if (tr_obstacle_in(arena, swept).kind != TR_NOTHING ||
                (physics == TR_TEXTBOOK &&
                 tr_textbook_step(arena, from, shift, NULL).kind != TR_NOTHING)) {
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
