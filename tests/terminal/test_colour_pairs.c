/* Frames of many colours on terminals of few colour pairs, drawn by a child and read by libvterm.
 */
#include <fcntl.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/emulator.h"
#include "ui/term/terminal.h"

enum {
    COLUMNS = 40,
    ROWS = 12,
    CELLS = COLUMNS * ROWS,
    FRAMES = 6,
    END_OF_FRAME = '\005',
};

typedef terminal_cell cell_maker(int frame, int at);

static void draw_frames(const char *device, cell_maker *make)
{
    const int side = open(device, O_RDWR | O_NOCTTY);
    dup2(side, STDIN_FILENO);
    dup2(side, STDOUT_FILENO);
    setlocale(LC_CTYPE, utf8_locale());
    tr_error error;
    if (!terminal_open(false, &error)) {
        _exit(1);
    }
    static terminal_cell cells[CELLS];
    for (int frame = 0; frame < FRAMES; frame++) {
        for (int at = 0; at < CELLS; at++) {
            cells[at] = make(frame, at);
        }
        terminal_show(cells, COLUMNS, ROWS, 0, 0);
        if (write(STDOUT_FILENO, (const char[]){END_OF_FRAME}, 1) != 1) {
            _exit(1);
        }
    }
    char key = 0;
    _exit(read(STDIN_FILENO, &key, 1) == 1 ? 0 : 1);
}

static void receive_frame(int window, emulator *screen)
{
    tr_text bytes = {0};
    for (char byte = 0; byte != END_OF_FRAME;) {
        assert_int_equal(read(window, &byte, 1), 1);
        tr_text_add_slice(&bytes, (tr_slice){&byte, 1});
    }
    emulator_receive(screen, tr_text_slice(&bytes));
    tr_text_free(&bytes);
}

static void check_frames(const char *description, cell_maker *make,
                         bool (*is_right)(terminal_cell asked, screen_cell shown))
{
    const char *folder = strchr(describe_terminal(description), '=') + 1;
    const int window = posix_openpt(O_RDWR | O_NOCTTY);
    assert_true(window >= 0 && grantpt(window) == 0 && unlockpt(window) == 0);
    const int device = open(ptsname(window), O_RDWR | O_NOCTTY);
    assert_int_equal(
        ioctl(window, TIOCSWINSZ, &(struct winsize){.ws_row = ROWS, .ws_col = COLUMNS}), 0);
    const pid_t child = fork();
    if (child == 0) {
        setenv("TERMINFO", folder, 1);
        setenv("TERM", "few", 1);
        unsetenv("NO_COLOR");
        draw_frames(ptsname(window), make);
    }
    emulator screen;
    emulator_open(&screen, COLUMNS, ROWS);
    int wrong = 0;
    for (int frame = 0; frame < FRAMES; frame++) {
        receive_frame(window, &screen);
        if (frame == 0) {
            close(device); /* from here on, a child that dies ends the read */
        }
        for (int at = 0; at < CELLS; at++) {
            const screen_cell shown = emulator_cell(&screen, at % COLUMNS, at / COLUMNS);
            if (!is_right(make(frame, at), shown)) {
                print_error("cell %d of frame %d is U+%04X in %d on %d\n", at, frame,
                            (unsigned)shown.character, shown.fore, shown.back);
                wrong++;
            }
        }
    }
    emulator_close(&screen);
    assert_int_equal(write(window, "x", 1), 1);
    waitpid(child, NULL, 0);
    close(window);
    assert_int_equal(wrong, 0);
}

static bool is_exact(terminal_cell asked, screen_cell shown)
{
    if (asked.fore == asked.back) {
        return shown.character == ' ' && shown.back == asked.back;
    }
    return shown.character == (uint32_t)asked.text[0] && shown.accent == (uint32_t)asked.text[1] &&
           shown.fore == asked.fore && shown.back == asked.back;
}

static terminal_cell all_pairs_of_8(int frame, int at)
{
    return (terminal_cell){
        {L'e', at == frame ? L'\u0301' : 0}, (at + frame) % 8, at / 8 % 8, false, false};
}

TEST(eight_colours_go_together_in_every_way_with_64_pairs)
{
    check_frames("few|8 colours,\n\tpairs#64, use=xterm,\n", all_pairs_of_8, is_exact);
}

/* The even cells never change. The others have 120 new pairs in each frame. */
static terminal_cell changing_pairs(int frame, int at)
{
    const int fore = 16 + at / 2 % 120;
    return (terminal_cell){L"▀", fore, at % 2 == 0 ? 240 : 241 + frame, false, false};
}

TEST(pairs_are_used_again_without_harm_to_cells_that_stay)
{
    check_frames("few|256 pairs,\n\tpairs#256, use=xterm-256color,\n", changing_pairs, is_exact);
}

/* Every cell has its own pair: greys on greys, and then a row of words. */
static terminal_cell too_many_pairs(int frame, int at)
{
    if (at >= CELLS - COLUMNS) {
        return (terminal_cell){L"w", 17 + at % COLUMNS, 196 + frame, false, false};
    }
    const int mixed = (at * 7 + frame) % (24 * 23);
    return (terminal_cell){L"▀", 232 + (mixed / 23 + 1 + mixed % 23) % 24, 232 + mixed / 23, false,
                           false};
}

static bool is_near_unless_a_word(terminal_cell asked, screen_cell shown)
{
    return asked.text[0] == L'w'
               ? is_exact(asked, shown)
               : abs(shown.fore - asked.fore) <= 4 && abs(shown.back - asked.back) <= 4;
}

TEST(a_frame_with_too_many_pairs_keeps_its_words_and_takes_the_nearest_for_the_rest)
{
    check_frames("few|256 pairs,\n\tpairs#256, use=xterm-256color,\n", too_many_pairs,
                 is_near_unless_a_word);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TERMINAL_TEST(eight_colours_go_together_in_every_way_with_64_pairs),
        TERMINAL_TEST(pairs_are_used_again_without_harm_to_cells_that_stay),
        TERMINAL_TEST(
            a_frame_with_too_many_pairs_keeps_its_words_and_takes_the_nearest_for_the_rest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
