/*
 * Running a user's program: without a shell or a terminal, in its own process group, within limits.
 * When it ends or is stopped, or the game dies, its whole group is killed; on Linux, so is any
 * descendant that left the group. This is no sandbox: the program has the user's rights.
 *
 * Nothing here waits for the program:
 *
 *     while (poll_child(running) == CHILD_RUNNING && !take_child_line(running, CHILD_OUT, &line)) {
 *         if (wait_until(deadline) != WAIT_WOKEN) { break; }
 *     }
 */
#ifndef TR_SYSTEM_OS_CHILD_H
#define TR_SYSTEM_OS_CHILD_H

#include "system/os/supervisor.h"

typedef enum {
    CHILD_OUT,
    CHILD_ERR,
} child_stream;

/* What is held of each stream. A longer line comes in pieces, and a program waits for room. */
enum {
    CHILD_BUFFER = 1 << 18
};

typedef struct child child;

/* NULL, with an error that names the program, if it cannot be run. Else end with stop_child. */
child *start_child(const child_plan *plan, tr_error *error);

/* Kills whatever is left of it, and frees it. `running` may be NULL. */
void stop_child(child *running);

/* Queues bytes for its standard input. False, and none are, if 16 MiB already wait unread. */
bool send_to_child(child *running, tr_slice bytes);

/* Closes its standard input, once all that is queued has been written. */
void end_child_input(child *running);

/*
 * Writes and reads what it can, and asks wait.h to wake when there is more to do. Take the
 * lines of both streams afterwards, even once it has ended.
 */
child_state poll_child(child *running);

/*
 * The next line, without its end, valid until the next poll. What is left without an end counts as
 * a line once the stream has closed.
 */
bool take_child_line(child *running, child_stream stream, tr_slice *line);

/* What has been read but not taken, such as an unfinished line. */
tr_slice child_untaken(const child *running, child_stream stream);

/* Whether nothing more can come on that stream. */
bool child_closed(const child *running, child_stream stream);

int child_code(const child *running);

#endif
