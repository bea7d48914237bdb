/* `tournament`, with a class that has broken bots and awkward names in it. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/json.h"
#include "support/bots.h"
#include "support/terminal.h"
#include "system/store/map_files.h"
#include "system/store/saved_games.h"

#define QUICK "--map", "open.map", "--rules", "classic", "--seed", "5", "--bot-time", "0"

static void write_class(void)
{
    enter_scratch_folder();
    write_scratch_file("open.map", "tank 1 0.1 0.1\ntank 2 0.1 0.9\n");
    write_answering_bot("class/=1+1.sh", "case $line in *'\"turn\":1,\"round'*) echo fire 0;; "
                                         "*) echo fire 180;; esac");
    write_script_bot("class/ana/bot", "echo oops >&2; exit 3");
    write_script_bot("class/ana/helper", "exit 0");
    write_answering_bot("class/ana.sh", "echo left; echo left; echo left");
    write_scratch_file("class/b\033\"c.c", "int main(void) { return x; }\n");
    write_scratch_file("class/notes.txt", "not a bot\n");
}

static tr_json standing_of(const char *json, const char *name)
{
    tr_json list = tr_json_member(tr_read_json(tr_slice_of(json)), "standings");
    for (tr_json entry; (entry = tr_json_take(&list)).kind != TR_JSON_ABSENT;) {
        tr_text own = {0};
        tr_json_add_string(&own, tr_json_member(entry, "name"));
        const bool found = strcmp(tr_text_string(&own), name) == 0;
        tr_text_free(&own);
        if (found) {
            return entry;
        }
    }
    fail_msg("%s is not in %s", name, json);
    return list;
}

static int count_in(tr_json object, const char *key)
{
    return (int)tr_json_number(tr_json_member(object, key), -1);
}

TEST(broken_entrants_forfeit_their_own_games_and_names_stay_text)
{
    write_class();
    const program_run run = RUN("", "tournament", "class", QUICK, "--json", "--out", "out");
    assert_int_equal(run.status, 0);
    assert_contains(run.err, "notes.txt");
    assert_contains(run.out, "{\"standings\":[{\"name\":\"=1+1\",\"wins\":6,\"draws\":0,");
    const tr_json crasher = standing_of(run.out, "ana");
    assert_int_equal(count_in(crasher, "losses"), 5);
    assert_int_equal(count_in(crasher, "forfeits"), 4); /* once it was shot before it was asked */
    assert_int_equal(count_in(tr_json_member(crasher, "reasons"), "crash"), 4);
    assert_int_equal(count_in(standing_of(run.out, "ana-2"), "wins"), 4);
    assert_int_equal(count_in(standing_of(run.out, "b\\x1b\"c"), "forfeits"), 4);

    assert_contains(read_scratch_file("out/standings.csv"), "'=1+1");
    assert_contains(read_scratch_file("out/cross-table.csv"), ",,2,2,2\n");
    assert_null(strchr(read_scratch_file("out/standings.txt"), '\033'));
    assert_contains(read_scratch_file("out/logs/ana.log"), "| oops\n");
    assert_contains(read_scratch_file("out/logs/b_x1b_c.log"), "does not compile");
    assert_contains(read_scratch_file("out/logs/b_x1b_c.log"), "line 1");
    assert_int_equal(RUN("", "replay", "--verify", "out/records/0002-ana-v-=1+1.record").status, 0);
}

TEST(the_table_depends_on_the_seed_and_not_on_the_jobs)
{
    enter_scratch_folder();
    write_random_bot("random.c");
    const char *tables[3];
    for (int i = 0; i < 3; i++) {
        tables[i] =
            RUN("", "tournament", "easy", "easy", "random.c", "--csv", "--games", "8", "--bot-time",
                "0", "--jobs", i == 0 ? "1" : "5", "--seed", i < 2 ? "1" : "50", "--map", "classic",
                "--map", "random", "--rules", "classic")
                .out;
    }
    assert_contains(tables[0], "\neasy-2,");
    assert_string_equal(tables[0], tables[1]);
    assert_string_not_equal(tables[0], tables[2]);
}

TEST(it_goes_on_after_an_interruption_and_plays_no_game_twice)
{
    write_script_bot("counts", "echo >> games; if [ $(wc -l < games) = 3 ]; then\n"
                               "echo $$ > own; sleep 60; fi; yes resign");
    terminal *term = START("tournament", "counts", "easy", "--games", "6", "--jobs", "1", "--out",
                           "out", "--map", "classic", "--bot-time", "0");
    while (access("own", F_OK) != 0) {
        term_pass_time(term, 10);
    }
    term_send(term, PRESS_CTRL_C);
    assert_int_equal(term_wait_for_exit(term), 128 + SIGINT);

    const program_run run = RUN("", "tournament", "counts", "easy", "--games", "6", "--out", "out",
                                "--map", "classic", "--bot-time", "0", "--json");
    assert_int_equal(count_in(standing_of(run.out, "easy"), "wins"), 6);
    assert_int_equal(strlen(read_scratch_file("games")), 3 + 4);

    const program_run other =
        RUN("", "tournament", "counts", "hard", "--out", "out", "--map", "classic");
    assert_int_equal(other.status, 1);
    assert_contains(other.err, "entrant hard");
}

