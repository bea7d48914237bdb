/* Taking actions back, fairly. */
#ifndef TR_UI_PLAY_UNDO_H
#define TR_UI_PLAY_UNDO_H

#include "ui/play/session.h"

/* Back to before a person's last action. More than a slip needs the opponent's consent. */
void undo(session *game);

/* Forward again, to the next point where a person has a choice. */
void redo(session *game);

#endif
