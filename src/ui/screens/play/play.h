/*
 * The play screen. Begin at play.c, which takes the keys. session holds the screen's state, turns
 * shows each step, and play_picture draws a frame; the rest are one part each, and named for it.
 */
#ifndef TR_UI_SCREENS_PLAY_PLAY_H
#define TR_UI_SCREENS_PLAY_PLAY_H

#include "system/playing/driver.h"

/*
 * Plays a game whose players are seated, and any rematches, until they leave. A `notice`, if not
 * "", is shown as it opens. `watch_replay` must leave the match as it found it.
 */
void play_screen(game_driver *driver, const char *notice, void (*watch_replay)(tr_match *match));

#endif
