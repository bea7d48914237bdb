/* What people choose before a game, by flag or on a screen. */
#ifndef TR_CORE_GAME_OPTIONS_H
#define TR_CORE_GAME_OPTIONS_H

#include "core/game/map.h"

/* Who sits in a seat. TR_HUMAN is a person at this keyboard. */
typedef enum {
    TR_HUMAN,
    TR_EASY,
    TR_NORMAL,
    TR_HARD,
    TR_PERFECT,
    TR_LEVEL_COUNT,

    /* A record says only that these played. It never says what to run, or where to connect. */
    TR_BOT = TR_LEVEL_COUNT,
    TR_REMOTE,
    TR_SEAT_KIND_COUNT,
} tr_level;

extern const char *const tr_level_names[TR_SEAT_KIND_COUNT];

static inline bool tr_is_computer(tr_level seat)
{
    return seat > TR_HUMAN && seat < TR_LEVEL_COUNT;
}

static inline bool tr_is_person(tr_level seat)
{
    return seat == TR_HUMAN || seat == TR_REMOTE;
}

enum {
    TR_MAX_NAME_CHARACTERS = 32
};

/* A player's name: a user's text, in printable UTF-8; or "" for none. See tr_read_name. */
typedef struct {
    char text[4 * TR_MAX_NAME_CHARACTERS + 1];
} tr_name;

/* The match that a game is part of: see core/referee/series.h. {0} is a match with no limit. */
typedef struct {
    int32_t first_to;             /* the wins that take the match, or 0 for no end */
    bool new_maps;                /* each game is on another map */
    int32_t wins[TR_MAX_PLAYERS]; /* before this game */
} tr_series;

enum {
    TR_MOST_WINS = 9999
};

static inline bool tr_has_score(const tr_series *series)
{
    return series->wins[0] + series->wins[1] + series->wins[2] + series->wins[3] > 0;
}

/* {0} is people playing by the map's own rules, in exact physics, player 1 first. */
typedef struct {
    int32_t rules_version; /* 0 for the latest */
    tr_physics physics;
    bool has_preset;
    tr_preset preset;
    tr_rule_changes changes;
    uint64_t seed;
    int32_t first_player;
    tr_level seats[TR_MAX_PLAYERS];
    tr_name names[TR_MAX_PLAYERS];
    bool practice;
    bool no_aids; /* see tr_has_aids */
    tr_series series;
} tr_options;

/* Classic rules, overridden by the map's, then by the preset's switches, then by single rules. */
tr_rules tr_rules_for(const tr_map *map, const tr_options *options);

/* Makes the brawl preset the map's own rules, so that it plays as a brawl with no flag. */
void tr_give_brawl_rules(tr_map *map);

/*
 * For games on a screen: chooses tactics for a map that gives its tanks classes and has no switches
 * of its own, unless the options already name a preset, or a physics that tactics cannot use.
 */
void tr_choose_intended_preset(const tr_map *map, tr_options *options);

#endif
