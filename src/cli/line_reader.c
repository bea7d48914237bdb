/* Finding the ends of lines without reading past them, since the next may not be typed yet. */
#include "cli/line_reader.h"

#include <errno.h>
#include <string.h>

#include "text/decode.h"

enum {
    LONGEST_LINE = 4096,
    LOW_BYTE_FIRST = 0xFF,
    HIGH_BYTE_FIRST = 0xFE,
};

/* Neither byte occurs in UTF-8. */
static void look_for_mark(line_reader *reader)
{
    const int first = getc(reader->stream);
    if (first == LOW_BYTE_FIRST || first == HIGH_BYTE_FIRST) {
        reader->mark = first;
        getc(reader->stream);
    } else if (first != EOF) {
        ungetc(first, reader->stream);
    }
}

/* A byte of UTF-8, two of UTF-16, or EOF. */
static int32_t read_unit(line_reader *reader)
{
    const int first = feof(reader->stream) ? EOF : getc(reader->stream);
    if (reader->mark == 0 || first == EOF) {
        return first;
    }
    const int second = getc(reader->stream);
    if (second == EOF) {
        return EOF;
    }
    return reader->mark == LOW_BYTE_FIRST ? second << 8 | first : first << 8 | second;
}

/* UTF-16 is kept with its high byte first. */
static size_t add_unit(const line_reader *reader, int32_t unit, char *bytes, size_t length)
{
    if (reader->mark != 0) {
        bytes[length++] = (char)(unit >> 8);
    }
    bytes[length] = (char)unit;
    return length + 1;
}

static bool ends_line(int32_t unit)
{
    return unit == EOF || unit == '\n' || unit == '\r';
}

line_result read_line(line_reader *reader, tr_error *error)
{
    if (reader->number == 0) {
        look_for_mark(reader);
    }
    while (reader->is_mid_line) {
        const int32_t skipped = read_unit(reader);
        reader->after_return = skipped == '\r';
        reader->is_mid_line = !ends_line(skipped);
    }
    reader->number += reader->number < INT32_MAX ? 1 : 0;
    int32_t unit = read_unit(reader);
    if (unit == '\n' && reader->after_return) {
        unit = read_unit(reader);
    }
    char bytes[LONGEST_LINE + 2];
    size_t length = reader->mark != 0 ? add_unit(reader, 0xFEFF, bytes, 0) : 0;
    const bool has_ended = unit == EOF;
    for (bool in_comment = false; !ends_line(unit); unit = read_unit(reader)) {
        in_comment = in_comment || unit == '#';
        if (unit == 0 || length >= LONGEST_LINE) {
            tr_error_set(error, reader->number, _("this line is %s; give one action a line"),
                         unit == 0 ? "not text" : "too long");
            reader->is_mid_line = true;
            return GOT_BAD_LINE;
        }
        length = in_comment ? length : add_unit(reader, unit, bytes, length);
    }
    if (ferror(reader->stream)) {
        tr_error_set(error, 0, _("this input cannot be read: %s"), strerror(errno));
        return GOT_BAD_LINE;
    }
    if (has_ended) {
        return GOT_NOTHING;
    }
    reader->after_return = unit == '\r';
    tr_text_clear(&reader->text);
    return tr_decode_text((tr_slice){bytes, length}, &reader->text, error) ? GOT_LINE
                                                                           : GOT_BAD_LINE;
}
