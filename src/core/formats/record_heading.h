/* The part of a record before its actions: all that is needed to start the same game again. */
#ifndef TR_CORE_FORMATS_RECORD_HEADING_H
#define TR_CORE_FORMATS_RECORD_HEADING_H

#include "base/text.h"
#include "core/game/match.h"

enum {
    TR_RECORD_VERSION = 2
};

/* A line that may follow the last action. It holds the match's `undone_turn`. */
#define TR_UNDONE_TURN "undone-turn"

void tr_write_heading(tr_text *text, const tr_match *match);

/* Differs when something has changed that a heading holds and that may change during a game. */
uint64_t tr_heading_hash(const tr_match *match);

/*
 * Takes the heading off `rest`, which is decoded text, and counts its lines into `line`. Returns
 * the game with no action played, or NULL.
 */
tr_match *tr_read_heading(tr_slice *rest, int32_t *line, tr_error *error);

/* Reads a date such as 2030-01-31T18:05:00Z, in seconds since 1970. An error has no line. */
bool tr_read_date(tr_slice text, int64_t *seconds, tr_error *error);

#endif
