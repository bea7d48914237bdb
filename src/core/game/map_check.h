/* What a map may hold: the checks that its readers and its editor share. Errors have no line. */
#ifndef TR_CORE_GAME_MAP_CHECK_H
#define TR_CORE_GAME_MAP_CHECK_H

#include "core/game/map.h"

/* The box between two opposite corners, given in either order. */
tr_box tr_box_between(tr_point corner, tr_point opposite);

/* May the map take one more wall, of this shape? It may lie on a tank: see tr_check_tanks. */
bool tr_check_new_wall(const tr_map *map, tr_box wall, tr_error *error);

/* May the map take one more tank for `player`? */
bool tr_check_new_tank(const tr_map *map, int32_t player, tr_error *error);

/*
 * Is each tank within the arena, and clear of the walls and of the others? The map must be
 * finished. If not, `*culprit` is the first tank at fault.
 */
bool tr_check_tanks(const tr_map *map, int32_t *culprit, tr_error *error);

/* May the map take one more barrel? */
bool tr_check_new_barrel(const tr_map *map, tr_error *error);

/* Likewise for the barrels, which must also be clear of the tanks. */
bool tr_check_barrels(const tr_map *map, int32_t *culprit, tr_error *error);

#endif
