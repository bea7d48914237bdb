/*
 * Could a tank here hit a hull there, were no other in the way? A computer player asks this
 * thousands of times a turn, so the answers are remembered.
 *
 * Each answer is charged what it cost to find, remembered or not. So a limit on work cuts in at
 * the same point whatever was asked before, and play never depends on what is remembered.
 */
#ifndef TR_COMPUTER_GUNNERY_H
#define TR_COMPUTER_GUNNERY_H

#include "game/state.h"

typedef enum {
    TR_STRAIGHT,
    TR_BANKED,
    TR_LOBBED,
} tr_flight;

typedef struct {
    bool exists;
    bool obvious; /* the middle of the target is in plain view */
    tr_angle angle;
    tr_length length; /* the range that it needs; for a lob, also the distance to set */
} tr_line;

typedef struct tr_gunnery tr_gunnery;

/* NULL if memory runs out. The setup must outlive it. */
tr_gunnery *tr_gunnery_new(const tr_setup *setup);
void tr_gunnery_free(tr_gunnery *gunnery);

/* For `firer`, with its range and shells, if it stood at `hull`. None if the two overlap. */
tr_line tr_line_of_fire(tr_gunnery *gunnery, tr_flight flight, const tr_tank *firer, tr_box hull,
                        tr_box target);

/* The sum of the charges so far. A unit is about one test of a ray against a wall. */
int64_t tr_work_done(const tr_gunnery *gunnery);

#endif
