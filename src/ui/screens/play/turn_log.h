/* The last few turns, each boiled down to what a player needs to know of it. */
#ifndef TR_UI_SCREENS_PLAY_TURN_LOG_H
#define TR_UI_SCREENS_PLAY_TURN_LOG_H

#include "base/text.h"
#include "core/game/match.h"

typedef enum {
    ITEM_DROVE,
    ITEM_MISSED,
    ITEM_CRACKED_WALL,
    ITEM_BROKE_WALL,
    ITEM_SET_OFF_BARREL,
    ITEM_TOOK_CRATE,
    ITEM_DECLARED,
    ITEM_ACCEPTED_DRAW,

    /* These take armour from a tank. */
    ITEM_SHOT,
    ITEM_BANK_SHOT,
    ITEM_SHELLED,
    ITEM_RAMMED,
    ITEM_BARREL_HIT,
    ITEM_RING_HIT,
} item_kind;

typedef enum {
    FLEW_STRAIGHT,
    FLEW_REBOUNDING,
    FLEW_LOBBED,
} flight_kind;

typedef struct {
    item_kind kind;
    int32_t count;    /* of steps, misses or hits: like items are told once */
    tr_action action; /* the last of them */
    tr_crate_kind crate;
    flight_kind flight; /* of what struck a wall */
    int32_t tank, armour_before, armour_after;
    bool fell_short; /* a straight shot ran out of range */
    bool was_pushed;
    bool is_own; /* the tank that was hit is the one that acted */
} log_item;

static inline bool takes_armour(item_kind kind)
{
    return kind >= ITEM_SHOT;
}

enum {
    MOST_ITEMS = 2 * TR_MAX_TANKS,
    LOGGED_TURNS = 16,
};

typedef struct {
    int32_t turn, player; /* turn 0 only holds the row for the player's first step */
    log_item items[MOST_ITEMS];
    int32_t item_count;
    bool is_abridged; /* items have been left out */
    bool is_one_step; /* the whole turn was a step, and nothing came of it */
} turn_summary;

/*
 * Oldest first. A turn of one step is kept only until its player's next, and such turns at the end
 * are in the players' order. So in a classic approach each player has a row that stays put.
 */
typedef struct {
    turn_summary turns[LOGGED_TURNS];
    int32_t count;
} turn_log;

/* Adds an action that was played in the state `before`. */
void log_action(turn_log *log, const tr_state *before, const tr_outcome *outcome);

/* Makes the log of the actions played so far. */
void rebuild_log(turn_log *log, const tr_history *history);

/*
 * The first turn that is news to the player to move: the one after their own last, until they act,
 * and then their present one.
 */
int32_t first_news(const turn_log *log, const tr_state *state);

/* The armour that a tank lost in the turns that are news. */
int32_t recent_damage(const turn_log *log, const tr_state *state, int32_t tank);

/* How much of a turn is told, from most to least. */
typedef enum {
    DETAIL_ALL,
    DETAIL_HITS,         /* or, of a turn with none, its last item */
    DETAIL_HITS_ON_MOVER /* on the tanks of the player to move, which may leave no item */
} log_detail;

turn_summary abridge_turn(const turn_summary *turn, log_detail detail, const tr_state *state);

/* Where in a text the sentences on lost armour are, in bytes, for a screen to stress them. */
typedef struct {
    size_t start[MOST_ITEMS], end[MOST_ITEMS];
    int32_t count;
} stressed_parts;

/* Appends the turn as short sentences: "Drove 3 steps. Shot P2. Armour 5→4." */
stressed_parts describe_turn(tr_text *text, const tr_match *match, const turn_summary *turn);

#endif
