/*
 * Curses opens, draws, resizes and restores the screen, and knows this terminal's keys. It has no
 * calls for pastes, titles or a moving pointer, so those few sequences are here.
 */
#include "ui/term/terminal.h"

#include <curses.h>
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include "base/escape.h"
#include "core/collision/box.h"
#include "system/os/clock.h"
#include "system/os/language.h"
#include "system/os/wait.h"
#include "ui/term/terminal_type.h"

/* Pasted text comes in brackets, so that its letters are not taken for moves. */
#define MARK_PASTES "\033[?2004h"
#define UNMARK_PASTES "\033[?2004l"

/* Many terminals send the wheel as arrow keys. Those that can put that setting back as it was. */
#define STOP_WHEEL_ARROWS "\033[?1007s\033[?1007l"
#define RESTORE_WHEEL_ARROWS "\033[?1007h\033[?1007r"

/* Each mode replaces the one before it in a terminal that has both. */
#define REPORT_BUTTONS "\033[?1006h\033[?1000h\033[?1002h"
#define REPORT_POINTING REPORT_BUTTONS "\033[?1003h"
#define REPORT_NOTHING "\033[?1003l\033[?1002l\033[?1000l\033[?1006l"

#define SAVE_TITLE "\033[22;2t"
#define RESTORE_TITLE "\033[23;2t"

/* A program has one terminal, as curses has one screen. */
static struct {
    SCREEN *screen;
    terminal_type type;
    colour_pairs pairs;
    bool is_taken, is_gone;
    bool has_more_keys; /* curses may hold some, which a wait would not see */
    mouse_reports reports;
    char title[256];
    tr_text exit_message;
} terminal;

/* What curses has no call for */

static void send_if(bool is_understood, const char *sequence)
{
    if (is_understood) {
        dprintf(STDOUT_FILENO, "%s", sequence);
    }
}

void terminal_report_mouse(mouse_reports wanted)
{
    static const char *const starts[] = {"", REPORT_BUTTONS, REPORT_POINTING};
    if (wanted != terminal.reports) {
        send_if(terminal.type.has_mouse && wanted < terminal.reports, REPORT_NOTHING);
        send_if(terminal.type.has_mouse, starts[wanted]);
        terminal.reports = wanted;
    }
}

/* A terminal that cannot restore a title is left with none, rather than with the game's. */
void terminal_set_title(const char *title)
{
    if (terminal.type.has_title && strncmp(title, terminal.title, sizeof terminal.title - 1) != 0) {
        dprintf(STDOUT_FILENO, "%s\033]2;%s\a%s", terminal.title[0] == '\0' ? SAVE_TITLE : "",
                title, title[0] == '\0' ? RESTORE_TITLE : "");
        snprintf(terminal.title, sizeof terminal.title, "%s", title);
    }
}

/* Ctrl-S is next to the keys for down and save. Curses's raw would stop Ctrl-C and Ctrl-Z too. */
static void stop_flow_control(void)
{
    struct termios modes;
    if (tcgetattr(STDIN_FILENO, &modes) == 0) {
        modes.c_iflag &= ~(tcflag_t)IXON;
        modes.c_lflag &= ~(tcflag_t)IEXTEN;
        tcsetattr(STDIN_FILENO, TCSANOW, &modes);
        def_prog_mode();
    }
}

/* Taking the terminal, and giving it back */

static void export_number(const char *name, int number)
{
    char text[16];
    snprintf(text, sizeof text, "%d", number);
    setenv(name, text, 1);
}

/*
 * Curses goes by LINES and COLUMNS, which are often stale, so this puts them right. It gives a size
 * of 0, and leaves them, if the terminal does not know its own.
 */
static window_size measure_window(void)
{
    struct winsize window = {0};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) != 0 || window.ws_row == 0 ||
        window.ws_col == 0) {
        return (window_size){0, 0};
    }
    const window_size size = {tr_min(window.ws_col, LONGEST_SIDE),
                              tr_min(window.ws_row, LONGEST_SIDE)};
    export_number("COLUMNS", size.columns);
    export_number("LINES", size.rows);
    return size;
}

/* After a resize or a stop, nothing is known of the screen or the modes. */
static void take_over(void)
{
    const window_size size = measure_window();
    if (size.rows > 0) {
        resize_term(size.rows, size.columns);
    }
    if (isendwin()) {
        refresh();
    }
    reset_prog_mode();
    if (!terminal.is_taken) {
        terminal.is_taken = true;
        send_if(terminal.type.has_mouse, STOP_WHEEL_ARROWS);
        send_if(terminal.type.marks_pastes, MARK_PASTES);
    }
    clearok(curscr, TRUE);
}

