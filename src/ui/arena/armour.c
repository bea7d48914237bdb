/* Hearts, or "3/5" where the terminal has none. */
#include "ui/arena/armour.h"

#include <limits.h>

enum {
    /* Drawing on this row measures a text without showing it. */
    NO_ROW = -1,
    FIRST_BRAILLE = 0x2800,
};

bool any_tank_has_armour(const tr_state *state)
{
    bool any = false;
    for (int32_t tank = 0; tank < tr_tank_count(state); tank++) {
        any = any || state->tanks[tank].full_armour > 1;
    }
    return any;
}

/* Returns the next column. */
static int put_armour(int x, int y, int width, style look, const tank_sprite *tank)
{
    if (canvas_abilities().glyphs != GLYPHS_ALL) {
        return canvas_printf(x, y, look, "%d/%d", (int)tank->armour, (int)tank->full_armour);
    }
    if (tank->full_armour > width) {
        return canvas_printf(x, y, look, "♥%d", (int)tank->armour);
    }
    canvas_fill((rect){x, y, tank->full_armour, 1}, look, L'♡');
    canvas_fill((rect){x, y, tank->armour, 1}, look, L'♥');
    return x + tank->full_armour;
}

void draw_armour(int x, int y, int width, style look, const tank_sprite *tank)
{
    put_armour(x, y, width, look, tank);
}

static int put_damage(int x, int y, int32_t damage)
{
    return canvas_printf(x, y, on(INK_FIRE), "-%d", (int)damage);
}

void draw_damage(const view *seen, rect cell, int32_t damage)
{
    const rect area = seen->area;
    const int width = put_damage(0, NO_ROW, damage);
    if (holds(inset(area, -4, -4), cell.x, cell.y)) {
        put_damage(tr_clamp(cell.x - width / 2, area.x, area.x + area.width - width),
                   tr_clamp(cell.y, area.y, area.y + area.height - 1), damage);
    }
}

/* How much would be lost by drawing over this cell: nothing for floor, and most for a tank. */
static int worth_of_cell(const view *seen, int x, int y)
{
    if (!holds(seen->area, x, y) || !holds(canvas_area(), x, y)) {
        return 1000;
    }
    const shown_cell cell = canvas_cell(x, y);
    const bool is_blank =
        cell.glyph == ' ' || cell.glyph == '.' || cell.glyph == L'·' || cell.glyph >= FIRST_BRAILLE;
    const int fore = is_blank ? INK_KEEP : cell.look.fore & 0xFF;
    const int back = cell.look.back & 0xFF;
    if ((back >= INK_PLAYER && back < INK_OF_MAP) || (fore >= INK_PLAYER && fore < INK_OF_MAP)) {
        return 30;
    }
    if (!view_is_floor(seen, view_point(seen, (tr_real_point){x + 0.5, 2 * y + 1}))) {
        return 2;
    }
    return back == INK_SHELL || back == INK_BARREL || back >= INK_OF_MAP || fore >= INK_OF_MAP ? 8
                                                                                               : 0;
}

static rect place_beside(const view *seen, rect hull, int width)
{
    const int x = hull.x + (hull.width - width) / 2;
    const int inward = tr_clamp(x, seen->area.x, seen->area.x + seen->area.width - width);
    const rect places[] = {{inward, hull.y - 1, width, 1},
                           {inward, hull.y + hull.height, width, 1},
                           {hull.x + hull.width, hull.y, width, 1},
                           {hull.x - width, hull.y, width, 1}};
    rect best = places[0];
    int least = INT_MAX;
    for (int i = 0; i < TR_COUNT_OF(places); i++) {
        int hidden = 0;
        for (int column = 0; column < width; column++) {
            hidden += worth_of_cell(seen, places[i].x + column, places[i].y);
        }
        if (hidden < least) {
            least = hidden;
            best = places[i];
        }
    }
    /* Better no tag than one that hides a tank's number. */
    return least < 30 * width ? best : (rect){0, NO_ROW, width, 1};
}

void draw_armour_tag(const view *seen, const tank_sprite *tank, int32_t damage)
{
    const rect hull = tank_cells(seen, tank);
    if (tank->full_armour == 0 || !holds(inset(seen->area, -hull.width, 0), hull.x, hull.y)) {
        return;
    }
    const rect old = canvas_clip(seen->area);
    const style look = on(tank->colour);
    const int between_tracks = hull.width - 2 * tr_max(1, (hull.width + 1) / 6);
    const int on_hull = put_armour(0, NO_ROW, between_tracks, look, tank);
    const bool fits = hull.height >= 2 && on_hull <= hull.width;
    if (fits && tank->armour > 0) {
        put_armour(hull.x + (hull.width - on_hull) / 2, hull.y + (hull.height + 1) / 2,
                   between_tracks, look, tank);
    }
    const int tag = fits || tank->armour == 0 ? 0 : put_armour(0, NO_ROW, 0, look, tank);
    const int width = tag + (damage > 0 ? put_damage(0, NO_ROW, damage) : 0);
    const rect place = place_beside(seen, hull, width);
    if (tag > 0) {
        put_armour(place.x, place.y, 0, (style){tank->colour, INK_FLOOR, true}, tank);
    }
    if (damage > 0) {
        put_damage(place.x + tag, place.y, damage);
    }
    canvas_unclip(old);
}
