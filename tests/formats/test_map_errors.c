/* Each thing that can be wrong with a map's text: its line, and its cause. */
#include "core/formats/map_text.h"
#include "support/testing.h"

static void assert_refused(const char *text, int32_t line, const char *cause)
{
    tr_map map;
    tr_error error;
    if (tr_read_map(tr_slice_of(text), &map, &error)) {
        fail_msg("this was accepted:\n%.200s", text);
    }
    assert_contains(error.message, cause);
    assert_int_equal(error.line, line);
}

static void assert_too_many(const char *start, const char *each, int most, const char *end,
                            int32_t line, const char *cause)
{
    tr_text text = {0};
    tr_text_add(&text, start);
    for (int i = 0; i <= most; i++) {
        tr_text_add(&text, each);
    }
    tr_text_add(&text, end);
    assert_refused(tr_text_string(&text), line, cause);
    tr_text_free(&text);
}

TEST(a_file_with_nothing_in_it)
{
    assert_refused("", 0, "empty");
    assert_refused(" \n// to do\n", 0, "empty");
}

TEST(versions)
{
    assert_refused("# new\ntank-royale map 2\nportal 1 1\n", 2, "newer than version 1");
    assert_refused("// tank-royale map 12\n1.2\n", 1, "version 12");
    assert_refused("tank-royale map one\n", 1, "write 'tank-royale map 1'");
    assert_refused("tank-royale record 1\n", 1, "record of a game");
}

TEST(keywords_and_settings)
{
    assert_refused("size 1 1\r\nwal 0 0 1 1\r\n", 2, "'wal' is not a keyword (did you mean wall?)");
    assert_refused("size 1 1\r\r// note\r", 3, "starts with #");
    assert_refused("size 1 1\n\x1b[2J\n", 2, "'\\x1b[2J'");
    assert_refused("size 1 1\n\nsize 2 2\n", 3, "already given on line 1");
    assert_refused("tank 1 0 0 angel=5\n", 1, "did you mean angle?");
    assert_refused("wall 0 0 1 1 class=scout\n", 1, "use height, colour or solid");
    assert_refused("tank 1 0 0 step=1 step=2\n", 1, "step is given twice");
    assert_refused("tank 1 0 0 step=\n", 1, "step has no value");
    assert_refused("tank 1 0 0 class=hevy\n", 1, "did you mean heavy?");
    assert_refused("tank 1 0 0 colour=puce\n", 1, "'puce'");
    assert_refused("crate amour 0 0\n", 1, "did you mean armour?");
    assert_refused("size 1 1\nrule ricochet=9\n", 2, "from 0 to 8");
    assert_refused("rule lob=1\nrule lob=1\nrule lob=2\n", 3, "an earlier line has lob=1");
    assert_refused("// rule lob=1\n1.2\n// rule lob=0\n", 3, "an earlier line has lob=1");
    assert_refused("1.2\n// rule ricoshet=1\n", 2, "did you mean ricochet?");
}

TEST(values)
{
    assert_refused("wall 0 0 1\n", 1, "a value is missing; write 'wall X0 Y0 X1 Y1'");
    assert_refused("tank 1 0.5 angle=3\n", 1, "a value is missing");
    assert_refused("wall 0 0 1 1 1\n", 1, "'1' is left over");
    assert_refused("size 1 1 1\n", 1, "'1' is left over");
    assert_refused("wall 0 0 1 l\n", 1, "'l' is not a number");
    assert_refused("wall 0.1, 0.1, 0.2, 0.2\n", 1, "spaces between numbers");
    assert_refused("wall 0 0 1 nan\n", 1, "not a number");
    assert_refused("tank 0 0 0\n", 1, "from 1 to the limit of 4");
    assert_refused("tank 1 0 0 width=0.004\n", 1, "from 0.01");
    assert_refused("tank 1 0 0 angle=3601\n", 1, "-3600 to 3600");
    assert_refused("tank 1 0 0 armour=0\n", 1, "from 1 to");
    assert_refused("tank 1 0 0 range=11\n", 1, "share of the arena's longer side");
    assert_refused("size 0 1\n", 1, "width cannot be '0'");
}

TEST(walls_and_tanks)
{
    assert_refused("size 1 1\nwall 0.2 0 0.2 1\n", 2, "no area");
    assert_refused("wall 0 0.2 1 0.2004\n", 1, "no area");
    assert_refused("tank 1 0 0\ntank 2 0.5 0.5\nwall 0.55 0 0.56 1\n", 2,
                   "inside the wall from (0.55, 0) to (0.56, 1)");
    assert_refused("tank 1 0 0\n\ntank 2 0.09 0.04\n", 3, "overlaps player 1's tank");
    assert_refused("tank 1 1.5 0\nsize 1.55 1\n", 1, "outside the arena");
}

