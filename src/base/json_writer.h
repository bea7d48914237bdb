/*
 * Appending JSON to a text, on one line. The writer puts in the commas, quotes and escapes.
 *
 * Each function writes the member `key` of the open object. With a NULL key it writes an item of
 * the open array, or the outermost value, which must begin the text or a line.
 */
#ifndef TR_BASE_JSON_WRITER_H
#define TR_BASE_JSON_WRITER_H

#include "base/number.h"
#include "base/text.h"

void tr_json_begin_object(tr_text *json, const char *key);
void tr_json_end_object(tr_text *json);
void tr_json_begin_array(tr_text *json, const char *key);
void tr_json_end_array(tr_text *json);

void tr_json_put_null(tr_text *json, const char *key);
void tr_json_put_bool(tr_text *json, const char *key, bool value);
void tr_json_put_int(tr_text *json, const char *key, int64_t value);

/* A count of 10^-decimals: 550 with 3 decimals is 0.55. */
void tr_json_put_decimal(tr_text *json, const char *key, int64_t value, int decimals);

/* A number as tr_write_rounded or its like has written it. */
void tr_json_put_digits(tr_text *json, const char *key, tr_digits value);

/* A NULL value is null. */
void tr_json_put_string(tr_text *json, const char *key, const char *value);
void tr_json_put_slice(tr_text *json, const char *key, tr_slice value);

/* What this writer has put in another text: a value, or any count of items of an array. */
void tr_json_put_written(tr_text *json, const char *key, tr_slice written);

#endif
