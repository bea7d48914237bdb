/* Names, matches, resigning, the end screen, tips, and the mouse on the play screen. */
#include <signal.h>

#include "support/mouse.h"
#include "support/screens.h"

#define WIN "q270\r" PRESS_UNUSED

static void leave(terminal *term)
{
    term_send(term, "x");
    assert_int_equal(term_wait_for_exit(term), 0);
}

TEST(the_score_comes_back_with_resume)
{
    terminal *term = START("play", YARD, "--first-to", "3");
    term_press(term, WIN);
    open_entry(term, "Next game");
    term_press(term, "w");
    leave(term);
    term = START("resume");
    term_wait_for(term, SAYS_SCORE("1-0"));
}

TEST(set_up_remembers_names_and_a_match_goes_on_after_leaving_between_games)
{
    terminal *term = START(NULL);
    open_entry(term, SAYS_SET_UP_ENTRY);
    select_row(term, "Player 1");
    term_press(term, PRESS_DOWN "\r{fire} %s\r");
    select_row(term, "Match");
    term_press(term, PRESS_RIGHT PRESS_RIGHT "\r");
    term_check(term, term_shows(term, "{fire} %s's turn") && term_shows(term, "First to 3"));
    term_press(term, "cy");
    term_check(term, term_shows(term, SAYS_WINNER(2)) && term_shows(term, "Next game"));
    term_press(term, "xxx");
    leave(term);

    term = START("resume");
    term_wait_for(term, SAYS_SCORE("0-1"));
    term_check(term, term_shows(term, SAYS_TURN(2)) && term_shows(term, "First to 3"));
    term = START(NULL);
    open_entry(term, SAYS_SET_UP_ENTRY);
    term_check(term, term_shows(term, "{fire} %s") && term_shows(term, "first to 3"));
}

/* The digit at the right of the row, in the column of player 1 or of player 2. */
static uint32_t figure_of(terminal *term, const char *row, int column)
{
    return term_cell(term, column, term_find(term, row).row).character;
}

TEST(the_tally_follows_the_names_whichever_seats_they_take)
{
    terminal *term = START("play", YARD, "--name1", "Owl", "--name2", "Fox");
    term_press(term, WIN);
    const int first = term_find(term, "100%").column + 3;
    term_check(term, figure_of(term, "Head to head", first) == '1');
    leave(term);

    term = START("play", YARD, "--name1", "fox", "--name2", "Owl");
    term_press(term, "cy");
    const int second = term_find(term, "fox    Owl").column + 9;
    term_check(term, figure_of(term, "Head to head", first) == '0');
    term_check(term, figure_of(term, "Head to head", second) == '2');
}

TEST(a_draw_needs_the_other_player_and_resigning_a_second_thought)
{
    terminal *term = START("play", YARD);
    term_press(term, "cn" PRESS_UNUSED "on" PRESS_UNUSED);
    term_check(term, term_shows(term, SAYS_TURN(1)));
    term_press(term, "oy");
    assert_saved(term, "draw; decline; draw; draw");
    term_check(term, term_shows(term, SAYS_REMATCH) && term_shows(term, SAYS_SCORE("0-0")));
}

TEST(a_player_who_is_out_skips_to_the_end)
{
    write_scratch_file("three.map",
                       "size 1 1\ntank 1 0 0\ntank 2 0.9 0 armour=9\ntank 3 0.5 0.9 armour=9\n");
    write_scratch_file(SETTINGS_FILE, "animation slow\n");
    terminal *term = START("play", "three.map", "--p2", "hard", "--p3", "hard");
    term_press(term, "j");
    assert_saved(term, "");
    term_send(term, "cyj");
    term_wait_for(term, SAYS_REMATCH);
}

TEST(the_best_shot_is_replayed_and_the_game_is_left_as_it_was)
{
    write_scratch_file(SETTINGS_FILE, "animation off\n");
    terminal *term = START("play", YARD, "--rule", "classes=on", "--rule", "standard-range=2");
    term_press(term, WIN "cy");
    const char *before = snapshot(term);
    term_click_on(term, "Watch the best shot");
    term_check(term, term_shows(term, "The best shot: Player 1") && term_shows(term, "-1"));
    term_check(term, term_shows(term, SAYS_WINNER(1)) && !term_shows(term, SAYS_REMATCH));
    term_press(term, PRESS_UNUSED PRESS_HOME);
    assert_unchanged(term, before);
    assert_saved(term, "fire 270; resign");
}

