/* Opening curses, reading bytes, and following the window as it is resized or suspended. */
#include "ui/base/terminal.h"

#include <curses.h>
#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <term.h>
#include <unistd.h>

#include "platform/clock.h"
#include "platform/wait.h"
#include "text/escape.h"

#define WITHOUT_A_SCREEN "; 'tank-royale run' plays the same game in plain text"

static SCREEN *session;
static bool marks_pastes;
static mouse_reports reports;
static tr_text window_title;
static bool gone;

/* Asks the terminal to bracket pasted text, so that its letters are not taken for moves. */
static void mark_pastes(bool on)
{
    if (marks_pastes) {
        fputs(on ? "\033[?2004h" : "\033[?2004l", stdout);
        fflush(stdout);
    }
}

static void send_now(const char *sequence)
{
    if (marks_pastes) {
        fputs(sequence, stdout);
        fflush(stdout);
    }
}

void terminal_report_mouse(mouse_reports wanted)
{
    static const char *const starts[] = {"", "\033[?1000h\033[?1002h\033[?1006h",
                                         "\033[?1000h\033[?1002h\033[?1003h\033[?1006h"};
    if (wanted != reports) {
        send_now(reports != MOUSE_OFF ? "\033[?1003l\033[?1002l\033[?1000l\033[?1006l" : "");
        send_now(starts[wanted]);
        reports = wanted;
    }
}

void terminal_show_cursor(bool shown)
{
    curs_set(shown ? 1 : 0);
}

void terminal_set_title(const char *title)
{
    if (strcmp(title, tr_text_string(&window_title)) == 0 || strncmp(termname(), "linux", 5) == 0) {
        return;
    }
    send_now(window_title.length == 0 ? "\033[22;2t\033]2;" : "\033]2;");
    send_now(title);
    send_now(title[0] == '\0' ? "\a\033[23;2t" : "\a");
    tr_text_free(&window_title);
    if (title[0] != '\0') {
        tr_text_add(&window_title, title);
    }
}

void terminal_ring(void)
{
    beep();
}

/* Only once: a suspended game that touched the terminal again would be stopped for it. */
static void give_back(void)
{
    if (!isendwin()) {
        terminal_report_mouse(MOUSE_OFF);
        terminal_set_title("");
        endwin();
        /* Some terminals save the cursor's visibility as curses scrolls, and have just restored it.
         */
        if (cursor_normal != NULL) {
            putp(cursor_normal);
            fflush(stdout);
        }
        mark_pastes(false);
    }
}

/* Not safe in a handler, but the program is lost anyway and the user's shell need not be. */
static void give_back_and_crash(int number)
{
    signal(number, SIG_DFL);
    give_back();
    raise(number);
}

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

static bool check_terminal(const char *name, tr_error *error)
{
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        return TR_FAIL(error, 0, "this needs a terminal, and there is none" WITHOUT_A_SCREEN);
    }
    int status = 0;
    if (setupterm(NULL, STDOUT_FILENO, &status) != OK) {
        return TR_FAIL(error, 0, "the terminal type '%s' (TERM) is unknown" WITHOUT_A_SCREEN,
                       tr_excerpt(tr_slice_of(name)).text);
    }
    const bool can_draw = cursor_address != NULL;
    del_curterm(cur_term);
    return can_draw ||
           TR_FAIL(error, 0,
                   "the terminal type '%s' (TERM) cannot move its cursor" WITHOUT_A_SCREEN,
                   tr_excerpt(tr_slice_of(name)).text);
}

bool terminal_open(tr_error *error)
{
    const char *name = getenv("TERM");
    name = name != NULL ? name : "";
    if (!check_terminal(name, error)) {
        return false;
    }
    /* Curses installs no handler of its own where it finds one. */
    session = catch_signals() ? newterm(NULL, stdout, stdin) : NULL;
    if (session == NULL) {
        return TR_FAIL(error, 0, "the terminal could not be set up" WITHOUT_A_SCREEN);
    }
    cbreak();
    noecho();
    nonl();
    curs_set(0);
    typeahead(-1);
    marks_pastes = strncmp(name, "vt", 2) != 0 || strncmp(name, "vte", 3) == 0;
    mark_pastes(true);
    return true;
}

void terminal_close(void)
{
    give_back();
    delscreen(session);
    session = NULL;
}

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
    if (stop_signal() == 0) {
        def_shell_mode();
        doupdate();
        mark_pastes(true);
    }
}

static void fit_window(void)
{
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0) {
        resize_term(size.ws_row, size.ws_col);
    }
    /* After a SIGSTOP, which cannot be caught, the shell has had the terminal. */
    reset_prog_mode();
    clearok(curscr, TRUE);
}

/* Acts on Ctrl-Z and on a change of size. True if the screen must be drawn again. */
static bool follow_window(void)
{
    const bool suspended = take_signal(SIGTSTP);
    if (suspended) {
        suspend();
    }
    const bool continued = take_signal(SIGCONT);
    const bool changed = take_signal(SIGWINCH) || continued || suspended;
    if (changed && !terminal_is_gone()) {
        fit_window();
    }
    return changed;
}

terminal_event terminal_read(int timeout_ms, char *bytes, size_t *count)
{
    const int64_t deadline = timeout_ms < 0 ? NO_DEADLINE : milliseconds_now() + timeout_ms;
    while (!terminal_is_gone()) {
        if (follow_window()) {
            return TERMINAL_REDRAW;
        }
        const wait_result result = wait_for_input(STDIN_FILENO, deadline);
        if (result == WAIT_TIMED_OUT) {
            return TERMINAL_SILENT;
        }
        if (result == WAIT_WOKEN) {
            return follow_window() ? TERMINAL_REDRAW : TERMINAL_WOKEN;
        }
        if (result == WAIT_INPUT) {
            const ssize_t got = read(STDIN_FILENO, bytes, *count);
            if (got > 0) {
                *count = (size_t)got;
                return TERMINAL_BYTES;
            }
            gone = got == 0 || (errno != EINTR && errno != EAGAIN);
        }
    }
    return TERMINAL_GONE;
}

void terminal_quit(void)
{
    gone = true;
}

bool terminal_is_gone(void)
{
    return gone || stop_signal() != 0;
}
