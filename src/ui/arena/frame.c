/* Axes, the legend, and arrows to tanks out of view. */
#include "ui/arena/frame.h"

#include <math.h>

#include "base/number.h"
#include "teaching/explain/labels.h"
#include "ui/arena/walls.h"
#include "ui/widgets/widgets.h"

enum {
    NARROWEST_WITH_AXES = 24
};

static rect foot_of_frame(const view *seen)
{
    return (rect){seen->area.x, seen->area.y + seen->area.height, seen->area.width, 1};
}

void draw_arena_frame(const view *seen, const char *title, bool is_solid)
{
    const rect frame = inset(seen->area, -1, -1);
    if (!is_solid) {
        draw_frame(frame, FRAME_DOUBLE, INK_LINE, title);
        return;
    }
    canvas_fill(frame, on(faded(INK_WALL, 6)), ' ');
    if (title != NULL && frame.width > 8) {
        draw_fitted(frame.x + 3, frame.y, frame.width - 6, bold(INK_TEXT), title);
    }
}

static tr_digits coordinate(double units, double side)
{
    return tr_write_rounded(fmin(units, side), 2, 0);
}

void label_axes(const view *seen)
{
    const tr_real_box part = region_in_view(seen);
    const tr_real_box all = seen->bounds;
    const rect foot = foot_of_frame(seen);
    const style look = plain(INK_DIM);
    if (foot.width >= NARROWEST_WITH_AXES) {
        canvas_printf(foot.x, seen->area.y - 1, look, " y=%s ", coordinate(part.y1, all.y1).text);
        canvas_printf(foot.x, foot.y, look, " (%s, %s) ", coordinate(part.x0, all.x1).text,
                      coordinate(part.y0, all.y1).text);
        draw_right_aligned(foot, look,
                           tr_phrase_of(" x=%s ", coordinate(part.x1, all.x1).text).text);
    }
}

/* Writes the label in `*room`, and returns the column for its sign; or -1 if it does not fit. */
static int add_entry(rect *room, int sign_width, const char *label)
{
    const int width = sign_width + text_width(tr_slice_of(label)) + 3;
    if (width > room->width) {
        return -1;
    }
    const int x = room->x + 1;
    canvas_fill((rect){room->x, room->y, width, 1}, plain(INK_DIM), ' ');
    canvas_text(x + sign_width + 1, room->y, plain(INK_TEXT), label);
    room->x += width;
    room->width -= width;
    return x;
}

static bool has_crate(const pieces *things, tr_crate_kind kind)
{
    bool found = false;
    for (int32_t i = 0; i < things->crate_count; i++) {
        found = found || crate_among(things, i).kind == kind;
    }
    return found;
}

/* NULL if there is none. */
static const tr_wall_style *first_wall(const tr_map *map, bool is_steel)
{
    for (int32_t wall = 0; wall < map->wall_count; wall++) {
        if (map->wall_styles[wall].solid == is_steel) {
            return &map->wall_styles[wall];
        }
    }
    return NULL;
}

void draw_legend(const view *seen, const pieces *things, bool has_firing_places)
{
    rect room = foot_of_frame(seen);
    for (tr_crate_kind kind = 0; kind < TR_CRATE_KIND_COUNT; kind++) {
        const int x = has_crate(things, kind) ? add_entry(&room, 2, tr_crate_label(kind)) : -1;
        if (x >= 0) {
            draw_crate_sign(x, room.y, kind);
        }
    }
    /* TRANSLATORS: barrel, brick and steel are a legend, which has little room. */
    const int barrel = things->barrel_count > 0 ? add_entry(&room, 2, _("barrel")) : -1;
    if (barrel >= 0) {
        draw_barrel_sign(barrel, room.y, seen, things->barrels[0]);
    }
    for (int is_steel = 0; is_steel < 2 && shows_materials(seen); is_steel++) {
        const tr_wall_style *look = first_wall(seen->map, is_steel);
        const int x = look != NULL ? add_entry(&room, 2, is_steel ? _("steel") : _("brick")) : -1;
        if (x >= 0) {
            canvas_paint(pixels_of((rect){x, room.y, 2, 1}),
                         wall_paint(*look, is_steel ? MATERIAL_STEEL : MATERIAL_BRICK));
        }
    }
    const int dot = has_firing_places ? add_entry(&room, 1, _("can still fire")) : -1;
    if (dot >= 0) {
        canvas_put(dot, room.y, plain(side_ink(seen->map, seen->state->player)), L'•');
    }
}

/* Where a line from the middle of the view to the tank crosses the frame. */
static void point_to(const view *seen, const tank_sprite *tank, rect cell)
{
    const rect area = seen->area;
    const tr_real_point half = {(area.width + 1) / 2.0, (area.height + 1) / 2.0};
    const tr_real_point away = {cell.x - (area.x - 1 + half.x), cell.y - (area.y - 1 + half.y)};
    const bool sideways = fabs(away.x) / half.x > fabs(away.y) / half.y;
    const double share = sideways ? half.x / fabs(away.x) : half.y / fabs(away.y);
    const int x = tr_clamp((int)lround(area.x - 1 + half.x + away.x * share), area.x - 1,
                           area.x + area.width - 1);
    const int y = (int)lround(area.y - 1 + half.y + away.y * share);
    const char *arrow = sideways ? (away.x < 0 ? "◀" : "▶") : (away.y < 0 ? "▲" : "▼");
    if (sideways && away.x > 0) {
        canvas_printf(x, y, on(tank->colour), "%d%s", (int)tank->player + 1, arrow);
    } else {
        canvas_printf(x, y, on(tank->colour), "%s%d", arrow, (int)tank->player + 1);
    }
}

void point_to_hidden_tanks(const view *seen, const pieces *things)
{
    for (int32_t i = 0; i < things->tank_count; i++) {
        const tank_sprite *tank = &things->tanks[i];
        const rect cell = view_cell(seen, tr_real_point_of(tr_centre(tank->hull)));
        if (!tank->is_wreck && !holds(seen->area, cell.x, cell.y)) {
            point_to(seen, tank, cell);
        }
    }
}

rect within_frame(const view *seen, rect cells)
{
    const rect area = seen->area;
    return holds(area, cells.x, cells.y)
               ? cells
               : (rect){tr_clamp(cells.x, area.x - 1, area.x + area.width),
                        tr_clamp(cells.y, area.y - 1, area.y + area.height), 1, 1};
}

rect nearest_side_of_frame(const view *seen, tr_real_point point)
{
    const rect frame = inset(seen->area, -1, -1);
    const tr_real_point far = {seen->bounds.x1 - point.x, seen->bounds.y1 - point.y};
    if (fmin(point.x, far.x) < fmin(point.y, far.y)) {
        return (rect){point.x < far.x ? frame.x : frame.x + frame.width - 1, frame.y, 1,
                      frame.height};
    }
    return (rect){frame.x, point.y < far.y ? frame.y + frame.height - 1 : frame.y, frame.width, 1};
}
