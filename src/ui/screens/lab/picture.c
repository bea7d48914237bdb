/* The lab's bars, its main picture, and the parts that its other pictures share. */
#include "teaching/explain/narrate.h"
#include "ui/arena/scene.h"
#include "ui/arena/tank_sprite.h"
#include "ui/screens/lab/parts.h"
#include "ui/screens/menus/option_labels.h"

enum {
    ROOMY_PANEL = 28, /* rows, for blank lines between the readings */
};

/* TRANSLATORS: the lab's five tabs, which share 45 columns. Hints that do not fit are left out. */
static const struct {
    const char *name, *keys;
} tabs[TAB_COUNT] = {
    {N_("Drive"),
     N_("{steps} drive  {earlier}{later} turn  {mode} mode  {view} view  {build} build  "
        "{inspect} inspect  {4} shapes  {help} help  {leave} leave  {fire} heading  {physics} "
        "physics  "
        "{next-tank} next tank  {zoom} zoom")},
    {N_("Walk"),
     N_("{up}{down} walk  {left}{right} {earlier}{later} turn  {mode} mode  {view} view  "
        "{build} build  {inspect} inspect  {4} shapes  {help} help  {leave} leave  {fire} heading  "
        "{next-tank} next tank  {zoom} zoom")},
    {N_("Compare"), N_("{up}{down} walk  {left}{right} {earlier}{later} turn  {more}{less} step  "
                       "{zoom} zoom  {inspect} inspect  {mode} mode  {help} help  {leave} leave  "
                       "{1}{2}{3} choose  {fire} heading")},
    {N_("View"),
     N_("{up}{down} walk  {left}{right} turn 5°  {earlier}{later} turn 1°  {Esc} back  "
        "{inspect} inspect  {help} help  {leave} leave  {next-tank} next tank  {build} build")},
    {N_("Build"),
     N_("{steps} move  {Enter} use  {undo} undo  {save} save  {play} play  {Esc} back  "
        "{help} help  {leave} leave  {redo} redo  {more}{less} cursor size  {zoom} zoom")},
};

int tab_of(const lab_state *lab)
{
    if (lab->is_building) {
        return TAB_BUILD;
    }
    return lab->is_first_person ? TAB_VIEW : (int)lab->mode;
}

static rect place_of_tab(int tab)
{
    rect place = {canvas_area().width - 1, 0, 0, 1};
    for (int later = TAB_COUNT - 1; later >= tab; later--) {
        place.width = text_width(tr_slice_of(_(tabs[later].name))) + 2;
        place.x -= place.width;
    }
    return place;
}

int tab_at(int x, int y)
{
    int tab = TAB_COUNT - 1;
    while (tab >= 0 && !holds(place_of_tab(tab), x, y)) {
        tab--;
    }
    return tab;
}

static void draw_bars(const lab_state *lab)
{
    draw_title(_("Lab"), "");
    for (int tab = 0; tab < TAB_COUNT; tab++) {
        const rect place = place_of_tab(tab);
        canvas_printf(place.x, 0, tab == tab_of(lab) ? on(INK_ACCENT) : plain(INK_DIM), " %s ",
                      _(tabs[tab].name));
        mouse_area(place);
    }
    /* TRANSLATORS: after a map's name. */
    const char *state = tr_workbench_is_unsaved(&lab->bench) ? _("(unsaved)") : "";
    const int start = text_width(tr_slice_of(_("Lab"))) + 3;
    const int room = place_of_tab(0).x - start - text_width(tr_slice_of(state)) - 2;
    canvas_text(draw_fitted(start, 0, tr_max(0, room), plain(INK_TEXT), lab_map(lab)->name) + 1, 0,
                plain(INK_DIM), state);
    draw_footer(_(tabs[tab_of(lab)].keys));
}

tr_real_point lab_focus(const lab_state *lab)
{
    if (lab->drag.kind != DRAG_NOTHING) {
        return lab->drag.focus;
    }
    return lab->is_building ? tr_real_point_of(tr_centre(cursor_box(lab))) : lab->study.start;
}

