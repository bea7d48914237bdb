/* The banner and the arena of a board, and the room that they leave for a panel. */
#ifndef TR_UI_PLAY_BOARD_DRAWING_H
#define TR_UI_PLAY_BOARD_DRAWING_H

#include "ui/play/board.h"

typedef struct {
    view seen;
    rect panel;
} board_layout;

/* Leaves the bottom row for a footer. `label`, such as "Replay", goes at the banner's left. */
board_layout draw_board(const board *shown, const char *label);

/* The colour of a player's first tank. */
ink side_ink(const tr_map *map, int32_t player);

#endif
