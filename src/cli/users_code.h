/* Users' own code that flags name: bots in --p1 to --p4, and collision functions in --code. */
#ifndef TR_CLI_USERS_CODE_H
#define TR_CLI_USERS_CODE_H

#include "cli/flags.h"
#include "core/referee/seat.h"

/* Finds and builds each bot into the line's `bots`, and names its player. Returns the status. */
int line_up_bots(arguments *line);

/* Prints on standard error what the bots have logged since this was last called. */
void print_bot_logs(tr_seat *const seats[TR_MAX_PLAYERS], const tr_match *match);

/* Runs a command with the file that --code names in use, if any. Returns the exit status. */
int run_with_own_code(const arguments *line, int (*run)(const arguments *line));

#endif
