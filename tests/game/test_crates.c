/* The pickups rule: what crates give, and where and when they appear. */
#include <stdio.h>

#include "support/checks.h"

#define RULES                                                                                      \
    "pickups=1 credits=4 lob=2 move-cost=1 crate-range=0.2 crate-shells=2 crate-credits=3 "        \
    "crate-delay=4"

/* The crate touches the right side of player 1's hull, which the enemy looks down on. */
static tr_match *match_with(const char *kind, const char *rules)
{
    char map[200];
    snprintf(map, sizeof map,
             "tank 1 0.1 0.1 armour=3 range=0.5\ntank 2 0.1 0.8\ncrate %s 0.2 0.1\n", kind);
    return make_match(map, rules);
}

static tr_state after(const char *kind, const char *actions)
{
    tr_match *match = match_with(kind, RULES);
    play_actions(match, actions);
    const tr_state state = match->history.now;
    tr_match_free(match);
    return state;
}

TEST(a_hull_takes_a_crate_that_it_overlaps_and_not_one_that_it_touches)
{
    assert_int_equal(after("speed", "up; down").crate_count, 1);
    assert_int_equal(after("speed", "right").crate_count, 0);
}

TEST(each_kind_gives_what_it_says)
{
    assert_int_equal(after("speed", "right").tanks[0].speed, 2);
    assert_int_equal(after("armour", "right").tanks[0].armour, 4);
    assert_int_equal(after("range", "right").tanks[0].range, 700);
    assert_int_equal(after("shells", "right").tanks[0].shells, 4);
    assert_int_equal(after("credits", "right").credits[0], 4 - 1 + 3);
    assert_int_equal(after("repair", "end; fire 180; end").tanks[0].armour, 2);
    assert_int_equal(after("repair", "end; fire 180; end; right").tanks[0].armour, 3);
}

static int32_t armour_after_repair(const char *rules, int32_t armour)
{
    tr_match *match = match_with("repair", rules);
    tr_tank *tank = &match->history.now.tanks[0];
    tank->full_armour = 6;
    tank->armour = armour;
    play_actions(match, "right");
    const int32_t repaired = tank->armour;
    tr_match_free(match);
    return repaired;
}

TEST(a_repair_is_full_unless_the_rule_limits_it)
{
    assert_int_equal(armour_after_repair("tactics", 1), 6);
    assert_int_equal(armour_after_repair("brawl", 1), 3);
    assert_int_equal(armour_after_repair("pickups=1 crate-repair=3", 1), 4);
    assert_int_equal(armour_after_repair("pickups=1 crate-repair=3", 5), 6);
}

TEST(credits_from_a_crate_keep_within_the_bank)
{
    assert_int_equal(after("credits", "end; end; right").credits[0], 8);
}

TEST(a_taken_crate_comes_back_after_the_delay)
{
    assert_int_equal(after("speed", "right; end; end; end").crate_count, 0);
    assert_int_equal(after("speed", "right; end; end; end; end").crate_count, 1);
}

TEST(no_crate_appears_in_a_look_ahead)
{
    tr_match *match = match_with("speed", RULES);
    match->history.now.foreseen = true;
    play_actions(match, "right; end; end; end; end; end; end");
    assert_int_equal(match->history.now.crate_count, 0);
    tr_match_free(match);
}

TEST(without_the_rule_a_maps_crates_do_not_count)
{
    tr_match *match = match_with("speed", NULL);
    play_actions(match, "right");
    assert_int_equal(match->history.now.crate_count, 0);
    assert_int_equal(match->history.now.tanks[0].speed, 1);
    tr_match_free(match);
}

/* As a set of bits, over many seeds. */
static int kinds_under(const char *rules)
{
    tr_match *match = make_match("classic", rules);
    int kinds = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        assert_true(tr_match_restart(match, seed));
        assert_int_equal(match->history.now.crate_count, 8);
        for (int32_t i = 0; i < 8; i++) {
            kinds |= 1 << match->history.now.crates[i].kind;
        }
    }
    tr_match_free(match);
    return kinds;
}

TEST(only_kinds_that_do_something_appear)
{
    const int always = 1 << TR_CRATE_SPEED | 1 << TR_CRATE_ARMOUR;
    assert_int_equal(kinds_under("pickups=8"), always);
    assert_int_equal(kinds_under("pickups=8 lob=1"), always | 1 << TR_CRATE_SHELLS);
    assert_int_equal(kinds_under("pickups=8 credits=1"), always | 1 << TR_CRATE_CREDITS);
    assert_int_equal(kinds_under("pickups=8 classes=on standard-armour=2"),
                     always | 1 << TR_CRATE_RANGE | 1 << TR_CRATE_REPAIR);
}

TEST(crates_appear_only_on_free_ground_that_a_tank_can_drive_to)
{
    /* Of the five cells of floor to the right of the wall, no tank can get to any. */
    tr_match *match = make_match("1..2A.....\n", "pickups=5");
    for (uint64_t seed = 0; seed < 20; seed++) {
        assert_true(tr_match_restart(match, seed));
        const tr_state *now = &match->history.now;
        assert_int_equal(now->crate_count, 2);
        assert_int_equal(now->crates[0].box.x0 + now->crates[1].box.x0, 1100 + 2100);
    }
    tr_match_free(match);
}

TEST(the_seed_decides_where_they_are)
{
    tr_match *match = make_match("classic", "pickups=3 seed=1");
    const tr_state first = match->history.now;
    assert_true(tr_match_restart(match, 2));
    assert_memory_not_equal(first.crates, match->history.now.crates, 3 * sizeof(tr_crate));
    assert_true(tr_match_restart(match, 1));
    assert_memory_equal(first.crates, match->history.now.crates, 3 * sizeof(tr_crate));
    tr_match_free(match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hull_takes_a_crate_that_it_overlaps_and_not_one_that_it_touches),
        cmocka_unit_test(each_kind_gives_what_it_says),
        cmocka_unit_test(a_repair_is_full_unless_the_rule_limits_it),
        cmocka_unit_test(credits_from_a_crate_keep_within_the_bank),
        cmocka_unit_test(a_taken_crate_comes_back_after_the_delay),
        cmocka_unit_test(no_crate_appears_in_a_look_ahead),
        cmocka_unit_test(without_the_rule_a_maps_crates_do_not_count),
        cmocka_unit_test(only_kinds_that_do_something_appear),
        cmocka_unit_test(crates_appear_only_on_free_ground_that_a_tank_can_drive_to),
        cmocka_unit_test(the_seed_decides_where_they_are),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
