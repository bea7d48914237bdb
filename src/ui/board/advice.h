/* Hints and threats on a board, for practice and replays. */
#ifndef TR_UI_BOARD_ADVICE_H
#define TR_UI_BOARD_ADVICE_H

#include "ui/board/board.h"

/* Waits for the solver. False if a key came first, and is kept. */
bool prepare_advice(board *shown);

/* Zoom, inspect, hint and threats. Any other meaning does nothing. */
void take_board_key(board *shown, painter picture, control meaning);

#endif
