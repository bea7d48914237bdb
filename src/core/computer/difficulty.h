/* The settings that make each level easy or hard, adjusted to how the game is going. */
#ifndef TR_CORE_COMPUTER_DIFFICULTY_H
#define TR_CORE_COMPUTER_DIFFICULTY_H

#include "core/game/history.h"
#include "core/game/options.h"

typedef struct {
    /* Foresight. */
    int32_t enemy_moves;        /* how many it expects an enemy to make before firing */
    bool sees_narrow_shots;     /* it notices lines of fire that are not obvious */
    int32_t narrow_shot_moves;  /* if so, after up to how many of the enemy's moves */
    int32_t indirect_positions; /* how many of an enemy's places it checks for banks and lobs */
    int32_t bank_positions;     /* how many of its own places it checks for a bank shot */
    int32_t search_depth;       /* in a duel, how many threats in a row it searches */

    /* Aim. */
    tr_angle aim_error; /* the most that a first shot is out by */
    int32_t misses;     /* since the enemy last moved; each halves the aim error */
    bool has_missed;    /* its last shot or lob hit nobody, however long ago */
    bool doubts_banks;  /* it prefers any direct shot, and never banks after a miss */

    /* Judgement, in hundredths of a hit unless it says otherwise. */
    int32_t caution;           /* per cent: how much the hits that it may take count */
    int32_t last_tank_caution; /* likewise, for losing its last tank */
    int32_t credit_worth;      /* the worth of a credit kept for the next turn */
    int32_t noise;             /* the most that chance adds to a move's worth */
    int32_t detour;            /* in moves: how far out of its way it goes for a crate */
    int32_t exposure_penalty;  /* in steps: the detour that it takes to stay out of sight */
    int32_t patrol;            /* 0, or a seed for waypoints to visit while it has no safe shot */
} tr_difficulty;

/* For the player to move in `state`, which is that after `played` actions of `history`. */
tr_difficulty tr_difficulty_of(tr_level level, const tr_history *history, int32_t played,
                               const tr_state *state);

/* True if nobody has been hit for longer than any level waits before it grows bold. */
bool tr_is_stalemate(const tr_history *history);

#endif
