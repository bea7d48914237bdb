/* The one wait: descriptors, deadlines, timers and signals. */
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/testing.h"
#include "system/os/clock.h"
#include "system/os/wait.h"

TEST(a_request_wakes_one_wait)
{
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    assert_true(wake_when_readable(ends[0]));
    assert_int_equal(wait_until(0), WAIT_TIMED_OUT);
    assert_int_equal(write(ends[1], "a", 1), 1);
    assert_int_equal(wait_until(NO_DEADLINE), WAIT_WOKEN);
    assert_int_equal(wait_until(0), WAIT_TIMED_OUT);

    wake_when_writable(ends[1]);
    assert_int_equal(wait_for_input(ends[0], NO_DEADLINE), WAIT_INPUT);
    assert_int_equal(wait_until(NO_DEADLINE), WAIT_WOKEN);

    wake_when_readable(ends[0]);
    stop_watching(ends[0]);
    assert_int_equal(wait_until(0), WAIT_TIMED_OUT);

    wake_when_readable(ends[0]);
    close(ends[0]);
    close(ends[1]);
    assert_int_equal(wait_until(NO_DEADLINE), WAIT_WOKEN);
    assert_int_equal(wait_until(0), WAIT_TIMED_OUT);
}

static void count_run(void *count)
{
    ++*(int *)count;
}

TEST(timers_run_once_and_do_not_end_the_wait)
{
    int runs = 0;
    timer kept = {.run = count_run, .context = &runs};
    timer cancelled = kept;
    const int64_t start = milliseconds_now();
    set_timer(&kept, start + 5);
    set_timer(&cancelled, start + 1);
    set_timer(&kept, start + 100000);
    cancel_timer(&cancelled);
    assert_int_equal(wait_until(start + 20), WAIT_TIMED_OUT);
    assert_true(milliseconds_now() >= start + 20);
    assert_int_equal(runs, 1);
}

TEST(a_signal_just_before_the_wait_wakes_it)
{
    assert_true(wake_on_signal(SIGUSR1));
    raise(SIGUSR1);
    assert_int_equal(wait_until(NO_DEADLINE), WAIT_WOKEN);
    assert_true(take_signal(SIGUSR1));
    assert_false(take_signal(SIGUSR1));

    raise(SIGUSR1);
    assert_true(take_signal(SIGUSR1));
    assert_int_equal(wait_until(0), WAIT_TIMED_OUT);
}

TEST(a_stop_signal_ends_every_wait_and_then_the_program)
{
    const pid_t child = fork();
    if (child == 0) {
        signal(SIGHUP, SIG_IGN);
        signal(SIGTERM, SIG_DFL);
        catch_stop_signals();
        raise(SIGHUP);
        if (stop_signal() == 0 && raise(SIGTERM) == 0 && wait_until(NO_DEADLINE) == WAIT_STOPPED &&
            wait_for_input(STDIN_FILENO, NO_DEADLINE) == WAIT_STOPPED) {
            die_if_stopped();
        }
        _exit(1);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFSIGNALED(status));
    assert_int_equal(WTERMSIG(status), SIGTERM);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_request_wakes_one_wait),
        cmocka_unit_test(timers_run_once_and_do_not_end_the_wait),
        cmocka_unit_test(a_signal_just_before_the_wait_wakes_it),
        cmocka_unit_test(a_stop_signal_ends_every_wait_and_then_the_program),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
