/* What people choose before a game, by flag or on a screen. */
#ifndef TR_GAME_OPTIONS_H
#define TR_GAME_OPTIONS_H

#include "game/map.h"

typedef enum {
    TR_HUMAN,
    TR_EASY,
    TR_NORMAL,
    TR_HARD,
    TR_PERFECT,
    TR_LEVEL_COUNT,
} tr_level;

extern const char *const tr_level_names[TR_LEVEL_COUNT];

/* {0} is people playing by the map's own rules, in exact physics, player 1 first. */
typedef struct {
    tr_physics physics;
    bool has_preset;
    tr_preset preset;
    tr_rule_changes changes;
    uint64_t seed;
    int32_t first_player;
    tr_level seats[TR_MAX_PLAYERS];
    bool practice;
} tr_options;

/* Classic rules, overridden by the map's, then by the preset's switches, then by single rules. */
tr_rules tr_rules_for(const tr_map *map, const tr_options *options);

#endif
