/* Reading a duel of one-hit tanks ahead: threat after threat, until one of them has nowhere left.
 */
#ifndef TR_COMPUTER_CHASE_H
#define TR_COMPUTER_CHASE_H

#include "computer/outlook.h"

/*
 * If the unit ends its turn at `place`: positive if it can then force a win, negative if the
 * enemy can, and the larger the sooner. 0 if neither is seen, or this is no such duel.
 */
int32_t tr_worth_of_chase(tr_outlook *outlook, const tr_unit *unit, int32_t place);

/* True if that would be negative. */
bool tr_is_trap(tr_outlook *outlook, const tr_unit *unit, int32_t place);

#endif
