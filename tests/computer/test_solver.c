/* The solver, against a search that tries every angle and knows no short cut. */
#include "core/collision/cast.h"
#include "core/game/shot.h"
#include "support/duels.h"
#include "support/games.h"
#include "support/testing.h"

enum {
    MOST_PLACES = 40
};

/* For each tank to move, its place and the other's: actions until the last shot, or 0. */
typedef int32_t length_table[2][MOST_PLACES][MOST_PLACES];

static const char *const small_maps[] = {
    "1..A..\n.A...A\n...A..\nA.A..2\n",
    /* Tanks of two sizes and steps, player 2 listed first, and a wall that is thinner than a step.
     */
    "size 0.5 0.4\nwall 0.2 0.1 0.21 0.3\nwall 0.1 0.2 0.2 0.21\nwall 0.3 0.19 0.4 0.2\n"
    "tank 2 0.4 0.3 width=0.08 height=0.08 step=0.1\ntank 1 0 0 width=0.05 height=0.05 step=0.11\n",
    /* Two islands, joined by a slit. */
    "size 0.7 0.3\nwall 0.3 0 0.4 0.14\nwall 0.3 0.15 0.4 0.3\nwall 0.1 0.1 0.2 0.2\n"
    "tank 1 0 0 height=0.1 step=0.1\ntank 2 0.6 0.2 height=0.1 step=0.1\n",
};

static int32_t places_of(const tr_solver *solver, int32_t tank)
{
    return tr_solver_graph(solver, tank)->reachable.count;
}

static void try_every_angle(const tr_solver *solver, const tr_map *map, int32_t tank, int32_t place,
                            length_table lengths)
{
    const tr_box hull = tr_hull_at(tr_solver_graph(solver, tank), place);
    const tr_step_graph *other_graph = tr_solver_graph(solver, 1 - tank);
    for (tr_angle angle = 0; angle < TR_FULL_TURN; angle++) {
        const tr_ray ray = tr_aim_ray(hull, angle, NULL);
        const tr_ticks stopped = tr_cast(&map->arena, &ray, NULL).time;
        for (int32_t other = 0; other < other_graph->reachable.count; other++) {
            const tr_crossing crossing = tr_slab_test(&ray, tr_hull_at(other_graph, other));
            if (crossing.contact == TR_PIERCES && crossing.enter < stopped) {
                lengths[tank][place][other] = 1;
            }
        }
    }
}

/* Whether a state that is undecided so far has exactly this length, by the game's own steps. */
static bool has_length(const tr_solver *solver, const tr_state *state, length_table lengths,
                       int32_t length)
{
    const int32_t tank = tr_active_tank(state);
    bool can_win = false;
    bool must_lose = true;
    for (int kind = TR_UP; kind <= TR_FIRE; kind++) {
        tr_state next = *state;
        tr_outcome outcome;
        tr_apply(&next, (tr_action){.kind = (tr_action_kind)kind}, &outcome, NULL);
        if (next.winner != TR_STILL_PLAYING) {
            return length == 1;
        }
        const int32_t place = tr_place_of(tr_solver_graph(solver, tank), next.tanks[tank].hull);
        const int32_t other =
            tr_place_of(tr_solver_graph(solver, 1 - tank), next.tanks[1 - tank].hull);
        assert_true(place >= 0 && other >= 0);
        const int32_t after = lengths[1 - tank][other][place];
        const bool is_known = after > 0 && after < length;
        can_win |= outcome.result != TR_BLOCKED && is_known && after % 2 == 0;
        must_lose &= outcome.result == TR_BLOCKED || (is_known && after % 2 == 1);
    }
    return can_win || must_lose;
}

/* Returns the longest. */
static int32_t search_plainly(const tr_match *match, const tr_solver *solver, length_table lengths)
{
    for (int32_t tank = 0; tank < 2; tank++) {
        assert_in_range(places_of(solver, tank), 2, MOST_PLACES);
        for (int32_t place = 0; place < places_of(solver, tank); place++) {
            try_every_angle(solver, &match->map, tank, place, lengths);
        }
    }
    int32_t longest = 1;
    for (int32_t length = 1; length <= longest + 1; length++) {
        for (duel_walk walk = {.index = -1}; next_duel(&walk, match, solver, 1);) {
            int32_t *own = &lengths[walk.tank][walk.place][walk.other];
            if (*own == 0 && has_length(solver, &walk.state, lengths, length)) {
                *own = longest = length;
            }
        }
    }
    return longest;
}

