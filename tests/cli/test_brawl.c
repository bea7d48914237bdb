/* The brawl rules as commands show them: JSON, pictures, the inspector's pages, and map errors. */
#include <string.h>

#include "support/program.h"
#include "support/testing.h"

#define TANKS "tank 1 0 2 width=1 height=1 step=1\ntank 2 8 2 width=1 height=1 step=1 armour=3\n"

TEST(json_tells_what_cracked_fell_exploded_and_was_pushed)
{
    write_scratch_file("yard", "size 10 5\nwall 2 2 3 3\nbarrel 5 2\n" TANKS);
    const char *out =
        RUN("fire 270\nfire 90\nfire 270\nfire 0\nfire 270\n", "run", "yard", "--json", "--rule",
            "cover=2", "--rule", "barrels=1", "--rule", "knockback=1")
            .out;
    assert_contains(out, "\"broken\":[],\"cracked\":[[2,2,3,3]],\"pushed\":[],\"exploded\":[]");
    assert_contains(out, "\"met\":{\"kind\":\"barrel\",\"barrel\":1}");
    assert_contains(out, "\"exploded\":[{\"x\":5.5,\"y\":2.5}]");
    assert_contains(out, "\"broken\":[[2,2,3,3]],\"cracked\":[]");
    assert_contains(out, "\"pushed\":[{\"player\":2,\"tank\":1,\"x\":8,\"y\":3}]");
    assert_null(strstr(RUN("fire 270\n", "run", "yard", "--json").out, "broken"));
}

TEST(show_draws_cracks_gaps_steel_and_barrels)
{
    write_scratch_file("row", "1A.X*2\n");
    const char *out = RUN("fire 270\nshow\nfire 0\nfire 270\nshow\n", "run", "row", "--rule",
                          "cover=2", "--rule", "barrels=1")
                          .out;
    assert_contains(out, "|11%%. XXOO22|");
    assert_contains(out, "|11. . XXOO22|");
    assert_contains(RUN("show\n", "run", "row").out, "|11##. ##. 22|");
    assert_contains(
        RUN("", "map", "show", "row", "--json").out,
        "\"barrels\":[{\"x\":4.1,\"y\":0.1,\"width\":0.8,\"height\":0.8}],\"solid\":[2]");
}

TEST(the_inspector_has_pages_for_bursts_strikes_and_knockback)
{
    write_scratch_file("yard", "size 10 5\nwall 5 3 6 4\nbarrel 5 2\n" TANKS);
    const char *out = RUN("fire 270\nfire 0\nfire 270\n", "run", "yard", "--explain", "--rule",
                          "cover=2", "--rule", "barrels=1", "--rule", "knockback=3")
                          .out;
    assert_contains(out, "distance 2.50 <= radius 1.20");
    assert_contains(out, "strikes 2 >= cover 2");
    assert_contains(out, "centre 2.50 >= line 2.50");
    assert_contains(out, "2 of 3");
}

static void assert_fails_at(const char *map, const char *place)
{
    const program_run run = RUN("", "map", "check", write_scratch_file("bad", map));
    assert_int_equal(run.status, 1);
    assert_contains(run.err, place);
}

TEST(a_bad_barrel_or_setting_is_an_error_on_its_line)
{
    assert_fails_at("size 10 5\nwall 5 3 6 4\nbarrel 5 2.5\n" TANKS, "bad:3:");
    assert_fails_at("size 10 5\nbarrel 9.5 0\n" TANKS, "bad:2:");
    assert_fails_at("size 10 5\nbarrel 0.5 2\n" TANKS, "bad:2:");
    assert_fails_at("size 10 5\nbarrel 4 0\nbarrel 4.5 0\n" TANKS, "bad:3:");
    assert_fails_at("size 10 5\nbarrel 4\n" TANKS, "bad:2:");
    assert_fails_at("size 10 5\nwall 5 3 6 4 solid=very\n" TANKS, "bad:2:");
    assert_fails_at("size 10 5\ntank 1 0 0 solid=on\n", "bad:2:");
    assert_fails_at("1****************\n*****************\n", "bad:2:");
}

TEST(a_grid_whose_row_spells_barrel_is_still_a_grid)
{
    write_scratch_file("old", "barrel 1\n       2\n");
    assert_contains(RUN("", "map", "show", "old", "--json").out, "\"grid\":true");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(json_tells_what_cracked_fell_exploded_and_was_pushed),
        cmocka_unit_test(show_draws_cracks_gaps_steel_and_barrels),
        cmocka_unit_test(the_inspector_has_pages_for_bursts_strikes_and_knockback),
        cmocka_unit_test(a_bad_barrel_or_setting_is_an_error_on_its_line),
        cmocka_unit_test(a_grid_whose_row_spells_barrel_is_still_a_grid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
