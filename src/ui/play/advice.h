/* Hints and threats on a board, for practice and replays. */
#ifndef TR_UI_PLAY_ADVICE_H
#define TR_UI_PLAY_ADVICE_H

#include "ui/play/board.h"

enum {
    /* Work this short is done without a word, and without giving way to keys. */
    UNNOTICED_MS = 80
};

/* Shows one frame of the solver's progress. Returns a key that is waiting, and leaves it so. */
keypress show_solving(board *shown, painter picture, int32_t percent);

/* Waits for the solver, perhaps showing how far it is. False if a key came first, and is kept. */
bool prepare_advice(board *shown, painter picture, bool shows_progress);

/* Zoom, inspect, hint and threats. Any other meaning does nothing. */
void take_board_key(board *shown, painter picture, control meaning);

/* After the board's state has changed. */
void refresh_threats(board *shown);

#endif
