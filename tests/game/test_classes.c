/* The classes rule: armour, speed and range. */
#include "support/checks.h"

#define CLASSES                                                                                    \
    "classes=on scout-armour=1 scout-speed=3 scout-range=0.25 standard-armour=2 "                  \
    "standard-speed=2 standard-range=0.5 heavy-armour=4 heavy-speed=1 heavy-range=0.4"

/* Player 1's muzzle is at (0.2, 0.125), and 0.3 from the enemy. */
static const char scout_and_standard[] = "size 2 1\n"
                                         "tank 1 0.1 0.1 class=scout\n"
                                         "tank 2 0.5 0.1 class=standard\n";

TEST(armour_is_the_number_of_hits_that_a_tank_takes)
{
    tr_match *match = make_match(scout_and_standard, CLASSES);
    assert_result(match, "fire 270", TR_HIT);
    assert_int_equal(match->history.now.winner, TR_STILL_PLAYING);
    assert_result(match, "fire 0; fire 270", TR_HIT);
    assert_int_equal(match->history.now.winner, 0);
    tr_match_free(match);
}

TEST(range_is_a_share_of_the_longer_side)
{
    tr_match *match = make_match(scout_and_standard, CLASSES);
    const tr_outcome outcome = play_actions(match, "fire 0");
    assert_int_equal(outcome.met.kind, TR_NOTHING);
    assert_real_point(outcome.end, 0.15, 0.15 + 0.25 * 2);
    tr_match_free(match);
}

TEST(a_shot_that_ends_at_a_hull_has_only_touched_it)
{
    tr_match *just_short = make_match(scout_and_standard, CLASSES " scout-range=0.15");
    tr_match *just_enough = make_match(scout_and_standard, CLASSES " scout-range=0.151");
    assert_result(just_short, "fire 270", TR_MISS);
    assert_result(just_enough, "fire 270", TR_HIT);
    tr_match_free(just_short);
    tr_match_free(just_enough);
}

TEST(range_also_cuts_a_textbook_shot_short)
{
    /* Strides of 0.02 from the roof at y = 0.15, and 25 of them in a range of 0.5. */
    tr_match *match = make_match(scout_and_standard, "textbook " CLASSES);
    const tr_outcome outcome = play_actions(match, "fire 0");
    assert_real_point(outcome.end, 0.15, 0.65);
    tr_match_free(match);
}

TEST(a_move_is_several_steps_each_checked_by_itself)
{
    tr_match *match = make_match(scout_and_standard, CLASSES);
    assert_result(match, "left; left; left", TR_BLOCKED);
    assert_refused(match, "fire 0", TR_IS_MID_MOVE);
    assert_int_equal(match->history.now.player, 0);
    assert_result(match, "up", TR_MOVED);
    assert_int_equal(match->history.now.player, 1);
    assert_result(match, "up; end", TR_ENDED);
    assert_int_equal(match->history.now.player, 0);
    tr_match_free(match);
}

TEST(one_credit_buys_a_whole_move)
{
    tr_match *match = make_match(scout_and_standard, CLASSES " credits=4 move-cost=1");
    play_actions(match, "up; up; up");
    assert_int_equal(match->history.now.credits[0], 3);
    play_actions(match, "up");
    assert_int_equal(match->history.now.credits[0], 2);
    tr_match_free(match);
}

TEST(a_tank_worn_to_its_last_armour_slows_down)
{
    tr_match *match = make_match(scout_and_standard, CLASSES);
    const tr_state *now = &match->history.now;
    assert_int_equal(tr_speed_of(now, 0), 3); /* one point of armour, but never worn */
    assert_int_equal(tr_speed_of(now, 1), 2);
    play_actions(match, "fire 270; up");
    assert_int_equal(now->player, 0);
    tr_match_free(match);

    match = make_match(scout_and_standard, CLASSES " standard-speed=1");
    play_actions(match, "fire 270");
    assert_int_equal(tr_speed_of(&match->history.now, 1), 1);
    tr_match_free(match);
}

TEST(what_a_map_sets_on_a_tank_holds_with_or_without_classes)
{
    static const char map[] = "tank 1 0.1 0.1 class=heavy armour=7 range=0.3\n"
                              "tank 2 0.8 0.8 class=heavy\n";
    tr_match *on = make_match(map, CLASSES);
    tr_match *off = make_match(map, NULL);
    assert_int_equal(on->history.now.tanks[0].armour, 7);
    assert_int_equal(on->history.now.tanks[0].range, 300);
    assert_int_equal(on->history.now.tanks[1].armour, 4);
    assert_int_equal(on->history.now.tanks[1].range, 400);
    assert_int_equal(off->history.now.tanks[0].armour, 7);
    assert_int_equal(off->history.now.tanks[0].range, 300);
    assert_int_equal(off->history.now.tanks[1].armour, 1);
    assert_int_equal(off->history.now.tanks[1].range, TR_UNLIMITED_RANGE);
    tr_match_free(on);
    tr_match_free(off);
}

TEST(a_team_with_no_classes_of_its_own_is_a_mixed_one)
{
    tr_match *match = make_match("11111\n.....\n....2\n", CLASSES);
    static const tr_class expected[] = {TR_STANDARD,  TR_SCOUT,    TR_HEAVY,
                                        TR_ARTILLERY, TR_STANDARD, TR_STANDARD};
    for (int32_t tank = 0; tank < 6; tank++) {
        assert_int_equal(tr_class_of(&match->setup, tank), expected[tank]);
    }
    tr_match_free(match);
}

TEST(a_lone_tank_has_more_armour_unless_the_map_names_its_class)
{
    tr_match *match = make_match("tank 1 0 0\ntank 2 0.3 0 class=standard\n"
                                 "tank 3 0.6 0\ntank 3 0.9 0\n",
                                 CLASSES " lone-armour=3");
    assert_int_equal(match->history.now.tanks[0].armour, 2 + 3);
    assert_int_equal(match->history.now.tanks[1].armour, 2);
    assert_int_equal(match->history.now.tanks[2].armour, 2);
    tr_match_free(match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(armour_is_the_number_of_hits_that_a_tank_takes),
        cmocka_unit_test(range_is_a_share_of_the_longer_side),
        cmocka_unit_test(a_shot_that_ends_at_a_hull_has_only_touched_it),
        cmocka_unit_test(range_also_cuts_a_textbook_shot_short),
        cmocka_unit_test(a_move_is_several_steps_each_checked_by_itself),
        cmocka_unit_test(one_credit_buys_a_whole_move),
        cmocka_unit_test(a_tank_worn_to_its_last_armour_slows_down),
        cmocka_unit_test(what_a_map_sets_on_a_tank_holds_with_or_without_classes),
        cmocka_unit_test(a_lone_tank_has_more_armour_unless_the_map_names_its_class),
        cmocka_unit_test(a_team_with_no_classes_of_its_own_is_a_mixed_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
