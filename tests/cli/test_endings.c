/* Endings, names and seats, from the command line to the record and back. */
#include <string.h>

#include "support/program.h"
#include "support/testing.h"

TEST(run_reports_an_offer_its_answer_and_a_resignation_as_replay_does)
{
    const program_run run = RUN("draw\ndecline\nresign\nup\n", "run", "--json", "--record", "r");
    assert_int_equal(run.status, 0);
    assert_contains(run.out, "\"turn\":1,\"player\":1,\"action\":\"draw\",\"result\":\"offered\"");
    assert_contains(run.out,
                    "\"turn\":1,\"player\":2,\"action\":\"decline\",\"result\":\"declined\"");
    assert_contains(run.out, "\"result\":\"resigned\",\"x\":0.1,\"y\":0.2,\"winner\":2");
    assert_string_equal(RUN("", "replay", "r", "--json").out, run.out);
    assert_contains(RUN("draw\ndraw\n", "run", "--json").out,
                    "\"drawn\",\"x\":0.1,\"y\":0.9,\"winner\":0");
}

TEST(no_player_can_make_the_referees_rulings)
{
    assert_int_equal(RUN("limit\n", "run").status, 1);
    assert_int_equal(RUN("forfeit crash\n", "run").status, 1);
}

TEST(match_records_its_limit_and_names_follow_their_entrants)
{
    RUN("", "match", write_scratch_file("apart.map", "1A2\n"), "--p1", "easy", "--p2", "hard",
        "--name1", "Tin", "--games", "2", "--record", "m");
    assert_contains(read_scratch_file("m"), "player 1 easy\nname 1 Tin\n");
    assert_contains(read_scratch_file("m-2"), "player 2 easy\nname 2 Tin\n");
    assert_contains(RUN("", "replay", "m", "--json").out,
                    "\"action\":\"limit\",\"result\":\"drawn\"");
}

static const char *map_in(const char *record)
{
    return strstr(read_scratch_file(record), "\nmap\n");
}

TEST(each_game_of_a_match_on_the_random_map_has_the_map_of_its_seed)
{
    RUN("", "match", "random", "--p1", "easy", "--p2", "easy", "--games", "2", "--seed", "4",
        "--record", "g");
    RUN("", "run", "random", "--seed", "5", "--record", "five");
    assert_int_equal(strncmp(map_in("g-2"), map_in("five"), strlen(map_in("five"))), 0);
    assert_int_not_equal(strncmp(map_in("g"), map_in("five"), strlen(map_in("five"))), 0);
}

TEST(a_name_must_be_printable_and_have_a_tank)
{
    assert_int_equal(RUN("", "run", "--name1", "a\033[2J").status, 2);
    assert_int_equal(RUN("", "run", "--name3", "Third").status, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(run_reports_an_offer_its_answer_and_a_resignation_as_replay_does),
        cmocka_unit_test(no_player_can_make_the_referees_rulings),
        cmocka_unit_test(match_records_its_limit_and_names_follow_their_entrants),
        cmocka_unit_test(each_game_of_a_match_on_the_random_map_has_the_map_of_its_seed),
        cmocka_unit_test(a_name_must_be_printable_and_have_a_tank),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
