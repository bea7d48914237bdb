/* The canvas, what each kind of terminal makes of it, and wrapping text on it. */
#include <locale.h>

#include "base/escape.h"
#include "base/text.h"
#include "support/terminal.h"
#include "ui/settings/settings.h"
#include "ui/term/display.h"
#include "ui/term/painting.h"
#include "ui/widgets/widgets.h"

static const abilities colourful = {GLYPHS_ALL, 256};
static const abilities eight_colours = {GLYPHS_ALL, 8};
static const abilities bare = {GLYPHS_ASCII, 0};

static const paint wall = {INK_WALL, MATERIAL_WALL, false};
static const pen shell = {INK_SHELL, DOTS_SOLID, false};

static void add_character(tr_text *text, uint32_t character)
{
    char bytes[4];
    tr_text_add_slice(
        text, (tr_slice){bytes, character != 0 ? tr_encode_character(character, bytes) : 0});
}

/* `expected` has a | at the end of each row. */
static void assert_shows(const char *expected)
{
    tr_text text = {0};
    for (int y = 0; y < canvas_area().height; y++) {
        for (int x = 0; x < canvas_area().width; x++) {
            const shown_cell cell = canvas_cell(x, y);
            add_character(&text, cell.glyph);
            for (int i = 0; i < TR_COUNT_OF(cell.marks); i++) {
                add_character(&text, cell.marks[i]);
            }
        }
        tr_text_add(&text, "|");
    }
    assert_string_equal(tr_text_string(&text), expected);
    tr_text_free(&text);
}

TEST(what_falls_outside_the_clip_is_dropped)
{
    canvas_begin(6, 3, colourful);
    assert_int_equal(canvas_text(-2, 0, plain(INK_TEXT), "abcdefghij"), 8);
    canvas_text(0, 3, plain(INK_TEXT), "below");
    const rect outer = canvas_clip((rect){1, 1, 3, 9});
    const rect inner = canvas_clip((rect){2, 2, 9, 9});
    canvas_fill((rect){-9, -9, 99, 99}, plain(INK_TEXT), '#');
    canvas_unclip(inner);
    canvas_text(0, 1, plain(INK_TEXT), "012345");
    canvas_paint((tr_real_box){8, 0, 12, 12}, (paint){INK_BRICK, MATERIAL_BRICK, false});
    canvas_dot(-1, 4, shell);
    canvas_unclip(outer);
    canvas_put(5, 2, plain(INK_TEXT), '!');
    assert_shows("cdefgh| 123  |  ## !|");
    canvas_begin(2, 1, colourful);
    assert_shows("  |");
}

TEST(control_characters_are_spelt_out)
{
    canvas_begin(18, 1, colourful);
    canvas_text(0, 0, plain(INK_TEXT), "a\033[2J\xFF\a");
    assert_shows("a\\x1b[2J\\xff\\x07  |");
    assert_int_equal(text_width(tr_slice_of("a\033")), 5);
}

TEST(a_wide_character_is_shown_whole_or_not_at_all)
{
    canvas_begin(5, 3, colourful);
    for (int y = 0; y < 3; y++) {
        assert_int_equal(canvas_text(0, y, plain(INK_TEXT), "戦車戦"), 6);
    }
    canvas_put(0, 1, plain(INK_TEXT), 'a');
    canvas_put(3, 2, plain(INK_TEXT), 'b');
    assert_shows("戦車 |a 車 |戦 b |");
}

TEST(combining_marks_stay_with_their_character)
{
    canvas_begin(6, 3, colourful);
    assert_int_equal(canvas_text(0, 0, plain(INK_TEXT), "Jose\u0301!"), 5);
    canvas_text(0, 1, on(INK_ACCENT), "\u0301か\u3099o\u0323\u0302");
    canvas_text(0, 2, plain(INK_TEXT), "e\u0301\u0301\u0301\u0301\u0301\u0301e\u0301");
    canvas_put(1, 2, plain(INK_TEXT), 'a');
    assert_shows("Jose\u0301! |か\u3099o\u0323\u0302   |e\u0301\u0301\u0301\u0301a    |");
    canvas_begin(6, 1, bare);
    canvas_text(0, 0, plain(INK_TEXT), "Jose\u0301!");
    assert_shows("Jose! |");
}

TEST(ascii_has_a_stand_in_for_everything)
{
    canvas_begin(10, 1, bare);
    canvas_text(0, 0, plain(INK_TEXT), "╔═45°→é戦₂");
    canvas_dot(18, 3, shell);
    assert_shows("+=45>e?2 .|");
}

TEST(pixels_and_dots_make_their_characters)
{
    canvas_begin(5, 1, colourful);
    canvas_paint((tr_real_box){1, 0, 4, 2}, wall);
    canvas_paint((tr_real_box){4, 0, 6, 4}, wall);
    canvas_dot(6, 0, shell);
    canvas_dot(7, 3, shell);
    canvas_put(4, 0, plain(INK_TEXT), 'x');
    canvas_dot(8, 0, shell);
    assert_shows("▙▄ ⢁x|");
    /* What is above is the background, under a lower block. */
    assert_int_equal(canvas_cell(0, 0).look.back, INK_WALL);
    assert_int_equal(canvas_cell(1, 0).look.fore, INK_BACKGROUND);
    assert_int_equal(canvas_cell(1, 0).look.back, INK_WALL);
    assert_int_equal(canvas_cell(2, 0).look.back, INK_WALL);
    canvas_put(2, 0, plain(INK_TEXT), 'y');
    assert_int_equal(canvas_cell(2, 0).look.back, INK_WALL);
}

