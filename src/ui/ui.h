/* The ways in to the full-screen game. */
#ifndef TR_UI_UI_H
#define TR_UI_UI_H

#include "core/game/match.h"

/*
 * Takes over the terminal, or says why it cannot. Load files first, so that their errors reach a
 * plain terminal. Then call one of the screens, then ui_close.
 */
bool ui_open(bool ascii, tr_error *error);

/* Gives the terminal back and prints any exit message. Returns the exit status. */
int ui_close(void);

#endif
