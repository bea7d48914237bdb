/* Bots named by --p1 to --p4, and what they print. */
#ifndef TR_CLI_BOT_FLAGS_H
#define TR_CLI_BOT_FLAGS_H

#include "cli/arguments.h"
#include "core/referee/seat.h"

bool read_bot_time(const arguments *line, int32_t *milliseconds, tr_error *error);

/* Finds and builds each, and names its player. Returns the exit status; end with dismiss_bots. */
int enrol_bots(arguments *line);

/* Prints on standard error what the bots have logged since this was last called. */
void print_bot_logs(tr_seat *const seats[TR_MAX_PLAYERS], const tr_match *match);

#endif
