/*
 * Curses knows only the sequences that terminfo lists. Any other, such as "\033[1;7D", arrives
 * letter by letter, and its D would step right. So sequences are cut out by their shape (ECMA-48).
 */
#include "ui/term/key_codes.h"

#include <wchar.h>
#include <wctype.h>

#include "base/escape.h"
#include "base/number.h"

static const decoded_key incomplete = {.code = INPUT_NONE};

static decoded_key key_of(key_code code, size_t length)
{
    return (decoded_key){.code = code, .length = length};
}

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
    return bytes.length < length ? incomplete : key_of(INPUT_NONE, length);
}

/* The bits of a mouse report's first number. */
enum {
    BUTTON_BITS = 0xC3,
    LEFT_BUTTON = 0,
    RIGHT_BUTTON = 2,
    NO_BUTTON = 3,
    WHEEL_UP = 64,
    WHEEL_DOWN = 65,
    MODIFIER_BITS = 0x1C,
    MOTION_BIT = 0x20,
};

static key_code mouse_code(int bits, bool released)
{
    const bool moved = (bits & MOTION_BIT) != 0;
    switch (bits & BUTTON_BITS) {
    case LEFT_BUTTON:
        return released ? INPUT_RELEASE : moved ? INPUT_DRAG : INPUT_CLICK;
    case RIGHT_BUTTON:
        return released || moved ? INPUT_NONE : INPUT_RIGHT_CLICK;
    case NO_BUTTON:
        return moved ? INPUT_POINT : INPUT_RELEASE;
    case WHEEL_UP:
        return released ? INPUT_NONE : INPUT_WHEEL_UP;
    case WHEEL_DOWN:
        return released ? INPUT_NONE : INPUT_WHEEL_DOWN;
    default:
        return INPUT_NONE;
    }
}

/* The buttons, then the column and the row, which the terminal counts from 1. */
static decoded_key mouse_report(const int numbers[3], bool released, size_t length)
{
    if (numbers[0] < 0 || numbers[1] < 1 || numbers[2] < 1) {
        return key_of(INPUT_NONE, length);
    }
    return (decoded_key){mouse_code(numbers[0], released), (numbers[0] & MODIFIER_BITS) != 0,
                         length, numbers[1] - 1, numbers[2] - 1};
}

/* ESC [ M, then a byte for each number, plus 32. */
static decoded_key decode_old_mouse(tr_slice bytes)
{
    if (bytes.length < 6) {
        return incomplete;
    }
    int numbers[3];
    for (int i = 0; i < 3; i++) {
        numbers[i] = (unsigned char)bytes.start[3 + i] - 32;
    }
    return mouse_report(numbers, false, 6);
}

/* ESC [ < 0;12;5 M, or m for a release. */
static decoded_key decode_mouse(tr_slice sequence)
{
    tr_slice rest = {sequence.start + 3, sequence.length - 4};
    int numbers[3];
    for (int i = 0; i < 3; i++) {
        uint64_t number = 0;
        const bool sound = tr_read_whole(tr_take_until(&rest, ';'), &number) && number <= INT16_MAX;
        numbers[i] = sound ? (int)number : -1;
    }
    return mouse_report(numbers, sequence.start[sequence.length - 1] == 'm', sequence.length);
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
        return key_of(INPUT_NONE, end);
    }
    if (end == 2 && last == 'M') {
        /* ESC O M is the keypad's Enter. */
        return bytes.start[1] == 'O' ? key_of(INPUT_ENTER, 3) : decode_old_mouse(bytes);
    }
    if (end == 2 && bytes.start[1] == 'O' && last >= 'j' && last <= 'y') {
        /* The keypad's signs and digits, in the mode that curses asks for. */
        return key_of(last - 'j' + '*', 3);
    }
    if (bytes.start[2] == '<' && (last == 'M' || last == 'm')) {
        return decode_mouse((tr_slice){bytes.start, end + 1});
    }
    if (end == 2 && last >= 'a' && last <= 'd') {
        /* rxvt's arrows with Shift or Ctrl. */
        return (decoded_key){
            .code = key_ending_in((char)(last - 'a' + 'A'), 0), .shifted = true, .length = 3};
    }
    if (end == 2 && last == '[') {
        return of_length(bytes, 4); /* the Linux console's function keys */
    }
    tr_slice parameters = {bytes.start + 2, end - 2};
    const tr_slice first = tr_take_until(&parameters, ';');
    uint64_t number = 0;
    const bool plain = first.length == 0 || tr_read_whole(first, &number);
    return (decoded_key){.code = plain ? key_ending_in(last, number) : INPUT_NONE,
                         .shifted = parameters.length > 0,
                         .length = end + 1};
}

/* A terminal's answer in words, which ends in BEL or in ESC \. */
static decoded_key decode_string(tr_slice bytes)
{
    for (size_t i = 2; i < bytes.length; i++) {
        if (bytes.start[i] == '\a' || (bytes.start[i] == '\\' && bytes.start[i - 1] == '\033')) {
            return key_of(INPUT_NONE, i + 1);
        }
    }
    return incomplete;
}

