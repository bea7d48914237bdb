/* From a referee's step to a deadline. */
#include "system/playing/seat_wait.h"

#include "system/os/clock.h"

wait_result wait_for_seats(const tr_referee *referee, tr_step step, int input)
{
    int64_t deadline = 0;
    if (step == TR_STEP_WAITING || step == TR_STEP_OVER) {
        deadline =
            referee->milliseconds > 0 ? milliseconds_now() + referee->milliseconds : NO_DEADLINE;
    }
    return wait_for_input(input, deadline);
}
