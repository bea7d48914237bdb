/* The inspector, in the real program. */
#include <string.h>

#include "support/faults.h"
#include "support/terminal.h"

static void expect_after(terminal *term, const char *keys, const char *text)
{
    term_press(term, keys);
    term_wait_for(term, text);
}

/* Plays `keys` in textbook physics, and opens the inspector on that action. */
static terminal *inspect_on(terminal_options options, const char *map, const char *keys)
{
    terminal *term = START_WITH(options, "play", write_scratch_file("scene.map", map), "--physics",
                                "textbook", "--practice");
    term_press(term, keys);
    expect_after(term, "i", "Inspector");
    return term;
}

static terminal *inspect(const char *map, const char *keys)
{
    return inspect_on((terminal_options){0}, map, keys);
}

/* The game must be `right`, `left`, with the inspector open on the second. */
static void step_both_ways(terminal *term)
{
    term_wait_for(term, "Turn 2, player 2: left");
    term_wait_for(term, "The new position");
    expect_after(term, PRESS_RIGHT, "Corner 1: lower left");
    term_wait_for(term, "inside any of 8 walls: no");
    term_wait_for(term, "2 of 8");
    expect_after(term, "u", "2 of 51");
    expect_after(term, PRESS_RIGHT, "x: 0.00 <= 0.05 <= 1.00: yes");
    term_wait_for(term, "() in step.c");
    expect_after(term, "v", "four_corners(");
    expect_after(term, PRESS_ESCAPE, "x: 0.00 <= 0.05 <= 1.00: yes");
    expect_after(term, PRESS_LEFT, "Corner 1: lower left");
    expect_after(term, PRESS_DOWN, "Corner 2: lower right");
    expect_after(term, PRESS_UP PRESS_UP PRESS_LEFT PRESS_LEFT, "1 of 51");
    expect_after(term, PRESS_PAGE_DOWN, "11 of 51");
    expect_after(term, "u", "2 of 8");
    expect_after(term, PRESS_END PRESS_RIGHT, "Verdict: moved");
    expect_after(term, "[[", "Turn 1, player 1: right");
    expect_after(term, "p", "what if: textbook physics");
    term_wait_for(term, "0.15000000000000002");
    expect_after(term, "]]", "Turn 2, player 2: left");
    expect_after(term, "?", "The picture");
    expect_after(term, PRESS_ESCAPE, "The new position");
    term_press(term, PRESS_ESCAPE);
    term_wait_until_gone(term, "Inspector");
}

TEST(it_steps_both_ways_in_a_game)
{
    terminal *term = START("play");
    term_press(term, "d");
    term_press(term, "a");
    term_press(term, "i");
    step_both_ways(term);
}

TEST(it_steps_both_ways_in_a_replay)
{
    assert_int_equal(RUN("right\nleft\n", "run", "--record", "game.txt").status, 0);
    terminal *term = START("replay", "game.txt");
    term_press(term, PRESS_END);
    term_press(term, "i");
    step_both_ways(term);
}

TEST(a_fault_is_told_and_marked_and_leads_to_its_cause)
{
    terminal *term = START("play", "--physics", "textbook");
    term_press(term, "wdwawd");
    term_check(term, !term_shows(term, "!"));
    expect_after(term, "w", "The tank is in a wall!");
    expect_after(term, "i", "a corner strictly inside: no");
    term_wait_for(term, "Lens ×");
    expect_after(term, PRESS_ESCAPE, "The tank is in a wall!");
    term_press(term, "a");
    term_wait_until_gone(term, "!");
}

TEST(a_fault_is_still_news_after_the_computer_replies)
{
    terminal *term = START("play", write_scratch_file("scene.map", STRADDLE_MAP), "--physics",
                           "textbook", "--p2", "easy");
    term_press(term, "w");
    term_wait_for(term, "Player 1's turn");
    term_wait_for(term, "The tank is in a wall!");
    expect_after(term, "i", "Turn 1, player 1: up");
}

