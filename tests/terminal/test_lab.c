/* The lab and its editor, through a terminal. */
#include <string.h>
#include <unistd.h>

#include "support/mouse.h"

#define MAPS ".local/share/tank-royale/maps/"

/* From where the tank of courtyard or of classic starts: a wall of one cell, nearby. */
#define BUILD_A_WALL "bw" PRESS_ENTER PRESS_ENTER

static void expect(terminal *term, const char *keys, const char *text)
{
    term_press(term, keys);
    term_wait_for(term, text);
}

TEST(drives_walks_and_turns)
{
    terminal *term = START("lab");
    term_wait_for(term, "distance  0.175");
    expect(term, "D", "(0.2, 0.225)");
    expect(term, "s", "wall 1.");
    expect(term, "md[", "game      356°");
    term_wait_for(term, "maths     86°");
    expect(term, "q-90" PRESS_ENTER "w", "(0.25, 0.225)");
    term_wait_for(term, "meets     wall 4");
    term_wait_for(term, "column 8, row 7");
    expect(term, "qnorth" PRESS_ENTER, "north");
    term_press(term, PRESS_ESCAPE);
    expect(term, "s", "(0.2, 0.225)");
    expect(term, "u", "(0.15, 0.225)");
    term_send(term, "x");
    assert_int_equal(term_wait_for_exit(term), 0);
}

/* On classic at this size, a step is two columns or one row. */
static screen_place steps_from(screen_place place, int right, int up)
{
    return (screen_place){place.column + 2 * right, place.row - up};
}

TEST(a_tank_and_a_wall_are_dragged_and_the_ray_follows)
{
    terminal *term = START("lab");
    term_wait_for(term, "distance  0.175");
    const screen_place tank = term_find(term, "P1");
    term_drag(term, steps_from(tank, 0, 4), steps_from(tank, 0, 7));
    term_check(term, term_shows(term, "distance  0.325") && term_shows(term, "unsaved"));
    expect(term, "u", "distance  0.175");

    term_drag(term, steps_from(tank, 0, 4), tank);
    term_check(term, term_shows(term, "distance  0.175") && !term_shows(term, "unsaved"));
    term_drag(term, tank, steps_from(tank, 2, 1));
    term_check(term, term_shows(term, "(0.25, 0.275)") && !term_shows(term, "unsaved"));
    term_drag(term, steps_from(tank, 2, 1), steps_from(tank, 0, -2));
    term_check(term, term_shows(term, "(0.25, 0.275)"));

    term_click(term, steps_from(tank, 8, 1));
    term_check(term, term_shows(term, "270°"));
    expect(term, WHEEL_UP, "271°");
}

TEST(the_mouse_builds_on_a_grid_and_a_drag_is_one_step_to_undo)
{
    terminal *term = START("lab", write_scratch_file("room.map", "1....\n.....\n..W..\n....2\n"));
    term_settle(term);
    const screen_place first = term_find(term, "P1");
    term_click_on(term, "Build");
    const screen_place last = term_find(term, "P2");
    const screen_place wall = {(first.column + last.column) / 2, (first.row + 2 * last.row) / 3};
    const screen_place top_right = {last.column, first.row};
    term_drag(term, wall, top_right);
    term_drag(term, (screen_place){first.column, last.row}, (screen_place){wall.column, last.row});
    term_press(term, "f./moved" PRESS_ENTER);
    assert_contains(read_scratch_file("moved"), "1...W\n.....\n.....\nAAA.2\n");
    term_press(term, "uuf./back" PRESS_ENTER);
    assert_contains(read_scratch_file("back"), "1....\n.....\n..W..\n....2\n");
}

