/* Moving a map's tank about with no game on: no turns, and other tanks are only in the way. */
#ifndef TR_CORE_MAPS_FREE_DRIVE_H
#define TR_CORE_MAPS_FREE_DRIVE_H

#include "core/game/action.h"
#include "core/game/map.h"

typedef struct {
    tr_box hull;          /* where the tank now is */
    tr_obstacle obstacle; /* what kept it from moving at all, or nothing */
} tr_drive_result;

/* One step up, left, down or right. */
tr_drive_result tr_drive(const tr_map *map, int32_t tank, tr_action_kind way, tr_physics physics);

/*
 * A step's length along `heading`, to the nearest hundredth, or less if a wall is close. On a grid,
 * to the nearest of the eight cells around.
 */
tr_drive_result tr_drive_towards(const tr_map *map, int32_t tank, tr_angle heading,
                                 tr_physics physics);

#endif
