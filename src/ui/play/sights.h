/* Pictures that help with aiming. */
#ifndef TR_UI_PLAY_SIGHTS_H
#define TR_UI_PLAY_SIGHTS_H

#include "game/state.h"
#include "ui/arena/view.h"

enum {
    COMPASS_ROWS = 7,
    SIDE_VIEW_ROWS = 8,
};

/* A short line from the active tank's cannon, and how far it reaches; or the whole shot. */
void draw_pointer(const view *seen, const tr_state *state, tr_action action, bool whole_shot);

void draw_compass(rect area, tr_angle angle, ink colour);

/* A lob from the side, with the walls in its way. It does not tell whether a tank is hit. */
void draw_side_view(rect area, const tr_state *state, tr_action lob);

#endif
