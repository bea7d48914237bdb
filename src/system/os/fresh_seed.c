/* A seed from the clock. */
#include "system/os/fresh_seed.h"

#include <time.h>
#include <unistd.h>

#include "core/game/random.h"

uint64_t fresh_seed(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_REALTIME, &now);
    const uint64_t nanoseconds = (uint64_t)now.tv_sec * 1000000000U + (uint64_t)now.tv_nsec;
    return tr_mix(tr_mix(nanoseconds) + (uint64_t)getpid());
}
