/*
 * Curses colours a cell through a numbered pair of colours, and a terminal may have only 256 or 64
 * pairs. So each is defined when a frame needs it, in place of one that the frame has not used.
 */
#ifndef TR_UI_TERM_COLOUR_PAIRS_H
#define TR_UI_TERM_COLOUR_PAIRS_H

#include <stdint.h>

enum {
    /* More than a window of 160 x 48 has cells. */
    MOST_PAIRS = 8192
};

/* It starts as all zeros. Pair 0 is curses's own, and is never given out. */
typedef struct {
    uint64_t frame;
    uint64_t last_used[MOST_PAIRS]; /* in which frame */
    int taken;                      /* how many this frame has used */
    int last_defined;
} colour_pairs;

/* Frees the last frame's pairs to be defined anew. */
void begin_frame_of_pairs(colour_pairs *pairs);

/* If this frame has taken every pair already, gives the one that looks most like it. */
short pair_for(colour_pairs *pairs, int32_t fore, int32_t back);

#endif
