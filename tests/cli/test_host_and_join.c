/* `host --json` and `join --json`, with each other and with bare sockets, on loopback. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/formats/record.h"
#include "support/games.h"
#include "support/peers.h"
#include "support/program.h"
#include "support/stopwatch.h"
#include "support/testing.h"
#include "system/net/invitation.h"
#include "system/net/listener.h"

#define HOST(input, ...)                                                                           \
    PEER(input, "host", "--json", "--port", "0", "--seed", "1", "--record", "host", __VA_ARGS__)
#define JOIN(input, details, guest)                                                                \
    PEER(input, "join", (details).where, (details).codes[guest], "--json", "--record",             \
         (guest) == 0 ? "guest" : "other")
#define FOUR_PLAYERS "1....2\n......\n3....4\n"

static int in_new_folder(void **unused __attribute__((unused)))
{
    enter_scratch_folder();
    return 0;
}

static void expect_action(const peer *side, const char *action)
{
    char member[64];
    snprintf(member, sizeof member, "\"action\":\"%s\"", action);
    const char *line = next_line(side->out);
    assert_contains(line != NULL ? line : "", member);
}

static void expect_output(const peer *side, const char *expected)
{
    tr_text all = {0};
    for (const char *line = NULL; (line = next_line(side->out)) != NULL;) {
        tr_text_printf(&all, "%s\n", line);
    }
    assert_string_equal(tr_text_string(&all), expected);
    tr_text_free(&all);
}

static void expect_same_records(const char *actions)
{
    assert_string_equal(read_scratch_file("host"), read_scratch_file("guest"));
    assert_string_equal(RUN("", "replay", "guest", "--json").out,
                        RUN(actions, "run", "--json", "--seed", "1").out);
}

TEST(both_sides_print_what_run_would_and_keep_one_record)
{
    static const char actions[] = "right\ndown\nfire 10\ndraw\ndecline\nresign\n";
    peer host = HOST("right\nfire 10\ndecline\n", NULL);
    const host_details details = read_host_details(&host);
    peer guest = JOIN("down\ndraw\nresign\n", details, 0);
    assert_int_equal(finish_peer(&host), 0);
    assert_int_equal(finish_peer(&guest), 0);
    expect_output(&host, RUN(actions, "run", "--json", "--seed", "1").out);
    expect_output(&guest, RUN(actions, "run", "--json", "--seed", "1").out);
    expect_same_records(actions);
    assert_int_equal(RUN("", "host", "--resume", "--json").status, 1);
}

TEST(each_guest_has_a_code_and_a_computer_plays_too)
{
    peer host = HOST("resign\n", write_scratch_file("four", FOUR_PLAYERS), "--p3", "remote", "--p4",
                     "easy");
    const host_details details = read_host_details(&host);
    assert_string_not_equal(details.codes[0], details.codes[1]);
    peer third = JOIN("right\nresign\n", details, 1);
    peer second = JOIN("resign\n", details, 0);
    assert_int_equal(finish_peer(&host) + finish_peer(&second) + finish_peer(&third), 0);
    expect_output(&third, RUN("", "replay", "host", "--json").out);
    assert_contains(read_scratch_file("guest"), "player 4 wins");
    assert_string_equal(read_scratch_file("guest"), read_scratch_file("other"));
}

TEST(a_killed_guest_and_a_killed_host_lose_no_action)
{
    peer host = HOST("right\nup\n", NULL);
    const host_details details = read_host_details(&host);
    peer guest = JOIN("", details, 0);
    expect_action(&guest, "right");
    kill_peer(&guest);
    guest = JOIN("down\n", details, 0);
    expect_action(&guest, "right");
    expect_action(&guest, "down");
    expect_action(&guest, "up");

    /* The guest's next action is for a host that will never play it. */
    kill(host.process, SIGSTOP);
    put_text(guest.in, "left\n");
    kill_peer(&host);
    host = PEER("resign\n", "host", "--resume", "--json");
    const host_details again = read_host_details(&host);
    assert_string_equal(again.where, details.where);
    assert_string_equal(again.codes[0], details.codes[0]);
    expect_action(&guest, "left");
    expect_action(&guest, "resign");
    assert_int_equal(finish_peer(&host) + finish_peer(&guest), 0);
    expect_same_records("right\ndown\nup\nleft\nresign\n");
}

