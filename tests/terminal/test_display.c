/* Sending only what changed must leave the same picture as sending all of it. */
#include <signal.h>
#include <string.h>

#include "support/screens.h"

enum {
    COLUMNS = 80,
    ROWS = 24,
};

static bool look_alike(screen_cell a, screen_cell b)
{
    /* The right half of a wide character has no look of its own. */
    return a.character == b.character &&
           (a.character == 0 || (a.back == b.back && a.reverse == b.reverse &&
                                 (a.character == ' ' || (a.fore == b.fore && a.bold == b.bold))));
}

static void assert_same_when_sent_afresh(terminal *term)
{
    static screen_cell before[COLUMNS * ROWS];
    for (int at = 0; at < COLUMNS * ROWS; at++) {
        before[at] = term_cell(term, at % COLUMNS, at / COLUMNS);
    }
    const size_t sent = term_output(term).length;
    term_signal(term, SIGWINCH);
    while (term_output(term).length == sent) {
        term_pass_time(term, 1);
    }
    term_settle(term);
    for (int at = 0; at < COLUMNS * ROWS; at++) {
        if (!look_alike(before[at], term_cell(term, at % COLUMNS, at / COLUMNS))) {
            term_fail(term, "column %d of row %d was wrong", at % COLUMNS, at / COLUMNS);
        }
    }
}

TEST(changes_add_up_to_the_whole_picture)
{
    static const char *const types[] = {"xterm-256color", "screen", "linux", "vt100"};
    static const char *const keys[] = {
        "wd[[[", "q戦車a戦\177\177車", PRESS_ESCAPE, "mmaa", "vaw", "bww\rdd", "?  "};
    for (int type = 0; type < TR_COUNT_OF(types); type++) {
        terminal *term = START_WITH((terminal_options){.type = types[type]}, "lab", "courtyard");
        term_name(term, types[type]);
        for (int i = 0; i < TR_COUNT_OF(keys); i++) {
            term_press(term, keys[i]);
            assert_same_when_sent_afresh(term);
        }
        term_close(term);
    }
}

TEST(a_step_sends_only_what_changed)
{
    terminal *term = START("play");
    term_settle(term);
    for (int i = 0; i < 24; i++) {
        const size_t before = term_output(term).length;
        term_press(term, (const char[]){"wasdawds"[i % 8], '\0'});
        assert_in_range(term_output(term).length - before, 1, 1000);
    }
    assert_same_when_sent_afresh(term);
}

/* Of the classic map's cells. */
static uint32_t hash_of_arena(const terminal *term)
{
    uint32_t hash = 0;
    for (int at = 0; at < 42 * 20; at++) {
        const screen_cell cell = term_cell(term, at % 42, 2 + at / 42);
        hash = hash * 31 + cell.character + (uint32_t)cell.back;
    }
    return hash;
}

TEST(tracks_stay_on_the_floor_until_their_steps_are_undone)
{
    terminal *term = START("play", "--practice");
    term_settle(term);
    const uint32_t clean = hash_of_arena(term);
    term_press(term, "wdsa");
    const uint32_t driven_on = hash_of_arena(term);
    term_check(term, driven_on != clean);
    term_press(term, "du");
    term_check(term, hash_of_arena(term) == driven_on);
    term_press(term, "uuuu");
    term_check(term, hash_of_arena(term) == clean);
}

TEST(the_bell_rings_on_a_hit_only_if_it_is_set)
{
    for (int is_set = 0; is_set < 2; is_set++) {
        write_scratch_file(SETTINGS_FILE, is_set ? "bell on\n" : "");
        terminal *term = START_WITH((terminal_options){.type = "linux"}, "play", YARD);
        term_press(term, "q270\r" PRESS_UNUSED);
        assert_int_equal(strchr(term_output(term).start, '\a') != NULL, is_set);
        term_close(term);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCREEN_TEST(changes_add_up_to_the_whole_picture),
        SCREEN_TEST(a_step_sends_only_what_changed),
        SCREEN_TEST(tracks_stay_on_the_floor_until_their_steps_are_undone),
        SCREEN_TEST(the_bell_rings_on_a_hit_only_if_it_is_set),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
