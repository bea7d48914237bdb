/* Where the active tank can still drive this turn. The rules are asked, on copies of the state. */
#ifndef TR_CORE_COMPUTER_DRIVE_RANGE_H
#define TR_CORE_COMPUTER_DRIVE_RANGE_H

#include "core/game/action.h"
#include "core/game/state.h"

typedef struct {
    tr_box hull;
    int32_t previous;   /* the place that it is reached from, or -1 for where the tank stands */
    tr_action_kind way; /* the step from there */
    bool can_fire;      /* a shot could still be paid for on arriving */
} tr_drive_place;

/* Start from {0}; end with drive_range_free. */
typedef struct {
    tr_drive_place *places; /* nearest first */
    int32_t count;
} tr_drive_range;

/* Replaces what `range` held. It is left empty if memory runs out. */
void tr_find_drive_range(tr_drive_range *range, const tr_state *state);
void tr_drive_range_free(tr_drive_range *range);

/* The place whose middle is nearest to `point`, or -1 if there are none. */
int32_t tr_nearest_drive_place(const tr_drive_range *range, tr_real_point point);

#endif
