/* `run`, and `replay` and `resume` as far as they go without a terminal. */
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "cli/line_reader.h"
#include "support/program.h"
#include "support/testing.h"

#define DUEL "down\nright\nshow\nfire -45\nlob 0 1\nq 22,5\n"

static int count_lines(const char *text)
{
    int count = 0;
    for (; *text != '\0'; text++) {
        count += *text == '\n';
    }
    return count;
}

TEST(json_has_a_line_for_each_action_and_stops_at_the_end)
{
    const program_run run =
        RUN("down\nd\nfire 317\nnever read\n", "run", "--json", "--rule", "ricochet=2");
    assert_int_equal(run.status, 0);
    assert_string_equal(
        run.out,
        "{\"turn\":1,\"player\":1,\"action\":\"down\",\"result\":\"blocked\",\"x\":0.1,\"y\":0.2,"
        "\"winner\":null,\"tank\":1,\"hit\":[],\"met\":{\"kind\":\"wall\",\"wall\":1}}\n"
        "{\"turn\":1,\"player\":1,\"action\":\"right\",\"result\":\"moved\",\"x\":0.15,\"y\":0.2,"
        "\"winner\":null,\"tank\":1,\"hit\":[],\"met\":null}\n"
        "{\"turn\":2,\"player\":2,\"action\":\"fire 317\",\"result\":\"hit\",\"x\":0.203988,"
        "\"y\":0.25,\"winner\":2,\"tank\":1,\"hit\":[{\"player\":1,\"tank\":1,\"armour\":0}],"
        "\"met\":{\"kind\":\"tank\",\"player\":1,\"tank\":1},"
        "\"path\":[[0.15,0.95],[0.196626,1],[0.55,0.621053],[0.203988,0.25]]}\n");
    assert_string_equal(run.err, "");
}

TEST(json_tells_of_credits_refusals_crates_and_a_draw_by_the_ring)
{
    write_scratch_file("map", "tank 1 0.1 0.1\ntank 2 0.8 0.8\ncrate speed 0.1 0.16\n");
    const char *out = RUN("up\ntank 2\nend\nend\nend\nend\n", "run", "map", "--json",
                          "--rule=credits=4", "--rule=move-cost=1", "--rule=pickups=1",
                          "--rule=crate-delay=1", "--rule=ring=1", "--rule=ring-rounds=1")
                          .out;
    assert_contains(out,
                    "\"credits\":3,\"crates_taken\":[{\"kind\":\"speed\",\"x\":0.1,\"y\":0.16}]");
    assert_contains(out, "\"reason\":\"no-such-tank\"");
    assert_contains(out, "\"crates_appeared\":[{\"kind\":");
    assert_contains(out, "\"winner\":0,");
    assert_contains(out, "\"ring_hit\":[{\"player\":1,\"tank\":1,\"armour\":0},{\"player\":2,");
}

TEST(sentences_name_the_winner_and_show_draws_the_arena)
{
    const char *out = RUN("right\nshow\nfire 317\n", "run", "--rule", "ricochet=2").out;
    assert_contains(out, "Turn 1: Player 1 moves right to (0.15, 0.2).\n+---");
    assert_contains(out, "is destroyed. Player 2 wins.\n");
}

TEST(input_reads_alike_however_it_was_saved)
{
    static const char *const inputs[] = {
        "UP\r\nFire -45\r\n",
        "w\rq -45\r",
        "\xEF\xBB\xBFup\nfire\xC2\xA0-45",
        "\n# an opening\n\t up  # first\n\nfire -45.001\nquit\nup\n",
        "up\nfire -45\nX\nnonsense\n",
    };
    const char *expected = RUN("up\nfire -45\n", "run").out;
    assert_int_equal(count_lines(expected), 2);
    for (int i = 0; i < TR_COUNT_OF(inputs); i++) {
        const program_run run = RUN(inputs[i], "run");
        assert_string_equal(run.out, expected);
        assert_int_equal(run.status, 0);
    }
}

static line_result read_line(line_reader *reader, tr_error *error)
{
    line_result result;
    while ((result = take_line(reader, error)) == GOT_PART) {
        fill_reader(reader);
    }
    return result;
}

