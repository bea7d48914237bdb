/* A size written above one of our own grids, which the grid's reader would take for tanks. */
#ifndef TR_CORE_MAPS_IMPORT_SIZE_LINE_H
#define TR_CORE_MAPS_IMPORT_SIZE_LINE_H

#include "base/slice.h"
#include "core/game/map.h"

typedef struct {
    int32_t line; /* the first that is not blank or a comment, if it is two numbers; or 0 */
    bool fits_all_rows, fits_most_rows;
} tr_size_line;

/* Could the first row be a size? This only saves looking for one in most of our own maps. */
bool tr_starts_with_digit(tr_slice text);

tr_size_line tr_find_size_line(tr_slice text);

/* Reads what follows `line` as one of our own maps. The note is filled in even on an error. */
bool tr_read_below_size_line(tr_slice text, int32_t line, tr_map *map, tr_error *error);

void tr_note_size_line(tr_map *map, int32_t line);

#endif
