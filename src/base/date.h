/* Seconds since 1970 <-> 2030-01-31T18:05:00Z, with no time zone, locale or clock involved. */
#ifndef TR_BASE_DATE_H
#define TR_BASE_DATE_H

#include "base/number.h"

/* A time outside the years 1970 to 9999 is written as the nearest within them. */
tr_digits tr_write_date(int64_t seconds);

/* False unless `text` is just as tr_write_date would write it, in any letter case. */
bool tr_read_date(tr_slice text, int64_t *seconds);

#endif
