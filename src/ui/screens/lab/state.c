/* The small changes and questions that the keys, the mouse and the pictures share. */
#include "ui/screens/lab/state.h"

#include "core/formats/map_text.h"
#include "core/game/map_check.h"

/* A letter for each colour that a grid can spell. The last is solid. */
static const char wall_letters[] = "AWNOYSGTCPMBX";

void lab_say(lab_state *lab, ink colour, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    tr_text_clear(&lab->message);
    tr_text_vprintf(&lab->message, format, values);
    va_end(values);
    lab->message_ink = colour;
}

void lab_say_error(lab_state *lab, const tr_error *error)
{
    lab_say(lab, INK_BAD, _("Problem: %s."), error->message);
}

void lab_refresh(lab_state *lab)
{
    const tr_map *map = lab_map(lab);
    builder *build = &lab->build;
    lab->tank = tr_min(tr_max(lab->tank, 0), map->tank_count - 1);
    lab->is_building = lab->is_building || lab->tank < 0;
    build->cursor.x = tr_clamp(build->cursor.x, 0, map->width - 1) / build->pitch * build->pitch;
    build->cursor.y = tr_clamp(build->cursor.y, 0, map->height - 1) / build->pitch * build->pitch;
    if (!lab->is_building) {
        const tr_tank_plan *tank = own_tank(lab);
        tr_study_ray(&lab->study, &map->arena, tr_centre(tank->hull), tr_reduced(tank->cannon),
                     tr_in_units(map->arena.cell_size) * lab->stride / 100);
    }
}

int tab_of(const lab_state *lab)
{
    if (lab->is_building) {
        return TAB_BUILD;
    }
    return lab->is_first_person ? TAB_VIEW : (int)lab->mode;
}

static void start_building(lab_state *lab)
{
    lab->is_building = true;
    lab->build.is_holding = false;
    lab->build.cursor = tr_centre(own_tank(lab)->hull);
}

void toggle_building(lab_state *lab)
{
    if (!lab->is_building) {
        start_building(lab);
    } else if (lab->tank < 0) {
        lab_say(lab, INK_BAD, _("Place a tank first: the ray needs one to start from."));
    } else {
        lab->is_building = false;
    }
}

void open_tab(lab_state *lab, int tab)
{
    if (lab->is_building != (tab == TAB_BUILD)) {
        toggle_building(lab);
    }
    if (tab != TAB_BUILD) {
        lab->is_first_person = tab == TAB_VIEW;
        lab->mode = tab < MODE_COUNT ? (lab_mode)tab : lab->mode;
    }
}

static tr_box box_at(const lab_state *lab, tr_point corner)
{
    const tr_box box = tr_box_at(corner, lab->build.pitch, lab->build.pitch);
    return tr_box_between(corner, tr_nearest_point(lab_map(lab)->arena.bounds, tr_corner(box, 3)));
}

tr_box cursor_box(const lab_state *lab)
{
    return box_at(lab, lab->build.cursor);
}

tr_wall_style wall_style_in_hand(const lab_state *lab)
{
    return tr_grid_wall_style(wall_letters[lab->build.variant[TOOL_WALL]]);
}

void change_variant(builder *build, int direction)
{
    static const int32_t counts[TOOL_COUNT] = {sizeof wall_letters - 1, 1, TR_MAX_PLAYERS,
                                               TR_CRATE_KIND_COUNT,     1, 1};
    build->variant[build->tool] =
        cycled(build->variant[build->tool], direction, counts[build->tool]);
}

tr_edit pending_edit(const lab_state *lab)
{
    const builder *build = &lab->build;
    const int32_t variant = build->variant[build->tool];
    const tr_box box = cursor_box(lab);
    const tr_box span =
        build->is_holding ? tr_bounding_box(box, box_at(lab, build->first_corner)) : box;
    switch (build->tool) {
    case TOOL_WALL:
        return (tr_edit){TR_BUILD_WALL, span, .style = wall_style_in_hand(lab)};
    case TOOL_ERASE:
        return (tr_edit){.kind = TR_ERASE, .box = span};
    case TOOL_TANK:
        return build->is_holding ? (tr_edit){TR_MOVE_TANK, box, .tank = build->held_tank}
                                 : (tr_edit){TR_ADD_TANK, box, .player = variant};
    case TOOL_CRATE:
        return (tr_edit){TR_ADD_CRATE, box, .crate = (tr_crate_kind)variant};
    case TOOL_BARREL:
        return (tr_edit){.kind = TR_ADD_BARREL, .box = box};
    default:
        return (tr_edit){.kind = TR_RESIZE, .box = lab_map(lab)->arena.bounds};
    }
}

tr_real_point lab_focus(const lab_state *lab)
{
    if (lab->drag.kind != DRAG_NOTHING) {
        return lab->drag.focus;
    }
    return lab->is_building ? tr_real_point_of(tr_centre(cursor_box(lab))) : lab->study.start;
}
