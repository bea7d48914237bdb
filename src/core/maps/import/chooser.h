/* Finding the blocks of rows in a file, and choosing the one that is the map. */
#ifndef TR_CORE_MAPS_IMPORT_CHOOSER_H
#define TR_CORE_MAPS_IMPORT_CHOOSER_H

#include "base/escape.h"
#include "core/maps/import/block.h"
#include "core/maps/import/options.h"

/* Takes the blocks of a file one at a time, and keeps the likeliest map. */
typedef struct {
    const tr_import_options *options;
    tr_block *current, *best;
    int32_t column; /* of the current block's next cell */
    int32_t count;
    int32_t best_number; /* from 1, or 0 if no block will do */
    int32_t best_score;
    bool is_tied;  /* another block is as likely, and the order settles nothing */
    tr_text names; /* of the first few blocks, for a message */

    /* Of a Tiled map. */
    bool is_xml;
    size_t inflated;      /* bytes, in all its layers */
    tr_excerpted objects; /* the name of an object layer: one named as walls, if there is one */
    tr_excerpted slant;   /* its orientation, unless its cells are squares */
} tr_block_chooser;

/* A block that is begun but not ended is forgotten, and so is one too small for a map. */
void tr_begin_block(tr_block_chooser *chooser, tr_layout layout, tr_slice name, int32_t line);
void tr_add_cell(tr_block_chooser *chooser, tr_cell cell);
void tr_end_row(tr_block_chooser *chooser);
void tr_end_block(tr_block_chooser *chooser, int32_t last_line);

/* Notes a Tiled layer that holds shapes, which are not read. */
void tr_pass_over_objects(tr_block_chooser *chooser, tr_slice name);

/* Whether such a layer is likelier to hold the walls than any block is. */
bool tr_walls_are_objects(const tr_block_chooser *chooser);

/* The three places where rows are found. Each offers all its blocks to the chooser. */
bool tr_find_tiled_layers(tr_slice text, tr_block_chooser *chooser, tr_error *error);
void tr_find_arrays(tr_slice text, tr_block_chooser *chooser);
void tr_find_rows(tr_slice text, int32_t first_line, tr_slice name, tr_block_chooser *chooser);

/* Offers these lines as a block, if they are a Sokoban level in run lengths: "4#|#@$.#|4#". */
bool tr_offer_run_lengths(tr_slice lines, int32_t first_line, tr_slice name,
                          tr_block_chooser *chooser);

/* False unless the line is two small numbers: "11 13", "11,13" or "11x13". */
bool tr_read_two_numbers(tr_slice line, int32_t pair[2]);

#endif
