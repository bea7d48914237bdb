/* The mouse, as every screen gets it. */
#include <string.h>

#include "support/mouse.h"
#include "support/screens.h"

static const terminal_options usual = {0};

static bool was_sent(const terminal *term, const char *bytes)
{
    return strstr(term_output(term).start, bytes) != NULL;
}

/* Settling waits until the program sleeps with no timer. */
TEST(every_screen_takes_the_mouse_sleeps_and_gives_it_back)
{
    for (const screen *shown = screens; shown < screens + screen_count; shown++) {
        terminal *term = open_screen(shown, usual, NULL);
        term_check(term, term_status(term).reports_mouse);
        term_press(term, WHEEL_UP WHEEL_UP WHEEL_UP WHEEL_DOWN WHEEL_DOWN WHEEL_DOWN);
        term_suspend(term);
        term_check(term, !term_status(term).reports_mouse);
        term_foreground(term);
        term_settle(term);
        term_check(term, term_status(term).reports_mouse && term_shows(term, shown->sign));
        term_send(term, PRESS_CTRL_C);
        term_wait_for_exit(term);
        term_check(term, !term_status(term).reports_mouse);
        term_check(term, was_sent(term, "\033[22;2t\033]2;") && was_sent(term, "\033[23;2t"));
        term_close(term);
    }
}

TEST(the_wheel_spends_no_turn_with_the_mouse_on_or_off)
{
    terminal *term = START("play", YARD);
    term_press(term, WHEEL_UP WHEEL_DOWN WHEEL_DOWN);
    assert_saved(term, "");

    write_scratch_file(SETTINGS_FILE, "mouse off\n");
    term = START("play", YARD);
    term_click_on(term, "x leave");
    term_check(term, term_status(term).process.state == JOB_RUNNING);
    term_check(term, !term_status(term).reports_mouse);
    term_check(term, was_sent(term, "\033[?1007l") && !was_sent(term, "\033[?1007h"));
    term_send(term, "x");
    term_wait_for_exit(term);
    term_check(term, was_sent(term, "\033[?1007h"));
}

TEST(the_menu_follows_the_pointer_and_one_click_opens_a_line)
{
    terminal *term = START(NULL);
    term_settle(term);
    term_click_on(term, "More games");
    term_point(term, term_find(term, "Convoy"));
    term_check(term, term_shows(term, "▸ Convoy"));
    term_press(term, WHEEL_UP);
    term_check(term, term_shows(term, "▸ Join"));
    term_click_on(term, "Maps");
    term_click_on(term, "canyon");
    term_check(term, term_shows(term, "▸ canyon"));
    term_click_on(term, "canyon");
    term_check(term, term_shows(term, SAYS_TURN(1)) && term_shows(term, "Canyon"));
}

TEST(a_setting_is_changed_by_clicks_and_takes_effect_at_once)
{
    terminal *term = START(NULL);
    term_click_on(term, SAYS_SETTINGS_ENTRY);
    term_click_on(term, "Animation");
    term_click_on(term, "‹");
    assert_contains(read_scratch_file(SETTINGS_FILE), "animation fast\n");
    term_click_on(term, "Mouse");
    term_click_on(term, "Mouse");
    assert_contains(read_scratch_file(SETTINGS_FILE), "mouse off\n");
    term_check(term, !term_status(term).reports_mouse);
}

TEST(hints_are_buttons_and_a_dialog_hides_those_behind_it)
{
    terminal *term = START("lab", YARD);
    term_click_on(term, "help");
    const char *top = snapshot(term);
    term_press(term, WHEEL_DOWN);
    term_check(term, strcmp(term_text(term), top) != 0);
    term_press(term, WHEEL_UP);
    assert_unchanged(term, top);
    term_click(term, (screen_place){term_find(term, "Esc back").column + 7, 23});

    term_press(term, "bwww\r\rx");
    term_click_on(term, "Esc back");
    term_click_on(term, "n no");
    term_check(term, !term_shows(term, "y yes"));
    term_press(term, "x");
    term_click_on(term, "y yes");
    assert_int_equal(term_wait_for_exit(term), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCREEN_TEST(every_screen_takes_the_mouse_sleeps_and_gives_it_back),
        SCREEN_TEST(the_wheel_spends_no_turn_with_the_mouse_on_or_off),
        SCREEN_TEST(the_menu_follows_the_pointer_and_one_click_opens_a_line),
        SCREEN_TEST(a_setting_is_changed_by_clicks_and_takes_effect_at_once),
        SCREEN_TEST(hints_are_buttons_and_a_dialog_hides_those_behind_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
