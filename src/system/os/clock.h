/* The clock: for waiting and pacing, and for seeds. */
#ifndef TR_SYSTEM_OS_CLOCK_H
#define TR_SYSTEM_OS_CLOCK_H

#include <stdint.h>

/* From an arbitrary start; it never goes back. */
int64_t milliseconds_now(void);

/* For a game that was given no seed. It differs from call to call, but is no secret. */
uint64_t fresh_seed(void);

#endif
