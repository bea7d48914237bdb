/* The mouse over the arena, while no shot is being aimed: what it points at, and its clicks. */
#ifndef TR_UI_SCREENS_PLAY_POINTING_H
#define TR_UI_SCREENS_PLAY_POINTING_H

#include "ui/screens/play/session.h"

/* A part of each frame, before the panel is drawn. */
void offer_arena_to_mouse(const session *game, rect arena);

/* Notes what an INPUT_POINT rests on. Any other key forgets it. */
void follow_pointer(board *shown, keypress key);

/* Says what that is, over the footer. */
void draw_pointed_at(const board *shown);

/*
 * A click drives to that place, chooses a tank of one's own, or aims at an enemy or a barrel. A
 * drag from the chosen tank aims too, and so does a right click anywhere.
 */
void take_click(session *game, keypress click);

#endif
