/* The mouse in the arena, on a person's turn. */
#ifndef TR_UI_SCREENS_PLAY_CLICKS_H
#define TR_UI_SCREENS_PLAY_CLICKS_H

#include "ui/screens/play/session.h"

/* By the cells that it is drawn on, which may be more than its hull. -1 if there is none. */
int32_t tank_under_mouse(const board *shown, keypress click);

/*
 * A click drives to that place, chooses a tank of one's own, or aims at an enemy or a barrel. A
 * drag from the chosen tank aims too, and so does a right click anywhere.
 */
void take_click(session *game, keypress click);

#endif
