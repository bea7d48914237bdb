/* The pseudo-terminal, and waiting on it. */
#include "support/terminal.h"

#include <errno.h>
#include <fcntl.h>
#include <locale.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/escape.h"
#include "support/emulator.h"
#include "support/stopwatch.h"
#include "system/os/clock.h"

enum {
    PATIENCE_MS = 60000,
    GLANCE_MS = 1,
    /* Where the system does not tell what a process is doing, silence has to. */
    SILENCE_ASLEEP_MS = 400,
    SILENCE_NAPPING_MS = 40,
    /* Enough to hold a sanitizer's report. */
    LAST_BYTES_SHOWN = 8000,
};

struct terminal {
    terminal *next;
    const char *name;
    int window; /* the master side; -1 once hung up */
    int device; /* the program's side */
    struct termios modes_at_start;
    job process;
    emulator screen;
    int64_t last_stirred;
    double last_output;
};

extern char **environ;

static terminal *open_terminals;

const char *utf8_locale(void)
{
    const locale_t found = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    if (found == (locale_t)0) {
        return "en_US.UTF-8";
    }
    freelocale(found);
    return "C.UTF-8";
}

const char *describe_terminal(const char *source)
{
    write_scratch_file("terminal.info", source);
    char words[][16] = {"tic", "-x", "-o", "terminfo", "terminal.info"};
    char *const arguments[] = {words[0], words[1], words[2], words[3], words[4], NULL};
    pid_t compiler = 0;
    int status = -1;
    assert_int_equal(posix_spawnp(&compiler, "tic", NULL, NULL, arguments, environ), 0);
    waitpid(compiler, &status, 0);
    assert_int_equal(status, 0);
    static char variable[1100];
    char folder[1024];
    assert_non_null(getcwd(folder, sizeof folder));
    snprintf(variable, sizeof variable, "TERMINFO=%s/terminfo", folder);
    return variable;
}

static void set_size(const terminal *term)
{
    const struct winsize size = {.ws_row = (unsigned short)term->screen.rows,
                                 .ws_col = (unsigned short)term->screen.columns};
    assert_int_equal(ioctl(term->window, TIOCSWINSZ, &size), 0);
}

terminal *term_start(terminal_options options, const char *const *arguments)
{
    need_scratch_folder();
    terminal *term = calloc(1, sizeof *term);
    if (term == NULL) {
        abort();
    }
    term->window = posix_openpt(O_RDWR | O_NOCTTY);
    assert_true(term->window >= 0 && grantpt(term->window) == 0 && unlockpt(term->window) == 0);
    term->device = open(ptsname(term->window), O_RDWR | O_NOCTTY | O_CLOEXEC);
    assert_int_equal(tcgetattr(term->device, &term->modes_at_start), 0);
    fcntl(term->window, F_SETFD, FD_CLOEXEC);
    fcntl(term->window, F_SETFL, O_NONBLOCK);
    emulator_open(&term->screen, options.columns > 0 ? options.columns : 80,
                  options.rows > 0 ? options.rows : 24);
    set_size(term);

    char type[128];
    char locale[128];
    snprintf(type, sizeof type, "TERM=%s", options.type != NULL ? options.type : "xterm-256color");
    snprintf(locale, sizeof locale, "LC_ALL=%s",
             options.locale != NULL ? options.locale : utf8_locale());
    const char *const *extra = options.environment;
    const char *const environment[] = {type,     locale,   "NO_COLOR", "LINES",  "COLUMNS",
                                       extra[0], extra[1], extra[2],   extra[3], NULL};
    term->process = job_start(ptsname(term->window), environment, arguments);
    term->last_stirred = milliseconds_now();
    term->name = "the terminal";
    term->next = open_terminals;
    open_terminals = term;
    return term;
}

void term_name(terminal *term, const char *name)
{
    term->name = name;
}

void term_close(terminal *term)
{
    terminal **link = &open_terminals;
    while (*link != term) {
        link = &(*link)->next;
    }
    *link = term->next;
    term_hang_up(term);
    job_end(&term->process);
    close(term->device);
    emulator_close(&term->screen);
    free(term);
}

int term_set_up(void **unused __attribute__((unused)))
{
    enter_scratch_folder();
    return 0;
}

