/* A string that grows. */
#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool make_room(tr_text *text, size_t extra)
{
    const size_t needed = text->length + extra + 1;
    if (!text->failed && needed > text->capacity) {
        const size_t capacity = needed + needed / 2 + 64;
        char *bytes = realloc(text->bytes, capacity);
        if (bytes == NULL) {
            text->failed = true;
        } else {
            text->bytes = bytes;
            text->capacity = capacity;
        }
    }
    return !text->failed;
}

void tr_text_add(tr_text *text, const char *string)
{
    tr_text_add_slice(text, tr_slice_of(string));
}

void tr_text_add_slice(tr_text *text, tr_slice slice)
{
    if (slice.length > 0 && make_room(text, slice.length)) {
        memcpy(text->bytes + text->length, slice.start, slice.length);
        text->length += slice.length;
        text->bytes[text->length] = '\0';
    }
}

void tr_text_printf(tr_text *text, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    tr_text_vprintf(text, format, values);
    va_end(values);
}

void tr_text_vprintf(tr_text *text, const char *format, va_list values)
{
    va_list measured;
    va_copy(measured, values);
    const int length = vsnprintf(NULL, 0, format, measured);
    va_end(measured);
    if (length > 0 && make_room(text, (size_t)length)) {
        vsnprintf(text->bytes + text->length, (size_t)length + 1, format, values);
        text->length += (size_t)length;
    }
}

const char *tr_text_string(const tr_text *text)
{
    return text->length > 0 ? text->bytes : "";
}

tr_slice tr_text_slice(const tr_text *text)
{
    return (tr_slice){tr_text_string(text), text->length};
}

void tr_text_shorten(tr_text *text, size_t length)
{
    if (length < text->length) {
        text->length = length;
        text->bytes[length] = '\0';
    }
}

void tr_text_clear(tr_text *text)
{
    text->length = 0;
    text->failed = false;
}

void tr_text_free(tr_text *text)
{
    free(text->bytes);
    *text = (tr_text){0};
}
