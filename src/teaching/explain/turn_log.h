/* The last few turns, each boiled down to what a player needs to know of it. */
#ifndef TR_TEACHING_EXPLAIN_TURN_LOG_H
#define TR_TEACHING_EXPLAIN_TURN_LOG_H

#include "base/text.h"
#include "core/game/match.h"

typedef enum {
    TR_ITEM_DROVE,
    TR_ITEM_MISSED,
    TR_ITEM_CRACKED_WALL,
    TR_ITEM_BROKE_WALL,
    TR_ITEM_SET_OFF_BARREL,
    TR_ITEM_TOOK_CRATE,
    TR_ITEM_DECLARED,
    TR_ITEM_ACCEPTED_DRAW,

    /* These take armour from a tank. */
    TR_ITEM_SHOT,
    TR_ITEM_BANK_SHOT,
    TR_ITEM_SHELLED,
    TR_ITEM_RAMMED,
    TR_ITEM_BARREL_HIT,
    TR_ITEM_RING_HIT,
} tr_item_kind;

typedef enum {
    TR_FLEW_STRAIGHT,
    TR_FLEW_REBOUNDING,
    TR_FLEW_LOBBED,
} tr_flight_kind;

typedef struct {
    tr_item_kind kind;
    int32_t count;    /* of steps, misses or hits: like items are told once */
    tr_action action; /* the last of them */
    tr_crate_kind crate;
    tr_flight_kind flight; /* of what struck a wall */
    int32_t tank, armour_before, armour_after;
    bool fell_short; /* a straight shot ran out of range */
    bool was_pushed;
    bool is_own; /* the tank that was hit is the one that acted */
} tr_log_item;

static inline bool tr_takes_armour(tr_item_kind kind)
{
    return kind >= TR_ITEM_SHOT;
}

enum {
    TR_MOST_ITEMS = 2 * TR_MAX_TANKS,
    TR_LOGGED_TURNS = 16,
};

typedef struct {
    int32_t turn, player;
    tr_log_item items[TR_MOST_ITEMS];
    int32_t item_count;
    bool is_abridged; /* items have been left out */
    bool is_one_step; /* the whole turn was a step, and nothing came of it */
} tr_turn_summary;

/* Oldest first. A turn of one step is kept only until its player's next, to leave room for shots.
 */
typedef struct {
    tr_turn_summary turns[TR_LOGGED_TURNS];
    int32_t count;
} tr_turn_log;

/* Adds an action that was played in the state `before`. */
void tr_log_action(tr_turn_log *log, const tr_state *before, const tr_outcome *outcome);

/* Makes the log of the actions played so far. */
void tr_rebuild_log(tr_turn_log *log, const tr_history *history);

/*
 * The first turn that is news to the player to move: the one after their own last, until they act,
 * and then their present one.
 */
int32_t tr_first_news(const tr_turn_log *log, const tr_state *state);

/* The armour that a tank lost in the turns that are news. */
int32_t tr_recent_damage(const tr_turn_log *log, const tr_state *state, int32_t tank);

/* How much of a turn is told, from most to least. */
typedef enum {
    TR_DETAIL_ALL,
    TR_DETAIL_HITS,         /* or, of a turn with none, its last item */
    TR_DETAIL_HITS_ON_MOVER /* on the tanks of the player to move, which may leave no item */
} tr_log_detail;

tr_turn_summary tr_abridge_turn(const tr_turn_summary *turn, tr_log_detail detail,
                                const tr_state *state);

/* Where in a text the sentences on lost armour are, in bytes, for a screen to stress them. */
typedef struct {
    size_t start[TR_MOST_ITEMS], end[TR_MOST_ITEMS];
    int32_t count;
} tr_stressed_parts;

/* Appends the turn as short sentences: "Drove 3 steps. Shot P2. Armour 5→4." */
tr_stressed_parts tr_describe_turn(tr_text *text, const tr_match *match,
                                   const tr_turn_summary *turn);

#endif
