/* A string that grows. */
#ifndef TR_BASE_TEXT_H
#define TR_BASE_TEXT_H

#include <stdarg.h>

#include "base/error.h"
#include "base/slice.h"

/* Start from {0}; end with tr_text_free. */
typedef struct {
    char *bytes;
    size_t length;
    size_t capacity;
    bool failed; /* memory ran out; it stays set, so one check after many appends is enough */
} tr_text;

void tr_text_add(tr_text *text, const char *string);
void tr_text_add_slice(tr_text *text, tr_slice slice);
void tr_text_printf(tr_text *text, const char *format, ...) TR_PRINTF(2, 3);
void tr_text_vprintf(tr_text *text, const char *format, va_list values) TR_PRINTF(2, 0);

/* Both are valid until the text next changes. The string is never NULL. */
const char *tr_text_string(const tr_text *text);
tr_slice tr_text_slice(const tr_text *text);

/* Keeps at most the first `length` bytes. */
void tr_text_shorten(tr_text *text, size_t length);

void tr_text_clear(tr_text *text);
void tr_text_free(tr_text *text);

#endif
