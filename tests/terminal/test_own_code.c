/* A student's code on screen: the menu's page, --watch, and --code in a game and in the lab. */
#include <signal.h>

#include "support/screens.h"
#include "support/students.h"
#include "support/terminal.h"

#define INSIDE(less)                                                                               \
    "def impact_found(x, y, xs, ys):\n"                                                            \
    "    return any(a " less " x " less " b and c " less " y " less " d\n"                         \
    "               for (a, b), (c, d) in zip(xs, ys))\n"

static const char *write_code(const char *text)
{
    choose_python(false);
    return write_scratch_file("mine.py", text);
}

TEST(the_menu_shows_a_case_opens_it_and_follows_a_save)
{
    write_code(INSIDE("<="));
    terminal *term = START(NULL);
    open_entry(term, SAYS_CHECK_ENTRY);
    term_send(term, PRESS_ENTER);
    term_wait_for(term, "impact_found(0.2, 0.1, [[0, 0.2]], [[0, 0.2]])");
    term_send(term, PRESS_ENTER);
    term_wait_for(term, "Inspector");
    term_send(term, PRESS_ESCAPE);
    term_wait_for(term, "0 of 8");
    write_scratch_file("mine.py", INSIDE("<"));
    term_wait_for(term, "1 of 8");
}

TEST(watch_checks_again_and_ends_on_an_interrupt)
{
    terminal *term = START("check", write_code(INSIDE("<=")), "--watch", "--only", "impact_found");
    term_wait_for(term, "0 of 1");
    write_scratch_file("mine.py", INSIDE("<"));
    term_wait_for(term, "1 of 1");
    term_signal(term, SIGINT);
    assert_int_equal(term_wait_for_exit(term), 128 + SIGINT);
}

TEST(a_disagreement_stops_play_and_the_game_is_judged_as_ever)
{
    terminal *term = START("play", "classic", "--code", write_code(INSIDE("<=")), "--record",
                           "game", "--practice");
    term_wait_for(term, "Round");
    term_send(term, "d");
    term_wait_for(term, "impact_found(0.15, 0.2,");
    term_check(term, term_shows(term, "False") && term_shows(term, "True"));
    term_send(term, PRESS_ENTER);
    term_wait_for(term, "(0.15, 0.20)");
    assert_contains(read_scratch_file("game"), "right");
}

TEST(a_right_file_never_stops_play)
{
    static const char *const files[] = {STUDENTS "right.py", STUDENTS "right_geometry.py"};
    choose_python(false);
    for (int i = 0; i < TR_COUNT_OF(files); i++) {
        terminal *term = START("play", "classic", "--code", files[i], "--practice");
        term_wait_for(term, "Round");
        term_send(term, "wswsq270" PRESS_ENTER "q135" PRESS_ENTER "wd");
        term_wait_for(term, "(0.15, 0.80)");
        term_settle(term);
        term_check(term, !term_shows(term, "expected"));
        term_close(term);
    }
}

TEST(the_lab_paints_where_it_is_wrong)
{
    choose_python(false);
    terminal *term = START("lab", "classic", "--code",
                           write_mutant_called("mine.py", "validate_mov missing-corners"));
    term_wait_for(term, " 4 places");
    term_send(term, PRESS_TAB PRESS_ENTER);
    term_wait_for(term, "validate_mov(0.9, 0.8,");
    term_send(term, PRESS_ENTER);
    write_student("mine.py", "right.py", NULL, NULL);
    term_wait_for(term, "is right at every");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TERMINAL_TEST(the_menu_shows_a_case_opens_it_and_follows_a_save),
        TERMINAL_TEST(watch_checks_again_and_ends_on_an_interrupt),
        TERMINAL_TEST(a_disagreement_stops_play_and_the_game_is_judged_as_ever),
        TERMINAL_TEST(a_right_file_never_stops_play),
        TERMINAL_TEST(the_lab_paints_where_it_is_wrong),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