TEST(utf16_input_is_read_and_binary_input_is_not)
{
    static const tr_slice inputs[] = {{"\xFF\xFEu\0p\0\r\0\n\0w\0", 12},
                                      {"\xFE\xFF\0u\0p\0\n\0w\0\n", 12}};
    tr_error error;
    for (int i = 0; i < TR_COUNT_OF(inputs); i++) {
        line_reader reader = {.descriptor =
                                  open(write_scratch_bytes("input", inputs[i]), O_RDONLY)};
        assert_int_equal(read_line(&reader, &error), GOT_LINE);
        assert_string_equal(reader.text.bytes, "up");
        assert_int_equal(read_line(&reader, &error), GOT_LINE);
        assert_string_equal(reader.text.bytes, "w");
        assert_int_equal(read_line(&reader, &error), GOT_NOTHING);
        tr_text_free(&reader.text);
        close(reader.descriptor);
    }
}

TEST(no_part_of_a_bad_line_is_taken_for_the_next)
{
    static const tr_slice input = {"\0fire 9\r\nup\n", 12};
    tr_error error;
    line_reader reader = {.descriptor = open(write_scratch_bytes("input", input), O_RDONLY)};
    assert_int_equal(read_line(&reader, &error), GOT_BAD_LINE);
    assert_int_equal(read_line(&reader, &error), GOT_LINE);
    assert_string_equal(reader.text.bytes, "up");
    assert_int_equal(reader.number, 2);
    tr_text_free(&reader.text);
    close(reader.descriptor);
}

TEST(a_bad_line_ends_a_piped_run_and_loses_nothing)
{
    enter_scratch_folder();
    const program_run run = RUN("up\r\n\r\njump\r\nup\r\n", "run", "--record", "game");
    assert_int_equal(run.status, 1);
    assert_int_equal(count_lines(run.out), 1);
    assert_contains(run.err, "<stdin>:3: 'jump' is not an action");
    assert_contains(RUN("", "replay", "game", "--verify").out, "verified 1 action.");

    char endless[9000] = "";
    memset(endless, 'a', sizeof endless - 1);
    assert_contains(RUN(endless, "run").err, "<stdin>:1: this line is too long");
    endless[0] = '#';
    assert_int_equal(RUN(endless, "run").status, 0);
}

TEST(replay_prints_exactly_what_run_printed)
{
    static const char *const flags[][3] = {
        {"--json", "--json", "--physics=textbook"},
        {"--json", "--json", "--rules=tactics"},
        {"--json", "--explain", "--p2=easy"},
    };
    for (int i = 0; i < TR_COUNT_OF(flags); i++) {
        enter_scratch_folder();
        const program_run run =
            RUN(DUEL, "run", "--record", "game", flags[i][0], flags[i][1], flags[i][2]);
        assert_true(run.status == 0 && count_lines(run.out) >= 4);
        assert_string_equal(RUN("", "replay", "game", flags[i][0], flags[i][1]).out, run.out);
        assert_int_equal(access(".local", F_OK), -1);
    }
}

TEST(a_record_needs_no_other_file_and_is_never_overwritten)
{
    enter_scratch_folder();
    write_scratch_file("map", "NNNNN\nN#..N\nNNNNN\n");
    const program_run run = RUN("fire -90\n", "run", "map", "--record", "game", "--json");
    assert_contains(run.err, "map: ");
    assert_contains(run.out, "\"winner\":1");
    unlink("map");
    const program_run again = RUN("up\n", "run", "--record", "game");
    assert_int_equal(again.status, 1);
    assert_contains(again.err, "game: this file already exists");
    assert_string_equal(again.out, "");
    assert_string_equal(RUN("", "replay", "game", "--json").out, run.out);
    assert_contains(RUN("", "resume", "game").err, "this game is over (Player 1 wins)");
}

TEST(verify_names_the_first_wrong_action_and_tells_of_a_cut_line)
{
    enter_scratch_folder();
    RUN(DUEL, "run", "--record", "game");
    tr_text text = {0};
    tr_text_add(&text, read_scratch_file("game"));
    write_scratch_bytes("cut", (tr_slice){text.bytes, text.length - 4});
    program_run run = RUN("", "replay", "--verify", "cut");
    assert_int_equal(run.status, 0);
    assert_string_equal(run.out, "cut: verified 4 actions. Unfinished.\n");
    assert_contains(run.err, "cut short");

    strstr(text.bytes, "fire -45")[7] = '6';
    run = RUN("", "replay", "--verify", write_scratch_file("wrong", text.bytes));
    assert_int_equal(run.status, 1);
    assert_contains(run.err, "the check differs at action 3 ('fire -46', turn 2)");
    assert_int_equal(RUN("", "resume", "wrong").status, 1);
    assert_string_equal(read_scratch_file("wrong"), text.bytes);
    tr_text_free(&text);
}

