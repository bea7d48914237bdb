/*
 * The arena: a rectangle with walls in it, and an index of which walls lie in which square cell.
 * The index is the broad phase. It finds the few walls that could matter, and so only saves work.
 *
 *      +-------+-------+-------+
 *      |       |    ###|###    |         The cells list walls:     -   1   1
 *      |       |    # 1|###    |                                   0   0   -
 *      +-------+-------+-------+
 *      |   ### |###    |       |
 *      |   # 0 |###    |       |
 *      +-------+-------+-------+
 */
#ifndef TR_CORE_COLLISION_ARENA_H
#define TR_CORE_COLLISION_ARENA_H

#include <stddef.h>

#include "core/collision/box_tree.h"

/* What a tank or a shot can run into. */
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

/* With no more walls than this, testing them all is quickest, and easiest to follow. */
enum {
    TR_FEW_WALLS = 16
};

typedef struct {
    tr_box bounds;       /* from (0, 0) */
    const tr_box *walls; /* borrowed; they may overlap, and stick out of the bounds */
    int32_t wall_count;
    const int32_t *numbers; /* borrowed, or NULL: see tr_wall_number */

    /* Cell c, counted along rows from the lower left, holds listed[first[c] .. first[c + 1]). */
    tr_length cell_size;
    int32_t columns, rows;
    int32_t *first;
    int32_t *listed;
    tr_box_tree *tree; /* NULL, unless some cell lists too many walls to search one by one */
} tr_arena;

/* A `cell_size` of 0 picks one to suit the walls. False if memory runs out. */
bool tr_arena_init(tr_arena *arena, tr_length width, tr_length height, const tr_box *walls,
                   int32_t wall_count, tr_length cell_size);
void tr_arena_free(tr_arena *arena);

tr_length tr_longer_side(const tr_arena *arena);

/* For the edge or a wall. */
static inline tr_box tr_box_of(const tr_arena *arena, tr_obstacle obstacle)
{
    return obstacle.kind == TR_EDGE ? arena->bounds : arena->walls[obstacle.index];
}

/* The edge if `box` leaves the bounds, else a wall that it overlaps, else nothing. */
tr_obstacle tr_obstacle_in(const tr_arena *arena, tr_box box);

/* A point is inside the walls if they lie all round it, be it one wall or several that abut. */
bool tr_is_walled_in(const tr_arena *arena, tr_point point);

/*
 * A broken wall is several boxes. Collision functions return a box's index in `walls`, but traces
 * and outcomes name it as the map does: by the index that its wall had before any broke.
 */
static inline int32_t tr_wall_number(const tr_arena *arena, int32_t index)
{
    return arena->numbers != NULL ? arena->numbers[index] : index;
}

static inline tr_obstacle tr_as_on_map(const tr_arena *arena, tr_obstacle obstacle)
{
    return obstacle.kind == TR_WALL ? (tr_obstacle){TR_WALL, tr_wall_number(arena, obstacle.index)}
                                    : obstacle;
}

/* The same, and for a wall it sets `box`, unless that is NULL, to the piece that was met. */
static inline tr_obstacle tr_as_on_map_with_box(const tr_arena *arena, tr_obstacle obstacle,
                                                tr_box *box)
{
    if (obstacle.kind == TR_WALL && box != NULL) {
        *box = arena->walls[obstacle.index];
    }
    return tr_as_on_map(arena, obstacle);
}

static inline tr_solid tr_wall_on_map(const tr_arena *arena, int32_t index)
{
    return (tr_solid){{TR_WALL, tr_wall_number(arena, index)}, arena->walls[index]};
}

/* ---- Three ways to ask the index ---- */

/* The walls of one cell, in their own order. */
typedef struct {
    const int32_t *walls;
    int32_t count;
} tr_cell_walls;

static inline tr_cell_walls tr_walls_in_cell(const tr_arena *arena, int32_t column, int32_t row)
{
    const int32_t *first = &arena->first[row * arena->columns + column];
    return (tr_cell_walls){&arena->listed[first[0]], first[1] - first[0]};
}

static inline tr_box tr_cell_box(const tr_arena *arena, int32_t column, int32_t row)
{
    const tr_length size = arena->cell_size;
    return tr_box_at((tr_point){column * size, row * size}, size, size);
}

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

/* The walls that overlap or touch a region, in their own order; or simply all of them. */
typedef struct {
    int32_t count;
    bool is_all; /* the arena has few walls, or too many are near */
    int32_t chosen[256];
} tr_wall_list;

void tr_list_walls(tr_wall_list *list, const tr_arena *arena, tr_box region);

/* Item `i` of the list, from 0. */
static inline tr_obstacle tr_wall_in(const tr_wall_list *list, int32_t i)
{
    return (tr_obstacle){TR_WALL, list->is_all ? i : list->chosen[i]};
}

/* ---- For searches that must bound their work. No game may depend on these. ---- */

/* About how many cells and walls tr_walls_near looks at. */
int32_t tr_cost_near(const tr_arena *arena, tr_box region);

/* Likewise, the most that one ray cast can take. It looks at every cell, so keep the answer. */
int32_t tr_cost_of_cast(const tr_arena *arena);

#endif