static tr_solver *solve(const tr_match *match)
{
    tr_error error;
    tr_solver *solver = tr_solve(&match->setup, &error);
    assert_non_null(solver);
    return solver;
}

TEST(it_agrees_with_brute_force_on_every_state_of_small_maps)
{
    int32_t longest = 0;
    for (size_t i = 0; i < sizeof small_maps / sizeof small_maps[0]; i++) {
        tr_match *match = make_match(small_maps[i], NULL);
        tr_solver *solver = solve(match);
        length_table lengths = {0};
        longest = tr_max(longest, search_plainly(match, solver, lengths));
        int32_t counts[3] = {0};
        for (duel_walk walk = {.index = -1}; next_duel(&walk, match, solver, 1);) {
            const int32_t length = lengths[walk.tank][walk.place][walk.other];
            const tr_fate fate = length == 0 ? TR_DRAWN : length % 2 == 1 ? TR_WON : TR_LOST;
            assert_int_equal(tr_verdict_of(solver, &walk.state).actions, length);
            assert_int_equal(tr_verdict_of(solver, &walk.state).fate, fate);
            assert_true(is_played_perfectly(solver, &walk.state));
            counts[fate - TR_LOST] += walk.state.player == 0 ? 1 : 0;
        }
        const tr_solution solution = tr_solution_of(solver);
        assert_int_equal(solution.losses, counts[0]);
        assert_int_equal(solution.draws, counts[1]);
        assert_int_equal(solution.wins, counts[2]);
        tr_solver_free(solver);
        tr_match_free(match);
    }
    assert_true(longest >= 5);
}

TEST(the_classic_map_is_a_draw_with_long_wins_in_it)
{
    tr_match *match = make_match("classic", NULL);
    tr_solver *solver = solve(match);
    const tr_solution solution = tr_solution_of(solver);
    assert_int_equal(solution.positions, 275);
    assert_int_equal(solution.states, 74866);
    assert_int_equal(solution.start.fate, TR_DRAWN);
    assert_true(solution.longest > 30);
    for (duel_walk walk = {.index = -1}; next_duel(&walk, match, solver, 29);) {
        assert_true(is_played_perfectly(solver, &walk.state));
    }
    tr_solver_free(solver);
    tr_match_free(match);
}

TEST(progress_only_rises_and_the_work_may_be_dropped_part_way)
{
    tr_match *match = make_match("classic", NULL);
    tr_error error;
    tr_solver *solver = tr_solver_new(&match->setup, &error);
    assert_int_equal(tr_solver_progress(solver), 0);
    for (int32_t progress = 0; progress < 20; progress = tr_solver_progress(solver)) {
        assert_false(tr_solver_advance(solver));
        assert_in_range(tr_solver_progress(solver), progress, 99);
    }
    tr_solver_free(solver);
    tr_match_free(match);
}

TEST(it_says_why_it_does_not_apply)
{
    static const char *const cases[][3] = {
        {"classic", "textbook", "exact physics"},
        {"classic", "ricochet=1", "classic rules"},
        {"1.2\n..2\n", NULL, "3 tanks"},
        {"tank 1 0 0 armour=2\ntank 2 0.5 0.5\n", NULL, "armour"},
        {"tank 1 0 0\ntank 2 0.5 0.5 range=0.5\n", NULL, "range"},
        {"size 1000 1000\ntank 1 0 0\ntank 2 5 5\n", NULL, "2000 positions"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        tr_match *match = make_match(cases[i][0], cases[i][1]);
        tr_error error;
        assert_null(tr_solver_new(&match->setup, &error));
        assert_contains(error.message, cases[i][2]);
        tr_match_free(match);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_agrees_with_brute_force_on_every_state_of_small_maps),
        cmocka_unit_test(the_classic_map_is_a_draw_with_long_wins_in_it),
        cmocka_unit_test(progress_only_rises_and_the_work_may_be_dropped_part_way),
        cmocka_unit_test(it_says_why_it_does_not_apply),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