TEST(a_replay_marks_the_faults_and_jumps_between_them)
{
    const char *actions = "up\nright\nup\nleft\nup\nright\nup\nleft\ndown\nright\n";
    assert_int_equal(RUN(actions, "run", "--physics", "textbook", "--record", "game.txt").status,
                     0);
    terminal *term = START("replay", "game.txt");
    term_wait_for(term, "─!─");
    expect_after(term, "p", " 7/10");
    term_wait_for(term, "The tank is in a wall!");
    expect_after(term, "p", " 9/10");
    expect_after(term, "p", " 7/10");
    expect_after(term, "i", "a corner strictly inside: no");
}

TEST(it_saves_its_page_as_svg_and_asks_before_it_replaces_a_file)
{
    terminal *term = inspect(ROUNDING_MAP, "w");
    write_scratch_file("page-30.svg", "mine");
    expect_after(term, "ujf" PRESS_ENTER, "Replace");
    term_press(term, "n");
    term_press(term, "\x15"
                     "a.svg" PRESS_ENTER);
    assert_string_equal(read_scratch_file("page-30.svg"), "mine");
    assert_contains(read_scratch_file("a.svg"), "0.70 &#60; 0.7000000000000001 &#60; 0.75");

    /* The field holds this path as it is typed, but not with the home folder in it. */
    char path[255] = "~/";
    memset(path + 2, 'x', sizeof path - 3);
    term_press(term, PRESS_ENTER "f\x15");
    term_press(term, path);
    expect_after(term, PRESS_ENTER, "too long");
    term_press(term, "\x15 ~/home.svg " PRESS_ENTER);
    assert_string_equal(read_scratch_file("home.svg"), read_scratch_file("a.svg"));
}

TEST(the_labs_shapes_lead_to_it)
{
    terminal *term = START("lab");
    expect_after(term, "4", "radius 0.10");
    expect_after(term, "4i" PRESS_RIGHT, "Axis 1 of 4");
    expect_after(term, "v", "tr_cast_shadows(");
}

TEST(it_shows_corners_straddling_a_wall)
{
    terminal *term = inspect(STRADDLE_MAP, "w");
    term_wait_for(term, "Lens ×");
    expect_after(term, "j", "Verdict: moved");
    expect_after(term, "j", "a corner strictly inside: no");
    expect_after(term, "pj", "Does wall 3 overlap the sweep?");
    term_wait_for(term, "This decides it.");
}

TEST(a_large_hulls_fault_has_a_lens_on_the_corner_nearest_the_wall)
{
    terminal *term = inspect("size 1 1\nwall 0.5 0.1 0.55 0.9\ntank 2 0.8 0.85\n"
                             "tank 1 0.25 0.4 width=0.25 height=0.2 step=0.15\n",
                             "d");
    term_wait_for(term, "The corners straddle a wall");
    term_wait_for(term, "Lens ×2");
    term_wait_for(term, "│        corner      │");
}

TEST(it_shows_a_refused_step_and_the_sum_behind_it)
{
    terminal *term = inspect(ROUNDING_MAP, "w");
    expect_after(term, "j", "y: 0.70 < 0.7000000000000001 < 0.75");
    term_wait_for(term, "Lens ×10^15");
    term_wait_for(term, "Exact physics disagrees");
    expect_after(term, PRESS_END, "Floating-point error");
}

TEST(it_shows_a_shot_jumping_a_corner)
{
    terminal *term = inspect(CORNER_MAP, "q64" PRESS_ENTER);
    expect_after(term, PRESS_HOME PRESS_DOWN PRESS_DOWN, "Points 0 to ");
    expect_after(term, PRESS_DOWN, "Last point");
    expect_after(term, "jj", "A step jumps a corner");
    term_wait_for(term, "the line goes in at 0.2225");
    term_wait_for(term, "Lens ×");
}

