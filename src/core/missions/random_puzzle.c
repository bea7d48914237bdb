/*
 * Puzzles from a seed. Boards are scattered at random until the search finds one worth playing. No
 * clock is asked, so every machine keeps the same board.
 */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "core/computer/aim.h"
#include "core/game/random.h"
#include "core/missions/par.h"

enum {
    COLUMNS = 11,
    ROWS = 8,
    LEAST_PAR = 4,
    MOST_PAR = 7,
    SPARE_CREDITS = 2, /* so that there are wins for two stars and for one */
};

/* What is scattered, each as a straight run of cells of a grid map. */
static const struct {
    char cell;
    int count, longest;
} pieces[] = {{'X', 7, 4}, {'R', 2, 2}, {'*', 3, 1}, {'2', 2, 1}, {'1', 1, 1}};

static void scatter(char cells[ROWS][COLUMNS], tr_random *random, char cell, int longest)
{
    int x = 0;
    int y = 0;
    do {
        x = tr_random_below(random, COLUMNS);
        y = tr_random_below(random, ROWS);
    } while (cells[y][x] != '.');
    const int across = tr_random_below(random, 2);
    for (int left = longest - tr_random_below(random, longest / 2 + 1);
         left > 0 && x < COLUMNS && y < ROWS; left--, x += across, y += 1 - across) {
        cells[y][x] = cell;
    }
}

static bool draw_board(tr_random *random, tr_mission *puzzle, tr_error *error)
{
    char cells[ROWS][COLUMNS];
    memset(cells, '.', sizeof cells);
    for (int piece = 0; piece < TR_COUNT_OF(pieces); piece++) {
        for (int i = 0; i < pieces[piece].count; i++) {
            scatter(cells, random, pieces[piece].cell, pieces[piece].longest);
        }
    }
    tr_text text = {0};
    tr_text_printf(&text,
                   "// tank-royale mission 1\n// title -\n// brief %s\n// rule credits=%d\n"
                   "// rule ricochet=2\n// rule cover=1\n// rule barrels=1\n"
                   "// rule barrel-radius=0.14\n",
                   _("Destroy both tanks. Shots rebound twice from steel and from the edge, and "
                     "break brick."),
                   MOST_PAR);
    for (int y = 0; y < ROWS; y++) {
        tr_text_printf(&text, "%.*s\n", COLUMNS, cells[y]);
    }
    const bool is_read = text.failed ? TR_OUT_OF_MEMORY(error)
                                     : tr_read_mission(tr_text_slice(&text), puzzle, error);
    tr_text_free(&text);
    return is_read;
}

static bool wins(const tr_state *after, const tr_outcome *shot, void *context)
{
    (void)shot;
    (void)context;
    return after->winner == 0;
}

/* It must take a drive, a rebound and no ram, and no one shot may win from the start, at any angle.
 */
static bool is_worth_playing(const tr_state *first, const tr_proof *proof)
{
    tr_state state = *first;
    bool rebounds = false;
    bool rams = false;
    for (int32_t i = 0; i < proof->count; i++) {
        tr_outcome outcome;
        tr_apply(&state, proof->actions[i], &outcome, NULL);
        rebounds = rebounds || outcome.path_count > 2;
        rams = rams || outcome.result == TR_RAMMED;
    }
    tr_sweep shots = {.state = first, .is_wanted = wins, .stride = 1, .count = TR_FULL_TURN};
    tr_angle angle = 0;
    return proof->par >= LEAST_PAR && proof->window >= TR_FAIR_WINDOW && rebounds && !rams &&
           tr_is_step(proof->actions[0].kind) && !tr_sweep_shots(&shots, &angle);
}

/* Sets the par of a board that is to be kept. */
static bool judge_board(tr_mission *puzzle, tr_error *error)
{
    tr_match *match = tr_start_mission(puzzle, error);
    tr_proof proof;
    const bool is_searched =
        match != NULL && tr_find_par(&match->setup, (tr_patience){0}, &proof, error);
    if (is_searched && is_worth_playing(&match->history.now, &proof)) {
        puzzle->par = proof.par;
    }
    tr_match_free(match);
    return is_searched;
}

bool tr_random_puzzle(uint64_t seed, tr_mission *puzzle, tr_error *error)
{
    tr_random random = tr_random_stream(seed, 0);
    *puzzle = (tr_mission){0};
    while (puzzle->par == 0) {
        tr_mission_free(puzzle);
        if (!draw_board(&random, puzzle, error)) {
            return false;
        }
        if (!judge_board(puzzle, error)) {
            tr_mission_free(puzzle);
            return false;
        }
    }
    puzzle->map.rules.value[TR_RULE_CREDITS] = puzzle->par + SPARE_CREDITS;
    snprintf(puzzle->name, sizeof puzzle->name, "random-%" PRIu64, seed);
    snprintf(puzzle->map.name, sizeof puzzle->map.name, "%s", _("Random puzzle"));
    return true;
}

bool tr_daily_puzzle(int year, int month, int day, tr_mission *puzzle, tr_error *error)
{
    const int date = (year * 100 + month) * 100 + day;
    if (!tr_random_puzzle((uint64_t)date, puzzle, error)) {
        return false;
    }
    snprintf(puzzle->name, sizeof puzzle->name, "daily-%04d-%02d-%02d", year, month, day);
    snprintf(puzzle->map.name, sizeof puzzle->map.name, "%s", _("Daily puzzle"));
    return true;
}
