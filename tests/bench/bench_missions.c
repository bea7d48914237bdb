/* Opening, making and proving missions, and how hard the battles are. It exits 1 on a miss. */
#include "core/missions/par.h"
#include "support/figures.h"
#include "support/stopwatch.h"
#include "support/terminal.h"
#include "system/playing/driver.h"

enum {
    RANDOM_PUZZLES = 200,
    GAMES = 100,
};

static bool measure_opening(void)
{
    double slowest = 0;
    for (int i = 0; i < tr_built_in_mission_count(); i++) {
        const double began = wall_milliseconds();
        terminal *term = START("mission", tr_built_in_mission_name(i));
        term_wait_for(term, "retry");
        const double taken = term_status(term).last_output - began;
        slowest = taken > slowest ? taken : slowest;
        term_close(term);
    }
    printf("the slowest first frame of a built-in mission: %.1f ms", slowest);
    return report(slowest <= 50);
}

static bool measure_random_puzzles(void)
{
    int32_t taken[RANDOM_PUZZLES];
    for (int seed = 0; seed < RANDOM_PUZZLES; seed++) {
        const double began = cpu_seconds();
        tr_mission puzzle;
        tr_error error;
        assert_true(tr_random_puzzle((uint64_t)seed, &puzzle, &error));
        taken[seed] = (int32_t)(1000 * (cpu_seconds() - began));
        tr_mission_free(&puzzle);
    }
    const int32_t worst = percentile(taken, RANDOM_PUZZLES, 99);
    printf("making a random puzzle: median %d ms, 99th percentile %d ms",
           (int)percentile(taken, RANDOM_PUZZLES, 50), (int)worst);
    return report(worst <= 1000);
}

/* A person meets one seed, but varies their play. Here the level is fixed, so the seed varies. */
static void play_battle(const tr_mission *battle)
{
    printf("%-12s", battle->name);
    for (tr_level level = TR_EASY; level <= TR_NORMAL; level++) {
        int32_t wins = 0;
        for (int seed = 0; seed < GAMES; seed++) {
            tr_error error;
            game_driver game = {.referee.match = tr_start_mission(battle, &error),
                                .referee.limits.rounds = TR_ROUNDS_FOR_A_DRAW};
            game.referee.match->seats[0] = level;
            assert_true(tr_match_restart(game.referee.match, (uint64_t)seed) &&
                        seat_players(&game, &error));
            run_unattended(&game, NO_INPUT, NULL, NULL);
            wins += game.referee.match->history.now.winner == 0 ? 1 : 0;
            close_game(&game);
        }
        printf("  %s wins %3.0f%%", tr_level_names[level], percent(wins, GAMES));
    }
    report(true);
}

static bool measure_built_in_missions(void)
{
    double proving = 0;
    for (int i = 0; i < tr_built_in_mission_count(); i++) {
        const double began = cpu_seconds();
        tr_mission mission;
        tr_proof proof;
        tr_error error;
        assert_true(tr_load_built_in_mission(i, &mission, &error));
        if (mission.kind == TR_BATTLE) {
            play_battle(&mission);
        } else {
            assert_true(tr_prove_puzzle(&mission, (tr_patience){0}, &proof, &error));
            proving += cpu_seconds() - began;
        }
        tr_mission_free(&mission);
    }
    printf("proving every built-in puzzle: %.2f s", proving);
    return report(proving <= 30);
}

int main(void)
{
    bool met = measure_opening();
    met = measure_random_puzzles() && met;
    return measure_built_in_missions() && met ? 0 : 1;
}
