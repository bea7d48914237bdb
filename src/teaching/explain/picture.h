/*
 * Marks as plain ASCII, in true proportion: a character is taken to be half as wide as it is high.
 * Walls are #, a tank is its label, crates are *, barrels are O, ground outside the ring is ~, and
 * ground that will be next round is a colon. A solid wall is X, and a cracked square is %.
 */
#ifndef TR_TEACHING_EXPLAIN_PICTURE_H
#define TR_TEACHING_EXPLAIN_PICTURE_H

#include "teaching/explain/drawing.h"

/* Where a picture's characters are in the arena. */
typedef struct {
    int32_t columns, rows;
    double left, bottom;
    double row_height; /* a round number; a column is half of it */
    /*
     * On a graph a character stands on a point, (left, bottom) for the first, so that an edge can
     * be read off the axes. Otherwise it fills a patch of the arena, whose corner that is.
     */
    bool is_graph;
} tr_picture_grid;

/* `cells` has one for each place, row by row from the bottom. What is out of view is left out. */
void tr_paint_marks(const tr_picture_grid *grid, const tr_marks *marks, char *cells);

/* The character that is painted for that kind; 0 if none is. */
char tr_mark_character(tr_mark_kind kind);

/* Appends framed lines: a grid at two characters a cell, any other map to fit 80 columns. */
void tr_write_picture(tr_text *text, const tr_drawing *drawing);

/* The picture of a state, and a line for each tank, crate and barrel, and for the ring. */
void tr_show_state(tr_text *text, const tr_state *state);

#endif
