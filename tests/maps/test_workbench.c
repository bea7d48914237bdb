/* Editing maps, undoing it, and moving their tanks about. */
#include "core/formats/map_text.h"
#include "core/game/random.h"
#include "core/maps/workbench.h"
#include "support/games.h"
#include "support/testing.h"

static tr_workbench bench;

static void open_bench(const char *text)
{
    tr_map map = make_map(text);
    assert_true(tr_workbench_init(&bench, &map));
    tr_map_free(&map);
}

static const tr_map *now(void)
{
    return tr_workbench_map(&bench);
}

static void make(tr_edit edit)
{
    tr_error error;
    if (!tr_workbench_edit(&bench, edit, &error)) {
        fail_msg("%s", error.message);
    }
}

static void assert_refused(tr_edit edit, const char *why)
{
    tr_error error;
    const tr_map *before = now();
    assert_false(tr_workbench_edit(&bench, edit, &error));
    assert_contains(error.message, why);
    assert_ptr_equal(now(), before);
}

static void assert_written(const char *part)
{
    tr_text text = {0};
    tr_write_map(&text, now());
    assert_contains(tr_text_string(&text), part);
    tr_text_free(&text);
}

static tr_box cells(int32_t x0, int32_t y0, int32_t x1, int32_t y1)
{
    return (tr_box){x0 * TR_UNIT, y0 * TR_UNIT, x1 * TR_UNIT, y1 * TR_UNIT};
}

TEST(a_grid_is_edited_cell_by_cell)
{
    open_bench("1..A\n.s.A\n...2\n");
    make((tr_edit){TR_BUILD_WALL, cells(1, 1, 4, 2), .style = tr_grid_wall_style('G')});
    make((tr_edit){.kind = TR_ERASE, .box = cells(3, 1, 4, 3)});
    make((tr_edit){TR_MOVE_TANK, cells(0, 0, 1, 1), .tank = 0});
    make((tr_edit){TR_ADD_TANK, cells(2, 2, 3, 3), .player = 2});
    make((tr_edit){TR_ADD_CRATE, cells(1, 0, 2, 1), .crate = TR_CRATE_ARMOUR});
    make((tr_edit){.kind = TR_RESIZE, .box = cells(0, 0, 5, 4)});
    assert_written("\n.....\n..3..\n.GG..\n1a.2.\n");
    tr_workbench_free(&bench);
}

TEST(erasing_cuts_a_hole_and_leaves_nothing_outside_the_arena)
{
    open_bench("wall 0.1 0.1 0.4 0.4 colour=green\nwall 0.8 0.8 1.5 1.5\ntank 1 0.5 0.5\n");
    make((tr_edit){.kind = TR_ERASE, .box = {200, 200, 300, 300}});
    make((tr_edit){.kind = TR_ERASE, .box = {550, 520, 1000, 1000}});
    assert_written(
        "size 1 1\nwall 0.1 0.3 0.4 0.4 colour=green\nwall 0.1 0.2 0.2 0.3 colour=green\n"
        "wall 0.3 0.2 0.4 0.3 colour=green\nwall 0.1 0.1 0.4 0.2 colour=green\n");
    assert_int_equal(now()->wall_count, 4);
    assert_int_equal(now()->tank_count, 0);
    tr_workbench_free(&bench);
}

TEST(a_bad_edit_says_why_and_changes_nothing)
{
    open_bench("1.A.......\n2.........\n");
    assert_refused((tr_edit){.kind = TR_BUILD_WALL, .box = cells(0, 0, 2, 1)}, "a tank is in");
    assert_refused((tr_edit){.kind = TR_ADD_TANK, .box = cells(2, 1, 3, 2)}, "a wall is in");
    assert_refused((tr_edit){.kind = TR_MOVE_TANK, .box = cells(0, 0, 1, 1)}, "a tank is in");
    assert_refused((tr_edit){.kind = TR_ERASE, .box = cells(1, 0, 2, 2)}, "nothing here");
    assert_refused((tr_edit){.kind = TR_RESIZE, .box = cells(0, 0, 4, 1)}, "left outside");
    assert_refused((tr_edit){.kind = TR_RESIZE, .box = cells(0, 0, 257, 2)}, "at most 256");
    assert_refused((tr_edit){.kind = TR_RESIZE, .box = {0, 0, 4500, 2000}}, "whole numbers");
    assert_false(tr_workbench_is_unsaved(&bench));
    for (int32_t x = 1; x < TR_MAX_TEAM; x++) {
        make((tr_edit){.kind = TR_ADD_TANK, .box = cells(x, 0, x + 1, 1)});
    }
    assert_refused((tr_edit){.kind = TR_ADD_TANK, .box = cells(9, 0, 10, 1)}, "too many tanks");
    tr_workbench_free(&bench);
}

