/*
 * How long `hard` takes to decide, and the longest that a screen would go unanswered while it
 * thinks or while threats are worked out. It exits 1 if a target is missed.
 *
 * Times are CPU times, from a cold start in each game.
 */
#include "base/embedded.h"
#include "base/text.h"
#include "core/computer/advice.h"
#include "core/computer/opponent.h"
#include "core/game/random.h"
#include "support/figures.h"
#include "support/games.h"
#include "support/stopwatch.h"

enum {
    MOST_TIMINGS = 100000,
    USUAL_DECISION_MS = 100, /* the 99th percentile, on built-in maps */
    LONGEST_DECISION_MS = 2000,
    LONGEST_SLICE_MS = 500, /* on all but the maps at the limit of walls */
};

/* In microseconds. */
typedef struct {
    int32_t decisions[MOST_TIMINGS];
    int32_t count;
    int32_t longest_slice, longest_threats;
} timings;

static int32_t microseconds_since(double start)
{
    return (int32_t)((cpu_seconds() - start) * 1e6);
}

static void end_slice(timings *times, double *start)
{
    times->longest_slice = tr_max(times->longest_slice, microseconds_since(*start));
    *start = cpu_seconds();
}

static void time_threats(timings *times, const tr_state *state)
{
    const double start = cpu_seconds();
    double slice_start = start;
    tr_adviser *adviser = tr_adviser_new(state->setup);
    for (bool done = adviser == NULL; !done; end_slice(times, &slice_start)) {
        done = tr_think_of_threats(adviser, state);
    }
    times->longest_threats = tr_max(times->longest_threats, microseconds_since(start));
    tr_adviser_free(adviser);
}

/* Each game has a new player, with empty caches, whose making counts towards its first decision. */
static void time_game(timings *times, tr_match *match, int32_t most_turns)
{
    const tr_state *now = &match->history.now;
    time_threats(times, now);
    double start = cpu_seconds();
    tr_opponent *hard = tr_opponent_new(&match->setup, TR_HARD);
    while (now->winner == TR_STILL_PLAYING && now->turn <= most_turns &&
           times->count < MOST_TIMINGS) {
        tr_action action;
        double slice_start = start;
        for (bool done = false; !done; end_slice(times, &slice_start)) {
            done = tr_opponent_think(hard, &match->history, &action);
        }
        tr_outcome outcome;
        (void)tr_history_play(&match->history, action, &outcome, NULL);
        times->decisions[times->count++] = microseconds_since(start);
        start = cpu_seconds();
    }
    tr_opponent_free(hard);
    tr_match_free(match);
}

static bool print_row(const char *maps, const char *rules, timings *times, bool is_built_in,
                      bool is_at_limit)
{
    const int32_t usual = percentile(times->decisions, times->count, 99);
    const int32_t longest = percentile(times->decisions, times->count, 100);
    printf("%-26s %-17s %7d %8.1f %8.1f %8.1f %8.1f", maps, rules, (int)times->count, usual / 1e3,
           longest / 1e3, times->longest_threats / 1e3, times->longest_slice / 1e3);
    const bool met = (!is_built_in || usual <= USUAL_DECISION_MS * 1000) &&
                     longest <= LONGEST_DECISION_MS * 1000 &&
                     (is_at_limit || times->longest_slice <= LONGEST_SLICE_MS * 1000);
    times->count = times->longest_slice = times->longest_threats = 0;
    return report(met);
}

/* 256 x 256 cells, with four teams of eight near enough to one another to fight. */
static void add_great_grid(tr_text *text, int32_t percent_solid)
{
    tr_random random = {1};
    for (int row = 0; row < TR_MAX_GRID_SIDE; row++) {
        for (int column = 0; column < TR_MAX_GRID_SIDE; column++) {
            const bool is_camp = row >= 100 && row < 180 && row % 20 == 0 && column % 32 == 16;
            const char ground = tr_random_below(&random, 100) < percent_solid ? 'A' : '.';
            tr_text_printf(text, "%c", is_camp ? '1' + (row - 100) / 20 : ground);
        }
        tr_text_add(text, "\n");
    }
}

