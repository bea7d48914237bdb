/* Reading UTF-8, and spelling out what must not reach a terminal. */
#include "base/escape.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    char text[12];
} spelling;

uint32_t tr_take_character(tr_slice *rest)
{
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)rest->start;
    size_t length = bytes[0] < 0xC0 ? 1 : bytes[0] < 0xE0 ? 2 : bytes[0] < 0xF0 ? 3 : 4;
    uint32_t character = length == 1 ? bytes[0] : bytes[0] & (0x7FU >> length);
    bool valid = length <= rest->length && (bytes[0] < 0x80 || length > 1) && bytes[0] < 0xF8;
    for (size_t i = 1; valid && i < length; i++) {
        valid = (bytes[i] & 0xC0U) == 0x80;
        character = character << 6 | (bytes[i] & 0x3FU);
    }
    if (!valid || character < smallest[length] || character > 0x10FFFF ||
        (character >= 0xD800 && character <= 0xDFFF)) {
        character = TR_NOT_UTF8;
        length = 1;
    }
    rest->start += length;
    rest->length -= length;
    return character;
}

size_t tr_encode_character(uint32_t character, char *bytes)
{
    static const uint32_t lead[] = {0, 0, 0xC0, 0xE0, 0xF0};
    const size_t length = character < 0x80      ? 1
                          : character < 0x800   ? 2
                          : character < 0x10000 ? 3
                                                : 4;
    for (size_t i = length - 1; i > 0; i--, character >>= 6) {
        bytes[i] = (char)(0x80 | (character & 0x3F));
    }
    bytes[0] = (char)(lead[length] | character);
    return length;
}

void tr_text_add_character(tr_text *text, uint32_t character)
{
    char bytes[4];
    tr_text_add_slice(text, (tr_slice){bytes, tr_encode_character(character, bytes)});
}

bool tr_is_printable(uint32_t character)
{
    const bool control = character < 0x20 || (character >= 0x7F && character < 0xA0);
    const bool reorders = (character >= 0x2028 && character <= 0x202E) ||
                          (character >= 0x2066 && character <= 0x2069);
    return character != TR_NOT_UTF8 && !control && !reorders;
}

static spelling take_spelling(tr_slice *rest, bool for_json)
{
    spelling spelt = {{0}};
    const char *start = rest->start;
    const uint32_t character = tr_take_character(rest);
    const size_t length = (size_t)(rest->start - start);
    if (for_json && (character == '"' || character == '\\')) {
        snprintf(spelt.text, sizeof spelt.text, "\\%c", *start);
    } else if (tr_is_printable(character)) {
        memcpy(spelt.text, start, length);
    } else if (length == 1 && !for_json) {
        snprintf(spelt.text, sizeof spelt.text, "\\x%02x", (unsigned)(unsigned char)*start);
    } else {
        snprintf(spelt.text, sizeof spelt.text, "\\u%04" PRIx32,
                 character == TR_NOT_UTF8 ? 0xFFFD : character);
    }
    return spelt;
}

void tr_text_add_printable(tr_text *text, tr_slice raw)
{
    while (raw.length > 0) {
        tr_text_add(text, take_spelling(&raw, false).text);
    }
}

void tr_text_add_json(tr_text *text, tr_slice raw)
{
    tr_text_add(text, "\"");
    while (raw.length > 0) {
        tr_text_add(text, take_spelling(&raw, true).text);
    }
    tr_text_add(text, "\"");
}

tr_excerpted tr_excerpt(tr_slice raw)
{
    tr_excerpted excerpt = {{0}};
    size_t length = 0;
    while (raw.length > 0 && length + sizeof(spelling) + sizeof "..." < sizeof excerpt.text) {
        const spelling spelt = take_spelling(&raw, false);
        memcpy(excerpt.text + length, spelt.text, sizeof spelt.text);
        length += strlen(spelt.text);
    }
    if (raw.length > 0) {
        memcpy(excerpt.text + length, "...", sizeof "...");
    }
    return excerpt;
}
