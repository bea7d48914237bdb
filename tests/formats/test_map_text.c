/* What each spelling of a map means, each form that people save it in, and the way back to text. */
#include <string.h>

#include "core/formats/map_text.h"
#include "core/game/sight.h"
#include "support/games.h"
#include "support/random_maps.h"
#include "support/testing.h"

static const char wall_list[] = "tank-royale map 1\n"
                                "name Two rooms\n"
                                "size 2 1.5\n"
                                "wall 0.5 0.25 0.75 1 height=0.5\n"
                                "tank 1 0.1 0.2\n"
                                "tank 2 1.5 0.9 angle=180 colour=grey armour=2\n";

static const char grid[] = "NNNNN\n"
                           "W1.aO\n"
                           "W.A2O\n"
                           "SSSSS\n";

static const char lists[] = "obstacles_x = [[0, 0.2], [0.3, 0.7]]\n"
                            "obstacles_y = [[0, 0.2], [0.15, 0.2]]\n";

static void assert_box(tr_box actual, tr_length x0, tr_length y0, tr_length x1, tr_length y1)
{
    const tr_box expected = {x0, y0, x1, y1};
    assert_memory_equal(&actual, &expected, sizeof expected);
}

static void assert_reads_as(tr_slice saved, const tr_map *clean)
{
    tr_map map;
    tr_error error;
    if (!tr_read_map(saved, &map, &error)) {
        fail_msg("line %d: %s, in:\n%.300s", (int)error.line, error.message, saved.start);
    }
    assert_same_map(&map, clean);
    tr_map_free(&map);
}

static void assert_alike(const char *saved, const char *clean)
{
    tr_map map = make_map(clean);
    assert_reads_as(tr_slice_of(saved), &map);
    tr_map_free(&map);
}

/* Frees the map. */
static void assert_round_trip(tr_map map)
{
    tr_text text = {0};
    tr_write_map(&text, &map);
    assert_reads_as(tr_text_slice(&text), &map);
    tr_text_free(&text);
    tr_map_free(&map);
}

TEST(a_wall_list_sets_all_that_it_says)
{
    tr_map map =
        make_map("name Yard \\#2 # not this\ndescription Two walls.\nsize 3 2\n"
                 "crate repair 2 1.5\nrule ricochet=3\n"
                 "wall 1 1.0004 -0.5 0.5 color=olive height=0.2\n"
                 "tank 3 2.004 0.105 angle=-45 class=heavy color=teal width=0.3 height=0.2 "
                 "cannon-width=0.025 cannon-length=0.15 step=0.1 armor=5 range=0.75\n");
    assert_string_equal(map.name, "Yard #2");
    assert_string_equal(map.description, "Two walls.");
    assert_box(map.arena.bounds, 0, 0, 3000, 2000);
    assert_int_equal(map.rules.value[TR_RULE_RICOCHET], 3);
    assert_box(map.walls[0], -500, 500, 1000, 1000);
    assert_int_equal(map.wall_styles[0].colour, TR_OLIVE);
    assert_int_equal(map.wall_styles[0].height, 200);
    assert_int_equal(map.crates[0].kind, TR_CRATE_REPAIR);
    assert_box(map.crates[0].box, 2000, 1500, 2200, 1700);
    const tr_tank_plan *tank = &map.tanks[0];
    assert_box(tank->hull, 2000, 110, 2300, 310);
    assert_true(tank->player == 2 && tank->cannon == -4500 && tank->colour == TR_TEAL);
    assert_true(tank->has_class && tank->class == TR_HEAVY && tank->step == 100);
    assert_true(tank->cannon_width == 25 && tank->cannon_length == 150);
    assert_true(tank->armour == 5 && tank->range == 750);
    assert_round_trip(map);
}

TEST(a_tank_is_rounded_once_and_the_size_defaults)
{
    tr_map map = make_map("tank 1 0.1049 0.1046\n");
    assert_box(map.tanks[0].hull, 100, 100, 200, 150);
    assert_box(map.arena.bounds, 0, 0, 1000, 1000);
    tr_map_free(&map);
}

