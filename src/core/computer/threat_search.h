/* Searches a duel of one-hit tanks for a forced win: a series of threats with no escape. */
#ifndef TR_CORE_COMPUTER_THREAT_SEARCH_H
#define TR_CORE_COMPUTER_THREAT_SEARCH_H

#include "core/computer/evaluation.h"

/*
 * If the unit ends its turn at `place`: positive if it can then force a win, negative if the
 * enemy can, and the larger the sooner. 0 if neither is seen, or this is no such duel.
 */
int32_t tr_worth_of_forced_line(tr_evaluator *evaluator, const tr_unit *unit, int32_t place);

/* True if that would be negative. */
bool tr_is_trap(tr_evaluator *evaluator, const tr_unit *unit, int32_t place);

#endif
