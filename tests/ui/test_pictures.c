/* A picture never lies about a collision; and what a fight leaves on the floor. */
#include <locale.h>
#include <string.h>

#include "base/embedded.h"
#include "base/text.h"
#include "support/games.h"
#include "support/terminal.h"
#include "ui/arena/effects.h"
#include "ui/arena/sights.h"
#include "ui/term/display.h"

/* What a board leaves for the arena in windows of 80x24, 100x30, 120x36, 160x48 and 200x60. */
static const rect rooms[] = {
    {0, 0, 56, 22}, {0, 0, 76, 28}, {0, 0, 95, 34}, {0, 0, 127, 46}, {0, 0, 159, 58}};
static const abilities kinds[] = {{GLYPHS_ALL, 256}, {GLYPHS_ALL, 8}, {GLYPHS_ASCII, 0}};

static arena_scene begin(rect room, abilities can, const tr_state *state)
{
    canvas_begin(room.width, room.height, can);
    arena_scene picture = {.seen = view_of_map(room, state->setup->map, false, focus_of(state)),
                           .shows = SHOW_PIECES};
    picture.seen.state = state;
    return picture;
}

static bool is_floor(ink colour)
{
    return colour == INK_FLOOR || colour == INK_TILE || colour == INK_SHADOW;
}

/* What the terminal shows in the upper (0) or lower (1) half of a cell. */
static ink shown_in(int x, int y, int half)
{
    const shown_cell cell = canvas_cell(x, y);
    /* Other blocks than ▄ are a gun's, and signs lie on the floor. */
    const bool is_fore =
        cell.glyph == L'▄' ? half == 1 : cell.glyph != ' ' && is_floor(unshaded(cell.look.back));
    return unshaded(is_fore ? cell.look.fore : cell.look.back);
}

static bool is_of_a_wall(ink colour)
{
    return colour == INK_BRICK || colour == INK_STEEL || colour >= INK_OF_MAP;
}

static bool is_of_a_barrel(ink colour)
{
    return colour == INK_BARREL || colour == INK_GOLD || colour == INK_WHITE || colour == INK_SOOT;
}

static bool is_near_a_tank(const view *seen, int x, int y)
{
    bool is_near = false;
    for (int32_t tank = 0; tank < tr_tank_count(seen->state); tank++) {
        const tank_sprite sprite = sprite_in_game(seen->state, tank);
        for (int i = 0; i < 9; i++) {
            is_near = is_near || tank_touches_cell(seen, &sprite, x + i % 3 - 1, y + i / 3 - 1);
        }
    }
    return is_near;
}

/* Holds the middle of a half cell against the rules. Only a gun may lie over floor or a crate. */
static bool is_truthful(const view *seen, int x, int y, int half)
{
    const tr_state *state = seen->state;
    tr_real_point middle = point_in_cell(seen, x, y);
    middle.y += canvas_grain().height == SQUARE ? (1 - 2 * half) / seen->scale : 0;
    const tr_box spot = tr_grown(tr_box_at(tr_rounded_point(middle), 0, 0), 1);
    const tr_obstacle met = tr_obstacle_in(view_walls(seen), spot);
    const ink colour = shown_in(x, y, half);
    bool is_on_an_edge = false;
    bool is_in_a_crate = false;
    const pieces things = pieces_in(seen);
    for (int32_t i = 0; i < things.crate_count + things.barrel_count + things.tank_count; i++) {
        const int32_t later = i - things.crate_count;
        const tr_box box = later < 0 ? crate_among(&things, i).box
                           : later < things.barrel_count
                               ? things.barrels[later]
                               : things.tanks[later - things.barrel_count].hull;
        is_on_an_edge |= tr_overlap(box, spot) && !tr_overlap(tr_grown(box, -2), spot);
        is_in_a_crate |= later < 0 && tr_overlap(box, spot);
    }
    if (met.kind == TR_EDGE || is_on_an_edge) {
        return true;
    }
    if (met.kind == TR_WALL) {
        return is_of_a_wall(colour);
    }
    if (tr_barrel_in(state, spot) >= 0) {
        return is_of_a_barrel(colour);
    }
    if (tr_tank_in(state, spot, -1) >= 0) {
        return !is_floor(colour);
    }
    return is_floor(colour) != is_in_a_crate || is_near_a_tank(seen, x, y);
}

