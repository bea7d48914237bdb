/* Undo and redo on the screen. The referee has the policy. */
#ifndef TR_UI_SCREENS_PLAY_UNDO_H
#define TR_UI_SCREENS_PLAY_UNDO_H

#include "ui/screens/play/session.h"

/* Back to before a person's last action. More than a slip needs the opponent's consent. */
void undo(session *game);

/* Forward again, to the next point where a person has a choice. */
void redo(session *game);

/* Asks the people here whose consent to an undo is awaited. False if there are none. */
bool ask_for_consent(session *game);

void show_undo_result(session *game, tr_undo_result result);

#endif
