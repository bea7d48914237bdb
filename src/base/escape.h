/* Keeping a user's text as text: in messages, on the screen, and in JSON and CSV. */
#ifndef TR_BASE_ESCAPE_H
#define TR_BASE_ESCAPE_H

#include "base/utf8.h"

/* False for stray bytes, and for characters that command a terminal or reorder a line. */
bool tr_is_printable(uint32_t character);

/* Appends `raw`, with whatever is not printable spelt out: \x1b, \u202e. */
void tr_text_add_printable(tr_text *text, tr_slice raw);

/* Appends `raw` as a JSON string, quotes included. */
void tr_text_add_json(tr_text *text, tr_slice raw);

/*
 * Appends `raw` as one field of text, without the comma. One that a spreadsheet would take for a
 * formula, such as =1+1, gets an apostrophe in front; so write numbers with tr_text_printf instead.
 */
void tr_text_add_csv(tr_text *text, tr_slice raw);

/* The printable start of `raw`, for a message: printf("%s", tr_excerpt(word).text). */
typedef struct {
    char text[64];
} tr_excerpted;

tr_excerpted tr_excerpt(tr_slice raw);

#endif
