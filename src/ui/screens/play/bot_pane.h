/* What bots print for debugging, on the play screen. Without a bot, these do nothing. */
#ifndef TR_UI_SCREENS_PLAY_BOT_PANE_H
#define TR_UI_SCREENS_PLAY_BOT_PANE_H

#include "core/referee/referee.h"
#include "ui/widgets/screen.h"

bool has_bot(const tr_referee *referee);

/* The latest lines, as a section of the panel. It takes its rows from the top of `*room`. */
void draw_bot_pane(rect *room, const tr_referee *referee);

/* The whole log, turn by turn. The game stands still while it is open. */
void show_bot_log(const tr_referee *referee);

/* If that action was a bot's forfeit, a dialog says why, and what to try. */
void explain_bot_forfeit(painter behind, const tr_referee *referee, const tr_outcome *outcome);

#endif
