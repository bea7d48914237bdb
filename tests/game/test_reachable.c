/* The breadth-first search. Where it ends among walls is part of the rules. */
#include "base/text.h"
#include "core/game/reachable.h"
#include "support/games.h"
#include "support/testing.h"

static tr_reachable search_with_cells(const tr_map *map, tr_length cell_size, int32_t most_places)
{
    tr_arena arena;
    assert_true(
        tr_arena_init(&arena, map->width, map->height, map->walls, map->wall_count, cell_size));
    tr_reachable reachable;
    assert_true(tr_find_reachable(&reachable, &arena, map->tanks[0].hull, map->tanks[0].step,
                                  TR_EXACT, most_places));
    tr_arena_free(&arena);
    return reachable;
}

/* A large tank with a small step, under a row of small walls: its budget ends the search. */
static tr_map make_fine_map(void)
{
    tr_text text = {0};
    tr_text_add(&text, "size 3.4 3.4\ntank 1 0 0 step=0.01 width=0.9 height=0.9\n");
    for (int wall = 0; wall < 200; wall++) {
        tr_text_printf(&text, "wall %de-3 3.39 %de-3 3.4\n", 15 * wall, 15 * wall + 10);
    }
    const tr_map map = make_map(tr_text_string(&text));
    tr_text_free(&text);
    return map;
}

TEST(the_search_ends_at_the_same_place_whatever_the_cell_size_of_the_index)
{
    tr_map map = make_fine_map();
    tr_reachable usual = search_with_cells(&map, 0, 65536);
    assert_false(usual.complete);
    assert_int_equal(usual.count, 51588); /* as in rules versions 1 and 2 */
    static const tr_length cell_sizes[] = {50, 200, 1000, 4000};
    for (size_t i = 0; i < sizeof cell_sizes / sizeof *cell_sizes; i++) {
        tr_reachable other = search_with_cells(&map, cell_sizes[i], 65536);
        assert_int_equal(other.count, usual.count);
        assert_memory_equal(other.places, usual.places, (size_t)usual.count * sizeof *usual.places);
        tr_reachable_free(&other);
    }
    tr_reachable_free(&usual);
    tr_map_free(&map);
}

TEST(each_place_is_one_step_from_the_place_before_it_on_a_shortest_way)
{
    tr_map map = make_map("1A2\n.A.\n...\n");
    tr_reachable found = search_with_cells(&map, 0, 7);
    assert_true(found.complete);
    assert_int_equal(found.count, 7);
    static const tr_action_kind ways[] = {TR_DOWN, TR_DOWN, TR_RIGHT, TR_RIGHT, TR_UP, TR_UP};
    for (int32_t i = 1; i < found.count; i++) {
        assert_int_equal(found.places[i].previous, i - 1);
        assert_int_equal(found.places[i].steps, i);
        assert_int_equal(found.places[i].way, ways[i - 1]);
    }
    assert_int_equal(tr_place_at(&found, tr_corner(map.tanks[1].hull, 0)), 6);
    tr_reachable_free(&found);

    found = search_with_cells(&map, 0, 6);
    assert_true(found.is_full && !found.complete);
    assert_int_equal(tr_place_at(&found, tr_corner(map.tanks[1].hull, 0)), TR_NO_PLACE);
    tr_reachable_free(&found);
    tr_map_free(&map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_place_is_one_step_from_the_place_before_it_on_a_shortest_way),
        cmocka_unit_test(the_search_ends_at_the_same_place_whatever_the_cell_size_of_the_index),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