/* The most walls, the most room, and 32 tanks that all differ. */
static void add_great_list(tr_text *text, int32_t wall_count)
{
    tr_random random = {2};
    tr_text_add(text, "size 1000 1000\n");
    for (int32_t wall = 0; wall < wall_count; wall++) {
        const int x = 1 + (int)tr_random_below(&random, 998);
        const int y = 1 + (int)tr_random_below(&random, 998);
        tr_text_printf(text, "wall %d.5 %d.5 %d.9 %d.9\n", x, y, x, y);
    }
    for (int tank = 0; tank < TR_MAX_TANKS; tank++) {
        tr_text_printf(text, "tank %d %d %d width=0.%d step=0.%d\n", 1 + tank % 4,
                       400 + tank % 4 * 50, 300 + tank / 4 * 50, 10 + tank, 10 + tank);
    }
}

/* The same huge wall again and again, with a team in each corner. */
static void add_stacked_walls(tr_text *text, int32_t wall_count)
{
    tr_text_add(text, "size 100 100\n");
    for (int32_t wall = 0; wall < wall_count; wall++) {
        tr_text_add(text, "wall 1 1 99 99\n");
    }
    for (int tank = 0; tank < TR_MAX_TANKS; tank++) {
        const int player = tank / TR_MAX_TEAM;
        tr_text_printf(text, "tank %d %de-1 %s\n", player + 1,
                       (player % 2 == 1 ? 980 : 1) + 2 * (tank % TR_MAX_TEAM),
                       player == 1 || player == 2 ? "99.7" : "0.1");
    }
}

/* Tiny walls packed between two tanks, in one corner of a vast arena. */
static void add_village(tr_text *text, int32_t wall_count)
{
    tr_random random = {3};
    tr_text_add(text, "size 1000 1000\ntank 1 0.1 0.1\ntank 2 3.6 3.6\n");
    for (int32_t wall = 0; wall < wall_count; wall++) {
        const int x = 500 + (int)tr_random_below(&random, 2900);
        const int y = 500 + (int)tr_random_below(&random, 2900);
        tr_text_printf(text, "wall %de-3 %de-3 %de-3 %de-3\n", x, y, x + 5, y + 5);
    }
}

static const struct {
    const char *title;
    void (*write)(tr_text *text, int32_t amount);
    int32_t amount;
} great_maps[] = {
    {"256 x 256, 2% solid", add_great_grid, 2},
    {"256 x 256, 20% solid", add_great_grid, 20},
    {"1000 x 1000, 16 walls", add_great_list, TR_FEW_WALLS},
    {"1000 x 1000, 65,536 walls", add_great_list, TR_MAX_WALLS},
    {"one wall 65,536 times", add_stacked_walls, TR_MAX_WALLS},
    {"a village of 2,000 walls", add_village, 2000},
    {"a village of 65,536 walls", add_village, TR_MAX_WALLS},
};

int main(void)
{
    static const char *const rules[] = {"classic", "textbook classic", "tactics", "brawl"};
    static timings times;
    bool met = true;
    puts(
        "CPU time in ms                               actions      99%  slowest  threats    slice");
    for (int i = 0; i < TR_COUNT_OF(rules); i++) {
        for (const tr_embedded *map = tr_embedded_maps; map->name != NULL; map++) {
            time_game(&times, make_match(map->name, rules[i]), 100);
        }
        met &= print_row("built in", rules[i], &times, true, false);
    }
    for (int map = 0; map < TR_COUNT_OF(great_maps); map++) {
        tr_text text = {0};
        great_maps[map].write(&text, great_maps[map].amount);
        for (int i = 0; i < TR_COUNT_OF(rules); i++) {
            time_game(&times, make_match(tr_text_string(&text), rules[i]), 12);
            met &= print_row(great_maps[map].title, rules[i], &times, false,
                             great_maps[map].amount == TR_MAX_WALLS);
        }
        tr_text_free(&text);
    }
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
