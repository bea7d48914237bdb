/*
 * The program as a job on a pseudo-terminal, beneath a tiny shell. Without a shell its process
 * group would be an orphan, and the kernel would ignore Ctrl-Z. Tests use terminal.h instead.
 */
#ifndef TESTS_SUPPORT_JOB_H
#define TESTS_SUPPORT_JOB_H

#include <stdbool.h>
#include <sys/types.h>

typedef enum {
    JOB_RUNNING,
    JOB_STOPPED,
    JOB_ENDED,
} job_state;

typedef struct {
    pid_t shell, program;
    int line; /* to the shell, which kills the program when this closes, however a test ends */
    job_state state;
    int status;      /* once ended: the exit status, or 128 plus the signal */
    bool was_killed; /* a signal ended it, rather than an exit with the same status */
} job;

/* Each of `environment` is "NAME=value", or "NAME" to unset it. Both lists end in NULL. */
job job_start(const char *terminal_path, const char *const *environment,
              const char *const *arguments);

/* Brings `state` up to date, without waiting. */
void job_update(job *self);

/* What `fg` does. */
void job_foreground(job *self);

/* Kills the program if it still lives, and reaps the shell. */
void job_end(job *self);

typedef enum {
    ACTIVITY_UNKNOWN, /* only Linux tells */
    ACTIVITY_BUSY,
    ACTIVITY_NAPPING, /* until a key comes or a time runs out, as between frames */
    ACTIVITY_ASLEEP,  /* until a key comes */
} activity;

activity job_activity(const job *self);

#endif