TEST(a_code_is_not_from_the_seed_nor_in_the_record_and_outlasts_a_kill)
{
    peer host = HOST("", NULL);
    const host_details details = read_host_details(&host);
    kill_peer(&host);
    invitation kept;
    assert_true(recall_invitation("host", &kept));
    assert_int_equal(strspn(kept.codes[1].text, "0123456789"), 15);
    assert_null(strstr(read_scratch_file("host"), kept.codes[1].text));
    struct stat status;
    assert_int_equal(stat(".local/state/tank-royale/hosted", &status), 0);
    assert_int_equal(status.st_mode & 077, 0);
    assert_int_equal(RUN("", "resume").status, 1);

    host = PEER("", "host", "--resume", "--json", "--port", "0");
    assert_string_equal(read_host_details(&host).where, details.where);
    assert_contains(RUN("", "host", "--resume", "--json").err, "has this record open");
    peer twin = PEER("", "host", "--json", "--port", "0", "--seed", "1");
    assert_string_not_equal(read_host_details(&twin).codes[0], details.codes[0]);
    kill_peer(&twin);
    kill_peer(&host);
}

TEST(a_match_goes_on_to_its_end)
{
    peer host = HOST("right\nright\n", "--first-to", "3");
    const host_details details = read_host_details(&host);
    peer guest = JOIN("resign\nresign\nresign\n", details, 0);
    assert_int_equal(finish_peer(&host) + finish_peer(&guest), 0);
    static const char *const actions[] = {"right", "resign", "resign", "right", "resign"};
    for (int i = 0; i < TR_COUNT_OF(actions); i++) {
        expect_action(&guest, actions[i]);
    }
    assert_null(next_line(guest.out));
}

TEST(strangers_learn_nothing_and_keep_nobody_out)
{
    peer host = HOST("right\n", NULL);
    const host_details details = read_host_details(&host);
    int silent[MOST_CALLERS + 8];
    for (int i = 0; i < TR_COUNT_OF(silent); i++) {
        silent[i] = connect_to_port(details.port);
    }
    static char endless[TR_LONGEST_WIRE_LINE + 2];
    memset(endless, 'a', sizeof endless - 1);
    const char *const noise[] = {"GET / HTTP/1.1\r\n\r\n", "\x16\x03\x01", "act 0 0 up\n", endless};
    for (int i = 0; i < TR_COUNT_OF(noise); i++) {
        const int stranger = connect_to_port(details.port);
        put_text(stranger, noise[i]);
        assert_null(next_line(stranger));
        close(stranger);
    }
    const double start = wall_milliseconds();
    const program_run wrong = RUN("up\n", "join", details.where, "000-000-000-000-000", "--json");
    assert_true(wrong.status == 1 && wrong.out[0] == '\0' && wall_milliseconds() - start > 990);

    peer guest = JOIN("resign\n", details, 0);
    assert_int_equal(finish_peer(&host) + finish_peer(&guest), 0);
    expect_same_records("right\nresign\n");
    for (int i = 0; i < TR_COUNT_OF(silent); i++) {
        assert_null(next_line(silent[i]));
        close(silent[i]);
    }
}

