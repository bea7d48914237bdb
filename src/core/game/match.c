/* Making and freeing a whole game. */
#include "core/game/match.h"

#include <stdlib.h>
#include <string.h>

static bool fill(tr_match *match, const tr_map *map, const tr_options *options, tr_error *error)
{
    const tr_rules rules = tr_rules_for(map, options);
    memcpy(match->seats, options->seats, sizeof match->seats);
    memcpy(match->names, options->names, sizeof match->names);
    match->series = options->series;
    match->practice = options->practice;
    match->no_aids = options->no_aids;
    if (!tr_map_copy(&match->map, map)) {
        return TR_OUT_OF_MEMORY(error);
    }
    if (!tr_setup_init(&match->setup, &match->map, &rules, options->seed, options->first_player,
                       error)) {
        return false;
    }
    return tr_history_init(&match->history, &match->setup) || TR_OUT_OF_MEMORY(error);
}

tr_match *tr_match_new(const tr_map *map, const tr_options *options, tr_error *error)
{
    tr_match *match = calloc(1, sizeof *match);
    if (match != NULL ? fill(match, map, options, error) : TR_OUT_OF_MEMORY(error)) {
        return match;
    }
    tr_match_free(match);
    return NULL;
}

tr_match *tr_match_branch(const tr_match *match, int32_t played, tr_error *error)
{
    tr_options options = tr_match_options(match);
    options.series = (tr_series){0};
    tr_match *branch = tr_match_new(&match->map, &options, error);
    tr_outcome outcome;
    for (int32_t i = 0; branch != NULL && i < played; i++) {
        if (!tr_history_play(&branch->history, match->history.entries[i].action, &outcome, NULL)) {
            (void)TR_OUT_OF_MEMORY(error);
            tr_match_free(branch);
            return NULL;
        }
    }
    return branch;
}

bool tr_match_restart(tr_match *match, uint64_t seed)
{
    match->setup.seed = seed;
    tr_history_free(&match->history);
    return tr_history_init(&match->history, &match->setup);
}

void tr_match_free(tr_match *match)
{
    if (match != NULL) {
        tr_history_free(&match->history);
        tr_setup_free(&match->setup);
        tr_map_free(&match->map);
        free(match);
    }
}

tr_options tr_match_options(const tr_match *match)
{
    const tr_setup *setup = &match->setup;
    tr_options options = {.rules_version = setup->rules.version,
                          .physics = setup->rules.physics,
                          .seed = setup->seed,
                          .first_player = setup->first_player,
                          .practice = match->practice,
                          .no_aids = match->no_aids,
                          .series = match->series};
    memcpy(options.seats, match->seats, sizeof options.seats);
    memcpy(options.names, match->names, sizeof options.names);
    for (int rule = 0; rule < TR_RULE_COUNT; rule++) {
        options.changes.given[rule] = true;
        options.changes.value[rule] = setup->rules.value[rule];
    }
    return options;
}

int32_t tr_count_seats(const tr_match *match, tr_level kind)
{
    int32_t count = 0;
    for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        count += match->seats[player] == kind && tr_team_size(&match->map, player) > 0 ? 1 : 0;
    }
    return count;
}
