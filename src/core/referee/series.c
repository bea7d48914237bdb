/* Keeping a match's score, and setting up its next game. */
#include "core/referee/series.h"

#include <string.h>

#include "base/embedded.h"
#include "core/game/random.h"
#include "core/maps/brawl_choice.h"
#include "core/maps/built_in_maps.h"
#include "core/maps/generate.h"

void tr_series_score(const tr_series *series, int32_t winner, int32_t score[TR_MAX_PLAYERS])
{
    for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        score[player] = tr_min(series->wins[player] + (winner == player ? 1 : 0), TR_MOST_WINS);
    }
}

int32_t tr_series_winner(const tr_series *series, int32_t winner)
{
    const bool is_won =
        series->first_to > 0 && winner >= 0 && series->wins[winner] + 1 >= series->first_to;
    return is_won ? winner : TR_STILL_PLAYING;
}

bool tr_series_goes_on(const tr_series *series, int32_t winner)
{
    return series->first_to > 1 && tr_series_winner(series, winner) == TR_STILL_PLAYING;
}

/* The same players, and teams only where there were teams. */
static bool suits_same_sides(const tr_map *map, const tr_map *other)
{
    bool suits = true;
    for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        suits =
            suits && tr_min(tr_team_size(map, player), 2) == tr_min(tr_team_size(other, player), 2);
    }
    return suits;
}

/* The next built-in map after `last` that suits its sides. False if there is no other. */
static bool find_built_in_map(const tr_map *last, tr_map *map)
{
    int count = 0;
    int start = 0;
    for (; tr_embedded_maps[count].name != NULL; count++) {
        start =
            tr_is_word(tr_slice_of(last->name), tr_embedded_maps[count].name) ? count + 1 : start;
    }
    for (int i = 0; i < count - (start > 0 ? 1 : 0); i++) {
        tr_error ignored;
        if (tr_load_built_in_map(tr_embedded_maps[(start + i) % count].name, 0, map, &ignored)) {
            if (suits_same_sides(last, map)) {
                return true;
            }
            tr_map_free(map);
        }
    }
    return false;
}

/* The generator makes only duels. */
static bool find_new_map(const tr_match *match, uint64_t seed, tr_map *map)
{
    const tr_map *last = &match->map;
    if (last->tank_count == 2 && tr_team_size(last, 0) == 1 && tr_team_size(last, 1) == 1) {
        tr_error ignored;
        const tr_map_style plain = last->is_grid ? TR_GRID_MAP : TR_WALL_LIST_MAP;
        const bool walls_break = tr_rule_value(&match->setup, TR_RULE_COVER) > 0;
        return tr_generate_map(seed, walls_break ? TR_BRAWL_MAP : plain, map, &ignored);
    }
    return find_built_in_map(last, map);
}

int32_t tr_beaten_level(const tr_match *match)
{
    const int32_t winner = match->history.now.winner;
    if (winner < 0 || match->seats[winner] != TR_HUMAN || tr_count_players(&match->map) != 2 ||
        tr_series_goes_on(&match->series, winner)) {
        return -1;
    }
    const int32_t loser = tr_player_from(&match->map, winner + 1);
    return tr_is_computer(match->seats[loser]) && match->seats[loser] < TR_PERFECT ? loser : -1;
}

tr_match *tr_next_game_as(const tr_match *match, tr_sequel sequel, tr_error *error)
{
    const int32_t winner = match->history.now.winner;
    tr_options options = tr_match_options(match);
    options.rules_version = TR_RULES_VERSION;
    options.seed = tr_mix(options.seed + 1);
    options.first_player = tr_player_from(&match->map, options.first_player + 1);
    tr_series_score(&match->series, winner, options.series.wins);
    if (sequel.is_harder) {
        options.seats[tr_beaten_level(match)]++;
    }
    if (sequel.is_harder || tr_series_winner(&match->series, winner) != TR_STILL_PLAYING) {
        memset(options.series.wins, 0, sizeof options.series.wins);
    }
    tr_map map;
    const bool is_new =
        match->series.new_maps
            ? find_new_map(match, options.seed, &map)
            : sequel.is_fresh_brawl &&
                  tr_load_built_in_map(tr_next_brawl_map(match->map.name, options.seed), 0, &map,
                                       error);
    const tr_map *chosen = is_new ? &map : &match->map;
    if (sequel.is_fresh_brawl) {
        options.seed = tr_even_seed(chosen, &options);
    }
    tr_match *next = tr_match_new(chosen, &options, error);
    if (is_new) {
        tr_map_free(&map);
    }
    return next;
}

tr_match *tr_next_game(const tr_match *match, tr_error *error)
{
    return tr_next_game_as(match, (tr_sequel){0}, error);
}
