/* Where a tank could drive, were it alone: a breadth-first search over its steps. */
#ifndef TR_CORE_GAME_REACHABLE_H
#define TR_CORE_GAME_REACHABLE_H

#include "core/game/map.h"

typedef struct {
    tr_point position; /* of the hull's lower-left corner */
    int32_t steps;     /* the fewest that get there */
} tr_place;

typedef struct {
    tr_place *places; /* nearest first, so the start is places[0] */
    int32_t count;
    bool complete; /* false if the search stopped at its limit */

    int32_t *slots; /* a hash table of indexes into `places` */
    int32_t capacity;
} tr_reachable;

/*
 * Finds at most `most_places`, and fewer among crowded walls, so that the work is always in
 * proportion to that limit. It takes only exact steps, and under textbook physics only those that
 * both allow. False if memory runs out; otherwise end with tr_reachable_free.
 */
bool tr_find_reachable(tr_reachable *reachable, const tr_arena *arena, tr_box hull, tr_length step,
                       tr_physics physics, int32_t most_places);
void tr_reachable_free(tr_reachable *reachable);

/* The index of the place at `position`, or -1. */
int32_t tr_place_at(const tr_reachable *reachable, tr_point position);

#endif
