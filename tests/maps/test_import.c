/* Other programs' maps: a small sample of each kind, and one keep as each is really found. */
#include <glob.h>
#include <string.h>

#include "core/formats/map_text.h"
#include "core/game/sight.h"
#include "core/maps/import/import.h"
#include "core/maps/opening.h"
#include "support/games.h"
#include "support/program.h"
#include "support/testing.h"
#include "system/store/map_files.h"

#define SAMPLES TR_SOURCE_DIR "/tests/maps/samples/"
#define ROOM "#####\n#...#\n#.#.#\n#...#\n#####\n"
#define POST "1#2\n.#.\n...\n"
#define POST_TILES "0,7,0,0,7,0,0,0,0"
#define LAYER(name, tiles) "<layer name='" name "' width='3'><data>" tiles "</data></layer>"
#define PACKED(method, data)                                                                       \
    "<layer width='3'><data encoding='base64' compression='" method "'>" data "</data></layer>"

static tr_map load_sample(const char *path)
{
    tr_map map;
    tr_error error;
    if (!load_map(path, 0, &map, &error)) {
        fail_msg("%s:%d: %s", path, (int)error.line, error.message);
    }
    assert_true(map.is_imported);
    assert_int_equal(tr_count_players(&map), 2);
    return map;
}

static void assert_tank_at(const tr_map *map, int32_t tank, int column, int row)
{
    assert_int_equal(map->tanks[tank].hull.x0 / TR_UNIT, column);
    assert_int_equal((map->height - map->tanks[tank].hull.y0) / TR_UNIT, row);
}

static void assert_hidden_and_near(const tr_map *map)
{
    tr_angle angle;
    for (int tank = 0; tank < 2; tank++) {
        const tr_sight sight = {.arena = &map->arena,
                                .hull = map->tanks[tank].hull,
                                .target = map->tanks[1 - tank].hull};
        assert_false(tr_find_shot(&sight, &angle));
    }
    assert_in_range(tr_start_distance(map), 1, 30);
}

/* Frees the map, once its rows are seen to be as expected. */
static void assert_rows(tr_map *map, const char *expected)
{
    tr_text text = {0};
    tr_write_map(&text, map);
    assert_string_equal(strchr(tr_text_string(&text), '\n') + 1, expected);
    tr_text_free(&text);
    tr_map_free(map);
}

static void assert_imports(const char *text, tr_import_options options, const char *expected)
{
    tr_map map;
    tr_error error;
    if (!tr_import_map(tr_slice_of(text), &options, &map, &error)) {
        fail_msg("%s", error.message);
    }
    assert_rows(&map, expected);
}

static void assert_refused(const char *text, int line, const char *cause)
{
    tr_map map;
    tr_error error;
    assert_false(tr_open_map(tr_slice_of(text), TR_FOR_A_GAME, NULL, &map, &error));
    assert_contains(error.message, cause);
    assert_int_equal(error.line, line);
}

static void assert_noted(const char *text, const char *remark, bool is_expected)
{
    tr_map map;
    tr_error error;
    assert_true(tr_open_map(tr_slice_of(text), TR_FOR_A_GAME, NULL, &map, &error));
    assert_int_equal(strstr(map.note, remark) != NULL, is_expected);
    tr_map_free(&map);
}

