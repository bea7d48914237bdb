/* Compiling a user's C with `cc`, as a child. */
#ifndef TR_SYSTEM_RUNNER_COMPILER_H
#define TR_SYSTEM_RUNNER_COMPILER_H

#include "system/os/child.h"

/* What it makes, in the scratch folder. */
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
} compile_error;

/* Takes the next error, of the compiler or the linker, off `messages`. It skips warnings. */
bool take_compile_error(tr_slice *messages, compile_error *found);

/*
 * Compiles one file, whose headers are in the folder `headers`, and waits for that. The error is
 * the compiler's first, with its line.
 */
bool compile_file(const scratch_folder *folder, const char *path, const char *headers,
                  tr_error *error);

#endif
