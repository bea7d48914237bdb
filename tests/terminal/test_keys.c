/* How keys arrive: in other spellings, among rubbish, during animations, and held down. */
#include <string.h>

#include "support/screens.h"

static const terminal_options usual = {0};

static void press_on(terminal *term, const screen *shown, const char *keys)
{
    term_send(term, keys);
    let_screen_draw(term, shown);
}

TEST(escape_by_itself_closes_a_screen)
{
    for (const screen *shown = screens; shown < screens + screen_count; shown++) {
        terminal *term = open_screen(shown, usual, NULL);
        term_send(term, PRESS_ESCAPE);
        if ((shown->traits & ESCAPE_STAYS) != 0) {
            let_screen_draw(term, shown);
            term_check(term, term_shows(term, shown->sign));
        } else {
            term_wait_until_gone(term, shown->sign);
        }
        term_close(term);
    }
}

TEST(arrows_work_in_both_spellings_and_after_escape)
{
    terminal *term = START("play", YARD);
    term_press(term, PRESS_ESCAPE);
    term_press(term, PRESS_UP "\033OB" PRESS_ESCAPE PRESS_RIGHT "\033OD");
    assert_saved(term, "up; down; right; left");
}

static void assert_alike(const screen *shown, const char *const *spellings, int count)
{
    const char *expected = NULL;
    for (int i = 0; i < count; i++) {
        terminal *term = open_screen(shown, usual, NULL);
        press_on(term, shown, spellings[i]);
        expected = i == 0 ? snapshot(term) : expected;
        assert_unchanged(term, expected);
        term_close(term);
    }
}

TEST(backspace_and_enter_are_alike_however_they_arrive)
{
    static const char *const spellings[] = {"\1772\r" PRESS_UNUSED, "\b2\n" PRESS_UNUSED,
                                            "\b2\033OM" PRESS_UNUSED};
    for (const screen *shown = screens; shown < screens + screen_count; shown++) {
        if ((shown->traits & TAKES_TEXT) != 0) {
            assert_alike(shown, spellings, TR_COUNT_OF(spellings));
        }
    }
    terminal *term = START("play", YARD);
    term_press(term, "q19\1770\r" PRESS_UNUSED "q29\b0\n" PRESS_UNUSED "q30\033OM" PRESS_UNUSED);
    assert_saved(term, "fire 10; fire 20; fire 30");
}

TEST(caps_lock_changes_nothing)
{
    static const char *const spellings[] = {"sdzn", "SDZN"};
    for (const screen *shown = screens; shown < screens + screen_count; shown++) {
        if ((shown->traits & (TAKES_TEXT | KEEPS_MOVING)) == 0) {
            assert_alike(shown, spellings, TR_COUNT_OF(spellings));
        }
    }
    terminal *term = START("play", YARD);
    term_press(term, "WSDAQ5\rX");
    assert_int_equal(term_wait_for_exit(term), 0);
    assert_saved(term, "up; down; right; left; fire 5");
}

TEST(unknown_keys_mouse_reports_and_pastes_do_nothing)
{
    static const char sequences[] = "\033OS\033OQ\033[[A\033[15~\033[24;5~\033w\033x\033[I\033[O"
                                    "\033[M wd\033[<1;10;5M\033[<1;10;5m\033[12;40R\033[?62;22c"
                                    "\033]11;rgb:adad/dada/0000\033\\\001\377";
    for (const screen *shown = screens; shown < screens + screen_count; shown++) {
        terminal *term = open_screen(shown, usual, NULL);
        const char *before = snapshot(term);
        press_on(term, shown, sequences);
        if ((shown->traits & TAKES_TEXT) == 0) {
            press_on(term, shown, "\033[200~was it a quad?\r\033[B yes, x\r\033[201~");
        }
        term_check(term, term_shows(term, shown->sign));
        if ((shown->traits & KEEPS_MOVING) == 0) {
            assert_unchanged(term, before);
        }
        term_close(term);
    }
}

TEST(an_unknown_key_costs_no_turn)
{
    terminal *term = START("play", YARD);
    term_press(term, "%7é~\r \t");
    term_check(term, term_shows(term, SAYS_TURN(1)));
    assert_saved(term, "");
}

TEST(an_angle_can_be_pasted_but_its_newline_does_not_fire)
{
    terminal *term = START("play", YARD);
    term_press(term, "q\033[200~12.5\n\033[201~");
    term_check(term, term_shows(term, "12.5"));
    assert_saved(term, "");
    term_press(term, PRESS_ENTER PRESS_UNUSED);
    assert_saved(term, "fire 12.5");
}

