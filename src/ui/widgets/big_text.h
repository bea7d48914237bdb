/* Large capitals, five squares high, for the title and the winner. */
#ifndef TR_UI_WIDGETS_BIG_TEXT_H
#define TR_UI_WIDGETS_BIG_TEXT_H

#include "ui/term/canvas.h"

/*
 * The font has A to Z, which serve for either case, digits, and ! ? - : . and the apostrophe. There
 * is no room for accents, so á is drawn as A, and ü as UE. Any other character leaves a gap.
 */
bool big_text_can_show(const char *text);

/* `size` is columns to a square. */
rect big_text_size(const char *text, int size);
void draw_big_text(int x, int y, int size, ink colour, const char *text);

/* The pixels of a letter that is `count` squares wide, for a picture that goes with the text. */
tr_real_box big_squares(int x, int y, int size, int count);

#endif
