/* The three spellings of a map, and what they share. Everyone else uses map_text.h. */
#ifndef TR_CORE_FORMATS_MAP_SPELLINGS_H
#define TR_CORE_FORMATS_MAP_SPELLINGS_H

#include "core/formats/map_text.h"

/* Does this one line show that the file is in that spelling? */
bool tr_is_coordinate_line(tr_slice line);
bool tr_is_wall_list_line(tr_slice line);

/* Each takes decoded text and an empty map, which it finishes. The caller frees it either way. */
bool tr_read_coordinate_lists(tr_slice text, tr_map *map, tr_error *error);
bool tr_read_wall_list(tr_slice text, tr_map *map, tr_error *error);
bool tr_read_grid(tr_slice text, tr_map *map, tr_error *error);

void tr_write_wall_list(tr_text *text, const tr_map *map);

/* False, having written nothing, if the map holds something that a grid cannot spell. */
bool tr_write_grid(tr_text *text, const tr_map *map);

/* Appends the version, name, description and rules, with `prefix` before each line. */
void tr_write_map_heading(tr_text *text, const tr_map *map, const char *prefix);

/* Errors from these two have no line. The first reads what follows "tank-royale". */
bool tr_read_map_version(tr_slice text, tr_error *error);
bool tr_read_coordinate(tr_slice word, tr_length *coordinate, tr_error *error);

/* For `return tr_blame_line(...)` after an error that has no line yet. Always false. */
static inline bool tr_blame_line(tr_error *error, int32_t line)
{
    error->line = line;
    return false;
}

#endif
