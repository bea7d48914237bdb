/* Plain words for what happened. All of it is ASCII, and none of it comes from a user's text. */
#ifndef TR_EXPLAIN_NARRATE_H
#define TR_EXPLAIN_NARRATE_H

#include "game/outcome.h"
#include "text/text.h"

/* Returned by value, for use in place: printf("%s", tr_name_tank(map, 0).text). */
typedef struct {
    char text[64];
} tr_phrase;

/* "player 2's tank", or in a team "player 2's tank 3". */
tr_phrase tr_name_tank(const tr_map *map, int32_t tank);

/*
 * "wall 3", counted from 1 in the map's order; on a grid "the wall at column 4, row 0", counted
 * from 0 at the top left; "the arena's edge"; a tank; "a crate"; "nothing".
 */
tr_phrase tr_name_obstacle(const tr_map *map, tr_obstacle obstacle);

/* "(0.7, 0.8)", to at most four decimals. */
tr_phrase tr_name_real_point(tr_real_point point);

/* "Player 1 wins" or "The game is a draw"; while it goes on, "Unfinished". */
tr_phrase tr_name_result(int32_t winner);

tr_phrase tr_capitalised(tr_phrase phrase);

/*
 * Appends a sentence for the action, then one for each thing that followed from it: damage,
 * crates, the ring. There is no newline, and no word of who won. `state` is the game's just before
 * or just after the action; either gives the same text.
 */
void tr_narrate(tr_text *text, const tr_state *state, const tr_outcome *outcome);

enum {
    TR_BRIEF_WIDTH = 20
};

/* For a list, in at most TR_BRIEF_WIDTH characters: "up", "left: blocked", "fire -45: miss". */
tr_phrase tr_narrate_briefly(tr_action action, tr_result result);

#endif
