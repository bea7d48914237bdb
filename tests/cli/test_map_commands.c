/* `map` and `cast`, through the real program. */
#include <string.h>

#include "support/program.h"
#include "support/testing.h"

static const char yard[] = "NNNNN\n"
                           "..A..\n"
                           ".A...\n"
                           "...1.\n"
                           "2A...\n";

static void assert_prints(program_run run, const char *expected)
{
    assert_string_equal(run.err, "");
    assert_string_equal(run.out, expected);
    assert_int_equal(run.status, 0);
}

static void assert_fails(program_run run, int status, const char *cause)
{
    assert_contains(run.err, cause);
    assert_string_equal(run.out, "");
    assert_int_equal(run.status, status);
}

TEST(list_names_the_built_in_maps_and_ones_own)
{
    write_scratch_file(".local/share/tank-royale/maps/mine.map",
                       "name x\ndescription Red\x1b[31m\n");
    write_scratch_file(".local/share/tank-royale/maps/torn.map", "wall 1\n");
    const program_run run = RUN("", "map", "list");
    assert_int_equal(run.status, 0);
    assert_int_equal(strncmp(run.out, "classic       The original duel", 31), 0);
    assert_contains(run.out, "\nrandom ");
    assert_contains(run.out, "\nmine          Red\\x1b[31m\ntorn          (cannot be read");
}

TEST(check_tells_errors_from_warnings)
{
    assert_prints(RUN("", "map", "check", "classic"),
                  "classic: ok: 1 x 1, 8 walls, 2 players, 2 tanks\n");
    const program_run warned = RUN("", "map", "check", "classic", "--rule", "ricochet=2");
    assert_contains(warned.out, "classic: warning: Moving first, player 2 can hit");
    assert_int_equal(warned.status, 0);
    assert_contains(RUN("", "map", "check", write_scratch_file("odd", "1A#A2\n")).out,
                    "odd: note: The one # was read as player 1");
    assert_fails(RUN("", "map", "check", write_scratch_file("bad", "1..\n.2\n")), 1,
                 "bad:2: this row is ragged");
    assert_fails(RUN("", "map", "check", write_scratch_file("solo", "tank 1 0 0\n")), 1,
                 "solo: a game needs tanks of at least two players");
    assert_fails(RUN("", "map", "check", write_scratch_file("bare", "size 1 1\n")), 1, "no tank");
    assert_fails(RUN("", "map", "check"), 2, "map check MAP");
}

TEST(show_draws_or_describes)
{
    write_scratch_file("row", "// name A \"row\"\n// rule lob=1\n1Aa2\n");
    assert_contains(RUN("", "map", "show", "row").out, "|11##**22|");
    assert_prints(
        RUN("", "map", "show", "row", "--json"),
        "{\"name\":\"A \\\"row\\\"\",\"description\":\"\",\"width\":4,\"height\":1,"
        "\"grid\":true,\"walls\":[[1,0,2,1]],\"tanks\":["
        "{\"player\":1,\"x\":0.1,\"y\":0.1,\"width\":0.8,\"height\":0.8,\"step\":1,\"angle\":0},"
        "{\"player\":2,\"x\":3.1,\"y\":0.1,\"width\":0.8,\"height\":0.8,\"step\":1,\"angle\":0}],"
        "\"crates\":[{\"kind\":\"armour\",\"x\":2.1,\"y\":0.1,\"width\":0.8,\"height\":0.8}],"
        "\"barrels\":[],\"solid\":[],\"rules\":[\"lob=1\"],\"note\":\"\"}\n");
}

TEST(generate_writes_the_map_that_random_names)
{
    write_scratch_file("made", RUN("", "map", "generate", "--seed", "9").out);
    assert_prints(RUN("", "map", "show", "made", "--json"),
                  RUN("", "map", "show", "random", "--seed", "9", "--json").out);
    assert_contains(RUN("", "map", "generate", "--seed", "9", "--grid").out, "// name Random 9\n");
    write_scratch_file("made", RUN("", "map", "generate", "--seed", "9", "--rules", "brawl").out);
    assert_prints(RUN("", "map", "show", "made", "--json"),
                  RUN("", "map", "show", "random-brawl", "--seed", "9", "--json").out);
    assert_contains(RUN("", "map", "show", "made", "--json").out, "\"cover=2\"");
    assert_int_equal(RUN("", "map", "generate", "--grid", "--rules", "brawl").status, 2);
}

