/*
 * An arena as plain ASCII, in true proportion: a character is taken to be half as wide as it is
 * high. Walls are #, a tank is its player's digit (in a team, then a letter: 1b is player 1's tank
 * 2), crates are *, barrels are O, ground outside the ring is ~, and ground that will be next round
 * is a colon. Where walls can break, a solid one is X and a cracked square is %.
 */
#ifndef TR_TEACHING_EXPLAIN_PICTURE_H
#define TR_TEACHING_EXPLAIN_PICTURE_H

#include "base/text.h"
#include "core/game/state.h"

typedef struct {
    const tr_map *map;    /* borrowed */
    tr_length row_height; /* a round number; a column is half of it */
    int32_t columns, rows;
    char *cells; /* row by row, from the bottom */
} tr_picture;

/*
 * Draws the floor and the walls: a grid at two characters a cell, any other map so as to fit 80
 * columns. False if memory runs out; else end with the free.
 */
bool tr_picture_init(tr_picture *picture, const tr_map *map);
void tr_picture_free(tr_picture *picture);

/* Each draws over what is there. A box, however small, takes at least one character. */
void tr_picture_fill(tr_picture *picture, tr_box box, char mark);
void tr_picture_mark(tr_picture *picture, tr_point point, char mark);
void tr_picture_add_start(tr_picture *picture); /* the map's own crates, barrels and tanks */

/* Appends the picture in a frame, in whole lines. */
void tr_write_picture(tr_text *text, const tr_picture *picture);

/* All of the above at once, and a line for each tank and crate, and for the ring. */
void tr_show_state(tr_text *text, const tr_state *state);

#endif
