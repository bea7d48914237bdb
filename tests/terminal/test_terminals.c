/* Every screen on other terminals: without UTF-8, with few colours or none, or no use at all. */
#include <string.h>

#include "support/screens.h"

static int count_of(const char *text, char character)
{
    int count = 0;
    for (; *text != '\0'; text++) {
        count += *text == character ? 1 : 0;
    }
    return count;
}

static void assert_only_ascii_was_sent(terminal *term)
{
    const tr_slice output = term_output(term);
    for (size_t i = 0; i < output.length; i++) {
        term_check(term, (unsigned char)output.start[i] < 128);
    }
}

static void assert_every_cell(terminal *term, bool (*is_right)(screen_cell))
{
    const terminal_status now = term_status(term);
    for (int row = 0; row < now.rows; row++) {
        for (int column = 0; column < now.columns; column++) {
            const screen_cell cell = term_cell(term, column, row);
            if (!is_right(cell)) {
                term_fail(term, "column %d of row %d is in colour %d on %d", column, row, cell.fore,
                          cell.back);
            }
        }
    }
}

static bool has_no_colour(screen_cell cell)
{
    return cell.fore == DEFAULT_COLOUR && cell.back == DEFAULT_COLOUR;
}

/* Then it reads the same whatever the terminal's own background. */
static bool brings_its_own_contrast(screen_cell cell)
{
    const bool is_text = cell.character > ' ' && cell.character < 128;
    return cell.back != DEFAULT_COLOUR &&
           (!is_text || (cell.fore != DEFAULT_COLOUR && cell.fore != cell.back));
}

static bool is_readable_in_8_colours(screen_cell cell)
{
    return cell.fore < 8 && cell.back < 8 && brings_its_own_contrast(cell);
}

/* A question mark stands in for a character that the table of stand-ins lacks. */
TEST(every_screen_can_be_drawn_in_ascii)
{
    for (const screen *shown = screens; shown < screens + screen_count; shown++) {
        terminal *term = open_screen(shown, (terminal_options){0}, NULL);
        const int question_marks = count_of(term_text(term), '?');
        assert_every_cell(term, brings_its_own_contrast);
        term_close(term);
        for (int by_flag = 0; by_flag < 2; by_flag++) {
            term = open_screen(shown, (terminal_options){.locale = by_flag ? NULL : "C"},
                               by_flag ? "--ascii" : NULL);
            assert_only_ascii_was_sent(term);
            term_check(term, count_of(term_text(term), '?') <= question_marks);
            term_close(term);
        }
    }
}

TEST(no_color_is_obeyed_on_every_screen)
{
    for (const screen *shown = screens; shown < screens + screen_count; shown++) {
        terminal *term =
            open_screen(shown, (terminal_options){.environment = {"NO_COLOR=1"}}, NULL);
        assert_every_cell(term, has_no_colour);
        term_close(term);
    }
}

TEST(every_screen_opens_on_other_terminals)
{
    static const struct {
        const char *type;
        bool (*is_right)(screen_cell);
    } kinds[] = {{"tmux-256color", brings_its_own_contrast},
                 {"screen", is_readable_in_8_colours},
                 {"linux", is_readable_in_8_colours},
                 {"vt100", has_no_colour}};
    for (const screen *shown = screens; shown < screens + screen_count; shown++) {
        for (int i = 0; i < TR_COUNT_OF(kinds); i++) {
            terminal *term = open_screen(shown, (terminal_options){.type = kinds[i].type}, NULL);
            assert_every_cell(term, kinds[i].is_right);
            term_close(term);
        }
    }
}

TEST(a_whole_duel_is_played_on_each_kind_of_terminal)
{
    static const terminal_options kinds[] = {
        {.type = "xterm-256color"},
        {.type = "tmux-256color"},
        {.type = "screen"},
        {.type = "linux"},
        {.type = "vt100"},
        {.locale = "C"},
        {.locale = "no_SUCH.locale"},
        {.environment = {"NO_COLOR=1"}},
    };
    for (int i = 0; i < TR_COUNT_OF(kinds); i++) {
        terminal *term = START_WITH(kinds[i], "play", YARD);
        term_wait_for(term, SAYS_TURN(1));
        term_press(term, PRESS_RIGHT "q90\r" PRESS_UNUSED);
        term_check(term, term_shows(term, SAYS_WINNER(2)));
        term_send(term, "x");
        assert_int_equal(term_wait_for_exit(term), 0);
        if (kinds[i].locale != NULL) {
            assert_only_ascii_was_sent(term);
        }
        term_close(term);
    }
}

