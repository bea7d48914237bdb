/* The arena as it is drawn: what is seen must be what the rules go by. */
#include <locale.h>
#include <math.h>

#include "base/embedded.h"
#include "support/games.h"
#include "support/terminal.h"
#include "ui/arena/scene.h"
#include "ui/term/display.h"

static const abilities kinds[] = {{GLYPHS_ALL, 256}, {GLYPHS_CONSOLE, 8}, {GLYPHS_ASCII, 0}};
static const rect rooms[] = {{0, 0, 42, 22},  {0, 0, 50, 22},  {0, 0, 42, 20}, {0, 0, 71, 33},
                             {0, 0, 120, 48}, {0, 0, 200, 61}, {0, 0, 30, 12}};

enum {
    WAYS = TR_COUNT_OF(kinds) * TR_COUNT_OF(rooms)
};

static view begin(int way, const tr_map *map)
{
    const rect room = rooms[way / TR_COUNT_OF(kinds)];
    canvas_begin(room.width, room.height, kinds[way % TR_COUNT_OF(kinds)]);
    return view_of_whole(room, map);
}

static void draw_all(view seen, const tr_state *state)
{
    seen.state = state;
    draw_scene(&(arena_scene){.seen = seen, .shows = SHOW_FRAME | SHOW_PIECES});
}

static rect painted_for(const view *seen, tr_box box)
{
    return snap_to_grain(view_pixels(seen, tr_real_box_of(box)), canvas_grain());
}

/* Negative if they overlap, 0 if they touch, and positive if they are apart. */
static int gap_between(rect a, rect b)
{
    return tr_max(tr_max(a.x - b.x - b.width, b.x - a.x - a.width),
                  tr_max(a.y - b.y - b.height, b.y - a.y - a.height));
}

static int sign_of(int value)
{
    return (value > 0) - (value < 0);
}

static rect rect_of(tr_box box)
{
    return (rect){box.x0, box.y0, box.x1 - box.x0, box.y1 - box.y0};
}

TEST(the_classic_map_fits_with_two_columns_and_a_row_to_a_step)
{
    tr_map map = make_map("classic");
    for (int way = 0; way < TR_COUNT_OF(kinds); way++) {
        const view seen = begin(way, &map);
        assert_true(seen.is_whole);
        assert_int_equal(seen.area.width, 40);
        assert_int_equal(seen.area.height, 20);
        const rect tank = view_cells(&seen, tr_real_box_of(map.tanks[0].hull));
        assert_int_equal(tank.x - seen.area.x, 4);
        assert_int_equal(tank.y - seen.area.y, 15);
        assert_true(tank.width == 4 && tank.height == 1);
    }
    tr_map_free(&map);
}

TEST(on_the_classic_map_a_tank_is_seen_to_touch_just_what_it_touches)
{
    tr_map map = make_map("classic");
    for (int way = 0; way < WAYS; way++) {
        const view seen = begin(way, &map);
        for (int place = 0; place < 19 * 20 && seen.area.height >= 20; place++) {
            const tr_point corner = {place % 19 * 50, place / 19 * 50};
            const tr_box hull = tr_default_tank(0, corner).hull;
            for (int32_t wall = 0; wall < map.wall_count; wall++) {
                assert_int_equal(sign_of(gap_between(painted_for(&seen, hull),
                                                     painted_for(&seen, map.walls[wall]))),
                                 sign_of(gap_between(rect_of(hull), rect_of(map.walls[wall]))));
            }
        }
    }
    tr_map_free(&map);
}

TEST(on_any_map_walls_that_touch_show_no_gap)
{
    for (const tr_embedded *file = tr_embedded_maps; file->name != NULL; file++) {
        tr_map map = make_map(file->name);
        for (int way = 0; way < WAYS; way++) {
            const view seen = begin(way, &map);
            for (int32_t a = 0; a < map.wall_count; a++) {
                for (tr_nearby near = tr_walls_near(&map.arena, tr_grown(map.walls[a], 1));
                     tr_next_wall(&near);) {
                    const tr_box other = map.walls[near.wall];
                    assert_true(gap_between(rect_of(map.walls[a]), rect_of(other)) > 0 ||
                                gap_between(painted_for(&seen, map.walls[a]),
                                            painted_for(&seen, other)) <= 0);
                }
            }
        }
        tr_map_free(&map);
    }
}

static int count_cells(rect area, bool (*counts)(shown_cell cell, int detail), int detail)
{
    int count = 0;
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            count += counts(canvas_cell(x, y), detail) ? 1 : 0;
        }
    }
    return count;
}

static bool is_not_floor(shown_cell cell, int floor_ink)
{
    return cell.glyph != ' ' || cell.look.back != floor_ink;
}

static bool is_digit(shown_cell cell, int digit)
{
    return cell.glyph == (uint32_t)('0' + digit);
}

