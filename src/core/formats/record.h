/* A whole game as text: a heading, then one action a line. See docs/reference/records.md. */
#ifndef TR_CORE_FORMATS_RECORD_H
#define TR_CORE_FORMATS_RECORD_H

#include "base/text.h"
#include "core/game/match.h"

enum {
    TR_MAX_RECORD_BYTES = 64 << 20
};

typedef struct {
    size_t start;   /* of the action's line in the text */
    uint64_t chain; /* its tr_entry's */
} tr_record_line;

/*
 * A record's text, and enough about it to keep it in step with one game at the cost of only what
 * changed. Comments that it was read with stay. Start from {0}; end with tr_record_free.
 */
typedef struct {
    tr_text text; /* UTF-8, in whole lines */
    size_t heading_length;
    uint64_t heading_hash;
    size_t trailer_length; /* of the text from the line undone-turn on, or 0 */
    tr_record_line *lines;
    int32_t count, capacity;
} tr_record;

/*
 * Reads a file's bytes, and plays and checks every action. NULL on an error. `notice->message` is
 * "", or says what was left out. `kept`, unless NULL, is given the text that counted.
 */
tr_match *tr_read_record(tr_slice bytes, tr_record *kept, tr_error *notice, tr_error *error);

/*
 * Makes the text hold just the actions played, and returns how many of its leading bytes are as
 * they were. If memory runs out, `text.failed` is set, and the next call starts afresh.
 */
size_t tr_update_record(tr_record *record, const tr_match *match);

void tr_record_free(tr_record *record);

/* Appends the record of the actions played. */
void tr_write_record(tr_text *text, const tr_match *match);

#endif
