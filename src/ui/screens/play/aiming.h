/* Asking for an angle, and for a lob's distance. */
#ifndef TR_UI_SCREENS_PLAY_AIMING_H
#define TR_UI_SCREENS_PLAY_AIMING_H

#include "ui/screens/play/session.h"

/*
 * Lets the player aim a TR_FIRE or a TR_LOB, and plays it unless it is cancelled. The aim begins
 * on what `click` is on, or with NULL, where the cannon points.
 */
void aim_and_fire(session *game, tr_action_kind kind, const keypress *click);

/* By the cells that it is drawn on, which may be more than its hull. -1 if there is none. */
int32_t tank_under_mouse(const board *shown, keypress click);

#endif
