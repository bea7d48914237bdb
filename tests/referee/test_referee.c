/* The one game loop, with seats that follow a script as a bot or a remote player would. */
#include "core/formats/action_text.h"
#include "core/formats/record.h"
#include "core/referee/local_seats.h"
#include "core/referee/referee.h"
#include "support/games.h"
#include "support/testing.h"

typedef struct {
    tr_seat seat;
    tr_reply reply; /* to every question */
    int new_questions;
    int news[TR_NEWS_END + 1];
} scripted_seat;

static tr_reply poll_script(tr_seat *seat, const tr_question *question)
{
    scripted_seat *script = (scripted_seat *)seat;
    script->new_questions += question->is_new ? 1 : 0;
    return script->reply;
}

static void tell_script(tr_seat *seat, const tr_news *news)
{
    ((scripted_seat *)seat)->news[news->kind]++;
}

static void close_script(tr_seat *seat)
{
    (void)seat;
}

static const tr_seat_methods methods = {poll_script, tell_script, NULL, close_script};
static scripted_seat other; /* player 2, unless that is a person here or a level */
static tr_outcome outcome;
static tr_error error;

static tr_referee seat_players(tr_match *match, tr_level second, bool offers_draws)
{
    other = (scripted_seat){.seat = {&methods}};
    match->seats[1] = second;
    tr_referee referee = {.match = match, .seats[1] = second >= TR_BOT ? &other.seat : NULL};
    assert_true(tr_fill_seats(referee.seats, match, offers_draws, &error));
    tr_referee_begin(&referee);
    return referee;
}

static tr_referee begin(const char *map, const char *rules, tr_level second)
{
    return seat_players(make_match(map, rules), second, false);
}

static void end(tr_referee *referee)
{
    tr_close_seats(referee->seats);
    tr_match_free(referee->match);
}

static tr_step run_on(tr_referee *referee)
{
    tr_step step = TR_STEP_BUSY;
    for (int polls = 0; step == TR_STEP_BUSY || step == TR_STEP_PLAYED; polls++) {
        assert_true(polls < 100000);
        step = tr_referee_poll(referee, &outcome);
    }
    return step;
}

static tr_action action_of(const char *text)
{
    tr_action action;
    assert_true(tr_read_recorded_action(tr_slice_of(text), &action, &error));
    return action;
}

static tr_step submit(tr_referee *referee, const char *action)
{
    assert_true(tr_referee_submit(referee, referee->match->history.now.player, action_of(action)));
    return run_on(referee);
}

static tr_reply acting(const char *action)
{
    return (tr_reply){.kind = TR_REPLY_ACTION, .action = action_of(action)};
}

/* It takes the match's place, as after `resume`. */
static void reload(tr_referee *referee)
{
    tr_text text = {0};
    tr_error notice;
    tr_write_record(&text, referee->match);
    tr_match *again = tr_read_record(tr_text_slice(&text), NULL, &notice, &error);
    assert_non_null(again);
    tr_text_free(&text);
    end(referee);
    *referee = seat_players(again, again->seats[1], false);
}

TEST(an_early_action_waits_for_its_turn)
{
    tr_referee referee = begin("classic", NULL, TR_HUMAN);
    assert_true(tr_referee_submit(&referee, 1, action_of("right")));
    assert_int_equal(run_on(&referee), TR_STEP_WAITING);
    assert_int_equal(referee.match->history.played, 0);
    submit(&referee, "up");
    assert_true(referee.match->history.played == 2 && outcome.player == 1);
    end(&referee);
}

