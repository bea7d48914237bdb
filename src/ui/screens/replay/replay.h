/* Going through a game again. */
#ifndef TR_UI_SCREENS_REPLAY_REPLAY_H
#define TR_UI_SCREENS_REPLAY_REPLAY_H

#include "core/game/match.h"
#include "ui/widgets/screen.h"

/* Plays on from a copy of the game so far, and frees it. */
typedef void branch_player(painter behind, tr_match *branch);

/* Starts from the first action, and leaves the match as it found it. */
void replay_screen(tr_match *match, const char *notice, branch_player *play_on);

#endif
