/* The ring rule. */
#include "core/game/rules/ring.h"
#include "support/checks.h"

#define RULES "ring=2 ring-rounds=4 credits=4"
#define A_ROUND "end; end"

static void assert_square(tr_box box, tr_length low, tr_length high)
{
    assert_memory_equal(&box, (&(tr_box){low, low, high, high}), sizeof box);
}

TEST(the_safe_area_shrinks_evenly_to_nothing)
{
    tr_match *match = make_match("tank 1 0 0\ntank 2 0.9 0.95\n", RULES);
    assert_square(tr_safe_area(&match->setup, 2), 0, 1000);
    assert_square(tr_safe_area(&match->setup, 3), 125, 875);
    assert_square(tr_safe_area(&match->setup, 5), 375, 625);
    assert_square(tr_safe_area(&match->setup, 6), 500, 500);
    assert_square(tr_safe_area(&match->setup, 99), 500, 500);
    tr_match_free(match);
}

TEST(tanks_outside_it_are_hit_together_as_the_round_ends)
{
    tr_match *match = make_match("tank 1 0 0\ntank 2 0.9 0.95\n", RULES);
    play_actions(match, A_ROUND ";" A_ROUND "; end");
    assert_int_equal(match->history.now.winner, TR_STILL_PLAYING);
    assert_int_equal(play_actions(match, "end").event_count, 2);
    assert_int_equal(match->history.now.winner, TR_DRAW);
    tr_match_free(match);
}

TEST(a_tank_is_safe_while_any_of_it_is_inside_and_not_once_it_only_touches)
{
    /* In round 4 the area starts at 0.25, where player 1's hull ends. Player 2 steps inwards. */
    tr_match *match = make_match("tank 1 0.15 0.5\ntank 2 0.75 0.45\n", RULES);
    play_actions(match, A_ROUND ";" A_ROUND ";" A_ROUND "; end; left");
    assert_int_equal(match->history.now.winner, TR_STILL_PLAYING);
    play_actions(match, "end");
    assert_int_equal(match->history.now.winner, 1);
    tr_match_free(match);
}

TEST(once_closed_it_spares_nobody)
{
    tr_match *match = make_match("tank 1 0.45 0.48 armour=2\ntank 2 0.9 0.9 armour=20\n", RULES);
    while (match->history.now.winner == TR_STILL_PLAYING) {
        play_actions(match, "end");
    }
    assert_int_equal(match->history.now.winner, 1);
    assert_in_range(match->history.now.round, 4, 7);
    tr_match_free(match);
}

TEST(a_round_begins_with_whoever_moved_first)
{
    tr_match *match = make_match("tank 1 0 0\ntank 2 0.9 0.95\n", RULES " first=2");
    play_actions(match, "end");
    assert_int_equal(match->history.now.round, 1);
    play_actions(match, "end");
    assert_int_equal(match->history.now.round, 2);
    tr_match_free(match);
}

TEST(it_closes_where_both_sides_can_get_to_in_the_same_time)
{
    /* Along the corridor the fair cell is the fourth, though the middle is beyond both tanks. */
    tr_match *match = make_match("1.....2.............\n", RULES);
    assert_in_range(match->setup.ring_centre.x, 3000, 4000);
    tr_match_free(match);

    /* The middle is solid, and the only fair cells are the other two corners. */
    match = make_match("1....\n.AAA.\n.AAA.\n.AAA.\n....2\n", RULES);
    const tr_point centre = match->setup.ring_centre;
    assert_true(tr_inside_or_on(centre, (tr_box){0, 0, 1000, 1000}) ||
                tr_inside_or_on(centre, (tr_box){4000, 4000, 5000, 5000}));
    tr_match_free(match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_safe_area_shrinks_evenly_to_nothing),
        cmocka_unit_test(tanks_outside_it_are_hit_together_as_the_round_ends),
        cmocka_unit_test(a_tank_is_safe_while_any_of_it_is_inside_and_not_once_it_only_touches),
        cmocka_unit_test(once_closed_it_spares_nobody),
        cmocka_unit_test(a_round_begins_with_whoever_moved_first),
        cmocka_unit_test(it_closes_where_both_sides_can_get_to_in_the_same_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