TEST(undo_and_redo_know_what_is_saved_and_a_drive_is_one_step)
{
    open_bench("classic");
    const tr_box start = now()->tanks[0].hull;
    for (tr_length x = 50; x <= 150; x += 50) {
        assert_true(tr_workbench_drive(&bench, 0, tr_shifted(start, (tr_point){x, 0}), 0));
    }
    assert_false(tr_workbench_is_unsaved(&bench));
    make((tr_edit){.kind = TR_BUILD_WALL, .box = {450, 450, 500, 500}});
    assert_true(tr_workbench_is_unsaved(&bench));
    tr_workbench_mark_saved(&bench, "mine", "");
    assert_false(tr_workbench_is_unsaved(&bench));

    assert_true(tr_workbench_undo(&bench));
    assert_true(tr_workbench_is_unsaved(&bench));
    assert_int_equal(now()->wall_count, 8);
    assert_true(tr_workbench_undo(&bench));
    assert_int_equal(now()->tanks[0].hull.x0, start.x0);
    assert_false(tr_workbench_undo(&bench));
    assert_true(tr_workbench_redo(&bench));
    assert_int_equal(now()->tanks[0].hull.x0, start.x0 + 150);

    make((tr_edit){.kind = TR_BUILD_WALL, .box = {500, 450, 550, 500}});
    assert_false(tr_workbench_redo(&bench));
    assert_true(tr_workbench_is_unsaved(&bench));
    tr_workbench_free(&bench);
}

TEST(only_the_oldest_versions_are_forgotten)
{
    open_bench("size 2 2\ntank 1 0 0\n");
    for (tr_length i = 1; i <= TR_MAX_REVISIONS + 10; i++) {
        make((tr_edit){.kind = TR_RESIZE, .box = {0, 0, 2000 + i, 2000}});
    }
    while (tr_workbench_undo(&bench)) {
    }
    assert_int_equal(now()->width, 2011);
    tr_workbench_free(&bench);
}

static tr_edit random_edit(tr_random *random, const tr_map *map)
{
    const tr_length pitch = map->is_grid ? TR_UNIT : 50;
    const tr_point corner = {tr_random_below(random, map->width / pitch) * pitch,
                             tr_random_below(random, map->height / pitch) * pitch};
    tr_edit edit = {.kind = (tr_edit_kind)tr_random_below(random, TR_RESIZE + 1),
                    .box = tr_box_at(corner, pitch * (1 + tr_random_below(random, 3)), pitch)};
    if (edit.kind == TR_RESIZE) {
        edit.box = (tr_box){0, 0, pitch * (10 + tr_random_below(random, 12)), map->height};
    } else if (edit.kind == TR_MOVE_TANK && map->tank_count == 0) {
        edit.kind = TR_ADD_TANK;
    }
    return edit;
}

TEST(whatever_is_edited_reads_back_in_its_own_spelling)
{
    static const char *const names[] = {"classic", "courtyard"};
    for (int i = 0; i < TR_COUNT_OF(names); i++) {
        tr_random random = tr_random_stream(6, (uint64_t)i);
        tr_error error;
        int made = 0;
        open_bench(names[i]);
        for (int step = 0; step < 400; step++) {
            made += tr_workbench_edit(&bench, random_edit(&random, now()), &error) ? 1 : 0;
            tr_text text = {0};
            tr_map read;
            tr_write_map(&text, now());
            assert_true(tr_read_map(tr_text_slice(&text), &read, &error));
            assert_int_equal(read.is_grid, now()->is_grid);
            assert_int_equal(read.crate_count, now()->crate_count);
            assert_int_equal(read.barrel_count, now()->barrel_count);
            assert_memory_equal(read.barrels, now()->barrels,
                                (size_t)read.barrel_count * sizeof(tr_box));
            assert_int_equal(read.wall_count, now()->wall_count);
            assert_memory_equal(read.walls, now()->walls, (size_t)read.wall_count * sizeof(tr_box));
            tr_map_free(&read);
            tr_text_free(&text);
        }
        assert_true(made > 100);
        tr_workbench_free(&bench);
    }
}

