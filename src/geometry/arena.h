/*
 * A rectangle with walls in it, and an index of which walls lie in which square cell.
 * The index only ever saves work: no answer depends on it.
 */
#ifndef TR_GEOMETRY_ARENA_H
#define TR_GEOMETRY_ARENA_H

#include "geometry/box.h"

/* What a test was made against, or what was run into. */
typedef enum {
    TR_NOTHING,
    TR_EDGE,
    TR_WALL,
    TR_HULL,
    TR_CRATE,
} tr_obstacle_kind;

typedef struct {
    tr_obstacle_kind kind;
    int32_t index; /* from 0, among things of its kind */
} tr_obstacle;

static inline bool tr_same_obstacle(tr_obstacle a, tr_obstacle b)
{
    return a.kind == b.kind && a.index == b.index;
}

/* With no more walls than this, testing them all is quickest, and easiest to follow. */
enum {
    TR_FEW_WALLS = 16
};

typedef struct {
    tr_box bounds;       /* from (0, 0) */
    const tr_box *walls; /* borrowed; they may overlap, and stick out of the bounds */
    int32_t wall_count;

    /* Cell c, counted along rows from the lower left, holds listed[first[c] .. first[c + 1]). */
    tr_length cell_size;
    int32_t columns, rows;
    int32_t *first;
    int32_t *listed;
    uint64_t *tiles; /* if each wall is just one cell, a bit for each cell that is wall; or NULL */
} tr_arena;

/* A `cell_size` of 0 picks one to suit the walls. False if memory runs out. */
bool tr_arena_init(tr_arena *arena, tr_length width, tr_length height, const tr_box *walls,
                   int32_t wall_count, tr_length cell_size);
void tr_arena_free(tr_arena *arena);

tr_length tr_longer_side(const tr_arena *arena);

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

/* The edge if `box` leaves the bounds, else a wall that it overlaps, else nothing. */
tr_obstacle tr_obstacle_in(const tr_arena *arena, tr_box box);

/* A point is inside the walls if they lie all round it, be it one wall or several that abut. */
bool tr_is_walled_in(const tr_arena *arena, tr_point point);

#endif
