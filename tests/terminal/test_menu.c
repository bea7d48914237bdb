/* The main menu. */
#include <string.h>

#include "support/screens.h"

static void assert_plays(const char *keys, tr_preset preset, tr_level opponent)
{
    screens_set_up(NULL);
    terminal *term = START("--seed", "1");
    term_press(term, keys);
    term_press(term, PRESS_UNUSED "q0\ry" PRESS_UNUSED);
    tr_match *match = latest_game();
    const tr_rules rules = tr_rules_of(preset, TR_EXACT);
    assert_int_equal(match->setup.rules.value[TR_RULE_CREDITS], rules.value[TR_RULE_CREDITS]);
    assert_int_equal(match->setup.rules.value[TR_RULE_COVER], rules.value[TR_RULE_COVER]);
    assert_int_equal(match->seats[1], opponent);
    tr_match_free(match);
    term_close(term);
}

TEST(enter_starts_the_classic_duel_and_a_brawl_is_one_key_further)
{
    assert_plays(PRESS_ENTER, TR_CLASSIC, TR_HUMAN);
    assert_plays(PRESS_RIGHT PRESS_ENTER, TR_CLASSIC, TR_EASY);
    assert_plays(PRESS_DOWN PRESS_ENTER, TR_BRAWL, TR_HUMAN);
    assert_plays(PRESS_DOWN PRESS_RIGHT PRESS_RIGHT PRESS_ENTER, TR_BRAWL, TR_NORMAL);
    assert_plays(PRESS_DOWN " " PRESS_ENTER, TR_BRAWL, TR_HUMAN);
}

TEST(a_brawl_keeps_its_opponent_and_changes_its_map)
{
    char last_map[sizeof(tr_map){0}.name] = "";
    for (int game = 0; game < 2; game++) {
        terminal *term = START("--seed", "1");
        term_press(term, game == 0 ? PRESS_DOWN PRESS_RIGHT PRESS_ENTER : PRESS_DOWN PRESS_ENTER);
        term_press(term, PRESS_UNUSED "q0\ry" PRESS_UNUSED);
        term_send(term, PRESS_UNUSED "xx");
        term_wait_for_exit(term);
        tr_match *match = latest_game();
        assert_int_equal(match->seats[1], TR_EASY);
        assert_string_not_equal(match->map.name, last_map);
        memcpy(last_map, match->map.name, sizeof last_map);
        tr_match_free(match);
    }
}

TEST(beating_a_level_offers_the_next)
{
    terminal *term = START("play", YARD, "--p2", "easy");
    term_press(term, "q270\r" PRESS_UNUSED);
    open_entry(term, "Take on normal");
    term_wait_for(term, SAYS_WINNER(2));
    tr_match *match = latest_game();
    assert_int_equal(match->seats[1], TR_NORMAL);
    assert_false(tr_has_score(&match->series));
    tr_match_free(match);
    term_wait_for(term, SAYS_REMATCH);
    term_check(term, !term_shows(term, "Take on"));
}

TEST(escape_goes_back_from_a_page_to_the_line_that_opened_it)
{
    terminal *term = START(NULL);
    open_entry(term, "Learn");
    term_check(term, term_shows(term, "▸ Lessons") && !term_shows(term, SAYS_MENU));
    term_press(term, PRESS_ESCAPE);
    term_wait_for(term, "▸ Learn");
}

TEST(every_line_shows_in_the_smallest_window)
{
    terminal *term = START("play", YARD);
    term_press(term, "wx");
    for (int ascii = 0; ascii < 2; ascii++) {
        term = START_WITH(((terminal_options){.rows = 22, .locale = ascii ? "C" : NULL}), NULL);
        term_settle(term);
        term_check(term, term_shows(term, SAYS_MENU) && term_shows(term, SAYS_CONTINUE));
        term_check(term, term_find(term, SAYS_SETTINGS_ENTRY).row < 21);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCREEN_TEST(enter_starts_the_classic_duel_and_a_brawl_is_one_key_further),
        SCREEN_TEST(a_brawl_keeps_its_opponent_and_changes_its_map),
        SCREEN_TEST(beating_a_level_offers_the_next),
        SCREEN_TEST(escape_goes_back_from_a_page_to_the_line_that_opened_it),
        SCREEN_TEST(every_line_shows_in_the_smallest_window),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
