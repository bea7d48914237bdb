/*
 * Could a tank here hit a hull there, were no other hull or barrel in the way? A computer player
 * asks this thousands of times a turn, so the answers are cached.
 *
 * A cached answer counts as the same work as a fresh one. A limit on work is therefore reached at
 * the same point whatever was asked before, and play never depends on what is in the cache.
 */
#ifndef TR_CORE_COMPUTER_LINE_OF_FIRE_H
#define TR_CORE_COMPUTER_LINE_OF_FIRE_H

#include "core/game/state.h"

typedef enum {
    TR_STRAIGHT,
    TR_OBVIOUS, /* straight at the middle of the target, which is far quicker to try */
    TR_BANKED,
    TR_LOBBED,
} tr_flight;

typedef struct {
    bool exists;
    bool obvious; /* the middle of the target is in plain view */
    tr_angle angle;
    tr_length length; /* the range that it needs; for a lob, also the distance to set */
} tr_line;

typedef struct tr_line_cache tr_line_cache;

/* NULL if memory runs out. The setup must outlive it. */
tr_line_cache *tr_line_cache_new(const tr_setup *setup);
void tr_line_cache_free(tr_line_cache *lines);

/* From now on, lines are found among this state's walls. At first they are the map's. */
void tr_use_walls_of(tr_line_cache *lines, const tr_state *state);

/* For `firer`, with its range and shells, if it stood at `hull`. None if the two overlap. */
tr_line tr_line_of_fire(tr_line_cache *lines, tr_flight flight, const tr_tank *firer, tr_box hull,
                        tr_box target);

/*
 * Sets the work that is left. A unit is about one test of a ray against a wall. Callers check it
 * and stop where it suits them, so it can fall below 0; far below, no more lines are found.
 */
void tr_allow_work(tr_line_cache *lines, int64_t work);
int64_t tr_work_left(const tr_line_cache *lines);
bool tr_is_out_of_work(const tr_line_cache *lines);

/* For work done elsewhere. */
void tr_count_work(tr_line_cache *lines, int32_t work);

#endif
