/*
 * A rectangle with walls in it, and an index of which walls lie in which square cell.
 * The index (fast/index.h) only ever saves work: no answer depends on it.
 */
#ifndef TR_CORE_COLLISION_ARENA_H
#define TR_CORE_COLLISION_ARENA_H

#include "core/collision/index.h"
#include "core/collision/obstacle.h"

/* With no more walls than this, testing them all is quickest, and easiest to follow. */
enum {
    TR_FEW_WALLS = 16
};

typedef struct tr_arena {
    tr_box bounds;       /* from (0, 0) */
    const tr_box *walls; /* borrowed; they may overlap, and stick out of the bounds */
    int32_t wall_count;
    const int32_t *numbers; /* borrowed, or NULL: see tr_wall_number */

    /* Cell c, counted along rows from the lower left, holds listed[first[c] .. first[c + 1]). */
    tr_length cell_size;
    int32_t columns, rows;
    int32_t *first;
    int32_t *listed;
    uint64_t *tiles; /* if walls fill whole cells, a bit for each cell that is wall; or NULL */
} tr_arena;

/* A `cell_size` of 0 picks one to suit the walls. False if memory runs out. */
bool tr_arena_init(tr_arena *arena, tr_length width, tr_length height, const tr_box *walls,
                   int32_t wall_count, tr_length cell_size);
void tr_arena_free(tr_arena *arena);

/* A broken wall is several boxes. This is the index that walls[index] had before any broke. */
static inline int32_t tr_wall_number(const tr_arena *arena, int32_t index)
{
    return arena->numbers != NULL ? arena->numbers[index] : index;
}

tr_length tr_longer_side(const tr_arena *arena);

/* The edge if `box` leaves the bounds, else a wall that it overlaps, else nothing. */
tr_obstacle tr_obstacle_in(const tr_arena *arena, tr_box box);

/* A point is inside the walls if they lie all round it, be it one wall or several that abut. */
bool tr_is_walled_in(const tr_arena *arena, tr_point point);

#endif