/* The panel starts level with the map, if that leaves it room. */
side_by_side lay_out_lab(const lab_state *lab)
{
    const tr_map *map = lab_map(lab);
    const tr_real_point focus = lab_focus(lab);
    /* Nothing can be built with a cursor that is less than a row high, so then begin close up. */
    const view usual = lay_out_beside(map, false, focus).seen;
    const bool too_small =
        lab->is_building && usual.is_whole && usual.scale * tr_in_units(lab->build.pitch) < 1.99;
    const bool starts_close = too_small || is_better_cropped(map);
    side_by_side layout = lay_out_beside(map, lab->zoomed != starts_close, focus);
    take_rows(&layout.panel,
              tr_min(layout.seen.area.y - 1 - layout.panel.y, layout.panel.height - ROOMY_PANEL));
    return layout;
}

style draw_numbered_row(rect row, int number, const char *name, bool selected)
{
    const style look = draw_list_row(row, selected);
    canvas_printf(row.x + 2, row.y, selected ? look : bold(INK_ACCENT), "%d", number);
    canvas_text(row.x + 4, row.y, look, name);
    mouse_key((rect){row.x, row.y, row.width, 1}, '0' + number);
    return look;
}

void draw_lab_pieces(const view *seen)
{
    const tr_map *map = seen->map;
    for (int32_t crate = 0; crate < map->crate_count; crate++) {
        draw_crate(seen, map->crates[crate].box, map->crates[crate].kind);
    }
    for (int32_t barrel = 0; barrel < map->barrel_count; barrel++) {
        draw_barrel(seen, map->barrels[barrel]);
    }
    tank_sprite sprites[TR_MAX_TANKS] = {0};
    for (int32_t tank = 0; tank < map->tank_count; tank++) {
        sprites[tank] = sprite_on_map(map, tank);
    }
    draw_tanks(seen, sprites, map->tank_count);
}

void draw_lab_message(const lab_state *lab, rect room, const char *otherwise)
{
    if (lab->message.length == 0) {
        draw_markup(room, plain(INK_TEXT), otherwise);
        return;
    }
    /* A long one covers what is above it, rather than lose its end. */
    const int spill =
        tr_max(0, wrapped_height(room.width, tr_text_string(&lab->message)) - room.height);
    room = (rect){room.x, room.y - spill, room.width, room.height + spill};
    canvas_fill(room, on(INK_BACKGROUND), ' ');
    draw_wrapped(room, bold(lab->message_ink), tr_text_string(&lab->message));
}

static void draw_overview(const lab_state *lab)
{
    const side_by_side layout = lay_out_lab(lab);
    mouse_area(layout.seen.area);
    draw_method(&layout.seen, lab, lab->method);
    label_axes(&layout.seen);

    rect room = layout.panel;
    const int gap = room.height >= ROOMY_PANEL ? 1 : 0;
    draw_heading(room, _("Tank"));
    take_rows(&room, 1);
    draw_reading(&room, READING_CENTRE, "%s", tr_name_real_point(lab->study.start).text);
    draw_reading(&room, READING_PHYSICS, "%s", physics_label(lab->options.physics));
    take_rows(&room, gap);
    draw_heading_reading(&room, lab);
    take_rows(&room, gap);
    draw_ray_reading(&room, lab);
    take_rows(&room, gap);
    draw_method_table(&room, lab);
    take_rows(&room, gap);
    draw_method_legend(&room, lab, lab->method);
    take_rows(&room, gap);
    if (lab->message.length == 0) {
        draw_method_verdict(&room, lab, lab->method);
    }
    take_rows(&room, lab->message.length == 0 ? 1 : 0);
    const rect tank = view_cell(&layout.seen, lab->study.start);
    rest_cursor(tank.x, tank.y);
    draw_lab_message(
        lab, room,
        room.height < 2
            ? ""
            : _("{1} {2} {3} choose a method.\n{4} tries shapes; {fire} types a heading."));
}

static void draw_lab(const void *subject)
{
    static void (*const bodies[TAB_COUNT])(const lab_state *) = {
        draw_overview, draw_overview, draw_method_comparison, draw_first_person, draw_builder};
    const lab_state *lab = subject;
    bodies[tab_of(lab)](lab);
    draw_bars(lab);
}

painter lab_picture(const lab_state *lab)
{
    return (painter){draw_lab, lab};
}
