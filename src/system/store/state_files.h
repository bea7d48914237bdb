/* Small files in the state folder, such as scores: a heading that ends in a version, then lines. */
#ifndef TR_SYSTEM_STORE_STATE_FILES_H
#define TR_SYSTEM_STORE_STATE_FILES_H

#include "base/text.h"

/*
 * Appends to `lines` what follows `heading`, the first line of the file `name`. A file that is
 * missing, empty or damaged has no lines. An error, such as a newer version, names the file's path.
 */
bool read_state_file(const char *name, const char *heading, tr_text *lines, tr_error *error);

/*
 * Replaces that file with `text`, which begins with `heading`. A damaged one is first renamed to
 * NAME.damaged, so that nothing is lost and the next write works.
 */
bool write_state_file(const char *name, const char *heading, const tr_text *text, tr_error *error);

#endif
