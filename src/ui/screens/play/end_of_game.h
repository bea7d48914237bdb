/* What follows a game: its figures, its best shot, and the next game of the match. */
#ifndef TR_UI_SCREENS_PLAY_END_OF_GAME_H
#define TR_UI_SCREENS_PLAY_END_OF_GAME_H

#include "ui/screens/play/session.h"

/* Keeps the session's recap in step. True as the game ends, when it shows the best shot. */
bool review_if_over(session *game);

/* In the side panel's place, so that the last shot stays in view; and the footer. */
void draw_victory(rect panel, const session *game);

typedef enum {
    END_KEY_USED,
    END_KEY_UNUSED,
    END_LEAVE,
} end_response;

end_response take_key_after_the_end(session *game, keypress key);

#endif
