/* Maps as text, in any of the three spellings. */
#ifndef TR_CORE_FORMATS_MAP_TEXT_H
#define TR_CORE_FORMATS_MAP_TEXT_H

#include "base/text.h"
#include "core/game/map.h"

enum {
    TR_MAP_VERSION = 1,
    /* The limit on a map's file. Written out in full, as in a record, a map may be longer. */
    TR_MAX_MAP_BYTES = 4 << 20,
};

/*
 * Reads a file's bytes into a finished map, which may have too few tanks for a game. On an error
 * there is nothing to free, and only the map's note is filled in.
 */
bool tr_read_map(tr_slice bytes, tr_map *map, tr_error *error);

/* Does decoded text have our version line, or coordinate lists? Then it is no other program's. */
bool tr_declares_our_format(tr_slice text);

/* Adds a sentence to the map's note. */
void tr_add_map_note(tr_map *map, const char *format, ...) TR_PRINTF(2, 3);

/* For a reader that has failed: how it read the file may explain why. */
void tr_free_map_but_note(tr_map *map);

/* Appends text that reads back as the same map, less its note. Each line ends in a newline. */
void tr_write_map(tr_text *text, const tr_map *map);

/* The wall that a grid spells with `letter`, a capital or #. */
tr_wall_style tr_grid_wall_style(char letter);

/* Fills a map's name or description. What does not fit is cut short, and ends in "...". */
void tr_set_map_label(char *label, size_t size, tr_slice text);

#endif
