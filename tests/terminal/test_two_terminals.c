/* A host and a guest on two screens. Once joined, neither sleeps without a timer or settles. */
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "support/peers.h"
#include "support/screens.h"

#define SAYS_LOST "is lost"

typedef struct {
    terminal *host, *guest;
    host_details details;
} pair;

static terminal *join(const host_details *details)
{
    terminal *guest = START("join", details->where, details->codes[0], "--record", "guest");
    term_wait_for(guest, "You are Player 2");
    return guest;
}

static pair start_pair(void)
{
    pair both = {.host = START("host", YARD, "--port", "0", "--record", "host")};
    both.details = read_lobby(both.host);
    both.guest = join(&both.details);
    term_wait_for(both.host, SAYS_TURN(1));
    return both;
}

static void kill_side(terminal *side)
{
    term_signal(side, SIGKILL);
    term_wait_for_exit(side);
}

static void expect_on_both(const pair *both, const char *text)
{
    term_wait_for(both->host, text);
    term_wait_for(both->guest, text);
}

static void expect_records(const char *actions)
{
    assert_string_equal(read_scratch_file("host"), read_scratch_file("guest"));
    assert_string_equal(RUN("", "replay", "guest", "--json").out,
                        RUN(actions, "run", YARD, "--json").out);
}

TEST(an_undo_a_draw_and_a_rematch_are_asked_of_the_other_side)
{
    const pair both = start_pair();
    term_send(both.host, "w");
    expect_on_both(&both, SAYS_TURN(2));
    assert_contains(term_output(both.guest).start, "Your turn");
    term_send(both.host, "u");
    term_wait_for(both.guest, SAYS_AGREE);
    term_send(both.guest, "n");
    expect_on_both(&both, "stands");
    term_send(both.guest, "w");
    expect_on_both(&both, SAYS_TURN(1));
    term_send(both.guest, "u");
    term_wait_for(both.host, SAYS_AGREE);
    term_send(both.host, "y");
    expect_on_both(&both, SAYS_TURN(2));

    term_send(both.guest, "oy");
    term_wait_for(both.host, "offers a draw");
    term_send(both.host, "y");
    expect_on_both(&both, SAYS_REMATCH);
    term_send(both.guest, PRESS_ENTER);
    term_wait_for(both.host, "asks for a rematch");
    term_send(both.host, PRESS_ENTER);
    expect_on_both(&both, SAYS_TURN(2));
    expect_records("up\ndraw\ndraw\n");
}

TEST(the_game_goes_on_behind_the_inspector_and_outlives_both_programs)
{
    pair both = start_pair();
    term_send(both.host, "wi");
    term_wait_for(both.host, SAYS_INSPECTOR);
    term_wait_for(both.guest, SAYS_TURN(2));
    term_send(both.guest, "w");
    term_wait_for(both.guest, SAYS_TURN(1));
    term_wait_for(both.host, "waiting for you");

    kill_side(both.guest);
    term_wait_for(both.host, SAYS_LOST);
    both.guest = join(&both.details);
    kill_side(both.host);
    term_wait_for(both.guest, SAYS_LOST);
    both.host = START("host", "--resume");
    term_wait_for(both.host, SAYS_TURN(1));
    term_send(both.host, "cy");
    expect_on_both(&both, SAYS_WINNER(2));
    expect_records("up\nup\nresign\n");
}

TEST(a_host_may_stop_waiting_for_a_guest)
{
    const pair both = start_pair();
    term_send(both.host, "w");
    term_wait_for(both.guest, SAYS_TURN(2));
    term_send(both.guest, "x");
    term_wait_for(both.host, "has left");
    term_send(both.host, "cy");
    term_wait_for(both.host, SAYS_WINNER(1));
    assert_contains(read_scratch_file("host"), "forfeit absent");
}

TEST(a_guest_is_offered_no_key_that_cannot_work)
{
    const pair both = start_pair();
    term_send(both.host, "w");
    term_wait_for(both.guest, SAYS_TURN(2));
    term_send(both.guest, "r");
    term_wait_for(both.guest, "have no redo");
    term_check(both.guest, term_shows(both.guest, "wasd"));

    term_wait_for(START("join", both.details.where, both.details.codes[0]), "You are Player 2");
    term_wait_for(both.guest, "another terminal");
    term_wait_until_gone(both.guest, "wasd");
    term_check(both.guest, !term_shows(both.guest, "resign") && !term_shows(both.guest, "undo"));
}

TEST(the_menu_hosts_and_joins_and_a_cancelled_game_leaves_nothing)
{
    terminal *host = START(NULL);
    open_entry(host, SAYS_HOST_ENTRY);
    term_send(host, PRESS_ENTER);
    read_lobby(host);
    term_check(host, !term_status(host).reports_mouse);
    term_settle(host); /* with no guest, it has no timer */
    term_send(host, PRESS_ESCAPE);
    term_wait_for(host, SAYS_START);
    assert_int_equal(count_saved_games(), 0);

    term_send(host, PRESS_ENTER);
    const host_details details = read_lobby(host);
    char line[100];
    snprintf(line, sizeof line, "tank-royale join %s %s\r", details.where, details.codes[0]);
    terminal *guest = START(NULL);
    open_entry(guest, SAYS_JOIN_ENTRY);
    term_send(guest, line);
    term_wait_for(guest, "You are Player 2");
    term_wait_for(host, "You are Player 1");
}