static void assert_truthful(rect room, abilities can, const tr_state *state)
{
    arena_scene picture = begin(room, can, state);
    const view *seen = &picture.seen;
    draw_scene(&picture);
    for (int at = 0; at < 2 * seen->area.width * seen->area.height; at++) {
        const int x = seen->area.x + at / 2 % seen->area.width;
        const int y = seen->area.y + at / 2 / seen->area.width;
        if (!is_truthful(seen, x, y, at % 2)) {
            fail_msg("%s in %d x %d with %d colours: column %d of row %d lies", seen->map->name,
                     room.width, room.height, can.colours, x, y);
        }
    }
    const pieces things = pieces_in(seen);
    for (int32_t i = 1; i < things.barrel_count; i++) {
        assert_int_equal(view_squares(seen, things.barrels[i]).height,
                         view_squares(seen, things.barrels[0]).height);
    }
}

TEST(barrels_fill_their_boxes_and_crates_spare_walls)
{
    tr_match *refinery = make_match("refinery", "brawl seed=5");
    tr_match *foundry = make_match("foundry", "brawl seed=3");
    assert_truthful(rooms[3], kinds[0], &refinery->history.now);
    assert_truthful(rooms[2], kinds[0], &foundry->history.now);
    assert_truthful(rooms[1], kinds[0], &foundry->history.now);
    tr_match_free(refinery);
    tr_match_free(foundry);
}

TEST(on_every_map_what_is_seen_is_what_is_there)
{
    tr_angle angle = 0;
    for (const tr_embedded *file = tr_embedded_maps; file->name != NULL; file++) {
        tr_match *match = make_match(file->name, "brawl seed=3");
        tr_state state = match->history.now;
        for (int way = 0; way < TR_COUNT_OF(rooms) * TR_COUNT_OF(kinds); way++) {
            for (int32_t tank = 0; tank < tr_tank_count(&state); tank++) {
                angle = (angle + 37 * TR_DEGREE) % TR_FULL_TURN;
                state.tanks[tank].cannon = angle;
            }
            assert_truthful(rooms[way / TR_COUNT_OF(kinds)], kinds[way % TR_COUNT_OF(kinds)],
                            &state);
        }
        tr_match_free(match);
    }
}

static bool is_dotted(shown_cell cell)
{
    return cell.glyph > 0x2800 && cell.glyph <= 0x28FF;
}

TEST(a_shot_along_the_top_of_a_wall_is_seen_to_pass_it)
{
    tr_match *match = make_match("size 1.35 1\nwall 0.4 0.45 1.1 0.5\n"
                                 "tank 1 0 0.45 width=0.1 height=0.1\ntank 2 1.2 0.8\n",
                                 "brawl pickups=0 barrels=0");
    const tr_state *state = &match->history.now;
    tr_outcome shot;
    tr_preview_first_leg(state, (tr_action){TR_FIRE, .angle = 270 * TR_DEGREE}, &shot);
    for (int room = 0; room < 4; room += 3) {
        arena_scene picture = begin(rooms[room], kinds[0], state);
        add_forecast(&picture, &shot);
        draw_scene(&picture);
        const rect above = view_cell(&picture.seen, (tr_real_point){0.6, 0.501});
        assert_true(is_dotted(canvas_cell(above.x, above.y)));
        const rect end = view_cell(&picture.seen, (tr_real_point){shot.end.x - 0.001, 0.501});
        assert_int_equal(canvas_cell(end.x, end.y).glyph, L'○');
    }
    tr_match_free(match);
}

