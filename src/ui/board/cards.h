/* The panel's card for each player: who they are, their armour and their credits. */
#ifndef TR_UI_BOARD_CARDS_H
#define TR_UI_BOARD_CARDS_H

#include "teaching/explain/names.h"
#include "ui/board/board.h"

enum {
    /* What the sections below the cards need. */
    ROWS_BELOW_CARDS = 9
};

/* In the tank's own steps, which a player can count on the floor. At least 1. */
int length_in_steps(const board *shown, int32_t tank, tr_length length);

/* "range 14", or "" for a tank whose shots have no limit. */
tr_phrase range_in_words(const board *shown, int32_t tank);

/* Whether damage has cost the tank some of its speed. */
bool is_slowed(const tr_state *state, int32_t tank);

/* At the top of `*room`, as large as that allows. `score` is games won by each, or NULL. */
void draw_cards(rect *room, const board *shown, const int32_t *score);

#endif
