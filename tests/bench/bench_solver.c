/*
 * How long each built-in duel takes to solve, and whether `perfect` is right in all its states.
 *
 * Times are CPU times. In every state, with either side to move, `perfect` must keep the draw or
 * bring the win one action nearer. So it never loses a drawn game, and wins within the solver's
 * count.
 */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/embedded.h"
#include "base/text.h"
#include "support/duels.h"
#include "support/games.h"
#include "support/stopwatch.h"

enum {
    CLASSIC_MILLISECONDS = 60,
    SLICE_MILLISECONDS = 500,
};

/* 46 x 46 cells, 144 of them solid: just within the limit. */
static void add_largest_map(tr_text *text)
{
    for (int row = 0; row < 46; row++) {
        for (int column = 0; column < 46; column++) {
            const bool solid = row % 4 == 1 && column % 4 == 1;
            const int cell = row * 46 + column;
            tr_text_add(text, cell == 0 ? "1" : cell == 46 * 46 - 2 ? "2" : solid ? "A" : ".");
        }
        tr_text_add(text, "\n");
    }
}

static int32_t count_faults(const tr_match *match, const tr_solver *solver)
{
    int32_t faults = 0;
    for (duel_walk walk = {.index = -1}; next_duel(&walk, match, solver, 1);) {
        faults += is_played_perfectly(solver, &walk.state) ? 0 : 1;
    }
    return faults;
}

/* True if the targets are met and, where `checked`, `perfect` has no fault. */
static bool measure(const char *name, const char *map, bool checked)
{
    tr_match *match = make_match(map, "classic");
    tr_error error;
    const double start = cpu_seconds();
    tr_solver *solver = tr_solver_new(&match->setup, &error);
    double longest_slice = cpu_seconds() - start;
    for (bool done = solver == NULL; !done;) {
        const double slice_start = cpu_seconds();
        done = tr_solver_advance(solver);
        longest_slice = fmax(longest_slice, cpu_seconds() - slice_start);
    }
    const double milliseconds = (cpu_seconds() - start) * 1e3;
    const bool is_quick =
        longest_slice * 1e3 <= SLICE_MILLISECONDS &&
        (strcmp(name, "classic") != 0 || (solver != NULL && milliseconds <= CLASSIC_MILLISECONDS));
    printf("%-11s %8.1f %6.1f ", name, milliseconds, longest_slice * 1e3);
    int32_t faults = 0;
    if (solver == NULL) {
        printf(" %s\n", error.message);
    } else {
        const tr_solution solution = tr_solution_of(solver);
        faults = checked ? count_faults(match, solver) : 0;
        printf("%8d %7d %5s", (int)solution.states, (int)solution.longest,
               tr_fate_name(solution.start.fate));
        printf(checked ? " %6d\n" : "\n", (int)faults);
    }
    tr_solver_free(solver);
    tr_match_free(match);
    if (!is_quick) {
        puts("MISSED");
    }
    return is_quick && faults == 0;
}

int main(void)
{
    puts("map               ms  slice   states longest start faults");
    bool met = true;
    for (const tr_embedded *map = tr_embedded_maps; map->name != NULL; map++) {
        met &= measure(map->name, map->name, true);
    }
    tr_text largest = {0};
    add_largest_map(&largest);
    met &= measure("(largest)", tr_text_string(&largest), false);
    tr_text_free(&largest);
    met &= measure("(too large)", "size 1000 1000\ntank 1 0 0\ntank 2 9 9\n", false);
    return met ? 0 : 1;
}
