/* One whole game, owning all its parts. A record is this, as text. */
#ifndef TR_CORE_GAME_MATCH_H
#define TR_CORE_GAME_MATCH_H

#include "core/game/history.h"
#include "core/game/options.h"

typedef struct {
    tr_map map;
    tr_setup setup;
    tr_history history;
    tr_level seats[TR_MAX_PLAYERS];
    tr_name names[TR_MAX_PLAYERS];
    tr_series series;
    bool practice, no_aids;
    bool undo_used; /* against the computer */
    /* The turn that undo has gone back from, or 0; earlier ones are not free. */
    int32_t undone_turn;
    int64_t started; /* seconds since 1970, or 0 if unknown */
} tr_match;

/* Copies the map. The rules are tr_rules_for's. NULL on an error; else end with tr_match_free. */
tr_match *tr_match_new(const tr_map *map, const tr_options *options, tr_error *error);

/* A new game like `match`, with its first `played` actions made, and no score. */
tr_match *tr_match_branch(const tr_match *match, int32_t played, tr_error *error);

/*
 * Starts the game again with another seed. Whatever borrows its setup may go on doing so, since
 * nothing else there depends on the seed. False if memory runs out.
 */
bool tr_match_restart(tr_match *match, uint64_t seed);

void tr_match_free(tr_match *match);

/* The options that would start this game again, with every rule spelt out. */
tr_options tr_match_options(const tr_match *match);

/* Whether players are shown what an action would do, and where they can be hit. */
static inline bool tr_has_aids(const tr_match *match)
{
    return tr_rule_value(&match->setup, TR_RULE_CREDITS) > 0 &&
           (match->practice || !match->no_aids);
}

/* The players who have tanks and sit in that kind of seat. */
int32_t tr_count_seats(const tr_match *match, tr_level kind);

#endif
