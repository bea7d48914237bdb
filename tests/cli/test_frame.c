/* Flags, help and errors, which all commands share. */
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "cli/dispatch.h"
#include "core/formats/rule_text.h"
#include "support/program.h"
#include "support/testing.h"
#include "tankroyale/tankroyale.h"

static void assert_fits_80_columns(const char *text)
{
    for (tr_slice rest = tr_slice_of(text); rest.length > 0;) {
        const tr_slice line = tr_take_until(&rest, '\n');
        if (line.length > 80) {
            fail_msg("too long: %.*s", (int)line.length, line.start);
        }
    }
}

TEST(every_command_has_help_that_fits_and_names_its_flags)
{
    const program_run overview = RUN("", "--help");
    assert_int_equal(overview.status, 0);
    assert_fits_80_columns(overview.out);
    assert_string_equal(RUN("", "-h").out, overview.out);
    assert_string_equal(RUN("", "help").out, overview.out);
    for (const command *const *row = command_table; *row != NULL; row++) {
        assert_contains(overview.out, (*row)->summary);
        char words[2][16] = {"", ""};
        if (sscanf((*row)->name, "%15s %15s", words[0], words[1]) < 1) {
            continue;
        }
        const program_run own = RUN("", "help", words[0], words[1][0] != '\0' ? words[1] : NULL);
        assert_int_equal(own.status, 0);
        assert_fits_80_columns(own.out);
        for (flag which = 0; which < FLAG_VERSION; which++) {
            if (command_takes((*row)->name, which)) {
                assert_contains(own.out, flag_table[which].meaning);
            }
        }
    }
    assert_string_equal(RUN("", "run", "--help").out, RUN("", "help", "run").out);
    assert_contains(RUN("", "map", "--help").out, "map generate");
    assert_contains(RUN("", "help", "rules").out, "ricochet=2");
    assert_fits_80_columns(RUN("", "help", "rules").out);
}

TEST(the_help_on_check_is_true_of_the_flags_that_it_shares)
{
    const char *help = RUN("", "check", "--help").out;
    assert_contains(help, "0 in check");
    assert_null(strstr(help, "tournament"));
}

TEST(the_man_page_and_the_manual_name_every_command_and_flag)
{
    const char *page = read_scratch_file(TR_PACKAGE_FILES "/tank-royale.6");
    const char *manual = read_scratch_file(TR_SOURCE_DIR "/docs/reference/commands.md");
    for (const command *const *row = command_table; *row != NULL; row++) {
        assert_contains(page, (*row)->name);
        assert_contains(manual, (*row)->name);
    }
    for (flag which = 0; which < FLAG_COUNT; which++) {
        char spelt[32];
        snprintf(spelt, sizeof spelt, "--%s", flag_table[which].name);
        assert_contains(manual, spelt);

        /* A bare hyphen in a man page may be printed as one that a shell does not take. */
        char escaped[2 * sizeof spelt] = "";
        size_t length = 0;
        for (const char *letter = spelt; *letter != '\0'; letter++) {
            if (*letter == '-') {
                escaped[length++] = '\\';
            }
            escaped[length++] = *letter;
        }
        assert_contains(page, escaped);
    }
}

TEST(the_manuals_table_of_flags_is_the_one_that_the_build_makes)
{
    if (strstr(read_scratch_file(TR_SOURCE_DIR "/docs/reference/commands.md"),
               read_scratch_file(TR_PACKAGE_FILES "/flags.md")) == NULL) {
        fail_msg("copy %s/flags.md into docs/reference/commands.md", TR_PACKAGE_FILES);
    }
}