TEST(a_third_colour_in_a_cell_leaves_no_hole)
{
    canvas_begin(1, 1, colourful);
    canvas_paint((tr_real_box){1, 0, 2, 4}, (paint){INK_GOOD, MATERIAL_PLAIN, false});
    canvas_paint((tr_real_box){0, 0, 1, 2}, (paint){INK_BAD, MATERIAL_PLAIN, false});
    assert_shows("▖|");
    assert_int_equal(canvas_cell(0, 0).look.fore, INK_BACKGROUND);
    assert_int_equal(canvas_cell(0, 0).look.back, INK_GOOD);
}

TEST(a_level_edge_is_drawn_to_an_eighth_of_a_row)
{
    canvas_begin(CELL_PIXELS - 1, 1, colourful);
    for (int x = 0; x < CELL_PIXELS - 1; x++) {
        for (int i = CELL_PIXELS - 1 - x; i < CELL_PIXELS; i++) {
            canvas_paint_pixel(x * CELL_WIDTH + i % CELL_WIDTH, i / CELL_WIDTH, wall);
        }
    }
    assert_shows("▁▂▃▄▅▆▇|");
}

static void paint_samples(abilities can)
{
    static const material kinds[] = {MATERIAL_BRICK, MATERIAL_STEEL, MATERIAL_RING, MATERIAL_SHADE,
                                     MATERIAL_PLACE};
    canvas_begin(2 * TR_COUNT_OF(kinds), 1, can);
    for (int i = 0; i < TR_COUNT_OF(kinds); i++) {
        canvas_paint(pixels_of((rect){2 * i, 0, 2, 1}), (paint){INK_BAD, kinds[i], false});
    }
}

TEST(a_material_is_a_texture_a_colour_or_a_sign_as_the_terminal_allows)
{
    paint_samples(colourful);
    assert_shows("─┬·       |");
    assert_int_equal(canvas_cell(4, 0).look.back, INK_BAD);
    assert_int_equal(canvas_cell(6, 0).look.back, INK_BAD);
    assert_int_equal(canvas_cell(8, 0).look.back, INK_BACKGROUND);
    paint_samples(eight_colours);
    assert_shows("─┬· ~~  ··|");
    assert_int_equal(canvas_cell(6, 0).look.back, INK_BACKGROUND);
    paint_samples(bare);
    assert_shows("##XX~~  ..|");
}

TEST(what_spares_walls_goes_only_on_the_floor)
{
    canvas_begin(4, 2, bare);
    canvas_paint(pixels_of((rect){1, 0, 1, 2}), wall);
    canvas_paint(pixels_of((rect){0, 0, 3, 1}), (paint){INK_FIRE, MATERIAL_FIRE, true});
    dot_line((tr_real_point){0, 7}, (tr_real_point){8, 7}, (pen){INK_SHELL, DOTS_SOLID, true});
    assert_shows("*#* |.#..|");
}

TEST(specks_of_wall_add_up_to_a_shade_and_then_to_a_wall)
{
    canvas_begin(2, 1, bare);
    canvas_paint((tr_real_box){0, 0, 1, 1}, wall);
    for (int i = 0; i < 4; i++) {
        canvas_paint((tr_real_box){2, i, 3, i + 1}, wall);
    }
    assert_shows(":#|");
}

TEST(a_sprite_is_turned_mirrored_and_stretched_to_fill_its_box)
{
    static const char *const rows[] = {"bs", "f "};
    static const sprite_part parts[] = {{'b', DARKER(INK_OWN, 4), MATERIAL_BRICK},
                                        {'s', INK_STEEL, MATERIAL_STEEL},
                                        {'f', INK_FIRE, MATERIAL_FIRE},
                                        {0}};
    const sprite picture = {rows, 2, parts};
    canvas_begin(11, 2, bare);
    paint_sprite(pixels_of((rect){0, 0, 2, 2}), &picture, (sprite_pose){.colour = INK_GOOD});
    paint_sprite(pixels_of((rect){3, 0, 2, 2}), &picture,
                 (sprite_pose){.colour = INK_GOOD, .quarter_turns = 1});
    paint_sprite(pixels_of((rect){6, 0, 4, 2}), &picture,
                 (sprite_pose){.colour = INK_GOOD, .is_mirrored = true});
    assert_shows("#X X  XX## |*  #*   ** |");
    assert_int_equal(canvas_cell(0, 0).look.fore, DARKER(INK_GOOD, 4));
}

