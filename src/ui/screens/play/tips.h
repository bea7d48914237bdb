/* The first brawl teaches itself, one line at a time. */
#ifndef TR_UI_SCREENS_PLAY_TIPS_H
#define TR_UI_SCREENS_PLAY_TIPS_H

#include "ui/board/board.h"

/* True for a brawl that a person here plays, until note_tips_seen has been told of one. */
bool wants_tips(const tr_match *match);

/* A game that was left in its first rounds does not count. */
void note_tips_seen(const tr_state *state);

/* The marked-up tip for this moment, or "". */
const char *current_tip(const board *shown);

/* Beside the banner, or over the footer if it is too long for that. Draw it last. */
void draw_tip(const board *shown, const char *markup);

#endif
