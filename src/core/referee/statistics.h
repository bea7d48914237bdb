/* How well each player shot, for the end of a game. */
#ifndef TR_CORE_REFEREE_STATISTICS_H
#define TR_CORE_REFEREE_STATISTICS_H

#include "core/game/history.h"

typedef struct {
    int32_t shots;      /* lobs too */
    int32_t hits;       /* those of them that hurt an enemy, if only by way of a barrel */
    int32_t bank_shots; /* the hits that came after a rebound */
    int32_t damage;     /* armour taken from enemies, by rams too */
} tr_shooting;

typedef struct {
    tr_shooting players[TR_MAX_PLAYERS];
    int32_t best_shot; /* its index in the history, or -1 if no shot hurt an enemy */
} tr_statistics;

/* Of the actions played. It plays them all again. */
tr_statistics tr_statistics_of(const tr_history *history);

#endif
