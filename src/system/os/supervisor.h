/* The subprocess that starts a user's program, enforces its limits and outlives it. See child.h. */
#ifndef TR_SYSTEM_OS_SUPERVISOR_H
#define TR_SYSTEM_OS_SUPERVISOR_H

#include "system/os/scratch.h"

/* 0 is no limit. */
typedef struct {
    int32_t milliseconds; /* of its whole life, by the clock */
    int32_t memory_mib;   /* for each of its processes */
    int32_t file_mib;     /* for each file that it writes */
    size_t output;        /* bytes, in all, on both streams; more ends it */
} child_limits;

typedef struct {
    const char *const *arguments;   /* ends with NULL; the first is looked for in PATH */
    const char *const *environment; /* NULL, or names and values in turn to add, ending with NULL */
    const scratch_folder *folder;   /* where it runs, so make other paths absolute; or NULL */
    const char *directory;          /* where it runs if it has no `folder`; NULL for the game's */
    child_limits limits;
} child_plan;

typedef enum {
    CHILD_RUNNING,
    CHILD_EXITED,    /* child_code is its exit status */
    CHILD_SIGNALLED, /* child_code is the signal */
    CHILD_TIMED_OUT,
    CHILD_FLOODED, /* it passed the limit on output */
} child_state;

/*
 * The supervisor sends two. The first is CHILD_RUNNING with the program's process id, or else has
 * the errno of why it did not start. The second says how it ended.
 */
typedef struct {
    child_state state;
    int code;
} child_report;

/* `streams` are to be the program's standard input, output and error. */
_Noreturn void supervise(const child_plan *plan, const int streams[3], int game_socket);

#endif