TEST(compares_the_methods_and_inspects_one)
{
    terminal *term = START("lab", "courtyard");
    expect(term, "wwwq288" PRESS_ENTER "mm+++++", "Tunnelling");
    assert_int_equal(term_find(term, "Fixed steps").row, term_find(term, "Exact test").row);
    term_wait_for(term, "walls     56");
    expect(term, "---------", "too far");
    expect(term, "q300" PRESS_ENTER "2i", "Grid walk, heading 300");
    term_press(term, PRESS_ESCAPE);

    int colours[2] = {0};
    static const char *const signs[] = {"┃", "━"};
    for (int i = 0; i < 2; i++) {
        const screen_place place = term_find(term, signs[i]);
        assert_true(place.row < term_find(term, "vertical").row);
        colours[i] = term_cell(term, place.column, place.row).fore;
    }
    assert_int_not_equal(colours[0], colours[1]);
}

static int wall_rows(terminal *term, int column)
{
    int rows = 0;
    for (int row = 2; row < 22; row++) {
        rows += strchr(" .", (int)term_cell(term, column, row).character) == NULL ? 1 : 0;
    }
    return rows;
}

TEST(a_step_that_lands_on_a_face_is_not_called_too_far)
{
    terminal *term = START("lab", "courtyard");
    expect(term, "q330" PRESS_ENTER, "By luck");
}

TEST(a_map_a_little_too_wide_starts_close_up)
{
    terminal *term = START("lab", "labyrinth");
    term_wait_for(term, " x=20 ");
    expect(term, "z", " x=25 ");
}

TEST(in_first_person_a_wall_is_level_and_grows_as_it_nears)
{
    write_scratch_file("yard", "AAAAAAAAA\n.........\n.........\n.........\n....1...2\n");
    terminal *term = START("lab", "yard", "--ascii");
    expect(term, "v", "One ray a column");
    const int far = wall_rows(term, 50);
    assert_true(far > 0);
    for (int column = 30; column < 79; column++) {
        assert_int_equal(wall_rows(term, column), far);
    }
    expect(term, "ww", "distance  1.50");
    assert_true(wall_rows(term, 50) >= 2 * far);
}

TEST(an_edited_map_is_saved_and_then_loads_and_plays)
{
    terminal *term = START("lab", "courtyard");
    expect(term, "bw" PRESS_ENTER "dw" PRESS_ENTER, "(unsaved)");
    expect(term, "u", "walls     56");
    expect(term, "r", "walls     60");
    expect(term, "3]]ww" PRESS_ENTER, "player 3 (has 1)");
    expect(term, "fclassic" PRESS_ENTER, "a built-in map has that name");
    expect(term, "\b\b\b\b\b\b\byard" PRESS_ENTER, "Saved as");
    term_check(term, !term_shows(term, "(unsaved)"));
    term_send(term, "x");
    assert_int_equal(term_wait_for_exit(term), 0);

    assert_contains(read_scratch_file(MAPS "yard.map"),
                    "W.3...T..B..O\nW..B..T.....O\nWAA......B..O\nWAA.B....BB.O\nW1..B");
    assert_contains(RUN("up\n", "run", "yard", "--json").out, "\"result\":\"blocked\"");
    assert_contains(RUN("", "map", "list").out, "yard");
}

TEST(a_scene_is_played_at_once_and_its_record_holds)
{
    terminal *term = START("lab", "courtyard");
    expect(term, "ww[[" BUILD_A_WALL "g", "Player 1");
    term_press(term, "d");
    expect(term, "x", "Courtyard (unsaved)");
    term_send(term, "xy");
    assert_int_equal(term_wait_for_exit(term), 0);
    term_wait_for(START("resume"), "Player 2");
}

TEST(a_file_is_never_replaced_without_asking)
{
    static const char text[] = "// mine\n...\n1.2\n";
    write_scratch_file("own.txt", text);
    terminal *term = START("lab", "own.txt");
    expect(term, BUILD_A_WALL "f" PRESS_ENTER, "Replace?");
    expect(term, "n", "left alone");
    assert_string_equal(read_scratch_file("own.txt"), text);
    expect(term, "no/such/folder" PRESS_ENTER, "cannot be written");
    term_press(term, PRESS_ESCAPE);
    expect(term, "f" PRESS_ENTER "y", "Saved as ./own.txt");
    assert_contains(read_scratch_file("own.txt"), "A..\n1.2\n");
    expect(term, "f~/home.txt" PRESS_ENTER, "Lab  home");
    assert_contains(read_scratch_file("home.txt"), "A..\n1.2\n");
}

