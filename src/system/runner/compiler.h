/* Compiling a user's C with `cc`, as a child. */
#ifndef TR_SYSTEM_RUNNER_COMPILER_H
#define TR_SYSTEM_RUNNER_COMPILER_H

#include "system/os/child.h"

/* What a user's program is called, in the scratch folder. */
#define COMPILED_PROGRAM "./program"

/*
 * `words` are source files and further flags, at most 12, ending with NULL. Paths are absolute, or
 * in `folder`. It links libm. NULL if `cc` cannot be run; else end with stop_child.
 */
child *start_compiler(const scratch_folder *folder, const char *const *words, tr_error *error);

/* Appends what it says, which is in English. True once it has ended, and then sets `built`. */
bool poll_compiler(child *compiler, tr_text *messages, bool *built);

typedef struct {
    tr_slice file; /* without its folder; empty if none is named */
    int32_t line;  /* or 0 */
    tr_slice message;
    tr_slice undefined; /* the name that a linker could not find; else empty */
} compiler_message;

/* Each takes the next of its kind off `messages`. An error may be the linker's. */
bool take_compile_error(tr_slice *messages, compiler_message *found);
bool take_compile_warning(tr_slice *messages, compiler_message *found);

/* Sets `error` to the first in `messages`. */
void explain_compile_failure(tr_slice messages, tr_error *error);

/*
 * Compiles one file, whose headers are in the folder `headers`, and waits for that. The error is
 * the compiler's first, with its line.
 */
bool compile_file(const scratch_folder *folder, const char *path, const char *headers,
                  tr_error *error);

#endif
