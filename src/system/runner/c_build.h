/* Building a student's C file into COMPILED_PROGRAM, without waiting for the compiler. */
#ifndef TR_SYSTEM_RUNNER_C_BUILD_H
#define TR_SYSTEM_RUNNER_C_BUILD_H

#include "system/os/child.h"
#include "teaching/check/protocol.h"

typedef enum {
    C_BUILD_DRIVER,
    C_BUILD_PROGRAM,
    C_BUILD_AS_C11, /* again, since the compiler's own dialect takes names such as `index` */
    C_BUILD_WARNINGS,
    C_BUILD_DONE,
    C_BUILD_REFUSED,     /* the file is at fault */
    C_BUILD_UNSUPPORTED, /* this machine is */
} c_build_stage;

/* Set the first four, which are borrowed, and zero the rest. End with end_c_build. */
typedef struct {
    const scratch_folder *folder; /* which holds c_driver.c */
    tr_slice source;
    const char *source_folder;
    tr_contents *contents; /* gains what is left out, and the warnings */

    c_build_stage stage;
    bool is_c11;
    child *compiler;
    tr_text messages, first_messages; /* the second are of C_BUILD_PROGRAM */
} c_build;

/* Call it on each wake-up while the stage is before C_BUILD_DONE. Those after it set `error`. */
c_build_stage poll_c_build(c_build *build, tr_error *error);
void end_c_build(c_build *build);

#endif
