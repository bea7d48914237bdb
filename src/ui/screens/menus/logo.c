/* The menu's picture. */
#include "ui/screens/menus/logo.h"

#include "ui/term/painting.h"
#include "ui/widgets/big_text.h"

enum {
    TANK_WIDTH = 13,
    GAP = 2,
};

static int square_size(void)
{
    return canvas_area().width >= 156 && canvas_area().height >= 36 ? 2 : 1;
}

int logo_rows(void)
{
    /* The small letters end half-way down a row; the large ones need a row to keep clear. */
    return big_text_size("T", square_size()).height + square_size() - 1;
}

static void draw_side_on_tank(int x, int y, int32_t player)
{
    static const char *const rows[] = {
        "   ####      ", //
        "  ######=====", //
        "##########   ", //
        "=o=o=o=o=o=  ", //
        " =========   ", //
    };
    static const sprite_part parts[] = {{'#', INK_OWN, MATERIAL_LETTERING},
                                        {'=', INK_LINE, MATERIAL_TRACK},
                                        {'o', INK_DIM, MATERIAL_WHEEL},
                                        {0}};
    paint_sprite(big_squares(x, y, square_size(), TANK_WIDTH),
                 &(sprite){rows, TR_COUNT_OF(rows), parts},
                 (sprite_pose){.colour = player_ink(player), .is_mirrored = player != 0});
}

void draw_logo(rect area)
{
    const int size = square_size();
    const int width = big_text_size("TANK ROYALE", size).width;
    const int x = area.x + (area.width - width) / 2;
    draw_big_text(x, area.y, size, INK_TEXT, "TANK");
    draw_big_text(x + width - big_text_size("ROYALE", size).width, area.y, size, INK_ACCENT,
                  "ROYALE");
    draw_side_on_tank(x - (TANK_WIDTH + GAP) * size, area.y, 0);
    draw_side_on_tank(x + width + GAP * size, area.y, 1);
}
