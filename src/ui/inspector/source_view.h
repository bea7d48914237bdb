/* Showing C source. */
#ifndef TR_UI_INSPECTOR_SOURCE_VIEW_H
#define TR_UI_INSPECTOR_SOURCE_VIEW_H

#include "ui/widgets/screen.h"

/*
 * Draws a line with its spaces kept, and tab stops every four columns. What passes the width goes
 * on the rows below, indented. Returns the rows that it took.
 */
int draw_code_line(int x, int y, int width, style look, tr_slice line);

/* A screen that shows one of the collision functions, until it is closed. */
void ui_show_source(const char *function);

#endif
