/*
 * Reading JSON where it lies, without allocating. A value is a view of the text, which must
 * outlive it. Asking the wrong kind of value for something gives nothing, so calls can be chained.
 */
#ifndef TR_BASE_JSON_H
#define TR_BASE_JSON_H

#include "base/text.h"

enum {
    TR_JSON_MAX_DEPTH = 64
};

typedef enum {
    TR_JSON_ABSENT,
    TR_JSON_NULL,
    TR_JSON_FALSE,
    TR_JSON_TRUE,
    TR_JSON_NUMBER,
    TR_JSON_STRING,
    TR_JSON_ARRAY,
    TR_JSON_OBJECT,
} tr_json_kind;

typedef struct {
    tr_json_kind kind;
    tr_slice text;
} tr_json;

/* Absent unless all of `text` is one valid value, nested no deeper than the limit. */
tr_json tr_read_json(tr_slice text);

/* The first member of that name, which is compared as it is spelt. */
tr_json tr_json_member(tr_json object, const char *name);

/* Takes the first item off `array`, which then holds the rest. Absent when none is left. */
tr_json tr_json_take(tr_json *array);

/* `otherwise` if it is no number, or one of over 63 characters. */
double tr_json_number(tr_json value, double otherwise);

/* Whether it is that string, spelt without escapes. */
bool tr_json_is(tr_json value, const char *string);

/* Appends a string's characters as UTF-8. A NUL, or half of a surrogate pair, becomes U+FFFD. */
void tr_json_add_string(tr_text *text, tr_json value);

#endif
