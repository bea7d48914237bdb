/* Starting a game from another screen. ui_play, in ui.h, takes one that is ready. */
#ifndef TR_UI_PLAY_PLAY_H
#define TR_UI_PLAY_PLAY_H

#include "platform/journal.h"
#include "referee/referee.h"
#include "ui/base/screen.h"

/* As ui_play, for a referee whose seats are all filled. It closes them, and frees the match. */
void play_seated(const tr_referee *referee, journal *log, const char *notice);

/* Returns when the players leave. If no game can be made, it says why, over `behind`. */
void play_map(painter behind, const tr_map *map, const tr_options *options);

/* Goes on with the record at `path`; likewise. */
void play_record(painter behind, const char *path);

#endif
