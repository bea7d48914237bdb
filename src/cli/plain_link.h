/* What a game in plain text does about its link to other terminals. */
#ifndef TR_CLI_PLAIN_LINK_H
#define TR_CLI_PLAIN_LINK_H

#include "cli/plain_game.h"

/* Waits for a guest's first game, and opens its record. */
int wait_for_first_game(plain_game *game);

/* Prints the actions played, from the one at `first`. */
int print_actions_from(const plain_game *game, int32_t first);

/* Says on standard error who has come or gone. */
void report_link(plain_game *game);

/* Whether an action from here could be played now, if it is this side's turn. */
bool is_link_ready(const net_link *link);

/* After a poll that played nothing: answers the other side, starts the next game, or sleeps. */
int attend_to_link(plain_game *game, tr_step step);

#endif
