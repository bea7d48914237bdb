/* The terminal's modes, the bytes to and from it, and resizing and suspending. */
#include "ui/term/terminal.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include "base/slice.h"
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

static struct termios users_modes;
static window_size size;
static bool is_taken, is_gone, has_lost_picture;

/* What the terminal was last told. */
static mouse_reports reports;
static bool is_cursor_shown;
static char window_title[256];

/* Of a fixed size, so that the terminal can be given back when memory cannot be trusted. */
static char output[16384];
static size_t output_length;

void terminal_flush(void)
{
    for (size_t done = 0; done < output_length;) {
        const ssize_t written = write(STDOUT_FILENO, output + done, output_length - done);
        if (written > 0) {
            done += (size_t)written;
        } else if (written < 0 && errno == EAGAIN && stop_signal() == 0) {
            tcdrain(STDOUT_FILENO);
        } else if (written == 0 || errno != EINTR || stop_signal() != 0) {
            is_gone = true;
            break;
        }
    }
    output_length = 0;
}

void terminal_send(const char *bytes)
{
    for (; *bytes != '\0'; bytes++) {
        if (output_length == sizeof output) {
            terminal_flush();
        }
        output[output_length++] = *bytes;
    }
}

static void send_if_xterm(const char *bytes)
{
    if (this_terminal()->family == FAMILY_XTERM) {
        terminal_send(bytes);
    }
}

void terminal_report_mouse(mouse_reports wanted)
{
    static const char *const starts[] = {"", REPORT_BUTTONS, REPORT_POINTING};
    if (wanted != reports) {
        send_if_xterm(wanted < reports ? REPORT_NOTHING : "");
        send_if_xterm(starts[wanted]);
        reports = wanted;
    }
}

void terminal_show_cursor(bool shown)
{
    if (shown != is_cursor_shown) {
        terminal_send(sequence_for(shown ? DO_SHOW_CURSOR : DO_HIDE_CURSOR).text);
        is_cursor_shown = shown;
    }
}

/* A terminal that cannot restore a title is left with none, rather than with the game's. */
void terminal_set_title(const char *title)
{
    if (strncmp(title, window_title, sizeof window_title - 1) == 0) {
        return;
    }
    send_if_xterm(window_title[0] == '\0' ? SAVE_TITLE "\033]2;" : "\033]2;");
    send_if_xterm(title);
    send_if_xterm(title[0] == '\0' ? "\a" RESTORE_TITLE : "\a");
    const size_t length = strnlen(title, sizeof window_title - 1);
    memcpy(window_title, title, length);
    window_title[length] = '\0';
}

void terminal_ring(void)
{
    terminal_send(sequence_for(DO_RING).text);
    terminal_flush();
}

window_size terminal_size(void)
{
    return size;
}

bool terminal_lost_picture(void)
{
    const bool lost = has_lost_picture;
    has_lost_picture = false;
    return lost;
}

/* LINES and COLUMNS are often stale, so they count only if the terminal does not know its size. */
static void measure_window(void)
{
    struct winsize window;
    const bool known =
        ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_row > 0 && window.ws_col > 0;
    size = known ? (window_size){window.ws_col, window.ws_row}
                 : (window_size){this_terminal()->usual_columns, this_terminal()->usual_rows};
    has_lost_picture = true;
}

/* Keys come one by one and unchanged. Ctrl-C and Ctrl-Z still signal; Ctrl-S stops nothing. */
static void take_over(void)
{
    struct termios modes = users_modes;
    modes.c_lflag = (modes.c_lflag & ~(tcflag_t)(ICANON | ECHO | IEXTEN)) | ISIG;
    modes.c_iflag &= ~(tcflag_t)(IXON | ICRNL);
    modes.c_oflag &= ~(tcflag_t)ONLCR;
    modes.c_cc[VMIN] = 1;
    modes.c_cc[VTIME] = 0;
    tcsetattr(STDIN_FILENO, TCSANOW, &modes);
    if (!is_taken) {
        is_taken = is_cursor_shown = true;
        terminal_send(sequence_for(DO_ENTER_SCREEN).text);
        send_if_xterm(STOP_WHEEL_ARROWS);
        terminal_send(this_terminal()->family != FAMILY_HARDWARE ? MARK_PASTES : "");
    }
    measure_window();
}

/* Only once: a suspended game that touched the terminal again would be stopped for it. */
static void give_back(void)
{
    if (!is_taken) {
        return;
    }
    is_taken = false;
    terminal_report_mouse(MOUSE_OFF);
    terminal_set_title("");
    send_if_xterm(RESTORE_WHEEL_ARROWS);
    terminal_send(this_terminal()->family != FAMILY_HARDWARE ? UNMARK_PASTES : "");
    terminal_send(sequence_for(DO_PLAIN).text);
    terminal_send(sequence_for(DO_DEFAULT_COLOURS).text);
    /* Without a second screen to leave, the shell goes on from the bottom row. */
    terminal_send(sequence_with(DO_MOVE, size.rows - 1, 0).text);
    terminal_send(sequence_for(DO_ERASE_TO_EDGE).text);
    terminal_send(sequence_for(DO_LEAVE_SCREEN).text);
    terminal_send(sequence_for(DO_SHOW_CURSOR).text);
    terminal_flush();
    tcsetattr(STDIN_FILENO, TCSANOW, &users_modes);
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

bool terminal_open(tr_error *error)
{
    if (!isatty(STDOUT_FILENO) || tcgetattr(STDIN_FILENO, &users_modes) != 0) {
        return TR_FAIL(error, 0,
                       _("this needs a terminal, and there is none; 'tank-royale run' plays the "
                         "same game in plain text"));
    }
    if (!load_terminal_type(error)) {
        return false;
    }
    if (!catch_signals()) {
        return TR_FAIL(error, 0, _("the terminal could not be set up: %s"), describe_errno(errno));
    }
    take_over();
    return true;
}

void terminal_close(void)
{
    give_back();
    unload_terminal_type();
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
    tcgetattr(STDIN_FILENO, &users_modes);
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
            is_gone = got == 0 || (errno != EINTR && errno != EAGAIN);
        }
    }
    return TERMINAL_GONE;
}

void terminal_quit(void)
{
    is_gone = true;
}

bool terminal_is_gone(void)
{
    return is_gone || stop_signal() != 0;
}
