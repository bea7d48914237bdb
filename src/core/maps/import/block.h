/* A block of rows found in another program's file. */
#ifndef TR_CORE_MAPS_IMPORT_BLOCK_H
#define TR_CORE_MAPS_IMPORT_BLOCK_H

#include "base/text.h"
#include "core/game/map.h"

/* A cell is a Unicode character, or TR_NUMBER_CELL plus a number. 0 to 9 are their digits. */
typedef int32_t tr_cell;

enum {
    TR_NUMBER_CELL = 1 << 29,
    TR_LEAST_BLOCK_SIDE = 3,
};

typedef enum {
    TR_TYPED_ROWS,
    TR_SPACED_ROWS,
    TR_WIDE_ROWS, /* each cell has the same padding, as in [#][ ] */
    TR_SEPARATED_ROWS,
    TR_BENCHMARK_ROWS, /* after the line "type octile" */
    TR_CODE_ARRAY,
    TR_CODE_STRINGS,
    TR_TILED_LAYER,
} tr_layout;

typedef struct {
    tr_layout layout;
    tr_slice name; /* a layer's, a variable's or a level's; may be empty */
    int32_t first_line, last_line;
    bool has_size_line; /* just above the rows, and it agrees with them */
    bool is_too_large;  /* then the cells are only the top left part */
    tr_slice bad_cell;  /* the first in a table that is neither a number nor one character */
    int32_t bad_line;   /* where that is, or 0 */
    int32_t columns, rows;
    int32_t lengths[TR_MAX_GRID_SIDE];
    tr_cell cells[TR_MAX_GRID_SIDE][TR_MAX_GRID_SIDE]; /* rows count from the top */
} tr_block;

/* Beyond the end of a short row, it is a space. */
tr_cell tr_cell_at(const tr_block *block, int32_t column, int32_t row);

/* Tiled keeps a tile's flips in the top four bits of its number. They are dropped. */
tr_cell tr_number_cell(int64_t number);

/* Appends a cell as --wall and --floor would name it. */
void tr_add_cell_name(tr_text *text, tr_cell cell);

/* False unless `word` is from one to eight hexadecimal digits. */
bool tr_read_hexadecimal(tr_slice word, uint64_t *number);

/* False unless `word` is a whole number: 46, -1, 1.0 or 0x2E. */
bool tr_read_number_cell(tr_slice word, tr_cell *cell);

/* Is it a title, a header or a comment, rather than cells? */
bool tr_is_prose(tr_slice line);

#endif
