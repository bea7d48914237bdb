/* Grading one student's file. Poll a check, and sleep in wait.h until check_deadline. */
#ifndef TR_SYSTEM_RUNNER_CHECKING_H
#define TR_SYSTEM_RUNNER_CHECKING_H

#include "system/runner/file_watch.h"
#include "teaching/check/grades.h"

typedef struct file_check file_check;

/* NULL if memory runs out; else end with end_check, which takes NULL. */
file_check *start_check(const char *path, tr_check_scope scope);
void end_check(file_check *check);

/* NULL until it is done. A file that could not be graded gives grades with a `problem`. */
const tr_grades *poll_check(file_check *check);
int64_t check_deadline(const file_check *check);

/* Polls and sleeps. NULL only if a signal asks the program to end. */
const tr_grades *wait_for_check(file_check *check);

/* Whether the problem is this machine's, such as a missing python3, rather than the file's. */
bool check_is_unsupported(const file_check *check);

/* A check that begins again at each save. Start from {0}; end with end_watched_check. */
typedef struct {
    file_watch file;
    tr_check_scope scope;
    file_check *running; /* NULL between checks */
} watched_check;

/* Checks the file now, whether or not it has changed. `path` must last. */
void begin_watched_check(watched_check *watched, const char *path, tr_check_scope scope);
void end_watched_check(watched_check *watched);

/* Call it on each wake-up, and every WATCH_POLL_MS. True, with `grades` set, as a check ends. */
bool poll_watched_check(watched_check *watched, tr_grades *grades);

/* A new file of exercises to fill in. One that exists is left alone, and is an error. */
bool write_starter_file(const char *path, tr_exercise_set set, tr_code_language language,
                        tr_error *error);

#endif
