/* The protocol's lines, its versions, and the join line. */
#include <netinet/in.h>
#include <string.h>

#include "core/formats/record_heading.h"
#include "support/testing.h"
#include "system/net/sockets.h"
#include "system/net/wire.h"

static tr_wire_progress read_one(const char *text, bool reads_host, tr_wire_message *message)
{
    tr_wire_reader reader = {.reads_host = reads_host};
    tr_slice bytes = tr_slice_of(text);
    const tr_wire_progress progress = tr_read_wire(&reader, &bytes, message);
    tr_text_free(&reader.record);
    return progress;
}

TEST(a_line_is_read_only_from_the_side_that_may_send_it)
{
    tr_wire_message message;
    assert_int_equal(read_one("did 7 4294967295 fire -45\n", true, &message), TR_WIRE_GOT_MESSAGE);
    assert_true(message.kind == TR_WIRE_DID && message.index == 7 && message.check == UINT32_MAX &&
                message.action.kind == TR_FIRE && message.action.angle < 0);
    assert_int_equal(read_one("rewind 3 later\n", true, &message), TR_WIRE_GOT_MESSAGE);
    assert_int_equal(read_one("rewind 3", true, &message), TR_WIRE_WANTS_MORE);
    static const char *const from_guest[] = {"did 0 0 up\n", "game 5\n", "act 0 0 forfeit crash\n",
                                             "act -1 0 up\n", "act 0 4294967296 up\n"};
    static const char *const from_host[] = {"undo\n", "asks 0\n", "asks 5\n", "game 67108865\n",
                                            "\033[2J\n"};
    for (int i = 0; i < TR_COUNT_OF(from_guest); i++) {
        assert_int_equal(read_one(from_guest[i], false, &message), TR_WIRE_BROKEN);
        assert_int_equal(read_one(from_host[i], true, &message), TR_WIRE_BROKEN);
    }
}

TEST(versions_play_if_they_can_and_else_say_who_must_upgrade)
{
    tr_wire_message hello = tr_wire_hello(&(tr_code){"1"});
    hello.newest += 5;
    hello.record_version += 5;
    assert_int_equal(tr_answer_versions(&hello, TR_RULES_VERSION).newest, TR_NEWEST_PROTOCOL);
    hello.rules_version = 1;
    assert_int_equal(tr_answer_versions(&hello, 1).kind, TR_WIRE_WELCOME);
    assert_int_equal(tr_answer_versions(&hello, 2).kind, TR_WIRE_UPGRADE_GUEST);
    hello.record_version = TR_RECORD_VERSION - 1;
    assert_int_equal(tr_answer_versions(&hello, 1).kind, TR_WIRE_UPGRADE_GUEST);
    hello.oldest = TR_NEWEST_PROTOCOL + 1;
    assert_int_equal(tr_answer_versions(&hello, 1).kind, TR_WIRE_UPGRADE_HOST);
}

static void assert_join_line(const char *typed, const char *written)
{
    tr_endpoint where;
    tr_code code;
    tr_error error;
    tr_text line = {0};
    if (tr_read_join_line(tr_slice_of(typed), &where, &code, &error)) {
        tr_write_join_line(&line, &where, &code);
    }
    assert_string_equal(tr_text_string(&line), written);
    tr_text_free(&line);
}

TEST(a_join_line_is_read_as_people_pass_it_on)
{
    assert_join_line("$ tank-royale join lab-4.example:80 123-456-7 ",
                     "tank-royale join lab-4.example:80 123-456-7");
    assert_join_line("192.0.2.1:7265 123 456", "tank-royale join 192.0.2.1:7265 123-456");
    assert_join_line("[::1]:1 1234", "tank-royale join '[::1]:1' 123-4");
    assert_join_line("127.0.0.1:7265", "");
    assert_join_line("127.0.0.1:0 123", "");
    assert_join_line("a/b:1 123", "");
}

TEST(a_socket_that_takes_only_ipv6_is_shown_with_such_an_address)
{
    const int unbound = socket(AF_INET6, SOCK_STREAM, 0);
    if (unbound < 0) {
        skip();
    }
    for (int is_only = 0; is_only < 2; is_only++) {
        if (setsockopt(unbound, IPPROTO_IPV6, IPV6_V6ONLY, &is_only, sizeof is_only) == 0) {
            const tr_endpoint shown = endpoint_for_guests(unbound, &(tr_endpoint){"::", 7265});
            assert_int_equal(strchr(shown.address, ':') != NULL, is_only);
            assert_string_not_equal(shown.address, "::");
        }
    }
    close_socket(unbound);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_is_read_only_from_the_side_that_may_send_it),
        cmocka_unit_test(versions_play_if_they_can_and_else_say_who_must_upgrade),
        cmocka_unit_test(a_join_line_is_read_as_people_pass_it_on),
        cmocka_unit_test(a_socket_that_takes_only_ipv6_is_shown_with_such_an_address),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
