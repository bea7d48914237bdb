/*
 * The computer players against one another and against scripts, and how the tactics values play.
 * Name a part to run only that: ladder or tuning. A number plays that per cent of the games. It
 * exits 1 if a target is missed.
 *
 * Seats alternate, and a game is a draw after 200 rounds. Every script but the random one aims
 * perfectly. The campers have no target under classic rules: many starts cannot be attacked without
 * stepping into sight first, and a camper looks just like a player who has stopped trying, so
 * `hard` comes out rather than hide for ever.
 */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/slice.h"
#include "support/figures.h"
#include "support/games.h"
#include "support/players.h"

enum {
    GAMES = 240,            /* for each pairing, shared evenly among its maps */
    GAMES_FOR_TUNING = 400, /* on each map */
    ROUNDS_FOR_A_DRAW = 200,
};

typedef struct {
    const char *rules;
    const char *maps[9]; /* NULL ends them */
} venue;

static const venue classic = {
    "classic",
    {"classic", "canyon", "courtyard", "crossroads", "labyrinth", "plains", "quarry", "platoon"}};
static const venue tactics = {"tactics", {"frontline", "citadel", "outpost"}};

typedef struct {
    int32_t wins[2], draws, first_wins;
    int32_t rounds[GAMES_FOR_TUNING], games;
    int32_t hits, hits_by_class[TR_CLASS_COUNT], banked_hits, lobbed_hits;
} tally;

static int32_t share_played = 100; /* per cent */

static void count_hits(void *context, const tr_state *before, const tr_outcome *outcome)
{
    tally *sum = context;
    for (int32_t i = 0; i < outcome->event_count; i++) {
        if (outcome->events[i].kind == TR_EVENT_HIT) {
            sum->hits++;
            sum->hits_by_class[tr_class_of(before->setup, outcome->tank)]++;
            sum->banked_hits += outcome->path_count > 2 ? 1 : 0;
            sum->lobbed_hits += outcome->action.kind == TR_LOB ? 1 : 0;
        }
    }
}

/* The two change seats after each game. */
static void play_games(tally *sum, const char *map, const char *rules, const char *one,
                       const char *other, int32_t games)
{
    tr_match *match = make_match(map, rules);
    player *players[] = {make_player(&match->setup, one), make_player(&match->setup, other)};
    const tr_state *now = &match->history.now;
    games = tr_max(2, games * share_played / 100);
    for (int32_t game = 0; game < games && tr_match_restart(match, 1000 + (uint64_t)game); game++) {
        player *const seats[] = {players[game % 2], players[1 - game % 2]};
        (void)play_watched(match, seats, ROUNDS_FOR_A_DRAW, count_hits, sum);
        *(now->winner >= 0 ? &sum->wins[(now->winner + game) % 2] : &sum->draws) += 1;
        sum->first_wins += now->winner == 0 ? 1 : 0;
        sum->rounds[sum->games++] = now->round;
    }
    free_player(players[0]);
    free_player(players[1]);
    tr_match_free(match);
}

/* `target` is the share of the decided games that `one` must win, in per cent. */
static bool pair(const venue *where, const char *one, const char *other, int target)
{
    int32_t map_count = 0;
    while (where->maps[map_count] != NULL) {
        map_count++;
    }
    tally sum = {0};
    for (int32_t i = 0; i < map_count; i++) {
        play_games(&sum, where->maps[i], where->rules, one, other, GAMES / map_count);
    }
    printf("%-15s %-7s %-7s %4d %4d %5d %8.0f%% %5d%%", where->rules, one, other, (int)sum.wins[0],
           (int)sum.wins[1], (int)sum.draws, percent(sum.wins[0], sum.wins[0] + sum.wins[1]),
           target);
    return report(sum.wins[0] > 0 && sum.wins[0] * 100 >= target * (sum.wins[0] + sum.wins[1]));
}

