/* Students' files for tests, and reading what `check --json` says of them. */
#ifndef TESTS_SUPPORT_STUDENTS_H
#define TESTS_SUPPORT_STUDENTS_H

#include "base/json.h"

#define STUDENTS TR_SOURCE_DIR "/tests/teaching/students/"

/* Makes the python3 in PATH one that cannot see numpy, or one that can. False if there is none. */
bool choose_python(bool with_numpy);

/* Replaces the first `old` that follows `after`. The test fails if there is none. */
void replace_in(tr_text *text, const char *after, const char *old, const char *new);

/* Writes a copy of one of STUDENTS, with a change unless `old` is NULL. Returns `path`. */
const char *write_student(const char *path, const char *original, const char *old, const char *new);

/* A row of mutants.txt. Its slices last as long as the test. */
typedef struct {
    tr_slice file;    /* that it changes */
    tr_slice heading; /* "FUNCTION MISTAKE" */
    tr_slice function, mistake, old, new;
} mutant;

tr_slice read_mutants(void);

/* Takes the next row. `row` starts from {0}, and keeps its file from call to call. */
bool take_mutant(tr_slice *lines, mutant *row);

void apply_mutant(tr_text *source, const mutant *row);

/* Writes the row's file with that one change. The second takes the first row with that heading. */
const char *write_mutant(const char *path, const mutant *row);
const char *write_mutant_called(const char *path, const char *heading);

/* What string_of and failures_in give is valid until they are next called. */
tr_json check_json(const char *path);
tr_json mark_in(tr_json file, const char *function, const char *key);
const char *string_of(tr_json value);

/* "function:mistake" for each that is not right, or "function:verdict" if no mistake is named. */
const char *failures_in(tr_json file);

#endif
