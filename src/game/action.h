/* What a player can do. */
#ifndef TR_GAME_ACTION_H
#define TR_GAME_ACTION_H

#include "geometry/angle.h"

typedef enum {
    TR_UP,
    TR_LEFT,
    TR_DOWN,
    TR_RIGHT,
    TR_FIRE,
    TR_LOB,
    TR_CHOOSE,
    TR_END,
} tr_action_kind;

typedef struct {
    tr_action_kind kind;
    tr_angle angle;     /* fire and lob: within TR_MAX_ANGLE of 0, and not reduced */
    tr_length distance; /* lob */
    int32_t number;     /* choose: the player's own tank, from 1 */
} tr_action;

static inline bool tr_is_step(tr_action_kind kind)
{
    return kind <= TR_RIGHT;
}

static inline tr_point tr_step_shift(tr_action_kind kind, tr_length step)
{
    return (tr_point){((kind == TR_RIGHT) - (kind == TR_LEFT)) * step,
                      ((kind == TR_UP) - (kind == TR_DOWN)) * step};
}

#endif
