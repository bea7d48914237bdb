/* The lab's loop, and the keys that work all through it. */
#include "ui/screens/lab/lab.h"

#include <stdarg.h>

#include "ui/screens/check/own_code.h"
#include "ui/screens/lab/parts.h"
#include "ui/widgets/dialogs.h"

enum {
    FIRST_STRIDE = 50
};

void lab_say(lab_state *lab, ink colour, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    tr_text_clear(&lab->message);
    tr_text_vprintf(&lab->message, format, values);
    va_end(values);
    lab->message_ink = colour;
}

void lab_complain(lab_state *lab, const tr_error *error)
{
    tr_text text = {0};
    add_error_text(&text, NULL, error);
    lab_say(lab, INK_BAD, "%s", tr_text_string(&text));
    tr_text_free(&text);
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
        const tr_tank_plan *tank = &map->tanks[lab->tank];
        tr_study_ray(&lab->study, &map->arena, tr_centre(tank->hull), tr_reduced(tank->cannon),
                     tr_in_units(map->arena.cell_size) * lab->stride / 100);
    }
}

bool lab_open(lab_state *lab, const tr_map *map, const char *source, const tr_options *options)
{
    const tr_length step = tr_tank_after(map, (tr_edit){.kind = TR_ADD_TANK}).step;
    *lab = (lab_state){.options = *options, .stride = FIRST_STRIDE, .build = {.pitch = step}};
    if (!tr_workbench_init(&lab->bench, map)) {
        return false;
    }
    lab->tank = tr_tank_numbered(map, 0, 1);
    suggest_save_name(lab, source);
    lab_say(lab, INK_TEXT, "%s", map->note);
    lab_refresh(lab);
    return true;
}

void lab_close(lab_state *lab)
{
    tr_text_free(&lab->message);
    tr_ray_study_free(&lab->study);
    tr_workbench_free(&lab->bench);
}

static void toggle_building(lab_state *lab)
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

static void undo_or_redo(lab_state *lab, bool backwards)
{
    lab->build.is_holding = false;
    if (backwards ? tr_workbench_undo(&lab->bench) : tr_workbench_redo(&lab->bench)) {
        lab_say(lab, INK_TEXT, "%s", backwards ? _("Undone.") : _("Redone."));
    } else {
        lab_say(lab, INK_TEXT, "%s",
                backwards ? _("There is nothing to undo.") : _("There is nothing to redo."));
    }
}

/* Esc closes the innermost thing that is open. False if that is the lab itself. */
static bool step_back(lab_state *lab)
{
    if (lab->is_building && lab->build.is_holding) {
        lab->build.is_holding = false;
    } else if (lab->is_building && lab->tank >= 0) {
        lab->is_building = false;
    } else if (!lab->is_building && lab->is_first_person) {
        lab->is_first_person = false;
    } else {
        return false;
    }
    return true;
}

/* With --code, the lab opens on that page. False to leave. */
static bool visit_own_code(lab_state *lab)
{
    if (own_code_path() == NULL || lab->is_building) {
        return true;
    }
    const tr_map *map = lab_map(lab);
    const bool stays = ui_own_code_page(map, &map->tanks[lab->tank]) || !may_leave_lab(lab);
    lab_say(lab, INK_TEXT, _("Enter goes back to your code."));
    return stays;
}

/* False to leave. */
static bool obey(lab_state *lab, keypress key)
{
    if (use_mouse(lab, key)) {
        return true;
    }
    const control meaning = meaning_of(key);
    if (meaning == CONTROL_CONFIRM && !lab->is_building) {
        return visit_own_code(lab);
    }
    switch (meaning) {
    case CONTROL_BACK:
        return step_back(lab) || !may_leave_lab(lab);
    case CONTROL_LEAVE:
        return !may_leave_lab(lab);
    case CONTROL_HELP:
        show_help(_("The lab"), _(lab_help));
        break;
    case CONTROL_BUILD:
        toggle_building(lab);
        break;
    case CONTROL_VIEW:
        lab->is_first_person = lab->is_building || !lab->is_first_person;
        if (lab->is_building) {
            toggle_building(lab);
        }
        break;
    case CONTROL_ZOOM:
        lab->zoomed = !lab->zoomed;
        break;
    case CONTROL_UNDO:
    case CONTROL_REDO:
        undo_or_redo(lab, meaning == CONTROL_UNDO);
        break;
    case CONTROL_SAVE:
        save_lab_map(lab);
        break;
    case CONTROL_PLAY_FROM_HERE:
        play_lab_map(lab);
        break;
    default:
        (lab->is_building ? build_with : explore)(lab, key);
    }
    return true;
}

void ui_lab(const tr_map *map, const char *source, const tr_options *options)
{
    lab_state lab;
    if (!lab_open(&lab, map, source, options)) {
        tell(title_alone(_("Lab")), _("The lab cannot open"), _("There is not enough memory."));
        return;
    }
    for (bool stays = visit_own_code(&lab); stays;) {
        const keypress key = wait_for_key(lab_picture(&lab), NO_TIMEOUT);
        if (key.code == INPUT_QUIT) {
            rescue_lab_map(&lab);
            break;
        }
        /* Why a drag could not go on stays to be read after the button is let go. */
        if (key.code != INPUT_RELEASE) {
            tr_text_clear(&lab.message);
        }
        const int tab = tab_of(&lab);
        stays = obey(&lab, key);
        lab_refresh(&lab);
        /* Zooming means something else in each picture. */
        lab.zoomed = lab.zoomed && tab == tab_of(&lab);
    }
    lab_close(&lab);
}
