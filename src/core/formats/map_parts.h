/* What the readers and writers of maps share, whatever the spelling. */
#ifndef TR_CORE_FORMATS_MAP_PARTS_H
#define TR_CORE_FORMATS_MAP_PARTS_H

#include "base/keywords.h"
#include "core/game/map.h"

enum {
    TR_MAP_VERSION = 1
};

/* Adds a sentence to the map's note. */
void tr_add_map_note(tr_map *map, const char *format, ...) TR_PRINTF(2, 3);

/* For a reader that has failed: how it read the file may explain why. */
void tr_free_map_but_note(tr_map *map);

/* Fills a map's name or description. What does not fit is cut short, and ends in "...". */
void tr_set_map_label(char *label, size_t size, tr_slice text);

/* Appends the version, name, description and rules, with `prefix` before each line. */
void tr_write_map_heading(tr_text *text, const tr_map *map, const char *prefix);

/* Reads what follows "tank-royale". An error has no line. */
bool tr_read_map_version(tr_slice text, tr_error *error);

/* The wall that a grid spells with `letter`, a capital or #. */
tr_wall_style tr_grid_wall_style(char letter);

/* Each spelling has a file of its own, and map_text.c chooses among them. */

/* Does this one line show that the file is in that spelling? */
bool tr_is_coordinate_line(tr_slice line);
bool tr_is_wall_list_line(tr_slice line);

/* Each takes decoded text and an empty map, which it finishes. The caller frees it either way. */
bool tr_read_coordinate_lists(tr_slice text, tr_map *map, tr_error *error);
bool tr_read_wall_list(tr_slice text, tr_keyword_table *added, tr_map *map, tr_error *error);
bool tr_read_grid(tr_slice text, tr_keyword_table *added, tr_map *map, tr_error *error);

void tr_write_wall_list(tr_text *text, const tr_map *map);

/* False, having written nothing, if the map holds something that a grid cannot spell. */
bool tr_write_grid(tr_text *text, const tr_map *map);

#endif
