/* Children: their pipes and limits, and that none is left behind. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/program.h"
#include "support/testing.h"
#include "system/os/clock.h"
#include "system/os/wait.h"
#include "system/runner/compiler.h"

static child *start(const char *script, const scratch_folder *folder, child_limits limits)
{
    const child_plan plan = {.arguments = (const char *const[]){"sh", "-c", script, NULL},
                             .environment = (const char *const[]){"GIVEN", "yes", NULL},
                             .folder = folder,
                             .limits = limits};
    tr_error error;
    child *running = start_child(&plan, &error);
    assert_non_null(running);
    return running;
}

static void wait_a_while(void)
{
    assert_int_equal(wait_until(milliseconds_now() + 60000), WAIT_WOKEN);
}

static const char *next_line(child *running, child_stream stream)
{
    static char copy[256];
    tr_slice line;
    for (poll_child(running); !take_child_line(running, stream, &line); poll_child(running)) {
        wait_a_while();
    }
    assert_true(line.length < sizeof copy);
    memcpy(copy, line.start, line.length);
    copy[line.length] = '\0';
    return copy;
}

static child_state finish(child *running)
{
    for (tr_slice line; poll_child(running) == CHILD_RUNNING; wait_a_while()) {
        while (take_child_line(running, CHILD_OUT, &line)) {
        }
    }
    return poll_child(running);
}

TEST(lines_go_both_ways_and_the_status_comes_back)
{
    child *running = start("read a; echo $a $GIVEN; test -t 0 || printf no >&2; exit 3", NULL,
                           (child_limits){0});
    assert_true(send_to_child(running, tr_slice_of("hello\n")));
    assert_string_equal(next_line(running, CHILD_OUT), "hello yes");
    assert_string_equal(next_line(running, CHILD_ERR), "no");
    assert_int_equal(finish(running), CHILD_EXITED);
    assert_int_equal(child_code(running), 3);
    assert_true(send_to_child(running, tr_slice_of("nobody reads this\n")));
    stop_child(running);
}

TEST(a_missing_program_is_named)
{
    tr_error error;
    const child_plan plan = {.arguments = (const char *const[]){"no-such-program", NULL}};
    assert_null(start_child(&plan, &error));
    assert_contains(error.message, "no-such-program");
}

TEST(limits_end_it)
{
    scratch_folder folder = {0};
    tr_error error;
    assert_true(make_scratch(&folder, &error));
    const struct {
        const char *script;
        child_limits limits;
        child_state end;
    } runs[] = {
        {"sleep 600", {.milliseconds = 30}, CHILD_TIMED_OUT},
        {"yes", {.output = 100000}, CHILD_FLOODED},
        {"exec yes >big", {.file_mib = 1}, CHILD_SIGNALLED},
    };
    for (int i = 0; i < TR_COUNT_OF(runs); i++) {
        child *running = start(runs[i].script, &folder, runs[i].limits);
        assert_int_equal(finish(running), runs[i].end);
        stop_child(running);
    }
    remove_scratch(&folder);
}

TEST(one_that_never_reads_cannot_stall_or_swell_the_game)
{
    static const char block[1 << 20];
    child *running = start("sleep 600", NULL, (child_limits){0});
    int accepted = 0;
    while (send_to_child(running, (tr_slice){block, sizeof block})) {
        assert_true(++accepted <= 16);
    }
    stop_child(running);
}

/* Starts one that leaves a process behind, and gives that process's id. */
static child *start_litterer(scratch_folder *folder, pid_t *litter)
{
#ifdef __linux__
    const char *script = "mkdir -p a/b; setsid sh -c 'echo $$; exec sleep 600' & wait";
#else
    const char *script = "mkdir -p a/b; sh -c 'echo $$; exec sleep 600' & wait";
#endif
    tr_error error;
    assert_true(make_scratch(folder, &error));
    child *running = start(script, folder, (child_limits){0});
    *litter = (pid_t)strtol(next_line(running, CHILD_OUT), NULL, 10);
    assert_int_equal(kill(*litter, 0), 0);
    return running;
}

TEST(stopping_it_ends_its_descendants)
{
    scratch_folder folder = {0};
    pid_t litter = 0;
    stop_child(start_litterer(&folder, &litter));
    assert_int_equal(kill(litter, 0), -1);
    remove_scratch(&folder);
}

TEST(nothing_is_left_when_the_game_is_killed)
{
    const char *home = enter_scratch_folder();
    int told[2];
    pid_t litter = 0;
    assert_int_equal(pipe(told), 0);
    const pid_t game = fork();
    if (game == 0) {
        scratch_folder folder = {0};
        setenv("TMPDIR", home, 1);
        start_litterer(&folder, &litter);
        if (symlink(tr_text_string(&folder.path), "scratch") == 0 &&
            write(told[1], &litter, sizeof litter) > 0) {
            raise(SIGKILL);
        }
        _exit(1);
    }
    close(told[1]);
    assert_int_equal(read(told[0], &litter, sizeof litter), sizeof litter);
    waitpid(game, NULL, 0);
    for (int tries = 0; access("scratch", F_OK) == 0; tries++) {
        assert_true(tries < 6000);
        wait_until(milliseconds_now() + 10);
    }
    assert_int_equal(kill(litter, 0), -1);
}

TEST(a_file_is_compiled_or_its_line_is_given)
{
    scratch_folder folder = {0};
    tr_error error;
    assert_true(make_scratch(&folder, &error));
    write_scratch_file("bad.c", "int main(void)\n{\n    return nothing;\n}\n");
    assert_false(compile_file(&folder, "bad.c", ".", &error));
    assert_int_equal(error.line, 3);
    assert_contains(error.message, "nothing");
    write_scratch_file("-good.c", "int main(void) { return 5; }\n");
    assert_true(compile_file(&folder, "-good.c", ".", &error));
    child *running = start(COMPILED_PROGRAM, &folder, (child_limits){0});
    assert_int_equal(finish(running), CHILD_EXITED);
    assert_int_equal(child_code(running), 5);
    stop_child(running);
    remove_scratch(&folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_go_both_ways_and_the_status_comes_back),
        cmocka_unit_test(a_missing_program_is_named),
        cmocka_unit_test(limits_end_it),
        cmocka_unit_test(one_that_never_reads_cannot_stall_or_swell_the_game),
        cmocka_unit_test(stopping_it_ends_its_descendants),
        cmocka_unit_test(nothing_is_left_when_the_game_is_killed),
        cmocka_unit_test(a_file_is_compiled_or_its_line_is_given),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
