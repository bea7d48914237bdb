/* Resigning, forfeiting, draws by agreement, and how each version of the rules judges a ram. */
#include "support/checks.h"

#define THREE "1.2\n...\n3..\n"

TEST(resigning_gives_a_duel_to_the_other_player)
{
    tr_match *match = make_match("classic", NULL);
    assert_result(match, "up; resign", TR_RESIGNED);
    assert_int_equal(match->history.now.winner, 0);
    assert_refused(match, "draw", TR_GAME_IS_OVER);
    tr_match_free(match);
}

TEST(the_others_play_on_after_a_resignation)
{
    tr_match *match = make_match(THREE, NULL);
    const tr_state *now = &match->history.now;
    play_actions(match, "resign");
    assert_true(now->winner == TR_STILL_PLAYING && now->player == 1 && now->turn == 2);
    assert_int_equal(play_actions(match, "down; right; up").player, 1);
    tr_match_free(match);
}

TEST(a_declined_offer_costs_nothing_even_in_the_middle_of_a_move)
{
    tr_match *match = make_match("classic", "tactics");
    const tr_state *now = &match->history.now;
    assert_refused(match, "right; decline", TR_NOTHING_TO_DECLINE);
    const uint64_t before = tr_state_hash(now);
    assert_result(match, "draw", TR_OFFERED);
    assert_true(now->player == 1 && now->steps_left == 1 && tr_state_hash(now) != before);
    assert_refused(match, "fire 0", TR_MUST_ANSWER);
    assert_refused(match, "end", TR_MUST_ANSWER);
    assert_result(match, "decline", TR_DECLINED);
    assert_true(tr_state_hash(now) == before);
    tr_match_free(match);
}

TEST(a_draw_needs_everyone_who_is_left)
{
    tr_match *match = make_match(THREE, NULL);
    const tr_state *now = &match->history.now;
    assert_result(match, "down; draw; draw", TR_OFFERED);
    assert_int_equal(play_actions(match, "decline").player, 0);
    assert_int_equal(now->player, 1);
    assert_result(match, "draw; resign", TR_RESIGNED);
    assert_true(now->winner == TR_STILL_PLAYING && now->player == 0 && now->turn == 2);
    assert_result(match, "draw", TR_ENDED_IN_DRAW);
    assert_true(now->winner == TR_DRAW && !now->draw_is_offered);
    tr_match_free(match);
}

static tr_outcome step_right(const char *map, const char *rules, int32_t version)
{
    tr_match *match = make_match(map, rules);
    match->setup.rules.version = version;
    const tr_outcome outcome = play_actions(match, "right");
    tr_match_free(match);
    return outcome;
}

TEST(a_ram_costs_its_own_price_though_a_move_costs_more)
{
    static const char touching[] = "tank 1 0.1 0.1\ntank 2 0.2 0.1\n";
    const tr_outcome ram = step_right(touching, "credits=2 move-cost=3 ram-cost=1", 2);
    assert_true(ram.result == TR_RAMMED && ram.cost == 1);
    const tr_outcome dear = step_right(touching, "credits=1 move-cost=3 ram-cost=2", 2);
    assert_true(dear.refusal == TR_TOO_FEW_CREDITS && dear.cost == 2);
    const tr_outcome move = step_right("classic", "credits=2 move-cost=3 ram-cost=1", 2);
    assert_true(move.refusal == TR_TOO_FEW_CREDITS && move.cost == 3);
    const tr_outcome old = step_right(touching, "credits=2 move-cost=3 ram-cost=1", 1);
    assert_true(old.refusal == TR_TOO_FEW_CREDITS && old.cost == 3);
}

TEST(only_a_friend_that_is_as_near_as_the_enemy_blocks_a_ram)
{
    static const char behind[] = "tank 1 0.1 0.1\ntank 1 0.23 0.14\ntank 2 0.21 0.06\n";
    static const char level[] = "tank 1 0.1 0.1\ntank 2 0.21 0.06\ntank 1 0.21 0.14\n";
    assert_int_equal(step_right(behind, NULL, 2).result, TR_RAMMED);
    assert_int_equal(step_right(behind, NULL, 1).result, TR_BLOCKED);
    assert_int_equal(step_right(level, NULL, 2).result, TR_BLOCKED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(resigning_gives_a_duel_to_the_other_player),
        cmocka_unit_test(the_others_play_on_after_a_resignation),
        cmocka_unit_test(a_declined_offer_costs_nothing_even_in_the_middle_of_a_move),
        cmocka_unit_test(a_draw_needs_everyone_who_is_left),
        cmocka_unit_test(a_ram_costs_its_own_price_though_a_move_costs_more),
        cmocka_unit_test(only_a_friend_that_is_as_near_as_the_enemy_blocks_a_ram),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
