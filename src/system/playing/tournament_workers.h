/* Playing a tournament's games, several at a time, each in a worker process. */
#ifndef TR_SYSTEM_PLAYING_TOURNAMENT_WORKERS_H
#define TR_SYSTEM_PLAYING_TOURNAMENT_WORKERS_H

#include "system/playing/tournament.h"

typedef struct {
    tr_fixture fixture;
    int32_t winner, forfeit; /* as tr_add_result takes them */
    bool was_on_record;      /* so it was not played again */
} game_result;

/* Tells `heard` of every game, in any order. False on an error, or if a signal stopped it. */
bool play_tournament(tournament *event, void (*heard)(void *context, const game_result *result),
                     void *context, tr_error *error);

#endif
