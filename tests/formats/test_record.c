/* Records as text: whole, cut short, edited by hand, and damaged. */
#include <string.h>

#include "core/formats/record.h"
#include "core/formats/record_summary.h"
#include "core/formats/rule_text.h"
#include "core/game/random.h"
#include "support/games.h"
#include "support/testing.h"

#define DUEL "down; right; fire -4.5; fire 180; fire -45; up"
#define WON "right; fire 317" /* with ricochet=2 */

static tr_error notice;
static tr_error error;

static tr_text record_of(const char *map, const char *rules, const char *actions)
{
    tr_match *match = make_match(map, rules);
    tr_text text = {0};
    play_actions(match, actions);
    tr_write_record(&text, match);
    tr_match_free(match);
    return text;
}

static void replace(tr_text *text, const char *old, const char *new)
{
    assert_contains(text->bytes, old);
    tr_text changed = {0};
    const char *rest = text->bytes;
    for (const char *at = NULL; (at = strstr(rest, old)) != NULL; rest = at + strlen(old)) {
        tr_text_printf(&changed, "%.*s%s", (int)(at - rest), rest, new);
    }
    tr_text_add(&changed, rest);
    tr_text_free(text);
    *text = changed;
}

static tr_match *must_read(tr_slice bytes, tr_record *kept)
{
    tr_match *match = tr_read_record(bytes, kept, &notice, &error);
    if (match == NULL) {
        fail_msg("line %d: %s", (int)error.line, error.message);
    }
    return match;
}

/* -1 if it is refused. */
static int32_t count_actions(tr_slice bytes)
{
    tr_match *match = tr_read_record(bytes, NULL, &notice, &error);
    const int32_t count = match != NULL ? match->history.count : -1;
    tr_match_free(match);
    return count;
}

static int32_t line_of(const tr_text *text, const char *part)
{
    int32_t line = 1;
    for (const char *at = text->bytes; at < strstr(text->bytes, part); at++) {
        line += *at == '\n';
    }
    return line;
}

static void assert_reads_as(tr_slice bytes, const tr_text *clean)
{
    tr_match *match = must_read(bytes, NULL);
    tr_text again = {0};
    tr_write_record(&again, match);
    assert_string_equal(again.bytes, clean->bytes);
    tr_text_free(&again);
    tr_match_free(match);
}

TEST(all_that_settles_a_game_comes_back)
{
    tr_match *match = make_match("frontline", "tactics seed=18446744073709551615 first=2 lob=7");
    match->seats[1] = TR_HARD;
    match->practice = match->undo_used = true;
    match->started = 1835481599;
    play_actions(match, "tank 2; up; lob 30.25 0.3; tank 9; end; fire -3600");
    tr_text text = {0};
    tr_write_record(&text, match);
    assert_contains(text.bytes, "started 2028-02-29T23:59:59Z\n");

    tr_match *back = must_read(tr_text_slice(&text), NULL);
    assert_true(back->setup.seed == UINT64_MAX);
    assert_int_equal(back->setup.first_player, 1);
    assert_int_equal(back->seats[1], TR_HARD);
    assert_true(back->practice && back->undo_used && back->started == match->started);
    assert_memory_equal(&back->setup.rules, &match->setup.rules, sizeof(tr_rules));
    assert_int_equal(back->history.count, 6);
    assert_true(tr_state_hash(&back->history.now) == tr_state_hash(&match->history.now));
    assert_reads_as(tr_text_slice(&text), &text);
    tr_match_free(back);
    tr_match_free(match);
    tr_text_free(&text);
}

/* An action counts once the last digit of its check is there, and never before. */
static void cut_everywhere(const tr_text *text, const char *line_end)
{
    const char *heading_end = strstr(text->bytes, "\nactions") + strlen("\nactions");
    int32_t whole = -1;
    for (size_t length = 0; length <= text->length; length++) {
        const char *end = text->bytes + length;
        const bool at_line_end = strncmp(end, line_end, strlen(line_end)) == 0;
        whole += end >= heading_end && at_line_end;
        assert_int_equal(count_actions((tr_slice){text->bytes, length}), whole);
        if (whole >= 0) {
            const bool is_mid_line = !at_line_end && end[-1] != '\n' && end[-1] != '\r';
            assert_int_equal(notice.message[0] != '\0', is_mid_line);
        }
    }
    assert_true(whole > 1);
}

