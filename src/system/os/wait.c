/*
 * A handler sets a flag and writes to a pipe that every wait watches, so a signal that comes just
 * before the sleep still ends it. The sleep is select, since macOS cannot poll a terminal.
 */
#include "system/os/wait.h"

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stddef.h>
#include <sys/select.h>
#include <unistd.h>

#include "system/os/clock.h"

enum {
    NO_DESCRIPTOR = -1,
    SIGNAL_LIMIT = 65,
    /* Some systems refuse a very long timeout. */
    LONGEST_SLEEP_MS = 24 * 60 * 60 * 1000,
};

static fd_set readers, writers;
static int highest_watched = NO_DESCRIPTOR;
static timer *timers; /* the earliest first */
static bool is_woken;
static int signal_pipe[2] = {NO_DESCRIPTOR, NO_DESCRIPTOR};
static volatile sig_atomic_t stopped_by, arrived[SIGNAL_LIMIT];

static bool watch(int descriptor, fd_set *set)
{
    if (descriptor < 0 || descriptor >= FD_SETSIZE) {
        return false;
    }
    FD_SET(descriptor, set);
    highest_watched = descriptor > highest_watched ? descriptor : highest_watched;
    return true;
}

bool wake_when_readable(int descriptor)
{
    return watch(descriptor, &readers);
}

bool wake_when_writable(int descriptor)
{
    return watch(descriptor, &writers);
}

void stop_watching(int descriptor)
{
    if (descriptor >= 0 && descriptor < FD_SETSIZE) {
        FD_CLR(descriptor, &readers);
        FD_CLR(descriptor, &writers);
    }
}

void forget_all_waits(void)
{
    FD_ZERO(&readers);
    FD_ZERO(&writers);
    timers = NULL;
    signal_pipe[0] = signal_pipe[1] = NO_DESCRIPTOR;
}

/* True if it was set. */
static bool unlink_timer(const timer *task)
{
    for (timer **link = &timers; *link != NULL; link = &(*link)->next) {
        if (*link == task) {
            *link = task->next;
            return true;
        }
    }
    return false;
}

void cancel_timer(timer *task)
{
    unlink_timer(task);
}

void set_timer(timer *task, int64_t due)
{
    task->due = unlink_timer(task) && task->due < due ? task->due : due;
    timer **link = &timers;
    while (*link != NULL && (*link)->due <= task->due) {
        link = &(*link)->next;
    }
    task->next = *link;
    *link = task;
}

static void hurry_eager_timers(void)
{
    for (timer *task = timers, *next = NULL; task != NULL; task = next) {
        next = task->next;
        if (task->is_eager && task->due > 0) {
            set_timer(task, 0);
        }
    }
}

void wake_the_wait(void)
{
    is_woken = true;
}

static void run_due_timers(void)
{
    const int64_t now = milliseconds_now();
    while (timers != NULL && timers->due <= now) {
        timer *task = timers;
        timers = task->next;
        task->run(task->context);
    }
}

static void note_signal(int number)
{
    const int saved_errno = errno;
    arrived[number] = 1;
    /* If the pipe is full, the wait is being woken already. */
    const ssize_t written = write(signal_pipe[1], "", 1);
    (void)written;
    errno = saved_errno;
}

static void note_stop_signal(int number)
{
    stopped_by = number;
    note_signal(number);
}

static bool handle(int number, void (*handler)(int), int flags)
{
    if (signal_pipe[0] == NO_DESCRIPTOR) {
        if (pipe(signal_pipe) != 0) {
            return false;
        }
        for (int end = 0; end < 2; end++) {
            fcntl(signal_pipe[end], F_SETFL, O_NONBLOCK);
            fcntl(signal_pipe[end], F_SETFD, FD_CLOEXEC);
        }
    }
    struct sigaction action = {.sa_flags = flags};
    action.sa_handler = handler;
    sigemptyset(&action.sa_mask);
    return sigaction(number, &action, NULL) == 0;
}

bool catch_stop_signals(void)
{
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
    for (size_t i = 0; i < sizeof numbers / sizeof numbers[0]; i++) {
        struct sigaction present;
        const bool ignored =
            sigaction(numbers[i], NULL, &present) == 0 && present.sa_handler == SIG_IGN;
        if (!ignored && !handle(numbers[i], note_stop_signal, 0)) {
            return false;
        }
    }
    return true;
}