TEST(each_small_sample_has_its_right_reading)
{
    static const struct {
        const char *file;
        int columns, rows, walls;
        int starts;      /* the first is at (1, 1) */
        int goal_column; /* of the second, in row 3 */
    } readings[] = {
        {SAMPLES "raycaster.cub", 9, 6, 33, 1, 0},
        {SAMPLES "collect.ber", 9, 6, 33, 1, 0},
        {SAMPLES "ones-and-dots.txt", 9, 6, 33, 1, 0},
        {SAMPLES "zeros-and-ones.txt", 9, 6, 33, 0, 0},
        {SAMPLES "array.c.txt", 9, 6, 33, 0, 0},
        {SAMPLES "nested.py.txt", 9, 6, 33, 0, 0},
        {SAMPLES "strings.cpp.txt", 9, 6, 33, 0, 0},
        {SAMPLES "benchmark.map", 9, 6, 33, 0, 0},
        {SAMPLES "layer.csv", 9, 6, 33, 0, 0},
        {SAMPLES "layer.tmx", 9, 6, 33, 0, 0},
        {SAMPLES "chase.lay", 9, 6, 33, 2, 7},
        {SAMPLES "push.sok", 9, 6, 33, 1, 0},
        {SAMPLES "tank-stage.txt", 9, 6, 33, 0, 0},
        {SAMPLES "start-goal-maze.txt", 9, 6, 33, 2, 7},
        {SAMPLES "size-header.txt", 11, 13, 52, 0, 0},
        {SAMPLES "spaced-maze.txt", 9, 6, 33, 0, 0},
        {SAMPLES "line-maze.txt", 10, 5, 31, 2, 8},
    };
    for (int i = 0; i < TR_COUNT_OF(readings); i++) {
        tr_map map = load_sample(readings[i].file);
        assert_int_equal(map.width, readings[i].columns * TR_UNIT);
        assert_int_equal(map.height, readings[i].rows * TR_UNIT);
        assert_int_equal(map.wall_count, readings[i].walls);
        if (readings[i].starts > 0) {
            assert_tank_at(&map, 0, 1, 1);
        }
        if (readings[i].starts > 1) {
            assert_tank_at(&map, 1, readings[i].goal_column, 3);
        }
        assert_hidden_and_near(&map);
        tr_map_free(&map);
    }
}

TEST(the_keep_has_the_same_walls_in_every_kind)
{
    tr_map plain = make_map(read_scratch_file(SAMPLES "keep.txt"));
    glob_t found;
    assert_int_equal(glob(SAMPLES "keep-*", 0, NULL, &found), 0);
    assert_true(found.gl_pathc >= 20);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        tr_map map = load_sample(found.gl_pathv[i]);
        assert_int_equal(map.width, plain.width);
        assert_int_equal(map.wall_count, plain.wall_count);
        assert_memory_equal(map.walls, plain.walls, (size_t)map.wall_count * sizeof *map.walls);
        tr_map_free(&map);
    }
    globfree(&found);
    tr_map_free(&plain);
}

TEST(facing_brick_and_steel_are_kept)
{
    const tr_import_options none = {0};
    assert_imports("11111\n1W101\n10001\n11111\n", none,
                   "// cannon player=1 angle=90\n#####\n#1#2#\n#...#\n#####\n");
    assert_imports("11111\n1N101\n10001\n11111\n", none, "#####\n#1#2#\n#...#\n#####\n");
    assert_imports(".#.\n~@%\n-..\n", none, "1B2\n.X.\n...\n");
    tr_map map = make_map("// cannon player=2 angle=90\n// cannon fodder\n1.2\n");
    assert_int_equal(map.tanks[0].cannon, 0);
    assert_int_equal(map.tanks[1].cannon, 90 * TR_DEGREE);
    tr_map_free(&map);
}

TEST(the_blank_outside_a_ragged_map_is_floor_but_gets_no_tank)
{
    assert_imports("        11111\n        10101\n11111111100011\n1111111111111\n",
                   (tr_import_options){0},
                   "........#####.\n........#1#2#.\n#########...##\n#############.\n");
}

TEST(added_tanks_are_near_and_hidden_on_the_largest_map)
{
    tr_text text = {0};
    for (int cell = 0; cell < 256 * 256; cell++) {
        const bool is_wall = cell / 256 > 100 && cell / 256 % 8 == 0 && cell % 8 < 5;
        tr_text_printf(&text, "%d%s", is_wall ? 1 : 0, cell % 256 == 255 ? "\n" : "");
    }
    tr_map map;
    tr_error error;
    assert_true(tr_open_map(tr_text_slice(&text), TR_FOR_A_GAME, NULL, &map, &error));
    assert_hidden_and_near(&map);
    tr_map_free(&map);
    tr_text_add(&text, "0001\n");
    assert_refused(tr_text_string(&text), 1, "256 x 256");
    tr_text_free(&text);
}

