/*
 * A tournament's terms, and the folder that --out names. Its records are the only account of which
 * games are done, so an interrupted tournament has nothing to repair.
 */
#ifndef TR_SYSTEM_PLAYING_TOURNAMENT_H
#define TR_SYSTEM_PLAYING_TOURNAMENT_H

#include "core/referee/seat.h"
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

/* Makes the folder, or checks that it holds this same tournament. With `adopts_seed`, takes its
 * seed. */
bool open_tournament_folder(tournament *event, bool adopts_seed, tr_error *error);

/* The finished game of that number, for the caller to free; or NULL, as when there is no folder. */
tr_match *load_kept_game(const tournament *event, int64_t number);

/* Adds to the bots' logs, and writes the record. Without a folder it does nothing. */
bool keep_game(const tournament *event, int64_t number, const tr_match *match,
               tr_seat *const seats[TR_MAX_PLAYERS], tr_error *error);

bool keep_standings(const tournament *event, const tr_standings *standings, tr_error *error);

#endif
