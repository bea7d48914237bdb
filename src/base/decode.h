/* Turning a file, as some editor saved it, into clean text. */
#ifndef TR_BASE_DECODE_H
#define TR_BASE_DECODE_H

#include "base/text.h"

/*
 * Appends `bytes` as UTF-8 with no byte-order mark, '\n' for every kind of line end and ' ' for a
 * no-break space. They may be UTF-8 or UTF-16; a stray byte is taken for Latin-1. Lines keep their
 * numbers. False for a binary file. Either way the caller frees `text`.
 */
bool tr_decode_text(tr_slice bytes, tr_text *text, tr_error *error);

#endif
