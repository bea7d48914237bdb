/* The broad phase: finding the few walls that could matter, without looking at them all. */
#ifndef TR_CORE_COLLISION_INDEX_H
#define TR_CORE_COLLISION_INDEX_H

#include "core/collision/obstacle.h"

typedef struct tr_arena tr_arena;

/* Files the arena's walls by cell. False if memory runs out; tr_arena_free frees it either way. */
bool tr_build_index(tr_arena *arena, tr_length cell_size);

/* Room for a short list of walls. */
typedef struct {
    int32_t chosen[256];
} tr_shortlist;

/*
 * The walls that overlap `region`, in their own order, listed in `room`. If the arena has few
 * walls, or too many overlap the region, it is all of them.
 */
tr_wall_list tr_shortlist_walls(const tr_arena *arena, tr_box region, tr_shortlist *room);

/*
 * Visits once each wall that overlaps `region` within the bounds, and perhaps some that do not:
 *
 *     for (tr_nearby near = tr_walls_near(arena, region); tr_next_wall(&near);) {
 *         ... arena->walls[near.wall] ...
 *     }
 */
typedef struct {
    int32_t wall;

    const tr_arena *arena;
    tr_box cells; /* columns and rows, inclusive */
    int32_t column, row, next, end;
} tr_nearby;

tr_nearby tr_walls_near(const tr_arena *arena, tr_box region);
bool tr_next_wall(tr_nearby *near);

/* About how many steps such a visit takes, for callers that must bound their work. */
int32_t tr_cost_near(const tr_arena *arena, tr_box region);

/* Likewise, the most that one ray cast can take. It looks at every cell, so keep the answer. */
int32_t tr_cost_of_cast(const tr_arena *arena);

#endif
