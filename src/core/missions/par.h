/* Proving a puzzle's par: the fewest credits that destroy every enemy in one turn. */
#ifndef TR_CORE_MISSIONS_PAR_H
#define TR_CORE_MISSIONS_PAR_H

#include "core/missions/mission.h"

enum {
    /* Shots are tried at every degree. Lobs are tried this many apart, at each step of distance. */
    TR_LOB_GRID_DEGREES = 3,
    TR_LONGEST_SOLUTION = 256,

    /* The narrowest window, in degrees, of a puzzle that the game offers. */
    TR_FAIR_WINDOW = 2,
};

typedef struct {
    int32_t credits; /* that there are to spend */
    int32_t par;     /* 0 if there is no win */
    tr_action actions[TR_LONGEST_SOLUTION];
    int32_t count;
    /* Each angle is the middle of at least this many degrees that do the same. Among wins at par,
     * a wider window is preferred. */
    int32_t window;
} tr_proof;

/* It is asked every so often. `percent` is the share of the credits that has been searched. */
typedef struct {
    bool (*goes_on)(void *context, int32_t percent); /* NULL never stops the search */
    void *context;
} tr_patience;

/* False if the search was too large, or was stopped. Finding that nothing wins is a success. */
bool tr_find_par(const tr_setup *setup, tr_patience patience, tr_proof *proof, tr_error *error);

/* The same, and it sets the puzzle's par. False too if nothing wins, or it states another par. */
bool tr_prove_puzzle(tr_mission *puzzle, tr_patience patience, tr_proof *proof, tr_error *error);

/* In random_puzzle.c. Each makes the same proved puzzle on every machine. */
bool tr_random_puzzle(uint64_t seed, tr_mission *puzzle, tr_error *error);
bool tr_daily_puzzle(int year, int month, int day, tr_mission *puzzle, tr_error *error);

#endif
