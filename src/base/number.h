/* Decimal numbers <-> scaled integers, with no floating point and no locale in between. */
#ifndef TR_BASE_NUMBER_H
#define TR_BASE_NUMBER_H

#include <stdint.h>

#include "base/error.h"
#include "base/slice.h"

/* Larger magnitudes read as this one, so the caller's range check refuses them by name. */
#define TR_HUGE_NUMBER INT64_C(1000000000000000)

/*
 * Reads all of `text` (-45, .5, 22,5, 1e-3) as a count of 10^-decimals, rounding halves away
 * from zero. False if it is not a number.
 */
bool tr_read_decimal(tr_slice text, int decimals, int64_t *value);

/* Reads digits only. False if there is anything else, or they do not fit. */
bool tr_read_whole(tr_slice text, uint64_t *value);

/*
 * Reads all of `text` as a sum: decimals, + - * / ^, brackets and sqrt(). The result is below 10^9
 * in magnitude. An error has no line, and names what could not be read.
 */
bool tr_read_sum(tr_slice text, double *value, tr_error *error);

/* Returned by value, for use in place: printf("%s", tr_write_decimal(550, 3, 0).text). */
typedef struct {
    char text[32];
} tr_digits;

/* Writes a count of 10^-decimals, dropping trailing zeros down to `least_decimals`. */
tr_digits tr_write_decimal(int64_t value, int decimals, int least_decimals);

/* The same for a double of magnitude below 10^9, rounded to `decimals` (at most 9). */
tr_digits tr_write_rounded(double value, int decimals, int least_decimals);

#endif
