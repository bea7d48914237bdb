/* The lab's whole screen: its tabs, the overview, and the three methods side by side. */
#include "ui/screens/lab/picture.h"

#include <math.h>

#include "base/number.h"
#include "teaching/explain/labels.h"
#include "teaching/explain/narrate.h"
#include "ui/screens/lab/panel.h"

enum {
    COMPARISON_TEXT_ROWS = 7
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

static rect place_of_tab(int tab)
{
    rect place = {canvas_area().width - 1, 0, 0, 1};
    for (int later = TAB_COUNT - 1; later >= tab; later--) {
        place.width = string_width(_(tabs[later].name)) + 2;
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
    const int start = string_width(_("Lab")) + 3;
    const int room = place_of_tab(0).x - start - string_width(state) - 2;
    canvas_text(draw_fitted(start, 0, tr_max(0, room), plain(INK_TEXT), lab_map(lab)->name) + 1, 0,
                plain(INK_DIM), state);
    draw_footer(_(tabs[tab_of(lab)].keys));
}

static void draw_overview(const lab_state *lab)
{
    const side_by_side layout = lay_out_lab(lab);
    mouse_area(layout.seen.area);
    draw_method(&layout.seen, lab, lab->method);

    rect room = layout.panel;
    const int gap = room.height >= ROOMY_PANEL ? 1 : 0;
    draw_heading(take_rows(&room, 1), _("Tank"));
    draw_reading(&room, READING_CENTRE, "%s", tr_name_real_point(lab->study.start).text);
    draw_reading(&room, READING_PHYSICS, "%s", tr_physics_label(lab->options.physics));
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

/* All of the ray, as far as the stepped one goes; or zoomed, just where it should end. */
static tr_real_box region_of(const lab_state *lab)
{
    const double cell = tr_in_units(lab_map(lab)->arena.cell_size);
    const tr_real_point hit = lab->study.by[TR_EXACT_TEST].end;
    const tr_real_point from = lab->zoomed ? hit : lab->study.start;
    const tr_real_point to = lab->zoomed ? hit : lab->study.by[TR_FIXED_STEPS].end;
    const double margin = lab->zoomed ? 1.25 * cell : 0.75 * cell;
    return (tr_real_box){fmin(from.x, to.x) - margin, fmin(from.y, to.y) - margin,
                         fmax(from.x, to.x) + margin, fmax(from.y, to.y) + margin};
}

static void draw_column(rect room, const lab_state *lab, tr_method method)
{
    const int height = tr_min(room.height - COMPARISON_TEXT_ROWS - 1, room.width * 2 / 3);
    const view seen = view_of_region((rect){room.x, room.y + 1, room.width, height}, lab_map(lab),
                                     region_of(lab));
    draw_numbered_row(room, (int)method + 1, _(tr_method_names[method]), method == lab->method);
    draw_method(&seen, lab, method);
    take_rows(&room, height + 1);
    room.x++;
    room.width--;
    draw_method_legend(&room, lab, method);
    draw_method_costs(&room, lab, method);
    draw_method_verdict(&room, lab, method);
}

static void draw_method_comparison(const lab_state *lab)
{
    const rect body = body_area();
    const int width = (body.width - TR_METHOD_COUNT + 1) / TR_METHOD_COUNT;
    for (int method = 0; method < TR_METHOD_COUNT; method++) {
        draw_column((rect){method * (width + 1), body.y, width, body.height - 1}, lab,
                    (tr_method)method);
    }
    const tr_angle heading = tr_reduced(own_tank(lab)->cannon);
    /* TRANSLATORS: with one of the next two sentences after it, this has one row of 78 columns. */
    const tr_phrase angles =
        tr_phrase_of(_("Heading %s° (in maths, %s°)."), tr_write_decimal(heading, 2, 0).text,
                     tr_write_decimal(tr_mathematical_angle(heading), 2, 0).text);
    const tr_phrase advice = tr_phrase_of("%s %s", angles.text,
                                          lab->study.fault == TR_OVERSHOT
                                              ? _("Try a long step {more}, and aim at a corner.")
                                              : _("Try a shorter step: press {less}."));
    draw_lab_message(lab, (rect){1, body.y + body.height - 1, body.width - 2, 1}, advice.text);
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
