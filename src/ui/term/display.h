/* The one place where the canvas is made into what a terminal can show. */
#ifndef TR_UI_TERM_DISPLAY_H
#define TR_UI_TERM_DISPLAY_H

#include "ui/term/canvas.h"

/* Blanks the canvas, at the window's size. */
void display_begin_frame(void);
void display_show_frame(palette scheme);

/* A cell as it will be shown, for tests. The right half of a wide character has glyph 0. */
typedef struct {
    uint32_t glyph;
    style look;
    uint32_t marks[CELL_CHARACTERS - 1]; /* that combine with it; the rest are 0 */
} shown_cell;

shown_cell canvas_cell(int x, int y);

#endif
