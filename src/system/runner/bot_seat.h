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

#endif