TEST(clicks_drive_choose_and_aim)
{
    terminal *term = START("play", YARD, "--rule", "credits=4");
    term_settle(term);
    const screen_place tank = term_find(term, "P1▄");
    term_click(term, (screen_place){tank.column + 40, tank.row - 5});
    assert_saved(term, "");
    term_click(term, (screen_place){tank.column + 9, tank.row});
    assert_saved(term, "right; right");
    term_click_on(term, "P2▄");
    term_check(term, term_shows(term, SAYS_ANGLE));
    term_click_on(term, "P2▄");
    term_wait_for(term, SAYS_WINNER(1));

    term = START("play", "frontline", "--rules", "classic");
    term_settle(term);
    term_click_on(term, "1₂▄━");
    assert_saved(term, "tank 2");
}

TEST(only_the_first_brawl_gives_tips)
{
    terminal *term = START("play", YARD, "--rules", "brawl");
    term_wait_for(term, "Drive with wasd");
    term_press(term, "w");
    term_check(term, term_shows(term, "q aims"));
    term_press(term, " w s w s w scy" PRESS_UNUSED);
    term_wait_for(term, SAYS_REMATCH);
    open_entry(term, SAYS_REMATCH);
    term_check(term, term_shows(term, SAYS_TURN(2)) && !term_shows(term, "Drive with"));
}

TEST(the_tip_on_lobs_is_for_a_tank_with_a_shell)
{
    assert_contains(RUN("lob 0 0.3\nend\nend\nend\nend\n", "run", YARD, "--rules=brawl", "--seed=1",
                        "--rule=barrels=0", "--record=game", "--json")
                        .out,
                    "\"turn\":4");
    terminal *term = START("resume", "game");
    term_wait_for(term, SAYS_ROUND "3");
    term_check(term, !term_shows(term, "lobs a shell over"));
    term_press(term, " ");
    term_wait_for(term, "lobs a shell over");
}

TEST(a_name_keeps_its_combining_accent)
{
    terminal *term = START("play", YARD, "--name1", "Jose\u0301");
    term_wait_for(term, "Jose");
    const screen_place name = term_find(term, "Jose");
    assert_int_equal(term_cell(term, name.column + 3, name.row).accent, 0x301);
    assert_int_equal(term_cell(term, name.column + 4, name.row).character, '\'');
}

TEST(a_win_outlasts_a_kill_and_one_that_is_undone_does_not_count)
{
    static const char tally[] = ".local/state/tank-royale/head-to-head";
    terminal *term = START("play", YARD, "--name1", "Owl", "--name2", "Fox");
    term_press(term, WIN);
    assert_contains(read_scratch_file(tally), "1\tOwl\t0\tFox\n");
    term_press(term, "uy");
    assert_contains(read_scratch_file(tally), "0\tOwl\t0\tFox\n");
    term_press(term, WIN);
    term_signal(term, SIGKILL);
    term_wait_for_exit(term);
    assert_contains(read_scratch_file(tally), "1\tOwl\t0\tFox\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCREEN_TEST(the_score_comes_back_with_resume),
        SCREEN_TEST(set_up_remembers_names_and_a_match_goes_on_after_leaving_between_games),
        SCREEN_TEST(the_tally_follows_the_names_whichever_seats_they_take),
        SCREEN_TEST(a_draw_needs_the_other_player_and_resigning_a_second_thought),
        SCREEN_TEST(a_player_who_is_out_skips_to_the_end),
        SCREEN_TEST(the_best_shot_is_replayed_and_the_game_is_left_as_it_was),
        SCREEN_TEST(clicks_drive_choose_and_aim),
        SCREEN_TEST(a_name_keeps_its_combining_accent),
        SCREEN_TEST(only_the_first_brawl_gives_tips),
        SCREEN_TEST(the_tip_on_lobs_is_for_a_tank_with_a_shell),
        SCREEN_TEST(a_win_outlasts_a_kill_and_one_that_is_undone_does_not_count),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
