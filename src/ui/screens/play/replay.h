/* Going through a game again. */
#ifndef TR_UI_SCREENS_PLAY_REPLAY_H
#define TR_UI_SCREENS_PLAY_REPLAY_H

#include "core/game/match.h"

/* Starts from the first action, and leaves the match as it found it. */
void watch_replay(tr_match *match, const char *notice);

#endif
