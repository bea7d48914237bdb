/* Starting a program within its limits, and killing all that it leaves. */
#include "system/os/supervisor.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "system/os/clock.h"

static void report(int descriptor, child_state state, int code)
{
    const child_report sent = {state, code};
    const ssize_t written = write(descriptor, &sent, sizeof sent);
    (void)written; /* it fails only if the game has gone */
}

static void limit_mib(int resource, int32_t mib)
{
    if (mib > 0) {
        setrlimit(resource, &(struct rlimit){(rlim_t)mib << 20, (rlim_t)mib << 20});
    }
}

/* Returns only on failure. */
static void become_program(const child_plan *plan, const int streams[3])
{
    setpgid(0, 0);
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    limit_mib(RLIMIT_FSIZE, plan->limits.file_mib);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    for (int stream = 0; stream < 3; stream++) {
        dup2(streams[stream], stream);
    }
    for (const char *const *pair = plan->environment; pair != NULL && *pair != NULL; pair += 2) {
        setenv(pair[0], pair[1], 1);
    }
    if (plan->folder != NULL) {
        setenv("TMPDIR", tr_text_string(&plan->folder->path), 1);
        if (chdir(tr_text_string(&plan->folder->path)) != 0) {
            return;
        }
    } else if (plan->directory != NULL && chdir(plan->directory) != 0) {
        return;
    }
    for (int number = 1; number < 32; number++) {
        signal(number, SIG_DFL);
    }
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    /* Last, since this copy of the game may already have more. */
#if defined(__linux__) || !defined(RLIMIT_AS)
    /* It leaves out what a runtime merely reserves on Linux, and is all that OpenBSD has. */
    limit_mib(RLIMIT_DATA, plan->limits.memory_mib);
#else
    limit_mib(RLIMIT_AS, plan->limits.memory_mib); /* which macOS does not enforce */
#endif
    /* execvp changes nothing, but its type is older than const. */
    const union {
        const char *const *given;
        char *const *wanted;
    } arguments = {plan->arguments};
    execvp(plan->arguments[0], arguments.wanted);
}

/* The process id, or -1 with errno set. */
static pid_t start_program(const child_plan *plan, const int streams[3])
{
    int failure[2];
    if (pipe(failure) != 0) {
        return -1;
    }
    fcntl(failure[0], F_SETFD, FD_CLOEXEC);
    fcntl(failure[1], F_SETFD, FD_CLOEXEC);
    const pid_t program = fork();
    if (program == 0) {
        become_program(plan, streams);
        report(failure[1], CHILD_EXITED, errno);
        _exit(127);
    }
    child_report failed = {CHILD_EXITED, errno};
    close(failure[1]);
    if (program > 0 && read(failure[0], &failed, sizeof failed) > 0) {
        waitpid(program, NULL, 0);
        errno = failed.code;
        return -1;
    }
    close(failure[0]);
    errno = failed.code;
    return program;
}

static void do_nothing(int number)
{
    (void)number;
}

/* The program is not reaped here, so that no other process can take its group's number. */
static child_report wait_for_end(pid_t program, int game_socket, int32_t milliseconds)
{
    const int64_t deadline = milliseconds_now() + milliseconds;
    sigset_t all_but_child;
    sigfillset(&all_but_child);
    sigdelset(&all_but_child, SIGCHLD);
    for (;;) {
        siginfo_t ended = {0};
        waitid(P_ALL, 0, &ended, WEXITED | WNOHANG | WNOWAIT);
        if (ended.si_pid == program) {
            return (child_report){ended.si_code == CLD_EXITED ? CHILD_EXITED : CHILD_SIGNALLED,
                                  ended.si_status};
        }
        if (ended.si_pid != 0) {
            waitpid(ended.si_pid, NULL, 0); /* an orphan that was passed on to the supervisor */
            continue;
        }
        const int64_t left = deadline - milliseconds_now();
        if (milliseconds > 0 && left <= 0) {
            return (child_report){CHILD_TIMED_OUT, 0};
        }
        const struct timespec limit = {(time_t)(left / 1000), (long)(left % 1000) * 1000000};
        fd_set readable;
        FD_ZERO(&readable);
        FD_SET(game_socket, &readable);
        const int ready = pselect(game_socket + 1, &readable, NULL, NULL,
                                  milliseconds > 0 ? &limit : NULL, &all_but_child);
        if (ready > 0 || (ready < 0 && errno != EINTR)) {
            return (child_report){CHILD_SIGNALLED, SIGKILL};
        }
    }
}

static pid_t parent_of(pid_t process)
{
    char path[40];
    char status[512] = {0};
    snprintf(path, sizeof path, "/proc/%ld/stat", (long)process);
    const int file = open(path, O_RDONLY);
    if (file < 0) {
        return 0;
    }
    const ssize_t length = read(file, status, sizeof status - 5);
    close(file);
    /* It reads "ID (NAME) STATE PARENT ...", and a name may hold anything. */
    const char *name_end = length > 0 ? strrchr(status, ')') : NULL;
    return name_end == NULL ? 0 : (pid_t)strtol(name_end + 4, NULL, 10);
}

/* False if none could be killed. */
static bool kill_own_children(void)
{
    bool any = false;
    DIR *list = opendir("/proc");
    if (list != NULL) {
        for (const struct dirent *entry = readdir(list); entry != NULL; entry = readdir(list)) {
            const pid_t process = (pid_t)strtol(entry->d_name, NULL, 10);
            if (process > 0 && parent_of(process) == getpid()) {
                any |= kill(process, SIGKILL) == 0;
            }
        }
        closedir(list);
    }
    return any;
}

static void kill_all(pid_t program)
{
    kill(-program, SIGKILL);
    kill(program, SIGKILL);
    waitpid(program, NULL, 0);
    /* Each orphan becomes the supervisor's child, and when it dies, so do its own children. */
    for (pid_t reaped = 0; (reaped = waitpid(-1, NULL, WNOHANG)) >= 0;) {
        if (reaped == 0 && (!kill_own_children() || waitpid(-1, NULL, 0) < 0)) {
            return;
        }
    }
}

void supervise(const child_plan *plan, const int streams[3], int game_socket)
{
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
    struct sigaction on_child = {0};
    on_child.sa_handler = do_nothing;
    sigaction(SIGCHLD, &on_child, NULL);

    const pid_t program = start_program(plan, streams);
    if (program < 0) {
        report(game_socket, CHILD_EXITED, errno);
        _exit(0);
    }
    for (int stream = 0; stream < 3; stream++) {
        close(streams[stream]);
    }
    report(game_socket, CHILD_RUNNING, (int)program);
    const child_report end = wait_for_end(program, game_socket, plan->limits.milliseconds);
    kill_all(program);
    report(game_socket, end.state, end.code);
    _exit(0);
}