TEST(a_cut_at_any_byte_keeps_just_the_whole_actions)
{
    tr_text duel = record_of("classic", NULL, DUEL);
    tr_text won = record_of("classic", "ricochet=2", WON);
    tr_text grid = record_of("NNNNN\nN#.2N\nNNNNN\n", "lob=2", "lob -90 0.75; left");
    cut_everywhere(&duel, "\n");
    cut_everywhere(&won, "\n");
    cut_everywhere(&grid, "\n");
    replace(&duel, "\n", "\r\n");
    cut_everywhere(&duel, "\r\n");
    tr_text_free(&duel);
    tr_text_free(&won);
    tr_text_free(&grid);
}

TEST(zeros_left_by_a_power_cut_are_ignored)
{
    tr_text text = record_of("classic", NULL, DUEL);
    memset(text.bytes + text.length - 40, 0, 40);
    assert_int_equal(count_actions(tr_text_slice(&text)), 4);
    assert_contains(notice.message, "cut short");
    tr_text_free(&text);
}

TEST(it_reads_alike_however_it_was_saved)
{
    static const char *const changes[][2] = {
        {"\n", "\r\n"},
        {"\n", "\r"},
        {"\n", "  \n"},
        {"\n", "\n\n"},
        {"\n", "\n\t"},
        {"tank-royale record", "\xEF\xBB\xBFtank-royale record"},
        {"fire", "FIRE"},
        {"tank-royale record", "\n# Homework\nTank-Royale Record"},
        {"-4.5", "-4,5"},
        {" -> ", "\xC2\xA0->\t"},
        {"exact", "exact # as ever"},
    };
    tr_text clean = record_of("classic", NULL, DUEL);
    for (int i = 0; i < TR_COUNT_OF(changes); i++) {
        tr_text text = record_of("classic", NULL, DUEL);
        replace(&text, changes[i][0], changes[i][1]);
        assert_reads_as(tr_text_slice(&text), &clean);
        assert_string_equal(notice.message, "");
        tr_text_free(&text);
    }
    tr_text wide = {0};
    tr_text_add(&wide, "\xFF\xFE");
    for (size_t i = 0; i < clean.length; i++) {
        tr_text_add_slice(&wide, (tr_slice){(const char[]){clean.bytes[i], 0}, 2});
    }
    assert_reads_as(tr_text_slice(&wide), &clean);
    tr_text_free(&wide);
    tr_text_free(&clean);
}

TEST(actions_added_by_hand_need_no_check_but_do_need_a_newline)
{
    tr_text text = record_of("classic", NULL, "up");
    tr_text expected = record_of("classic", NULL, "up; right; fire 12");
    tr_text_add(&text, "\n# what if\nD\n  q 12  # -> a miss?\nfire 4");
    assert_reads_as(tr_text_slice(&text), &expected);
    assert_contains(notice.message, "'fire 4'");
    assert_int_equal(notice.line, line_of(&text, "fire 4"));
    tr_text_free(&expected);
    tr_text_free(&text);
}

TEST(actions_after_the_end_are_left_out_unless_they_claim_to_have_been_played)
{
    tr_text text = record_of("classic", "ricochet=2", WON);
    int32_t winner = 0;
    assert_true(tr_skim_winner(tr_text_slice(&text), &winner) && winner == 1);
    assert_false(tr_skim_winner((tr_slice){text.bytes, text.length - 3}, &winner));
    tr_text_add(&text, "left\nup\n");
    assert_int_equal(count_actions((tr_slice){text.bytes, text.length - 2}), 2);
    assert_int_equal(count_actions(tr_text_slice(&text)), 2);
    assert_int_equal(notice.line, line_of(&text, "left\n"));
    tr_text_add(&text, "up -> moved 01234567\n");
    assert_int_equal(count_actions(tr_text_slice(&text)), -1);
    assert_contains(error.message, "the game ended at action 2");
    tr_text_free(&text);
}

