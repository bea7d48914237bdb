/* The `solve` and `match` commands. */
#include "support/program.h"
#include "support/testing.h"

TEST(solve_prints_its_figures_as_json)
{
    /* In a row of three cells, each of the 3 x 2 states is won by the first shot. */
    const program_run run = RUN("", "solve", write_scratch_file("row.map", "1.2\n"), "--json");
    assert_int_equal(run.status, 0);
    assert_string_equal(run.out,
                        "{\"positions\":3,\"states\":6,\"wins\":6,\"losses\":0,\"draws\":0,"
                        "\"longest\":1,\"start\":\"win\",\"start_actions\":1}\n");
}

TEST(solve_gives_people_a_sentence_and_a_picture)
{
    const program_run run = RUN("", "solve");
    assert_contains(run.out, "is a draw");
    assert_contains(run.out, "74866");
    assert_contains(run.out, "W 2222");
    assert_contains(run.out, "o safe");
}

TEST(solve_sets_aside_a_maps_own_rules_but_refuses_others)
{
    const char *map =
        write_scratch_file("own.map", "rule lob=1\ntank 1 0 0 step=0.3\ntank 2 0.6 0.6 step=0.3\n");
    const program_run own = RUN("", "solve", map);
    assert_int_equal(own.status, 0);
    assert_contains(own.err, "rules of its own, but is solved under classic rules");
    assert_string_equal(RUN("", "solve", map, "--rules", "classic").err, "");
    assert_int_equal(RUN("", "solve", "--physics", "textbook").status, 2);
    assert_int_equal(RUN("", "solve", "--rule", "lob=1").status, 2);
    const program_run run =
        RUN("", "solve", write_scratch_file("vast.map", "size 900 900\ntank 1 0 0\ntank 2 9 9\n"));
    assert_int_equal(run.status, 1);
    assert_contains(run.err, "vast.map: this map is too large to solve; the limit is");
}

TEST(match_alternates_seats_and_counts_wins_by_flag)
{
    /* Whoever moves first wins. */
    const char *map = write_scratch_file("row.map", "1.2\n");
    const program_run run =
        RUN("", "match", map, "--p1", "hard", "--p2", "perfect", "--games", "5", "--json");
    assert_int_equal(run.status, 0);
    assert_contains(run.out, "{\"p1\":3,\"p2\":2,\"draws\":0,\"games\":5,\"first_mover_wins\":5,");
}

TEST(match_calls_a_draw_after_the_rounds_that_it_states)
{
    const char *map = write_scratch_file("apart.map", "1A2\n");
    const program_run run = RUN("", "match", map, "--p1", "easy", "--p2", "hard", "--games", "2");
    assert_contains(run.out, "2  drawn (as is any game with no winner after 200 rounds)");
}

TEST(match_is_the_same_for_a_seed_and_its_records_replay)
{
    const program_run first =
        RUN("", "match", "outpost", "--rules", "tactics", "--p1", "normal", "--p2", "easy",
            "--games", "2", "--seed", "9", "--record", "duel.rec");
    const program_run again = RUN("", "match", "outpost", "--rules", "tactics", "--p1", "normal",
                                  "--p2", "easy", "--games", "2", "--seed", "9");
    assert_int_equal(first.status, 0);
    assert_string_equal(first.out, again.out);
    assert_int_equal(RUN("", "replay", "duel.rec", "--verify").status, 0);
    assert_int_equal(RUN("", "replay", "duel-2.rec", "--verify").status, 0);
    assert_int_equal(
        RUN("", "match", "--p1", "easy", "--p2", "easy", "--record", "duel.rec").status, 1);
}

TEST(match_needs_a_computer_in_every_seat)
{
    const program_run run = RUN("", "match", "royale", "--p1", "easy", "--p2", "easy");
    assert_int_equal(run.status, 2);
    assert_contains(run.err, "--p3");
}

TEST(match_says_when_perfect_cannot_be)
{
    const program_run run = RUN("", "match", write_scratch_file("row.map", "1.2\n"), "--rule",
                                "lob=1", "--p1", "perfect", "--p2", "easy", "--games", "1");
    assert_int_equal(run.status, 0);
    assert_contains(run.err, "--p1 plays as hard: the solver needs classic rules");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(solve_prints_its_figures_as_json),
        cmocka_unit_test(solve_gives_people_a_sentence_and_a_picture),
        cmocka_unit_test(solve_sets_aside_a_maps_own_rules_but_refuses_others),
        cmocka_unit_test(match_alternates_seats_and_counts_wins_by_flag),
        cmocka_unit_test(match_calls_a_draw_after_the_rounds_that_it_states),
        cmocka_unit_test(match_is_the_same_for_a_seed_and_its_records_replay),
        cmocka_unit_test(match_needs_a_computer_in_every_seat),
        cmocka_unit_test(match_says_when_perfect_cannot_be),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