TEST(options_settle_what_is_unclear)
{
    static const char odd[] = "#####\n#.?.#\n#.!.#\n#####\n";
    static const char full[] = "7,7,7,7,7\n7,12,7,12,7\n7,12,13,12,7\n7,7,7,7,7\n";
    static const char tables[] = "a = [[0,1,0],[0,0,0],[0,0,0]]\nb = [[0,1,0],[0,1,0],[0,0,0]]\n";
    static const char horseshoe[] = "#####\n#1#2#\n#...#\n#####\n";
    assert_refused(odd, 2, "? !");
    assert_imports(odd, (tr_import_options){.wall = "?"}, horseshoe);
    assert_imports(odd, (tr_import_options){.floor = "!"}, horseshoe);
    assert_refused(full, 1, "--floor");
    assert_imports(full, (tr_import_options){.floor = "12,13"}, horseshoe);
    assert_imports(full, (tr_import_options){.wall = "7"}, horseshoe);
    assert_imports("00000\n01010\n01110\n00000\n", (tr_import_options){.wall = "0"}, horseshoe);
    assert_imports("00000\n01010\n01110\n00000\n", (tr_import_options){.floor = "1"}, horseshoe);
    assert_refused(tables, 0, "1 'a', 2 'b'");
    assert_imports(tables, (tr_import_options){.layer = "b"}, "1#2\n.#.\n...\n");
    assert_imports(ROOM "\n#####\n#.#.#\n#...#\n#####\n", (tr_import_options){.layer = "2"},
                   horseshoe);
}

TEST(a_table_may_have_a_title_and_stray_empty_rows_but_no_word_for_a_cell)
{
    static const char horseshoe[] = "1#2\n.#.\n...\n";
    assert_imports("Yard,,\n,,\n0,12,0\n0,12,0\n0,0,0\n,,\n", (tr_import_options){0}, horseshoe);
    assert_imports("```csv\n0,12,0\n\n0,12,0\n0,0,0\n```\n", (tr_import_options){0}, horseshoe);
    assert_imports("010\n\n010\n\n000\n", (tr_import_options){0}, horseshoe);
    assert_refused("0,12,0\n0,12,none\n0,0,0\n", 2, "'none'");
}

TEST(what_tiled_must_save_again_is_named)
{
    assert_refused("<map>\n<layer width=\"3\">\n<data encoding=\"base64\" compression=\"zlib\">"
                   "eJw=</data></layer></map>\n",
                   3, "CSV");
    assert_refused("<map><layer width=\"3\"><data><chunk>1</chunk></data>\n", 0, "Infinite");
    assert_refused("<map><layer width=\"3\"><data>1,0,0,\n0</data>\n", 2, "middle of a row");
}

TEST(our_own_maps_keep_their_meaning_and_their_errors)
{
    tr_map map;
    tr_error error;
    assert_true(
        tr_open_map(tr_slice_of("1 # #\n# . #\n# # 2\n"), TR_FOR_A_GAME, NULL, &map, &error));
    assert_rows(&map, "1.#.#\n#...#\n#.#.2\n");
    assert_true(
        tr_open_map(tr_slice_of("1 2\n#.#\n#.#\n#.#\n"), TR_FOR_A_GAME, NULL, &map, &error));
    assert_rows(&map, "1.2\n#.#\n#.#\n#.#\n");
    assert_refused("#####\n#1..#\n#.2#\n#####\n", 3, "ragged");
    assert_refused("#####\n#1.5#\n#.2.#\n#####\n", 2, "digit 5");
    assert_refused("// tank-royale map 1\n111\n101\n111\n", 3, "digit 0");
    assert_refused("size 1 1\nwall 0 0 1\n", 2, "wall X0");
}

TEST(a_size_line_is_no_row_except_inside_a_record)
{
    static const char sized[] = "4 3\n####\n#12#\n####\n";
    tr_map map;
    tr_error error;
    assert_true(tr_open_map(tr_slice_of(sized), TR_FOR_ITS_WALLS, NULL, &map, &error));
    assert_rows(&map, "####\n#12#\n####\n");
    assert_true(tr_read_map(tr_slice_of(sized), &map, &error));
    assert_rows(&map, "4.3.\n####\n#12#\n####\n");
}

