/* Curses, signals and sleeping. Handlers only set a flag and wake the one place that waits. */
#include "ui/base/terminal.h"

#include <curses.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <term.h>
#include <unistd.h>

#include "platform/clock.h"
#include "text/escape.h"

#define WITHOUT_A_SCREEN "; 'tank-royale run' plays the same game in plain text"

static SCREEN *session;
static int wake_pipe[2];
static bool marks_pastes;
static bool gone;
static volatile sig_atomic_t fatal_signal, must_suspend, must_redraw;

static void note_signal(int number)
{
    const int saved_errno = errno;
    if (number == SIGTSTP) {
        must_suspend = 1;
    } else if (number == SIGWINCH || number == SIGCONT) {
        must_redraw = 1;
    } else {
        fatal_signal = number;
    }
    /* If the pipe is full, the waiter is being woken already. */
    const ssize_t written = write(wake_pipe[1], "", 1);
    (void)written;
    errno = saved_errno;
}

static void handle(int number, void (*handler)(int))
{
    struct sigaction action = {.sa_flags = SA_RESTART};
    action.sa_handler = handler;
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

/* Asks the terminal to bracket pasted text, so that its letters are not taken for moves. */
static void mark_pastes(bool on)
{
    if (marks_pastes) {
        fputs(on ? "\033[?2004h" : "\033[?2004l", stdout);
        fflush(stdout);
    }
}

/* Only once: a suspended game that touched the terminal again would be stopped for it. */
static void give_back(void)
{
    if (!isendwin()) {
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
    handle(number, SIG_DFL);
    give_back();
    raise(number);
}

static bool catch_signals(void)
{
    static const int noted[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH};
    static const int crashes[] = {SIGABRT, SIGSEGV, SIGBUS, SIGFPE};
    if (pipe(wake_pipe) != 0) {
        return false;
    }
    fcntl(wake_pipe[0], F_SETFL, O_NONBLOCK);
    fcntl(wake_pipe[1], F_SETFL, O_NONBLOCK);
    for (int i = 0; i < TR_COUNT_OF(noted); i++) {
        handle(noted[i], note_signal);
    }
    for (int i = 0; i < TR_COUNT_OF(crashes); i++) {
        struct sigaction present;
        /* Leave a sanitizer's own handler in place. */
        if (sigaction(crashes[i], NULL, &present) == 0 && present.sa_handler == SIG_DFL) {
            handle(crashes[i], give_back_and_crash);
        }
    }
    return true;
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
    leaveok(stdscr, TRUE);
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
    handle(SIGTSTP, SIG_DFL);
    raise(SIGTSTP);
    handle(SIGTSTP, note_signal);
    /* After `bg`, wait for `fg`: till then the modes are those of the shell's line editor. */
    while (fatal_signal == 0 && is_in_background()) {
        raise(SIGSTOP);
    }
    if (fatal_signal == 0) {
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

/* True if there is input. With select, since macOS cannot poll a terminal. */
static bool sleep_until_woken(int timeout_ms)
{
    fd_set readable;
    FD_ZERO(&readable);
    FD_SET(STDIN_FILENO, &readable);
    FD_SET(wake_pipe[0], &readable);
    struct timeval limit = {timeout_ms / 1000, (suseconds_t)(timeout_ms % 1000) * 1000};
    if (select(wake_pipe[0] + 1, &readable, NULL, NULL, timeout_ms < 0 ? NULL : &limit) < 0) {
        gone = errno != EINTR;
        return false;
    }
    char wake_ups[64];
    if (FD_ISSET(wake_pipe[0], &readable) && read(wake_pipe[0], wake_ups, sizeof wake_ups) > 0) {
        return false;
    }
    return FD_ISSET(STDIN_FILENO, &readable);
}

terminal_event terminal_read(int timeout_ms, char *bytes, size_t *count)
{
    const int64_t deadline = milliseconds_now() + timeout_ms;
    for (bool slept = false; !terminal_is_gone(); slept = true) {
        if (must_suspend || must_redraw) {
            if (must_suspend) {
                must_suspend = 0;
                suspend();
            }
            must_redraw = 0;
            if (!terminal_is_gone()) {
                fit_window();
            }
            return TERMINAL_REDRAW;
        }
        const int64_t left = deadline - milliseconds_now();
        if (timeout_ms >= 0 && slept && left <= 0) {
            return TERMINAL_SILENT;
        }
        if (sleep_until_woken(timeout_ms < 0 ? -1 : (int)(left > 0 ? left : 0))) {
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
    return gone || fatal_signal != 0;
}

int terminal_fatal_signal(void)
{
    return fatal_signal;
}
