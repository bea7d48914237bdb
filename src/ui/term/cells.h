/*
 * Finished cells, and handing them to curses. Curses colours a cell through a numbered pair of
 * colours, and a terminal may have only 256 or 64 pairs. So each is defined when a frame needs it,
 * in place of one that the frame has not used.
 */
#ifndef TR_UI_TERM_CELLS_H
#define TR_UI_TERM_CELLS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    DIRECT_COLOURS = 1 << 24, /* a colour is then 0xRRGGBB */
    NO_COLOUR = -1,
    CELL_TEXT_SIZE = 6,
    /* A larger window is left blank beyond this, rather than cost gigabytes. */
    LONGEST_SIDE = 1000,
    /* More than a window of 160 x 48 has cells. */
    MOST_PAIRS = 8192,
};

typedef struct {
    /* A character, its combining marks and a 0. The right half of a wide character is empty. */
    wchar_t text[CELL_TEXT_SIZE];
    int32_t fore, back; /* the terminal's numbers; they are ignored if it has no colours */
    bool bold, reverse;
} terminal_cell;

/* Start with all but `colours` at zero. Pair 0 is curses's own, and is never given out. */
typedef struct {
    int colours; /* 0, 8, 256 or DIRECT_COLOURS */
    uint64_t frame;
    uint64_t last_used[MOST_PAIRS]; /* in which frame */
    int taken;                      /* how many this frame has used */
    int last_defined;
} colour_pairs;

/*
 * Puts a whole frame, given row by row, in curses's window. If it has more pairs of colours than
 * the terminal, some cells get the pair that looks most like their own.
 */
void put_cells(colour_pairs *pairs, const terminal_cell *cells, int width, int height);

#endif
