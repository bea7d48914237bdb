/* Teams, and games of three or four. They need no switch. */
#include "support/checks.h"

TEST(actions_go_to_the_chosen_tank_and_choosing_uses_no_turn)
{
    tr_match *match = make_match("1.1\n...\n2..\n", NULL);
    assert_refused(match, "tank 3", TR_NO_SUCH_TANK);
    assert_int_equal(play_actions(match, "tank 2; down").turn, 1);
    assert_int_equal(match->history.now.tanks[0].hull.y0, 2100);
    assert_int_equal(match->history.now.tanks[1].hull.y0, 1100);
    assert_int_equal(play_actions(match, "right; down").tank, 1);
    tr_match_free(match);
}

TEST(a_friend_blocks_a_step_but_is_hit_by_a_shot)
{
    tr_match *match = make_match("11.\n...\n..2\n", NULL);
    assert_result(match, "right", TR_BLOCKED);
    assert_result(match, "fire 270", TR_HIT);
    assert_refused(match, "fire 180; tank 2", TR_NO_SUCH_TANK);
    assert_result(match, "right", TR_MOVED);
    tr_match_free(match);
}

TEST(when_the_chosen_tank_falls_another_takes_over)
{
    tr_match *match = make_match("1.2\n..2\n", NULL);
    assert_result(match, "fire 270", TR_HIT);
    assert_int_equal(match->history.now.winner, TR_STILL_PLAYING);
    assert_int_equal(play_actions(match, "left").tank, 2);
    tr_match_free(match);
}

TEST(a_player_with_no_tank_left_is_skipped_and_the_last_one_wins)
{
    tr_match *match = make_match("1.2\n...\n4.3\n", NULL);
    const tr_state *now = &match->history.now;
    play_actions(match, "fire 270");
    assert_int_equal(now->player, 2);
    play_actions(match, "fire 45");
    assert_int_equal(now->player, 3);
    play_actions(match, "fire 0");
    assert_int_equal(now->player, 2);
    assert_int_equal(now->round, 2);
    play_actions(match, "fire 90");
    assert_int_equal(now->winner, 2);
    assert_refused(match, "up", TR_GAME_IS_OVER);
    tr_match_free(match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(actions_go_to_the_chosen_tank_and_choosing_uses_no_turn),
        cmocka_unit_test(a_friend_blocks_a_step_but_is_hit_by_a_shot),
        cmocka_unit_test(when_the_chosen_tank_falls_another_takes_over),
        cmocka_unit_test(a_player_with_no_tank_left_is_skipped_and_the_last_one_wins),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
