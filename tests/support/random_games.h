/* Seeded games for property tests: any switches, either physics, two to four players. */
#ifndef TESTS_SUPPORT_RANDOM_GAMES_H
#define TESTS_SUPPORT_RANDOM_GAMES_H

#include "core/game/match.h"

/* On a built-in map, or on a small grid or wall list that may fall apart into islands. */
tr_match *make_random_match(uint64_t seed);

#endif
