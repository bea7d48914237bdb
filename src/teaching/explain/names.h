/*
 * What tanks, walls and points are called. None of it comes from a user's text.
 *
 * Other languages change a name to suit its part in a sentence. So a name may only stand alone, as
 * in a list or after a colon, or be the subject of a verb. Anywhere else, write one message for
 * each kind of obstacle.
 */
#ifndef TR_TEACHING_EXPLAIN_NAMES_H
#define TR_TEACHING_EXPLAIN_NAMES_H

#include "base/error.h"
#include "core/game/outcome.h"

/* A name or a short label, returned by value: printf("%s", tr_name_tank(map, 0).text). */
typedef struct {
    char text[160];
} tr_phrase;

tr_phrase tr_phrase_of(const char *format, ...) TR_PRINTF(1, 2);

/* "player 2's tank", or in a team "player 2's tank 3". */
tr_phrase tr_name_tank(const tr_map *map, int32_t tank);

/* The same, to begin a sentence: "Player 2's tank". */
tr_phrase tr_tank_as_subject(const tr_map *map, int32_t tank);

/*
 * "wall 3", counted from 1 in the map's order; on a grid "the wall at column 4, row 0"; "the
 * arena's edge"; a tank; "a crate"; "nothing".
 */
tr_phrase tr_name_obstacle(const tr_map *map, tr_obstacle obstacle);

/* Where a wall of a grid map is, counted from 0 at the top left, as the map's file is written. */
typedef struct {
    int column, row;
} tr_grid_place;

tr_grid_place tr_grid_place_of(const tr_map *map, int32_t wall);

/* "(0.7, 0.8)", to at most four decimals. */
tr_phrase tr_name_real_point(tr_real_point point);

/* "Player 1 wins" or "The game is a draw"; while it goes on, "Unfinished". */
tr_phrase tr_name_result(int32_t winner);

/* The word to show for a result, such as "blocked". tr_result_names has those for files. */
const char *tr_result_label(tr_result result);

#endif
