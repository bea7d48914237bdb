/* Reading and writing UTF-8, and turning a file as some editor saved it into clean text. */
#include "base/utf8.h"

typedef enum {
    UTF8,
    UTF16_LOW_BYTE_FIRST,
    UTF16_HIGH_BYTE_FIRST,
} encoding;

enum {
    DOS_END_OF_FILE = 0x1A,
    ZERO_WIDTH_SPACE = 0x200B,
    BYTE_ORDER_MARK = 0xFEFF,
    REPLACEMENT_CHARACTER = 0xFFFD,
};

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

int tr_count_characters(tr_slice text)
{
    int count = 0;
    for (; text.length > 0; count++) {
        tr_take_character(&text);
    }
    return count;
}

tr_slice tr_first_characters(tr_slice text, int count)
{
    tr_slice rest = text;
    for (; count > 0 && rest.length > 0; count--) {
        tr_take_character(&rest);
    }
    return (tr_slice){text.start, text.length - rest.length};
}

void tr_text_add_paragraph(tr_text *text, const char *margin, int width, const char *words)
{
    const int room = width - tr_count_characters(tr_slice_of(margin));
    int used = 0;
    tr_slice rest = tr_slice_of(words);
    for (tr_slice word = tr_take_word(&rest); word.length > 0; word = tr_take_word(&rest)) {
        const int length = tr_count_characters(word);
        if (used > 0 && used + 1 + length > room) {
            tr_text_add(text, "\n");
            used = 0;
        }
        tr_text_add(text, used == 0 ? margin : " ");
        tr_text_add_slice(text, word);
        used += length + (used > 0);
    }
    tr_text_add(text, used > 0 ? "\n" : "");
}

void tr_text_add_padded(tr_text *text, const char *words, int width)
{
    const int gap = width - tr_count_characters(tr_slice_of(words));
    tr_text_printf(text, "%s%*s", words, gap > 0 ? gap : 0, "");
}

/* Without a mark, UTF-16 shows itself by a zero in every other byte. */
static encoding encoding_of(tr_slice bytes)
{
    const char *at = bytes.start;
    const bool long_enough = bytes.length >= 4;
    if (tr_starts_with(bytes, "\xFF\xFE") || (long_enough && at[1] == 0 && at[3] == 0)) {
        return UTF16_LOW_BYTE_FIRST;
    }
    if (tr_starts_with(bytes, "\xFE\xFF") || (long_enough && at[0] == 0 && at[2] == 0)) {
        return UTF16_HIGH_BYTE_FIRST;
    }
    return UTF8;
}

static uint32_t take_utf16_unit(tr_slice *rest, encoding order)
{
    if (rest->length < 2) {
        rest->length = 0;
        return REPLACEMENT_CHARACTER;
    }
    const uint32_t first = (unsigned char)rest->start[0];
    const uint32_t second = (unsigned char)rest->start[1];
    *rest = (tr_slice){rest->start + 2, rest->length - 2};
    return order == UTF16_LOW_BYTE_FIRST ? second << 8 | first : first << 8 | second;
}

static uint32_t take_utf16(tr_slice *rest, encoding order)
{
    const uint32_t unit = take_utf16_unit(rest, order);
    if (unit < 0xD800 || unit > 0xDFFF) {
        return unit;
    }
    tr_slice after = *rest;
    const uint32_t partner = take_utf16_unit(&after, order);
    if (unit > 0xDBFF || partner < 0xDC00 || partner > 0xDFFF) {
        return REPLACEMENT_CHARACTER;
    }
    *rest = after;
    return 0x10000 + ((unit - 0xD800) << 10) + (partner - 0xDC00);
}

static uint32_t take(tr_slice *rest, encoding source)
{
    if (source != UTF8) {
        return take_utf16(rest, source);
    }
    const unsigned char first = (unsigned char)rest->start[0];
    const uint32_t character = tr_take_character(rest);
    return character == TR_NOT_UTF8 ? first : character;
}

/* After a CR, takes an LF, or the CR LF that Windows makes of the LF in a CR LF. */
static void take_rest_of_line_end(tr_slice *rest, encoding source)
{
    tr_slice after = *rest;
    uint32_t next = after.length > 0 ? take(&after, source) : 0;
    if (next == '\r' && after.length > 0) {
        next = take(&after, source);
    }
    if (next == '\n') {
        *rest = after;
    }
}

/* Nearly all of any file needs no change, and is copied a run at a time. */
static void copy_plain_run(tr_slice *rest, tr_text *text)
{
    const unsigned char *bytes = (const unsigned char *)rest->start;
    size_t length = 0;
    while (length < rest->length &&
           ((bytes[length] >= ' ' && bytes[length] < 0x80) || bytes[length] == '\n')) {
        length++;
    }
    tr_text_add_slice(text, (tr_slice){rest->start, length});
    *rest = (tr_slice){rest->start + length, rest->length - length};
}

static bool is_no_break_space(uint32_t character)
{
    return character == 0xA0 || character == 0x2007 || character == 0x202F;
}

bool tr_decode_text(tr_slice bytes, tr_text *text, tr_error *error)
{
    const encoding source = encoding_of(bytes);
    while (bytes.length > 0) {
        const uint32_t character = take(&bytes, source);
        if (character == 0) {
            return TR_FAIL(error, 0, _("this is a binary file; save it as plain text, in UTF-8"));
        }
        if (character == '\r') {
            take_rest_of_line_end(&bytes, source);
            tr_text_add_character(text, '\n');
        } else if (is_no_break_space(character)) {
            tr_text_add_character(text, ' ');
        } else if (character != BYTE_ORDER_MARK && character != ZERO_WIDTH_SPACE &&
                   (character != DOS_END_OF_FILE || bytes.length > 0)) {
            tr_text_add_character(text, character);
        }
        if (source == UTF8) {
            copy_plain_run(&bytes, text);
        }
    }
    return !text->failed || TR_OUT_OF_MEMORY(error);
}
