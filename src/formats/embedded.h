/* The files that the build compiles in: maps, lessons, and the source of the collision code. */
#ifndef TR_FORMATS_EMBEDDED_H
#define TR_FORMATS_EMBEDDED_H

#include "text/slice.h"

typedef struct {
    const char *name; /* the file's, without its ending; NULL ends the list */
    tr_slice text;
} tr_embedded;

/* Each sorted by name. */
extern const tr_embedded tr_embedded_maps[];
extern const tr_embedded tr_embedded_lessons[];
extern const tr_embedded tr_embedded_sources[]; /* each named by its path: src/geometry/step.c */

#endif