TEST(a_grid_has_its_first_row_on_top)
{
    tr_map map = make_map(grid);
    assert_box(map.arena.bounds, 0, 0, 5000, 4000);
    assert_int_equal(map.wall_count, 15);
    assert_box(map.walls[0], 0, 3000, 1000, 4000);
    assert_int_equal(map.wall_styles[0].colour, TR_DARK_RED);
    assert_int_equal(map.wall_styles[5].colour, TR_BRICK);
    assert_int_equal(map.wall_styles[6].colour, TR_ORANGE);
    assert_int_equal(map.wall_styles[14].colour, TR_OLIVE);
    assert_box(map.tanks[0].hull, 1100, 2100, 1900, 2900);
    assert_box(map.tanks[1].hull, 3100, 1100, 3900, 1900);
    assert_int_equal(map.tanks[1].step, 1000);
    assert_string_equal(map.note, "");
    assert_round_trip(map);
}

TEST(small_letters_are_crates)
{
    static const tr_crate_kind kinds[] = {TR_CRATE_ARMOUR, TR_CRATE_SPEED,  TR_CRATE_RANGE,
                                          TR_CRATE_REPAIR, TR_CRATE_SHELLS, TR_CRATE_CREDITS,
                                          TR_CRATE_RANDOM};
    tr_map map = make_map("1asrhmcq2\n");
    for (int i = 0; i < TR_COUNT_OF(kinds); i++) {
        assert_int_equal(map.crates[i].kind, kinds[i]);
    }
    assert_round_trip(map);
}

TEST(one_hash_is_player_1_and_more_are_walls)
{
    assert_alike("7.#.A.1\n", "2.1.A.2\n");
    tr_map walls = make_map("#4.3#\n");
    assert_int_equal(walls.wall_count, 2);
    assert_true(walls.tanks[0].player == 2 && walls.tanks[1].player == 3);
    assert_round_trip(walls);

    tr_map doubtful = make_map("1.#.2\n");
    assert_int_equal(tr_team_size(&doubtful, 1), 2);
    assert_contains(doubtful.note, "# was read as player 1");
    assert_round_trip(doubtful);
}

TEST(a_lone_tank_gets_an_opponent_far_off_and_hidden)
{
    /* The far end of the corridor is farther, but in sight. */
    assert_alike("#.........\n.AAAAAAAAA\n...AAAAAAA\n", "1.........\n.AAAAAAAAA\n..2AAAAAAA\n");
    assert_alike("2...\n", "2..1\n");
    assert_alike("#..a\n", "1.2a\n");
    tr_map map = make_map("// a yard\n#..\nAA.\n...\n");
    assert_contains(map.note, "added as player 2, in column 1 of line 4, out of its sight");
    assert_round_trip(map);

    tr_map walled_in = make_map("#A.\n");
    assert_int_equal(walled_in.tank_count, 1);
    assert_contains(walled_in.note, "no opponent");
    assert_round_trip(walled_in);
}

static bool is_hidden(const tr_map *map, tr_box one, tr_box other)
{
    tr_angle angle;
    return !tr_find_shot(&(tr_sight){&map->arena, one, other, NULL, 0}, &angle) &&
           !tr_find_shot(&(tr_sight){&map->arena, other, one, NULL, 0}, &angle);
}

TEST(no_hidden_cell_is_farther_than_the_added_opponent)
{
    for (uint64_t seed = 0; seed < 100; seed++) {
        tr_random random = tr_random_stream(seed, 0);
        tr_text text = {0};
        add_random_grid(&text, &random, 12, (int32_t)seed % 25);
        memcpy(&text.bytes[13 * (seed % 12) + 4], "#.", 2);
        tr_map map = make_map(tr_text_string(&text));
        const tr_box hull = map.tanks[0].hull;
        tr_reachable reach;
        assert_true(tr_find_reachable(&reach, &map.arena, hull, TR_UNIT, TR_EXACT, 1000));
        const int32_t steps =
            reach.places[tr_place_at(&reach, tr_corner(map.tanks[1].hull, 0))].steps;
        const bool hides = is_hidden(&map, hull, map.tanks[1].hull);
        for (int32_t i = 1; i < reach.count; i++) {
            const bool hidden =
                is_hidden(&map, hull, tr_box_at(reach.places[i].position, 800, 800));
            assert_true(hides ? !hidden || reach.places[i].steps <= steps
                              : !hidden && reach.places[i].steps <= steps);
        }
        tr_reachable_free(&reach);
        tr_text_free(&text);
        assert_round_trip(map);
    }
}

TEST(coordinate_lists_have_the_classic_arena_and_tanks)
{
    assert_alike(lists, "wall 0 0 0.2 0.2\nwall 0.3 0.15 0.7 0.2\n"
                        "tank 1 0.1 0.2\ntank 2 0.1 0.9 angle=180\n");
    assert_alike("obstacles_x = []\nobstacles_y = []\n",
                 "tank 1 0.1 0.2\ntank 2 0.1 0.9 angle=180\n");
}

