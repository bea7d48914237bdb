/* Seeded maps for property tests and benchmarks. */
#ifndef TESTS_SUPPORT_RANDOM_MAPS_H
#define TESTS_SUPPORT_RANDOM_MAPS_H

#include "base/text.h"
#include "core/game/map.h"
#include "core/game/random.h"

/*
 * A 1 x 1 arena with two default tanks. Its walls lie on twentieths, so that many abut, overlap,
 * meet at a corner or stick out; a few are thin. End with tr_map_free.
 */
tr_map make_cluttered_map(tr_random *random, int32_t wall_count);

/* An angle that is often a multiple of 45 degrees, where the ties are. */
tr_angle draw_angle(tr_random *random);

/* Appends a square grid with no tank, about `percent_solid` of it wall. */
void add_random_grid(tr_text *text, tr_random *random, int32_t side, int32_t percent_solid);

#endif
