/* Missions on the screen: stars, trying again, hints, the solution and the fault. */
#include "support/screens.h"

#define STARS STATE_PATH "/mission-stars"

static void assert_leaves_with(terminal *term, const char *line)
{
    term_send(term, "x");
    assert_int_equal(term_wait_for_exit(term), 0);
    term_check(term, term_shows(term, line));
}

TEST(the_best_stars_are_kept_and_the_list_goes_on_from_them)
{
    terminal *term = START("mission", "gap");
    term_wait_for(term, "Drive until the gap");
    term_press(term, "dddq349\r");
    term_wait_for(term, "★★☆");
    term_press(term, "r");
    term_wait_for(term, "Spent 0");
    term_press(term, "ddq330\r");
    term_wait_for(term, "Par!");
    term_press(term, "rdddq349\r");
    term_wait_for(term, "★★☆");
    assert_contains(read_scratch_file(STARS), "\ngap 3\n");
    assert_leaves_with(term, "mission gap: stars 3/3, credits 4, par 4, tries 2, hints 0");

    term = START("mission");
    term_wait_for(term, "★★★");
    term_press(term, "\r");
    term_wait_for(term, "Spent 0 · par 2");
}

TEST(hints_give_the_idea_and_then_an_action_and_the_solution_earns_nothing)
{
    terminal *term = START("mission", "cushion");
    term_wait_for(term, "Spent 0");
    term_press(term, "h");
    term_check(term, term_shows(term, "mirror") && !term_shows(term, "fire 325"));
    term_press(term, "h");
    term_wait_for(term, "fire 325");
    term_press(term, "cy");
    term_wait_for(term, "Try again");
    term_check(term, !term_shows(term, "Next mission"));
    term_press(term, "i");
    term_wait_for(term, SAYS_INSPECTOR);
    assert_contains(RUN("", "mission").out, "...  cushion");
}

TEST(the_enemy_stands_still_when_the_turn_ends_and_undo_brings_it_back)
{
    terminal *term = START("mission", "long-way");
    term_wait_for(term, "Spent 0");
    term_press(term, "w ");
    term_wait_for(term, "Mission failed");
    term_check(term, !term_shows(term, "Player 2"));
    term_press(term, "uu");
    term_wait_for(term, "Spent 0");
    term_press(term, "q283\r");
    term_wait_for(term, "★★★");
    term_press(term, "\r");
    term_wait_for(term, "A close shave");
}

TEST(the_brief_and_par_stay_while_aiming_and_the_help_is_about_puzzles)
{
    terminal *term = START("mission", "gap");
    term_wait_for(term, "Spent 0");
    term_press(term, "dq");
    term_wait_for(term, "Angle");
    term_check(term, term_shows(term, "Drive until the gap") && term_shows(term, "Spent 1"));
    term_press(term, "?");
    term_wait_for(term, "Par is the fewest");
    term_press(term, "x");
    term_wait_for(term, "Angle");
    term_press(term, "x?");
    term_wait_for(term, "Par is the fewest");
}

TEST(each_chapter_in_sight_has_its_heading)
{
    terminal *term = START("mission");
    term_wait_for(term, "Mind the gap");
    term_check(term, term_shows(term, "Angles") && term_shows(term, "Chain reactions") &&
                         term_shows(term, "Break the physics"));
}

TEST(a_win_by_a_fault_names_it_and_opens_the_inspector)
{
    terminal *term = START("mission", "pinch");
    term_wait_for(term, "Spent 0");
    term_press(term, "ddq322\r");
    term_wait_for(term, "You broke the physics");
    term_check(term, term_shows(term, "jumped a corner"));
    term_press(term, "\r");
    term_wait_for(term, SAYS_INSPECTOR);
}

/* The enemy is so small and so far that it lies between two whole degrees. */
TEST(a_finer_angle_beats_par)
{
    terminal *term = START(
        "mission", write_scratch_file("fine.txt", "tank-royale mission 1\ntitle Fine\nbrief B\n"
                                                  "size 2 1\nrule credits=6\ntank 1 0 0.5\n"
                                                  "tank 2 1.9 0.53 width=0.01 height=0.01\n"));
    term_wait_for(term, "par 3");
    term_press(term, "q270.3\r");
    term_wait_for(term, "Under par!");
    term_send(term, "x");
    assert_int_equal(term_wait_for_exit(term), 0);
    term_check(term, !term_shows(term, "mission Fine")); /* no such command would open it */
}

TEST(in_a_battle_the_computer_plays_and_one_key_starts_again)
{
    terminal *term = START("mission", "first-blood");
    term_wait_for(term, "This one fires back");
    term_press(term, " ");
    term_wait_for(term, SAYS_ROUND "2");
    term_press(term, "r");
    term_wait_for(term, SAYS_ROUND "1");
    term_press(term, "cy");
    term_wait_for(term, "Mission failed");
}

TEST(a_battle_shows_its_stars_while_aiming_and_is_not_left_unasked)
{
    terminal *term = START("mission", "first-blood");
    term_wait_for(term, "This one fires back");
    term_press(term, " ");
    term_wait_for(term, SAYS_ROUND "2");
    term_press(term, "x");
    term_wait_for(term, "not saved");
    term_press(term, "nq");
    term_wait_for(term, "Angle");
    term_check(term, term_shows(term, "Armour to keep") && !term_shows(term, "0-0"));
    term_press(term, "xx");
    term_wait_for(term, "not saved");
    term_send(term, "y");
    assert_int_equal(term_wait_for_exit(term), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TERMINAL_TEST(the_best_stars_are_kept_and_the_list_goes_on_from_them),
        TERMINAL_TEST(hints_give_the_idea_and_then_an_action_and_the_solution_earns_nothing),
        TERMINAL_TEST(the_enemy_stands_still_when_the_turn_ends_and_undo_brings_it_back),
        TERMINAL_TEST(the_brief_and_par_stay_while_aiming_and_the_help_is_about_puzzles),
        TERMINAL_TEST(each_chapter_in_sight_has_its_heading),
        TERMINAL_TEST(a_win_by_a_fault_names_it_and_opens_the_inspector),
        TERMINAL_TEST(a_finer_angle_beats_par),
        TERMINAL_TEST(in_a_battle_the_computer_plays_and_one_key_starts_again),
        TERMINAL_TEST(a_battle_shows_its_stars_while_aiming_and_is_not_left_unasked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
