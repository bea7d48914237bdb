/* Text as characters: decoding a file, and counting and wrapping for plain output. */
#ifndef TR_BASE_UTF8_H
#define TR_BASE_UTF8_H

#include "base/text.h"

#define TR_NOT_UTF8 UINT32_MAX

/* Takes one character off `rest`, which must not be empty. A stray byte gives TR_NOT_UTF8. */
uint32_t tr_take_character(tr_slice *rest);

/* Writes one character as UTF-8, with no NUL. Returns the count of bytes, which is at most 4. */
size_t tr_encode_character(uint32_t character, char *bytes);

/* Appends one character, as UTF-8. */
void tr_text_add_character(tr_text *text, uint32_t character);

/*
 * Appends `bytes` as UTF-8 with no byte-order mark, '\n' for every kind of line end and ' ' for a
 * no-break space. They may be UTF-8 or UTF-16; a stray byte is taken for Latin-1. Lines keep their
 * numbers. False for a binary file. Either way the caller frees `text`.
 */
bool tr_decode_text(tr_slice bytes, tr_text *text, tr_error *error);

/* In characters, which for the languages here are columns. */
int tr_count_characters(tr_slice text);

/* The first `count` characters of `text`, or all of it. */
tr_slice tr_first_characters(tr_slice text, int count);

/* Appends whole lines that begin with `margin`, broken at spaces to fit `width` where they can. */
void tr_text_add_paragraph(tr_text *text, const char *margin, int width, const char *words);

/* Appends `words`, and spaces to make them up to `width` characters. */
void tr_text_add_padded(tr_text *text, const char *words, int width);

#endif
