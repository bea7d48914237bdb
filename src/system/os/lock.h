/* One game at a time writes to a file. The system drops a lock when its holder ends, however. */
#ifndef TR_SYSTEM_OS_LOCK_H
#define TR_SYSTEM_OS_LOCK_H

#include <stdbool.h>

/*
 * Opens `path` for reading and writing, and locks it until it is closed.
 * Returns -1 and sets errno if it cannot; EWOULDBLOCK means that another game has it.
 */
int open_and_lock(const char *path);

/* For a lock that is only ever held briefly. The file is made if need be. -1 if it cannot be. */
int wait_for_lock(const char *path);

/* Whether a game has this open file locked. */
bool is_locked(int file);

/* Whether `path` still names this open file. */
bool is_named(int file, const char *path);

#endif
