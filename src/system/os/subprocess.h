/*
 * A forked copy of the game, which supervises a child, plays a tournament's games or looks up a
 * host. It is joined to the game by a socket, which closes however the game ends, even by kill -9.
 */
#ifndef TR_SYSTEM_OS_SUBPROCESS_H
#define TR_SYSTEM_OS_SUBPROCESS_H

#include <stdbool.h>
#include <sys/types.h>

#include "base/error.h"

typedef struct {
    pid_t id; /* 0 in the subprocess itself */
    int socket;
} subprocess;

/*
 * Returns twice, as fork does; false, with errno set, on failure. The subprocess is in a session of
 * its own, without a terminal. Its standard streams are /dev/null, and of the other descriptors it
 * has only its socket and `kept`. It must end with _exit.
 */
bool fork_subprocess(subprocess *forked, const int *kept, int kept_count);

/* Makes its socket readable, and waits until it has tidied up and ended. */
void end_subprocess(const subprocess *ending);

/* Whether that errno means too few files or processes, or too little memory or disk. */
bool is_shortage(int cause);

/* Notes that a user's program could not be built or started, through no fault of its own. */
void blame_machine(const tr_error *cause);

/* False, with that cause, if that has happened in this process. No result may then be counted. */
bool check_machine(tr_error *error);

#endif