TEST(a_barrel_needs_room_blocks_a_drive_and_gives_way_to_a_wall)
{
    open_bench("1..A\n...2\n");
    const tr_box beside = {1000, 1000, 2000, 2000};
    assert_refused((tr_edit){.kind = TR_ADD_BARREL, .box = {3000, 1000, 4000, 2000}}, "no room");
    make((tr_edit){.kind = TR_ADD_BARREL, .box = beside});
    assert_written("1*.A\n");
    assert_int_equal(tr_drive(now(), 0, TR_RIGHT, TR_EXACT).obstacle.kind, TR_BARREL);
    make((tr_edit){TR_BUILD_WALL, beside, .style = tr_grid_wall_style('X')});
    assert_written("1X.A\n");
    assert_true(now()->wall_styles[0].solid);
    assert_int_equal(now()->barrel_count, 0);
    tr_workbench_free(&bench);
}

static void assert_walks(const tr_map *map, int degrees, tr_length x, tr_length y)
{
    const tr_drive_result moved = tr_drive_towards(map, 0, degrees * TR_DEGREE, TR_EXACT);
    assert_int_equal(moved.hull.x0 - map->tanks[0].hull.x0, x);
    assert_int_equal(moved.hull.y0 - map->tanks[0].hull.y0, y);
    assert_int_equal(moved.obstacle.kind == TR_NOTHING, x != 0 || y != 0);
}

TEST(on_a_grid_a_walk_goes_to_the_nearest_cell_but_never_between_corners)
{
    tr_map map = make_map(".A.\nA1.\n.2.\n");
    assert_walks(&map, -65, TR_UNIT, 0);
    assert_walks(&map, -55, TR_UNIT, TR_UNIT);
    assert_walks(&map, -25, 0, 0);
    assert_walks(&map, 45, 0, 0);
    assert_walks(&map, 180, 0, 0);
    assert_int_equal(tr_drive(&map, 0, TR_DOWN, TR_EXACT).obstacle.kind, TR_HULL);
    tr_map_free(&map);
}

TEST(among_walls_a_walk_follows_the_heading_and_stops_short)
{
    tr_map map = make_map("wall 0 0.57 1 0.58\ntank 1 0.5 0.5\n");
    assert_walks(&map, 143, -30, -40);
    assert_walks(&map, 0, 0, 10);
    tr_map_free(&map);
}

TEST(only_textbook_physics_drives_into_a_wall)
{
    tr_map map = make_map("wall 0 0.4 0.3 0.45\ntank 1 0.1 0.35\n");
    assert_int_equal(tr_drive(&map, 0, TR_UP, TR_EXACT).obstacle.kind, TR_WALL);
    assert_int_equal(tr_drive(&map, 0, TR_UP, TR_TEXTBOOK).hull.y0, 400);
    tr_map_free(&map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_grid_is_edited_cell_by_cell),
        cmocka_unit_test(erasing_cuts_a_hole_and_leaves_nothing_outside_the_arena),
        cmocka_unit_test(a_bad_edit_says_why_and_changes_nothing),
        cmocka_unit_test(undo_and_redo_know_what_is_saved_and_a_drive_is_one_step),
        cmocka_unit_test(only_the_oldest_versions_are_forgotten),
        cmocka_unit_test(whatever_is_edited_reads_back_in_its_own_spelling),
        cmocka_unit_test(on_a_grid_a_walk_goes_to_the_nearest_cell_but_never_between_corners),
        cmocka_unit_test(among_walls_a_walk_follows_the_heading_and_stops_short),
        cmocka_unit_test(a_barrel_needs_room_blocks_a_drive_and_gives_way_to_a_wall),
        cmocka_unit_test(only_textbook_physics_drives_into_a_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
