/* From the canvas to the terminal. */
#ifndef TR_UI_BASE_DISPLAY_H
#define TR_UI_BASE_DISPLAY_H

#include "ui/base/canvas.h"

/* After terminal_open: finds out what the terminal can show. */
void display_open(bool ascii);

/* Begins the canvas at the window's size; then shows it. */
void display_begin_frame(void);
void display_show_frame(palette scheme);

#endif
