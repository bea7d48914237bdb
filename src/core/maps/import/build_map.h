/* Making a grid map of a block of cells, with whatever tanks a game still needs. */
#ifndef TR_CORE_MAPS_IMPORT_BUILD_MAP_H
#define TR_CORE_MAPS_IMPORT_BUILD_MAP_H

#include "core/maps/import/legend.h"

/* Fills and finishes an empty map, and adds to its note. The caller frees it either way. */
bool tr_build_imported_map(const tr_block *block, const tr_legend *legend, tr_map *map,
                           tr_error *error);

#endif