int term_tear_down(void **unused __attribute__((unused)))
{
    while (open_terminals != NULL) {
        term_close(open_terminals);
    }
    return 0;
}

static bool is_readable(int descriptor, int timeout_ms)
{
    fd_set readable;
    FD_ZERO(&readable);
    if (descriptor >= 0) {
        FD_SET(descriptor, &readable);
    }
    struct timeval limit = {0, (suseconds_t)timeout_ms * 1000};
    return select(descriptor + 1, &readable, NULL, NULL, &limit) > 0;
}

/* Takes in all the output there is, waiting up to `timeout_ms` for the first of it. */
static void glance(terminal *term, int timeout_ms)
{
    /* The state first: if the program has ended, its last words are then sure to be read. */
    job_update(&term->process);
    char bytes[8192];
    for (ssize_t count = 0; is_readable(term->window, count > 0 ? 0 : timeout_ms) &&
                            (count = read(term->window, bytes, sizeof bytes)) > 0;) {
        term->last_output = wall_milliseconds();
        emulator_receive(&term->screen, (tr_slice){bytes, (size_t)count});
        term->last_stirred = milliseconds_now();
    }
}

void term_fail(terminal *term, const char *format, ...)
{
    char message[1024];
    va_list values;
    va_start(values, format);
    vsnprintf(message, sizeof message, format, values);
    va_end(values);
    fprintf(stderr, "In %s:\n%s", term->name, term_text(term));
    glance(term, 0);
    if (term->process.state == JOB_ENDED) {
        tr_slice rest = term_output(term);
        const size_t skipped = rest.length > LAST_BYTES_SHOWN ? rest.length - LAST_BYTES_SHOWN : 0;
        rest = (tr_slice){rest.start + skipped, rest.length - skipped};
        tr_text words = {0};
        while (rest.length > 0) {
            tr_text_add_printable(&words, tr_take_until(&rest, '\n'));
            tr_text_add(&words, "\n");
        }
        fprintf(stderr, "The program ended with status %d. Its last output:\n%s",
                term->process.status, tr_text_string(&words));
        tr_text_free(&words);
    }
    fail_msg("%s", message);
}

static void be_patient(terminal *term, int64_t since, const char *awaited)
{
    if (milliseconds_now() - since > PATIENCE_MS) {
        term_fail(term, "waited in vain for %s", awaited);
    }
    glance(term, GLANCE_MS);
}

static bool has_rested(terminal *term, activity enough)
{
    if (term->process.state != JOB_RUNNING) {
        return true;
    }
    if (is_readable(term->device, 0)) {
        return false;
    }
    const activity now = job_activity(&term->process);
    const int silence = enough == ACTIVITY_ASLEEP ? SILENCE_ASLEEP_MS : SILENCE_NAPPING_MS;
    return now == ACTIVITY_UNKNOWN ? milliseconds_now() - term->last_stirred > silence
                                   : now >= enough;
}

static void wait_for_rest(terminal *term, activity enough)
{
    for (const int64_t since = milliseconds_now(); !has_rested(term, enough);) {
        be_patient(term, since, "the program to come to rest");
    }
    glance(term, 0);
}

void term_settle(terminal *term)
{
    wait_for_rest(term, ACTIVITY_ASLEEP);
}

void term_catch_up(terminal *term)
{
    wait_for_rest(term, ACTIVITY_NAPPING);
}

static void wait_for_text(terminal *term, const char *text, bool shown)
{
    char awaited[300];
    snprintf(awaited, sizeof awaited, "\"%s\" to %s", text, shown ? "appear" : "go");
    for (const int64_t since = milliseconds_now(); term_shows(term, text) != shown;) {
        /* Nothing more will come from a program that only a key can wake. */
        const bool hopeless =
            term->process.state == JOB_ENDED ||
            (!is_readable(term->device, 0) && job_activity(&term->process) == ACTIVITY_ASLEEP &&
             milliseconds_now() - term->last_stirred > 2 * SILENCE_ASLEEP_MS);
        be_patient(term, since, awaited);
        if (hopeless && term_shows(term, text) != shown) {
            term_fail(term, "waited in vain for %s", awaited);
        }
    }
    /* A program that is thinking has finished its frame, though it does not rest. */
    while (!has_rested(term, ACTIVITY_NAPPING) &&
           milliseconds_now() - term->last_stirred < SILENCE_ASLEEP_MS) {
        glance(term, GLANCE_MS);
    }
    glance(term, 0);
}

