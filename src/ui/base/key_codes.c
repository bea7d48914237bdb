/*
 * Curses hands over a sequence that it does not know letter by letter, and "\033[1;5D" would then
 * step right. So sequences are cut out by their shape (ECMA-48) instead.
 */
#include "ui/base/key_codes.h"

#include "text/escape.h"
#include "text/number.h"

static const decoded_key incomplete = {INPUT_NONE, false, 0};

static key_code key_ending_in(char last, uint64_t number)
{
    static const struct {
        char last;
        uint8_t number;
        key_code code;
    } known[] = {
        {'A', 0, INPUT_UP},           {'B', 0, INPUT_DOWN},      {'C', 0, INPUT_RIGHT},
        {'D', 0, INPUT_LEFT},         {'H', 0, INPUT_HOME},      {'F', 0, INPUT_END},
        {'Z', 0, INPUT_BACK_TAB},     {'~', 1, INPUT_HOME},      {'~', 7, INPUT_HOME},
        {'~', 4, INPUT_END},          {'~', 8, INPUT_END},       {'~', 3, INPUT_DELETE},
        {'~', 5, INPUT_PAGE_UP},      {'~', 6, INPUT_PAGE_DOWN}, {'~', 200, INPUT_PASTE_BEGINS},
        {'~', 201, INPUT_PASTE_ENDS},
    };
    for (int i = 0; i < TR_COUNT_OF(known); i++) {
        if (known[i].last == last && (last == '~' ? known[i].number == number : number <= 1)) {
            return known[i].code;
        }
    }
    return INPUT_NONE;
}

static decoded_key of_length(tr_slice bytes, size_t length)
{
    return bytes.length < length ? incomplete : (decoded_key){INPUT_NONE, false, length};
}

/* ESC [ or ESC O, then parameters, then a final letter. */
static decoded_key decode_sequence(tr_slice bytes)
{
    size_t end = 2;
    while (end < bytes.length && bytes.start[end] >= 0x20 && bytes.start[end] <= 0x3F) {
        if (bytes.start[end] == '$' && end == 3) {
            return of_length(bytes, 4); /* rxvt's Shift with Home, End and the like */
        }
        end++;
    }
    if (end == bytes.length) {
        return incomplete;
    }
    const char last = bytes.start[end];
    if (last < 0x40 || last > 0x7E) {
        return (decoded_key){INPUT_NONE, false, end};
    }
    if (end == 2 && last == 'M') {
        /* The keypad's Enter, or an old mouse report with three raw bytes after it. */
        return bytes.start[1] == 'O' ? (decoded_key){INPUT_ENTER, false, 3} : of_length(bytes, 6);
    }
    if (end == 2 && last == '[') {
        return of_length(bytes, 4); /* the Linux console's function keys */
    }
    tr_slice parameters = {bytes.start + 2, end - 2};
    const tr_slice first = tr_take_until(&parameters, ';');
    uint64_t number = 0;
    const bool plain = first.length == 0 || tr_read_whole(first, &number);
    return (decoded_key){plain ? key_ending_in(last, number) : INPUT_NONE, parameters.length > 0,
                         end + 1};
}

/* A terminal's answer in words, which ends in BEL or in ESC \. */
static decoded_key decode_string(tr_slice bytes)
{
    for (size_t i = 2; i < bytes.length; i++) {
        if (bytes.start[i] == '\a' || (bytes.start[i] == '\\' && bytes.start[i - 1] == '\033')) {
            return (decoded_key){INPUT_NONE, false, i + 1};
        }
    }
    return incomplete;
}

static decoded_key decode_character(tr_slice bytes)
{
    const unsigned char first = (unsigned char)bytes.start[0];
    if (first == '\r' || first == '\n') {
        return (decoded_key){INPUT_ENTER, false, 1};
    }
    if (first == '\b' || first == INPUT_BACKSPACE) {
        return (decoded_key){INPUT_BACKSPACE, false, 1};
    }
    tr_slice rest = bytes;
    const uint32_t character = tr_take_character(&rest);
    if (character == TR_NOT_UTF8 && first >= 0xC0 && bytes.length < 4 &&
        (unsigned char)bytes.start[bytes.length - 1] >= 0x80) {
        return incomplete;
    }
    const bool usable = character == INPUT_TAB || tr_is_printable(character);
    return (decoded_key){usable ? (key_code)character : INPUT_NONE, false,
                         bytes.length - rest.length};
}

decoded_key decode_key(tr_slice bytes)
{
    if (bytes.start[0] != INPUT_ESCAPE) {
        return decode_character(bytes);
    }
    if (bytes.length == 1) {
        return incomplete;
    }
    const char next = bytes.start[1];
    if (next == '[' || next == 'O') {
        return decode_sequence(bytes);
    }
    if (next == ']' || next == 'P' || next == '_' || next == '^' || next == 'X') {
        return decode_string(bytes);
    }
    if ((unsigned char)next <= ' ') {
        return (decoded_key){INPUT_ESCAPE, false, 1};
    }
    /* With a letter it is Alt and that letter. */
    const size_t length = decode_character((tr_slice){bytes.start + 1, bytes.length - 1}).length;
    return length == 0 ? incomplete : of_length(bytes, 1 + length);
}
