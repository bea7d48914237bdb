/* What sets the levels apart, and how the game so far bears on a turn. */
#ifndef TR_COMPUTER_TEMPER_H
#define TR_COMPUTER_TEMPER_H

#include "game/history.h"
#include "game/options.h"

typedef struct {
    /* Foresight. */
    int32_t enemy_moves;   /* how many it expects an enemy to make before firing */
    bool fears_slivers;    /* it notices lines of fire that are not obvious */
    int32_t tricks_feared; /* from how many of an enemy's places it expects rebounds and lobs */
    int32_t bank_stops;    /* from how many of the nearest places it looks for a bank shot */
    int32_t chase_depth;   /* in a duel, how many threats in a row it reads */

    /* Aim. */
    tr_angle spread; /* the most that a first shot is out by */
    int32_t misses;  /* since the enemy last moved; each halves the spread */

    /* Judgement, in hundredths of a hit unless it says otherwise. */
    int32_t caution; /* per cent: how much the hits that it may take count */
    int32_t dread;   /* likewise, for losing its last tank */
    int32_t thrift;  /* the worth of a credit kept for the next turn */
    int32_t whim;    /* the most that chance adds to a move's worth */
    int32_t detour;  /* in moves: how far out of its way it goes for a crate */
    int32_t stealth; /* in steps: how far it goes to avoid one step in an enemy's sight */
    int32_t patrol;  /* unless 0, it roams for want of a safe shot; each number has its waypoints */
} tr_temper;

/* For the player to move in `state`, which is that after `played` actions of `history`. */
tr_temper tr_temper_of(tr_level level, const tr_history *history, int32_t played,
                       const tr_state *state);

#endif
