/*
 * A game in plain text, for `run`, and for `host` and `join` with --json. Standard output holds a
 * line for each action; prompts and notices go to standard error, so that a game may be typed and
 * captured at once.
 */
#ifndef TR_CLI_PLAIN_GAME_H
#define TR_CLI_PLAIN_GAME_H

#include "cli/flags.h"
#include "system/playing/driver.h"

/* Seats the players of a first game. Each of these reports its own errors, and returns a status. */
int seat_plain_game(game_driver *driver);

int play_plain_game(const arguments *line, game_driver *driver);

#endif