TEST(no_wall_vanishes_however_thin)
{
    static const char *const maps[] = {
        "size 100 100\nwall 50 10 50.001 90\n",      "size 100 100\nwall 10 33.3 90 33.301\n",
        "size 1000 1000\nwall 7 7 7.001 7.001\n",    "size 100 100\nwall 0 0 0.001 100\n",
        "size 100 100\nwall 0 0 100 0.001\n",        "size 100 100\nwall 99.999 99.999 200 200\n",
        "size 1000 1\nwall 500 0.4 500.001 0.401\n", "size 1 1000\nwall 0.999 999.999 1 1000\n",
    };
    for (int i = 0; i < TR_COUNT_OF(maps); i++) {
        tr_map map = make_map(maps[i]);
        for (int way = 0; way < WAYS; way++) {
            const view seen = begin(way, &map);
            /* What lies beyond the edge must not be taken for the wall. */
            arena_scene picture = {.seen = seen};
            add_box(&picture, LAYER_FLOOR, region_in_view(&seen),
                    (paint){INK_FLOOR, MATERIAL_FLOOR, false});
            draw_scene(&picture);
            if (count_cells(seen.area, is_not_floor, INK_FLOOR) == 0) {
                fail_msg("the wall is not seen, in way %d, of:\n%s", way, maps[i]);
            }
        }
        tr_map_free(&map);
    }
}

static void assert_every_tank_is_labelled(const char *name)
{
    tr_map map = make_map(name);
    for (int way = 0; way < WAYS; way++) {
        const view seen = begin(way, &map);
        draw_all(seen, NULL);
        for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
            if (count_cells(seen.area, is_digit, player + 1) < tr_team_size(&map, player)) {
                fail_msg("a tank of player %d is not seen, in way %d, on %s", (int)player + 1, way,
                         name);
            }
        }
    }
    tr_map_free(&map);
}

TEST(no_tank_vanishes_however_small_or_crowded)
{
    for (const tr_embedded *file = tr_embedded_maps; file->name != NULL; file++) {
        assert_every_tank_is_labelled(file->name);
    }
    assert_every_tank_is_labelled("size 1000 1000\ntank 1 0 0\ntank 2 0.1 0\ntank 3 0 0.05\n"
                                  "tank 4 999.9 999.95\n");
    assert_every_tank_is_labelled("size 1 1000\ntank 1 0 500\ntank 2 0.5 500\n");
    assert_every_tank_is_labelled("size 1000 1\ntank 1 500 0\ntank 2 500 0.5\n");
}

TEST(a_tank_out_of_view_is_pointed_to_from_the_frame)
{
    tr_match *match = make_match("size 20 20\ntank 1 1 1\ntank 2 18 17\n", NULL);
    const tr_state *state = &match->history.now;
    for (int way = 0; way < WAYS; way++) {
        begin(way, &match->map);
        const view seen = view_of_map(canvas_area(), &match->map, false, focus_of(state));
        draw_all(seen, state);
        assert_false(seen.is_whole);
        assert_int_equal(count_cells(seen.area, is_digit, 1), 1);
        assert_int_equal(count_cells(inset(seen.area, -1, -1), is_digit, 2), 1);
        assert_true(view_of_map(canvas_area(), &match->map, true, focus_of(state)).is_whole);
    }
    tr_match_free(match);
}

TEST(every_map_is_in_true_proportion_and_within_its_room)
{
    for (const tr_embedded *file = tr_embedded_maps; file->name != NULL; file++) {
        tr_map map = make_map(file->name);
        for (int way = 0; way < WAYS; way++) {
            const view seen = begin(way, &map);
            const rect frame = inset(seen.area, -1, -1);
            assert_true(seen.is_whole && holds(canvas_area(), frame.x, frame.y));
            assert_true(
                holds(canvas_area(), frame.x + frame.width - 1, frame.y + frame.height - 1));
            /* A row is as tall as two columns are wide, and either side may be rounded up. */
            const double shape = (double)map.width / map.height;
            assert_near(seen.area.width, 2 * seen.area.height * shape, fmax(1, 2 * shape));
        }
        tr_map_free(&map);
    }
}

static uint32_t glyph_at(const view *seen, double x, double y)
{
    const rect cell = view_cell(seen, (tr_real_point){x, y});
    return canvas_cell(cell.x, cell.y).glyph;
}

TEST(brick_cracks_rubble_steel_and_barrels_differ_in_ascii)
{
    tr_match *match =
        make_match("size 1 1\ntank 1 0 0.5 angle=270\ntank 2 0.9 0\nwall 0.3 0.4 0.4 0.7\n"
                   "wall 0.6 0.8 0.7 0.9 solid=on\nbarrel 0.6 0.2\n",
                   "cover=2 barrels=1");
    static const char after_shots[] = "#%,";
    for (int shots = 0; shots < 3; shots++) {
        const view seen = begin(2, &match->map);
        draw_all(seen, &match->history.now);
        const uint32_t left = glyph_at(&seen, 0.31, 0.525);
        const uint32_t struck = left != ' ' ? left : glyph_at(&seen, 0.34, 0.525);
        assert_int_equal(struck, after_shots[shots]);
        assert_int_equal(glyph_at(&seen, 0.36, 0.525), '#');
        assert_int_equal(glyph_at(&seen, 0.61, 0.825), 'X');
        assert_int_equal(glyph_at(&seen, 0.61, 0.225), '(');
        play_actions(match, "fire 270; fire 180");
    }
    tr_match_free(match);
}

