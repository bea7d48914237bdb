/* Pictures that help with aiming, and the sums that a player is spared. */
#ifndef TR_UI_SCREENS_PLAY_SIGHTS_H
#define TR_UI_SCREENS_PLAY_SIGHTS_H

#include "core/game/outcome.h"
#include "ui/arena/view.h"

enum {
    COMPASS_ROWS = 7,
    SIDE_VIEW_ROWS = 4,
};

/* `action` with the angle, and for a lob the distance, that take it to `target`, or towards it. */
tr_action aimed_at(const tr_state *state, tr_action action, tr_real_point target);

/*
 * Puts a lob on the nearest enemy within reach, if a wall hides it. The angle to one in plain sight
 * would serve a straight shot too, so then only the distance is set. With none, `lob` is unchanged.
 */
tr_action first_aim_of_lob(const tr_state *state, tr_action lob);

/* Where a lob would come down if nothing were in its way. */
tr_real_point landing_point(const tr_state *state, tr_action lob);

/* What the action would do. It is played on a copy. */
void preview_action(const tr_state *state, tr_action action, tr_outcome *outcome);

/* Whether that would hit the firer's own side, after a flight of a few hulls' lengths at most. */
bool backfires(const tr_state *state, const tr_outcome *preview);

/*
 * For a shot, a short line from the cannon and the limit of its range; for a lob, a crosshair and
 * the blast's circle. It marks a wall that spoils the action. `whole_shot` adds all of the flight.
 */
void draw_sights(const view *seen, const tr_state *state, const tr_outcome *preview,
                 bool whole_shot);

void draw_compass(rect area, tr_angle angle, ink colour);

/* A lob from the side, with the walls in its way. It does not tell whether a tank is hit. */
void draw_side_view(rect area, const tr_state *state, tr_action lob);

#endif