typedef struct {
    const char *before, *line_end, *space, *after;
    int utf16_high_byte; /* 1 or 2 for its place in a pair; 0 for UTF-8 */
} saving;

static void assert_saved_form_reads(const char *clean, saving form)
{
    tr_text text = {0};
    tr_text_add(&text, form.before);
    for (const char *at = clean; at[1] != '\0'; at++) {
        const char plain[] = {*at, '\0'};
        tr_text_add(&text, *at == '\n' ? form.line_end : *at == ' ' ? form.space : plain);
    }
    tr_text_add(&text, form.after);
    tr_text wide = {0};
    tr_text_add(&wide, form.utf16_high_byte == 1 ? "\xFE\xFF" : "\xFF\xFE");
    for (size_t i = 0; i < text.length; i++) {
        const char pair[] = {0, text.bytes[i], 0};
        tr_text_add_slice(&wide, (tr_slice){pair + (form.utf16_high_byte == 1 ? 0 : 1), 2});
    }
    tr_map map = make_map(clean);
    assert_reads_as(tr_text_slice(form.utf16_high_byte > 0 ? &wide : &text), &map);
    tr_map_free(&map);
    tr_text_free(&wide);
    tr_text_free(&text);
}

TEST(all_three_read_the_same_however_they_are_saved)
{
    static const saving forms[] = {
        {"", "\r\n", " ", "\r\n", 0},         {"", "\r", " ", "\r", 0},
        {"\xEF\xBB\xBF", "\n", " ", "\n", 0}, {"", "\r\n", " ", "\r\n", 1},
        {"", "\r\n", " ", "\r\n", 2},         {"", "\n", " ", "", 0},
        {"\n  \n", "\n", " ", "\n\n \n", 0},  {"", "   \n", " ", "  \n", 0},
        {"", "\t\n", " ", "\t\n", 0},         {"", "\xC2\xA0\n", "\xC2\xA0", "\n", 0},
    };
    static const char *const maps[] = {wall_list, grid, lists, "####\n#1 2\n#\n"};
    for (int map = 0; map < TR_COUNT_OF(maps); map++) {
        for (int form = 0; form < TR_COUNT_OF(forms); form++) {
            assert_saved_form_reads(maps[map], forms[form]);
        }
    }
}

TEST(a_wall_list_may_be_typed_loosely)
{
    assert_alike("# mine\n  NAME\tTwo rooms  # so far\n\tTank 1 ,1 0,2\n"
                 "WALL .75 1 .5 0,25 HEIGHT = 5e-1\n\n"
                 "tank\t2\t1.50\t+0.9\tColor=Gray\tarmor=2 angle=180#red\nSize 2.0 1,5\n",
                 wall_list);
}

TEST(a_grid_may_come_from_a_spreadsheet)
{
    assert_alike("N,N,N,N,N\nW,1,,a,O\nW, ,A,2,O\nS,S,S,S,S\n", grid);
    assert_alike("sep=;\nN;N;N;N;N\nW;1;.;a;O\nW;;A;2;O\nS;S;S;S;S\n", grid);
    assert_alike("N\tN\tN\tN\tN\nW\t1\t\ta\tO\nW\t\tA\t2\tO\nS\tS\tS\tS\tS\n", grid);
    assert_alike("\"// name Yard, east\",,\n,,\n\"1\",\"\",\"2\"\n,A,\n",
                 "// name Yard, east\n...\n1.2\n.A.\n");
    assert_alike("\t\t\n1\n\t\t2\n", "...\n1..\n..2\n");
}

TEST(a_grid_of_spaces_has_its_short_rows_filled)
{
    assert_alike("AAAA\n1\n\n  2\n", "AAAA\n1...\n....\n..2.\n");
    assert_alike("A..A\n1.2 \n", "A..A\n1.2.\n");
}

TEST(a_grids_comments_may_carry_a_name_a_description_and_rules)
{
    tr_map map = make_map("// Name: Yard #2, east\n// description Small.\n// rule lob=3\n"
                          "// rule of thumb: speed = life\n1.A // a wall; then\n// between\n..2\n");
    assert_string_equal(map.name, "Yard #2, east");
    assert_string_equal(map.description, "Small.");
    assert_int_equal(map.rules.value[TR_RULE_LOB], 3);
    assert_box(map.arena.bounds, 0, 0, 3000, 2000);
    assert_round_trip(map);
}

