/* Changes to a map, as an editor makes them. Each gives a new map, and leaves the old as it was. */
#ifndef TR_CORE_MAPS_MAP_EDIT_H
#define TR_CORE_MAPS_MAP_EDIT_H

#include "core/game/map.h"

typedef enum {
    TR_BUILD_WALL, /* fills `box`; not over a tank */
    TR_MOVE_WALL,  /* to `box`, which is of its size; not over a tank, nor on a grid over a wall */
    TR_ERASE,      /* cuts `box` out of the walls, and takes whatever else overlaps it */
    TR_ADD_TANK,   /* this and the next three go at the box's lower left */
    TR_MOVE_TANK,
    TR_ADD_CRATE,
    TR_ADD_BARREL,
    TR_RESIZE, /* makes `box`, which starts at (0, 0), the arena; it must hold the tanks */
} tr_edit_kind;

typedef struct {
    tr_edit_kind kind;
    tr_box box; /* whole hundredths; on a grid, whole cells */
    union {
        tr_wall_style style;
        int32_t player;
        int32_t tank;
        int32_t wall;
        tr_crate_kind crate;
    };
} tr_edit;

/* Gives a finished map, for the caller to free; or else says why the edit cannot be made. */
bool tr_edit_map(const tr_map *map, tr_edit edit, tr_map *edited, tr_error *error);

/* The tank that TR_ADD_TANK or TR_MOVE_TANK would leave. A new one is built like the first. */
tr_tank_plan tr_tank_after(const tr_map *map, tr_edit edit);

/* Whether `box` is within the arena, and clear of the walls and of every tank but `except`. */
bool tr_check_room(const tr_map *map, tr_box box, int32_t except, tr_error *error);

/* The first tank but `except` whose hull overlaps `box`, or -1. */
int32_t tr_map_tank_in(const tr_map *map, tr_box box, int32_t except);

#endif