void term_wait_for(terminal *term, const char *text)
{
    wait_for_text(term, text, true);
}

void term_wait_until_gone(terminal *term, const char *text)
{
    wait_for_text(term, text, false);
}

int term_wait_for_exit(terminal *term)
{
    for (const int64_t since = milliseconds_now(); term->process.state != JOB_ENDED;) {
        be_patient(term, since, "the program to end");
    }
    return term->process.status;
}

void term_wait_for_stop(terminal *term)
{
    for (const int64_t since = milliseconds_now(); term->process.state == JOB_RUNNING;) {
        be_patient(term, since, "the program to stop");
    }
    term_check(term, term->process.state == JOB_STOPPED);
}

void term_pass_time(terminal *term, int milliseconds)
{
    for (const int64_t end = milliseconds_now() + milliseconds; milliseconds_now() < end;) {
        glance(term, GLANCE_MS);
    }
}

void term_send_bytes(terminal *term, tr_slice bytes)
{
    for (const int64_t since = milliseconds_now(); bytes.length > 0;) {
        const ssize_t count = write(term->window, bytes.start, bytes.length);
        if (count > 0) {
            bytes = (tr_slice){bytes.start + count, bytes.length - (size_t)count};
        } else {
            term_check(term, errno == EAGAIN || errno == EINTR);
            be_patient(term, since, "the program to read its keys");
        }
    }
    term->last_stirred = milliseconds_now();
}

void term_send(terminal *term, const char *keys)
{
    term_send_bytes(term, tr_slice_of(keys));
}

void term_press(terminal *term, const char *keys)
{
    term_settle(term);
    term_send(term, keys);
    term_settle(term);
}

void term_resize(terminal *term, int columns, int rows)
{
    glance(term, 0);
    emulator_resize(&term->screen, columns, rows);
    set_size(term);
    term->last_stirred = milliseconds_now();
}

void term_signal(terminal *term, int number)
{
    glance(term, 0);
    term_check(term, term->process.state != JOB_ENDED);
    kill(term->process.program, number);
    term->last_stirred = milliseconds_now();
}

void term_hang_up(terminal *term)
{
    if (term->window >= 0) {
        close(term->window);
        term->window = -1;
    }
}

void term_suspend(terminal *term)
{
    term_send(term, PRESS_CTRL_Z);
    term_wait_for_stop(term);
}

void term_foreground(terminal *term)
{
    job_foreground(&term->process);
    term->last_stirred = milliseconds_now();
}

const char *term_text(terminal *term)
{
    return emulator_text(&term->screen);
}

bool term_shows(terminal *term, const char *text)
{
    return strstr(term_text(term), text) != NULL;
}

screen_place term_find(terminal *term, const char *text)
{
    tr_slice rest = tr_slice_of(term_text(term));
    const char *found = strstr(rest.start, text);
    screen_place place = {0, 0};
    if (found == NULL) {
        term_fail(term, "\"%s\" is not shown", text);
        return place;
    }
    while (rest.start < found) {
        if (tr_take_character(&rest) == '\n') {
            place = (screen_place){0, place.row + 1};
        } else if (++place.column < term->screen.columns &&
                   term_cell(term, place.column, place.row).character == 0) {
            place.column++;
        }
    }
    return place;
}

screen_cell term_cell(const terminal *term, int column, int row)
{
    return emulator_cell(&term->screen, column, row);
}

terminal_status term_status(terminal *term)
{
    terminal_status status = {.columns = term->screen.columns,
                              .rows = term->screen.rows,
                              .cursor_shown = term->screen.cursor_shown,
                              .on_alternate_screen = term->screen.on_alternate_screen,
                              .brackets_pastes = emulator_brackets_pastes(&term->screen),
                              .reports_mouse = term->screen.reports_mouse,
                              .cursor = emulator_cursor(&term->screen),
                              .modes_at_start = term->modes_at_start,
                              .process = term->process,
                              .last_output = term->last_output};
    tcgetattr(term->device, &status.modes);
    return status;
}

tr_slice term_output(const terminal *term)
{
    return tr_text_slice(&term->screen.received);
}
