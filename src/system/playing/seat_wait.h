/* Sleeping between two polls of a referee, for a command that has no screen. */
#ifndef TR_SYSTEM_PLAYING_SEAT_WAIT_H
#define TR_SYSTEM_PLAYING_SEAT_WAIT_H

#include "core/referee/referee.h"
#include "system/os/wait.h"

enum {
    NO_INPUT = -1
};

/*
 * After a poll that gave `step`: sleeps until a seat or the descriptor `input` needs attention. If
 * the referee has more to do at once, it only runs the timers that are due, and looks at `input`.
 */
wait_result wait_for_seats(const tr_referee *referee, tr_step step, int input);

#endif
