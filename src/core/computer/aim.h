/* Aiming the active tank. Its shots are tried by playing them on a copy of the game. */
#ifndef TR_CORE_COMPUTER_AIM_H
#define TR_CORE_COMPUTER_AIM_H

#include <math.h>

#include "core/game/apply.h"
#include "core/game/sight.h"

/* Rounded down. IEEE square roots are correctly rounded, so every machine agrees. */
static inline tr_length tr_length_of(tr_vector vector)
{
    return (tr_length)sqrt((double)((int64_t)vector.x * vector.x + (int64_t)vector.y * vector.y));
}

/* Between the nearest points of two boxes; 0 if they touch or overlap. */
static inline tr_length tr_gap_between(tr_box a, tr_box b)
{
    return tr_length_of((tr_vector){tr_max(0, tr_max(a.x0 - b.x1, b.x0 - a.x1)),
                                    tr_max(0, tr_max(a.y0 - b.y1, b.y0 - a.y1))});
}

/* From the middle of one box to the middle of another, which must be elsewhere. */
tr_angle tr_angle_towards(tr_box from, tr_box to);

/* To `point`, from the muzzle on the side of `hull` that faces it. */
tr_angle tr_angle_to_point(tr_box hull, tr_point point);

/* For tr_find_shot at the tank `target`. The other living tanks' hulls are put in `others`. */
tr_sight tr_sight_of(const tr_state *state, int32_t target, tr_box others[TR_MAX_TANKS]);

/* Judges a shot that has been played. `after` is the copy of the game that it was played on. */
typedef bool tr_shot_test(const tr_state *after, const tr_outcome *shot, void *context);

/* The search over angles, under any rules. For straight exact shots, tr_find_shot is far faster. */
typedef struct {
    const tr_state *state;
    tr_shot_test *is_wanted;
    void *context;
    tr_angle first, stride; /* a negative stride turns clockwise */
    int32_t count;          /* of angles */
    /* If not 0, it also looks between two shots whose paths lie further apart than this. */
    tr_length widest_gap;
    int64_t most_shots; /* 0 for no limit */
    int64_t shots_played;
} tr_sweep;

/* True, with its angle, at the first shot that is wanted. The angle is not reduced. */
bool tr_sweep_shots(tr_sweep *sweep, tr_angle *angle);

bool tr_hits_own_side(const tr_state *state, const tr_outcome *outcome);

/* True if `action` would hit the tank `target`, and none of the player's own. */
bool tr_would_hit(const tr_state *state, tr_action action, int32_t target);

bool tr_would_hit_own(const tr_state *state, tr_action action);

/* Given a shot that would hit, one from the middle of the same gap, at a round angle if any. */
tr_action tr_centred_shot(const tr_state *state, tr_action shot, int32_t target);

/* A shot that only passes the turn: towards `target`, unless that would hit the player's own. */
tr_action tr_passing_shot(const tr_state *state, int32_t target);

#endif