TEST(a_seat_is_asked_once_is_told_everything_and_may_forfeit)
{
    tr_referee referee = begin("classic", NULL, TR_BOT);
    other.reply.milliseconds = 1000;
    submit(&referee, "down");
    assert_int_equal(other.new_questions, 0);
    assert_int_equal(submit(&referee, "up"), TR_STEP_WAITING);
    run_on(&referee);
    assert_true(other.new_questions == 1 && referee.milliseconds == 1000);
    other.reply = acting("forfeit crash");
    referee.is_held = true;
    assert_int_equal(run_on(&referee), TR_STEP_WAITING);
    referee.is_held = false;
    assert_int_equal(run_on(&referee), TR_STEP_OVER);
    assert_true(other.news[TR_NEWS_START] == 1 && other.news[TR_NEWS_ACTION] == 3 &&
                other.news[TR_NEWS_END] == 1);
    reload(&referee);
    assert_int_equal(referee.match->history.now.winner, 0);
    assert_int_equal(referee.match->history.entries[2].action.number, TR_FORFEIT_CRASH);
    end(&referee);
}

TEST(a_bot_that_gets_nowhere_forfeits)
{
    const tr_reply replies[] = {acting("decline"), {.kind = TR_REPLY_GARBLED}, acting("tank 1")};
    const int questions[] = {20, 20, 200};
    for (int i = 0; i < TR_COUNT_OF(replies); i++) {
        tr_referee referee = begin("classic", NULL, TR_BOT);
        submit(&referee, "up");
        other.reply = replies[i];
        assert_int_equal(run_on(&referee), TR_STEP_OVER);
        assert_int_equal(other.new_questions, questions[i]);
        assert_true(outcome.result == TR_FORFEITED && outcome.action.number == TR_FORFEIT_ILLEGAL);
        end(&referee);
    }
}

static tr_referee begin_stalemate(tr_level first, bool offers_draws)
{
    tr_match *match = make_match("1A2\n", NULL);
    match->seats[0] = first;
    return seat_players(match, TR_HARD, offers_draws);
}

TEST(the_round_limit_is_a_recorded_draw_but_an_unattended_game_stays_open)
{
    tr_referee referee = begin_stalemate(TR_EASY, false);
    referee.limits.unattended_rounds = 60;
    assert_int_equal(run_on(&referee), TR_STEP_UNATTENDED);
    assert_int_equal(referee.match->history.played, 120);
    referee.limits = (tr_limits){.rounds = 70};
    assert_int_equal(run_on(&referee), TR_STEP_OVER);
    reload(&referee);
    assert_true(referee.match->history.played == 141 &&
                referee.match->history.now.winner == TR_DRAW);
    end(&referee);
}

TEST(a_computer_with_no_way_forward_offers_a_draw_now_and_then_and_accepts_one)
{
    tr_referee referee = begin_stalemate(TR_HUMAN, true);
    const tr_state *now = &referee.match->history.now;
    int offers = 0;
    for (int32_t offered_in = -100; now->round < 100;) {
        assert_int_equal(submit(&referee, "fire 0"), TR_STEP_WAITING);
        if (now->draw_is_offered) {
            assert_true(now->round >= offered_in + 20);
            offered_in = now->round;
            offers++;
            submit(&referee, "decline");
        }
    }
    assert_in_range(offers, 2, 5);
    assert_int_equal(submit(&referee, "draw"), TR_STEP_OVER);
    assert_int_equal(now->winner, TR_DRAW);
    end(&referee);

    referee = begin("classic", NULL, TR_HARD);
    submit(&referee, "draw");
    assert_true(outcome.result == TR_DECLINED && tr_referee_wants_input(&referee));
    end(&referee);
}

TEST(only_a_slip_in_the_latest_turn_is_free_even_after_a_resume)
{
    tr_referee referee = begin("classic", NULL, TR_HUMAN);
    submit(&referee, "up");
    submit(&referee, "right");
    assert_int_equal(tr_referee_undo(&referee, TR_ANYONE_HERE), TR_UNDO_DONE);
    reload(&referee);
    assert_int_equal(tr_referee_undo(&referee, TR_ANYONE_HERE), TR_UNDO_ASKED);
    assert_true(referee.awaits_consent[1] && !referee.awaits_consent[0]);
    assert_int_equal(tr_referee_consent(&referee, 1, false), TR_UNDO_REFUSED);
    submit(&referee, "fire 0");
    assert_int_equal(tr_referee_undo(&referee, TR_ANYONE_HERE), TR_UNDO_ASKED);
    assert_int_equal(tr_referee_consent(&referee, 0, true), TR_UNDO_DONE);
    assert_true(referee.match->history.played == 1 && !referee.match->undo_used);
    assert_int_equal(tr_referee_redo(&referee), TR_UNDO_DONE);
    assert_true(referee.match->history.played == 2 && referee.match->undone_turn == 0);
    end(&referee);
}

