/* Starting a game from another screen. ui_play, in ui.h, takes one that is ready. */
#ifndef TR_UI_SCREENS_PLAY_PLAY_H
#define TR_UI_SCREENS_PLAY_PLAY_H

#include "system/net/link.h"
#include "ui/widgets/screen.h"

/* As ui_play, for a referee whose seats are all filled. It closes them, and frees the match. */
void play_seated(const tr_referee *referee, journal *log, const char *notice);

/* The same, with other terminals in the game. The link stays open. */
void play_linked(net_link *link, const tr_referee *referee, journal *log);

/* A new game, without the options that are for players whom the map lacks. NULL on an error. */
tr_match *match_on_map(const tr_map *map, const tr_options *options, tr_error *error);

/* Returns when the players leave. If no game can be made, it says why, over `behind`. */
void play_map(painter behind, const tr_map *map, const tr_options *options);

/* Goes on with the record at `path`; likewise. */
void play_record(painter behind, const char *path);

#endif
