/* What came of an action: all that a screen or a script needs in order to tell of it. */
#ifndef TR_CORE_GAME_OUTCOME_H
#define TR_CORE_GAME_OUTCOME_H

#include "core/game/state.h"

typedef enum {
    TR_MOVED,
    TR_BLOCKED, /* a step that something was in the way of; nothing changed */
    TR_RAMMED,
    TR_HIT,
    TR_MISS,
    TR_CHOSEN,
    TR_ENDED,
    TR_REFUSED, /* the rules forbid it; nothing changed */
    TR_RESIGNED,
    TR_OFFERED, /* a draw is on offer, and someone has yet to answer */
    TR_ENDED_IN_DRAW,
    TR_DECLINED,
    TR_FORFEITED,
    TR_RESULT_COUNT,
} tr_result;

extern const char *const tr_result_names[TR_RESULT_COUNT];

typedef enum {
    TR_ALLOWED,
    TR_GAME_IS_OVER,
    TR_TOO_FEW_CREDITS,
    TR_HAS_FIRED,    /* and so cannot move again this turn */
    TR_IS_MID_MOVE,  /* without credits, a move is the whole turn */
    TR_NO_SUCH_TANK, /* or it is destroyed */
    TR_NO_LOB_RULE,
    TR_NO_SHELLS,
    TR_BAD_DISTANCE, /* not positive, or beyond tr_longest_lob */
    TR_NOTHING_TO_END,
    TR_MUST_ANSWER, /* a draw is on offer */
    TR_NOTHING_TO_DECLINE,
    TR_NO_RETREAT_LEFT,
    TR_RAM_IN_RETREAT,
    TR_HAS_RETREATED, /* and so cannot fire again this turn */
} tr_refusal;

typedef enum {
    TR_EVENT_HIT,      /* the action took `damage` from `tank`, which has `armour` left */
    TR_EVENT_RING_HIT, /* likewise, the ring */
    TR_EVENT_CRATE_TAKEN,
    TR_EVENT_CRATE_APPEARED,
    TR_EVENT_PUSHED,   /* `tank` was thrown `from` one place to `box` */
    TR_EVENT_EXPLODED, /* the barrel at `box` went off */
} tr_event_kind;

typedef struct {
    tr_event_kind kind;
    int32_t tank, armour;
    tr_crate_kind crate;
    tr_box box; /* the hull, the crate or the barrel */
    tr_box from;
    int32_t damage;
    bool by_barrel; /* one such hit stands for all of the action's barrels */
} tr_event;

enum {
    TR_MAX_PATH = TR_MAX_REBOUNDS + 2,
    TR_MAX_EVENTS = 3 * TR_MAX_TANKS + 2 * TR_MAX_CRATES + TR_MAX_BARRELS,
};

typedef struct {
    tr_action action;
    int32_t turn, player, tank; /* who acted, and when */
    tr_result result;
    tr_refusal refusal;
    int32_t cost; /* in credits: what was paid, or what could not be */

    /*
     * What blocked the step, was rammed or ended the shot. A shot that ends on nothing ran out of
     * range. A lob that ends on nothing came down as aimed, and one on the edge was lost.
     */
    tr_obstacle met;
    tr_box met_box;    /* if that is a wall, the piece of it that was met */
    tr_real_point end; /* where the tank now stands, or where the shot ended */

    tr_real_point path[TR_MAX_PATH]; /* a shot's start, rebounds and end */
    int32_t path_count;
    tr_event events[TR_MAX_EVENTS];
    int32_t event_count;

    /* The squares of wall that it struck, in order; one that two bursts reached comes twice. */
    tr_square_list struck;
    int32_t broken_count; /* how many of them fell */
} tr_outcome;

static inline bool tr_changed_nothing(tr_result result)
{
    return result == TR_BLOCKED || result == TR_REFUSED;
}

void tr_add_event(tr_outcome *outcome, tr_event event);
void tr_add_to_path(tr_outcome *outcome, tr_real_point point);

/* How far the shot flew, rebounds included; 0 if there was none. */
double tr_path_length(const tr_outcome *outcome);

/* Takes hit.damage from hit.tank, or all the armour that it has left, and tells of it. */
void tr_hit_tank(tr_state *state, tr_event hit, tr_outcome *outcome);

int32_t tr_count_events(const tr_outcome *outcome, tr_event_kind kind);

/* Whether the action itself hit any tank. */
bool tr_hit_any_tank(const tr_outcome *outcome);

/* Whether the action hit a tank of the player who made it, or with `own` false, of another. */
bool tr_hits_a_tank(const tr_map *map, const tr_outcome *outcome, bool own);

#endif