int stop_signal(void)
{
    return stopped_by;
}

void die_if_stopped(void)
{
    /* SIGQUIT would leave a core file of a program that ended in good order. */
    if (stopped_by != 0 && stopped_by != SIGQUIT) {
        signal(stopped_by, SIG_DFL);
        raise(stopped_by);
    }
}

bool wake_on_signal(int number)
{
    assert(number > 0 && number < SIGNAL_LIMIT);
    return handle(number, note_signal, SA_RESTART);
}

bool take_signal(int number)
{
    assert(number > 0 && number < SIGNAL_LIMIT);
    if (arrived[number] == 0) {
        return false;
    }
    arrived[number] = 0;
    return true;
}

/* Forgets the requests that these sets answer, and says whether there were any. */
static bool take_ready(const fd_set *readable, const fd_set *writable)
{
    bool any = false;
    for (int descriptor = 0; descriptor <= highest_watched; descriptor++) {
        if (FD_ISSET(descriptor, &readers) && FD_ISSET(descriptor, readable)) {
            FD_CLR(descriptor, &readers);
            any = true;
        }
        if (FD_ISSET(descriptor, &writers) && FD_ISSET(descriptor, writable)) {
            FD_CLR(descriptor, &writers);
            any = true;
        }
    }
    return any;
}

/* True if a signal has come that nobody has taken yet. */
static bool drain_signal_pipe(void)
{
    char bytes[64];
    if (signal_pipe[0] == NO_DESCRIPTOR || read(signal_pipe[0], bytes, sizeof bytes) <= 0) {
        return false;
    }
    for (int number = 0; number < SIGNAL_LIMIT; number++) {
        if (arrived[number] != 0) {
            return true;
        }
    }
    return false;
}

/* One call of select. WAIT_TIMED_OUT means only that nothing happened. */
static wait_result sleep_once(int input, int64_t deadline)
{
    fd_set readable = readers;
    fd_set writable = writers;
    watch(input, &readable);
    watch(signal_pipe[0], &readable);
    const int64_t now = milliseconds_now();
    const int64_t left = deadline <= now                     ? 0
                         : deadline - now > LONGEST_SLEEP_MS ? LONGEST_SLEEP_MS
                                                             : deadline - now;
    struct timeval limit = {(time_t)(left / 1000), (suseconds_t)(left % 1000) * 1000};
    if (select(highest_watched + 1, &readable, &writable, NULL,
               deadline == NO_DEADLINE ? NULL : &limit) < 0) {
        if (errno == EINTR) {
            return drain_signal_pipe() ? WAIT_WOKEN : WAIT_TIMED_OUT;
        }
        /* Some descriptor is closed. Its owner finds that out by reading it. */
        return take_ready(&readers, &writers) || input == NO_DESCRIPTOR ? WAIT_WOKEN : WAIT_INPUT;
    }
    if (signal_pipe[0] != NO_DESCRIPTOR && FD_ISSET(signal_pipe[0], &readable) &&
        drain_signal_pipe()) {
        return WAIT_WOKEN;
    }
    /* Input comes first, so that a child that never stops writing cannot shut out the keys. */
    if (input != NO_DESCRIPTOR && FD_ISSET(input, &readable)) {
        return WAIT_INPUT;
    }
    return take_ready(&readable, &writable) ? WAIT_WOKEN : WAIT_TIMED_OUT;
}

wait_result wait_for_input(int descriptor, int64_t deadline)
{
    assert(descriptor >= NO_DESCRIPTOR && descriptor < FD_SETSIZE);
    while (stopped_by == 0) {
        const bool timer_first = timers != NULL && timers->due < deadline;
        wait_result result = sleep_once(descriptor, is_woken      ? 0
                                                    : timer_first ? timers->due
                                                                  : deadline);
        if (result == WAIT_WOKEN) {
            hurry_eager_timers();
        }
        run_due_timers();
        if (is_woken && result != WAIT_INPUT) {
            is_woken = false;
            result = WAIT_WOKEN;
        }
        if (stopped_by == 0 && (result != WAIT_TIMED_OUT || milliseconds_now() >= deadline)) {
            return result;
        }
    }
    return WAIT_STOPPED;
}

wait_result wait_until(int64_t deadline)
{
    return wait_for_input(NO_DESCRIPTOR, deadline);
}
