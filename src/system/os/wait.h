/*
 * The one place where the program sleeps: on keys, children, sockets, timers and signals together.
 *
 * Whoever owns a descriptor makes it non-blocking, takes what is there, and asks to be woken:
 *
 *     for (;;) {
 *         ...read until EAGAIN, and stop if the answer is whole...
 *         wake_when_readable(descriptor);
 *         if (wait_until(deadline) != WAIT_WOKEN) { break; }
 *     }
 *
 * A screen calls wait_for_key in place of wait_until, and gets INPUT_WOKEN.
 */
#ifndef TR_SYSTEM_OS_WAIT_H
#define TR_SYSTEM_OS_WAIT_H

#include <stdbool.h>
#include <stdint.h>

/* Deadlines are by milliseconds_now. One that has passed makes a wait look without sleeping. */
#define NO_DEADLINE INT64_MAX

typedef enum {
    WAIT_WOKEN,     /* a watched descriptor is ready, or a watched signal came */
    WAIT_INPUT,     /* the descriptor given to wait_for_input can be read, or has ended */
    WAIT_TIMED_OUT, /* the deadline has passed */
    WAIT_STOPPED,   /* a signal asked the program to end; every later wait says so at once */
} wait_result;

wait_result wait_until(int64_t deadline);
wait_result wait_for_input(int descriptor, int64_t deadline);

/*
 * Each request wakes one wait and is then forgotten, so that a descriptor that nobody is reading,
 * as while a dialog is open, cannot make the program spin. False if the number is too large.
 */
bool wake_when_readable(int descriptor);
bool wake_when_writable(int descriptor);

/* Withdraws any request. Call it before closing the descriptor. */
void stop_watching(int descriptor);

/* For a forked copy of the program, which has closed its parent's descriptors. */
void forget_all_waits(void);

/* Work to do later, inside whichever wait is then sleeping. That wait goes on afterwards. */
typedef struct timer {
    void (*run)(void *context);
    void *context;
    bool is_eager; /* it runs early if a watched descriptor or signal ends a wait */
    int64_t due;   /* these two are the wait's own */
    struct timer *next;
} timer;

/* It runs once. A timer that is already set keeps the earlier time. Cancel it before it moves. */
void set_timer(timer *task, int64_t due);
void cancel_timer(timer *task);

/* For a timer that has news: ends the wait that it runs in, or else the next, as WAIT_WOKEN. */
void wake_the_wait(void);

/*
 * From now on SIGINT, SIGTERM, SIGHUP and SIGQUIT end waits instead of the program, which can then
 * tidy up. They interrupt a blocking call too. One that was being ignored (nohup) stays ignored.
 */
bool catch_stop_signals(void);

/* The signal that asked the program to end, or 0. It is cheap enough for an inner loop. */
int stop_signal(void);

/* Dies by that signal, if one came, so that a shell's loop stops too. `main` calls this last. */
void die_if_stopped(void);

/* From now on that signal, such as SIGCHLD, wakes a wait. */
bool wake_on_signal(int number);

/* Whether that signal has come since this was last asked. */
bool take_signal(int number);

#endif
