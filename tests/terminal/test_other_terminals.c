/* What particular terminals, keyboards and remote logins do, on every screen. */
#include <signal.h>
#include <string.h>

#include "support/screens.h"

static const terminal_options usual = {0};

static int times_sent(const terminal *term, const char *bytes)
{
    int count = 0;
    for (const char *at = term_output(term).start; (at = strstr(at, bytes)) != NULL; at++) {
        count++;
    }
    return count;
}

static int count_colours(terminal *term)
{
    int seen[16];
    int count = 0;
    for (int at = 0; at < 2 * 80 * 24 && count < TR_COUNT_OF(seen); at++) {
        const screen_cell cell = term_cell(term, at / 2 % 80, at / 2 / 80);
        seen[count] = at % 2 == 0 || cell.character == ' ' ? cell.back : cell.fore;
        int first = 0;
        while (seen[first] != seen[count]) {
            first++;
        }
        count += first == count ? 1 : 0;
    }
    return count;
}

/* A Mac sends LC_CTYPE=UTF-8 over ssh, and a new terminal a type that the other end lacks. */
TEST(an_unknown_type_a_missing_locale_and_a_stale_size_change_nothing)
{
    const terminal_options remote = {
        .type = "xterm-kitten",
        .environment = {"LC_ALL", "LC_CTYPE=UTF-8", "LINES=9", "COLUMNS=200"}};
    for (const screen *shown = screens; shown < screens + screen_count; shown++) {
        terminal *term = open_screen(shown, usual, NULL);
        const char *expected = snapshot(term);
        const int background = term_cell(term, 0, 23).back;
        term_close(term);

        term = open_screen(shown, remote, NULL);
        assert_unchanged(term, expected);
        term_check(term, term_cell(term, 0, 23).back == background);
        term_send(term, PRESS_CTRL_C);
        term_wait_for_exit(term);
        term_check(term, times_sent(term, "xterm-kitten") == 1 && term_shows(term, "xterm-kitten"));
        term_close(term);
    }
}

TEST(an_unknown_type_of_any_name_plays)
{
    static const char *const types[] = {"no-such-terminal", "screen.unheard-of", "vt9999", "-",
                                        "../x"};
    for (int i = 0; i < TR_COUNT_OF(types); i++) {
        terminal *term = START_WITH((terminal_options){.type = types[i]}, "play", YARD);
        term_press(term, "wx");
        assert_int_equal(term_wait_for_exit(term), 0);
        assert_saved(term, "up");
        term_close(term);
    }
}

/* Not every system has xterm-direct, so the test compiles its own. */
TEST(direct_colour_has_the_full_palette)
{
    const char *variable = describe_terminal("xterm-direct|direct colour,\n"
                                             "\tRGB, colors#0x1000000, pairs#0x10000,\n"
                                             "\tsetab=\\E[%?%p1%{8}%<%t4%p1%d%e48;2;%p1%{65536}%/"
                                             "%d;%p1%{256}%/%{255}%&%d;%p1%{255}%&%d%;m,\n"
                                             "\tsetaf=\\E[%?%p1%{8}%<%t3%p1%d%e38;2;%p1%{65536}%/"
                                             "%d;%p1%{256}%/%{255}%&%d;%p1%{255}%&%d%;m,\n"
                                             "\tuse=xterm,\n");
    const terminal_options direct = {.type = "xterm-direct", .environment = {variable}};
    for (const screen *shown = screens; shown < screens + screen_count; shown++) {
        terminal *term = open_screen(shown, direct, NULL);
        term_check(term, term_cell(term, 0, 23).back == DIRECT_COLOUR + 0x303030);
        term_check(term, times_sent(term, "xterm-direct") == 0);
        term_close(term);
    }
    terminal *term = START_WITH(direct, "play", "classic");
    term_settle(term);
    term_check(term, count_colours(term) > 8);
}