/* Only once: a suspended game that touched the terminal again would be stopped for it. */
static void give_back(void)
{
    if (!terminal.is_taken) {
        return;
    }
    terminal.is_taken = false;
    terminal_report_mouse(MOUSE_OFF);
    terminal_set_title("");
    send_if(terminal.type.has_mouse, RESTORE_WHEEL_ARROWS);
    send_if(terminal.type.marks_pastes, UNMARK_PASTES);
    /* Without a second screen to leave, the shell goes on from the bottom row. */
    move(LINES - 1, 0);
    clrtoeol();
    refresh();
    endwin();
    /* In some terminals, leaving the second screen hides the cursor again. */
    putp(tigetstr("cnorm"));
    fflush(stdout);
}

/* Not safe in a handler, but the program is lost anyway and the user's shell need not be. */
static void give_back_and_crash(int number)
{
    signal(number, SIG_DFL);
    give_back();
    raise(number);
}

/* Curses leaves alone the signals that are caught before it starts. */
static bool catch_signals(void)
{
    static const int crashes[] = {SIGABRT, SIGSEGV, SIGBUS, SIGFPE};
    for (int i = 0; i < TR_COUNT_OF(crashes); i++) {
        struct sigaction present;
        /* Leave a sanitizer's own handler in place. */
        if (sigaction(crashes[i], NULL, &present) == 0 && present.sa_handler == SIG_DFL) {
            present.sa_handler = give_back_and_crash;
            sigaction(crashes[i], &present, NULL);
        }
    }
    return catch_stop_signals() && wake_on_signal(SIGTSTP) && wake_on_signal(SIGCONT) &&
           wake_on_signal(SIGWINCH);
}

static int start_colours(void)
{
    const char *no_colour = getenv("NO_COLOR");
    if ((no_colour != NULL && no_colour[0] != '\0') || !has_colors() || start_color() != OK) {
        return 0;
    }
    use_default_colors(); /* or the shell would be left a row of white on black */
    return COLORS >= DIRECT_COLOURS ? DIRECT_COLOURS : COLORS >= 256 ? 256 : COLORS >= 8 ? 8 : 0;
}

static bool start_curses(void)
{
    measure_window();
    terminal.screen = newterm(terminal.type.name, stdout, stdin);
    if (terminal.screen == NULL) {
        return false;
    }
    cbreak();
    noecho();
    nonl();
    stop_flow_control();
    typeahead(-1); /* or a key that was waiting would cut a frame short */
    nodelay(stdscr, TRUE);
    keypad(stdscr, TRUE);
    keyok(KEY_MOUSE, FALSE); /* its reports are read with the other sequences that curses lacks */
    set_escdelay(KEY_WAIT_MS);
    terminal.pairs.colours = start_colours();
    return true;
}

bool terminal_open(bool ascii, tr_error *error)
{
    if (!isatty(STDOUT_FILENO) || !isatty(STDIN_FILENO)) {
        return TR_FAIL(error, 0,
                       _("this needs a terminal, and there is none; 'tank-royale run' plays the "
                         "same game in plain text"));
    }
    if (!find_terminal_type(&terminal.type, error)) {
        return false;
    }
    terminal.type.glyphs = ascii ? GLYPHS_ASCII : terminal.type.glyphs;
    fflush(stdout); /* curses has a buffer of its own */
    if (!catch_signals() || !start_curses()) {
        return TR_FAIL(error, 0, _("the terminal could not be set up: %s"), describe_errno(errno));
    }
    take_over();
    return true;
}

void set_exit_message(const char *line)
{
    tr_text_clear(&terminal.exit_message);
    tr_text_add_printable(&terminal.exit_message, tr_slice_of(line));
}

void terminal_close(void)
{
    give_back();
    delscreen(terminal.screen);
    if (terminal.exit_message.length > 0) {
        puts(tr_text_string(&terminal.exit_message));
        fflush(stdout);
    }
    tr_text_free(&terminal.exit_message);
}

void terminal_quit(void)
{
    terminal.is_gone = true;
}

bool terminal_is_gone(void)
{
    return terminal.is_gone || stop_signal() != 0;
}

/* Showing */

window_size terminal_size(void)
{
    return (window_size){COLS, LINES};
}

/* Curses writes characters in the locale that was loaded, whatever the user's asks for. */
glyph_set terminal_glyphs(void)
{
    return charset_is_utf8() && MB_CUR_MAX > 1 ? terminal.type.glyphs : GLYPHS_ASCII;
}

