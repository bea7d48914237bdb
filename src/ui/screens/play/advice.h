/* Hints and threats on a board, for practice and replays. */
#ifndef TR_UI_SCREENS_PLAY_ADVICE_H
#define TR_UI_SCREENS_PLAY_ADVICE_H

#include "ui/screens/play/board.h"

enum {
    /* Work this short is done without a word, and without giving way to keys. */
    UNNOTICED_MS = 80
};

/* Waits for the solver. False if a key came first, and is kept. */
bool prepare_advice(board *shown);

/* Zoom, inspect, hint and threats. Any other meaning does nothing. */
void take_board_key(board *shown, painter picture, control meaning);

/* After the board's state has changed. */
void refresh_threats(board *shown);

#endif
