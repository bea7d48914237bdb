/* The aiming prompt: turning by keys, the crosshair, the mouse, and the warning. */
#include "support/mouse.h"
#include "support/screens.h"

TEST(the_step_keys_turn_the_cannon_and_the_fire_key_fires)
{
    terminal *term = START("play", YARD);
    term_press(term, "qwwa[[]q" PRESS_UNUSED);
    term_press(term, "qsD]q" PRESS_UNUSED);
    term_press(term, "qq" PRESS_UNUSED);
    assert_saved(term, "fire 21.1; fire 168.9; fire 21.1");
}

TEST(the_key_for_leaving_only_cancels_the_shot)
{
    terminal *term = START("play", YARD);
    term_settle(term);
    const char *before = snapshot(term);
    term_press(term, "qax");
    assert_unchanged(term, before);
    assert_saved(term, "");
}

TEST(the_step_keys_move_a_lobs_crosshair_and_the_arrows_still_turn_it)
{
    terminal *term = START("play", YARD, "--rule", "lob=2");
    term_press(term, "e270\r0.2");
    const screen_place before = term_find(term, "+");
    term_press(term, "ddw");
    const screen_place after = term_find(term, "+");
    term_check(term, after.column == before.column + 4 && after.row == before.row - 1);
    term_press(term, "xe" PRESS_DOWN "\r0.1" PRESS_RIGHT "\ry" PRESS_UNUSED);
    assert_saved(term, "lob -10 0.11");
}

TEST(pointing_at_the_enemy_and_clicking_hits_it)
{
    terminal *term = START("play", YARD, "--rule", "lob=1");
    term_press(term, "q");
    const screen_place enemy = term_find(term, "P2▄");
    term_point(term, enemy);
    assert_saved(term, "");
    term_click(term, enemy);
    term_wait_for(term, SAYS_WINNER(1));

    term = START("play", YARD, "--rule", "lob=1");
    term_press(term, "e");
    term_click(term, enemy);
    term_wait_for(term, SAYS_WINNER(1));
}

TEST(the_wheel_turns_and_a_nudged_mouse_spoils_no_typed_angle)
{
    terminal *term = START("play", YARD);
    term_press(term, "q30" WHEEL_UP WHEEL_UP WHEEL_DOWN);
    term_point(term, term_find(term, "P2"));
    term_press(term, PRESS_ENTER PRESS_UNUSED);
    assert_saved(term, "fire 31");
}

TEST(a_double_click_on_ones_own_tank_fires_nothing)
{
    terminal *term = START("play", YARD);
    term_settle(term);
    const screen_place tank = term_find(term, "P1▄");
    term_click(term, tank);
    term_click(term, tank);
    term_check(term, term_shows(term, SAYS_ANGLE));
    assert_saved(term, "");
}

TEST(a_shot_that_comes_straight_back_is_asked_about_once)
{
    terminal *term = START("play", YARD, "--rule", "ricochet=1", "--rule", "classes=on");
    term_press(term, "q180\r");
    term_check(term, term_shows(term, "anyway") && term_shows(term, "××××"));
    term_press(term, "n");
    term_check(term, !term_shows(term, "anyway") && term_shows(term, SAYS_ANGLE));
    assert_saved(term, "");
    term_press(term, "\ry" PRESS_UNUSED);
    assert_saved(term, "fire 180");
    term_check(term, term_shows(term, "own tank") && term_shows(term, "8→7"));
}

TEST(armour_and_credits_stay_in_view_while_aiming)
{
    terminal *term = START("play", "citadel", "--rules", "tactics");
    term_press(term, "e");
    term_check(term, term_shows(term, SAYS_DISTANCE) && term_shows(term, "●○○○····"));
    term_check(term, term_shows(term, "heavy    ♥♥♥♥♥ 12"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCREEN_TEST(the_step_keys_turn_the_cannon_and_the_fire_key_fires),
        SCREEN_TEST(the_key_for_leaving_only_cancels_the_shot),
        SCREEN_TEST(the_step_keys_move_a_lobs_crosshair_and_the_arrows_still_turn_it),
        SCREEN_TEST(pointing_at_the_enemy_and_clicking_hits_it),
        SCREEN_TEST(the_wheel_turns_and_a_nudged_mouse_spoils_no_typed_angle),
        SCREEN_TEST(a_double_click_on_ones_own_tank_fires_nothing),
        SCREEN_TEST(a_shot_that_comes_straight_back_is_asked_about_once),
        SCREEN_TEST(armour_and_credits_stay_in_view_while_aiming),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
