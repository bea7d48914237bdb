/* --code, for `play` and `lab`. */
#ifndef TR_CLI_OWN_CODE_FLAG_H
#define TR_CLI_OWN_CODE_FLAG_H

#include "cli/arguments.h"

/* Runs a command with the file that --code names in use, if any. Returns the exit status. */
int run_with_own_code(const arguments *line, int (*run)(const arguments *line));

#endif
