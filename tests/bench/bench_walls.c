/* Walls that break, at the limits: time and memory under look-ahead, undo and long games. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

#include "support/games.h"
#include "support/random_maps.h"
#include "support/stopwatch.h"

static bool all_met = true;

static void report(const char *what, double figure, double target, const char *unit)
{
    printf("%-58s %8.2f %-2s  target %4.0f  %s\n", what, figure, unit, target,
           figure <= target ? "met" : "MISSED");
    all_met = all_met && figure <= target;
}

static double most_megabytes(void)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (double)usage.ru_maxrss / 1024;
}

static void play(tr_match *match, tr_action action)
{
    tr_outcome outcome;
    if (!tr_history_play(&match->history, action, &outcome, NULL) ||
        outcome.refusal == TR_GAME_IS_OVER) {
        abort();
    }
}

/* Two shots deep, so that the second meets what the first has left. */
static void look_ahead(void)
{
    enum {
        COPIES = 500000
    };
    tr_match *match = make_match("frontline", "cover=1 barrels=4 lob=20 knockback=2");
    tr_random random = tr_random_stream(1, 1);
    const double memory = most_megabytes();
    for (int depth = 1; depth <= 2; depth++) {
        const double start = cpu_seconds();
        for (int i = 0; i < COPIES; i++) {
            tr_state copy = match->history.now;
            for (int shot = 0; shot < depth; shot++) {
                tr_outcome outcome;
                tr_apply(&copy, (tr_action){TR_FIRE, .angle = draw_angle(&random)}, &outcome, NULL);
            }
        }
        report(depth == 1 ? "copy a state and fire" : "copy a state and fire twice",
               (cpu_seconds() - start) / COPIES * 1e6, depth == 1 ? 2 : 20, "us");
    }
    report("memory gained by a million look-aheads", most_megabytes() - memory, 1, "MB");
    tr_match_free(match);
}

/* A full grid, with a tank in each half and a row of steel between. */
static tr_match *make_mine(const char *rules)
{
    tr_text text = {0};
    for (int y = 0; y < TR_MAX_GRID_SIDE; y++) {
        for (int x = 0; x < TR_MAX_GRID_SIDE; x++) {
            const bool has_tank = x == 128 && y % 128 == 64;
            tr_text_add(&text, has_tank ? (y < 128 ? "1" : "2") : y == 128 ? "X" : "A");
        }
        tr_text_add(&text, "\n");
    }
    tr_match *match = make_match(tr_text_string(&text), rules);
    tr_text_free(&text);
    return match;
}

static void dig(void)
{
    enum {
        SHOTS = 2000
    };
    tr_match *match = make_mine("cover=1");
    tr_random random = tr_random_stream(2, 1);
    double start = cpu_seconds();
    for (int i = 0; i < SHOTS; i++) {
        play(match, (tr_action){TR_FIRE, .angle = tr_random_below(&random, TR_FULL_TURN)});
    }
    report("65,534 walls: a shot that fells a square", (cpu_seconds() - start) / SHOTS * 1e3, 10,
           "ms");
    double slowest = 0;
    for (int32_t played = SHOTS - 1; played > 0; played -= 199) {
        start = cpu_seconds();
        tr_history_seek(&match->history, played);
        slowest = fmax(slowest, cpu_seconds() - start);
    }
    report("65,534 walls: the slowest undo, when every action fells one", slowest * 1e3, 200, "ms");
    tr_match_free(match);
}

static void play_a_million(void)
{
    tr_text text = {0};
    tr_text_add(&text, "size 4 4\nwall 0 1.95 4 2.05 solid=on\ntank 1 2 0.9\ntank 2 2 3\n");
    tr_text_add(&text, "wall 0 0 1.9 4\nwall 2.2 0 4 4\n");
    tr_match *match = make_match(tr_text_string(&text), "cover=9");
    tr_random random = tr_random_stream(3, 1);
    const double start = cpu_seconds();
    for (int32_t i = 0; i < TR_MAX_ACTIONS; i++) {
        play(match, (tr_action){TR_FIRE, .angle = tr_random_below(&random, TR_FULL_TURN)});
    }
    printf("(%d squares struck)\n", (int)tr_struck_squares(match->history.now.walls).count);
    report("a million shots among walls that break", cpu_seconds() - start, 2, "s");
    tr_match_free(match);
    tr_text_free(&text);
}

int main(void)
{
    printf("CPU time; a state is %zu bytes\n", sizeof(tr_state));
    look_ahead();
    dig();
    play_a_million();
    report("the most memory", most_megabytes(), 100, "MB");
    return all_met ? EXIT_SUCCESS : EXIT_FAILURE;
}
