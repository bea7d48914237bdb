/* Asking for an angle, and for a lob's distance. */
#ifndef TR_UI_PLAY_AIMING_H
#define TR_UI_PLAY_AIMING_H

#include "ui/play/board.h"

/* `action->kind` is TR_FIRE or TR_LOB; this fills in the rest. False if it was cancelled. */
bool ask_for_aim(const board *shown, const int32_t *score, tr_action *action);

/* The same, beginning with the cannon aimed at `target`. */
bool ask_for_aim_at(const board *shown, const int32_t *score, tr_real_point target,
                    tr_action *action);

#endif
