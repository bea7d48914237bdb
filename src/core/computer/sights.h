/* The sums that a person is spared in aiming the active tank. */
#ifndef TR_CORE_COMPUTER_SIGHTS_H
#define TR_CORE_COMPUTER_SIGHTS_H

#include "core/computer/aim.h"

tr_real_point tr_point_along(tr_real_point from, tr_angle angle, double distance);

/* Where a shot at that angle would start. */
tr_point tr_muzzle_for(const tr_state *state, tr_angle angle);

/* `action` with the angle, and for a lob the distance, that take it to `target`, or towards it. */
tr_action tr_aimed_at(const tr_state *state, tr_action action, tr_real_point target);

/*
 * Puts a lob on the nearest enemy within reach, if a wall hides it. The angle to one in plain sight
 * would serve a straight shot too, so then only the distance is set. With none, `lob` is unchanged.
 */
tr_action tr_first_aim_of_lob(const tr_state *state, tr_action lob);

/* Where a lob would come down if nothing were in its way. */
tr_real_point tr_landing_point(const tr_state *state, tr_action lob);

/* What the action would do. It is played on a copy. */
void tr_preview_action(const tr_state *state, tr_action action, tr_outcome *outcome);

/* The same with a trace, but the harm that a burst does to walls is left out. */
void tr_preview_flight(const tr_state *state, tr_action action, tr_outcome *outcome,
                       tr_trace *trace);

/* Whether it would hit the firer's own side, after a flight of a few hulls' lengths at most. */
bool tr_backfires(const tr_state *state, const tr_outcome *preview);

/*
 * True if a classic shot, fired in `before`, destroyed an enemy that could hit back at no angle.
 * That can happen because a shot leaves from one point of a hull, but may hit any.
 */
bool tr_could_not_be_returned(const tr_state *before, const tr_outcome *shot);

#endif