TEST(the_linux_console_gets_no_half_blocks)
{
    for (const screen *shown = screens; shown < screens + screen_count; shown++) {
        terminal *term = open_screen(shown, (terminal_options){.type = "linux"}, NULL);
        for (int at = 0; at < 80 * 24; at++) {
            const uint32_t glyph = term_cell(term, at % 80, at / 80).character;
            const bool is_whole = glyph == L'█' || (glyph >= L'░' && glyph <= L'▓');
            term_check(term, glyph < L'▀' || glyph > L'▟' || is_whole);
        }
        term_close(term);
    }
}

TEST(only_terminals_that_have_them_are_sent_mouse_paste_and_title_sequences)
{
    static const struct {
        const char *type;
        bool mouse, pastes, title;
    } kinds[] = {
        {"xterm-256color", true, true, true}, {"tmux-256color", true, true, true},
        {"screen", true, true, true},         {"linux", false, true, false},
        {"vt100", false, false, false},       {"ansi", false, false, false},
        {"wy50", false, false, false},
    };
    for (int i = 0; i < TR_COUNT_OF(kinds); i++) {
        terminal *term = START_WITH((terminal_options){.type = kinds[i].type}, "play", YARD);
        term_name(term, kinds[i].type);
        term_press(term, "x");
        assert_int_equal(term_wait_for_exit(term), 0);
        term_check(term, times_sent(term, "does not know") == 0);
        term_check(term, (times_sent(term, "\033[?100") > 0) == kinds[i].mouse);
        term_check(term, (times_sent(term, "\033[?2004") > 0) == kinds[i].pastes);
        term_check(term, (times_sent(term, "\033]2;") > 0) == kinds[i].title);
        term_close(term);
    }
}

/* A Wyse 50's arrows are control characters, and its F1 ends in a letter and Enter. */
TEST(a_terminals_own_keys_are_known_from_its_description)
{
    terminal *term = START_WITH((terminal_options){.type = "wy50"}, "play", YARD);
    term_press(term, "\013\001@\r\001D\r\014");
    assert_saved(term, "up; right");
}

TEST(an_angle_can_be_typed_on_the_keypad)
{
    static const char *const types[] = {"xterm-256color", "vt100"};
    for (int i = 0; i < TR_COUNT_OF(types); i++) {
        screens_set_up(NULL);
        terminal *term = START_WITH((terminal_options){.type = types[i]}, "play", YARD);
        term_press(term, "q\033Oq\033Op\033On\033Ou\033OM" PRESS_UNUSED);
        assert_saved(term, "fire 10.5");
        term_close(term);
    }
}

TEST(the_manual_points_to_ascii_where_ambiguous_characters_are_wide)
{
    const char *advice =
        strstr(read_scratch_file(TR_SOURCE_DIR "/docs/reference/settings.md"), "ambiguous");
    assert_non_null(advice);
    assert_contains(advice, "--ascii");
}

TEST(ctrl_s_and_alt_left_stop_nothing_and_ctrl_c_kills)
{
    for (const screen *shown = screens; shown < screens + screen_count; shown++) {
        terminal *term = open_screen(shown, usual, NULL);
        term_press(term, "\023");
        term_resize(term, 40, 10);
        term_wait_for(term, SAYS_SIZE_NEEDED);
        term_resize(term, 80, 24);
        term_wait_for(term, shown->sign);

        term_send(term, "\033\t\033\033[D");
        let_screen_draw(term, shown);
        term_check(term, term_status(term).process.state == JOB_RUNNING);
        term_check(term, (shown->traits & TAKES_TEXT) == 0 || term_shows(term, shown->sign));

        term_send(term, PRESS_CTRL_C);
        term_check(term, term_wait_for_exit(term) == 128 + SIGINT);
        term_check(term, term_status(term).process.was_killed);
        assert_given_back(term);
        term_close(term);
    }
}

