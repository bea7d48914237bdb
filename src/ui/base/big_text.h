/* Large letters, five pixels high, for the title and the winner. */
#ifndef TR_UI_BASE_BIG_TEXT_H
#define TR_UI_BASE_BIG_TEXT_H

#include "ui/base/canvas.h"

/* `size` is columns to a pixel. Only the letters of "TANK ROYALE WINS DP1234" are drawn. */
rect big_text_size(const char *text, int size);
void draw_big_text(int x, int y, int size, ink colour, const char *text);

#endif
