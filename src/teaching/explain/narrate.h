/* Plain words for what happened. None of it comes from a user's text. */
#ifndef TR_TEACHING_EXPLAIN_NARRATE_H
#define TR_TEACHING_EXPLAIN_NARRATE_H

#include "base/text.h"
#include "teaching/explain/names.h"

/*
 * Appends sentences for the action, then one for each event that followed from it: damage,
 * crates, the ring. There is no newline, and no word of who won. `state` is the game's just before
 * or just after the action; either gives the same text.
 */
void tr_narrate(tr_text *text, const tr_state *state, const tr_outcome *outcome);

#endif
