/* What follows a game: its figures, its best shot, and the next game of the match. */
#ifndef TR_UI_SCREENS_PLAY_END_OF_GAME_H
#define TR_UI_SCREENS_PLAY_END_OF_GAME_H

#include "ui/screens/play/session.h"

/* Keeps the session's recap in step with the game. As the game ends, it shows the best shot. */
void review_if_over(session *game);

typedef enum {
    END_KEY_USED,
    END_KEY_UNUSED,
    END_LEAVE,
} end_response;

end_response take_key_after_the_end(session *game, keypress key);

/* Ends the session. Between two games of a match, it saves the next one for `resume` to find. */
void leave_match(session *game);

#endif