TEST(resume_says_when_there_is_nothing_to_resume)
{
    enter_scratch_folder();
    assert_contains(RUN("", "resume").err, "no unfinished game");
    assert_contains(RUN("", "resume", "gone").err, "gone: this file cannot be opened");
    write_scratch_file(".local/state/tank-royale/a.record", "tank-royale record 9\n");
    const program_run run = RUN("", "resume");
    assert_int_equal(run.status, 1);
    assert_contains(run.err, "a.record:1: this file is in version 9");
}

TEST(a_full_disk_is_told_once_and_the_game_goes_on)
{
    enter_scratch_folder();
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){500, usual.rlim_max});
    const program_run run = RUN("up\nright\nup\n", "run", "--record", "game");
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_int_equal(count_lines(run.out), 3);
    assert_int_equal(count_lines(run.err), 1);
    assert_contains(run.err, "not being saved");
    assert_int_equal(run.status, 1);
}

TEST(a_seed_fixes_a_game_and_without_one_games_differ)
{
    const char *seeded = RUN("show\n", "run", "--rule=pickups=9", "--seed=9223372036854775809").out;
    assert_string_equal(RUN("show\n", "run", "--rule=pickups=9", "--seed=9223372036854775809").out,
                        seeded);
    assert_string_not_equal(RUN("show\n", "run", "--rule=pickups=9", "--seed=1").out, seeded);
    assert_string_not_equal(RUN("show\n", "run", "--rule=pickups=9").out,
                            RUN("show\n", "run", "--rule=pickups=9").out);
}

TEST(computers_take_their_own_turns)
{
    const char *out = RUN("up\n", "run", "--p2", "easy", "--first", "2", "--seed", "1").out;
    assert_int_equal(count_lines(out), 3);
    assert_contains(out, "Turn 2: Player 1 moves up");
    assert_contains(RUN("", "run", "--p1", "perfect", "--rule", "lob=1").err, "plays as hard");

    write_scratch_file("apart", "NNNNN\nN1N2N\nNNNNN\n");
    const program_run run = RUN("", "run", "apart", "--p1", "easy", "--p2", "easy");
    assert_int_equal(run.status, 0);
    assert_contains(run.err, "left unfinished");
}

TEST(a_game_starts_with_a_warning_of_what_nobody_can_pay_for)
{
    const program_run run = RUN("end\n", "run", "--rule", "credits=1", "--rule", "shot-cost=3");
    assert_int_equal(run.status, 0);
    assert_contains(run.err, "shot-cost");
    assert_string_equal(RUN("end\n", "run", "--rule", "credits=1").err, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_starts_with_a_warning_of_what_nobody_can_pay_for),
        cmocka_unit_test(json_has_a_line_for_each_action_and_stops_at_the_end),
        cmocka_unit_test(json_tells_of_credits_refusals_crates_and_a_draw_by_the_ring),
        cmocka_unit_test(sentences_name_the_winner_and_show_draws_the_arena),
        cmocka_unit_test(input_reads_alike_however_it_was_saved),
        cmocka_unit_test(utf16_input_is_read_and_binary_input_is_not),
        cmocka_unit_test(no_part_of_a_bad_line_is_taken_for_the_next),
        cmocka_unit_test(a_bad_line_ends_a_piped_run_and_loses_nothing),
        cmocka_unit_test(replay_prints_exactly_what_run_printed),
        cmocka_unit_test(a_record_needs_no_other_file_and_is_never_overwritten),
        cmocka_unit_test(verify_names_the_first_wrong_action_and_tells_of_a_cut_line),
        cmocka_unit_test(resume_says_when_there_is_nothing_to_resume),
        cmocka_unit_test(a_full_disk_is_told_once_and_the_game_goes_on),
        cmocka_unit_test(a_seed_fixes_a_game_and_without_one_games_differ),
        cmocka_unit_test(computers_take_their_own_turns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
