/* Playing a tournament's games, several at a time, each in a worker process. */
#ifndef TR_SYSTEM_PLAYING_TOURNAMENT_H
#define TR_SYSTEM_PLAYING_TOURNAMENT_H

#include "system/runner/entrants.h"

enum {
    MOST_TOURNAMENT_MAPS = 64,
    MOST_JOBS = 256,
};

typedef struct {
    entrant_list entrants;
    const char *map_names[MOST_TOURNAMENT_MAPS];
    tr_map maps[MOST_TOURNAMENT_MAPS]; /* each for two players; "random" is made anew for a seed */
    int32_t map_count;
    tr_options options; /* the rules, and the first leg's seed */
    int32_t games_a_pair, jobs;
    const char *folder; /* where records and logs are kept, or NULL */
} tournament;

typedef struct {
    tr_fixture fixture;
    int32_t winner, forfeit; /* as tr_add_result takes them */
    bool was_on_record;      /* so it was not played again */
} game_result;

/* Tells `heard` of every game, in any order. False on an error, or if a signal stopped it. */
bool play_tournament(tournament *event, void (*heard)(void *context, const game_result *result),
                     void *context, tr_error *error);

#endif