TEST(the_manuals_table_of_rules_has_each_rules_values_and_range)
{
    const char *manual = read_scratch_file(TR_SOURCE_DIR "/docs/reference/rules.md");
    const tr_rules tactics = tr_rules_of(TR_TACTICS, TR_EXACT);
    const tr_rules brawl = tr_rules_of(TR_BRAWL, TR_EXACT);
    for (tr_rule rule = 0; rule < TR_RULE_COUNT; rule++) {
        const tr_rule_info *info = &tr_rule_table[rule];
        char row[256];
        snprintf(row, sizeof row, "| `%s` | %s | %s | %s to %s |", info->name,
                 tr_write_rule_value(rule, tactics.value[rule]).text,
                 tr_write_rule_value(rule, brawl.value[rule]).text,
                 tr_write_rule_value(rule, info->least).text,
                 tr_write_rule_value(rule, info->most).text);
        if (strstr(manual, row) == NULL) {
            fail_msg("docs/reference/rules.md lacks the row %s", row);
        }
    }
}

TEST(each_flag_names_real_commands_and_takes_the_choices_that_it_offers)
{
    for (flag which = 0; which < FLAG_COUNT; which++) {
        const flag_info *info = &flag_table[which];
        int named = 0;
        for (tr_slice rest = tr_slice_of(info->commands != NULL ? info->commands : "");
             rest.length > 0; named++) {
            tr_take_until(&rest, ',');
        }
        for (const command *const *row = command_table; *row != NULL; row++) {
            named -= info->commands != NULL && command_takes((*row)->name, which) ? 1 : 0;
        }
        assert_int_equal(named, 0);
        for (int i = 0; i < info->choice_count; i++) {
            arguments line = {0};
            tr_error error;
            assert_true(take_flag(&line, which, info->choices[i], &error));
        }
    }
}

TEST(the_version_is_the_library_s)
{
    char expected[40];
    snprintf(expected, sizeof expected, "tank-royale %s\n", tr_version());
    assert_string_equal(RUN("", "--version").out, expected);
}

TEST(bad_usage_exits_2_and_says_what_would_be_right)
{
    static const char *const cases[][6] = {
        {"did you mean replay?", "reply"},
        {"did you mean map show?", "show"},
        {"use 'play MAP'", "crossroads"},
        {"'map list', 'map check'", "map"},
        {"no command 'map draw'", "map", "draw"},
        {"did you mean --json?", "run", "--jsno"},
        {"did you mean --json?", "run", "-json"},
        {"no flag '--\\x1b[2J'", "run", "--\033[2J"},
        {"--seed needs a value", "run", "--seed"},
        {"--json takes no value", "run", "--json=yes"},
        {"--verify means nothing to run", "run", "--verify"},
        {"--physics means nothing to resume", "resume", "--physics", "exact"},
        {"--json means nothing to the menu", "--json"},
        {"tank-royale replay RECORD", "replay"},
        {"cast needs --angle A", "cast", "classic"},
        {"'b' is one word too many", "run", "a", "b"},
        {"use exact or textbook", "run", "--physics", "magic"},
        {"use classic, tactics or brawl", "run", "--rules", ""},
        {"use human, easy, normal, hard or perfect", "run", "--p2", "robot"},
        {"not a seed", "run", "--seed", "-1"},
        {"not a seed", "run", "--seed", "18446744073709551616"},
        {"from 1 to 4", "run", "--first", "0"},
        {"player 3 has no tank", "run", "--first", "3"},
        {"player 4 has no tank", "run", "--p4", "easy"},
        {"from 0 to 8", "run", "--rule", "ricochet=9"},
        {"needs exact physics", "run", "--physics=textbook", "--rule=lob=1"},
        {"not a point", "cast", "classic", "--angle=0", "--from=0,5,0,5"},
        {"name is empty", "run", "--record="},
    };
    for (int i = 0; i < TR_COUNT_OF(cases); i++) {
        const program_run run = run_program("", &cases[i][1]);
        assert_contains(run.err, cases[i][0]);
        assert_contains(run.err, "--help");
        assert_string_equal(run.out, "");
        assert_int_equal(run.status, 2);
    }
}

TEST(flags_may_stand_anywhere_and_two_dashes_end_them)
{
    write_scratch_file("-x", "tank 1 0 0\ntank 2 0.5 0.5\n");
    assert_contains(RUN("up\n", "--first", "2", "run", "--json", "--", "-x").out, "\"y\":0.55");
}