static decoded_key decode_character(tr_slice bytes)
{
    const unsigned char first = (unsigned char)bytes.start[0];
    if (first == '\r' || first == '\n') {
        return key_of(INPUT_ENTER, 1);
    }
    if (first == '\b' || first == INPUT_BACKSPACE) {
        return key_of(INPUT_BACKSPACE, 1);
    }
    tr_slice rest = bytes;
    const uint32_t character = tr_take_character(&rest);
    if (character == TR_NOT_UTF8 && first >= 0xC0 && bytes.length < 4 &&
        (unsigned char)bytes.start[bytes.length - 1] >= 0x80) {
        return incomplete;
    }
    const bool usable =
        character == INPUT_TAB || character == INPUT_CLEAR || tr_is_printable(character);
    return key_of(usable ? (key_code)character : INPUT_NONE, bytes.length - rest.length);
}

/* PuTTY and rxvt put an Esc before a key's sequence for Alt. Before anything else it is Esc. */
static decoded_key decode_after_escape(tr_slice rest)
{
    if (rest.length == 1) {
        return incomplete;
    }
    if (rest.start[1] != '[' && rest.start[1] != 'O') {
        return key_of(INPUT_ESCAPE, 1);
    }
    const decoded_key key = decode_sequence(rest);
    if (key.code >= INPUT_PASTE_BEGINS || (key.code >= '*' && key.code <= '9')) {
        return key_of(INPUT_ESCAPE, 1);
    }
    return key.length == 0
               ? incomplete
               : (decoded_key){.code = key.code, .shifted = true, .length = 1 + key.length};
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
    if (next == INPUT_ESCAPE) {
        return decode_after_escape((tr_slice){bytes.start + 1, bytes.length - 1});
    }
    if (next == INPUT_TAB) {
        return key_of(INPUT_BACK_TAB, 2); /* the Linux console's Shift-Tab */
    }
    if ((unsigned char)next <= ' ') {
        return key_of(INPUT_ESCAPE, 1);
    }
    /* With a letter it is Alt and that letter. */
    const size_t length = decode_character((tr_slice){bytes.start + 1, bytes.length - 1}).length;
    return length == 0 ? incomplete : of_length(bytes, 1 + length);
}

key_code folded_key(key_code code)
{
    if (code >= 'A' && code <= 'Z') {
        return code - 'A' + 'a';
    }
    return code > 127 && code < INPUT_UP ? (key_code)towlower((wint_t)code) : code;
}

enum {
    LATIN
};

/* The three rows of letters of each layout. A space is a key that is of no use for telling. */
static const wchar_t *const layouts[] = {
    [LATIN] = L"qwertyuiop[]"
              L"asdfghjkl"
              L"zxcvbnm",
    /* Russian */
    L"йцукенгшщзхъ"
    L"фывапролд"
    L"ячсмить",
    /* Ukrainian */
    L"йцукенгшщзхї"
    L"фівапролд"
    L"ячсмить",
    /* Belarusian */
    L"йцукенгшўзх "
    L"фывапролд"
    L"ячсміть",
    /* Greek */
    L";ςερτυθιοπ  "
    L"ασδφγηξκλ"
    L"ζχψωβνμ",
    /* Hebrew */
    L"/'\u05E7\u05E8\u05D0\u05D8\u05D5\u05DF\u05DD\u05E4  "
    L"\u05E9\u05D3\u05D2\u05DB\u05E2\u05D9\u05D7\u05DC\u05DA"
    L"\u05D6\u05E1\u05D1\u05D4\u05E0\u05DE\u05E6",
    /* Arabic */
    L"\u0636\u0635\u062B\u0642\u0641\u063A\u0639\u0647\u062E\u062D\u062C\u062F"
    L"\u0634\u0633\u064A\u0628\u0644\u0627\u062A\u0646\u0645"
    L"\u0626\u0621\u0624\u0631 \u0649\u0629",
};

static const wchar_t *find_in(int layout, wchar_t letter)
{
    return wcschr(layouts[layout], letter);
}

key_code qwerty_key_at(key_code typed, int *layout)
{
    if (typed <= ' ' || typed >= INPUT_UP) {
        return INPUT_NONE;
    }
    const wchar_t letter = (wchar_t)towlower((wint_t)typed);
    /* Punctuation, which is on every keyboard, is no sign of a change. */
    const bool is_telling = letter > 127 || (letter >= 'a' && letter <= 'z');
    for (int other = 0; is_telling && other < TR_COUNT_OF(layouts); other++) {
        if (find_in(*layout, letter) == NULL && find_in(other, letter) != NULL) {
            *layout = other;
        }
    }
    const wchar_t *found = *layout != LATIN ? find_in(*layout, letter) : NULL;
    return found != NULL ? (key_code)layouts[LATIN][found - layouts[*layout]] : INPUT_NONE;
}
