/*
 * A game in plain text, for `run`, and for `host` and `join` with --json. Standard output holds a
 * line for each action; prompts and notices go to standard error, so that a game may be typed and
 * captured at once.
 */
#ifndef TR_CLI_PLAIN_GAME_H
#define TR_CLI_PLAIN_GAME_H

#include "cli/arguments.h"
#include "cli/line_reader.h"
#include "system/net/link.h"

enum {
    GOING_ON = -1 /* where an exit status is returned: there is none yet */
};

/* Set the first group, and leave the rest 0. */
typedef struct {
    const arguments *line;
    tr_match *match;
    journal *log;   /* NULL if it is not recorded */
    net_link *link; /* NULL if every player is here */

    tr_referee referee;
    bool is_saved, has_warned;
    line_reader input;
    bool is_typed, has_prompted;

    /* What has been said of the link, and since when it has been so. */
    link_state told_state;
    uint32_t told_absent;
    int64_t told_at;
} plain_game;

/* Seats the players of `match`. Each of these reports its own errors, and returns a status. */
int seat_plain_game(plain_game *game);

int play_plain_game(plain_game *game);

void save_plain_game(plain_game *game);

/* Frees all that it holds, but not the link. */
void end_plain_game(plain_game *game);

#endif