int terminal_colours(void)
{
    return terminal.pairs.colours;
}

void terminal_show_cursor(bool shown)
{
    curs_set(shown ? 1 : 0);
}

void terminal_ring(void)
{
    beep();
}

void terminal_show(const terminal_cell *cells, int width, int height, int cursor_x, int cursor_y)
{
    put_cells(&terminal.pairs, cells, width, height);
    move(cursor_y, cursor_x);
    refresh();
}

/* Waiting and reading */

static bool is_in_background(void)
{
    const pid_t foreground = tcgetpgrp(STDIN_FILENO);
    return foreground > 0 && foreground != getpgrp();
}

static void suspend(void)
{
    give_back();
    signal(SIGTSTP, SIG_DFL);
    raise(SIGTSTP);
    wake_on_signal(SIGTSTP);
    /* After `bg`, wait for `fg`: till then the modes are those of the shell's line editor. */
    while (stop_signal() == 0 && is_in_background()) {
        raise(SIGSTOP);
    }
    def_shell_mode();
}

/* Acts on Ctrl-Z and on a change of size. True if the screen must be drawn again. */
static bool follow_window(void)
{
    const bool suspended = take_signal(SIGTSTP);
    if (suspended) {
        suspend();
    }
    /* After a SIGSTOP, which cannot be caught, the shell has had the terminal too. */
    const bool continued = take_signal(SIGCONT);
    const bool changed = take_signal(SIGWINCH) || continued || suspended;
    if (changed && !terminal_is_gone()) {
        take_over();
    }
    return changed;
}

/*
 * Writes a key from curses as xterm would send it, and returns the length. Of the keys that are not
 * listed, those in xterm's style go on as they came, as an arrow with Ctrl does.
 */
static size_t spell_key(int key, char bytes[LONGEST_KEY])
{
    static const struct {
        int key;
        const char *spelling;
    } keys[] = {
        {KEY_UP, "\033[A"},   {KEY_DOWN, "\033[B"},   {KEY_RIGHT, "\033[C"},
        {KEY_LEFT, "\033[D"}, {KEY_HOME, "\033[H"},   {KEY_END, "\033[F"},
        {KEY_DC, "\033[3~"},  {KEY_PPAGE, "\033[5~"}, {KEY_NPAGE, "\033[6~"},
        {KEY_BTAB, "\033[Z"}, {KEY_ENTER, "\r"},      {KEY_BACKSPACE, "\177"},
    };
    if (key < KEY_MIN) {
        bytes[0] = (char)key;
        return 1;
    }
    for (int i = 0; i < TR_COUNT_OF(keys); i++) {
        if (keys[i].key == key) {
            return (size_t)snprintf(bytes, LONGEST_KEY, "%s", keys[i].spelling);
        }
    }
    char *sent = keybound(key, 0);
    const bool goes_on = sent != NULL && strlen(sent) < LONGEST_KEY &&
                         (strncmp(sent, "\033[", 2) == 0 || strncmp(sent, "\033O", 2) == 0);
    const int length = goes_on ? snprintf(bytes, LONGEST_KEY, "%s", sent) : 0;
    free(sent);
    return (size_t)length;
}

/* False if curses had none. */
static bool read_keys(char *bytes, size_t *count)
{
    size_t length = 0;
    bool has_read = false;
    int key = 0;
    while (length + LONGEST_KEY <= *count && (key = getch()) != ERR) {
        length += spell_key(key, bytes + length);
        has_read = true;
    }
    terminal.has_more_keys = key != ERR;
    *count = has_read ? length : *count;
    return has_read;
}

terminal_event terminal_read(int timeout_ms, char *bytes, size_t *count)
{
    const int64_t deadline = timeout_ms < 0 ? NO_DEADLINE : milliseconds_now() + timeout_ms;
    for (int empty_reads = 0; !terminal_is_gone();) {
        if (follow_window()) {
            return TERMINAL_REDRAW;
        }
        const wait_result result =
            terminal.has_more_keys ? WAIT_INPUT : wait_for_input(STDIN_FILENO, deadline);
        if (result == WAIT_TIMED_OUT) {
            return TERMINAL_SILENT;
        }
        if (result == WAIT_WOKEN) {
            return follow_window() ? TERMINAL_REDRAW : TERMINAL_WOKEN;
        }
        if (result == WAIT_INPUT && read_keys(bytes, count)) {
            return TERMINAL_BYTES;
        }
        /* Curses does not tell of an end of input, but a closed terminal is ready every time. */
        if (++empty_reads > 2) {
            terminal_quit();
        }
    }
    return TERMINAL_GONE;
}
