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

/* What a heading says, before the game is made of it. */
typedef struct {
    tr_options options;
    int64_t started;
    bool undo_used;
    int32_t line_of_seat[TR_MAX_PLAYERS], line_of_name[TR_MAX_PLAYERS];
    int32_t line_of_physics, line_of_first, line_of_map, line_of_actions; /* 0 until it is met */
    tr_text map;
} tr_heading;

/* As tr_read_heading, but it stops after the line `map`, and leaves nothing to free. */
bool tr_read_heading_up_to_map(tr_slice *rest, tr_heading *found);

#endif
