/* Finding the ends of lines without looking past them, since the next may not be typed yet. */
#include "cli/line_reader.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "base/utf8.h"
#include "system/os/language.h"

enum {
    LOW_BYTE_FIRST = 0xFF,
    HIGH_BYTE_FIRST = 0xFE,
    NO_UNIT = -1,
};

void fill_reader(line_reader *reader)
{
    reader->filled -= reader->taken;
    memmove(reader->block, reader->block + reader->taken, reader->filled);
    reader->taken = 0;
    const ssize_t length = read(reader->descriptor, reader->block + reader->filled,
                                sizeof reader->block - reader->filled);
    if (length > 0) {
        reader->filled += (size_t)length;
    } else if (length == 0 || (errno != EINTR && errno != EAGAIN)) {
        reader->failure = length == 0 ? 0 : errno;
        reader->has_ended = true;
    }
}

/* A byte of UTF-8 or two of UTF-16. Neither byte of a byte-order mark occurs in UTF-8. */
static int32_t take_unit(line_reader *reader)
{
    if (!reader->has_begun && reader->filled > 0) {
        const int first = reader->block[0];
        reader->mark = first == LOW_BYTE_FIRST || first == HIGH_BYTE_FIRST ? first : 0;
        if (reader->mark != 0 && reader->filled < 2) {
            return NO_UNIT;
        }
        reader->taken = reader->mark != 0 ? 2 : 0;
        reader->has_begun = true;
    }
    const size_t size = reader->mark != 0 ? 2 : 1;
    if (reader->filled - reader->taken < size) {
        return NO_UNIT;
    }
    const unsigned char *bytes = reader->block + reader->taken;
    reader->taken += size;
    if (reader->mark == 0) {
        return bytes[0];
    }
    return reader->mark == LOW_BYTE_FIRST ? bytes[1] << 8 | bytes[0] : bytes[0] << 8 | bytes[1];
}

/* UTF-16 is kept with its high byte first. */
static void add_unit(line_reader *reader, int32_t unit)
{
    if (reader->mark != 0) {
        reader->line[reader->length++] = (char)(unit >> 8);
    }
    reader->line[reader->length++] = (char)unit;
}

static void begin_line(line_reader *reader)
{
    reader->number += reader->number < INT32_MAX ? 1 : 0;
    reader->is_in_line = true;
    reader->is_in_comment = false;
    reader->length = 0;
    if (reader->mark != 0) {
        add_unit(reader, 0xFEFF);
    }
}

static line_result end_line(line_reader *reader, tr_error *error)
{
    reader->is_in_line = false;
    tr_text_clear(&reader->text);
    return tr_decode_text((tr_slice){reader->line, reader->length}, &reader->text, error)
               ? GOT_LINE
               : GOT_BAD_LINE;
}

static line_result add_to_line(line_reader *reader, int32_t unit, tr_error *error)
{
    const bool ends_line = unit == '\n' || unit == '\r';
    const bool is_second_half = unit == '\n' && reader->after_return;
    reader->after_return = unit == '\r';
    if (reader->is_skipping || is_second_half) {
        reader->is_skipping = !ends_line;
        return GOT_PART;
    }
    if (!reader->is_in_line) {
        begin_line(reader);
    }
    if (ends_line) {
        return end_line(reader, error);
    }
    if (unit == 0 || reader->length >= LONGEST_LINE) {
        tr_error_set(error, reader->number, "%s",
                     unit == 0 ? _("this line is not text; give one action a line")
                               : _("this line is too long; give one action a line"));
        reader->is_in_line = false;
        reader->is_skipping = true;
        return GOT_BAD_LINE;
    }
    reader->is_in_comment = reader->is_in_comment || unit == '#';
    if (!reader->is_in_comment) {
        add_unit(reader, unit);
    }
    return GOT_PART;
}

line_result take_line(line_reader *reader, tr_error *error)
{
    for (int32_t unit = 0; (unit = take_unit(reader)) != NO_UNIT;) {
        const line_result result = add_to_line(reader, unit, error);
        if (result != GOT_PART) {
            return result;
        }
    }
    if (reader->failure != 0) {
        tr_error_set(error, 0, _("this input cannot be read: %s"), describe_errno(reader->failure));
        return GOT_BAD_LINE;
    }
    if (!reader->has_ended) {
        return GOT_PART;
    }
    return reader->is_in_line ? end_line(reader, error) : GOT_NOTHING;
}
