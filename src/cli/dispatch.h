/* From a command line to the command that it names. */
#ifndef TR_CLI_DISPATCH_H
#define TR_CLI_DISPATCH_H

#include "cli/commands.h"

/* In the order that the help lists them. NULL ends the table. */
extern const command *const command_table[];

/* Reads the line, checks it against its command, and runs that. Returns the exit status. */
int run_command_line(int count, char **values);

#endif