TEST(a_wrong_entrant_or_map_is_an_error_before_any_game)
{
    enter_scratch_folder();
    write_scratch_file("empty/readme.txt", "\n");
    assert_int_equal(RUN("", "tournament", "easy").status, 2);
    assert_int_equal(RUN("", "tournament", "easy", "hard", "--jobs", "0").status, 2);
    static const char *const cases[] = {"human", "bot:missing.py", "empty", "--map=royale"};
    for (int i = 0; i < TR_COUNT_OF(cases); i++) {
        assert_int_equal(RUN("", "tournament", "easy", "hard", cases[i], "--out", "out").status, 1);
    }
    assert_int_equal(access("out", F_OK), -1);
}

TEST(a_random_map_is_made_for_each_seed_and_for_the_rules)
{
    static const char *const names[] = {"random", "random-brawl"};
    for (int i = 0; i < TR_COUNT_OF(names); i++) {
        enter_scratch_folder();
        write_script_bot("a", "yes resign");
        RUN("", "tournament", "a", "a", "--map", names[i], "--games=4", "--seed=5", "--out=out");
        tr_error error;
        tr_map map;
        tr_match *third = load_record("out/records/0003-a-v-a-2.record", &error, &error);
        assert_true(third != NULL && load_map(RANDOM_BRAWL_MAP, 6, &map, &error));
        assert_int_equal(third->map.wall_count, map.wall_count);
        assert_memory_equal(third->map.walls, map.walls,
                            (size_t)map.wall_count * sizeof *map.walls);
        tr_map_free(&map);
        tr_match_free(third);
    }
}

TEST(a_fault_of_the_machine_stops_play_and_is_no_forfeit)
{
    enter_scratch_folder();
    write_script_bot("a", "yes resign");
    struct rlimit usual;
    assert_int_equal(getrlimit(RLIMIT_NOFILE, &usual), 0);
    assert_int_equal(setrlimit(RLIMIT_NOFILE, &(struct rlimit){16, usual.rlim_max}), 0);
    const program_run runs[] = {RUN("", "tournament", "a", "a", "--jobs=1", "--out=out"),
                                RUN("", "match", "--p1=bot:a", "--p2=bot:a")};
    assert_int_equal(setrlimit(RLIMIT_NOFILE, &usual), 0);
    for (int i = 0; i < TR_COUNT_OF(runs); i++) {
        assert_int_equal(runs[i].status, 1);
        assert_contains(runs[i].err, "Too many open files");
    }
    const program_run again = RUN("", "tournament", "a", "a", "--out=out", "--json");
    assert_int_equal(count_in(standing_of(again.out, "a-2"), "forfeits"), 0);

    assert_int_equal(setenv("TMPDIR", "/dev/null", 1), 0);
    const program_run unbuilt = RUN("", "tournament", write_scratch_file("b.c", ""), "easy");
    unsetenv("TMPDIR");
    assert_int_equal(unbuilt.status, 1);
    assert_contains(unbuilt.err, "this machine is at fault");
}

TEST(a_tool_that_fails_on_every_program_is_the_machines_fault)
{
    static const char *const rows[][3] = {{"tools/cc", "b.c", "No space left on device"},
                                          {"tools/python3", "b.py", "python3 fails"}};
    tr_text usual = {0};
    tr_text_add(&usual, getenv("PATH"));
    for (int i = 0; i < TR_COUNT_OF(rows); i++) {
        enter_scratch_folder();
        write_scratch_file(rows[i][0],
                           "#!/bin/sh\necho 'error: No space left on device' >&2; exit 1\n");
        assert_int_equal(chmod(rows[i][0], 0700), 0);
        char *tools = realpath("tools", NULL);
        assert_int_equal(setenv("PATH", tools, 1), 0);
        free(tools);
        const program_run run = RUN("", "tournament", write_scratch_file(rows[i][1], ""), "easy");
        assert_int_equal(setenv("PATH", tr_text_string(&usual), 1), 0);
        assert_int_equal(run.status, 1);
        assert_contains(run.err, "this machine is at fault");
        assert_contains(run.err, rows[i][2]);
    }
    tr_text_free(&usual);
    write_script_bot("a", "yes resign");
    write_scratch_file("liar.c", "#error No space left on device\n");
    assert_int_equal(RUN("", "tournament", "liar.c", "a").status, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(broken_entrants_forfeit_their_own_games_and_names_stay_text),
        cmocka_unit_test(the_table_depends_on_the_seed_and_not_on_the_jobs),
        TERMINAL_TEST(it_goes_on_after_an_interruption_and_plays_no_game_twice),
        cmocka_unit_test(a_wrong_entrant_or_map_is_an_error_before_any_game),
        cmocka_unit_test(a_random_map_is_made_for_each_seed_and_for_the_rules),
        cmocka_unit_test(a_fault_of_the_machine_stops_play_and_is_no_forfeit),
        cmocka_unit_test(a_tool_that_fails_on_every_program_is_the_machines_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
