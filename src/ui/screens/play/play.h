/*
 * The play screen. play.c draws a frame and takes the keys, session holds the state, and turns
 * shows each step of the game. The other files are one part each, and are named for it. What the
 * replay screen has too is in ui/board/.
 */
#ifndef TR_UI_SCREENS_PLAY_PLAY_H
#define TR_UI_SCREENS_PLAY_PLAY_H

#include "core/missions/par.h"
#include "system/playing/driver.h"

/*
 * Plays a recorded game whose players are seated, and any rematches, until they leave. A `notice`,
 * if not "", is shown as it opens. `watch_replay` must leave the match as it found it.
 */
void play_screen(game_driver *driver, const char *notice, void (*watch_replay)(tr_match *match));

/*
 * Plays a mission, which is not recorded, until the player leaves. `proof` is the puzzle's, or {0}
 * if it carries its par. True if they ask for the next, which is offered only with `has_next`.
 */
bool mission_screen(tr_mission *mission, tr_proof *proof, bool has_next);

#endif
