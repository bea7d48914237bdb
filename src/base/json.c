/* JSON as RFC 8259 has it. Each take_ function moves `rest` past what it accepts. */
#include "base/json.h"

#include <stdlib.h>
#include <string.h>

#include "base/escape.h"

static const char escapes[] = "\"\\/bfnrt";

static bool take_one_of(tr_slice *rest, const char *choices)
{
    for (; rest->length > 0 && *choices != '\0'; choices++) {
        if (*choices == rest->start[0]) {
            *rest = tr_skip(*rest, 1);
            return true;
        }
    }
    return false;
}

static void take_spaces(tr_slice *rest)
{
    while (take_one_of(rest, " \t\r\n")) {
    }
}

static bool take_digits(tr_slice *rest)
{
    size_t count = 0;
    while (count < rest->length && rest->start[count] >= '0' && rest->start[count] <= '9') {
        count++;
    }
    *rest = tr_skip(*rest, count);
    return count > 0;
}

static bool take_sign(tr_slice *rest, const char *sign)
{
    take_spaces(rest);
    return take_one_of(rest, sign);
}

static bool take_number(tr_slice *rest)
{
    take_one_of(rest, "-");
    if (!take_one_of(rest, "0") && !take_digits(rest)) {
        return false;
    }
    if (take_one_of(rest, ".") && !take_digits(rest)) {
        return false;
    }
    if (take_one_of(rest, "eE")) {
        take_one_of(rest, "+-");
        return take_digits(rest);
    }
    return true;
}

static bool take_four_hex(tr_slice *rest, uint32_t *value)
{
    *value = 0;
    for (int i = 0; i < 4; i++) {
        if (!take_one_of(rest, "0123456789abcdefABCDEF")) {
            return false;
        }
        const uint32_t digit = (unsigned char)rest->start[-1];
        *value = *value * 16 + (digit <= '9' ? digit - '0' : (digit | 0x20U) - 'a' + 10);
    }
    return true;
}

/* What follows the opening quote. */
static bool take_string(tr_slice *rest)
{
    while (rest->length > 0 && (unsigned char)rest->start[0] >= ' ') {
        const char next = rest->start[0];
        uint32_t unused = 0;
        *rest = tr_skip(*rest, 1);
        if (next == '"') {
            return true;
        }
        if (next == '\\' && !take_one_of(rest, escapes) &&
            !(take_one_of(rest, "u") && take_four_hex(rest, &unused))) {
            return false;
        }
    }
    return false;
}

static tr_json take_value(tr_slice *rest, int depth);

/* What follows the opening bracket of an array or an object. */
static bool take_items(tr_slice *rest, bool named, int depth)
{
    const char *end = named ? "}" : "]";
    if (depth == TR_JSON_MAX_DEPTH) {
        return false;
    }
    if (take_sign(rest, end)) {
        return true;
    }
    do {
        if (named && !(take_sign(rest, "\"") && take_string(rest) && take_sign(rest, ":"))) {
            return false;
        }
        if (take_value(rest, depth + 1).kind == TR_JSON_ABSENT) {
            return false;
        }
    } while (take_sign(rest, ","));
    return take_sign(rest, end);
}

static tr_json_kind take_kind(tr_slice *rest, int depth)
{
    if (take_one_of(rest, "\"")) {
        return take_string(rest) ? TR_JSON_STRING : TR_JSON_ABSENT;
    }
    if (take_one_of(rest, "[")) {
        return take_items(rest, false, depth) ? TR_JSON_ARRAY : TR_JSON_ABSENT;
    }
    if (take_one_of(rest, "{")) {
        return take_items(rest, true, depth) ? TR_JSON_OBJECT : TR_JSON_ABSENT;
    }
    if (rest->length > 0 && rest->start[0] <= '9') {
        return take_number(rest) ? TR_JSON_NUMBER : TR_JSON_ABSENT;
    }
    return tr_take_prefix(rest, "null")    ? TR_JSON_NULL
           : tr_take_prefix(rest, "true")  ? TR_JSON_TRUE
           : tr_take_prefix(rest, "false") ? TR_JSON_FALSE
                                           : TR_JSON_ABSENT;
}

static tr_json take_value(tr_slice *rest, int depth)
{
    take_spaces(rest);
    const tr_slice before = *rest;
    const tr_json_kind kind = take_kind(rest, depth);
    return (tr_json){kind, {before.start, before.length - rest->length}};
}

tr_json tr_read_json(tr_slice text)
{
    const tr_json value = take_value(&text, 0);
    take_spaces(&text);
    return text.length == 0 ? value : (tr_json){0};
}

tr_json tr_json_member(tr_json object, const char *name)
{
    while (object.kind == TR_JSON_OBJECT && take_sign(&object.text, "{,")) {
        const tr_json key = take_value(&object.text, 0);
        take_sign(&object.text, ":");
        const tr_json value = take_value(&object.text, 0);
        if (tr_json_is(key, name)) {
            return value;
        }
    }
    return (tr_json){0};
}

tr_json tr_json_take(tr_json *array)
{
    const bool any = array->kind == TR_JSON_ARRAY && take_sign(&array->text, "[,");
    return any ? take_value(&array->text, 0) : (tr_json){0};
}

double tr_json_number(tr_json value, double otherwise)
{
    char spelling[64] = {0};
    if (value.kind != TR_JSON_NUMBER || value.text.length >= sizeof spelling) {
        return otherwise;
    }
    memcpy(spelling, value.text.start, value.text.length);
    return strtod(spelling, NULL);
}

bool tr_json_is(tr_json value, const char *string)
{
    const size_t length = strlen(string);
    return value.kind == TR_JSON_STRING && value.text.length == length + 2 &&
           memcmp(value.text.start + 1, string, length) == 0;
}

/* What follows \u. */
static uint32_t take_code(tr_slice *rest)
{
    uint32_t high = 0;
    uint32_t low = 0;
    take_four_hex(rest, &high);
    tr_slice after = *rest;
    if (high >> 10 == 0x36 && tr_take_prefix(&after, "\\u") && take_four_hex(&after, &low) &&
        low >> 10 == 0x37) {
        *rest = after;
        return 0x10000 + ((high & 0x3FFU) << 10 | (low & 0x3FFU));
    }
    return high == 0 || high >> 11 == 0x1B ? 0xFFFD : high;
}

void tr_json_add_string(tr_text *text, tr_json value)
{
    if (value.kind != TR_JSON_STRING) {
        return;
    }
    for (tr_slice rest = {value.text.start + 1, value.text.length - 2}; rest.length > 0;) {
        tr_text_add_slice(text, tr_take_until(&rest, '\\'));
        if (take_one_of(&rest, "u")) {
            tr_text_add_character(text, take_code(&rest));
        } else if (take_one_of(&rest, escapes)) {
            const char *meanings = "\"\\/\b\f\n\r\t";
            const char *meaning = meanings + (strchr(escapes, rest.start[-1]) - escapes);
            tr_text_add_slice(text, (tr_slice){meaning, 1});
        }
    }
}
