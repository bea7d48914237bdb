/* The editor's map, cursor and panel. */
#include "base/number.h"
#include "teaching/explain/labels.h"
#include "teaching/explain/narrate.h"
#include "ui/arena/pieces.h"
#include "ui/arena/scene.h"
#include "ui/screens/lab/panel.h"

static const char *colour_label(tr_colour colour)
{
    /* TRANSLATORS: the colours of walls. */
    static const char *const labels[TR_COLOUR_COUNT] = {
        N_("plain"),    N_("blue"),   N_("red"),    N_("green"), N_("yellow"), N_("cyan"),
        N_("magenta"),  N_("orange"), N_("purple"), N_("brown"), N_("grey"),   N_("white"),
        N_("dark red"), N_("brick"),  N_("olive"),  N_("teal")};
    return _(labels[colour]);
}

static bool is_on_tank(const lab_state *lab)
{
    return tr_map_tank_in(lab_map(lab), cursor_box(lab), -1) >= 0;
}

static void add_pending(arena_scene *picture, const lab_state *lab)
{
    const tr_edit edit = pending_edit(lab);
    if (edit.kind == TR_MOVE_TANK || (edit.kind == TR_ADD_TANK && !is_on_tank(lab))) {
        const tr_tank_plan tank = tr_tank_after(picture->seen.map, edit);
        add_box(picture, LAYER_AIR, tr_real_box_of(tank.hull),
                (paint){faded(player_ink(tank.player), 6), MATERIAL_MOVING, false});
    } else if (lab->build.is_holding) {
        add_box(picture, LAYER_AIR, tr_real_box_of(edit.box),
                edit.kind == TR_ERASE ? (paint){faded(INK_BAD, 8), MATERIAL_CLASH, false}
                                      : (paint){faded(INK_ACCENT, 8), MATERIAL_MOVING, false});
    }
    add_cursor(picture, cursor_box(lab));
}

static void draw_variant(int x, int y, style look, const lab_state *lab, build_tool tool)
{
    const int32_t variant = lab->build.variant[tool];
    const tr_map *map = lab_map(lab);
    if (tool == TOOL_WALL) {
        const tr_colour colour = wall_style_in_hand(lab).colour;
        canvas_fill((rect){x, y, 2, 1}, (style){map_ink(colour), INK_BACKGROUND, false}, L'█');
        canvas_text(x + 3, y, look,
                    wall_style_in_hand(lab).solid ? C_("wall", "solid") : colour_label(colour));
    } else if (tool == TOOL_TANK) {
        canvas_printf(x, y, on(player_ink(variant)), "P%d", (int)variant + 1);
        canvas_printf(x + 3, y, look, _("player %d (has %d)"), (int)variant + 1,
                      (int)tr_team_size(map, variant));
    } else if (tool == TOOL_CRATE) {
        draw_crate_sign(x, y, (tr_crate_kind)variant);
        canvas_text(x + 3, y, look, tr_crate_label((tr_crate_kind)variant));
    } else if (tool == TOOL_SIZE) {
        canvas_printf(x + 3, y, look, "%s × %s", tr_write_decimal(map->width, 3, 0).text,
                      tr_write_decimal(map->height, 3, 0).text);
    }
}

static void draw_tool(const void *subject, list_row row)
{
    /* TRANSLATORS: the editor's tools, in at most 9 columns. */
    const char *const names[TOOL_COUNT] = {C_("tool", "Wall"), C_("tool", "Erase"),
                                           C_("tool", "Tank"), C_("tool", "Crate"),
                                           C_("tool", "Size"), C_("tool", "Barrel")};
    const style look =
        draw_numbered_row(row.area, row.index + 1, names[row.index], row.is_selected);
    draw_variant(row.area.x + 6 + widest_of(names, TOOL_COUNT), row.area.y, look, subject,
                 (build_tool)row.index);
}

static void draw_tools(rect *room, const lab_state *lab)
{
    draw_heading(take_rows(room, 1), _("Tools"));
    draw_list(take_rows(room, TOOL_COUNT),
              (list_view){TOOL_COUNT, (int)lab->build.tool, draw_tool, lab, NULL});
    take_rows(room, 1);
}

static const char *instructions(const lab_state *lab)
{
    const bool holding = lab->build.is_holding;
    switch (lab->build.tool) {
    case TOOL_WALL:
        return holding
                   ? _("Move to the opposite corner, and press {Enter} to build. {Esc} cancels.")
                   : _("{Enter} marks a wall's first corner. {earlier}{later} change its "
                       "colour, or make it solid.");
    case TOOL_ERASE:
        return holding
                   ? _("Move to the opposite corner, and press {Enter} to erase. {Esc} cancels.")
                   : _("{Enter} marks the first corner of a box to erase.");
    case TOOL_TANK:
        if (holding) {
            return _("Move it, and press {Enter} to put it down. {Esc} cancels.");
        }
        return is_on_tank(lab) ? _("{Enter} picks up this tank, to move it.")
                               : _("{Enter} adds a tank here. {earlier}{later} change its player.");
    case TOOL_CRATE:
        return _(
            "{Enter} adds a crate, for games with the pickups rule. {earlier}{later} change its "
            "kind.");
    case TOOL_BARREL:
        return _("{Enter} adds a barrel, for games with the barrels rule.");
    default:
        return _("{Enter} asks for the arena's new size.");
    }
}

static void draw_facts(rect *room, const lab_state *lab)
{
    const tr_map *map = lab_map(lab);
    const tr_box box = lab->build.tool <= TOOL_ERASE ? pending_edit(lab).box : cursor_box(lab);
    draw_heading(take_rows(room, 1), _("Cursor"));
    if (map->is_grid) {
        draw_reading(room, READING_AT, _("column %d, row %d"), (int)(lab->build.cursor.x / TR_UNIT),
                     (int)((map->height - lab->build.cursor.y) / TR_UNIT - 1));
    } else {
        draw_reading(room, READING_AT, "%s",
                     tr_name_real_point(tr_real_point_of(lab->build.cursor)).text);
    }
    draw_reading(room, READING_COVERS, "%s × %s", tr_write_decimal(box.x1 - box.x0, 3, 0).text,
                 tr_write_decimal(box.y1 - box.y0, 3, 0).text);
    take_rows(room, 1);
    draw_heading(take_rows(room, 1), _("Map"));
    draw_reading(room, READING_WALLS, "%d", (int)map->wall_count);
    draw_reading(room, READING_TANKS,
                 tr_count_players(map) < 2 ? _("%d; a game needs 2 players") : "%d",
                 (int)map->tank_count);
    take_rows(room, 1);
}

void draw_builder(const lab_state *lab)
{
    side_by_side layout = lay_out_lab(lab);
    mouse_area(layout.seen.area);
    draw_tools(&layout.panel, lab);
    arena_scene picture = {.seen = layout.seen,
                           .shows = SHOW_FRAME | SHOW_AXES | SHOW_WALL_LABELS | SHOW_PIECES};
    if (lab->drag.kind == DRAG_NOTHING || lab->drag.kind == DRAG_TOOL) {
        add_pending(&picture, lab);
    }
    draw_scene(&picture);
    draw_facts(&layout.panel, lab);
    draw_lab_message(lab, layout.panel, instructions(lab));
}
