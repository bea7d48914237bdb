/* Writing JSON. The text's last character says whether a comma is due, so no state is kept. */
#include "base/json_writer.h"

#include <string.h>

#include "base/escape.h"

static void begin_value(tr_text *json, const char *key)
{
    if (json->length > 0 && strchr("[{\n", json->bytes[json->length - 1]) == NULL) {
        tr_text_add(json, ",");
    }
    if (key != NULL) {
        tr_text_add_json(json, tr_slice_of(key));
        tr_text_add(json, ":");
    }
}

static void put(tr_text *json, const char *key, const char *spelling)
{
    begin_value(json, key);
    tr_text_add(json, spelling);
}

void tr_json_begin_object(tr_text *json, const char *key)
{
    put(json, key, "{");
}

void tr_json_end_object(tr_text *json)
{
    tr_text_add(json, "}");
}

void tr_json_begin_array(tr_text *json, const char *key)
{
    put(json, key, "[");
}

void tr_json_end_array(tr_text *json)
{
    tr_text_add(json, "]");
}

void tr_json_put_null(tr_text *json, const char *key)
{
    put(json, key, "null");
}

void tr_json_put_bool(tr_text *json, const char *key, bool value)
{
    put(json, key, value ? "true" : "false");
}

void tr_json_put_int(tr_text *json, const char *key, int64_t value)
{
    tr_json_put_decimal(json, key, value, 0);
}

void tr_json_put_decimal(tr_text *json, const char *key, int64_t value, int decimals)
{
    tr_json_put_digits(json, key, tr_write_decimal(value, decimals, 0));
}

void tr_json_put_digits(tr_text *json, const char *key, tr_digits value)
{
    put(json, key, value.text);
}

void tr_json_put_string(tr_text *json, const char *key, const char *value)
{
    if (value == NULL) {
        tr_json_put_null(json, key);
    } else {
        tr_json_put_slice(json, key, tr_slice_of(value));
    }
}

void tr_json_put_slice(tr_text *json, const char *key, tr_slice value)
{
    begin_value(json, key);
    tr_text_add_json(json, value);
}

void tr_json_put_written(tr_text *json, const char *key, tr_slice written)
{
    if (written.length > 0) {
        begin_value(json, key);
        tr_text_add_slice(json, written);
    }
}
