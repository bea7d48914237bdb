/* Reading the clocks. */
#include "system/os/clock.h"

#include <time.h>
#include <unistd.h>

#include "core/game/random.h"

int64_t milliseconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

uint64_t fresh_seed(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_REALTIME, &now);
    const uint64_t nanoseconds = (uint64_t)now.tv_sec * 1000000000U + (uint64_t)now.tv_nsec;
    return tr_mix(tr_mix(nanoseconds) + (uint64_t)getpid());
}
