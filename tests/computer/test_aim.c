/* The search over angles, lines of fire, and the damage that the computer expects. */
#include "core/computer/aim.h"
#include "core/computer/threats.h"
#include "support/games.h"
#include "support/testing.h"

static bool wins(const tr_state *after, const tr_outcome *shot, void *context)
{
    (void)context;
    return after->winner == shot->player;
}

/* The enemy is a fifth of a degree wide, and lies between 270 and 271 degrees. */
static const char far_apart[] = "size 40 2\ntank 1 0 1\ntank 2 30 1.25 height=0.1\n";

TEST(a_sweep_finds_a_tank_between_two_degrees_only_by_looking_closer)
{
    tr_match *match = make_match(far_apart, NULL);
    const tr_sweep by_degrees = {&match->history.now, wins, .stride = TR_DEGREE, .count = 361};
    tr_angle angle = 0;
    tr_sweep sweep = by_degrees;
    assert_false(tr_sweep_shots(&sweep, &angle));
    assert_int_equal(sweep.shots_played, 361);

    sweep = by_degrees;
    sweep.widest_gap = 50;
    assert_true(tr_sweep_shots(&sweep, &angle));
    assert_in_range(angle, 270 * TR_DEGREE + 1, 271 * TR_DEGREE - 1);

    sweep.shots_played = 0;
    sweep.most_shots = 100;
    assert_false(tr_sweep_shots(&sweep, &angle));
    assert_int_equal(sweep.shots_played, 100);
    tr_match_free(match);
}

TEST(a_centred_shot_takes_the_roundest_angle_near_the_middle_of_its_gap)
{
    tr_match *match = make_match("tank 1 0 0.5\ntank 2 0.5 0.5\n", NULL);
    const tr_action graze = {.kind = TR_FIRE, .angle = 27321};
    assert_true(tr_would_hit(&match->history.now, graze, 1));
    assert_int_equal(tr_centred_shot(&match->history.now, graze, 1).angle, 270 * TR_DEGREE);
    tr_match_free(match);
}

/* What player 2's tank could do to player 1's, in plain view, with `work` allowed. */
static int32_t damage_expected(const char *rules, int64_t work)
{
    tr_match *match = make_match("tank 1 0 0.5 armour=9\ntank 2 0.5 0.5\n", rules);
    const tr_state *now = &match->history.now;
    tr_line_cache *lines = tr_line_cache_new(&match->setup);
    tr_use_walls_of(lines, now);
    tr_allow_work(lines, work);
    const tr_firing_positions standing = {.at = {{now->tanks[1].hull, 0}}, .count = 1};
    const tr_enemy_attack attack =
        tr_worst_attack(lines, &(tr_difficulty){0}, now, 1, tr_credits_next_turn(now, 1), &standing,
                        now->tanks[0].hull);
    tr_line_cache_free(lines);
    tr_match_free(match);
    return attack.damage;
}

TEST(an_enemy_is_expected_to_fire_all_the_shots_that_it_can_pay_for)
{
    assert_int_equal(damage_expected("classic", 1000), 100);
    assert_int_equal(damage_expected("credits=1 shot-cost=2", 1000), 0);
    /* Three shots cost 2, 3 and 4. */
    assert_int_equal(damage_expected("credits=8 shot-cost=2", 1000), 200);
    assert_int_equal(damage_expected("credits=9 shot-cost=2", 1000), 300);
    assert_int_equal(damage_expected("credits=9 shot-cost=2 knockback=2", 1000), 240);
}

TEST(lines_are_still_found_just_past_the_allowance_of_work_but_not_far_past_it)
{
    assert_int_equal(damage_expected("classic", -1000), 100);
    assert_int_equal(damage_expected("classic", INT32_MIN), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sweep_finds_a_tank_between_two_degrees_only_by_looking_closer),
        cmocka_unit_test(a_centred_shot_takes_the_roundest_angle_near_the_middle_of_its_gap),
        cmocka_unit_test(an_enemy_is_expected_to_fire_all_the_shots_that_it_can_pay_for),
        cmocka_unit_test(lines_are_still_found_just_past_the_allowance_of_work_but_not_far_past_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
