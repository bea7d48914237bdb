/* The banner and the arena of a board, and the room that they leave for a panel. */
#ifndef TR_UI_BOARD_BOARD_DRAWING_H
#define TR_UI_BOARD_BOARD_DRAWING_H

#include "teaching/explain/labels.h"
#include "ui/board/board.h"

typedef struct {
    view seen;
    rect panel;
} board_layout;

/* Leaves the bottom row for a footer. `label`, such as "Replay", goes at the banner's right. */
board_layout draw_board(const board *shown, const char *label);

/* The top row alone. */
void draw_banner(const board *shown, const char *label);

/* Says what Space does while something moves, which is not what it does at other times. */
void draw_animation_footer(void);

/* The columns that the banner's words take, from the left. */
int turn_block_width(const board *shown);

/* Where draw_board puts things, on the canvas as it now is. */
board_layout lay_out_board(const board *shown);

/* The point of the arena that a mouse report is about. */
tr_real_point point_under_mouse(const board *shown, keypress key);

#endif
