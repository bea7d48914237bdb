/* Keeping a user's text as text: in messages, on the screen and in JSON. */
#ifndef TR_BASE_ESCAPE_H
#define TR_BASE_ESCAPE_H

#include "base/text.h"

#define TR_NOT_UTF8 UINT32_MAX

/* Takes one character off `rest`, which must not be empty. A stray byte gives TR_NOT_UTF8. */
uint32_t tr_take_character(tr_slice *rest);

/* Writes one character as UTF-8, with no NUL. Returns the count of bytes, which is at most 4. */
size_t tr_encode_character(uint32_t character, char *bytes);

/* Appends one character, as UTF-8. */
void tr_text_add_character(tr_text *text, uint32_t character);

/* False for stray bytes, and for characters that command a terminal or reorder a line. */
bool tr_is_printable(uint32_t character);

/* Appends `raw`, with whatever is not printable spelt out: \x1b, \u202e. */
void tr_text_add_printable(tr_text *text, tr_slice raw);

/* Appends `raw` as a JSON string, quotes included. */
void tr_text_add_json(tr_text *text, tr_slice raw);

/* The printable start of `raw`, for a message: printf("%s", tr_excerpt(word).text). */
typedef struct {
    char text[64];
} tr_excerpted;

tr_excerpted tr_excerpt(tr_slice raw);

#endif
