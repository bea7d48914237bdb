/* The main menu. */
#include "support/screens.h"

static void assert_plays(const char *keys, tr_preset preset, tr_level opponent)
{
    screens_set_up(NULL);
    terminal *term = START("--seed", "1");
    term_press(term, keys);
    term_press(term, PRESS_UNUSED "q0\r" PRESS_UNUSED);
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
    assert_plays(PRESS_DOWN PRESS_ENTER, TR_BRAWL, TR_EASY);
    assert_plays(PRESS_DOWN PRESS_RIGHT PRESS_ENTER, TR_BRAWL, TR_NORMAL);
    assert_plays(PRESS_DOWN PRESS_LEFT PRESS_ENTER, TR_BRAWL, TR_HUMAN);
    assert_plays(PRESS_DOWN " " PRESS_ENTER, TR_BRAWL, TR_EASY);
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
        SCREEN_TEST(every_line_shows_in_the_smallest_window),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
