/* Saving, verifying and moving about in a long record, and listing many. It exits 1 on a miss. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

#include "core/formats/record.h"
#include "core/game/random.h"
#include "core/referee/referee.h"
#include "support/figures.h"
#include "support/games.h"
#include "support/screens.h"
#include "support/stopwatch.h"
#include "support/testing.h"
#include "system/store/journal.h"
#include "system/store/saved_games.h"

enum {
    ACTIONS = 100000,
    SEEKS = 2000,
    FINISHED_GAMES = 1000,
    HEAVY_GAMES = 20,

    VERIFY_TARGET_MS = 1000,
    SEEK_TARGET_MS = 50,
    MEMORY_TARGET_MB = 50,
    LIST_TARGET_MS = 100,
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
    tr_referee referee = {.match = match};
    double saving = 0;
    for (int i = 0; i < ACTIONS; i++) {
        tr_outcome outcome;
        tr_referee_play(&referee, harmless_action(&match->history.now, &random), &outcome);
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

static bool measure_long_record(const char *map, const char *rules)
{
    const double saving = write_long_record(map, map, rules);
    const double began = cpu_milliseconds();
    tr_match *match = load_record(map, &notice, &error);
    const double verifying = cpu_milliseconds() - began;
    assert_true(match != NULL && match->history.count == ACTIONS);
    const double seeking = slowest_seek(&match->history);
    printf("%-10s save an action %.4f ms, verify %.0f ms, slowest step back or jump %.2f ms", map,
           saving, verifying, seeking);
    tr_match_free(match);
    return report(verifying <= VERIFY_TARGET_MS && seeking <= SEEK_TARGET_MS);
}

static bool measure_search(void)
{
    const char *finished = read_scratch_file(TR_SOURCE_DIR "/tests/records/tactics.record");
    for (int i = 0; i < FINISHED_GAMES; i++) {
        char path[64];
        snprintf(path, sizeof path, ".local/state/tank-royale/%d" RECORD_ENDING, i);
        write_scratch_file(path, finished);
    }
    const double began = cpu_milliseconds();
    assert_null(find_unfinished_game());
    const double taken = cpu_milliseconds() - began;
    printf("search %d finished games for one to resume: %.1f ms", FINISHED_GAMES, taken);
    return report(taken <= LIST_TARGET_MS);
}

/* The largest grid, a fifth of it wall, with four teams of eight. */
static void add_heavy_map(tr_text *text)
{
    enum {
        SIDE = TR_MAX_GRID_SIDE
    };
    tr_random random = tr_random_stream(3, 0);
    for (int row = 0; row < SIDE; row++) {
        for (int column = 0; column < SIDE; column++) {
            const int team = (row == SIDE - 1 ? 2 : 0) + (column >= SIDE - TR_MAX_TEAM ? 1 : 0);
            const bool is_tank = (row == 0 || row == SIDE - 1) &&
                                 (column < TR_MAX_TEAM || column >= SIDE - TR_MAX_TEAM);
            const char *ground = tr_random_below(&random, 5) == 0 ? "A" : ".";
            tr_text_add_slice(text, (tr_slice){is_tank ? &"1234"[team] : ground, 1});
        }
        tr_text_add(text, "\n");
    }
}

/* By the clock, from the key to the screen's last byte. */
static bool measure_past_games(void)
{
    enter_scratch_folder();
    tr_text text = {0};
    add_heavy_map(&text);
    tr_match *match = make_match(tr_text_string(&text), "tactics");
    play_actions(match, "resign; resign; resign");
    tr_text_clear(&text);
    tr_write_record(&text, match);
    for (int i = 0; i < HEAVY_GAMES; i++) {
        char path[64];
        snprintf(path, sizeof path, STATE_PATH "/%d" RECORD_ENDING, i);
        write_scratch_file(path, tr_text_string(&text));
    }
    tr_text_free(&text);
    tr_match_free(match);

    terminal *term = START(NULL);
    select_row(term, SAYS_PAST_GAMES_ENTRY);
    const double began = wall_milliseconds();
    term_press(term, PRESS_ENTER);
    const double taken = term_status(term).last_output - began;
    term_wait_for(term, SAYS_WINNER(4));
    term_close(term);
    printf("open Past games with %d games on a 256 x 256 grid: %.1f ms", HEAVY_GAMES, taken);
    return report(taken <= LIST_TARGET_MS);
}

int main(void)
{
    enter_scratch_folder();
    bool met = measure_long_record("classic", NULL);
    met = measure_long_record("frontline", "tactics ring=0") && met;
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    const double megabytes = (double)usage.ru_maxrss / 1024; /* Linux's unit */
    printf("most memory resident: %.1f MB", megabytes);
    met = report(megabytes <= MEMORY_TARGET_MB) && met;
    met = measure_search() && met;
    met = measure_past_games() && met;
    return met ? 0 : 1;
}
