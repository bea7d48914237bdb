/* Where the active tank can still drive this turn. The rules are asked, on copies of the state. */
#ifndef TR_CORE_COMPUTER_DRIVE_RANGE_H
#define TR_CORE_COMPUTER_DRIVE_RANGE_H

#include "core/game/state.h"

typedef struct {
    tr_box hull;
    int32_t previous;   /* the place that it is reached from, or -1 for where the tank stands */
    tr_action_kind way; /* the step from there */
    int32_t steps;
    int32_t cost;   /* in credits, of the whole drive */
    bool can_fire;  /* a shot could still be paid for on arriving */
    tr_state state; /* on arriving, when the turn may have passed; it is foreseen */
} tr_drive_place;

/* Start from {0}; end with tr_drive_range_free. */
typedef struct {
    tr_drive_place *places; /* nearest first */
    int32_t count, capacity;
    bool complete; /* false if it stopped at its limit, or memory ran out */
} tr_drive_range;

/* Replaces what `range` held. Each position comes once, with the shortest drive to it. */
void tr_find_drive_range(tr_drive_range *range, const tr_state *state);

/* The same up to `most_places`, but a position comes again if more crates can be brought to it. */
void tr_find_every_drive(tr_drive_range *range, const tr_state *state, int32_t most_places);

void tr_drive_range_free(tr_drive_range *range);

/* True if no tank of the player to move may drive, fire or lob, so the turn can only be ended. */
bool tr_has_spent_turn(const tr_state *state);

/* The place whose middle is nearest to `point`, or -1 if there are none. */
int32_t tr_nearest_drive_place(const tr_drive_range *range, tr_real_point point);

#endif
