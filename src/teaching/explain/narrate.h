/* What happened, in plain words or as JSON. None of it comes from a user's text. */
#ifndef TR_TEACHING_EXPLAIN_NARRATE_H
#define TR_TEACHING_EXPLAIN_NARRATE_H

#include "base/json_writer.h"
#include "teaching/explain/names.h"

/*
 * Appends sentences for the action, then one for each event that followed from it: damage,
 * crates, the ring. There is no newline, and no word of who won. `state` is the game's just before
 * or just after the action; either gives the same text.
 */
void tr_narrate(tr_text *text, const tr_state *state, const tr_outcome *outcome);

/* As data, for scripts. docs/reference/output.md lists the keys, which must keep working. */

/* Appends an object's members, without its braces, so that the caller may add more. */
void tr_write_outcome_members(tr_text *text, const tr_state *after, const tr_outcome *outcome);

/* In units. The first writes [x0,y0,x1,y1]; the second x, y, width and height. */
void tr_write_json_box(tr_text *text, const char *key, tr_box box);
void tr_write_placement_members(tr_text *text, tr_box box);

#endif