TEST(a_cannon_stops_at_a_wall_and_at_the_frame)
{
    tr_match *match = make_match(
        "size 1 1\ntank 1 0.2 0.5 angle=270\ntank 2 0.5 0.95\nwall 0.3 0.4 0.35 0.7\n", NULL);
    const view seen = begin(2, &match->map);
    draw_all(seen, &match->history.now);
    assert_int_equal(glyph_at(&seen, 0.31, 0.525), '#');
    assert_int_equal(glyph_at(&seen, 0.29, 0.525), '>');
    for (int x = seen.area.x; x < seen.area.x + seen.area.width; x++) {
        assert_int_equal(canvas_cell(x, seen.area.y - 1).glyph, '=');
    }
    tr_match_free(match);
}

TEST(forty_five_degrees_goes_two_columns_to_a_row)
{
    tr_map map = make_map("size 1 1\n");
    const view seen = begin(0, &map);
    arena_scene picture = {.seen = seen};
    add_line(&picture, LAYER_LINES, (tr_real_point){0, 0}, (tr_real_point){1, 1},
             (pen){INK_SHELL, DOTS_SOLID, false});
    draw_scene(&picture);
    for (int row = 0; row < 20; row++) {
        const rect expected = {seen.area.x + 2 * row, seen.area.y + 19 - row, 2, 1};
        assert_int_equal(count_cells(expected, is_not_floor, INK_FLOOR), 2);
    }
    assert_in_range(count_cells(seen.area, is_not_floor, INK_FLOOR), 40, 60);
    tr_map_free(&map);
}

TEST(layers_keep_their_order_however_figures_are_added)
{
    tr_map map = make_map("size 1 1\ntank 1 0.1 0.5\ntank 2 0.8 0.5\nwall 0.4 0.4 0.6 0.6\n");
    const view seen = begin(2, &map);
    const tr_real_box strip = {0, 0.5, 1, 0.55};
    arena_scene picture = {.seen = seen, .shows = SHOW_PIECES};
    add_signs(&picture, LAYER_AIR, (tr_real_box){0.8, 0.5, 1, 0.55}, plain(INK_TEXT), 'a');
    add_signs(&picture, LAYER_WALLS, (tr_real_box){0.5, 0.5, 1, 0.55}, plain(INK_TEXT), 'w');
    add_signs(&picture, LAYER_FLOOR, strip, plain(INK_TEXT), 'f');
    draw_scene(&picture);
    assert_int_equal(glyph_at(&seen, 0.01, 0.525), 'f');
    assert_int_equal(glyph_at(&seen, 0.16, 0.525), '1');
    assert_int_equal(glyph_at(&seen, 0.41, 0.525), '#');
    assert_int_equal(glyph_at(&seen, 0.51, 0.525), 'w');
    assert_int_equal(glyph_at(&seen, 0.86, 0.525), 'a');
    tr_map_free(&map);
}

TEST(an_armour_tag_hides_no_part_of_a_tank)
{
    /* At this scale a hull is a row and a half high, so it fills only half of the row above. */
    tr_match *match =
        make_match("size 1 1\ntank 1 0.2 0.5 angle=270 armour=3\ntank 2 0.7 0.5\n", NULL);
    canvas_begin(62, 32, kinds[0]);
    arena_scene picture = {.seen = view_of_whole(canvas_area(), &match->map),
                           .shows = SHOW_PIECES | SHOW_ARMOUR};
    picture.seen.state = &match->history.now;
    draw_scene(&picture);
    assert_int_equal(glyph_at(&picture.seen, 0.24, 0.48), L'♥');
    assert_int_not_equal(glyph_at(&picture.seen, 0.24, 0.55), L'♥');
    tr_match_free(match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_classic_map_fits_with_two_columns_and_a_row_to_a_step),
        cmocka_unit_test(on_the_classic_map_a_tank_is_seen_to_touch_just_what_it_touches),
        cmocka_unit_test(on_any_map_walls_that_touch_show_no_gap),
        cmocka_unit_test(no_wall_vanishes_however_thin),
        cmocka_unit_test(no_tank_vanishes_however_small_or_crowded),
        cmocka_unit_test(a_tank_out_of_view_is_pointed_to_from_the_frame),
        cmocka_unit_test(every_map_is_in_true_proportion_and_within_its_room),
        cmocka_unit_test(brick_cracks_rubble_steel_and_barrels_differ_in_ascii),
        cmocka_unit_test(a_cannon_stops_at_a_wall_and_at_the_frame),
        cmocka_unit_test(layers_keep_their_order_however_figures_are_added),
        cmocka_unit_test(an_armour_tag_hides_no_part_of_a_tank),
        cmocka_unit_test(forty_five_degrees_goes_two_columns_to_a_row),
    };
    setlocale(LC_CTYPE, utf8_locale());
    return cmocka_run_group_tests(tests, NULL, NULL);
}
