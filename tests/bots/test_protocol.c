/* A bot's messages, its answers and its log. */
#include <string.h>

#include "base/json.h"
#include "support/games.h"
#include "support/testing.h"
#include "teaching/bots/log.h"
#include "teaching/bots/protocol.h"

#define BRICK_BETWEEN                                                                              \
    "size 1 1\nwall 0.1 0.4 0.2 0.45\nwall 0.5 0.5 0.6 0.6 solid=on\n"                             \
    "tank 1 0.12 0.1\ntank 2 0.1 0.9\n"

static void assert_member(const tr_text *message, const char *key, const char *expected)
{
    const tr_slice value = tr_json_member(tr_read_json(tr_text_slice(message)), key).text;
    tr_text found = {0};
    tr_text_add_slice(&found, value);
    assert_string_equal(tr_text_string(&found), expected);
    tr_text_free(&found);
}

static void play_and_brief(tr_match *match, tr_briefing *briefing, tr_action action)
{
    tr_outcome outcome;
    assert_true(tr_history_play(&match->history, action, &outcome, NULL));
    tr_brief_on_action(briefing, &match->history.now, &outcome);
}

static void next_turn_message(tr_text *message, tr_briefing *briefing, const tr_match *match)
{
    tr_text_clear(message);
    tr_write_turn_message(message, briefing, &match->history.now);
}

TEST(under_classic_rules_every_key_is_there_but_empty)
{
    tr_match *match = make_match(BRICK_BETWEEN, "classic");
    tr_briefing briefing = {0};
    tr_text message = {0};
    tr_write_start_message(&message, &briefing, &match->history.now, 1, 250);
    assert_member(&message, "player", "2");
    assert_member(&message, "milliseconds", "250");
    assert_member(&message, "walls", "[[0.1,0.4,0.2,0.45],[0.5,0.5,0.6,0.6]]");
    assert_member(&message, "solid", "[false,true]");
    assert_member(&message, "heights", "[0.05,0.05]");

    next_turn_message(&message, &briefing, match);
    assert_member(&message, "actions", "[\"up\",\"down\",\"left\",\"right\",\"fire\"]");
    static const char *const lists[] = {"crates", "barrels", "cracks", "events"};
    static const char *const nulls[] = {"credits", "ring", "next_ring", "walls"};
    for (int i = 0; i < 4; i++) {
        assert_member(&message, lists[i], "[]");
        assert_member(&message, nulls[i], i < 3 ? "null" : "");
    }
    assert_contains(tr_text_string(&message),
                    "{\"player\":2,\"tank\":1,\"x\":0.1,\"y\":0.9,\"width\":0.1,\"height\":0.05,"
                    "\"step\":0.05,\"angle\":0,\"armour\":1,\"speed\":1,\"range\":null,"
                    "\"shells\":0}");
    tr_text_free(&message);
    tr_briefing_free(&briefing);
    tr_match_free(match);
}

TEST(walls_come_again_only_when_one_has_changed)
{
    tr_match *match = make_match(BRICK_BETWEEN, "cover=2 credits=5");
    tr_briefing briefing = {0};
    tr_text message = {0};
    tr_write_start_message(&message, &briefing, &match->history.now, 0, 0);
    play_and_brief(match, &briefing, (tr_action){.kind = TR_FIRE});
    next_turn_message(&message, &briefing, match);
    assert_member(&message, "cracks", "[{\"box\":[0.15,0.4,0.2,0.45],\"strikes\":1}]");
    assert_member(&message, "walls", "");
    assert_member(&message, "credits", "[3,0]");
    assert_member(&message, "actions", "[\"fire\",\"end\"]");

    play_and_brief(match, &briefing, (tr_action){.kind = TR_FIRE});
    play_and_brief(match, &briefing, (tr_action){.kind = TR_END});
    next_turn_message(&message, &briefing, match);
    assert_member(&message, "cracks", "[]");
    assert_member(&message, "walls", "[[0.1,0.4,0.15,0.45],[0.5,0.5,0.6,0.6]]");
    tr_json events = tr_json_member(tr_read_json(tr_text_slice(&message)), "events");
    assert_true(tr_json_is(tr_json_member(tr_json_take(&events), "action"), "fire 0"));
    assert_true(tr_json_is(tr_json_member(tr_json_take(&events), "action"), "end"));
    assert_int_equal(tr_json_take(&events).kind, TR_JSON_ABSENT);

    next_turn_message(&message, &briefing, match);
    assert_member(&message, "walls", "");
    assert_member(&message, "events", "[]");
    tr_text_free(&message);
    tr_briefing_free(&briefing);
    tr_match_free(match);
}

TEST(only_an_action_s_long_word_begins_an_answer)
{
    static const struct {
        const char *line;
        tr_bot_line kind;
    } cases[] = {
        {"up", TR_BOT_SAYS_ACTION},         {"  fire 37.5 ", TR_BOT_SAYS_ACTION},
        {"Fire -1e1", TR_BOT_SAYS_ACTION},  {"resign", TR_BOT_SAYS_ACTION},
        {"fire", TR_BOT_SAYS_NONSENSE},     {"fire nan", TR_BOT_SAYS_NONSENSE},
        {"up we go", TR_BOT_SAYS_NONSENSE}, {"End of turn", TR_BOT_SAYS_REMARK},
        {"d", TR_BOT_SAYS_REMARK},          {"q 30", TR_BOT_SAYS_REMARK},
        {"limit", TR_BOT_SAYS_REMARK},      {"forfeit crash", TR_BOT_SAYS_REMARK},
        {"upward", TR_BOT_SAYS_REMARK},     {"", TR_BOT_SAYS_REMARK},
    };
    for (int i = 0; i < TR_COUNT_OF(cases); i++) {
        tr_action action;
        tr_error error;
        assert_int_equal(tr_read_bot_line(tr_slice_of(cases[i].line), &action, &error),
                         cases[i].kind);
    }
}

TEST(a_log_stays_small_and_printable)
{
    char shout[1000];
    memset(shout, 'x', sizeof shout);
    shout[0] = '\033';
    tr_bot_log log = {0};
    for (int32_t i = 0; i < 10000; i++) {
        tr_add_to_log(&log, (tr_log_line){1 + i / 500, false, {shout, sizeof shout}});
        assert_true(log.text.length <= TR_LOG_BYTES);
    }
    int in_last_turn = 0;
    tr_log_line line;
    for (tr_slice rest = tr_text_slice(&log.text); tr_take_log_line(&rest, &line);) {
        assert_true(line.is_from_game || tr_starts_with(line.text, "\\x1bxxx"));
        assert_true(line.text.length < TR_LOG_LINE_BYTES + 10);
        in_last_turn += line.turn == 20 && !line.is_from_game ? 1 : 0;
    }
    assert_int_equal(in_last_turn, TR_LOG_LINES_A_TURN);
    tr_bot_log_free(&log);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(under_classic_rules_every_key_is_there_but_empty),
        cmocka_unit_test(walls_come_again_only_when_one_has_changed),
        cmocka_unit_test(only_an_action_s_long_word_begins_an_answer),
        cmocka_unit_test(a_log_stays_small_and_printable),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
