/* The clock for waiting and pacing. */
#ifndef TR_SYSTEM_OS_CLOCK_H
#define TR_SYSTEM_OS_CLOCK_H

#include <stdint.h>

/* From an arbitrary start; it never goes back. */
int64_t milliseconds_now(void);

#endif
