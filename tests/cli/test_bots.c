/* Bots in `run` and `match`: what they are told, how they forfeit, and that none is left behind. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/json.h"
#include "support/bots.h"
#include "support/terminal.h"

static double number_in(const char *json, const char *key)
{
    return tr_json_number(tr_json_member(tr_read_json(tr_slice_of(json)), key), -1);
}

TEST(a_bot_hears_the_start_each_turn_and_the_end_and_its_record_needs_no_bot)
{
    enter_scratch_folder();
    write_script_bot("my bot.sh",
                     "while read -r line; do printf '%s\\n' \"$line\" >> heard\n"
                     "case $line in *actions*) echo aiming; echo fire 180;; esac; done");
    write_scratch_file("open.map", "tank 1 0.1 0.1\ntank 2 0.1 0.9\n");
    const program_run run = RUN("draw\nup\n", "run", "open.map", "--p2", "bot:my bot.sh", "--json",
                                "--record", "game", "--bot-time", "0");
    assert_int_equal(run.status, 0);
    assert_contains(run.out, "\"player\":2,\"action\":\"decline\"");
    assert_contains(run.out, "\"action\":\"fire 180\",\"result\":\"hit\"");
    assert_contains(run.err, "my bot, turn 2| aiming\n");

    tr_slice heard = tr_slice_of(read_scratch_file("heard"));
    static const char *const types[] = {"start", "turn", "end"};
    tr_json message = {0};
    for (int i = 0; i < TR_COUNT_OF(types); i++) {
        message = tr_read_json(tr_take_until(&heard, '\n'));
        assert_true(tr_json_is(tr_json_member(message, "type"), types[i]));
    }
    assert_near(tr_json_number(tr_json_member(message, "winner"), 0), 2, 0);
    assert_int_equal(heard.length, 0);

    assert_int_equal(unlink("my bot.sh"), 0);
    assert_contains(read_scratch_file("game"), "my bot");
    assert_string_equal(RUN("", "replay", "game", "--json").out, run.out);
}

static const char *assert_forfeits(const char *bot, const char *rules, const char *reason)
{
    const program_run run = RUN("", "match", "classic", "--p1", "easy", "--p2", bot, "--games", "1",
                                "--rule", rules, "--json", "--bot-time", "3000", "--seed", "1");
    tr_text expected = {0};
    tr_text_printf(&expected, "\"forfeits\":[{\"side\":\"p2\",\"reason\":\"%s\"}]", reason);
    assert_contains(run.out, tr_text_string(&expected));
    assert_near(number_in(run.out, "p1"), 1, 0);
    assert_int_equal(run.status, 0);
    tr_text_free(&expected);
    return run.err;
}

TEST(a_crash_shows_the_end_of_its_traceback_even_after_a_flood)
{
    write_scratch_file("crash.py", "import sys\nsys.stderr.write('noise\\n' * 99999)\n[][3]\n");
    const char *advice = assert_forfeits("bot:crash.py", "lob=0", "crash");
    assert_contains(advice, "line 3");
    assert_contains(advice, "IndexError");
    write_script_bot("closes", "exec >&-; sleep 60");
    assert_forfeits("bot:closes", "lob=0", "crash");
    write_scratch_file("null.c", "int main(void) { return *(volatile int *)0; }\n");
    assert_contains(assert_forfeits("bot:null.c", "lob=0", "crash"), "segmentation fault");
}

TEST(endless_failures_or_an_endless_turn_are_illegal)
{
    write_answering_bot("walls", "echo left");
    assert_contains(assert_forfeits("bot:~/walls", "credits=20", "illegal"), "cannot move left");
    write_answering_bot("bare", "echo fire");
    assert_contains(assert_forfeits("bot:bare", "lob=0", "illegal"), "angle is missing");
    assert_contains(assert_forfeits("bot:yes 'tank 1'", "lob=0", "illegal"), "200");
}

/* Each answers once, since the first action has five seconds more. */
TEST(a_timeout_says_what_was_written_and_mentions_flushing)
{
    static const char *const cases[][2] = {
        {"sleep 60", "wrote nothing"},
        {"read -r a; read -r b; read -r c; printf up; sleep 60", "'up', but no newline"},
        {"yes thinking", "last was 'thinking'"},
    };
    for (int i = 0; i < TR_COUNT_OF(cases); i++) {
        tr_text script = {0};
        tr_text_printf(&script, "echo right; %s", cases[i][0]);
        write_script_bot("slow", tr_text_string(&script));
        tr_text_free(&script);
        const program_run run =
            RUN("up\nup\n", "run", "--p2", "bot:slow", "--json", "--bot-time", "400");
        assert_contains(run.out, "\"result\":\"forfeited\"");
        assert_contains(run.out, "\"reason\":\"timeout\"");
        assert_contains(run.err, cases[i][1]);
        assert_contains(run.err, "flush");
        assert_true(strlen(run.err) < 20000);
    }
}

