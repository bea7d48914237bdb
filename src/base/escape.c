/* Spelling out what a terminal, a JSON reader or a spreadsheet would take for more than text. */
#include "base/escape.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    char text[12];
} spelling;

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

/* Quoted as RFC 4180 says. */
void tr_text_add_csv(tr_text *text, tr_slice raw)
{
    tr_text printable = {0};
    tr_text_add_printable(&printable, raw);
    const char *field = tr_text_string(&printable);
    const char first = field[strspn(field, " ")];
    const bool is_formula = first != '\0' && strchr("=+-@", first) != NULL;
    /* Some countries' spreadsheets split at semicolons. */
    const bool quoted = is_formula || strpbrk(field, ",;\"") != NULL;

    tr_text_add(text, is_formula ? "\"'" : quoted ? "\"" : "");
    for (const char *next = field; *next != '\0'; next++) {
        tr_text_add_slice(text, *next == '"' ? tr_slice_of("\"\"") : (tr_slice){next, 1});
    }
    tr_text_add(text, quoted ? "\"" : "");
    text->failed |= printable.failed;
    tr_text_free(&printable);
}
