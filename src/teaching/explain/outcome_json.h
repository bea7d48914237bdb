/* An outcome as data, for scripts. docs/commands.md lists the keys, which must keep working. */
#ifndef TR_TEACHING_EXPLAIN_OUTCOME_JSON_H
#define TR_TEACHING_EXPLAIN_OUTCOME_JSON_H

#include "base/json_writer.h"
#include "core/game/outcome.h"

/* Appends an object's members, without its braces, so that the caller may add more. */
void tr_write_outcome_members(tr_text *text, const tr_state *after, const tr_outcome *outcome);

/* These write lengths in units. The first gives [x0,y0,x1,y1]; the second x, y, width and height.
 */
void tr_write_json_box(tr_text *text, const char *key, tr_box box);
void tr_write_placement_members(tr_text *text, tr_box box);

#endif
