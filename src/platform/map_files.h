/* Finding maps: built in, generated, the user's own, or at a path. */
#ifndef TR_PLATFORM_MAP_FILES_H
#define TR_PLATFORM_MAP_FILES_H

#include "maps/built_in_maps.h"
#include "text/slice.h"

/* `seed` matters only to the random map. A map with no name of its own is given the file's. */
bool load_map(const char *name_or_path, uint64_t seed, tr_map *map, tr_error *error);

typedef struct {
    char **names; /* each for load_map: a built-in name, or a path. */
    int32_t count;
    int32_t
        first_own; /* classic comes first, the other built-in maps, random; then the user's own */
} map_list;

/* Reads no map, so it is quick. End with map_list_free. */
map_list list_maps(void);
void map_list_free(map_list *list);

/* What a listed map is called: its file's name, without the folder or the ending. */
tr_slice short_map_name(const char *name_or_path);

#endif
