/* The far side of platform/child: the keeper that starts the program, and outlives it. */
#ifndef TR_SYSTEM_OS_CHILD_KEEPER_H
#define TR_SYSTEM_OS_CHILD_KEEPER_H

#include "system/os/child.h"

/*
 * Two come down the lifeline. The first is CHILD_RUNNING with the program's process id, or else
 * has the errno of why it did not start. The second says how it ended.
 */
typedef struct {
    child_state state;
    int code;
} keeper_report;

/* `streams` are to be the program's standard input, output and error. */
_Noreturn void keep_child(const child_plan *plan, const int streams[3], int lifeline);

#endif