TEST(shades_go_towards_black_and_white_where_there_are_many_colours)
{
    const int direct = 1 << 24;
    assert_int_equal(colour_number(PALETTE_DARK, INK_WALL, direct), 0x808080);
    assert_int_equal(colour_number(PALETTE_DARK, DARKER(INK_WALL, 8), direct), 0x404040);
    assert_int_equal(colour_number(PALETTE_DARK, LIGHTER(INK_WALL, 8), direct), 0xBFBFBF);
    assert_int_equal(colour_number(PALETTE_DARK, DARKER(INK_WALL, 8), 256), 238);
    assert_int_equal(colour_number(PALETTE_DARK, DARKER(INK_WALL, 8), 8), 7);
}

TEST(text_wraps_at_spaces_and_newlines)
{
    canvas_begin(9, 5, colourful);
    const char *text = "one two three\n\nfour five";
    assert_int_equal(draw_wrapped(canvas_area(), plain(INK_TEXT), text), 4);
    assert_shows("one two  |three    |         |four five|         |");
    assert_int_equal(wrapped_height(9, text), 4);
    assert_int_equal(wrapped_height(8, text), 5);
    assert_int_equal(wrapped_height(9, ""), 0);
    assert_int_equal(wrapped_height(0, "abc"), 3);
}

TEST(a_sum_or_a_point_is_not_broken_if_it_would_fit)
{
    canvas_begin(10, 5, colourful);
    draw_wrapped(canvas_area(), plain(INK_TEXT), "points y = 0.2 at (1, -2.5) 100 + 200 + 3");
    assert_shows("points    |y = 0.2 at|(1, -2.5) |100       |+ 200 + 3 |");
    assert_int_equal(wrapped_height(10, "hits wall 3. Bang"), 3);
}

TEST(a_long_word_is_broken_and_stays_within_its_area)
{
    canvas_begin(7, 3, colourful);
    assert_int_equal(draw_wrapped((rect){1, 0, 5, 2}, plain(INK_TEXT), "/a/戦車/longer"), 3);
    assert_shows(" /a/戦 | 車/lo |       |");
}

TEST(markup_shows_the_keys_in_force_and_plain_text_is_not_markup)
{
    canvas_begin(16, 4, colourful);
    const char *markup = "{steps} {fire} {Esc}";
    draw_markup((rect){0, 0, 16, 1}, plain(INK_TEXT), markup);
    settings_in_force()->keys = keymap_for(KEYS_AZERTY);
    keymap_bind(&settings_in_force()->keys, CONTROL_UP, 1, INPUT_UP);
    draw_markup((rect){0, 1, 16, 1}, plain(INK_TEXT), markup);
    draw_markup_for(1, (rect){0, 2, 16, 1}, plain(INK_TEXT), markup);
    draw_wrapped((rect){0, 3, 16, 1}, plain(INK_TEXT), "{fire}");
    assert_shows("wasd q Esc      |zqsd a Esc      |↑qsd a Esc      |{fire}          |");
    assert_int_equal(draw_markup((rect){.width = 6}, plain(INK_TEXT), markup), 2);
    *settings_in_force() = usual_settings();
}

TEST(a_footer_leaves_out_whole_hints_and_a_line_ends_in_an_ellipsis)
{
    canvas_begin(17, 2, colourful);
    draw_fitted(0, 0, 6, plain(INK_TEXT), "Crossroads");
    draw_fitted(7, 0, 6, plain(INK_TEXT), "Plains");
    draw_footer("{fire} aim  {undo} take it back  {leave} leave");
    assert_shows("Cross… Plains    | q aim  x leave  |");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_falls_outside_the_clip_is_dropped),
        cmocka_unit_test(control_characters_are_spelt_out),
        cmocka_unit_test(a_wide_character_is_shown_whole_or_not_at_all),
        cmocka_unit_test(ascii_has_a_stand_in_for_everything),
        cmocka_unit_test(pixels_and_dots_make_their_characters),
        cmocka_unit_test(combining_marks_stay_with_their_character),
        cmocka_unit_test(a_third_colour_in_a_cell_leaves_no_hole),
        cmocka_unit_test(a_level_edge_is_drawn_to_an_eighth_of_a_row),
        cmocka_unit_test(a_material_is_a_texture_a_colour_or_a_sign_as_the_terminal_allows),
        cmocka_unit_test(what_spares_walls_goes_only_on_the_floor),
        cmocka_unit_test(specks_of_wall_add_up_to_a_shade_and_then_to_a_wall),
        cmocka_unit_test(a_sprite_is_turned_mirrored_and_stretched_to_fill_its_box),
        cmocka_unit_test(shades_go_towards_black_and_white_where_there_are_many_colours),
        cmocka_unit_test(text_wraps_at_spaces_and_newlines),
        cmocka_unit_test(a_sum_or_a_point_is_not_broken_if_it_would_fit),
        cmocka_unit_test(a_long_word_is_broken_and_stays_within_its_area),
        cmocka_unit_test(markup_shows_the_keys_in_force_and_plain_text_is_not_markup),
        cmocka_unit_test(a_footer_leaves_out_whole_hints_and_a_line_ends_in_an_ellipsis),
    };
    setlocale(LC_CTYPE, utf8_locale());
    *settings_in_force() = usual_settings();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