TEST(a_long_paste_and_a_long_reply_are_swallowed_whole)
{
    static char letters[20000];
    memset(letters, 'w', sizeof letters - 1);
    tr_text bytes = {0};
    tr_text_printf(&bytes, "\033[200~%s\033[201~\033]52;c;%s\ad", letters, letters);
    terminal *term = START("play", YARD);
    term_press(term, tr_text_string(&bytes));
    assert_saved(term, "right");

    tr_text_clear(&bytes);
    tr_text_printf(&bytes, "q\033[200~%s\rx\033[201~", letters);
    term_press(term, tr_text_string(&bytes));
    tr_text_free(&bytes);
    term_check(term, term_shows(term, SAYS_ANGLE) && term_shows(term, "wwww"));
}

TEST(a_paste_whose_end_is_lost_does_not_swallow_later_keys)
{
    terminal *term = START("play", YARD);
    term_press(term, "\033[200~w");
    term_pass_time(term, 600);
    term_press(term, "d");
    assert_saved(term, "right");
}

TEST(keys_typed_during_an_animation_are_not_lost)
{
    terminal *term = START("play", YARD);
    term_press(term, "q0\rwq10\rsd");
    assert_saved(term, "fire 0; up; fire 10; down; right");
}

TEST(space_and_enter_only_end_an_animation)
{
    terminal *term = START("play", YARD, "--rule", "credits=5");
    term_press(term, "q0\r ");
    assert_saved(term, "fire 0");
    term_press(term, " q90\r\r");
    term_check(term, term_shows(term, SAYS_WINNER(2)));
}

/*
 * If the machine stalls, the repeats arrive together or far apart, and rightly count. So the test
 * has several tries; without the guard, every one of them would fail.
 */
static void assert_holding_gives(const char *key, const char *rule, const char *actions)
{
    for (int tries = 20;; tries--) {
        screens_set_up(NULL);
        terminal *term = START("play", YARD, "--rule", rule);
        term_press(term, key);
        for (int repeat = 0; repeat < 8; repeat++) {
            term_send(term, key);
            term_pass_time(term, 33);
        }
        term_settle(term);
        if (tries == 0 || strcmp(saved_actions(), actions) == 0) {
            assert_saved(term, actions);
            return;
        }
        term_close(term);
    }
}

TEST(a_held_key_does_not_spend_the_next_players_turn)
{
    assert_holding_gives("w", "credits=0", "up");
    assert_holding_gives(" ", "credits=4", "end");
}

TEST(hurrying_the_computer_with_space_does_not_end_the_next_turn)
{
    terminal *term = START("play", "classic", "--rule", "credits=4", "--p2", "easy");
    term_press(term, "                              ");
    term_check(term, term_shows(term, SAYS_TURN(1)) && term_shows(term, SAYS_ROUND "2"));
    term_pass_time(term, 500);
    term_press(term, " ");
    term_check(term, term_shows(term, SAYS_ROUND "3"));
}

/* As above, a busy machine may break the rhythm, so it is tried again. */
TEST(enter_held_from_the_winning_shot_starts_no_rematch)
{
    bool stayed = false;
    for (int tries = 0; tries < 20 && !stayed; tries++) {
        terminal *term = START("play", YARD);
        term_press(term, "q270");
        for (int repeat = 0; repeat < 8; repeat++) {
            term_send(term, PRESS_ENTER);
            term_pass_time(term, 33);
        }
        term_settle(term);
        stayed = term_shows(term, SAYS_WINNER(1));
        term_close(term);
    }
    assert_true(stayed);
}

TEST(the_same_step_counts_when_typed_afresh_or_by_a_script)
{
    terminal *term = START("play", YARD);
    term_press(term, "w");
    term_press(term, "w");
    term_press(term, "wwss");
    assert_saved(term, "up; up; up; up; down; down");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCREEN_TEST(escape_by_itself_closes_a_screen),
        SCREEN_TEST(arrows_work_in_both_spellings_and_after_escape),
        SCREEN_TEST(backspace_and_enter_are_alike_however_they_arrive),
        SCREEN_TEST(caps_lock_changes_nothing),
        SCREEN_TEST(unknown_keys_mouse_reports_and_pastes_do_nothing),
        SCREEN_TEST(an_unknown_key_costs_no_turn),
        SCREEN_TEST(an_angle_can_be_pasted_but_its_newline_does_not_fire),
        SCREEN_TEST(a_long_paste_and_a_long_reply_are_swallowed_whole),
        SCREEN_TEST(a_paste_whose_end_is_lost_does_not_swallow_later_keys),
        SCREEN_TEST(keys_typed_during_an_animation_are_not_lost),
        SCREEN_TEST(space_and_enter_only_end_an_animation),
        SCREEN_TEST(a_held_key_does_not_spend_the_next_players_turn),
        SCREEN_TEST(hurrying_the_computer_with_space_does_not_end_the_next_turn),
        SCREEN_TEST(enter_held_from_the_winning_shot_starts_no_rematch),
        SCREEN_TEST(the_same_step_counts_when_typed_afresh_or_by_a_script),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
