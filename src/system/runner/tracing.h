/* Tracing a student's functions, in a run of their own. Poll, and sleep until tracing_deadline. */
#ifndef TR_SYSTEM_RUNNER_TRACING_H
#define TR_SYSTEM_RUNNER_TRACING_H

#include "system/runner/submission.h"
#include "teaching/check/grades.h"

/* Start from {0}; end with end_tracing. It must stay where it is. */
typedef struct {
    submission *code;
    tr_exercise_bits replaced;
    bool has_asked;
    tr_code_trace trace;
} tracing;

/* Whether its function can be called at all. */
bool can_trace(const tr_grade *grade);

/*
 * Begins on the grade's failing call, or for a right function, on a simple one that collides. Once
 * that is done, it may be called again for another function of the same file.
 */
void begin_tracing(tracing *run, const char *path, const tr_grade *grade);
void end_tracing(tracing *run);

/* True once `trace` has its steps, or its problem. */
bool poll_tracing(tracing *run);
int64_t tracing_deadline(const tracing *run);

/*
 * Traces the functions that are reported, and waits. With `failures_first`, right ones are traced
 * only if no call fails. The caller frees every one of `traces`.
 */
void trace_all(const char *path, const tr_grades *grades, bool failures_first,
               tr_code_trace traces[TR_EXERCISE_COUNT]);

#endif
