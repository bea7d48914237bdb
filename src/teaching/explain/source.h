/* The collision code's own source, which the build compiles in so that students can read it. */
#ifndef TR_TEACHING_EXPLAIN_SOURCE_H
#define TR_TEACHING_EXPLAIN_SOURCE_H

#include "base/slice.h"

/* All of it lasts as long as the program. */
typedef struct {
    const char *file; /* such as "src/core/collision/step.c"; NULL if there is no such function */
    int line;         /* of the file, from 1, where `text` begins */
    tr_slice text;    /* the function and its comment; from collision/plain/, the whole file */
} tr_source;

/* Finds a function of src/core/collision or src/core/game by its name, or by a released name. */
tr_source tr_source_of(const char *function);

#endif
