/* A seat whose actions come from a child process, which is started anew for each game. */
#ifndef TR_SYSTEM_RUNNER_BOT_SEAT_H
#define TR_SYSTEM_RUNNER_BOT_SEAT_H

#include "core/referee/seat.h"
#include "system/runner/bot_program.h"
#include "teaching/bots/log.h"

/* The program must outlive it. NULL if memory runs out. */
tr_seat *new_bot_seat(bot_program *program);

/* What the bot has printed in this game. NULL for any other seat, or none. */
tr_bot_log *log_of_bot(tr_seat *seat);

/* Why it forfeited this game and what to try, in whole printable lines; or "". */
const char *forfeit_advice(const tr_seat *seat);

/* After a game's end, gives the bot a moment to finish, and takes its last lines into the log. */
void let_bot_finish(tr_seat *seat);

/* The bots that play in this run of the program. Start from {0}; end with free_lineup. */
typedef struct {
    const char *commands[TR_MAX_PLAYERS]; /* borrowed: what followed "bot:", or NULL for no bot */
    bot_program programs[TR_MAX_PLAYERS];
} bot_lineup;

/* Finds and builds that player's bot. An empty `name` gets the bot's. A compile error has its line.
 */
bool add_to_lineup(bot_lineup *bots, int32_t player, const char *path_or_command,
                   int32_t milliseconds, tr_name *name, tr_error *error);

/* Close their seats first. */
void free_lineup(bot_lineup *bots);

/* Fills each empty seat that the match gives to a bot, if the lineup has one. `bots` may be NULL.
 */
bool seat_bots(bot_lineup *bots, tr_seat *seats[TR_MAX_PLAYERS], const tr_match *match,
               tr_error *error);

#endif