static pair ask_guest_to_undo(void)
{
    const pair both = start_pair();
    term_send(both.host, "w");
    expect_on_both(&both, SAYS_TURN(2));
    term_send(both.host, "u");
    term_wait_for(both.guest, SAYS_AGREE);
    return both;
}

TEST(a_guest_that_misses_an_undo_that_it_agreed_to_goes_on_in_its_record)
{
    pair both = ask_guest_to_undo();
    term_signal(both.host, SIGSTOP);
    term_wait_for_stop(both.host);
    term_send(both.guest, "y");
    while (access(".local/state/tank-royale/agreed-undos", F_OK) != 0) {
        term_pass_time(both.guest, 1);
        term_check(both.guest, !term_shows(both.guest, SAYS_LOST));
    }
    term_catch_up(both.guest);
    term_signal(both.guest, SIGSTOP);
    term_foreground(both.host);
    term_wait_for(both.host, SAYS_TURN(1));
    kill_side(both.guest);
    assert_contains(read_scratch_file("guest"), "\nup");
    term_send(both.host, "d");
    term_wait_for(both.host, SAYS_TURN(2));
    both.guest = join(&both.details);
    expect_records("right\n");
    assert_int_equal(access("guest.longer", F_OK), -1);
}

/* After the guest's undo is answered with `key`, the host loses the action that it was about. */
static void lose_action_after_undo(const char *key)
{
    pair both = start_pair();
    term_send(both.host, "w");
    expect_on_both(&both, SAYS_TURN(2));
    const char *early = read_scratch_file("host");
    term_send(both.guest, "w");
    expect_on_both(&both, SAYS_TURN(1));
    term_send(both.guest, "u");
    term_wait_for(both.host, SAYS_AGREE);
    term_send(both.host, key);
    if (key[0] == 'y') {
        expect_on_both(&both, SAYS_TURN(2));
        term_send(both.guest, "w");
        expect_on_both(&both, SAYS_TURN(1));
    } else {
        term_wait_for(both.guest, "The action stands");
    }
    kill_side(both.host);
    write_scratch_file("host", early);
    both.host = START("host", "--resume");
    term_wait_for(both.guest, SAYS_TURN(2));
    assert_int_equal(access("guest.longer", F_OK), 0);
}

TEST(an_undo_that_was_done_excuses_no_later_loss)
{
    lose_action_after_undo("y");
}

TEST(an_undo_that_was_refused_excuses_no_later_loss)
{
    lose_action_after_undo("n");
}

TEST(a_question_closes_when_the_host_that_put_it_is_killed)
{
    pair both = ask_guest_to_undo();
    kill_side(both.host);
    term_wait_until_gone(both.guest, SAYS_AGREE);
    both.host = START("host", "--resume");
    term_wait_until_gone(both.guest, SAYS_LOST);
    term_wait_for(both.host, SAYS_TURN(2));
    term_send(both.guest, "w");
    expect_on_both(&both, SAYS_TURN(1));
    expect_records("up\nup\n");
}

TEST(a_win_counts_once_though_two_terminals_share_an_account_and_one_joins_again)
{
    pair both = {.host = START("host", YARD, "--port=0", "--name1=Owl", "--name2=Fox")};
    both.details = read_lobby(both.host);
    const char *const line[] = {"join", both.details.where, both.details.codes[0], NULL};
    both.guest = term_start((terminal_options){0}, line);
    term_wait_for(both.host, "You are Owl");
    term_send(both.host, "cy");
    expect_on_both(&both, SAYS_REMATCH);
    kill_side(both.guest);
    term_wait_for(term_start((terminal_options){0}, line), SAYS_REMATCH);
    assert_contains(read_scratch_file(".local/state/tank-royale/head-to-head"), "0\tOwl\t1\tFox\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCREEN_TEST(an_undo_a_draw_and_a_rematch_are_asked_of_the_other_side),
        SCREEN_TEST(the_game_goes_on_behind_the_inspector_and_outlives_both_programs),
        SCREEN_TEST(a_host_may_stop_waiting_for_a_guest),
        SCREEN_TEST(a_guest_is_offered_no_key_that_cannot_work),
        SCREEN_TEST(the_menu_hosts_and_joins_and_a_cancelled_game_leaves_nothing),
        SCREEN_TEST(a_guest_that_misses_an_undo_that_it_agreed_to_goes_on_in_its_record),
        SCREEN_TEST(an_undo_that_was_done_excuses_no_later_loss),
        SCREEN_TEST(an_undo_that_was_refused_excuses_no_later_loss),
        SCREEN_TEST(a_question_closes_when_the_host_that_put_it_is_killed),
        SCREEN_TEST(a_win_counts_once_though_two_terminals_share_an_account_and_one_joins_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
