/* The settings file on disk: $XDG_CONFIG_HOME/tank-royale/settings. */
#ifndef TR_UI_SETTINGS_SETTINGS_FILE_H
#define TR_UI_SETTINGS_SETTINGS_FILE_H

#include "ui/settings/settings.h"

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
