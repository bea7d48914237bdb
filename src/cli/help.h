/* What the program says about itself. Each returns the exit status. */
#ifndef TR_CLI_HELP_H
#define TR_CLI_HELP_H

#include "cli/arguments.h"

int print_version(void);

/* For a line whose words name no command: says so, and guesses which was meant. */
int fail_on_command(const arguments *line);

#endif
