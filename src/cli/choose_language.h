/* Which language a command speaks: --lang, then the settings, then the environment. */
#ifndef TR_CLI_CHOOSE_LANGUAGE_H
#define TR_CLI_CHOOSE_LANGUAGE_H

#include "cli/arguments.h"

/* Before the flags are read, so that an error in them is already in the right language. */
void guess_language(int count, char **values);

/* Once they are read. False if --lang names no language of ours. */
bool settle_language(const arguments *line, tr_error *error);

#endif
