/*
 * The real program on a pseudo-terminal, its screen read with libvterm.
 *
 *     TEST(help_opens)
 *     {
 *         terminal *term = START("play", "classic");
 *         term_wait_for(term, "Round");
 *         term_press(term, "?");
 *         term_wait_for(term, "Help");
 *     }
 *     ... const struct CMUnitTest tests[] = {TERMINAL_TEST(help_opens)};
 *
 * Waits end as soon as they can and have generous limits. One that runs out fails the test and
 * prints the screen. The program's HOME and current folder are program.h's scratch folder.
 */
#ifndef TESTS_SUPPORT_TERMINAL_H
#define TESTS_SUPPORT_TERMINAL_H

#include <termios.h>

#include "base/error.h"
#include "support/job.h"
#include "support/program.h"
#include "support/testing.h"

typedef struct terminal terminal;

#define PRESS_ENTER "\r"
#define PRESS_ESCAPE "\033"
#define PRESS_TAB "\t"
#define PRESS_UP "\033[A"
#define PRESS_DOWN "\033[B"
#define PRESS_RIGHT "\033[C"
#define PRESS_LEFT "\033[D"
#define PRESS_HOME "\033[H"
#define PRESS_END "\033[F"
#define PRESS_PAGE_UP "\033[5~"
#define PRESS_PAGE_DOWN "\033[6~"
#define PRESS_CTRL_C "\003"
#define PRESS_CTRL_Z "\032"

/* The name of one that this system has. */
const char *utf8_locale(void);

/* Compiles a terminfo source in the scratch folder. Gives the "TERMINFO=..." that finds it. */
const char *describe_terminal(const char *source);

/* What is left out is 80 x 24, xterm-256color, and a UTF-8 locale. */
typedef struct {
    int columns, rows;
    const char *type;
    const char *locale;
    const char *environment[4]; /* "NAME=value", or "NAME" to unset it */
} terminal_options;

/* START("play", "--ascii"), or START(NULL) for the menu. */
#define START(...) START_WITH((terminal_options){0}, __VA_ARGS__)
#define START_WITH(options, ...) term_start(options, (const char *const[]){__VA_ARGS__, NULL})

terminal *term_start(terminal_options options, const char *const *arguments);

/* Gives failures a name to go by, which is borrowed. */
void term_name(terminal *term, const char *name);

/* Kills the program if it still runs. */
void term_close(terminal *term);

/* Gives a test a new scratch folder, and closes the terminals that it leaves open. */
#define TERMINAL_TEST(name) cmocka_unit_test_setup_teardown(name, term_set_up, term_tear_down)
int term_set_up(void **unused);
int term_tear_down(void **unused);

/* Acting */

/* Sends the keys together, and returns at once. Esc with a letter after it is Alt. */
void term_send(terminal *term, const char *keys);
void term_send_bytes(terminal *term, tr_slice bytes);

/* Settles, sends and settles again: whatever the keys do has then been done and drawn. */
void term_press(terminal *term, const char *keys);

void term_resize(terminal *term, int columns, int rows);
void term_signal(terminal *term, int number);

/* Closes the terminal's window. A shell would then send SIGHUP; that is left to the test. */
void term_hang_up(terminal *term);

/* Ctrl-Z, waiting until the program has stopped; and `fg`. */
void term_suspend(terminal *term);
void term_foreground(terminal *term);

/* Waiting */

/* The text must lie within one row. Both then wait for the rest of that frame. */
void term_wait_for(terminal *term, const char *text);
void term_wait_until_gone(terminal *term, const char *text);

/* Until the program has read every key and sleeps with no timer, or has stopped or ended. */
void term_settle(terminal *term);

/* The same, but a sleep between two frames will do: for a screen that keeps moving. */
void term_catch_up(terminal *term);

/* Gives the exit status, or 128 plus the signal that ended it. */
int term_wait_for_exit(terminal *term);
void term_wait_for_stop(terminal *term);

/* Reads output for that long: for pacing keys, or for showing that nothing happens. */
void term_pass_time(terminal *term, int milliseconds);

/* Looking. These show what had been read when the last wait ended. */

/* UTF-8, each row ending in a newline. Valid until the next call with this terminal. */
const char *term_text(terminal *term);
bool term_shows(terminal *term, const char *text);

typedef struct {
    int column, row; /* from 0 at the top left */
} screen_place;

/* Where the text first begins. The test fails if it is not shown. */
screen_place term_find(terminal *term, const char *text);

enum {
    DEFAULT_COLOUR = -1,
    DIRECT_COLOUR = 1 << 24, /* plus 0xRRGGBB */
};

typedef struct {
    uint32_t character; /* a space if blank; 0 for the right half of a wide one */
    int fore, back;     /* from 0 to 255, or one of those two */
    bool bold, reverse;
    uint32_t accent; /* the first combining character, or 0 */
} screen_cell;

screen_cell term_cell(const terminal *term, int column, int row);

typedef struct {
    int columns, rows;
    bool cursor_shown, on_alternate_screen, brackets_pastes, reports_mouse;
    screen_place cursor;
    struct termios modes, modes_at_start;
    job process;
    double last_output; /* when it came, by wall_milliseconds */
} terminal_status;

terminal_status term_status(terminal *term);

/* Every byte that the program has written. Valid until the next wait. */
tr_slice term_output(const terminal *term);

/* Fails the test, printing the screen. */
void term_fail(terminal *term, const char *format, ...) TR_PRINTF(2, 3);

#define term_check(term, condition)                                                                \
    ((condition) ? (void)0 : term_fail(term, "%s:%d: %s", __FILE__, __LINE__, #condition))

#endif
