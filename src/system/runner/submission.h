/*
 * A student's file, loaded in a child process and ready to be called. Nothing here waits: poll it,
 * and while it is busy, sleep in wait.h until submission_deadline.
 */
#ifndef TR_SYSTEM_RUNNER_SUBMISSION_H
#define TR_SYSTEM_RUNNER_SUBMISSION_H

#include "teaching/check/code_trace.h"
#include "teaching/check/protocol.h"

typedef struct submission submission;

typedef enum {
    SUBMISSION_BUSY,
    SUBMISSION_IDLE,        /* it is loaded, and any run has its answers */
    SUBMISSION_UNREADABLE,  /* the file is at fault */
    SUBMISSION_UNSUPPORTED, /* this machine is: it has no python3, say */
} submission_state;

/* Whether the name ends in .py, .ipynb or .c. */
bool is_submission_name(const char *path);

/* Reads the file now. NULL if memory runs out; else end with close_submission, which takes NULL. */
submission *open_submission(const char *path);
void close_submission(submission *code);

/* The same, but the steps of each call are added to `trace`, which must last. C needs gdb. */
submission *open_traced_submission(const char *path, tr_code_trace *trace);

submission_state poll_submission(submission *code);
int64_t submission_deadline(const submission *code);

/* Polls and sleeps until it is not busy, or a signal asks the program to end. */
submission_state wait_for_submission(submission *code);

/* Only while it is idle. `calls` are of one function, and must last until it is idle again. */
void run_submission(submission *code, const tr_call *calls, int count, tr_exercise_bits replaced);

/* What the file holds, and the answers of the last run. */
const tr_conversation *submission_talk(const submission *code);

/* Why it is unreadable or unsupported. */
const tr_error *submission_error(const submission *code);

#endif
