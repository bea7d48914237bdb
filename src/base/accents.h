/* Spanish and German for a terminal that has only ASCII. */
#ifndef TR_BASE_ACCENTS_H
#define TR_BASE_ACCENTS_H

#include "base/text.h"

/* The ASCII spelling of an accented letter, or a mark such as ¿; NULL for other characters. */
const char *tr_without_accent(uint32_t character);

/* Appends UTF-8 with each of those replaced. */
void tr_text_add_without_accents(tr_text *text, tr_slice accented);

#endif
