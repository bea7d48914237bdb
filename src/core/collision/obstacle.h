/* What a tank or a shot can run into, and lists of walls. */
#ifndef TR_CORE_COLLISION_OBSTACLE_H
#define TR_CORE_COLLISION_OBSTACLE_H

#include <stddef.h>

#include "core/collision/box.h"

typedef enum {
    TR_NOTHING,
    TR_EDGE, /* of the arena */
    TR_WALL,
    TR_HULL, /* a tank's body */
    TR_CRATE,
    TR_BARREL,
} tr_obstacle_kind;

/* Which one it is: wall 3, say. */
typedef struct {
    tr_obstacle_kind kind;
    int32_t index; /* from 0, among those of its kind */
} tr_obstacle;

#define TR_NO_OBSTACLE ((tr_obstacle){TR_NOTHING, 0})
#define TR_ARENA_EDGE ((tr_obstacle){TR_EDGE, 0})

static inline bool tr_same_obstacle(tr_obstacle a, tr_obstacle b)
{
    return a.kind == b.kind && a.index == b.index;
}

/* An obstacle, and where it stands. */
typedef struct {
    tr_obstacle obstacle;
    tr_box box;
} tr_solid;

/* The walls to test: all of an arena's, or on a large map only those that could matter. */
typedef struct {
    tr_box arena;
    int32_t count;
    const tr_box *boxes;   /* of all the arena's walls */
    const int32_t *chosen; /* the indexes of those to test; NULL for all */
} tr_wall_list;

/* Item `i` of the list, from 0. */
static inline tr_solid tr_wall_in(tr_wall_list walls, int32_t i)
{
    const int32_t index = walls.chosen != NULL ? walls.chosen[i] : i;
    return (tr_solid){{TR_WALL, index}, walls.boxes[index]};
}

#endif
