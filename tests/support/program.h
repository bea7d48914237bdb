/* Running the real program, without a terminal, in a scratch folder. */
#ifndef TESTS_SUPPORT_PROGRAM_H
#define TESTS_SUPPORT_PROGRAM_H

#include "base/slice.h"

typedef struct {
    int status;      /* the exit status, or 128 plus the signal that ended it */
    const char *out; /* both are valid until the test program ends */
    const char *err;
} program_run;

/* RUN("up\n", "run", "--json"): standard input, then the arguments. */
#define RUN(input, ...) run_program(input, (const char *const[]){__VA_ARGS__, NULL})

program_run run_program(const char *input, const char *const *arguments);

/* The same, with standard output going to `output_path`, from where it is not read back. */
program_run run_program_into(const char *output_path, const char *input,
                             const char *const *arguments);

/* For a child process: turns it into the program. */
_Noreturn void become_program(const char *const *arguments);

/*
 * Makes a new empty folder the current one, and HOME, with the XDG variables unset, so that a test
 * neither sees nor touches the user's files. It is removed at exit. Running the program or writing
 * a file calls this if nothing has yet. Returns the folder's path.
 */
const char *enter_scratch_folder(void);
void need_scratch_folder(void);

/* Paths are relative to the scratch folder; missing folders are made. Both return `path`. */
const char *write_scratch_file(const char *path, const char *text);
const char *write_scratch_bytes(const char *path, tr_slice bytes);

/* The whole file, valid until the test program ends. The test fails if it cannot be read. */
const char *read_scratch_file(const char *path);

#endif
