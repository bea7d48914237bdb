/* What a user may say about another program's map, where the file leaves a doubt. */
#ifndef TR_CORE_MAPS_IMPORT_OPTIONS_H
#define TR_CORE_MAPS_IMPORT_OPTIONS_H

#include "base/text.h"

/* Tanks that start farther apart than this spend too long on finding each other. */
enum {
    TR_MOST_STEPS_APART = 30
};

/*
 * Appends what a zlib or gzip stream holds, and may stop once that passes `most` bytes. False if
 * the stream is damaged. The program supplies this, so that the library needs no zlib.
 */
typedef bool tr_inflater(tr_slice packed, size_t most, tr_text *bytes);

/* Each may be NULL. */
typedef struct {
    const char *wall, *floor; /* characters, or numbers with commas between */
    const char *layer;        /* a block's name, or its number from 1 */
    /* Set if both lists name one cell. Only the file can show whether "12" is one cell or two. */
    bool *are_contradictory;
    tr_inflater *inflate;
} tr_import_options;

#endif
