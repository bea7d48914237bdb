/* Reading a number that may be written as a sum: -1/2, 0.3 + 0.05, sqrt(0.3^2 + 0.4^2). */
#ifndef TR_BASE_SUM_H
#define TR_BASE_SUM_H

#include "base/error.h"
#include "base/slice.h"

/*
 * Reads all of `text`: decimals, + - * / ^, brackets and sqrt(). The result is below 10^9 in
 * magnitude. An error has no line, and names what could not be read.
 */
bool tr_read_sum(tr_slice text, double *value, tr_error *error);

#endif
