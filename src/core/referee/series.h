/*
 * A match of several games. Each game carries the match's terms and the score before it, in its
 * tr_series, and so does its record. Everything here follows from the finished game alone, so two
 * programs that hold the same game make the same next one.
 */
#ifndef TR_CORE_REFEREE_SERIES_H
#define TR_CORE_REFEREE_SERIES_H

#include "core/game/match.h"

/* The wins so far, counting a game whose result is `winner`. A draw counts for nobody. */
void tr_series_score(const tr_series *series, int32_t winner, int32_t score[TR_MAX_PLAYERS]);

/* The player who has then won the match, or TR_STILL_PLAYING. */
int32_t tr_series_winner(const tr_series *series, int32_t winner);

/* Whether a match of several games is still undecided after a game whose result is `winner`. */
bool tr_series_goes_on(const tr_series *series, int32_t winner);

/* The seat of the level that a lone person has just beaten, if a harder one exists; else -1. */
int32_t tr_beaten_level(const tr_match *match);

/* What people here may want of the next game. */
typedef struct {
    bool is_harder;      /* only if there is a tr_beaten_level: the next level, and a new score */
    bool is_fresh_brawl; /* on the next brawl map, with crates as far from both */
} tr_sequel;

/*
 * The game after `match`: the same seats, names and rules, a new seed, the next player first, and
 * perhaps a new map. Once the match is won, it is the first game of another. NULL on an error.
 */
tr_match *tr_next_game(const tr_match *match, tr_error *error);
tr_match *tr_next_game_as(const tr_match *match, tr_sequel sequel, tr_error *error);

#endif
