/* The end of a game. It takes the side panel's place, so that the last shot stays in view. */
#ifndef TR_UI_SCREENS_PLAY_VICTORY_H
#define TR_UI_SCREENS_PLAY_VICTORY_H

#include "ui/screens/play/session.h"

typedef enum {
    CHOICE_NEXT_GAME,
    CHOICE_REPLAY,
    CHOICE_BEST_SHOT,
    CHOICE_LEAVE,
    CHOICE_COUNT,
} victory_choice;

/* Those on offer, in order. Returns how many. */
int list_victory_choices(const session *game, victory_choice choices[CHOICE_COUNT]);

/* The panel and the footer. */
void draw_victory(rect panel, const session *game);

/* The same during an animation, when a key would not do what the choices say. */
void draw_victory_without_choices(rect panel, const session *game);

#endif