TEST(without_colour_tanks_walls_and_shots_differ_in_shape)
{
    static const terminal_options kinds[] = {{.environment = {"NO_COLOR=1"}}, {.type = "vt100"}};
    for (int i = 0; i < TR_COUNT_OF(kinds); i++) {
        terminal *term = START_WITH(kinds[i], "play", "classic");
        term_press(term, "q270\r" PRESS_UNUSED);
        /* Player 2's is the highest label, and a step is two columns or one row. */
        const screen_place tank = term_find(term, "P2");
        const int row = tank.row + 14;
        const uint32_t wall = term_cell(term, tank.column, row + 2).character;
        const uint32_t floor = term_cell(term, tank.column, row - 2).character;
        uint32_t trail = ' ';
        for (int column = tank.column + 8; column < tank.column + 16 && trail == ' '; column++) {
            trail = term_cell(term, column, row).character;
        }
        term_check(term, term_cell(term, tank.column + 1, row).character == '1');
        term_check(term, floor == ' ' && wall != ' ' && trail != ' ' && trail != wall);
        term_close(term);
    }
}

TEST(a_terminal_that_cannot_draw_is_told_of_run)
{
    static const terminal_options kinds[] = {
        {.type = "dumb"}, {.type = "unknown"}, {.type = ""}, {.environment = {"TERM"}}};
    for (const screen *shown = screens; shown < screens + screen_count; shown++) {
        terminal *term =
            term_start(kinds[(shown - screens) % TR_COUNT_OF(kinds)], shown->arguments);
        term_name(term, shown->name);
        term_check(term, term_wait_for_exit(term) == 1);
        assert_contains(term_output(term).start, "tank-royale run");
        assert_null(strchr(term_output(term).start, '\033'));
        term_close(term);

        const program_run run = run_program("", shown->arguments);
        const char *listed = strcmp(shown->name, "the lessons") == 0    ? "slabs"
                             : strcmp(shown->name, "the missions") == 0 ? "zigzag"
                                                                        : NULL;
        assert_int_equal(run.status, listed != NULL ? 0 : 1);
        assert_contains(listed != NULL ? run.out : run.err,
                        listed != NULL ? listed : "tank-royale run");
    }
}

TEST(control_characters_in_names_and_paths_are_shown_as_text)
{
    const char *map = write_scratch_file(
        "a\033]0;b\a.map", "name \033]0;c\a\xC2\x9B\nsize 1 1\ntank 1 0 0\ntank 2 0.5 0.5\n");
    terminal *term = START("play", map, "--record", "d\033]0;e\a.record");
    term_wait_for(term, "\\x1b]0;c\\x07");
    term_press(term, "wx");
    assert_int_equal(term_wait_for_exit(term), 0);
    term_check(term, term_shows(term, "d\\x1b]0;e\\x07"));
    assert_null(strstr(term_output(term).start, "\033]0"));

    write_scratch_file(".local/share/tank-royale/maps/f\033]0;g\a.map", "\033]0;h\a 1 2\n");
    term = START(NULL);
    open_entry(term, SAYS_PAST_GAMES_ENTRY);
    term_check(term, term_shows(term, "\\x1b]0;c"));
    term_press(term, PRESS_ESCAPE);
    open_entry(term, SAYS_MAPS_ENTRY);
    select_row(term, "f\\x1b]0;g");
    assert_null(strstr(term_output(term).start, "\033]0"));

    term = START("play", "i\033]0;j\a");
    assert_int_equal(term_wait_for_exit(term), 1);
    assert_null(strchr(term_output(term).start, '\033'));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCREEN_TEST(every_screen_can_be_drawn_in_ascii),
        SCREEN_TEST(no_color_is_obeyed_on_every_screen),
        SCREEN_TEST(every_screen_opens_on_other_terminals),
        SCREEN_TEST(a_whole_duel_is_played_on_each_kind_of_terminal),
        SCREEN_TEST(without_colour_tanks_walls_and_shots_differ_in_shape),
        SCREEN_TEST(a_terminal_that_cannot_draw_is_told_of_run),
        SCREEN_TEST(control_characters_in_names_and_paths_are_shown_as_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