TEST(an_undo_against_the_computer_takes_its_reply_back_too_and_is_marked)
{
    tr_referee referee = begin("classic", NULL, TR_EASY);
    assert_int_equal(tr_referee_undo(&referee, TR_ANYONE_HERE), TR_UNDO_NOTHING);
    submit(&referee, "fire 0");
    assert_int_equal(tr_referee_undo(&referee, TR_ANYONE_HERE), TR_UNDO_DONE);
    assert_true(referee.match->history.played == 0 && referee.match->undo_used);
    end(&referee);
}

TEST(a_remote_player_is_asked_even_about_a_slip_and_may_ask_too)
{
    tr_referee referee = begin("classic", NULL, TR_REMOTE);
    submit(&referee, "up");
    assert_int_equal(tr_referee_undo(&referee, TR_ANYONE_HERE), TR_UNDO_ASKED);
    other.reply = acting("right");
    assert_int_equal(run_on(&referee), TR_STEP_WAITING);
    other.reply.kind = TR_REPLY_REFUSE;
    assert_int_equal(tr_referee_poll(&referee, &outcome), TR_STEP_UNDO_REFUSED);
    other.reply = acting("right");
    run_on(&referee);
    other.reply.kind = TR_REPLY_ASK_UNDO;
    tr_referee_poll(&referee, &outcome);
    assert_int_equal(tr_referee_consent(&referee, 0, true), TR_UNDO_DONE);
    assert_true(referee.match->history.played == 1 && other.news[TR_NEWS_REWOUND] == 1);
    assert_int_equal(tr_referee_redo(&referee), TR_UNDO_NOTHING);
    end(&referee);
}

TEST(a_guest_plays_only_what_gives_the_hosts_check_and_follows_its_undo)
{
    tr_match *host = make_match("classic", "first=2");
    play_actions(host, "right");
    tr_referee guest = begin("classic", "first=2", TR_REMOTE);
    guest.is_guest = true;
    other.reply = acting("left");
    other.reply.check = host->history.entries[0].check;
    assert_int_equal(run_on(&guest), TR_STEP_DISPUTED);
    assert_int_equal(guest.match->history.played, 0);
    other.reply.action = action_of("right");
    assert_int_equal(tr_referee_poll(&guest, &outcome), TR_STEP_PLAYED);
    other.reply = (tr_reply){.kind = TR_REPLY_REWIND, .undo_to = 5};
    assert_int_equal(run_on(&guest), TR_STEP_DISPUTED);
    other.reply.undo_to = 0;
    assert_int_equal(run_on(&guest), TR_STEP_REWOUND);
    assert_int_equal(guest.match->history.played, 0);
    end(&guest);
    tr_match_free(host);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_early_action_waits_for_its_turn),
        cmocka_unit_test(a_seat_is_asked_once_is_told_everything_and_may_forfeit),
        cmocka_unit_test(a_bot_that_gets_nowhere_forfeits),
        cmocka_unit_test(the_round_limit_is_a_recorded_draw_but_an_unattended_game_stays_open),
        cmocka_unit_test(a_computer_with_no_way_forward_offers_a_draw_now_and_then_and_accepts_one),
        cmocka_unit_test(only_a_slip_in_the_latest_turn_is_free_even_after_a_resume),
        cmocka_unit_test(an_undo_against_the_computer_takes_its_reply_back_too_and_is_marked),
        cmocka_unit_test(a_remote_player_is_asked_even_about_a_slip_and_may_ask_too),
        cmocka_unit_test(a_guest_plays_only_what_gives_the_hosts_check_and_follows_its_undo),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