TEST(the_host_refuses_what_a_guest_may_not_do)
{
    peer host = HOST("", NULL);
    const host_details details = read_host_details(&host);
    tr_match *seen = make_match("classic", "seed=1");
    int guest = join_by_hand(&details, 0);
    act_by_hand(guest, seen, "resign");
    assert_string_equal(next_line(guest), "not-now 0");
    put_text(host.in, "right\n");
    assert_contains(next_line(guest), "did 0 ");
    act_by_hand(guest, seen, "down");
    assert_string_equal(next_line(guest), "not-now 0");

    play_actions(seen, "right");
    act_by_hand(guest, seen, "limit");
    assert_null(next_line(guest));
    close(guest);
    guest = join_by_hand(&details, 0);
    put_text(guest, "something-newer 1 2\n");
    act_by_hand(guest, seen, "down");
    assert_contains(next_line(guest), "did 1 ");
    put_text(guest, "undo\n");
    assert_string_equal(next_line(guest), "stands");

    const int later = join_by_hand(&details, 0);
    assert_string_equal(next_line(guest), "replaced");
    close(guest);
    close(later);
    assert_int_equal(finish_peer(&host), 0);
    assert_string_equal(RUN("", "replay", "host", "--json").out,
                        RUN("right\ndown\n", "run", "--json").out);
    tr_match_free(seen);
}

/* Takes a guest's call as a host would, and sends it the record. */
static int answer_by_hand(int listener, const tr_match *match, const char *more)
{
    const int line = accept(listener, NULL, NULL);
    assert_contains(next_line(line), "tank-royale 123 ");
    tr_text record = {0};
    tr_text all = {0};
    tr_write_record(&record, match);
    tr_text_add(&record, more);
    tr_text_printf(&all, "welcome 1 2\ngame %zu\n%s", record.length, tr_text_string(&record));
    put_text(line, tr_text_string(&all));
    tr_text_free(&record);
    tr_text_free(&all);
    return line;
}

TEST(a_guest_plays_nothing_that_does_not_verify)
{
    host_details details = {.codes = {"123"}};
    const int listener = listen_on_free_port(&details.port);
    snprintf(details.where, sizeof details.where, "localhost:%d", details.port);
    tr_match *match = make_match("classic", NULL);
    match->seats[1] = TR_REMOTE;
    peer guest = JOIN("", details, 0);
    const int first = answer_by_hand(listener, match, "");
    put_text(first, "did 0 12345 right\n");
    const int second = answer_by_hand(listener, match, "right -> moved 00003039\n");
    assert_int_equal(finish_peer(&guest), 1);
    expect_output(&guest, "");
    assert_string_equal(RUN("", "replay", "guest", "--json").out, "");
    close(first);
    close(second);
    close(listener);
    tr_match_free(match);
}

TEST(a_side_that_falls_silent_is_missed_and_may_come_back)
{
    peer host = HOST("right\n", NULL);
    const host_details details = read_host_details(&host);
    peer guest = JOIN("", details, 0);
    expect_action(&guest, "right");
    assert_contains(next_line(host.err), "2");
    kill(guest.process, SIGSTOP);
    assert_contains(next_line(host.err), "2");
    put_text(guest.in, "resign\n");
    kill(guest.process, SIGCONT);
    assert_int_equal(finish_peer(&host) + finish_peer(&guest), 0);
    expect_same_records("right\nresign\n");
}

TEST(bad_lines_are_refused_before_any_socket)
{
    assert_int_equal(RUN("", "run", "--p2", "remote").status, 2);
    assert_int_equal(RUN("", "host", "--json", "--p2", "easy").status, 2);
    assert_int_equal(RUN("", "host", "--json", "--port", "65536").status, 2);
    assert_int_equal(RUN("", "host", "--json", "--listen", "a b").status, 2);
    assert_int_equal(RUN("", "host", "--json", "--resume", "--seed", "1").status, 2);
    assert_int_equal(RUN("", "join", "127.0.0.1", "123").status, 2);
    assert_int_equal(RUN("", "join", "127.0.0.1:1", "1;2").status, 2);
    int port = 0;
    const int listener = listen_on_free_port(&port);
    char word[32];
    snprintf(word, sizeof word, "%d", port);
    assert_int_equal(RUN("", "host", "--json", "--port", word).status, 1);
    close(listener);
}

