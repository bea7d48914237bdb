/* The tiny shell: it starts one job, reports on it, and obeys `fg`. */
#include "support/job.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/syscall.h>
#endif

#include "support/program.h"
#include "support/testing.h"

enum {
    MOST_DESCRIPTORS = 256
};

typedef struct {
    job_state state;
    int number; /* the process if it is running, and waitpid's status if it has ended */
} report;

static void send_report(int line, job_state state, int number)
{
    const report news = {state, number};
    if (write(line, &news, sizeof news) < 0) {
        return; /* The test has gone, as the next read will show. */
    }
}

static void wake_up(int number __attribute__((unused)))
{
}

static void set_environment(const char *const *environment)
{
    for (; *environment != NULL; environment++) {
        char name[64];
        const size_t length = strcspn(*environment, "=");
        snprintf(name, sizeof name, "%.*s", (int)length, *environment);
        if ((*environment)[length] == '=') {
            setenv(name, *environment + length + 1, 1);
        } else {
            unsetenv(name);
        }
    }
}

static void handle_job_signals(void (*handler)(int))
{
    static const int numbers[] = {SIGHUP,  SIGINT,  SIGQUIT, SIGTERM,
                                  SIGPIPE, SIGTSTP, SIGTTIN, SIGTTOU};
    for (int i = 0; i < TR_COUNT_OF(numbers); i++) {
        signal(numbers[i], handler);
    }
}

static void enter_foreground(int terminal)
{
    setpgid(0, 0);
    tcsetpgrp(terminal, getpid());
    handle_job_signals(SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    for (int i = 0; i < 3; i++) {
        dup2(terminal, i);
    }
}

/* False when the line closes. */
static bool obey(int line, int terminal, pid_t program)
{
    sigset_t none;
    sigemptyset(&none);
    fd_set readable;
    FD_ZERO(&readable);
    FD_SET(line, &readable);
    if (pselect(line + 1, &readable, NULL, NULL, NULL, &none) <= 0) {
        return true;
    }
    char order = 0;
    if (read(line, &order, 1) != 1) {
        return false;
    }
    if (program != 0) {
        tcsetpgrp(terminal, program);
        kill(program, SIGCONT);
    }
    send_report(line, program != 0 ? JOB_RUNNING : JOB_ENDED, program);
    return true;
}

static void watch(int line, int terminal, pid_t program)
{
    while (obey(line, terminal, program)) {
        int status = 0;
        if (program == 0 || waitpid(program, &status, WNOHANG | WUNTRACED) != program) {
            continue;
        }
        tcsetpgrp(terminal, getpgrp());
        if (WIFSTOPPED(status)) {
            send_report(line, JOB_STOPPED, 0);
        } else {
            program = 0;
            send_report(line, JOB_ENDED, status);
        }
    }
    if (program != 0) {
        kill(program, SIGKILL);
        waitpid(program, NULL, 0);
    }
}

static _Noreturn void be_shell(int line, const char *terminal_path, const char *const *environment,
                               const char *const *arguments)
{
    /* A terminal hangs up only when every copy of its other end is closed. */
    for (int descriptor = 3; descriptor < MOST_DESCRIPTORS; descriptor++) {
        if (descriptor != line) {
            close(descriptor);
        }
    }
    setsid();
    const int terminal = open(terminal_path, O_RDWR | O_CLOEXEC);
    ioctl(terminal, TIOCSCTTY, 0);
    handle_job_signals(SIG_IGN);
    struct sigaction action = {0};
    action.sa_handler = wake_up;
    sigaction(SIGCHLD, &action, NULL);
    sigset_t children;
    sigemptyset(&children);
    sigaddset(&children, SIGCHLD);
    sigprocmask(SIG_BLOCK, &children, NULL);

    const pid_t program = fork();
    if (program == 0) {
        enter_foreground(terminal);
        set_environment(environment);
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        send_report(line, JOB_RUNNING, getpid());
        close(line);
        become_program(arguments);
    }
    if (program > 0) {
        watch(line, terminal, program);
    }
    _exit(0);
}

static bool take_report(job *self, int flags)
{
    report news;
    if (recv(self->line, &news, sizeof news, flags) != (ssize_t)sizeof news) {
        return false;
    }
    if (news.state == JOB_RUNNING) {
        self->program = news.number;
    } else if (self->state != JOB_ENDED) {
        self->was_killed = WIFSIGNALED(news.number);
        self->status = self->was_killed ? 128 + WTERMSIG(news.number) : WEXITSTATUS(news.number);
    }
    self->state = news.state;
    return true;
}

job job_start(const char *terminal_path, const char *const *environment,
              const char *const *arguments)
{
    int ends[2];
    assert_int_equal(socketpair(AF_UNIX, SOCK_STREAM, 0, ends), 0);
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    job self = {.shell = fork(), .line = ends[0]};
    assert_true(self.shell >= 0);
    if (self.shell == 0) {
        be_shell(ends[1], terminal_path, environment, arguments);
    }
    close(ends[1]);
    assert_true(take_report(&self, MSG_WAITALL));
    return self;
}

void job_update(job *self)
{
    while (take_report(self, MSG_DONTWAIT)) {
    }
}

void job_foreground(job *self)
{
    assert_int_equal(write(self->line, "f", 1), 1);
    assert_true(take_report(self, MSG_WAITALL));
}

void job_end(job *self)
{
    close(self->line);
    waitpid(self->shell, NULL, 0);
}

#ifdef __linux__

static bool is_select(long call)
{
#ifdef SYS_select
    if (call == SYS_select) {
        return true;
    }
#endif
    return call == SYS_pselect6;
}

static bool read_about(const job *self, const char *name, char *text, size_t size)
{
    snprintf(text, size, "/proc/%ld/%s", (long)self->program, name);
    const int file = open(text, O_RDONLY);
    const ssize_t length = file >= 0 ? read(file, text, size - 1) : -1;
    if (file >= 0) {
        close(file);
    }
    text[length > 0 ? length : 0] = '\0';
    return length > 0;
}

/* Until a signalled process is given a processor, it still seems to be in its old system call. */
static bool has_signal_pending(const job *self)
{
    static const char label[] = "ShdPnd:";
    char text[4096];
    const char *line = read_about(self, "status", text, sizeof text) ? strstr(text, label) : NULL;
    return line != NULL && strtoull(line + strlen(label), NULL, 16) != 0;
}

activity job_activity(const job *self)
{
    if (has_signal_pending(self)) {
        return ACTIVITY_BUSY;
    }
    /* It holds "running", or the system call that the process is blocked in, with arguments. */
    char text[256];
    if (!read_about(self, "syscall", text, sizeof text)) {
        return ACTIVITY_UNKNOWN;
    }
    char *rest = text;
    const long call = strtol(text, &rest, 10);
    if (rest == text) {
        return ACTIVITY_BUSY;
    }
    unsigned long long values[5];
    for (int i = 0; i < TR_COUNT_OF(values); i++) {
        values[i] = strtoull(rest, &rest, 16);
    }
    if (is_select(call)) {
        return values[4] == 0 ? ACTIVITY_ASLEEP : ACTIVITY_NAPPING;
    }
    return call == SYS_read && values[0] == STDIN_FILENO ? ACTIVITY_ASLEEP : ACTIVITY_BUSY;
}

#else

activity job_activity(const job *self __attribute__((unused)))
{
    return ACTIVITY_UNKNOWN;
}

#endif
