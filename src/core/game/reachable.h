/*
 * The breadth-first search over a tank's steps. The caller says which steps can be taken:
 *
 *     tr_reachable found;
 *     tr_begin_search(&found, start, step, most_places);
 *     for (tr_place next; tr_next_step(&found, &next);) {
 *         if (... the step next.way is open from found.places[next.previous] ...) {
 *             tr_add_place(&found, next);
 *         }
 *     }
 *     ...
 *     tr_reachable_free(&found);
 */
#ifndef TR_CORE_GAME_REACHABLE_H
#define TR_CORE_GAME_REACHABLE_H

#include "core/game/action.h"
#include "core/game/map.h"

enum {
    TR_DIRECTIONS = TR_RIGHT + 1,
    TR_NO_PLACE = -1,
    TR_MOST_PLACES = TR_MAX_GRID_SIDE * TR_MAX_GRID_SIDE, /* every cell of the largest grid */
};

typedef struct {
    tr_point position;  /* of the hull's lower-left corner */
    int32_t steps;      /* the fewest that get there */
    int32_t previous;   /* the place that it is reached from; TR_NO_PLACE for the start */
    tr_action_kind way; /* the step from there */
    int32_t crates; /* taken on the way, if the caller counts them: with more, it is a new place */
} tr_place;

typedef struct {
    tr_place *places; /* nearest first, so the start is places[0] */
    int32_t count;
    bool complete; /* every step was tried */
    bool is_full;  /* a place was left out for the limit, which ends the search */
    bool failed;   /* memory ran out, which ends it too, perhaps with no place at all */

    tr_length step;
    int32_t most_places, steps_tried;
    int32_t capacity;
    int32_t *slots;     /* a hash table of indexes into `places`, at most half full */
    int32_t slot_count; /* a power of two */
} tr_reachable;

void tr_begin_search(tr_reachable *reachable, tr_point start, tr_length step, int32_t most_places);

/* Gives the next step that would lead to a new place. False once the search is over. */
bool tr_next_step(tr_reachable *reachable, tr_place *next);

/* True if the place was added, as the last of `places`. */
bool tr_add_place(tr_reachable *reachable, tr_place place);

void tr_reachable_free(tr_reachable *reachable);

/* The index of the place at `position`, or TR_NO_PLACE. */
int32_t tr_place_at(const tr_reachable *reachable, tr_point position);

/* Past the walls alone: an exact step, and under textbook physics one that both allow. */
bool tr_can_step(const tr_arena *arena, tr_box from, tr_point shift, tr_physics physics);

/*
 * The whole search for a tank that is alone among walls. It finds at most `most_places`, and fewer
 * where walls are dense, so that the work is in proportion to that limit. False if memory runs
 * out; otherwise end with tr_reachable_free.
 */
bool tr_find_reachable(tr_reachable *reachable, const tr_arena *arena, tr_box hull, tr_length step,
                       tr_physics physics, int32_t most_places);

#endif
