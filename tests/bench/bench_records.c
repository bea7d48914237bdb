/* A 100,000-action record: saving it as it grows, verifying it, and moving about in it. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

#include "formats/record.h"
#include "game/random.h"
#include "platform/journal.h"
#include "platform/saved_games.h"
#include "support/games.h"
#include "support/program.h"
#include "support/stopwatch.h"
#include "support/testing.h"

enum {
    ACTIONS = 100000,
    SEEKS = 2000,
    FINISHED_GAMES = 1000,
};

static tr_error notice;
static tr_error error;

static double cpu_milliseconds(void)
{
    return cpu_seconds() * 1000;
}

/* Any that hits nobody, so that the game never ends. */
static tr_action harmless_action(const tr_state *state, tr_random *random)
{
    for (;;) {
        const tr_action action = {(tr_action_kind)tr_random_below(random, TR_END + 1),
                                  tr_random_below(random, TR_FULL_TURN),
                                  1 + tr_random_below(random, 500), 1 + tr_random_below(random, 3)};
        tr_state trial = *state;
        tr_outcome outcome;
        tr_apply(&trial, action, &outcome, NULL);
        if (outcome.result != TR_HIT && outcome.result != TR_RAMMED &&
            outcome.result != TR_REFUSED) {
            return action;
        }
    }
}

/* Returns the mean time of a save. */
static double write_long_record(const char *path, const char *map, const char *rules)
{
    tr_match *match = make_match(map, rules);
    journal *log = journal_create(path, &error);
    tr_random random = tr_random_stream(1, 0);
    double saving = 0;
    for (int i = 0; i < ACTIONS; i++) {
        tr_outcome outcome;
        tr_history_play(&match->history, harmless_action(&match->history.now, &random), &outcome,
                        NULL);
        const double began = cpu_milliseconds();
        assert_true(journal_save(log, match, &error));
        saving += cpu_milliseconds() - began;
    }
    journal_close(log);
    tr_match_free(match);
    return saving / ACTIONS;
}

/* Every other seek is a step back, and the rest are jumps. */
static double slowest_seek(tr_history *history)
{
    tr_random random = tr_random_stream(2, 0);
    double slowest = 0;
    for (int i = 0; i < SEEKS; i++) {
        const double began = cpu_milliseconds();
        tr_history_seek(history,
                        i % 2 == 0 ? history->played - 1 : 1 + tr_random_below(&random, ACTIONS));
        const double taken = cpu_milliseconds() - began;
        slowest = taken > slowest ? taken : slowest;
    }
    return slowest;
}

static void measure_long_record(const char *map, const char *rules)
{
    const double saving = write_long_record(map, map, rules);
    const double began = cpu_milliseconds();
    tr_match *match = load_record(map, &notice, &error);
    const double verifying = cpu_milliseconds() - began;
    assert_true(match != NULL && match->history.count == ACTIONS);
    printf("%-10s save an action %.4f ms, verify %.0f ms, slowest step back or jump %.2f ms\n", map,
           saving, verifying, slowest_seek(&match->history));
    tr_match_free(match);
}

static void measure_search(void)
{
    const char *finished = read_scratch_file(TR_SOURCE_DIR "/tests/records/tactics.record");
    for (int i = 0; i < FINISHED_GAMES; i++) {
        char path[64];
        snprintf(path, sizeof path, ".local/state/tank-royale/%d" RECORD_ENDING, i);
        write_scratch_file(path, finished);
    }
    const double began = cpu_milliseconds();
    assert_null(find_unfinished_game());
    printf("search %d finished games for one to resume: %.1f ms\n", FINISHED_GAMES,
           cpu_milliseconds() - began);
}

int main(void)
{
    enter_scratch_folder();
    measure_long_record("classic", NULL);
    measure_long_record("frontline", "tactics ring=0");
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("most memory resident: %.1f MB\n", (double)usage.ru_maxrss / 1024); /* Linux's unit */
    measure_search();
    return 0;
}
