/* Whatever scrolls, scrolls by the same keys. */
#include <string.h>

#include "support/bots.h"
#include "support/screens.h"

static void check_scrolling_keys(terminal *term)
{
    static const struct {
        const char *down, *up;
    } keys[] = {
        {PRESS_DOWN, PRESS_UP},  {"+", "-"}, {PRESS_PAGE_DOWN, PRESS_PAGE_UP}, {" ", PRESS_PAGE_UP},
        {PRESS_END, PRESS_HOME},
    };
    term_press(term, PRESS_HOME);
    tr_text top = {0};
    tr_text_add(&top, term_text(term));
    term_check(term, term_shows(term, "▼") && !term_shows(term, "▲"));
    for (int i = 0; i < TR_COUNT_OF(keys); i++) {
        term_press(term, keys[i].down);
        term_check(term, term_shows(term, "▲"));
        term_press(term, keys[i].up);
        term_check(term, strcmp(term_text(term), tr_text_string(&top)) == 0);
    }
    tr_text_free(&top);
    /* Presses past the end are not stored up. */
    term_press(term, PRESS_END PRESS_DOWN PRESS_DOWN);
    term_check(term, !term_shows(term, "▼"));
    term_press(term, PRESS_UP);
    term_check(term, term_shows(term, "▼"));
}

TEST(help_scrolls)
{
    terminal *term = START("lab", "classic");
    term_press(term, "?");
    term_wait_for(term, SAYS_HELP);
    check_scrolling_keys(term);
}

/* The bot prints 30 lines on each of its three turns. */
static terminal *open_bots_log(void)
{
    write_answering_bot("chatty",
                        "n=$((n + 1)); for i in $(seq 30); do echo \"note $n:$i.\"; done; "
                        "echo 'fire 0'");
    terminal *term = START("play", YARD, "--p2", "bot:./chatty");
    static const char *const turns[][2] = {
        {"w", "note 1:30."}, {"s", "note 2:30."}, {"w", "note 3:30."}};
    for (int i = 0; i < TR_COUNT_OF(turns); i++) {
        term_wait_for(term, SAYS_TURN(1));
        term_press(term, turns[i][0]);
        term_wait_for(term, turns[i][1]);
    }
    term_wait_for(term, SAYS_TURN(1));
    term_press(term, "v");
    term_wait_for(term, "Bot's log");
    return term;
}

TEST(a_bots_log_opens_at_its_end_and_scrolls_by_turns_too)
{
    terminal *term = open_bots_log();
    assert_int_equal(term_find(term, "note 3:30.").row, 22);
    term_press(term, PRESS_LEFT);
    assert_int_equal(term_find(term, "note 3:1.").row, 1);
    term_press(term, PRESS_LEFT PRESS_LEFT);
    assert_int_equal(term_find(term, "note 1:1.").row, 1);
    term_press(term, PRESS_RIGHT);
    assert_int_equal(term_find(term, "note 2:1.").row, 1);
    check_scrolling_keys(term);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCREEN_TEST(help_scrolls),
        SCREEN_TEST(a_bots_log_opens_at_its_end_and_scrolls_by_turns_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
