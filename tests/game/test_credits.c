/* The credits rule: income, prices, and what firing rules out. */
#include "support/checks.h"

#define PRICES "credits=4 move-cost=1 shot-cost=2 ram-cost=2 lob-cost=3"

static const char teams[] = "wall 0 0.3 0.2 0.35\n"
                            "tank 1 0.1 0.25\n"
                            "tank 1 0.5 0.1\n"
                            "tank 2 0.8 0.9\n";

TEST(credits_come_as_a_turn_begins_and_bank_up_to_twice_the_income)
{
    tr_match *match = make_match(teams, PRICES);
    const tr_state *now = &match->history.now;
    assert_int_equal(now->credits[0], 4);
    assert_int_equal(now->credits[1], 0);
    play_actions(match, "down; end");
    assert_int_equal(now->credits[0], 3);
    assert_int_equal(now->credits[1], 4);
    play_actions(match, "end");
    assert_int_equal(now->credits[0], 7);
    play_actions(match, "end; end");
    assert_int_equal(now->credits[0], 8);
    tr_match_free(match);
}

TEST(only_end_ends_the_turn)
{
    tr_match *match = make_match(teams, PRICES);
    assert_result(match, "down; down; down; down", TR_MOVED);
    assert_refused(match, "down", TR_TOO_FEW_CREDITS);
    assert_refused(match, "fire 0", TR_TOO_FEW_CREDITS);
    assert_int_equal(match->history.now.player, 0);
    assert_int_equal(match->history.now.tanks[0].hull.y0, 50);
    assert_result(match, "end", TR_ENDED);
    assert_int_equal(match->history.now.player, 1);
    tr_match_free(match);
}

TEST(a_blocked_step_and_a_choice_of_tank_are_free)
{
    tr_match *match = make_match(teams, PRICES);
    assert_result(match, "up", TR_BLOCKED);
    assert_result(match, "tank 2", TR_CHOSEN);
    assert_int_equal(match->history.now.credits[0], 4);
    tr_match_free(match);
}

TEST(each_further_shot_of_a_tank_costs_one_more)
{
    tr_match *match = make_match(teams, PRICES " credits=20 lob=2");
    assert_int_equal(play_actions(match, "fire 180").cost, 2);
    assert_int_equal(play_actions(match, "fire 180").cost, 3);
    assert_int_equal(play_actions(match, "lob 180 0.2").cost, 5);
    assert_int_equal(play_actions(match, "tank 2; fire 180").cost, 2);
    assert_int_equal(match->history.now.credits[0], 20 - 2 - 3 - 5 - 2);
    assert_int_equal(play_actions(match, "end; end; tank 1; fire 180").cost, 2);
    tr_match_free(match);
}

TEST(a_tank_that_has_fired_stays_put_until_its_next_turn)
{
    tr_match *match = make_match(teams, PRICES);
    assert_refused(match, "fire 180; down", TR_HAS_FIRED);
    assert_result(match, "tank 2; down", TR_MOVED);
    assert_refused(match, "tank 1; down", TR_HAS_FIRED);
    assert_result(match, "end; end; down", TR_MOVED);
    tr_match_free(match);
}

TEST(a_ram_has_a_price_of_its_own)
{
    tr_match *match = make_match("tank 1 0.1 0.1\ntank 2 0.25 0.1 armour=3\n", PRICES);
    assert_result(match, "right; right", TR_RAMMED);
    assert_int_equal(match->history.now.credits[0], 1);
    assert_refused(match, "right", TR_TOO_FEW_CREDITS);
    assert_int_equal(match->history.now.tanks[1].armour, 2);
    assert_result(match, "left", TR_MOVED);
    tr_match_free(match);
}

TEST(without_credits_there_is_no_turn_to_end)
{
    tr_match *match = make_match(teams, NULL);
    assert_refused(match, "end", TR_NOTHING_TO_END);
    tr_match_free(match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(credits_come_as_a_turn_begins_and_bank_up_to_twice_the_income),
        cmocka_unit_test(only_end_ends_the_turn),
        cmocka_unit_test(a_blocked_step_and_a_choice_of_tank_are_free),
        cmocka_unit_test(each_further_shot_of_a_tank_costs_one_more),
        cmocka_unit_test(a_tank_that_has_fired_stays_put_until_its_next_turn),
        cmocka_unit_test(a_ram_has_a_price_of_its_own),
        cmocka_unit_test(without_credits_there_is_no_turn_to_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
