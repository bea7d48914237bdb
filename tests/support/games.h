/* Maps and games for tests. Anything that goes wrong fails the test. */
#ifndef TESTS_SUPPORT_GAMES_H
#define TESTS_SUPPORT_GAMES_H

#include "core/game/match.h"

/* `map` is a map's text if it holds a newline, else a built-in name. End with tr_map_free. */
tr_map make_map(const char *map);

/* Compares all but the notes. */
void assert_same_map(const tr_map *one, const tr_map *other);

/* Turned half round, the walls and crates are the same, and each tank is its twin. */
void assert_point_symmetric(const tr_map *map);

/*
 * `rules` is NULL, or words such as "textbook", "tactics", "ricochet=2", "seed=7" and "first=2",
 * with spaces between.
 */
tr_options make_options(const char *rules);

/* End with tr_match_free. */
tr_match *make_match(const char *map, const char *rules);

/* Plays actions with ; or newlines between, "up; fire -45", and returns the last one's outcome. */
tr_outcome play_actions(tr_match *match, const char *actions);

#endif
