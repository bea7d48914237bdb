/* What a player can do. */
#ifndef TR_CORE_GAME_ACTION_H
#define TR_CORE_GAME_ACTION_H

#include "core/collision/angle.h"

typedef enum {
    TR_UP,
    TR_LEFT,
    TR_DOWN,
    TR_RIGHT,
    TR_FIRE,
    TR_LOB,
    TR_CHOOSE,
    TR_END,

    /* Declarations. Seeded choices hash these numbers, so add new kinds at the end. */
    TR_RESIGN,
    TR_OFFER_DRAW, /* or accept the one on offer */
    TR_DECLINE,
    TR_FORFEIT, /* only the referee declares this, */
    TR_LIMIT,   /* and this: the game has reached its round limit, and is a draw */
} tr_action_kind;

typedef enum {
    TR_FORFEIT_TIMEOUT,
    TR_FORFEIT_CRASH,
    TR_FORFEIT_ILLEGAL,
    TR_FORFEIT_ABSENT, /* a remote player left, and did not come back */
    TR_FORFEIT_REASON_COUNT,
} tr_forfeit_reason;

typedef struct {
    tr_action_kind kind;
    tr_angle angle;     /* fire and lob: within TR_MAX_ANGLE of 0, and not reduced */
    tr_length distance; /* lob */
    int32_t number;     /* choose: the player's own tank, from 1; forfeit: a tr_forfeit_reason */
} tr_action;

static inline bool tr_is_step(tr_action_kind kind)
{
    return kind <= TR_RIGHT;
}

/* An action about the game itself, which moves no tank and costs nothing. */
static inline bool tr_is_declaration(tr_action_kind kind)
{
    return kind >= TR_RESIGN && kind <= TR_LIMIT;
}

/* An action that no player may choose. */
static inline bool tr_is_ruling(tr_action_kind kind)
{
    return kind == TR_FORFEIT || kind == TR_LIMIT;
}

static inline tr_point tr_step_shift(tr_action_kind kind, tr_length step)
{
    return (tr_point){((kind == TR_RIGHT) - (kind == TR_LEFT)) * step,
                      ((kind == TR_UP) - (kind == TR_DOWN)) * step};
}

#endif
