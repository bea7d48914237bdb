/* What the enemies could do on their next turn. */
#ifndef TR_CORE_COMPUTER_THREATS_H
#define TR_CORE_COMPUTER_THREATS_H

#include "core/computer/difficulty.h"
#include "core/computer/line_of_fire.h"
#include "core/computer/pathfinder.h"

/* Alive, and not on the side of the player to move. */
static inline bool tr_is_enemy(const tr_state *state, int32_t tank)
{
    return tr_is_alive(state, tank) && tr_player_of(state, tank) != state->player;
}

/* A turn without credits is counted as one credit, which any one action uses up. */
typedef struct {
    bool has_credits;
    int32_t income, most;
    int32_t move, shot, ram, lob, retreat;
} tr_prices;

tr_prices tr_prices_of(const tr_setup *setup);

/* What `player` will have to spend when their turn next begins. */
int32_t tr_credits_next_turn(const tr_state *state, int32_t player);

enum {
    TR_MOST_FIRING_POSITIONS = 128,
    TR_NEVER = 100, /* moves; more than anyone can pay for */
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

/* The fewest moves after which an enemy could hit, with each weapon. */
typedef struct {
    int8_t shot, lob;
    bool obvious; /* the shot is at a target in plain view */
} tr_moves_to_hit;

/* It counts only the shots that a player of this difficulty notices. */
tr_moves_to_hit tr_find_moves_to_hit(tr_line_cache *lines, const tr_difficulty *difficulty,
                                     const tr_tank *enemy, const tr_firing_positions *positions,
                                     tr_box target);

/* True if any of cover, knockback, barrels, retreat and the bank bonus is in play. */
bool tr_has_brawl_rules(const tr_setup *setup);

/*
 * Under those rules: the most armour, in hundredths, that `enemy` could expect to take from a tank
 * at `target` in its next turn. `lines` must be using the state's walls.
 */
int32_t tr_expected_damage(tr_line_cache *lines, const tr_difficulty *difficulty,
                           const tr_state *state, int32_t enemy,
                           const tr_firing_positions *positions, tr_box target);

/* True if that barrel stands, and its burst would reach `hull`. */
bool tr_barrel_reaches(const tr_state *state, int32_t barrel, tr_box hull);

#endif
