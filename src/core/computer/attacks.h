/* The attacks that are worth trying from where the active tank stands. */
#ifndef TR_CORE_COMPUTER_ATTACKS_H
#define TR_CORE_COMPUTER_ATTACKS_H

#include "core/computer/evaluation.h"

enum {
    TR_MOST_ATTACKS = 24
};

/* It is only likely to work: another hull or a barrel may be in the way. */
typedef struct {
    tr_action action;
    int32_t target;       /* the tank that it is aimed at; -1 for a wall or a barrel */
    int32_t strike_worth; /* of striking a wall with it */
} tr_attack;

typedef struct {
    tr_attack at[TR_MOST_ATTACKS];
    int32_t count;
} tr_attacks;

/*
 * Shots, bank shots if `banks`, lobs and rams at each of the unit's enemies; the same at barrels
 * beside them; and shots at walls that hide an enemy or bar the way. All can be paid for.
 */
void tr_list_attacks(tr_attacks *attacks, tr_evaluator *evaluator, const tr_unit *unit,
                     const tr_state *state, bool banks);

#endif
