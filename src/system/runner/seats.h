/* Filling a game's seats, bots included. Only the command line can name a bot to run. */
#ifndef TR_SYSTEM_RUNNER_SEATS_H
#define TR_SYSTEM_RUNNER_SEATS_H

#include "system/runner/bot_seat.h"

/*
 * Finds and builds the bot that plays for `player` in this run of the program, and gives its name.
 * A compile error has its line.
 */
bool enrol_bot(int32_t player, const char *path_or_command, int32_t milliseconds, tr_name *name,
               tr_error *error);

/* What that player's bot was enrolled by, or NULL. */
const char *enrolled_bot(int32_t player);

/* Close their seats first. */
void dismiss_bots(void);

/* As tr_fill_seats, and seats each bot that was enrolled. */
bool fill_seats(tr_seat *seats[TR_MAX_PLAYERS], const tr_match *match, bool offers_draws,
                tr_error *error);

#endif
