/* Where the active tank can still drive this turn. The rules are asked, on copies of the state. */
#ifndef TR_UI_SCREENS_PLAY_DRIVE_RANGE_H
#define TR_UI_SCREENS_PLAY_DRIVE_RANGE_H

#include "core/game/state.h"
#include "ui/arena/view.h"

typedef struct {
    tr_box hull;
    int32_t previous;   /* the place that it is reached from, or -1 for where the tank stands */
    tr_action_kind way; /* the step from there */
    bool can_fire;      /* a shot could still be paid for on arriving */
} drive_place;

/* Start from {0}; end with drive_range_free. */
typedef struct {
    drive_place *places; /* nearest first */
    int32_t count;
} drive_range;

/* Replaces what `range` held. It is left empty if memory runs out. */
void find_drive_range(drive_range *range, const tr_state *state);
void drive_range_free(drive_range *range);

/* The place whose middle is nearest to `point`, or -1 if there are none. */
int32_t nearest_drive_place(const drive_range *range, tr_real_point point);

/* A tint on the floor: draw it before the walls. */
void draw_drive_range(const view *seen, const drive_range *range);

#endif
