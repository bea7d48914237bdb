/* Cutting a grid's text into rows of cells, whether it was typed or saved by a spreadsheet. */
#ifndef TR_CORE_FORMATS_GRID_ROWS_H
#define TR_CORE_FORMATS_GRID_ROWS_H

#include "base/keywords.h"
#include "core/game/map.h"

/* Rows count from the top. Each cell is '.', '#', a letter or a digit. */
typedef struct {
    int32_t columns, rows;
    int32_t lines[TR_MAX_GRID_SIDE]; /* where each row is in the file */
    char cells[TR_MAX_GRID_SIDE][TR_MAX_GRID_SIDE];
    tr_angle cannons[TR_MAX_PLAYERS]; /* where each player's cannons point at first */

    /* What was read as cells, but may not have been meant so. A line is 0 if there is none. */
    int32_t doubtful_line; /* looks like a # comment */
    int32_t blank_line;    /* among a spreadsheet's rows */
    bool is_indented;      /* floor is spelt with dots, yet every row begins with a space */
    bool is_spaced_out;    /* in every row, every second cell is a space */
} tr_grid_rows;

/* What the comments say, a name, a description or rules, goes into `map`. `added` may be NULL. */
bool tr_read_grid_rows(tr_slice text, tr_keyword_table *added, tr_grid_rows *grid, tr_map *map,
                       tr_error *error);

#endif
