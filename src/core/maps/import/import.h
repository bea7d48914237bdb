/*
 * Opening the maps of other programs: ray casters, tile editors, puzzles and mazes.
 *
 * They all hold a block of rows among other text. The find_ files cut such blocks into cells,
 * chooser.c picks one, legend.c decides which cells are walls, and build_map.c makes the map.
 */
#ifndef TR_CORE_MAPS_IMPORT_IMPORT_H
#define TR_CORE_MAPS_IMPORT_IMPORT_H

#include "base/slice.h"
#include "core/game/map.h"
#include "core/maps/import/options.h"

typedef enum {
    TR_FOR_A_GAME,    /* a grid with no tanks is imported, which gives it two */
    TR_FOR_ITS_WALLS, /* such a grid is read as one of our own */
} tr_map_use;

/*
 * Reads a file's bytes as one of our own maps, or else imports them if their kind is clear. The
 * map's note says how. On an error there is nothing to free, and only the note is filled in.
 * If `inflate` is NULL, compressed Tiled layers are refused.
 */
bool tr_open_map(tr_slice bytes, tr_map_use use, tr_inflater *inflate, tr_map *map,
                 tr_error *error);

/* The same for a game, with the user's answers to whatever is unclear. */
bool tr_import_map(tr_slice bytes, const tr_import_options *options, tr_map *map, tr_error *error);

#endif