TEST(a_right_size_line_is_noted_and_never_blamed)
{
    static const struct {
        const char *text, *cause;
    } faults[] = {
        {"7 4\n#######\n#1...2#\n#..#\n#######\n", "sized:4: "},
        {"7 4\n#######\n#1...2#\n#.......#\n#######\n", "sized:4: "},
        {"7 3\n#######\n#1.?.2#\n#######\n", "sized:3: "},
        {"7 3\n#######\n#1.5.2#\n#######\n", "sized:3: "},
        {"7 3\n#######\n#..?..#\n#######\n", "sized:3: "},
        {"7 3\n#######\n#1...1#\n#######\n", "two players"},
        {"4 3\n####\n#11#\n####\n", "two players"},
    };
    for (int i = 0; i < TR_COUNT_OF(faults); i++) {
        const program_run run =
            RUN("", "map", "check", write_scratch_file("sized", faults[i].text));
        assert_int_equal(run.status, 1);
        assert_contains(run.err, faults[i].cause);
        assert_contains(run.err, "Line 1 was read as the size");
        assert_null(strstr(run.err, "sized:1: "));
    }
    tr_map map;
    tr_error error;
    assert_false(tr_open_map(tr_slice_of("5 3\nA A A A A\nA 1 7 2 A\nA A A A A\n"), TR_FOR_A_GAME,
                             NULL, &map, &error));
    assert_contains(map.note, "spaces between");
    assert_contains(map.note, "as the size");
    assert_true(tr_open_map(tr_slice_of("// name Yard\n4 3\n####\n#12#\n####\n"), TR_FOR_A_GAME,
                            NULL, &map, &error));
    assert_string_equal(map.name, "Yard");
    assert_int_equal(map.tank_count, 2);
    tr_map_free(&map);
}

TEST(a_wrong_size_line_stays_cells_with_a_note)
{
    tr_map map;
    tr_error error;
    assert_true(tr_open_map(tr_slice_of("11 13\n#####\n#1..#\n#.#.#\n#..2#\n#####\n"),
                            TR_FOR_A_GAME, NULL, &map, &error));
    assert_int_equal(map.tank_count, 6);
    assert_contains(map.note, "Line 1 looks like a size");
    tr_map_free(&map);
    assert_false(tr_open_map(tr_slice_of("// Yard\n9x9\n#####\n#1.2#\n#####\n"), TR_FOR_A_GAME,
                             NULL, &map, &error));
    assert_contains(map.note, "Line 2 looks like a size");
    assert_true(
        tr_open_map(tr_slice_of("1   2\n#...#\n#####\n"), TR_FOR_A_GAME, NULL, &map, &error));
    assert_string_equal(map.note, "");
    tr_map_free(&map);
}

TEST(a_cell_named_as_both_wall_and_floor_is_a_usage_error)
{
    static const char digits[] = "11111\n10101\n10001\n11111\n";
    static const char numbers[] = "12,12,12,12\n12,13,13,12\n12,12,12,12\n";
    static const struct {
        const char *text, *wall, *floor;
        int status;
    } uses[] = {
        {digits, "1", "1", 2},     {digits, "12", "02", 2},  {digits, "1█", "█0", 2},
        {digits, "1,2", "0,3", 0}, {numbers, "12", "13", 0}, {numbers, "7, 12", "13,0xC", 2},
    };
    for (int i = 0; i < TR_COUNT_OF(uses); i++) {
        const char *file = write_scratch_file("cells", uses[i].text);
        const program_run run =
            RUN("", "map", "import", file, "--wall", uses[i].wall, "--floor", uses[i].floor);
        assert_int_equal(run.status, uses[i].status);
    }
}

TEST(a_grid_without_tanks_is_imported_only_for_a_game)
{
    const char *maze = SAMPLES "start-goal-maze.txt";
    const program_run shown = RUN("", "map", "show", maze, "--json");
    assert_contains(shown.out, "\"tanks\":[]");
    assert_contains(shown.out, "map import");
    const program_run played = RUN("right\n", "run", maze, "--json");
    assert_contains(played.out, "\"result\":\"moved\"");
    assert_ptr_equal(strchr(played.err, '\n'), played.err + strlen(played.err) - 1);
}

TEST(the_command_writes_a_map_that_opens_as_our_own)
{
    const char *levels = SAMPLES "keep-collection.sok";
    const char *layers = SAMPLES "keep-layers.tmx";
    const program_run run = RUN("", "map", "import", levels, "--layer=Cell");
    assert_int_equal(run.status, 0);
    assert_contains(run.err, "Sokoban");
    assert_string_equal(run.out, "// tank-royale map 1\n// name keep-collection\n"
                                 "..####\n###.2#\n#1...#\n######\n");
    const program_run missing = RUN("", "map", "import", layers, "--layer=x");
    assert_int_equal(missing.status, 1);
    assert_contains(missing.err, "'Flowers'");
}