TEST(it_shows_a_shot_leaving_from_the_roof)
{
    terminal *term = inspect(ROOF_MAP, "q270" PRESS_ENTER);
    expect_after(term, PRESS_HOME, "y: 0.25 + 0.05 = 0.30");
    expect_after(term, PRESS_END, "A different starting point");
    term_wait_for(term, "exact starts at    (0.20, 0.275)");
}

TEST(it_shows_a_lob_from_the_side_and_passes_over_the_end_of_a_turn)
{
    const char *actions = "lob -20 0.6\nend\n";
    assert_int_equal(
        RUN(actions, "run", "--rule", "lob=1", "--rule", "credits=20", "--record", "game.txt")
            .status,
        0);
    terminal *term = START("replay", "game.txt");
    term_press(term, PRESS_END);
    expect_after(term, "i", "Turn 1, player 1: lob -20 0.6");
    expect_after(term, PRESS_DOWN PRESS_DOWN PRESS_DOWN, "Is wall 3 low enough to clear?");
    term_wait_for(term, "From the side");
    expect_after(term, "p", "Textbook physics has no lobs");
}

TEST(a_wide_map_is_cropped_rather_than_halved_and_wall_numbers_stay_apart)
{
    static const char wide[] = "size 1.35 1\nwall 0.5 0.5 0.54 0.6\nwall 0.55 0.5 0.59 0.6\n"
                               "tank 1 0.1 0.1\ntank 2 1.2 0.8\n";
    terminal *term = inspect(wide, "w");
    term_wait_for(term, " x=1 ");
    expect_after(term, "z", " x=1.35 ");
    term_check(term, !term_shows(term, "12"));
}

TEST(it_works_in_plain_ascii_and_at_any_size)
{
    terminal *term =
        inspect_on((terminal_options){.type = "vt100", .locale = "C"}, ROUNDING_MAP, "w");
    expect_after(term, "j", "Lens x10^15");
    term_wait_for(term, "@@@7@@@");
    for (const char *at = term_text(term); *at != '\0'; at++) {
        term_check(term, (unsigned char)*at < 128);
    }
    term_resize(term, 160, 50);
    term_wait_for(term, "Corner 3 (decides)");
    term_resize(term, 60, 20);
    term_wait_for(term, "too small");
    term_resize(term, 80, 22);
    term_wait_for(term, "0.7000000000000001");
    term_send(term, PRESS_CTRL_C);
    term_wait_for_exit(term);
    term_check(term, !term_status(term).on_alternate_screen);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TERMINAL_TEST(it_steps_both_ways_in_a_game),
        TERMINAL_TEST(it_steps_both_ways_in_a_replay),
        TERMINAL_TEST(a_fault_is_told_and_marked_and_leads_to_its_cause),
        TERMINAL_TEST(a_fault_is_still_news_after_the_computer_replies),
        TERMINAL_TEST(a_replay_marks_the_faults_and_jumps_between_them),
        TERMINAL_TEST(it_saves_its_page_as_svg_and_asks_before_it_replaces_a_file),
        TERMINAL_TEST(the_labs_shapes_lead_to_it),
        TERMINAL_TEST(it_shows_corners_straddling_a_wall),
        TERMINAL_TEST(a_large_hulls_fault_has_a_lens_on_the_corner_nearest_the_wall),
        TERMINAL_TEST(it_shows_a_refused_step_and_the_sum_behind_it),
        TERMINAL_TEST(it_shows_a_shot_jumping_a_corner),
        TERMINAL_TEST(it_shows_a_shot_leaving_from_the_roof),
        TERMINAL_TEST(it_shows_a_lob_from_the_side_and_passes_over_the_end_of_a_turn),
        TERMINAL_TEST(a_wide_map_is_cropped_rather_than_halved_and_wall_numbers_stay_apart),
        TERMINAL_TEST(it_works_in_plain_ascii_and_at_any_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
