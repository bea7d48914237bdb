/*
 * Small files in the state folder, such as scores: a heading that ends in a version, then a line
 * for each key. One that is missing, empty or damaged has no lines. Errors name the file's path.
 */
#ifndef TR_SYSTEM_STORE_STATE_FILE_H
#define TR_SYSTEM_STORE_STATE_FILE_H

#include "base/text.h"

typedef struct {
    const char *name;
    const char *heading; /* such as "tank-royale convoy 1" */
    /* Whether the line is that key's. If NULL, a key is a string, and its line's first word. */
    bool (*has_key)(tr_slice line, const void *key);
} state_file;

/* Appends all that follows the heading to `lines`. */
bool read_state_lines(const state_file *file, tr_text *lines, tr_error *error);

/* Appends the key's line, if it has one, to `line`. False if the file cannot be used. */
bool read_state_line(const state_file *file, const void *key, tr_text *line);

/* Appends a key's new line, with its end, to `text`. `old` is empty if it had none. */
typedef void state_line_writer(tr_text *text, tr_slice old, const void *context);

/*
 * Replaces the key's line, under a lock, so that two games that end together both count. A damaged
 * file is first renamed to NAME.damaged, so that nothing is lost; a newer version's is left alone.
 */
bool update_state_line(const state_file *file, const void *key, state_line_writer *write_line,
                       const void *context, tr_error *error);

/* The same, for a line that does not depend on the old one. */
bool set_state_line(const state_file *file, const void *key, const char *line, tr_error *error);

#endif