TEST(check_gives_notes_beside_an_error_and_remarks_on_distance)
{
    const program_run run =
        RUN("", "map", "check", write_scratch_file("spaced", "A A A\nA 1 7\nA A A\n"));
    assert_int_equal(run.status, 1);
    assert_contains(run.err, "spaced: note: ");
    assert_contains(run.err, "spaced:2: ");
    assert_contains(RUN("", "map", "check", "labyrinth").out, " 42 ");
    assert_null(strstr(RUN("", "map", "check", "courtyard").out, "note"));
}

TEST(a_doubtful_reading_names_the_flag_that_reverses_it)
{
    static const char ring[] = "000000\n011110\n010010\n011110\n000000\n";
    static const char rare[] =
        "12,12,12,12,12,12\n12,7,0,0,7,12\n12,7,7,7,7,12\n12,12,12,12,12,12\n";
    assert_noted(ring, "inside out; 'map import' with --wall '0'", true);
    assert_noted("000000\n011110\n010000\n011110\n000000\n", "inside out", false);
    assert_noted(rare, "nearly all wall; if that is wrong, try 'map import' with --floor '7'",
                 true);
    assert_noted("11111\n10101\n10001\n11111\n", "nearly all wall", false);
    assert_imports(rare, (tr_import_options){.floor = "7"}, "######\n#1...#\n#...2#\n######\n");
}

TEST(a_foreground_is_no_scenery_and_what_is_left_out_of_a_tiled_map_is_named)
{
#define BESIDE(scenery, walls) "<map>" LAYER(scenery, "1,0,0,0,0,0,0,0,0") LAYER(walls, POST_TILES)
    static const char *const pairs[] = {
        BESIDE("Ground", "Foreground"),      BESIDE("Background", "Midground"),
        BESIDE("darkGround", "ForeGround"),  BESIDE("wall_tex", "Vortex"),
        BESIDE("Coins", "Ground collision"),
    };
    for (int i = 0; i < TR_COUNT_OF(pairs); i++) {
        assert_imports(pairs[i], (tr_import_options){0}, POST);
    }
    static const char flowers[] = "<map>" LAYER(
        "Flowers", POST_TILES) "<objectgroup name='Spawns'/><objectgroup name='Collision'/>";
    assert_refused(flowers, 0, "object layer 'Collision'");
    assert_imports(flowers, (tr_import_options){.layer = "Flowers"}, POST);
    assert_refused("{\"layers\":[{\"name\":\"Rocks\",\"type\":\"objectgroup\"}]}", 0,
                   "object layer 'Rocks'");
    assert_noted("<map>" LAYER("Walls", POST_TILES) "<objectgroup name='Collision'/>",
                 "'Collision', were left out", true);
    assert_noted("<map orientation='hexagonal'>" LAYER("", POST_TILES), "'hexagonal'", true);
    assert_noted("<map orientation='orthogonal'>" LAYER("", POST_TILES), "orientation", false);
    assert_noted("{\"layers\":[{\"data\":[" POST_TILES "],\"width\":3,\"type\":\"tilelayer\"}],"
                 "\"orientation\":\"isometric\"}",
                 "'isometric'", true);
}

TEST(a_layer_is_chosen_by_its_name_without_escapes)
{
    static const char *const files[] = {
        "<map>" LAYER("W&#228;nde &amp; T&#xFC;ren", POST_TILES),
        "{\"name\":\"W\\u00e4nde \\u0026 "
        "T\\u00fcren\",\"type\":\"tilelayer\",\"width\":3,\"data\":[" POST_TILES "]}",
        "{\"W\\u00e4nde & T\\u00fcren\": [[0,7,0],[0,7,0],[0,0,0]]}",
    };
    for (int i = 0; i < TR_COUNT_OF(files); i++) {
        assert_imports(files[i], (tr_import_options){.layer = "Wände & Türen"}, POST);
    }
}

