/*
 * A keeper is a forked copy of the game that only waits, and then tidies up. It holds one end of a
 * socket, its lifeline, which closes however the game ends, even by kill -9.
 */
#ifndef TR_SYSTEM_OS_KEEPER_H
#define TR_SYSTEM_OS_KEEPER_H

#include <stdbool.h>
#include <sys/types.h>

typedef struct {
    pid_t process; /* 0 in the keeper itself */
    int lifeline;
} keeper;

/*
 * Returns twice, as fork does; false, with errno set, on failure. The keeper is in a session of its
 * own, without a terminal. Its standard streams are /dev/null, and of the other descriptors it has
 * only its lifeline and `kept`. It must end with _exit.
 */
bool fork_keeper(keeper *forked, const int *kept, int kept_count);

/* Makes the keeper's lifeline readable, and waits until it has tidied up. */
void dismiss_keeper(const keeper *dismissed);

#endif
