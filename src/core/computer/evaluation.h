/* What a computer player knows while it plans one turn, and what things are worth to it. */
#ifndef TR_CORE_COMPUTER_EVALUATION_H
#define TR_CORE_COMPUTER_EVALUATION_H

#include "core/computer/threats.h"

/* Worth is counted in hundredths of a hit. */
enum {
    TR_HIT_WORTH = 100,
    TR_MOST_ENEMIES = 6,
    TR_EXPOSURE_SLOTS = 2048,
};

/* One of the player's own tanks. */
typedef struct {
    int32_t tank;
    const tr_step_graph *graph;
    int32_t enemies[TR_MOST_ENEMIES]; /* the nearest enemies; the rest are ignored */
    int32_t enemy_count;
    bool leads; /* where a turn moves only one tank, the one that is nearest its goal */
    /* Set with its route. */
    bool
        is_walled_off; /* it cannot drive to `goal`: its nearest enemy, or the middle of the ring */
    tr_point goal;
} tr_unit;

typedef struct {
    int32_t key; /* 0 if the slot is free */
    tr_moves_to_hit by[TR_MOST_ENEMIES];
} tr_exposure;

typedef struct {
    tr_line_cache *lines;
    tr_pathfinder *pathfinder;
    tr_difficulty difficulty;
    tr_prices prices;
    tr_state state; /* a foreseen copy, which the plan is played on as it grows */

    tr_unit units[TR_MAX_TEAM];
    int32_t unit_count;
    tr_firing_positions positions[TR_MAX_TANKS];
    tr_exposure exposures[TR_EXPOSURE_SLOTS];
} tr_evaluator;

/* Works out the rest from `lines`, `pathfinder`, `difficulty` and `state`, which must be set. */
void tr_begin_evaluation(tr_evaluator *evaluator);

/* Of hitting an enemy tank so many times. */
int32_t tr_worth_of_hits(const tr_state *state, int32_t enemy, int32_t hits);

/* Of one of the player's own taking so many, scaled by its caution. */
int32_t tr_worth_of_danger(const tr_evaluator *evaluator, const tr_state *state, int32_t tank,
                           int32_t hits);

int32_t tr_worth_of_crate(const tr_state *state, int32_t tank, tr_crate_kind kind);

/*
 * What the unit stands to lose to enemy fire at `place` before its next turn, scaled by its
 * caution. `destroyed` is an enemy to leave out, or -1.
 */
int32_t tr_danger_at(tr_evaluator *evaluator, const tr_unit *unit, int32_t place,
                     int32_t destroyed);

typedef enum {
    TR_HIDDEN,
    TR_BARELY_VISIBLE, /* only a narrow shot would hit */
    TR_IN_PLAIN_VIEW,
} tr_visibility;

/* From enemies that stay where they are. */
tr_visibility tr_visibility_at(tr_evaluator *evaluator, const tr_unit *unit, int32_t place);

/* What a tank stands to lose to the ring, in this round and the next few. */
int32_t tr_ring_danger(const tr_state *state, int32_t tank, tr_box hull);

#endif