TEST(zlib_and_gzip_layers_are_read_and_an_obstacle_comes_before_a_choice)
{
    static const char two[] = "<map>" PACKED("zlib", "eJxjYGBgYGdAAGQ2DAAAAZAADw==")
        PACKED("gzip", "H4sIAAAAAAACA2NgYGBgZ0AAZDYMAADTBmczJAAAAA==");
    assert_refused(two, 1, "CSV");
    if (zlib_inflater == NULL) {
        skip();
    }
    assert_imports(two, (tr_import_options){.layer = "1", .inflate = zlib_inflater}, POST);
    assert_imports(two, (tr_import_options){.layer = "2", .inflate = zlib_inflater}, POST);
    static const char *const faults[][2] = {
        {two, "several layers"},
        {"<map>" PACKED("zstd", "KLUv") PACKED("zstd", "KLUv"), "CSV"},
        {"<map>" PACKED("zlib", "eJxjYGBgYGdA"), "damaged"},
        {"<map>" PACKED("zlib", "eNrtwQEBAAAAgiD/r25IQAEAAPBoDhAAAQ==")
             PACKED("zlib", "eNrtwQEBAAAAgiD/r25IQAEAAPBoDhAAAQ=="),
         "256 x 256"},
    };
    for (int i = 0; i < TR_COUNT_OF(faults); i++) {
        assert_contains(RUN("", "map", "import", write_scratch_file("a", faults[i][0])).err,
                        faults[i][1]);
    }
}

TEST(wide_cells_and_packed_or_lettered_levels_have_the_plain_reading)
{
    static const char *const files[] = {
        "[#][#][#][#][#]\n[#][ ][#][ ][#]\n[#][ ][ ][ ][#]\n[#][#][#][#][#]\n",
        "[#] [#] [#] [#] [#]\n[#] [.] [#] [.] [#]\n[#] [.] [.] [.] [#]\n[#] [#] [#] [#] [#]\n",
        " #  #  #  #  #\n #     #     #\n #           #\n #  #  #  #  #\n",
        "###############\n### . ### . ###\n### .  .  . ###\n###############\n",
        "#####\n#p#B#\n#b-.#\n#####\n",
        "; one\n5#|#@#*#|#$-.#|5#\n",
        "5#|#p#B#|#3-#|5#\n",
        "5#\n#+#-#\n#2-$#\n5#\n",
        "#2(2#)|#@#-#|#$-.#|5#|\n5#|#@$.#|5#\n",
    };
    for (int i = 0; i < TR_COUNT_OF(files); i++) {
        assert_imports(files[i], (tr_import_options){0}, "#####\n#1#2#\n#...#\n#####\n");
    }
    assert_noted("000000000\n010010010\n000000000\n", "characters wide", false);
    assert_refused("300#|#@$.#|5#\n", 1, "256 x 256");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_small_sample_has_its_right_reading),
        cmocka_unit_test(the_keep_has_the_same_walls_in_every_kind),
        cmocka_unit_test(facing_brick_and_steel_are_kept),
        cmocka_unit_test(the_blank_outside_a_ragged_map_is_floor_but_gets_no_tank),
        cmocka_unit_test(added_tanks_are_near_and_hidden_on_the_largest_map),
        cmocka_unit_test(options_settle_what_is_unclear),
        cmocka_unit_test(a_table_may_have_a_title_and_stray_empty_rows_but_no_word_for_a_cell),
        cmocka_unit_test(what_tiled_must_save_again_is_named),
        cmocka_unit_test(our_own_maps_keep_their_meaning_and_their_errors),
        cmocka_unit_test(a_size_line_is_no_row_except_inside_a_record),
        cmocka_unit_test(a_right_size_line_is_noted_and_never_blamed),
        cmocka_unit_test(a_wrong_size_line_stays_cells_with_a_note),
        cmocka_unit_test(a_cell_named_as_both_wall_and_floor_is_a_usage_error),
        cmocka_unit_test(a_grid_without_tanks_is_imported_only_for_a_game),
        cmocka_unit_test(the_command_writes_a_map_that_opens_as_our_own),
        cmocka_unit_test(check_gives_notes_beside_an_error_and_remarks_on_distance),
        cmocka_unit_test(a_doubtful_reading_names_the_flag_that_reverses_it),
        cmocka_unit_test(a_foreground_is_no_scenery_and_what_is_left_out_of_a_tiled_map_is_named),
        cmocka_unit_test(a_layer_is_chosen_by_its_name_without_escapes),
        cmocka_unit_test(zlib_and_gzip_layers_are_read_and_an_obstacle_comes_before_a_choice),
        cmocka_unit_test(wide_cells_and_packed_or_lettered_levels_have_the_plain_reading),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