TEST(damage_is_named_with_its_line)
{
    static const char *const cases[][4] = {
        /* from, to, the line at fault, the message */
        {"record 2", "record 3", "record 3", "version 3 of the format, which is newer"},
        {"rules-version 2", "rules-version 7", "rules-version", "version 7 of the rules"},
        {"record 2", "map 1", "map 1", "this is a map"},
        {"tank-royale record 2", "hello", "hello", "not the record of a game"},
        {"physics exact", "physics \033[2J", "physics", "'\\x1b[2J' is not known here"},
        {"seed 0", "seed 18446744073709551616", "seed", "is not a seed"},
        {"seed 0", "", "actions", "a line 'seed' must come"},
        {"first 1", "first 5", "first", "not a player"},
        {"first 1", "first 1\nseed 3", "seed 3", "already given on line"},
        {"first 1", "started 2030-02-29T00:00:00Z", "started", "not a date"},
        {"player 2 human", "player 2 robot", "robot", "use human, easy"},
        {"player 2 human", "player 1 hard", "1 hard", "'player 1' was given already"},
        {"first 1", "first 3", "first", "player 3 has no tank"},
        {"| tank 2", "| tank 1", "map\n", "at least two players"},
        {"first 1", "first 1\nrule ring=5", "ring=0", "an earlier line has ring=5"},
        {"rule ring=0", "rule mines=3", "mines", "no rule 'mines'"},
        {"wall 0 0.4 0.3", "wall 0 oops 0.3", "oops", "not a number"},
        {"fire 180", "fire 181", "fire 181", "differs at action 4 ('fire 181', turn 3)"},
        {"-> blocked", "-> moved", "down ", "differs at action 1"},
        {"tank 1 0.1 0.2", "tank 1 0.05 0.2", "down ", "differs at action 1"},
        {"fire 180", "frie 180", "frie", "did you mean fire?"},
    };
    for (int i = 0; i < TR_COUNT_OF(cases); i++) {
        tr_text text = record_of("classic", NULL, DUEL);
        replace(&text, cases[i][0], cases[i][1]);
        assert_int_equal(count_actions(tr_text_slice(&text)), -1);
        assert_contains(error.message, cases[i][3]);
        assert_int_equal(error.line, line_of(&text, cases[i][2]));
        tr_text_free(&text);
    }
}

static int64_t read_started(const char *date)
{
    tr_text text = record_of("classic", NULL, "up");
    tr_text line = {0};
    tr_text_printf(&line, "started %s\nphysics ", date);
    replace(&text, "physics ", line.bytes);
    tr_match *match = tr_read_record(tr_text_slice(&text), NULL, &notice, &error);
    const int64_t started = match != NULL ? match->started : -1;
    tr_match_free(match);
    tr_text_free(&line);
    tr_text_free(&text);
    return started;
}

TEST(dates_run_from_1970_to_9999_and_must_exist)
{
    assert_int_equal(read_started("1970-01-01T00:00:01Z"), 1);
    assert_int_equal(read_started("2040-02-29t12:00:00z"), INT64_C(2214129600));
    assert_int_equal(read_started("9999-12-31T23:59:59Z"), INT64_C(253402300799));
    static const char *const bad[] = {"",
                                      "2030-01-01",
                                      "2100-02-29T00:00:00Z",
                                      "2030-13-01T00:00:00Z",
                                      "2030-04-31T00:00:00Z",
                                      "2030-01-01T24:00:00Z",
                                      "1969-12-31T23:59:59Z",
                                      "2030/01/01T00:00:00Z",
                                      "20x0-01-01T00:00:00Z"};
    for (int i = 0; i < TR_COUNT_OF(bad); i++) {
        assert_int_equal(read_started(bad[i]), -1);
        assert_contains(error.message, "is not a date");
    }
}

TEST(a_rule_that_the_record_does_not_name_is_off_whatever_its_map_says)
{
    tr_text text = record_of("billiards", "ricochet=0", "up");
    assert_contains(text.bytes, "| rule ricochet=2");
    replace(&text, "\nrule ricochet=0", "");
    tr_match *match = must_read(tr_text_slice(&text), NULL);
    assert_int_equal(tr_rule_value(&match->setup, TR_RULE_RICOCHET), 0);
    tr_match_free(match);
    tr_text_free(&text);
}