TEST(each_terminals_way_of_sending_a_modified_arrow_is_that_key)
{
    static const char *const lefts[] = {"\033[1;2D", "\033[d", "\033Od", "\033\033[D"};
    const char *expected = NULL;
    for (int i = 0; i < TR_COUNT_OF(lefts); i++) {
        terminal *term = START("lab", YARD);
        term_press(term, "m");
        term_press(term, lefts[i]);
        expected = i == 0 ? snapshot(term) : expected;
        assert_unchanged(term, expected);
        term_press(term, "[");
        term_check(term, term_shows(term, " 2°"));
        term_close(term);
    }
}

TEST(other_alphabets_play_by_position)
{
    static const char *const spellings[] = {"цывфй", "ЦЫВФЙ", "цівфй", "ςσδα;"};
    for (int i = 0; i < TR_COUNT_OF(spellings); i++) {
        screens_set_up(NULL);
        terminal *term = START("play", YARD);
        term_press(term, spellings[i]);
        term_press(term, "5\r" PRESS_UNUSED);
        assert_saved(term, "up; down; right; left; fire 5");
        term_close(term);
    }
}

TEST(every_screen_takes_another_alphabet_and_explains_an_unknown_letter)
{
    for (const screen *shown = screens; shown < screens + screen_count; shown++) {
        if ((shown->traits & TAKES_TEXT) != 0) {
            continue;
        }
        terminal *term = open_screen(shown, usual, NULL);
        term_press(term, "ა");
        term_check(term, term_find(term, "ა").row == 23 && term_shows(term, "arrows"));
        term_send(term, "чччч");
        term_check(term, term_wait_for_exit(term) == 0);
        term_close(term);
    }
}

static void assert_cursor_on(terminal *term, const char *text, int offset)
{
    term_settle(term);
    const screen_place place = term_find(term, text);
    const screen_place cursor = term_status(term).cursor;
    term_check(term, cursor.row == place.row && cursor.column == place.column + offset);
}

static void assert_cursor_on_tank(terminal *term, uint32_t player)
{
    term_settle(term);
    const screen_place cursor = term_status(term).cursor;
    term_check(term, cursor.row > 0 && term_cell(term, cursor.column, cursor.row).character == 'P');
    term_check(term, term_cell(term, cursor.column + 1, cursor.row).character == player);
}

TEST(the_cursor_rests_where_a_screen_reader_should_look)
{
    write_scratch_file(SETTINGS_FILE, "cursor on\n");
    terminal *term = START(NULL);
    assert_cursor_on(term, SAYS_MENU, 0);
    term_check(term, term_status(term).cursor_shown);
    open_entry(term, SAYS_SETTINGS_ENTRY);
    select_row(term, SAYS_KEYBOARD);
    assert_cursor_on(term, SAYS_KEYBOARD, 0);

    term = START("play", YARD);
    assert_cursor_on_tank(term, '1');
    term_press(term, "w");
    assert_cursor_on_tank(term, '2');
    term_press(term, "q123");
    assert_cursor_on(term, "123", 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCREEN_TEST(an_unknown_type_a_missing_locale_and_a_stale_size_change_nothing),
        SCREEN_TEST(an_unknown_type_of_any_name_plays),
        SCREEN_TEST(direct_colour_has_the_full_palette),
        SCREEN_TEST(the_linux_console_gets_no_half_blocks),
        SCREEN_TEST(only_terminals_that_have_them_are_sent_mouse_paste_and_title_sequences),
        SCREEN_TEST(a_terminals_own_keys_are_known_from_its_description),
        SCREEN_TEST(an_angle_can_be_typed_on_the_keypad),
        SCREEN_TEST(the_manual_points_to_ascii_where_ambiguous_characters_are_wide),
        SCREEN_TEST(ctrl_s_and_alt_left_stop_nothing_and_ctrl_c_kills),
        SCREEN_TEST(each_terminals_way_of_sending_a_modified_arrow_is_that_key),
        SCREEN_TEST(other_alphabets_play_by_position),
        SCREEN_TEST(every_screen_takes_another_alphabet_and_explains_an_unknown_letter),
        SCREEN_TEST(the_cursor_rests_where_a_screen_reader_should_look),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
