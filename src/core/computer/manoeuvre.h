/* What one tank had best do next: a drive, an attack, or the one and then the other. */
#ifndef TR_CORE_COMPUTER_MANOEUVRE_H
#define TR_CORE_COMPUTER_MANOEUVRE_H

#include "core/computer/drives.h"

typedef struct {
    int32_t gain; /* over doing nothing; there is no manoeuvre unless it is positive */
    int32_t tank;
    tr_action_kind steps[TR_MOST_STEPS];
    int32_t step_count;
    bool attacks;
    tr_action attack; /* a shot, a lob or a ram */
    int32_t target;   /* the tank to centre the shot on; -1 leaves its angle alone */
} tr_manoeuvre;

/* `distances` are tr_find_route's. It tries fewer places once the work runs out. */
tr_manoeuvre tr_best_manoeuvre(tr_evaluator *evaluator, const tr_unit *unit,
                               const int32_t *distances);

#endif