TEST(a_stated_winner_must_be_the_real_one)
{
    static const char *const lies[][2] = {{"player 2 wins", "player 1 wins"},
                                          {"player 2 wins", "player 9 wins"},
                                          {"player 2 wins", "draw"},
                                          {"moved ", "moved, player 1 wins"}};
    for (int i = 0; i < TR_COUNT_OF(lies); i++) {
        tr_text text = record_of("classic", "ricochet=2", WON);
        replace(&text, lies[i][0], lies[i][1]);
        assert_int_equal(count_actions(tr_text_slice(&text)), -1);
        assert_int_equal(error.line, line_of(&text, i == 3 ? "right " : "fire 317"));
        tr_text_free(&text);
    }
}

TEST(a_version_1_record_keeps_its_version_and_the_values_that_it_leaves_out)
{
    static const char old[] =
        "tank-royale record 1\nrules-version 1\nphysics exact\nseed 0\nfirst 1\n"
        "rule classes=on\nmap\n| 1.2\nactions\n";
    tr_match *match = must_read(tr_slice_of(old), NULL);
    tr_match *branch = tr_match_branch(match, 0, &error);
    const tr_setup *setup = &branch->setup;
    assert_int_equal(setup->rules.version, 1);
    assert_int_equal(tr_rule_value(setup, TR_RULE_SHOT_COST), 2);
    assert_int_equal(tr_rule_value(setup, TR_RULE_LONE_ARMOUR), 0);
    assert_int_equal(tr_rule_value(setup, tr_class_rule(TR_ARTILLERY, TR_CLASS_RANGE)), 750);
    assert_int_equal(branch->history.now.tanks[0].armour, 3);
    tr_text text = {0};
    tr_write_record(&text, branch);
    assert_contains(text.bytes, "\nrules-version 1\n");
    assert_reads_as(tr_text_slice(&text), &text);
    tr_text_free(&text);
    tr_match_free(branch);
    tr_match_free(match);
}

TEST(only_a_mistake_in_what_a_summary_shows_stops_a_skim)
{
    static const struct {
        const char *old, *new;
        bool is_skimmed;
    } mistakes[] = {
        {"physics exact", "physics exakt", true},
        {"physics exact", "fysics exact", true},
        {"first 1", "first 1\nfirst 2", true},
        {"rule ricochet=0", "rule ricochet=lots", true},
        {"undo-used no", "undo-used maybe", true},
        {"player 1 human", "player 1 easy\nplayer 1 human", true},
        {"\nseed ", "\nseed 77\nseed ", true},
        {"\nseed ", "\nseed x", false},
        {"player 1 human", "player 1 humane", false},
        {"player 2 human\n", "player 5 human\n", false},
        {"\nmap\n", "\n", false},
    };
    for (int i = 0; i < TR_COUNT_OF(mistakes); i++) {
        tr_text text = record_of("classic", NULL, "up");
        tr_record_summary clean;
        tr_record_summary found;
        assert_true(tr_skim_heading(tr_text_slice(&text), &clean));
        replace(&text, mistakes[i].old, mistakes[i].new);
        assert_int_equal(count_actions(tr_text_slice(&text)), -1);
        assert_int_equal(tr_skim_heading(tr_text_slice(&text), &found), mistakes[i].is_skimmed);
        if (mistakes[i].is_skimmed) {
            assert_true(found.seed == clean.seed && found.seats[0] == TR_HUMAN && !found.undo_used);
            assert_string_equal(found.map_name, "Classic");
        }
        tr_text_free(&text);
    }
}

