/* What the program says about itself. Each takes the table of commands, and returns the status. */
#ifndef TR_CLI_HELP_H
#define TR_CLI_HELP_H

#include "cli/commands.h"

/* Describes the command that the line names, which is `chosen`, or else whatever its words ask. */
int print_help(const command *const *commands, const command *chosen, const arguments *line);

/* For a line whose words name no command: says so, and guesses which was meant. */
int fail_on_command(const command *const *commands, const arguments *line);

#endif