TEST(unsaved_edits_are_lost_only_on_request)
{
    terminal *term = START("lab");
    expect(term, BUILD_A_WALL "x", "lose your changes");
    expect(term, "n", "(unsaved)");
    term_send(term, "xy");
    assert_int_equal(term_wait_for_exit(term), 0);
    assert_int_not_equal(access(MAPS "unsaved-1.map", F_OK), 0);
}

TEST(unsaved_edits_outlive_the_terminal)
{
    terminal *term = START("lab");
    expect(term, BUILD_A_WALL "f", "Type a name");
    term_hang_up(term);
    term_wait_for_exit(term);
    assert_contains(read_scratch_file(MAPS "unsaved-1.map"), "wall 0.15 0.25 0.2 0.3\n");

    /* Even with a tank stuck in a wall, which no map may have. */
    term = START("lab", "--physics", "textbook");
    expect(term, "wwww", "corners are clear");
    expect(term, BUILD_A_WALL "f", "is inside");
    term_send(term, PRESS_CTRL_C);
    term_wait_for_exit(term);
    term_check(term, term_shows(term, "tank-royale lab unsaved-2"));
    assert_contains(RUN("", "map", "show", "unsaved-2", "--json").out, "[0.15,0.45,0.2,0.5]");
}

TEST(a_map_is_built_from_nothing)
{
    terminal *term = START("lab", write_scratch_file("bare", "size 1 1\n"));
    expect(term, "b", "Place a tank first");
    expect(term, "5" PRESS_ENTER "2x1,5" PRESS_ENTER, "2 × 1.5");
    expect(term, "3" PRESS_ENTER "g", "at least two");
    expect(term, PRESS_ENTER "b", "the arena's edge");
    expect(term, "u", "Tools");
}

TEST(every_picture_fits_each_terminal_and_sleeps)
{
    static const terminal_options kinds[] = {{80, 22, "vt100", "C", {NULL}},
                                             {80, 24, "linux", NULL, {NULL}},
                                             {160, 50, NULL, NULL, {"NO_COLOR=1"}}};
    static const char *const tour[][2] = {{"3", "tests every wall"},
                                          {"mm", "Heading 0"},
                                          {"v", "One ray a column"},
                                          {"b", "first corner"}};
    for (int kind = 0; kind < TR_COUNT_OF(kinds); kind++) {
        terminal *term = START_WITH(kinds[kind], "lab", "labyrinth");
        for (int i = 0; i < TR_COUNT_OF(tour); i++) {
            expect(term, tour[i][0], tour[i][1]);
            term_resize(term, 40, 10);
            term_wait_for(term, "too small");
            term_resize(term, kinds[kind].columns, kinds[kind].rows);
            term_wait_for(term, "x leave");
            term_settle(term);
        }
        term_close(term);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TERMINAL_TEST(drives_walks_and_turns),
        TERMINAL_TEST(a_tank_and_a_wall_are_dragged_and_the_ray_follows),
        TERMINAL_TEST(the_mouse_builds_on_a_grid_and_a_drag_is_one_step_to_undo),
        TERMINAL_TEST(compares_the_methods_and_inspects_one),
        TERMINAL_TEST(a_step_that_lands_on_a_face_is_not_called_too_far),
        TERMINAL_TEST(a_map_a_little_too_wide_starts_close_up),
        TERMINAL_TEST(in_first_person_a_wall_is_level_and_grows_as_it_nears),
        TERMINAL_TEST(an_edited_map_is_saved_and_then_loads_and_plays),
        TERMINAL_TEST(a_scene_is_played_at_once_and_its_record_holds),
        TERMINAL_TEST(a_file_is_never_replaced_without_asking),
        TERMINAL_TEST(unsaved_edits_are_lost_only_on_request),
        TERMINAL_TEST(unsaved_edits_outlive_the_terminal),
        TERMINAL_TEST(a_map_is_built_from_nothing),
        TERMINAL_TEST(every_picture_fits_each_terminal_and_sleeps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