TEST(names_seats_and_an_undone_turn_come_back_whether_read_or_skimmed)
{
    static const char *const maps[] = {"classic", "// tank-royale map 1\n// name No. #1\n1.2\n"};
    static const char name[] = "Zo\xC3\xAB #1 \"%s\" -> wins";
    for (int i = 0; i < TR_COUNT_OF(maps); i++) {
        tr_match *match = make_match(maps[i], "seed=5");
        match->seats[0] = TR_REMOTE;
        match->seats[1] = TR_BOT;
        match->undone_turn = 4;
        assert_true(tr_read_name(tr_slice_of(name), &match->names[1], &error));
        play_actions(match, "draw; decline");
        tr_text text = {0};
        tr_write_record(&text, match);
        tr_match *back = must_read(tr_text_slice(&text), NULL);
        assert_int_equal(back->undone_turn, 4);
        tr_record_summary found[2] = {tr_summarise(back)};
        assert_true(tr_skim_heading(tr_text_slice(&text), &found[1]));
        assert_true(tr_skim_winner(tr_text_slice(&text), &found[1].winner));
        for (int way = 0; way < 2; way++) {
            assert_true(found[way].seats[0] == TR_REMOTE && found[way].seats[1] == TR_BOT);
            assert_true(found[way].seed == 5 && found[way].winner == TR_STILL_PLAYING);
            assert_string_equal(found[way].names[1].text, name);
            assert_string_equal(found[way].map_name, i == 0 ? "Classic" : "No. #1");
        }
        tr_text_free(&text);
        tr_match_free(back);
        tr_match_free(match);
    }
    tr_name refused;
    assert_false(tr_read_name(tr_slice_of("a\nfirst 2"), &refused, &error));
    assert_false(tr_read_name(tr_slice_of("123456789012345678901234567890123"), &refused, &error));
}

TEST(too_many_actions_are_refused_before_any_is_played)
{
    tr_text text = record_of("classic", NULL, "up");
    replace(&text, "moved", "wrong");
    for (int i = 0; i < TR_MAX_ACTIONS; i++) {
        tr_text_add(&text, "a\n");
    }
    assert_int_equal(count_actions(tr_text_slice(&text)), -1);
    assert_contains(error.message, "1,000,000 actions");
    tr_text_free(&text);
}

TEST(a_kept_record_follows_any_mix_of_plays_undos_and_redos)
{
    static const char *const actions[] = {"up", "down", "left", "right", "fire 90", "end"};
    tr_match *match = make_match("classic", "credits=4");
    tr_history *history = &match->history;
    tr_random random = tr_random_stream(4, 0);
    tr_record record = {0};
    tr_text earlier = {0};
    for (int i = 0; i < 300; i++) {
        for (int changes = tr_random_below(&random, 5); changes > 0; changes--) {
            if (tr_random_below(&random, 4) == 0) {
                const int32_t wanted = history->played - 3 + tr_random_below(&random, 6);
                tr_history_seek(history, tr_clamp(wanted, 0, history->count));
            } else {
                play_actions(match, actions[tr_random_below(&random, TR_COUNT_OF(actions))]);
            }
        }
        match->undo_used = i > 150;
        match->undone_turn = tr_random_below(&random, 3);
        const size_t unchanged = tr_update_record(&record, match);
        assert_true(unchanged <= earlier.length && (unchanged > 0 || i == 0 || i == 151));
        assert_memory_equal(record.text.bytes, tr_text_string(&earlier), unchanged);
        tr_text_clear(&earlier);
        tr_write_record(&earlier, match);
        assert_string_equal(record.text.bytes, earlier.bytes);
    }
    tr_text_free(&earlier);
    tr_record_free(&record);
    tr_match_free(match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_that_settles_a_game_comes_back),
        cmocka_unit_test(a_cut_at_any_byte_keeps_just_the_whole_actions),
        cmocka_unit_test(zeros_left_by_a_power_cut_are_ignored),
        cmocka_unit_test(it_reads_alike_however_it_was_saved),
        cmocka_unit_test(actions_added_by_hand_need_no_check_but_do_need_a_newline),
        cmocka_unit_test(actions_after_the_end_are_left_out_unless_they_claim_to_have_been_played),
        cmocka_unit_test(damage_is_named_with_its_line),
        cmocka_unit_test(dates_run_from_1970_to_9999_and_must_exist),
        cmocka_unit_test(a_rule_that_the_record_does_not_name_is_off_whatever_its_map_says),
        cmocka_unit_test(a_stated_winner_must_be_the_real_one),
        cmocka_unit_test(a_version_1_record_keeps_its_version_and_the_values_that_it_leaves_out),
        cmocka_unit_test(only_a_mistake_in_what_a_summary_shows_stops_a_skim),
        cmocka_unit_test(names_seats_and_an_undone_turn_come_back_whether_read_or_skimmed),
        cmocka_unit_test(too_many_actions_are_refused_before_any_is_played),
        cmocka_unit_test(a_kept_record_follows_any_mix_of_plays_undos_and_redos),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