TEST(cast_starts_from_player_1s_centre)
{
    assert_prints(RUN("", "cast", "classic", "--angle", "0"),
                  "From (0.15, 0.225) the ray flies until wall 3 stops it at (0.15, 0.4), a "
                  "distance of 0.175.\n");
    assert_prints(RUN("", "cast", "classic", "--angle", "90", "--json"),
                  "{\"x\":0,\"y\":0.225,\"distance\":0.15,\"wall\":null}\n");
}

static void assert_cast(const char *from, const char *angle, const char *expected)
{
    write_scratch_file("yard", yard);
    assert_prints(RUN("", "cast", "yard", "--json", "--from", from, "--angle", angle), expected);
    assert_prints(
        RUN("", "cast", "yard", "--json", "--from", from, "--angle", angle, "--method", "grid"),
        expected);
}

TEST(on_a_grid_cast_names_the_first_cell_that_touches_the_end)
{
    assert_cast("3.5,1.5", "0", "{\"x\":3.5,\"y\":4,\"distance\":2.5,\"wall\":4,\"cell\":[3,0]}\n");
    assert_cast("3.5,1.5", "180",
                "{\"x\":3.5,\"y\":0,\"distance\":1.5,\"wall\":null,\"cell\":null}\n");
    /* A closed gap; a seam; and a corner where the wall entered is not the first. */
    assert_cast("3.5,1.5", "45",
                "{\"x\":2,\"y\":3,\"distance\":2.12132,\"wall\":6,\"cell\":[2,1]}\n");
    assert_cast("4,1", "0", "{\"x\":4,\"y\":4,\"distance\":3,\"wall\":4,\"cell\":[3,0]}\n");
    assert_cast("3.5,3.5", "-45",
                "{\"x\":4,\"y\":4,\"distance\":0.707107,\"wall\":4,\"cell\":[3,0]}\n");
}

TEST(the_stepped_method_overshoots)
{
    write_scratch_file("yard", yard);
    assert_prints(
        RUN("", "cast", "yard", "--angle", "0", "--method", "step", "--step", "0.75", "--json"),
        "{\"x\":3.5,\"y\":4.5,\"distance\":3,\"wall\":4,\"cell\":[3,0],\"steps\":4}\n");
    assert_fails(RUN("", "cast", "yard", "--angle", "0", "--method", "grid", "--step", "1"), 2,
                 "only with --method step");
    write_scratch_file("wide", "size 100 100\n");
    assert_fails(RUN("", "cast", "wide", "--angle", "0", "--from", "1,1", "--step", "1e-6"), 2,
                 "give a longer --step");
}

TEST(cast_refuses_a_bad_start)
{
    write_scratch_file("yard", yard);
    assert_fails(RUN("", "cast", "yard", "--angle", "0", "--from", "0.5,4.5"), 1, "inside a wall");
    assert_fails(RUN("", "cast", "yard", "--angle", "0", "--from", "1,4.5"), 1, "inside a wall");
    assert_fails(RUN("", "cast", "yard", "--angle", "0", "--from", "6,1"), 1, "outside the arena");
    assert_fails(RUN("", "cast", write_scratch_file("bare", "A.\n"), "--angle", "0"), 1, "--from");
    assert_fails(RUN("", "cast", "yard"), 2, "needs --angle");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(list_names_the_built_in_maps_and_ones_own),
        cmocka_unit_test(check_tells_errors_from_warnings),
        cmocka_unit_test(show_draws_or_describes),
        cmocka_unit_test(generate_writes_the_map_that_random_names),
        cmocka_unit_test(cast_starts_from_player_1s_centre),
        cmocka_unit_test(on_a_grid_cast_names_the_first_cell_that_touches_the_end),
        cmocka_unit_test(the_stepped_method_overshoots),
        cmocka_unit_test(cast_refuses_a_bad_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
