/* The lab's loop, and the keys that work all through it. */
#include "ui/screens/lab/lab.h"

#include "ui/screens/lab/actions.h"
#include "ui/screens/lab/picture.h"
#include "ui/shared/own_code.h"
#include "ui/widgets/dialogs.h"

enum {
    FIRST_STRIDE = 50
};

static const char help[] =
    N_("There are no turns here, and nobody shoots. A ray leaves the middle of your tank along its "
       "heading, and the game's own code finds the wall that it meets.\n"
       "\n"
       "# Moving\n"
       "{mode} the next mode: Drive, Walk, Compare\n"
       "{steps} Drive: a step up, left, down or right\n"
       "{up}{down} elsewhere: walk forward and back; {left}{right} turn by 5 degrees\n"
       "{earlier}{later} turn by 1 degree; {fire} type a heading\n"
       "{next-tank} the next tank; {physics} step by the other physics\n"
       "{view} the first-person view; {zoom} zoom\n"
       "\n"
       "# Three ways to find the wall\n"
       "{1} Fixed steps: move a point along until it is inside something. {more}{less} change the "
       "step. Make it long, aim at a corner, and watch it jump the wall.\n"
       "{2} Grid walk: go from one grid line to the next, and test only the walls in the cells on "
       "the way.\n"
       "{3} Exact test: a slab test for every wall, keeping the nearest.\n"
       "{inspect} goes through the chosen method's tests, one by one.\n"
       "A test is a point or the ray against one box, or one look into a cell. Cells are counted "
       "from 0 at the top left.\n"
       "\n"
       "# Shapes\n"
       "{4} move a circle, a sliding box or a turned cannon among these walls, and count the tests "
       "that the index saves\n"
       "\n"
       "# Building\n"
       "{build} build, and back; {steps} move the cursor; Shift and an arrow, by five\n"
       "{1} to {6}, or {mode}: a tool; {Enter} or {Space} use it; {Esc} let go\n"
       "{earlier}{later} the wall's colour (or solid), the tank's player or the crate's kind\n"
       "{more}{less} the cursor's size, except on a grid\n"
       "{undo} undo; {redo} redo\n"
       "{save} save the map; {play} play a game on it. Tanks start where they now stand, so {undo} "
       "takes back a test drive.\n"
       "\n"
       "# The mouse\n"
       "Drag a wall or a tank to move it. Drag on the floor to aim the ray, or while building, to "
       "use the tool. "
       "The wheel does what {earlier}{later} do.");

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
    const bool stays = ui_own_code_page(lab_map(lab), own_tank(lab)) || !may_leave_lab(lab);
    lab_say(lab, INK_TEXT, _("Enter goes back to your code."));
    return stays;
}

/* False to leave. */
static bool take_key(lab_state *lab, keypress key)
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
        show_help(_("The lab"), _(help));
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
    case CONTROL_PLAY_FROM_HERE: /* run_lab returns for this */
        break;

    default:
        (lab->is_building ? build_with : explore)(lab, key);
    }
    return true;
}

bool run_lab(lab_state *lab, tr_map *to_play)
{
    bool stays = lab->has_run || visit_own_code(lab);
    lab->has_run = true;
    while (stays) {
        const keypress key = wait_for_key(lab_picture(lab), NO_TIMEOUT);
        if (key.code == INPUT_QUIT) {
            rescue_lab_map(lab);
            break;
        }
        /* Why a drag could not go on stays to be read after the button is let go. */
        if (key.code != INPUT_RELEASE) {
            tr_text_clear(&lab->message);
        }
        const int tab = tab_of(lab);
        stays = take_key(lab, key);
        lab_refresh(lab);
        /* Zooming means something else in each picture. */
        lab->zoomed = lab->zoomed && tab == tab_of(lab);
        if (meaning_of(key) == CONTROL_PLAY_FROM_HERE && copy_lab_map(lab, to_play)) {
            return true;
        }
    }
    return false;
}
