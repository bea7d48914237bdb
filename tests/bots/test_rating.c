/* The schedule, and ratings against values worked out on paper and by simulation. */
#include <math.h>

#include "base/slice.h"
#include "core/game/random.h"
#include "support/testing.h"
#include "teaching/bots/standings.h"

TEST(each_entrant_meets_each_other_once_in_each_seat_in_every_leg)
{
    enum {
        COUNT = 7,
        LEGS = 3
    };
    int met[LEGS][COUNT][COUNT] = {0};
    for (int64_t number = 0; number < tr_count_fixtures(COUNT, 2 * LEGS); number++) {
        const tr_fixture fixture = tr_fixture_numbered(COUNT, number);
        met[fixture.leg][fixture.entrants[0]][fixture.entrants[1]]++;
    }
    for (int i = 0; i < LEGS * COUNT * COUNT; i++) {
        const int a = i / COUNT % COUNT;
        assert_int_equal(met[i / COUNT / COUNT][a][i % COUNT], a != i % COUNT);
    }
}

static tr_standings rate_duel(int wins, int draws, int losses)
{
    tr_standings standings;
    assert_true(tr_standings_init(&standings, 2));
    for (int game = 0; game < wins + draws + losses; game++) {
        const int32_t winner = game < wins ? 0 : game < wins + draws ? -1 : 1;
        tr_add_result(&standings, (tr_fixture){.entrants = {0, 1}}, winner, TR_NO_FORFEIT);
    }
    assert_true(tr_rate(&standings));
    return standings;
}

/* Three points to one is 400 log10(3) = 190.8, give or take 1.96 x 173.7 / sqrt(10000 x 3/16). */
TEST(many_games_give_the_elo_formula)
{
    tr_standings standings = rate_duel(2000, 1000, 7000);
    assert_near(standings.entrants[1].rating, 1500 + 190.85 / 2, 0.1);
    assert_near(standings.entrants[0].rating, 1500 - 190.85 / 2, 0.1);
    assert_near(standings.entrants[0].margin, 7.863 / 2, 0.01);
    assert_int_equal(standings.ranking[0], 1);
    tr_standings_free(&standings);
}

TEST(winning_everything_is_finite_and_needs_several_games_to_convince)
{
    static const struct {
        int wins, losses;
        bool is_significant;
    } cases[] = {{2, 0, false}, {10, 0, true}, {100000, 0, true}, {12, 8, false}, {65, 35, true}};
    for (int i = 0; i < TR_COUNT_OF(cases); i++) {
        tr_standings standings = rate_duel(cases[i].wins, 0, cases[i].losses);
        const tr_standing *winner = &standings.entrants[0];
        assert_in_range(lround(winner->rating), 1501, 2700);
        assert_in_range(lround(winner->margin), 1, 600);
        assert_int_equal(standings.lead_is_significant, cases[i].is_significant);
        tr_standings_free(&standings);
    }
}

TEST(the_intervals_hold_the_true_rating_19_times_in_20)
{
    enum {
        COUNT = 9,
        TRIALS = 200
    };
    tr_random random = tr_random_stream(1, 0);
    int held = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        tr_standings standings;
        assert_true(tr_standings_init(&standings, COUNT));
        for (int64_t number = 0; number < tr_count_fixtures(COUNT, 6); number++) {
            const tr_fixture fixture = tr_fixture_numbered(COUNT, number);
            const double gap = 60.0 * (fixture.entrants[1] - fixture.entrants[0]);
            const bool first_wins =
                tr_random_below(&random, 10000) < 10000 / (1 + pow(10, gap / 400));
            tr_add_result(&standings, fixture, first_wins ? 0 : 1, TR_NO_FORFEIT);
        }
        assert_true(tr_rate(&standings));
        for (int i = 0; i < COUNT; i++) {
            const double truth = 1260 + 60 * i;
            held += fabs(standings.entrants[i].rating - truth) <= standings.entrants[i].margin;
        }
        tr_standings_free(&standings);
    }
    assert_in_range(held * 1000 / (TRIALS * COUNT), 930, 970);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_entrant_meets_each_other_once_in_each_seat_in_every_leg),
        cmocka_unit_test(many_games_give_the_elo_formula),
        cmocka_unit_test(winning_everything_is_finite_and_needs_several_games_to_convince),
        cmocka_unit_test(the_intervals_hold_the_true_rating_19_times_in_20),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
