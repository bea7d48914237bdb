/* Wrapping prose for plain output. Screens have their own, in ui/base. */
#ifndef TR_BASE_PARAGRAPH_H
#define TR_BASE_PARAGRAPH_H

#include "base/text.h"

/* In characters, which for the languages here are columns. */
int tr_count_characters(tr_slice text);

/* The first `count` characters of `text`, or all of it. */
tr_slice tr_first_characters(tr_slice text, int count);

/* Appends whole lines that begin with `margin`, broken at spaces to fit `width` where they can. */
void tr_text_add_paragraph(tr_text *text, const char *margin, int width, const char *words);

/* Appends `words`, and spaces to make them up to `width` characters. */
void tr_text_add_padded(tr_text *text, const char *words, int width);

#endif
