/* The menu's picture. */
#include "ui/screens/menus/logo.h"

#include "ui/widgets/big_text.h"

enum {
    TANK_WIDTH = 13,
    TANK_HEIGHT = 5,
    GAP = 2,
};

static int pixel_size(void)
{
    return canvas_area().width >= 156 && canvas_area().height >= 36 ? 2 : 1;
}

int logo_rows(void)
{
    /* The small letters end half-way down a row; the large ones need a row to keep clear. */
    return big_text_size("T", pixel_size()).height + pixel_size() - 1;
}

static void draw_side_on_tank(int x, int y, int32_t player)
{
    static const char rows[TANK_HEIGHT][TANK_WIDTH + 1] = {
        "   ####      ", "  ######=====", "##########   ", "=o=o=o=o=o=  ", " =========   ",
    };
    const int size = pixel_size();
    for (int row = 0; row < TANK_HEIGHT; row++) {
        for (int column = 0; column < TANK_WIDTH; column++) {
            const char part = rows[row][player == 0 ? column : TANK_WIDTH - 1 - column];
            const ink colour = part == '#' ? player_ink(player) : part == '=' ? INK_LINE : INK_DIM;
            if (part != ' ') {
                canvas_paint((rect){2 * (x + column * size), 2 * y + row * size, 2 * size, size},
                             colour);
            }
        }
    }
}

void draw_logo(rect area)
{
    const int size = pixel_size();
    const int width = big_text_size("TANK ROYALE", size).width;
    const int x = area.x + (area.width - width) / 2;
    draw_big_text(x, area.y, size, INK_TEXT, "TANK");
    draw_big_text(x + width - big_text_size("ROYALE", size).width, area.y, size, INK_ACCENT,
                  "ROYALE");
    if (canvas_can_paint()) {
        draw_side_on_tank(x - (TANK_WIDTH + GAP) * size, area.y, 0);
        draw_side_on_tank(x + width + GAP * size, area.y, 1);
    }
}
