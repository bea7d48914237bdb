/* The three spellings of a map, each in a file of its own. Only map_text.c chooses among them. */
#ifndef TR_CORE_FORMATS_MAP_SPELLINGS_H
#define TR_CORE_FORMATS_MAP_SPELLINGS_H

#include "core/formats/map_parts.h"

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
