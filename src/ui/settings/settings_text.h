/* The settings file, as text. */
#ifndef TR_UI_SETTINGS_SETTINGS_TEXT_H
#define TR_UI_SETTINGS_SETTINGS_TEXT_H

#include "base/text.h"
#include "ui/settings/settings.h"

enum {
    SETTINGS_VERSION = 1,
    MAX_SETTINGS_BYTES = 64 << 10,
};

/*
 * Reads a file's bytes over the usual settings. Each bad line is skipped, and named on a line of
 * `problems`: "NAME:LINE: why". False if none of it could be read, being binary or newer.
 */
bool read_settings(tr_slice bytes, const char *name, settings *chosen, tr_text *problems);

/* Appends a file for `chosen`, which keeps the comments and the bad lines of `old_bytes`. */
void write_settings(tr_text *text, const settings *chosen, tr_slice old_bytes);

#endif
