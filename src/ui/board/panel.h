/* The sections of the side panel. Each draws at the top of `*room`, and takes its rows from it. */
#ifndef TR_UI_BOARD_PANEL_H
#define TR_UI_BOARD_PANEL_H

#include "teaching/explain/names.h"
#include "ui/board/board.h"

/* A blank row between sections, if the panel can spare it. */
void take_gap(rect *room, const board *shown);

/* "Score 2-1". */
tr_phrase score_in_words(const tr_map *map, const int32_t *score);

/* What the stars of a board's mission go by, such as "Spent 2 · par 4". */
tr_phrase mission_label(const board *shown);

/*
 * The round, the ring, and each player's card; or a puzzle's brief and credits. `score` is games
 * won by each, or NULL.
 */
void draw_standings(rect *room, const board *shown, const int32_t *score);

/* A price in credits, at the right of `row`. Returns the columns that it took. */
int draw_cost(rect row, int32_t cost, bool allowed);

/* The keys for the player to move, with what each would cost. */
void draw_choices(rect *room, const board *shown);

/*
 * The last few turns, and the message. What must be read spreads upwards over `panel` if it is
 * long, and a message that does so is headed by `way_out`, which may be "".
 */
void draw_log(rect *room, rect panel, const board *shown, const char *way_out);

#endif