/* The shortest prefix of each flag of version 1. With a value too many, the error names the flag.
 */
TEST(a_prefix_keeps_its_meaning_and_later_flags_need_their_whole_names)
{
    static const char *const cases[][2] = {
        {"--ph", "--physics needs"},  {"--se", "--seed needs"},       {"--fi", "--first needs"},
        {"--re", "--record needs"},   {"--pr=", "--practice takes"},  {"--as=", "--ascii takes"},
        {"--j=", "--json takes"},     {"--e=", "--explain takes"},    {"--veri=", "--verify takes"},
        {"--an", "--angle needs"},    {"--fr", "--from needs"},       {"--m", "--method needs"},
        {"--st", "--step needs"},     {"--gr=", "--grid takes"},      {"--ga", "--games needs"},
        {"--h=", "--help takes"},     {"--vers=", "--version takes"}, {"--jobs", "--jobs needs"},
        {"--job", "no flag '--job'"},
    };
    for (int i = 0; i < TR_COUNT_OF(cases); i++) {
        assert_contains(RUN("", "run", cases[i][0]).err, cases[i][1]);
    }
    assert_contains(RUN("up\n", "run", "--js").out, "\"result\":\"moved\"");
}

TEST(a_bad_file_is_named_as_text_with_its_line)
{
    const program_run run = RUN("", "run", write_scratch_file("a\033b", "size 1 1\nwall 1 2\n"));
    assert_int_equal(run.status, 1);
    assert_contains(run.err, "a\\x1bb:2: ");
}

TEST(output_that_cannot_be_written_is_an_error)
{
    if (access("/dev/full", W_OK) != 0) {
        skip();
    }
    static const char *const lines[][5] = {{"--version"},
                                           {"run"},
                                           {"help", "play"},
                                           {"help", "rules"},
                                           {"map", "list"},
                                           {"map", "show", "labyrinth", "--json"},
                                           {"host", "--json", "--port=0"}};
    for (int i = 0; i < TR_COUNT_OF(lines); i++) {
        const program_run run = run_program_into("/dev/full", "up\nup\n", lines[i]);
        assert_int_equal(run.status, 1);
        assert_contains(run.err, "could not be written: No space left on device");
    }
}

TEST(with_no_terminal_the_screens_point_to_run_and_leave_no_file)
{
    enter_scratch_folder();
    RUN("up\n", "run", "--record", "old");
    static const char *const lines[][4] = {
        {NULL}, {"play", "--record", "new"}, {"resume", "old"}, {"replay", "old"}};
    for (int i = 0; i < TR_COUNT_OF(lines); i++) {
        const program_run run = run_program("", lines[i]);
        assert_int_equal(run.status, 1);
        assert_contains(run.err, "tank-royale run");
    }
    assert_int_equal(access("new", F_OK), -1);
    assert_int_equal(access(".local", F_OK), -1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_command_has_help_that_fits_and_names_its_flags),
        cmocka_unit_test(the_help_on_check_is_true_of_the_flags_that_it_shares),
        cmocka_unit_test(the_man_page_and_the_manual_name_every_command_and_flag),
        cmocka_unit_test(the_manuals_table_of_flags_is_the_one_that_the_build_makes),
        cmocka_unit_test(the_manuals_table_of_rules_has_each_rules_values_and_range),
        cmocka_unit_test(each_flag_names_real_commands_and_takes_the_choices_that_it_offers),
        cmocka_unit_test(the_version_is_the_library_s),
        cmocka_unit_test(bad_usage_exits_2_and_says_what_would_be_right),
        cmocka_unit_test(flags_may_stand_anywhere_and_two_dashes_end_them),
        cmocka_unit_test(a_prefix_keeps_its_meaning_and_later_flags_need_their_whole_names),
        cmocka_unit_test(a_bad_file_is_named_as_text_with_its_line),
        cmocka_unit_test(output_that_cannot_be_written_is_an_error),
        cmocka_unit_test(with_no_terminal_the_screens_point_to_run_and_leave_no_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