static void assert_noted(const char *text, const char *note)
{
    tr_map map = make_map(text);
    assert_string_equal(map.note, note);
    tr_map_free(&map);
}

TEST(cells_that_may_not_have_been_meant_are_pointed_out)
{
    assert_noted("# my map\n#1    2#\n", "Line 1 was read as cells; a comment starts with //.");
    assert_noted("1,,\n\n,,2\n", "Line 2 is blank, and was read as a row of floor.");
    assert_noted("  1.\n  .2\n", "The spaces before each row were read as floor.");
    assert_noted("A A A A\nA 1 . 2\n",
                 "The spaces between cells were read as floor; commas would separate them.");
    assert_noted("A A A A\nA1   2A\n", "");
    assert_noted("1,,\n,,\n,,2\n", "");
    assert_noted(" 1\n\n 2\n", "");
}

TEST(coordinate_lists_may_be_part_of_a_program)
{
    assert_alike("import numpy as np\n# obstacles_x = [[1, 2]]\nsize = 3\n"
                 "    self.obstacles_y: list = np.array([(0, .2), (0.2, 0.15)])  # y\n"
                 "obstacles_x=[\n    [0, 0.2],  # the corner\n    [0.3,\n 0.7,],\n];\n"
                 "obstacles_x == obstacles_y\nprint(obstacles_x[0])\n"
                 "self.obstacles_x = obstacles_x  # kept\ndraw(\n  obstacles_y=self.obstacles_y)\n"
                 "if shown: print(obstacles_x)  # later: obstacles_x.pop()\n",
                 lists);
}

TEST(a_wall_lists_line_among_coordinate_lists_is_pointed_out)
{
    assert_noted("obstacles_x = []\nobstacles_y = []\ntank 1 0.5 0.5\n",
                 "Line 3 was skipped: a wall list's lines do nothing beside coordinate lists.");
    assert_noted("obstacles_x = []\nobstacles_y = []\nsize = 3\ntank += 1\n", "");
}

TEST(a_long_name_is_cut_between_characters)
{
    tr_text text = {0};
    tr_text_add(&text, "name x");
    for (int i = 0; i < 100; i++) {
        tr_text_add(&text, "\xC3\xA9");
    }
    tr_text_add(&text, "\n");
    tr_map map = make_map(tr_text_string(&text));
    assert_int_equal(strlen(map.name), 1 + 2 * 45 + 3);
    assert_contains(map.name, "\xC3\xA9...");
    assert_round_trip(map);
    tr_text_free(&text);
}

TEST(awkward_names_survive_being_written)
{
    assert_round_trip(make_map("name \\\\# obstacles_x = \x1b[1m // \\\n"));
    assert_round_trip(make_map("// name \"a\",b;\tc \\# //,\n// description wall 1\n1.2\n"));
}

TEST(the_largest_maps_survive_being_written)
{
    tr_text text = {0};
    tr_text_add(&text, "size 1000 1000\n");
    for (int wall = 0; wall < TR_MAX_WALLS; wall++) {
        tr_text_printf(&text, "wall -2e3 -2e3 -.001 -%d.001 color=dark-red height=2e3\n",
                       wall % 1999);
    }
    for (int tank = 0; tank < TR_MAX_TANKS; tank++) {
        tr_text_printf(&text, "tank %d %d 999.95\n", 4 - tank % 4, tank);
    }
    assert_true(text.length <= TR_MAX_MAP_BYTES);
    assert_round_trip(make_map(tr_text_string(&text)));

    tr_text_clear(&text);
    tr_random random = tr_random_stream(1, 0);
    add_random_grid(&text, &random, TR_MAX_GRID_SIDE, 20);
    memcpy(text.bytes, "43214321", 8);
    assert_round_trip(make_map(tr_text_string(&text)));
    tr_text_free(&text);
}

TEST(a_grid_that_was_edited_past_its_spelling_is_written_as_a_wall_list)
{
    tr_map map = make_map("1.A.2\n");
    map.walls[0].x1 -= 500;
    tr_text text = {0};
    tr_write_map(&text, &map);
    assert_contains(tr_text_string(&text), "\nwall 2 0 2.5 1\ntank 1 0.1 0.1 width=0.8");
    tr_text_free(&text);
    tr_map_free(&map);
}

