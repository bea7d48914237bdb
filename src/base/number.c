/* Reading and writing decimal numbers, and working out sums. */
#include "base/number.h"

#include <assert.h>
#include <math.h>
#include <string.h>

#include "base/escape.h"

/* True for a minus, which word processors write as U+2212. */
static bool take_sign(tr_slice *text)
{
    return !tr_take_prefix(text, "+") &&
           (tr_take_prefix(text, "-") || tr_take_prefix(text, "\xE2\x88\x92"));
}

static tr_slice take_digits(tr_slice *text)
{
    tr_slice digits = {text->start, 0};
    while (text->length > 0 && text->start[0] >= '0' && text->start[0] <= '9') {
        *text = tr_skip(*text, 1);
        digits.length++;
    }
    return digits;
}

/* The digit at `place` of whole and fraction written together, with zeros on both sides. */
static int digit_at(tr_slice whole, tr_slice fraction, int64_t place)
{
    if (place < 0 || (size_t)place >= whole.length + fraction.length) {
        return 0;
    }
    const size_t at = (size_t)place;
    return (at < whole.length ? whole.start[at] : fraction.start[at - whole.length]) - '0';
}

bool tr_read_decimal(tr_slice text, int decimals, int64_t *value)
{
    const bool negative = take_sign(&text);
    const tr_slice whole = take_digits(&text);
    const bool has_mark = tr_take_prefix(&text, ".") || tr_take_prefix(&text, ",");
    const tr_slice fraction = has_mark ? take_digits(&text) : (tr_slice){0};
    int64_t kept = (int64_t)whole.length + decimals;
    if (tr_take_prefix(&text, "e") || tr_take_prefix(&text, "E")) {
        const bool shrinks = take_sign(&text);
        uint64_t exponent = 0;
        if (!tr_read_whole(take_digits(&text), &exponent) || exponent > 999) {
            return false;
        }
        kept += shrinks ? -(int64_t)exponent : (int64_t)exponent;
    }
    if (text.length > 0 || whole.length + fraction.length == 0) {
        return false;
    }
    int64_t size = 0;
    for (int64_t place = 0; place < kept && size < TR_HUGE_NUMBER; place++) {
        size = size * 10 + digit_at(whole, fraction, place);
    }
    size += digit_at(whole, fraction, kept) >= 5 ? 1 : 0;
    size = size < TR_HUGE_NUMBER ? size : TR_HUGE_NUMBER;
    *value = negative ? -size : size;
    return true;
}

bool tr_read_whole(tr_slice text, uint64_t *value)
{
    const tr_slice digits = take_digits(&text);
    if (digits.length == 0 || text.length > 0) {
        return false;
    }
    uint64_t total = 0;
    for (size_t i = 0; i < digits.length; i++) {
        const uint64_t digit = (uint64_t)(digits.start[i] - '0');
        if (total > (UINT64_MAX - digit) / 10) {
            return false;
        }
        total = total * 10 + digit;
    }
    *value = total;
    return true;
}

tr_digits tr_write_decimal(int64_t value, int decimals, int least_decimals)
{
    assert(decimals >= 0 && decimals <= 9);
    uint64_t size = value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
    while (decimals > least_decimals && size % 10 == 0) {
        size /= 10;
        decimals--;
    }
    tr_digits digits = {{0}};
    char *first = &digits.text[sizeof digits.text - 1];
    for (int place = 0; size > 0 || place <= decimals; place++, size /= 10) {
        if (place == decimals && decimals > 0) {
            *--first = '.';
        }
        *--first = (char)('0' + size % 10);
    }
    if (value < 0) {
        *--first = '-';
    }
    memmove(digits.text, first, strlen(first) + 1);
    return digits;
}

tr_digits tr_write_rounded(double value, int decimals, int least_decimals)
{
    double scale = 1;
    for (int i = 0; i < decimals; i++) {
        scale *= 10;
    }
    return tr_write_decimal(llround(value * scale), decimals, least_decimals);
}

/* Sums are read by recursive descent: a sum is made of products, and a product of factors. */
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
    reader->rest = tr_skip(reader->rest, length);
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
        reader->rest = tr_skip(rest, length);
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
