/* Finding maps: built in, generated, the user's own, or at a path. */
#ifndef TR_SYSTEM_STORE_MAP_FILES_H
#define TR_SYSTEM_STORE_MAP_FILES_H

#include "base/slice.h"
#include "core/maps/built_in_maps.h"
#include "core/maps/import/import.h"
#include "system/os/paths.h"

/*
 * Loads a map for a game; see tr_open_map. `seed` matters only to the random map. A map with no
 * name of its own is given the file's.
 */
bool load_map(const char *name_or_path, uint64_t seed, tr_map *map, tr_error *error);

/* The same for a map to look at or cast rays on, which needs no tanks. */
bool load_map_for_walls(const char *name_or_path, uint64_t seed, tr_map *map, tr_error *error);

bool import_map_file(const char *path, const tr_import_options *options, tr_map *map,
                     tr_error *error);

/* What the three above use for compressed Tiled layers. NULL in a build without zlib. */
extern tr_inflater *const zlib_inflater;

/* A built-in map's description is in the player's language; any other is as it was written. */
const char *map_description(const char *name_or_path, const tr_map *map);

/*
 * Names and paths for load_map: classic, the other built-in maps, the random ones, and then from
 * first_own_map on, the user's own. It reads no map, so it is quick.
 */
name_list list_maps(void);
int32_t first_own_map(const name_list *maps);

#endif
