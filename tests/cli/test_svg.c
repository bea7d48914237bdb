/* Maps and turns as SVG. */
#include <string.h>

#include "support/program.h"
#include "support/testing.h"

/* The arena is 640 pixels across, with y = 1 at the top. */
static const char map[] =
    "name <script>&\"\x1b\ndescription ]]> \xEF\xBF\xBF\nwall 0.25 0.5 0.75 0.625\n"
    "tank 1 0.45 0.1\ntank 2 0.8 0.8\n";

TEST(a_map_has_axes_and_wall_numbers_and_its_name_stays_text)
{
    const program_run run = RUN("", "map", "show", write_scratch_file("m.map", map), "--svg");
    assert_int_equal(run.status, 0);
    assert_contains(run.out, "<rect x=\"160\" y=\"240\" width=\"320\" height=\"80\"");
    assert_contains(run.out, "<text x=\"320\" y=\"284\" >1</text>");
    assert_contains(run.out, "<text x=\"320\" y=\"659\" text-anchor=\"middle\">0.5</text>");
    assert_contains(run.out, "&#60;script&#62;&#38;&#34;\\x1b");
    assert_null(strstr(run.out, "<script"));
    assert_null(strstr(run.out, "\xEF\xBF\xBF"));
    assert_int_equal(RUN("", "map", "show", "--svg", "--json").status, 2);
}

TEST(a_turn_is_drawn_with_its_shot)
{
    const char *shot = "<line x1=\"320\" y1=\"544\" x2=\"320\" y2=\"320\"";
    RUN("fire 0\nleft\n", "run", write_scratch_file("m.map", map), "--record", "game.txt");
    assert_contains(RUN("", "replay", "game.txt", "--svg", "--turn", "1").out, shot);

    const program_run last = RUN("", "replay", "game.txt", "--svg");
    assert_null(strstr(last.out, shot));
    assert_contains(last.out, "<rect x=\"480\" y=\"96\" width=\"64\" height=\"32\" fill=\"none\"");
    assert_int_equal(RUN("", "replay", "game.txt", "--svg", "--turn", "3").status, 2);
    assert_int_equal(RUN("", "replay", "game.txt", "--turn", "1").status, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_map_has_axes_and_wall_numbers_and_its_name_stays_text),
        cmocka_unit_test(a_turn_is_drawn_with_its_shot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
