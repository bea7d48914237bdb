/* The files that the build compiles in: maps, missions, lessons, and the source of the collision
 * code. */
#ifndef TR_BASE_EMBEDDED_H
#define TR_BASE_EMBEDDED_H

#include "base/slice.h"

typedef struct {
    const char *name; /* the file's, without its ending; NULL ends the list */
    tr_slice text;
} tr_embedded;

/* Each sorted by name. */
extern const tr_embedded tr_embedded_maps[];
extern const tr_embedded tr_embedded_missions[];
extern const tr_embedded tr_embedded_lessons[];
extern const tr_embedded tr_embedded_sources[]; /* named by path: src/core/collision/step.c */

#endif
