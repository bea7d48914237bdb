/* Convoy's rules. */
#include <string.h>

#include "base/slice.h"
#include "core/convoy/convoy.h"
#include "support/games.h"
#include "support/testing.h"

static tr_convoy start_on(const char *text, uint64_t seed)
{
    tr_map map = text != NULL ? make_map(text) : (tr_map){0};
    tr_convoy convoy;
    tr_error error;
    assert_true(tr_convoy_init(&convoy, text != NULL ? &map : NULL, seed, &error));
    tr_map_free(&map);
    return convoy;
}

static void steer(tr_convoy *convoy, char key)
{
    static const char keys[] = "wasd";
    tr_convoy_steer(convoy, (tr_action_kind)(strchr(keys, key) - keys));
}

/* A tick for each key. */
static void drive(tr_convoy *convoy, const char *keys)
{
    for (; *keys != '\0'; keys++) {
        steer(convoy, *keys);
        tr_convoy_tick(convoy);
    }
}

static void feed(tr_convoy *convoy, int crates)
{
    for (int i = 0; i < crates; i++) {
        convoy->crate = convoy->head + 1;
        tr_convoy_tick(convoy);
    }
    convoy->crate = 0;
}

TEST(starts_three_long_and_rolls_right_to_the_border)
{
    tr_convoy convoy = start_on(NULL, 1);
    assert_int_equal(convoy.columns, 74);
    assert_int_equal(convoy.rows, 19);
    assert_int_equal(convoy.length, 3);
    assert_int_equal(convoy.head, convoy.tail + 2);
    for (int32_t column = convoy.head % 74; column < 73; column++) {
        tr_convoy_tick(&convoy);
    }
    assert_int_equal(convoy.status, TR_CONVOY_ROLLING);
    drive(&convoy, "dw");
    assert_int_equal(convoy.status, TR_CONVOY_HIT_BORDER);
    assert_int_equal(convoy.head, 9 * 74 + 73);
    tr_convoy_free(&convoy);
}

TEST(a_wall_ends_the_run)
{
    tr_convoy convoy = start_on("....A\n....A\n", 1);
    drive(&convoy, "dd");
    assert_int_equal(convoy.status, TR_CONVOY_HIT_WALL);
    tr_convoy_free(&convoy);
}

TEST(two_quick_turns_are_taken_in_order_and_never_reverse)
{
    tr_convoy convoy = start_on(NULL, 1);
    const int32_t start = convoy.head;
    drive(&convoy, "a");
    assert_int_equal(convoy.head, start + 1);
    /* The second w is a key repeating, and s would reverse the first. */
    for (const char *key = "wwsa"; *key != '\0'; key++) {
        steer(&convoy, *key);
    }
    tr_convoy_tick(&convoy);
    assert_int_equal(convoy.head, start + 1 - 74);
    tr_convoy_tick(&convoy);
    assert_int_equal(convoy.head, start - 74);
    assert_int_equal(convoy.status, TR_CONVOY_ROLLING);
    tr_convoy_free(&convoy);
}

TEST(the_cell_that_the_tail_is_leaving_is_free)
{
    for (int crates = 1; crates <= 2; crates++) {
        tr_convoy convoy = start_on(NULL, 1);
        feed(&convoy, crates);
        drive(&convoy, "wasdwasd");
        assert_int_equal(convoy.status, crates == 1 ? TR_CONVOY_ROLLING : TR_CONVOY_HIT_ITSELF);
        tr_convoy_free(&convoy);
    }
}

TEST(every_fifty_points_is_faster_down_to_thirty_milliseconds)
{
    static const int32_t expected[] = {100, 90, 80, 70, 60, 50, 40, 30, 30, 30};
    tr_convoy convoy = start_on(NULL, 1);
    for (int i = 0; i < TR_COUNT_OF(expected); i++) {
        assert_int_equal(convoy.score, 50 * i);
        assert_int_equal(tr_convoy_tick_ms(&convoy), expected[i]);
        feed(&convoy, 4);
        assert_int_equal(tr_convoy_tick_ms(&convoy), expected[i]);
        feed(&convoy, 1);
    }
    tr_convoy_free(&convoy);
}

TEST(grows_to_fill_the_field_with_no_crate_on_it_or_out_of_reach)
{
    /* A tour of all the cells left of the wall. Those right of it are sealed off. */
    static const char tour[] = "saaaaa..."
                               "sddddw..."
                               "swaaaa..."
                               "dddddw...";
    for (uint64_t seed = 0; seed < 50; seed++) {
        tr_convoy convoy = start_on("......A..\n......A..\n......A..\n1....2A..\n", seed);
        drive(&convoy, "s"); /* from the middle of row 2, on to the tour */
        for (int tick = 0; tick < 1000 && convoy.status == TR_CONVOY_ROLLING; tick++) {
            assert_false(convoy.cells[convoy.crate].taken);
            assert_true(convoy.crate % 9 < 6);
            drive(&convoy, (const char[]){tour[convoy.head], '\0'});
        }
        assert_int_equal(convoy.status, TR_CONVOY_FILLED_FIELD);
        assert_int_equal(convoy.length, 24);
        assert_int_equal(convoy.score, 210);
        tr_convoy_free(&convoy);
    }
}

TEST(crates_follow_the_seed_and_keep_out_of_dead_ends)
{
    static const char field[] = ".....A\n......\nA.AAAA\nA...AA\n";
    uint32_t seen = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        tr_convoy convoy = start_on(field, seed);
        tr_convoy again = start_on(field, seed);
        assert_int_equal(convoy.crate, again.crate);
        seen |= 1U << convoy.crate;
        tr_convoy_free(&again);
        tr_convoy_free(&convoy);
    }
    /* The top row, and the two cells ahead of the convoy but for the niche at the end. */
    assert_int_equal(seen, 0x1F | 1U << 9 | 1U << 10);
}

TEST(refuses_a_wall_list_and_a_field_with_no_room)
{
    static const char *const cases[][2] = {
        {"classic", "needs a grid"}, {"...A\n...A\n", "no room"}, {"AA\nAA\n", "no room"}};
    for (int i = 0; i < TR_COUNT_OF(cases); i++) {
        tr_map map = make_map(cases[i][0]);
        tr_convoy convoy;
        tr_error error;
        assert_false(tr_convoy_init(&convoy, &map, 1, &error));
        assert_contains(error.message, cases[i][1]);
        tr_map_free(&map);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(starts_three_long_and_rolls_right_to_the_border),
        cmocka_unit_test(a_wall_ends_the_run),
        cmocka_unit_test(two_quick_turns_are_taken_in_order_and_never_reverse),
        cmocka_unit_test(the_cell_that_the_tail_is_leaving_is_free),
        cmocka_unit_test(every_fifty_points_is_faster_down_to_thirty_milliseconds),
        cmocka_unit_test(grows_to_fill_the_field_with_no_crate_on_it_or_out_of_reach),
        cmocka_unit_test(crates_follow_the_seed_and_keep_out_of_dead_ends),
        cmocka_unit_test(refuses_a_wall_list_and_a_field_with_no_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
