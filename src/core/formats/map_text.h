/* Maps as text, in any of the three spellings. */
#ifndef TR_CORE_FORMATS_MAP_TEXT_H
#define TR_CORE_FORMATS_MAP_TEXT_H

#include "core/formats/map_parts.h"

enum {
    /* The limit on a map's file. Written out in full, as in a record, a map may be longer. */
    TR_MAX_MAP_BYTES = 4 << 20,
};

/*
 * Reads a file's bytes into a finished map, which may have too few tanks for a game. On an error
 * there is nothing to free, and only the map's note is filled in.
 */
bool tr_read_map(tr_slice bytes, tr_map *map, tr_error *error);

/*
 * The same for a format that is a map with more keywords. In a wall list they begin lines, and in a
 * grid // comments, as `name` does. A row for "tank-royale" takes over the version line. Coordinate
 * lists have no keywords.
 */
bool tr_read_map_with(tr_slice bytes, tr_keyword_table *added, tr_map *map, tr_error *error);

/* Does decoded text have our version line, or coordinate lists? Then it is no other program's. */
bool tr_declares_our_format(tr_slice text);

/* Appends text that reads back as the same map, less its note. Each line ends in a newline. */
void tr_write_map(tr_text *text, const tr_map *map);

#endif
