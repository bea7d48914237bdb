/* From the canvas to the terminal. */
#ifndef TR_UI_TERM_DISPLAY_H
#define TR_UI_TERM_DISPLAY_H

#include "ui/term/canvas.h"

/* After terminal_open: finds out what the terminal can show. */
void display_open(bool ascii);
void display_close(void);

/* Begins the canvas at the window's size; then sends what differs from the last frame. */
void display_begin_frame(void);
void display_show_frame(palette scheme);

#endif
