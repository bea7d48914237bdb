/* A seed for a game that was given none. */
#ifndef TR_SYSTEM_OS_FRESH_SEED_H
#define TR_SYSTEM_OS_FRESH_SEED_H

#include <stdint.h>

/* From the clock and the process, so it differs from call to call. It is no secret. */
uint64_t fresh_seed(void);

#endif
