/* The end of a game. It takes the side panel's place, so that the last shot stays in view. */
#ifndef TR_UI_PLAY_VICTORY_H
#define TR_UI_PLAY_VICTORY_H

#include "ui/play/session.h"

typedef enum {
    CHOICE_REMATCH,
    CHOICE_REPLAY,
    CHOICE_LEAVE,
    CHOICE_COUNT,
} victory_choice;

void draw_victory(rect panel, const session *game);

#endif
