/* What a mission adds to the play screen. Each of these needs `game->attempt`. */
#ifndef TR_UI_SCREENS_PLAY_MISSION_H
#define TR_UI_SCREENS_PLAY_MISSION_H

#include "ui/screens/play/end_of_game.h"

/* The whole frame. */
void draw_mission(const session *game);

/* Gives the stars for a game that has just ended. True if it did. */
bool review_mission(session *game);

/* The keys that mean something else in a mission, and all keys once it has ended. */
end_response take_mission_key(session *game, keypress key);

/* It asks first if a battle is under way. */
bool may_leave_mission(session *game);

#endif
