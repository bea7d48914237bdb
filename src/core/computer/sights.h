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
 * `shot` if it would hit the tank `target` with no rebound. If not, one through the middle of the
 * widest gap, from any side of the hull; and if there is no gap, `shot` after all.
 */
tr_action tr_clear_shot(const tr_state *state, tr_action shot, int32_t target);

/*
 * Puts a lob on the nearest enemy within reach, if a wall hides it. The angle to one in plain sight
 * would serve a straight shot too, so then only the distance is set. With none, `lob` is unchanged.
 */
tr_action tr_first_aim_of_lob(const tr_state *state, tr_action lob);

/* Where a lob would come down if nothing were in its way. */
tr_real_point tr_landing_point(const tr_state *state, tr_action lob);

/* What the action would do. It is played on a copy, in which no crate appears. */
void tr_preview_action(const tr_state *state, tr_action action, tr_outcome *outcome);

/* The same with a trace, but the harm that a burst does to walls is left out. */
void tr_preview_flight(const tr_state *state, tr_action action, tr_outcome *outcome,
                       tr_trace *trace);

/*
 * What a player may be told of it. Of a shot that rebounds there is only the path as far as the
 * first wall, and a hull's length beyond: it hits nothing, and ends at that wall.
 */
void tr_preview_first_leg(const tr_state *state, tr_action action, tr_outcome *outcome);

static inline bool tr_rebounded(const tr_outcome *shot)
{
    return shot->path_count > 2;
}

/* Whether tr_preview_first_leg has left something out. */
bool tr_is_cut_short(const tr_outcome *preview);

/* All the armour that the action itself takes from `tank`. */
int32_t tr_damage_to(const tr_outcome *outcome, int32_t tank);

/* The step that a TR_EVENT_PUSHED repeats. */
tr_action_kind tr_way_of_push(const tr_event *push);

typedef enum {
    TR_CRACKS,
    TR_FALLS,
    TR_STRUCK_AGAIN, /* a later entry tells its fate */
} tr_square_fate;

/* Of outcome->struck.squares[index]. */
tr_square_fate tr_fate_of_square(const tr_setup *setup, const tr_outcome *outcome, int32_t index);

/* Whether it would hit the firer's own side, after a flight of a few hulls' lengths at most. */
bool tr_backfires(const tr_state *state, const tr_outcome *preview);

/*
 * True if a classic shot, fired in `before`, destroyed an enemy that could hit back at no angle.
 * That can happen because a shot leaves from one point of a hull, but may hit any.
 */
bool tr_could_not_be_returned(const tr_state *before, const tr_outcome *shot);

#endif
