/* What a computer player knows while it plans one turn, and what things are worth to it. */
#ifndef TR_CORE_COMPUTER_EVALUATION_H
#define TR_CORE_COMPUTER_EVALUATION_H

#include "core/computer/threats.h"

/* Worth is counted in hundredths of a hit. */
enum {
    TR_HIT_WORTH = 100,
    TR_MOST_ENEMIES = 6,
};

/* One of the player's own tanks. */
typedef struct {
    int32_t tank;
    const tr_step_graph *graph;
    int32_t enemies[TR_MOST_ENEMIES]; /* the nearest enemies; the rest are ignored */
    int32_t enemy_count;
    bool leads; /* where a turn moves only one tank, the one that is nearest its goal */
    /* Set with its route. */
    bool is_walled_off; /* it cannot drive to `goal` */
    tr_point goal;      /* its nearest enemy, or the middle of the ring */
} tr_unit;

typedef struct {
    tr_line_cache *lines;
    tr_pathfinder *pathfinder;
    tr_difficulty difficulty;
    tr_prices prices;
    tr_state state; /* a foreseen copy, which the plan is played on as it grows */

    tr_unit units[TR_MAX_TEAM];
    int32_t unit_count;
} tr_evaluator;

/* Works out the rest from `lines`, `pathfinder`, `difficulty` and `state`, which must be set. */
void tr_begin_evaluation(tr_evaluator *evaluator);

/* Of hitting an enemy tank so many times. */
int32_t tr_worth_of_hits(const tr_state *state, int32_t enemy, int32_t hits);

int32_t tr_worth_of_crate(const tr_state *state, int32_t tank, tr_crate_kind kind);

/* Where a unit's enemies could fire from, in one state: the evaluator's, or one that follows. */
typedef struct {
    const tr_state *state;
    const tr_unit *unit;
    tr_firing_positions of[TR_MOST_ENEMIES];
} tr_enemies;

void tr_find_enemies(tr_enemies *enemies, tr_evaluator *evaluator, const tr_unit *unit,
                     const tr_state *state);

/* What the unit stands to lose to their fire at `hull` before its next turn, scaled by caution. */
int32_t tr_danger_at(tr_evaluator *evaluator, const tr_enemies *enemies, tr_box hull);

typedef enum {
    TR_HIDDEN,
    TR_BARELY_VISIBLE, /* only a narrow shot would hit */
    TR_IN_PLAIN_VIEW,
} tr_visibility;

/* To enemies that have credits for one shot and no move. */
tr_visibility tr_visibility_at(tr_evaluator *evaluator, const tr_enemies *enemies, tr_box hull);

/* What a tank stands to lose to the ring, in this round and the next few. */
int32_t tr_ring_danger(const tr_state *state, int32_t tank, tr_box hull);

/*
 * In a duel of one-hit tanks, threat_search.c looks for a series of threats with no escape. If the
 * unit ends its turn at `place`, this is positive if it can then force a win, negative if the enemy
 * can, and the larger the sooner. It is 0 if neither is seen, or this is no such duel.
 */
int32_t tr_worth_of_forced_line(tr_evaluator *evaluator, const tr_unit *unit, int32_t place);

/* True if that would be negative. */
bool tr_is_trap(tr_evaluator *evaluator, const tr_unit *unit, int32_t place);

#endif
