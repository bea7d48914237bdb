/* What the enemies could do on their next turn. */
#ifndef TR_CORE_COMPUTER_THREATS_H
#define TR_CORE_COMPUTER_THREATS_H

#include "core/computer/difficulty.h"
#include "core/computer/line_of_fire.h"
#include "core/computer/pathfinder.h"
#include "core/game/costs.h"

enum {
    TR_MOST_FIRING_POSITIONS = 128
};

/* Places that an enemy could fire from, by the moves that it takes to get there. */
typedef struct {
    struct {
        tr_box hull;
        int32_t moves;
    } at[TR_MOST_FIRING_POSITIONS];
    int32_t count;
} tr_firing_positions;

/*
 * Where it is in `state`, and the ends of up to `most_moves` whole moves that leave enough for a
 * shot. It drives among the walls of `base`, so that looking ahead rebuilds no graph.
 */
void tr_find_firing_positions(tr_firing_positions *positions, tr_pathfinder *pathfinder,
                              const tr_state *base, const tr_state *state, int32_t enemy,
                              int32_t most_moves);

typedef struct {
    int32_t damage; /* the armour that it can expect to take, in hundredths */
    int32_t credits_left;
} tr_enemy_attack;

/*
 * The worst that `enemy` could do with `credits` to a tank at `target`, by the attacks that this
 * difficulty notices. `lines` must be using the state's walls.
 */
tr_enemy_attack tr_worst_attack(tr_line_cache *lines, const tr_difficulty *difficulty,
                                const tr_state *state, int32_t enemy, int32_t credits,
                                const tr_firing_positions *positions, tr_box target);

#endif