static bool run_ladder(void)
{
    /* Under classic rules, whoever steps into a camper's sight is shot first: it has no target. */
    static const struct {
        const char *one, *other;
        int classic_target, tactics_target;
    } pairings[] = {
        {"easy", "random", 80, 80}, {"normal", "easy", 70, 70}, {"hard", "normal", 70, 70},
        {"hard", "camper", 0, 80},  {"hard", "possum", 0, 80},  {"hard", "rusher", 80, 80},
        {"hard", "peeker", 80, 80}, {"hard", "sitter", 0, 0},
    };
    bool met = true;
    puts("rules           player  against  won lost drawn of decided target");
    for (int i = 0; i < TR_COUNT_OF(pairings); i++) {
        met &= pair(&classic, pairings[i].one, pairings[i].other, pairings[i].classic_target);
        met &= pair(&tactics, pairings[i].one, pairings[i].other, pairings[i].tactics_target);
    }
    venue well_stocked = tactics;
    well_stocked.rules = "tactics lob=20";
    met &= pair(&tactics, "hard", "lobber", 80);
    met &= pair(&well_stocked, "hard", "lobber", 80);

    const venue solved = {"classic", {"classic", "canyon", "courtyard", "quarry"}};
    met &= pair(&solved, "perfect", "normal", 100);
    met &= pair(&solved, "perfect", "hard", 100);
    return met;
}

static bool is_balanced(tally *sum, const char *map)
{
    const double first_wins = percent(sum->first_wins, sum->games - sum->draws);
    const int32_t rounds = percentile(sum->rounds, sum->games, 50);
    bool met = first_wins >= 40 && first_wins <= 60 && rounds >= 10 && rounds <= 40 &&
               percent(sum->banked_hits, sum->hits) >= 5 &&
               percent(sum->lobbed_hits, sum->hits) >= 5;
    tr_match *match = make_match(map, tactics.rules);
    for (int32_t tank = 0; tank < match->map.tank_count; tank++) {
        met &= percent(sum->hits_by_class[tr_class_of(&match->setup, tank)], sum->hits) >= 5;
    }
    tr_match_free(match);
    return met;
}

/* Only maps with teams have targets. */
static bool tune_on(const venue *where)
{
    bool met = true;
    for (const char *const *map = where->maps; *map != NULL; map++) {
        tally sum = {0};
        play_games(&sum, *map, tactics.rules, "hard", "hard", GAMES_FOR_TUNING);
        printf("%-10s %8.0f%% %9d/%d/%d", *map, percent(sum.first_wins, sum.games - sum.draws),
               (int)percentile(sum.rounds, sum.games, 10),
               (int)percentile(sum.rounds, sum.games, 50),
               (int)percentile(sum.rounds, sum.games, 90));
        for (int kind = 0; kind < TR_CLASS_COUNT; kind++) {
            printf(" %6.0f%%", percent(sum.hits_by_class[kind], sum.hits));
        }
        printf(" %6.0f%% %5.0f%%", percent(sum.banked_hits, sum.hits),
               percent(sum.lobbed_hits, sum.hits));
        met &=
            report((where != &tactics && strcmp(*map, "platoon") != 0) || is_balanced(&sum, *map));
    }
    return met;
}

static bool run_tuning(void)
{
    puts("hard against hard; the shares are of all hits\n"
         "map       first wins  rounds 10/50/90%  scout standard heavy artillery banked lobbed");
    const bool met = tune_on(&tactics);
    return tune_on(&classic) && met;
}

int main(int count, char **words)
{
    static const char *const names[] = {"ladder", "tuning"};
    static bool (*const parts[])(void) = {run_ladder, run_tuning};
    unsigned wanted = 0;
    for (int i = 1; i < count; i++) {
        const int part = tr_find_word(tr_slice_of(words[i]), names, TR_COUNT_OF(names));
        if (part >= 0) {
            wanted |= 1U << part;
        } else if (isdigit((unsigned char)words[i][0])) {
            share_played = tr_clamp((int32_t)strtol(words[i], NULL, 10), 1, 100);
        } else {
            fputs("the parts are ladder and tuning\n", stderr);
            return EXIT_FAILURE;
        }
    }
    bool met = true;
    for (int part = 0; part < TR_COUNT_OF(names); part++) {
        if (wanted == 0 || (wanted >> part & 1) != 0) {
            met &= parts[part]();
            puts("");
        }
    }
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
