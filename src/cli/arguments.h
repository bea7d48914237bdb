/* Reading a command line, with getopt_long. */
#ifndef TR_CLI_ARGUMENTS_H
#define TR_CLI_ARGUMENTS_H

#include "cli/flags.h"

/*
 * Reads the flags and words, and starts to speak the language of --lang, or else of the settings or
 * the environment. It leaves the command and its operands to the caller, who frees even on failure.
 */
bool read_arguments(int count, char **values, arguments *line, tr_error *error);
void free_arguments(arguments *line);

#endif
