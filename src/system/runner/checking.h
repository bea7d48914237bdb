/* Grading one student's file. Poll a check, and sleep in platform/wait until check_deadline. */
#ifndef TR_SYSTEM_RUNNER_CHECKING_H
#define TR_SYSTEM_RUNNER_CHECKING_H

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

/* Changes when the file does; 0 if it is not there. Shared folders send no events, so poll it. */
uint64_t file_stamp(const char *path);

#endif
