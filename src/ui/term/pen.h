/* Moving the terminal's cursor and changing its colours, in as few bytes as will do. */
#ifndef TR_UI_TERM_PEN_H
#define TR_UI_TERM_PEN_H

#include <stdbool.h>
#include <stdint.h>

enum {
    NO_COLOUR = -1, /* the terminal's own; or for a blank's foreground, any */
};

/* Colours are the terminal's numbers for them. */
typedef struct {
    int32_t fore, back;
    bool bold, reverse;
} pen;

/* Clears the screen, to that background if the terminal can. Returns the background that it got. */
int32_t pen_clear_screen(int32_t back);

/* Whether writing with the pen in hand would look as `wanted` does. */
bool pen_suits(pen wanted);
pen pen_in_hand(void);
void pen_take(pen wanted);

/* The cursor's column if it is known to be on row `y`, or else -1. */
int pen_column_on(int y);
void pen_move(int x, int y);

/* A `width` of 0 means that the cursor's place is then in doubt, as at the right edge. */
void pen_write(uint32_t glyph, int width);

/*
 * Blanks `count` cells without moving, or all to the edge. False, having done nothing, if spaces
 * are as short or the terminal would not use the pen's background.
 */
bool pen_erase(int count, bool to_edge);

#endif
