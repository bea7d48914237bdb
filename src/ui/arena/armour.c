/* Hearts, or "3/5" where the terminal has none. */
#include "ui/arena/armour.h"

#include "base/text.h"
#include "teaching/explain/names.h"

enum {
    /* Drawing on this row measures a text without showing it. */
    NO_ROW = -1,
};

int draw_armour(int x, int y, int width, style look, const tank_sprite *tank)
{
    tr_text hearts = {0};
    if (tank->full_armour > width) {
        tr_text_printf(&hearts, "♥%d", (int)tank->armour);
    } else {
        for (int32_t i = 0; i < tank->full_armour; i++) {
            tr_text_add(&hearts, i < tank->armour ? "♥" : "♡");
        }
    }
    const tr_phrase numbers = tr_phrase_of("%d/%d", (int)tank->armour, (int)tank->full_armour);
    x = canvas_text(x, y, look, best_spelling(tr_text_string(&hearts), numbers.text));
    tr_text_free(&hearts);
    return x;
}

static int put_damage(int x, int y, int32_t damage)
{
    return canvas_printf(x, y, on(INK_FIRE), "-%d", (int)damage);
}

void draw_damage(const view *seen, rect hull, int32_t damage, int rows)
{
    const rect area = seen->area;
    const int width = put_damage(0, NO_ROW, damage);
    const int x = hull.x + hull.width / 2;
    const int y = hull.y - 2 >= area.y ? hull.y - rows : hull.y + hull.height - 1 + rows;
    if (holds(inset(area, -4, -4), x, y)) {
        put_damage(tr_clamp(x - width / 2, area.x, area.x + area.width - width),
                   tr_clamp(y, area.y, area.y + area.height - 1), damage);
    }
}

/* What a tag might hide. */
typedef struct {
    const view *seen;
    const pieces *things;
    rect tags[TR_MAX_TANKS]; /* empty until they are placed */
} surroundings;

static bool is_bare_floor(int x, int y)
{
    return material_looks[canvas_paint_at(x, y).kind].height == HEIGHT_GROUND;
}

static bool is_free(const surroundings *around, int x, int y)
{
    for (int32_t i = 0; i < around->things->tank_count; i++) {
        if (tank_touches_cell(around->seen, &around->things->tanks[i], x, y) ||
            holds(around->tags[i], x, y)) {
            return false;
        }
    }
    return is_bare_floor(x * CELL_WIDTH, y * CELL_HEIGHT) &&
           is_bare_floor(x * CELL_WIDTH, y * CELL_HEIGHT + SQUARE);
}

static rect place_beside(const surroundings *around, rect hull, int width)
{
    const rect area = around->seen->area;
    const int x = hull.x + (hull.width - width) / 2;
    const int inward = tr_clamp(x, area.x, area.x + area.width - width);
    const rect places[] = {
        {inward, hull.y - 1, width, 1},          {inward, hull.y + hull.height, width, 1},
        {hull.x + hull.width, hull.y, width, 1}, {hull.x - width, hull.y, width, 1},
        {inward, hull.y - 2, width, 1},          {inward, hull.y + hull.height + 1, width, 1}};
    for (int i = 0; i < TR_COUNT_OF(places); i++) {
        bool is_clear = true;
        for (int column = 0; column < width; column++) {
            is_clear = is_clear && is_free(around, places[i].x + column, places[i].y);
        }
        if (is_clear) {
            return places[i];
        }
    }
    /* The panel has it too, so better no tag than one that hides something. */
    return (rect){0, NO_ROW, width, 1};
}

/* "♥6→4" for damage that is foretold, and "♥4-2" for damage done. Returns the next column. */
static int put_tag(int x, int y, const tank_sprite *tank, bool shows_armour, armour_loss loss)
{
    if (loss.amount > 0 && loss.is_foretold) {
        const tr_phrase change =
            tr_phrase_of("%d→%d", (int)tank->armour, (int)tr_max(0, tank->armour - loss.amount));
        return canvas_printf(x, y, on(INK_SHELL), "%s%s", best_spelling("♥", ""), change.text);
    }
    if (shows_armour) {
        x = draw_armour(x, y, 0, bold(tank->colour), tank);
    }
    return loss.amount > 0 ? put_damage(x, y, loss.amount) : x;
}

/* Returns the cells that it took beside the hull. */
static rect draw_tag(const surroundings *around, const tank_sprite *tank, armour_loss loss)
{
    const rect hull = tank_cells(around->seen, tank);
    if (tank->full_armour == 0 ||
        !holds(inset(around->seen->area, -hull.width, 0), hull.x, hull.y)) {
        return (rect){0};
    }
    const style look = on(tank->colour);
    const int on_hull = draw_armour(0, NO_ROW, 0, look, tank);
    /* A lower picture has no row to spare. */
    const bool fits = label_cells(around->seen, tank).y + 1 < hull.y + hull.height &&
                      on_hull <= hull.width && (!canvas_shows_pictures() || hull.height >= 4);
    if (fits && tank->armour > 0) {
        draw_armour(hull.x + (hull.width - on_hull) / 2, label_cells(around->seen, tank).y + 1, 0,
                    look, tank);
    }
    const bool shows_armour = !fits && tank->armour > 0;
    const rect place = place_beside(around, hull, put_tag(0, NO_ROW, tank, shows_armour, loss));
    put_tag(place.x, place.y, tank, shows_armour, loss);
    return place;
}

void draw_armour_tags(const view *seen, const pieces *things,
                      const armour_loss losses[TR_MAX_TANKS])
{
    surroundings around = {.seen = seen, .things = things};
    for (int32_t i = 0; i < things->tank_count; i++) {
        around.tags[i] = draw_tag(&around, &things->tanks[i], losses[i]);
    }
}