TEST(an_action_that_the_host_never_played_is_sent_again)
{
    host_details details = {.codes = {"123"}};
    const int listener = listen_on_free_port(&details.port);
    snprintf(details.where, sizeof details.where, "127.0.0.1:%d", details.port);
    tr_match *match = make_match("classic", "first=2");
    match->seats[1] = TR_REMOTE;
    peer guest = JOIN("left\n", details, 0);
    for (int call = 0; call < 2; call++) {
        const int line = answer_by_hand(listener, match, "");
        assert_contains(next_line(line), " left");
        close(line);
    }
    kill_peer(&guest);
    close(listener);
    tr_match_free(match);
}

TEST(wrong_codes_hold_up_no_right_one)
{
    peer host = HOST("right\n", NULL);
    const host_details details = read_host_details(&host);
    for (int i = 0; i < 150; i++) {
        const int stranger = connect_to_port(details.port);
        put_text(stranger, "tank-royale 000000000000000 1 1 1 1\n");
        close(stranger);
    }
    peer guest = JOIN("resign\n", details, 0);
    assert_int_equal(finish_peer(&guest), 0);
    assert_int_equal(finish_peer(&host), 0);
    expect_same_records("right\nresign\n");
}

TEST(a_guest_keeps_the_actions_that_its_host_has_lost)
{
    for (int is_waiting = 0; is_waiting < 2; is_waiting++) {
        enter_scratch_folder();
        peer host = HOST("right\n", NULL);
        const host_details details = read_host_details(&host);
        peer guest = JOIN("", details, 0);
        expect_action(&guest, "right");
        const char *early = read_scratch_file("host");
        put_text(guest.in, "down\n");
        expect_action(&guest, "down");
        const char *full = read_scratch_file("guest");
        kill_peer(&host);
        if (!is_waiting) {
            kill_peer(&guest);
        }
        write_scratch_file("host", early);
        host = PEER("", "host", "--resume", "--json");
        read_host_details(&host);
        guest = is_waiting ? guest : JOIN("", details, 0);
        const char *remark = "";
        while (remark != NULL && strstr(remark, "'.longer'") == NULL) {
            remark = next_line(guest.err);
        }
        assert_non_null(remark);
        put_text(guest.in, "resign\n");
        assert_int_equal(finish_peer(&host) + finish_peer(&guest), 0);
        assert_string_equal(read_scratch_file("guest.longer"), full);
        expect_same_records("right\nresign\n");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(both_sides_print_what_run_would_and_keep_one_record, in_new_folder),
        cmocka_unit_test_setup(each_guest_has_a_code_and_a_computer_plays_too, in_new_folder),
        cmocka_unit_test_setup(a_killed_guest_and_a_killed_host_lose_no_action, in_new_folder),
        cmocka_unit_test_setup(a_code_is_not_from_the_seed_nor_in_the_record_and_outlasts_a_kill,
                               in_new_folder),
        cmocka_unit_test_setup(a_match_goes_on_to_its_end, in_new_folder),
        cmocka_unit_test_setup(strangers_learn_nothing_and_keep_nobody_out, in_new_folder),
        cmocka_unit_test_setup(the_host_refuses_what_a_guest_may_not_do, in_new_folder),
        cmocka_unit_test_setup(a_guest_plays_nothing_that_does_not_verify, in_new_folder),
        cmocka_unit_test_setup(a_side_that_falls_silent_is_missed_and_may_come_back, in_new_folder),
        cmocka_unit_test_setup(bad_lines_are_refused_before_any_socket, in_new_folder),
        cmocka_unit_test_setup(an_action_that_the_host_never_played_is_sent_again, in_new_folder),
        cmocka_unit_test_setup(wrong_codes_hold_up_no_right_one, in_new_folder),
        cmocka_unit_test_setup(a_guest_keeps_the_actions_that_its_host_has_lost, in_new_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