TEST(damaged_maps_are_refused_or_survive_being_written)
{
    static const char marks[] = " \t\n#/,;\"=[]().-e019aA\\";
    static const char *const maps[] = {wall_list, grid, lists, "// name x\n1,,A\n#,a,2\n"};
    int accepted = 0;
    for (uint64_t seed = 0; seed < 20000; seed++) {
        tr_random random = tr_random_stream(seed, 1);
        tr_text text = {0};
        tr_text_add(&text, maps[seed % 4]);
        for (uint64_t harm = 0; harm <= seed % 3; harm++) {
            const char mark = marks[tr_random_below(&random, sizeof marks - 1)];
            text.bytes[tr_random_below(&random, (int32_t)text.length)] = mark;
        }
        tr_map map;
        tr_error error;
        if (tr_read_map(tr_text_slice(&text), &map, &error)) {
            assert_round_trip(map);
            accepted++;
        }
        tr_text_free(&text);
    }
    assert_in_range(accepted, 1000, 19000);
}

static bool read_added(tr_keyword_reader *reader, void *text)
{
    tr_text_add_slice(text, reader->values);
    return true;
}

TEST(a_wider_format_adds_keywords_to_a_wall_list_or_a_grid)
{
    static const tr_keyword rows[] = {{"tank-royale", read_added, TR_ONCE, 0},
                                      {"brief", read_added, TR_ONCE, 0}};
    static const char *const cases[][2] = {
        {"tank-royale tale 1\nname N\nbrief Go # now\nwall 0 0 1 1\n", " tale 1 Go"},
        {"// tank-royale tale 1\n// name N\n// prose\n// brief Go #1\nA.\n", " tale 1 Go #1"},
        {"name N\nbreif Go\n", "2: 'breif' is not a keyword (did you mean brief?)"},
        {"// brief a\nA.\n// brief b\n", "3: 'brief' was already given on line 1"},
    };
    for (int i = 0; i < TR_COUNT_OF(cases); i++) {
        tr_text found = {0};
        tr_keyword_table added = {.rows = rows, .count = TR_COUNT_OF(rows), .target = &found};
        tr_map map;
        tr_error error;
        if (tr_read_map_with(tr_slice_of(cases[i][0]), &added, &map, &error)) {
            assert_string_equal(tr_text_string(&found), cases[i][1]);
            assert_string_equal(map.name, "N");
            assert_int_equal(map.wall_count, 1);
            tr_map_free(&map);
        } else {
            tr_text_printf(&found, "%d: %s", (int)error.line, error.message);
            assert_true(i >= 2);
            assert_contains(tr_text_string(&found), cases[i][1]);
        }
        tr_text_free(&found);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wall_list_sets_all_that_it_says),
        cmocka_unit_test(a_tank_is_rounded_once_and_the_size_defaults),
        cmocka_unit_test(a_grid_has_its_first_row_on_top),
        cmocka_unit_test(small_letters_are_crates),
        cmocka_unit_test(one_hash_is_player_1_and_more_are_walls),
        cmocka_unit_test(a_lone_tank_gets_an_opponent_far_off_and_hidden),
        cmocka_unit_test(no_hidden_cell_is_farther_than_the_added_opponent),
        cmocka_unit_test(coordinate_lists_have_the_classic_arena_and_tanks),
        cmocka_unit_test(all_three_read_the_same_however_they_are_saved),
        cmocka_unit_test(a_wall_list_may_be_typed_loosely),
        cmocka_unit_test(a_grid_may_come_from_a_spreadsheet),
        cmocka_unit_test(a_grid_of_spaces_has_its_short_rows_filled),
        cmocka_unit_test(a_grids_comments_may_carry_a_name_a_description_and_rules),
        cmocka_unit_test(cells_that_may_not_have_been_meant_are_pointed_out),
        cmocka_unit_test(coordinate_lists_may_be_part_of_a_program),
        cmocka_unit_test(a_wall_lists_line_among_coordinate_lists_is_pointed_out),
        cmocka_unit_test(a_long_name_is_cut_between_characters),
        cmocka_unit_test(awkward_names_survive_being_written),
        cmocka_unit_test(the_largest_maps_survive_being_written),
        cmocka_unit_test(a_grid_that_was_edited_past_its_spelling_is_written_as_a_wall_list),
        cmocka_unit_test(damaged_maps_are_refused_or_survive_being_written),
        cmocka_unit_test(a_wider_format_adds_keywords_to_a_wall_list_or_a_grid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
