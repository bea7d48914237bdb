/* Recursive descent: a sum is made of products, a product of factors. */
#include "base/sum.h"

#include <math.h>
#include <string.h>

#include "base/escape.h"
#include "base/number.h"

enum {
    DEEPEST = 32, /* brackets and signs inside one another */
    DECIMALS = 6,
};

typedef struct {
    tr_slice rest;
    int depth;
    bool failed; /* at the start of `rest` */
} sum_reader;

static bool take(sum_reader *reader, const char *sign)
{
    const size_t length = strlen(sign);
    reader->rest = tr_trim(reader->rest);
    if (reader->failed || reader->rest.length < length ||
        !tr_is_word((tr_slice){reader->rest.start, length}, sign)) {
        return false;
    }
    reader->rest = (tr_slice){reader->rest.start + length, reader->rest.length - length};
    return true;
}

static bool take_minus(sum_reader *reader)
{
    return take(reader, "-") || take(reader, "\xE2\x88\x92");
}

static double read_number(sum_reader *reader)
{
    const tr_slice rest = reader->rest;
    size_t length = 0;
    for (; length < rest.length; length++) {
        const char next = rest.start[length];
        const bool in_exponent = length > 0 && (rest.start[length - 1] | ' ') == 'e';
        if (next == '\0' || strchr(in_exponent ? "0123456789+-" : "0123456789.,eE", next) == NULL) {
            break;
        }
    }
    int64_t value = 0;
    reader->failed =
        reader->failed || !tr_read_decimal((tr_slice){rest.start, length}, DECIMALS, &value);
    if (!reader->failed) {
        reader->rest = (tr_slice){rest.start + length, rest.length - length};
    }
    return (double)value / pow(10, DECIMALS);
}

static double read_terms(sum_reader *reader);

static double read_operand(sum_reader *reader)
{
    const bool is_root = take(reader, "sqrt(");
    if (!is_root && !take(reader, "(")) {
        return read_number(reader);
    }
    const double value = read_terms(reader);
    reader->failed = !take(reader, ")");
    return is_root ? sqrt(value) : value;
}

static double read_factor(sum_reader *reader)
{
    double value = 0;
    if (++reader->depth > DEEPEST) {
        reader->failed = true;
    } else if (take_minus(reader)) {
        value = -read_factor(reader);
    } else if (take(reader, "+")) {
        value = read_factor(reader);
    } else {
        value = read_operand(reader);
        value = take(reader, "^") || take(reader, "**") ? pow(value, read_factor(reader)) : value;
    }
    reader->depth--;
    return value;
}

static double read_product(sum_reader *reader)
{
    for (double value = read_factor(reader);;) {
        if (take(reader, "*") || take(reader, "\xC3\x97")) {
            value *= read_factor(reader);
        } else if (take(reader, "/") || take(reader, "\xC3\xB7")) {
            const double divisor = read_factor(reader);
            value = divisor != 0 ? value / divisor : (double)NAN;
        } else {
            return value;
        }
    }
}

static double read_terms(sum_reader *reader)
{
    for (double value = read_product(reader);;) {
        if (take(reader, "+")) {
            value += read_product(reader);
        } else if (take_minus(reader)) {
            value -= read_product(reader);
        } else {
            return value;
        }
    }
}

bool tr_read_sum(tr_slice text, double *value, tr_error *error)
{
    sum_reader reader = {.rest = text};
    *value = read_terms(&reader);
    if (tr_trim(reader.rest).length > 0) {
        return TR_FAIL(
            error, 0,
            _("'%s' cannot be read; give a number or a sum, such as 0.25, -1/2 or 0.3 + 0.05"),
            tr_excerpt(tr_trim(reader.rest)).text);
    }
    if (reader.failed) {
        return TR_FAIL(
            error, 0,
            _("something is missing; give a number or a sum, such as 0.25, -1/2 or 0.3 + 0.05"));
    }
    return fabs(*value) < 1e9 || TR_FAIL(error, 0, _("'%s' has no value, or too large a one"),
                                         tr_excerpt(tr_trim(text)).text);
}