TEST(a_bot_that_cannot_run_is_an_error_before_any_game)
{
    write_scratch_file("plain.js", "\n");
    write_scratch_file("broken.c", "int main(void)\n{\n    return x;\n}\n");
    static const char *const cases[][2] = {
        {"bot:missing.py", "missing.py: "},
        {"bot:plain.js", "chmod +x"},
        {"bot:broken.c", "broken.c:3: "},
        {"bot:.", "folder"},
        {"bot:", "bot:mine.py"},
        {"bot:echo 'up", "quote"},
    };
    for (int i = 0; i < TR_COUNT_OF(cases); i++) {
        const program_run run = RUN("up\n", "run", "--p2", cases[i][0], "--record", "none");
        assert_int_equal(run.status, 1);
        assert_contains(run.err, cases[i][1]);
        assert_string_equal(run.out, "");
    }
    assert_int_equal(access("none", F_OK), -1);
    assert_int_equal(RUN("", "lab", "--p2", "bot:yes").status, 2);
    assert_contains(RUN("", "run", "--p2", "mine.py").err, "bot:");
}

TEST(a_command_is_split_at_spaces_and_meets_no_shell)
{
    const program_run run =
        RUN("up\n", "run", "--p2", "bot:printf '%s\\n' \"a  $HOME\" ;touch x resign", "--json");
    assert_contains(run.err, "| a  $HOME\n");
    assert_contains(run.err, "| ;touch\n");
    assert_contains(run.out, "\"result\":\"resigned\"");
}

static void assert_gone(const char *file_with_id)
{
    const pid_t process = (pid_t)strtol(read_scratch_file(file_with_id), NULL, 10);
    assert_true(process > 1);
    assert_int_equal(kill(process, 0), -1);
}

TEST(no_process_outlives_the_game_even_after_ctrl_c)
{
    write_script_bot("forks", "trap '' INT TERM HUP; sleep 60 & echo $! > child; echo $$ > own\n"
                              "echo ready; echo left; sleep 60");
    assert_int_equal(RUN("up\n", "run", "--p2", "bot:forks").status, 0);
    assert_gone("own");
    assert_gone("child");

    terminal *term = START("run", "--p1", "bot:forks");
    term_wait_for(term, "| ready");
    term_send(term, PRESS_CTRL_C);
    assert_int_equal(term_wait_for_exit(term), 128 + SIGINT);
    assert_gone("own");
    assert_gone("child");
}

TEST(a_record_never_starts_its_bot)
{
    write_answering_bot("mine", "touch ran; echo left");
    RUN("up\n", "run", "--p2", "bot:mine", "--record", "game");
    assert_int_equal(unlink("ran"), 0);
    const program_run run = RUN("", "resume", "game");
    assert_int_equal(run.status, 1);
    assert_contains(run.err, "--p2 bot:");
    assert_int_equal(RUN("", "resume", "game", "--p1", "bot:mine").status, 2);
    assert_int_equal(access("ran", F_OK), -1);

    terminal *term = START("resume", "game", "--p2", "bot:mine");
    term_press(term, "w");
    term_press(term, "x");
    assert_int_equal(term_wait_for_exit(term), 0);
    assert_int_equal(access("ran", F_OK), 0);
}

TEST(the_starters_beat_a_random_player)
{
    write_random_bot("random.c");
    write_starter_bot("starter.py", "bot");
    write_starter_bot("starter.c", "bot-c");
    static const char *const cases[][2] = {
        {"bot:starter.c", "classic"}, {"bot:starter.c", "brawl"}, {"bot:starter.py", "brawl"}};
    for (int i = 0; i < TR_COUNT_OF(cases); i++) {
        const char *out = RUN("", "match", "--rules", cases[i][1], "--p1", cases[i][0], "--p2",
                              "bot:random.c", "--seed", "1", "--json", "--bot-time", "0")
                              .out;
        assert_true(number_in(out, "p1") >= 6);
        assert_contains(out, "\"forfeits\":[]");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bot_hears_the_start_each_turn_and_the_end_and_its_record_needs_no_bot),
        cmocka_unit_test(a_crash_shows_the_end_of_its_traceback_even_after_a_flood),
        cmocka_unit_test(endless_failures_or_an_endless_turn_are_illegal),
        cmocka_unit_test(a_timeout_says_what_was_written_and_mentions_flushing),
        cmocka_unit_test(a_bot_that_cannot_run_is_an_error_before_any_game),
        cmocka_unit_test(a_command_is_split_at_spaces_and_meets_no_shell),
        TERMINAL_TEST(no_process_outlives_the_game_even_after_ctrl_c),
        TERMINAL_TEST(a_record_never_starts_its_bot),
        cmocka_unit_test(the_starters_beat_a_random_player),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
