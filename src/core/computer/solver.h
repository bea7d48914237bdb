/*
 * The classic duel, solved: for every pair of positions, who wins with perfect play and how soon.
 * A shot may take any of the 36,000 angles, and a miss serves as a pass.
 *
 *     tr_solver *solver = tr_solver_new(setup, &error);
 *     while (!tr_solver_advance(solver)) {
 *         ... show tr_solver_progress(solver), or give up and free it ...
 *     }
 */
#ifndef TR_CORE_COMPUTER_SOLVER_H
#define TR_CORE_COMPUTER_SOLVER_H

#include "core/computer/step_graph.h"

enum {
    TR_MAX_SOLVED_POSITIONS = 2000, /* for each tank */
    TR_MAX_SOLVED_STATES = TR_MAX_SOLVED_POSITIONS * TR_MAX_SOLVED_POSITIONS,
};

typedef enum {
    TR_LOST = -1,
    TR_DRAWN,
    TR_WON,
} tr_fate;

/* For the player to move. */
typedef struct {
    tr_fate fate;
    int32_t actions; /* by both sides, the last shot included; 0 for a draw */
} tr_verdict;

/* With the lower-numbered of the two players to move, whoever starts the game. */
typedef struct {
    int32_t positions; /* of that player's tank */
    int32_t states, wins, losses, draws;
    int32_t longest; /* actions in the longest of those wins */
    tr_verdict start;
} tr_solution;

typedef struct tr_solver tr_solver;

/* Is it a classic, exact duel of one-hit tanks of unlimited range? If not, `error` says why. */
bool tr_is_solvable_duel(const tr_setup *setup, tr_error *error);

/*
 * Returns at once, with all the work still to do. NULL, with the reason, if memory runs out, it is
 * no such duel, or a tank has too many positions. The setup must outlive it.
 */
tr_solver *tr_solver_new(const tr_setup *setup, tr_error *error);
void tr_solver_free(tr_solver *solver);

/* Does a few milliseconds of the work. True once none is left. */
bool tr_solver_advance(tr_solver *solver);
int32_t tr_solver_progress(const tr_solver *solver); /* from 0 to 100 */

/* tr_solver_new, and then all of the work. */
tr_solver *tr_solve(const tr_setup *setup, tr_error *error);

/* The rest need the work to be done. A tank is 0 or 1, its index in the map. */

tr_solution tr_solution_of(const tr_solver *solver);

/* Any state of a game on the solver's map. Once it is over, a win or a loss in 0 actions. */
tr_verdict tr_verdict_of(const tr_solver *solver, const tr_state *state);

/* The quickest win, else a draw, else the slowest loss. The game must not be over. */
tr_action tr_best_action(const tr_solver *solver, const tr_state *state);

/* The same, but of the actions that keep a draw, the likeliest to lead to a win: see perfect.c. */
tr_action tr_perfect_action(const tr_solver *solver, const tr_state *state);

/* With `tank` to move from a place in its graph, and the other at one in its own, apart. */
tr_verdict tr_verdict_at(const tr_solver *solver, int32_t tank, int32_t place, int32_t other_place);
const tr_step_graph *tr_solver_graph(const tr_solver *solver, int32_t tank);

/* "loss", "draw" or "win". */
const char *tr_fate_name(tr_fate fate);

#endif
