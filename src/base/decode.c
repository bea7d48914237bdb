/* Encodings, line ends and invisible characters. */
#include "base/decode.h"

#include "base/escape.h"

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
