/* The settings file on disk: $XDG_CONFIG_HOME/tank-royale/settings. */
#ifndef TR_UI_SETTINGS_SETTINGS_FILE_H
#define TR_UI_SETTINGS_SETTINGS_FILE_H

#include "base/text.h"
#include "ui/settings/settings.h"

enum {
    SETTINGS_VERSION = 1,
    MAX_SETTINGS_BYTES = 64 << 10,
};

/*
 * Reads a file's bytes over the usual settings. Each bad line is skipped, and named on a line of
 * `problems`, if that is not NULL: "NAME:LINE: why". False if none of it could be read, being
 * binary or newer.
 */
bool read_settings(tr_slice bytes, const char *name, settings *chosen, tr_text *problems);

/* Appends a file for `chosen`, which keeps the comments and the bad lines of `old_bytes`. */
void write_settings(tr_text *text, const settings *chosen, tr_slice old_bytes);

/* The file's settings, with nothing said of what is wrong in it. */
settings peek_at_settings(void);

/* Puts the file's settings in force, or the usual ones. It cannot fail. */
void load_settings(void);

/* The first thing that was wrong with the file, in a sentence for a screen; or "". */
const char *settings_notice(void);

/* Prints all that was wrong, once the terminal is the user's again. */
void report_settings_problems(void);

/* Saves those in force. A file that could not be read is never written over. */
bool save_settings(tr_error *error);

#endif
