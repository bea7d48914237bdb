/* Maps as text, in any of the three spellings. */
#ifndef TR_FORMATS_MAP_TEXT_H
#define TR_FORMATS_MAP_TEXT_H

#include "game/map.h"
#include "text/text.h"

enum {
    TR_MAX_MAP_BYTES = 4 << 20
};

/* Reads a file's bytes into a finished map. On an error there is nothing to free. */
bool tr_read_map(tr_slice bytes, tr_map *map, tr_error *error);

/* Appends text that reads back as the same map. */
void tr_write_map(tr_text *text, const tr_map *map);

#endif