TEST(grids)
{
    assert_refused("// yard\nA..A\n1.2\nA..A\n", 3, "it has 3 cells where others have 4");
    assert_refused("A...A\n1..2\nA..A\n", 1, "it has 5 cells where others have 4");
    assert_refused("1..\n\n..2\n", 2, "ragged");
    assert_refused("1,.,.\n.,2\n", 2, "ragged");
    assert_refused("# my yard\n1..\n..2\n", 1, "a comment starts with //");
    assert_refused("1..\n.!2\n", 2, "'!' in column 2");
    assert_refused("1..\n.\xE2\x96\x88"
                   "2\n",
                   2, "'\xE2\x96\x88' in column 2");
    assert_refused("1,AB,2\n", 1, "'AB' in column 2");
    assert_refused("1..\n.52\n", 2, "the digit 5 in column 2");
    assert_refused("1.0\n", 1, "the digit 0");
}

TEST(a_stray_separator_in_a_typed_grid_is_blamed_on_its_own_line)
{
    assert_refused("AAAAA\nA1,2A\nAAAAA\n", 2, "',' in column 3");
    assert_refused("AAAAA\nA1.2A\nAAAAA;\n", 3, "';' in column 6");
    assert_refused("AAAAA\nA1\t2A\nAAAAA\n", 2, "column 3 is a tab");
    assert_refused("\tAAAA\n\tA1.2\n", 1, "column 1 is a tab");
    assert_refused("A,A,A\n1,,2\nAAA\n", 3, "'AAA' in column 1");
}

TEST(coordinate_lists)
{
    assert_refused("\nobstacles_x = [[0, 1]]\n", 2, "obstacles_y is missing");
    assert_refused("obstacles_y = [[0, 1]]\n", 1, "obstacles_x is missing");
    assert_refused("obstacles_x = [[0, 1],\n [0, 1]]\nobstacles_y = [[0, 1]]\n", 3,
                   "has 2 ranges but obstacles_y has 1");
    assert_refused("obstacles_x = [\n[0,3, 0,7]]\n", 2, "two numbers with decimal points");
    assert_refused("obstacles_x = [[0, 1]\n[0, 1]]\n", 2, "a comma");
    assert_refused("obstacles_x = [[0, 1],\n", 1, "ends inside a list");
    assert_refused("obstacles_x = [[0, 1/3]]\n", 1, "'1/3' is not a number");
    assert_refused("obstacles_x = walls\n", 1, "opening [");
    assert_refused("obstacles_x = [[0, 1]] * 2\n", 1, "'* 2' follows the list");
    assert_refused("obstacles_x = []\nobstacles_x = []\n", 2, "already given on line 1");
    assert_refused("obstacles_x = []\nobstacles_x.append([0, 1])\n", 2, "Python is not run");
    assert_refused("obstacles_x = []\nobstacles_x += [[0, 1]]\n", 2, "Python is not run");
    assert_refused("obstacles_x = [[0, 1]]\nobstacles_x[0][1] = 2\n", 2, "Python is not run");
    assert_refused("obstacles_x = []\nif hard: obstacles_y.append(w)\n", 2, "changes obstacles_y");
    assert_refused("obstacles_x = []\nn = 1; obstacles_x = more\n", 2, "changes obstacles_x");
    assert_refused("obstacles_x = []\nobstacles_x[1:] = more\n", 2, "changes obstacles_x");
    assert_refused("obstacles_x = []\ndel obstacles_x[0]\n", 2, "changes obstacles_x");
    assert_refused("obstacles_x = []\nobstacles_x.sort()\n", 2, "changes obstacles_x");
    assert_refused("obstacles_x = []\nobstacles_x /= 100\n", 2, "changes obstacles_x");
    assert_refused("obstacles_x = []\nobstacles_x = obstacles_x[1:]\n", 2, "already given");
    assert_refused("obstacles_x = [[0, 1]]\nobstacles_y = [[0.5, 0.5]]\n", 2, "no area");
    assert_refused("obstacles_x = [[0.5, 1],\n[0, 1]]\nobstacles_y = [[0, 1], [0.9, 1]]\n", 2,
                   "player 2's tank");
}

TEST(limits)
{
    assert_refused("size 1000.001 1\n", 1, "limit of 1000");
    assert_refused("wall 0 0 1 2000.001\n", 1, "-2000 to 2000");
    assert_refused("tank 5 0 0\n", 1, "limit of 4");
    assert_too_many("", "tank 2 0 0\n", 8, "", 9, "limit is 8 tanks");
    assert_too_many("", "3\n", 8, "", 9, "limit is 8 tanks");
    assert_too_many("", "wall 0 0 1 1\n", 65536, "", 65537, "limit is 65,536");
    assert_too_many("", "crate speed 0 0\n", 65536, "", 65537, "limit is 65,536");
    assert_too_many("obstacles_x = [\n", "[0, 1],\n", 65536, "]", 65538, "limit is 65,536");
    assert_too_many("\n", ".", 256, "\n", 2, "256 x 256");
    assert_too_many("", ".\n", 256, "", 257, "256 x 256");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_with_nothing_in_it),
        cmocka_unit_test(versions),
        cmocka_unit_test(keywords_and_settings),
        cmocka_unit_test(values),
        cmocka_unit_test(walls_and_tanks),
        cmocka_unit_test(grids),
        cmocka_unit_test(a_stray_separator_in_a_typed_grid_is_blamed_on_its_own_line),
        cmocka_unit_test(coordinate_lists),
        cmocka_unit_test(limits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
