/* Cutting a grid's text into rows of cells, whether it was typed or saved by a spreadsheet. */
#ifndef TR_FORMATS_GRID_ROWS_H
#define TR_FORMATS_GRID_ROWS_H

#include "game/map.h"
#include "text/slice.h"

/* Rows count from the top. Each cell is '.', '#', a letter or a digit. */
typedef struct {
    int32_t columns, rows;
    int32_t lines[TR_MAX_GRID_SIDE]; /* where each row is in the file */
    char cells[TR_MAX_GRID_SIDE][TR_MAX_GRID_SIDE];
    int32_t doubtful_line; /* a row that looks like a # comment, or 0 */
} tr_grid_rows;

/* What the comments say, a name, a description or rules, goes into `map`. */
bool tr_read_grid_rows(tr_slice text, tr_grid_rows *grid, tr_map *map, tr_error *error);

#endif