TEST(the_limit_of_range_leaves_shadows_whole)
{
    tr_match *match = make_match("brickyard", "brawl seed=5");
    arena_scene picture = begin(rooms[3], kinds[0], &match->history.now);
    add_range_limit(&picture, 0);
    draw_scene(&picture);
    int dotted = 0;
    for (int at = 0; at < rooms[3].width * rooms[3].height; at++) {
        const int x = at % rooms[3].width;
        const int y = at / rooms[3].width;
        if (is_dotted(canvas_cell(x, y))) {
            const cell_contents cell = canvas_contents(x, y);
            assert_int_equal(cell.pixels[0].colour, cell.pixels[CELL_PIXELS - 1].colour);
            dotted++;
        }
    }
    assert_true(dotted > 20);
    tr_match_free(match);
}

TEST(a_crate_says_what_it_gives_and_thin_steel_has_rivets)
{
    tr_match *match = make_match("size 1.35 1\nwall 0.4 0.2 0.6 0.25 solid=on\n"
                                 "crate range 0.5 0.5\ntank 1 0 0 width=0.1 height=0.1\n"
                                 "tank 2 1.2 0.8 width=0.1 height=0.1\n",
                                 "brawl");
    for (int room = 0; room < 4; room += 3) {
        arena_scene picture = begin(rooms[room], kinds[0], &match->history.now);
        draw_scene(&picture);
        tr_text letters = {0};
        int rivets = 0;
        for (int at = 0; at < rooms[room].width * rooms[room].height; at++) {
            const shown_cell cell = canvas_cell(at % rooms[room].width, at / rooms[room].width);
            tr_text_printf(&letters, "%c", cell.glyph < 128 ? (int)cell.glyph : ' ');
            rivets +=
                cell.look.fore == DARKER(INK_STEEL, 7) || cell.look.back == DARKER(INK_STEEL, 7);
        }
        assert_non_null(strstr(tr_text_string(&letters), room == 0 ? "gun" : "range"));
        assert_int_equal(rivets, room == 0 ? 0 : 4);
        tr_text_free(&letters);
    }
    tr_match_free(match);
}

static uint64_t hash_of_cells(rect area)
{
    uint64_t hash = 0;
    for (int at = 0; at < area.width * area.height; at++) {
        const shown_cell cell = canvas_cell(area.x + at % area.width, area.y + at / area.width);
        hash = (hash + cell.glyph + ((uint64_t)cell.look.back << 32)) * 1099511628211U;
    }
    return hash;
}

static uint64_t look_of_hull(rect room, const tr_state *state)
{
    arena_scene picture = begin(room, kinds[0], state);
    draw_scene(&picture);
    return hash_of_cells(view_cells(&picture.seen, tr_real_box_of(state->tanks[0].hull)));
}

TEST(a_hull_shows_its_class_and_its_facing_even_when_walled_in)
{
    for (int room = 0; room < TR_COUNT_OF(rooms); room++) {
        uint64_t looks[TR_CLASS_COUNT * 4];
        for (int i = 0; i < TR_COUNT_OF(looks); i++) {
            static const char *const classes[] = {"scout", "standard", "heavy", "artillery"};
            tr_text map = {0};
            tr_text_printf(&map,
                           "size 1.35 1\ntank 1 0 0 width=0.1 height=0.1 class=%s angle=%d\n"
                           "tank 2 1 0.5\nwall 0.1 0 0.2 0.2\nwall 0 0.1 0.1 0.2\n",
                           classes[i / 4], i % 4 * 90);
            tr_match *match = make_match(tr_text_string(&map), "classes=1");
            looks[i] = look_of_hull(rooms[room], &match->history.now);
            for (int other = 0; other < i; other++) {
                /* Arrows cover some of the smallest hulls, and with that their class. */
                assert_true(looks[i] != looks[other] || (room < 2 && i / 4 != other / 4));
            }
            tr_match_free(match);
            tr_text_free(&map);
        }
    }
}

static uint64_t look_with(const battle_scars *scars, const tr_state *state)
{
    arena_scene picture = begin(rooms[0], kinds[0], state);
    picture.scars = scars;
    draw_scene(&picture);
    return hash_of_cells(picture.seen.area);
}

TEST(scars_are_the_same_whether_watched_or_recalled)
{
    static const char *const actions[] = {"up",   "down",    "right", "fire 200",
                                          "down", "fire 30", "up"};
    tr_match *match = make_match("size 1.35 1\ntank 1 0 0.5\ntank 2 1.2 0.8\n", NULL);
    tr_history *history = &match->history;
    battle_scars watched = {0};
    battle_scars recalled;
    uint64_t looks[2 * MOST_SCARS / 50 + 1];
    for (int i = 0; i < 2 * MOST_SCARS; i++) {
        const tr_state before = history->now;
        if (i % 50 == 0) {
            looks[i / 50] = look_with(&watched, &before);
            assert_true((looks[i / 50] == look_with(NULL, &before)) == (i == 0));
        }
        const tr_outcome outcome = play_actions(match, actions[i % TR_COUNT_OF(actions)]);
        add_scars(&watched, &before, &outcome);
    }
    for (int i = TR_COUNT_OF(looks) - 1; i >= 0; i--) {
        tr_history_seek(history, 50 * i);
        recall_scars(&recalled, history);
        assert_true(look_with(&recalled, &history->now) == looks[i]);
    }
    tr_match_free(match);
}

/* The most cells that are on fire at one time. */
static int fire_in(effect moving, const tr_state *state)
{
    int most = 0;
    for (int tenth = 0; tenth < 10; tenth++) {
        arena_scene picture = begin(rooms[0], kinds[2], state);
        moving.progress = tenth / 10.0;
        add_effect(&picture, &moving);
        draw_scene(&picture);
        int count = 0;
        for (int at = 0; at < rooms[0].width * rooms[0].height; at++) {
            const uint32_t glyph = canvas_cell(at % rooms[0].width, at / rooms[0].width).glyph;
            count += glyph == '*' || glyph == '@';
        }
        most = tr_max(most, count);
    }
    return most;
}

TEST(the_killing_blow_is_the_biggest_explosion)
{
    tr_match *match = make_match(
        "size 1.35 1\ntank 1 0 0.5\ntank 2 0.7 0.5 armour=1\nbarrel 0.6 0.5\n", "brawl seed=1");
    const tr_outcome shot = play_actions(match, "fire 270");
    const tr_state *after = &match->history.now;
    int32_t blast = 0;
    while (blast < shot.event_count && shot.events[blast].kind != TR_EVENT_EXPLODED) {
        blast++;
    }
    assert_true(destroys_a_tank(&shot) && blast < shot.event_count);
    const int kill = fire_in((effect){&shot, PHASE_DAMAGE, 0, 0}, after);
    assert_in_range(fire_in((effect){&shot, PHASE_BARREL, 0, blast}, after), 1, kill - 1);
    assert_in_range(fire_in((effect){&shot, PHASE_BURST, 0, 0}, after), 1, kill - 1);
    tr_match_free(match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(barrels_fill_their_boxes_and_crates_spare_walls),
        cmocka_unit_test(on_every_map_what_is_seen_is_what_is_there),
        cmocka_unit_test(a_shot_along_the_top_of_a_wall_is_seen_to_pass_it),
        cmocka_unit_test(the_limit_of_range_leaves_shadows_whole),
        cmocka_unit_test(a_crate_says_what_it_gives_and_thin_steel_has_rivets),
        cmocka_unit_test(a_hull_shows_its_class_and_its_facing_even_when_walled_in),
        cmocka_unit_test(scars_are_the_same_whether_watched_or_recalled),
        cmocka_unit_test(the_killing_blow_is_the_biggest_explosion),
    };
    setlocale(LC_CTYPE, utf8_locale());
    return cmocka_run_group_tests(tests, NULL, NULL);
}
