/* The lab's page for --code: a survey of the student's answers, drawn on the map. */
#include <math.h>

#include "base/number.h"
#include "core/collision/step.h"
#include "core/collision/textbook.h"
#include "system/runner/file_watch.h"
#include "teaching/check/survey.h"
#include "teaching/explain/names.h"
#include "ui/arena/scene.h"
#include "ui/inspector/diagram.h"
#include "ui/screens/lab/actions.h"
#include "ui/shared/own_code.h"
#include "ui/widgets/dialogs.h"

static const char help[] =
    N_("# Your code in the lab\n"
       "{steps} move the tank, through walls too. {earlier} and {later} turn its ray. The panel "
       "gives the verdicts of exact physics, of textbook physics and of your code.\n"
       "\n"
       "Your code has been asked whether the tank may stand at each place. A cross marks each "
       "place where its answer is wrong. {next-tank} goes to the next cross, and {Enter} shows the "
       "call. "
       "{physics} puts a ring where it differs from exact physics only as the textbook does, which "
       "is no mistake.\n"
       "\n"
       "Save the file, and the marks follow. {Esc} opens the rest of the lab, and from there "
       "{Enter} comes back here.\n");

typedef struct {
    tr_survey survey;
    bool zoomed, shows_rings;
} page;

static void draw_arena(const view *seen, const tr_survey *survey, bool with_rings)
{
    const tr_real_box bounds = tr_real_box_of(survey->map->arena.bounds);
    const tr_real_point centre = tr_real_point_of(tr_centre(survey->hull));
    arena_scene picture = {.seen = *seen, .shows = SHOW_FRAME | SHOW_AXES};
    add_box(&picture, LAYER_WALLS, tr_real_box_of(survey->hull),
            (paint){player_ink(0), hull_material(0), false});
    if (survey->has_own_ray) {
        add_line(&picture, LAYER_LINES, centre, survey->own_end,
                 (pen){survey->ray_is_wrong ? INK_BAD : INK_GOOD, DOTS_SOLID, false});
    }
    if (survey->has_ray) {
        add_line(&picture, LAYER_LINES, centre, survey->exact_end,
                 (pen){INK_SHELL, DOTS_WIDE, false});
    }
    for (int wrong = !with_rings; wrong < 2; wrong++) {
        for (int i = 0; i < TR_SURVEY_PLACES; i++) {
            const tr_real_point at = tr_real_point_of(tr_centre(tr_surveyed_hull(survey, i)));
            if (wrong ? survey->places[i].is_wrong : survey->places[i].is_inexact) {
                add_sign(
                    &picture, LAYER_PIECES,
                    (tr_real_point){fmax(0, fmin(at.x, bounds.x1)), fmax(0, fmin(at.y, bounds.y1))},
                    bold(wrong ? INK_BAD : INK_SHELL), wrong ? 'x' : 'o');
            }
        }
    }
    draw_scene(&picture);
}

static void draw_verdicts(rect *room, const char *heading, const char *const values[3], ink own)
{
    const char *const labels[] = {C_("physics", "exact"), C_("physics", "textbook"),
                                  _("your code")};
    const int indent = widest_of(labels, 3) + 1;
    draw_heading(*room, heading);
    for (int i = 0; i < 3; i++) {
        canvas_text(room->x, room->y + 1 + i, plain(INK_DIM), labels[i]);
        draw_fitted(room->x + indent, room->y + 1 + i, room->width - indent,
                    i == 2 ? bold(own) : plain(INK_TEXT), values[i]);
    }
    take_rows(room, 5);
}

static void draw_panel(rect room, const tr_survey *survey, bool with_rings)
{
    const tr_arena *arena = &survey->map->arena;
    const tr_surveyed_place here = tr_place_under_tank(survey);
    const char *const words[] = {"-", C_("a place", "free"), C_("a place", "blocked"),
                                 _("no answer")};
    const bool is_blocked[] = {tr_obstacle_in(arena, survey->hull).kind != TR_NOTHING,
                               tr_textbook_step(arena, survey->hull, (tr_point){0, 0}, NULL).kind !=
                                   TR_NOTHING};
    const tr_phrase corner = tr_name_real_point(tr_real_point_of(tr_corner(survey->hull, 0)));
    draw_verdicts(&room, tr_phrase_of(_("A tank at %s"), corner.text).text,
                  (const char *const[]){words[TR_SAYS_FREE + is_blocked[0]],
                                        words[TR_SAYS_FREE + is_blocked[1]], words[here.verdict]},
                  here.is_wrong ? INK_BAD : INK_GOOD);

    const tr_phrase exact = tr_name_real_point(survey->exact_end);
    const tr_phrase textbook = tr_name_real_point(survey->textbook_end);
    /* A right path may end a step short of the textbook's, so the numbers alone would mislead. */
    const tr_phrase own = tr_phrase_of(survey->ray_is_wrong ? "%s" : "%s ✓",
                                       tr_name_real_point(survey->own_end).text);
    draw_verdicts(
        &room,
        tr_phrase_of(_("A ray at %s° ends at"), tr_write_decimal(survey->heading, 2, 0).text).text,
        (const char *const[]){
            survey->has_ray ? exact.text : "-", survey->has_ray ? textbook.text : "-",
            survey->has_own_ray ? own.text
                                : words[survey->ray_is_wrong ? TR_SAYS_NOTHING : TR_NOT_ASKED]},
        survey->ray_is_wrong ? INK_BAD : INK_GOOD);

    if (survey->place_function < 0) {
        put_wrapped(&room, plain(INK_TEXT),
                    _("Write validate_mov or boxes_overlap to have every place tried."));
        return;
    }
    const char *name = tr_exercises[survey->place_function].name;
    if (survey->wrong_count == 0) {
        /* TRANSLATORS: %s is a function's name. */
        put_wrapped(&room, bold(INK_GOOD), _("✓ %s is right at every place."), name);
    } else {
        put_wrapped(
            &room, bold(INK_BAD),
            /* TRANSLATORS: x is a mark on the map, and %s a function's name. */
            P_("x  %s is wrong at %d place.", "x  %s is wrong at %d places.", survey->wrong_count),
            name, survey->wrong_count);
    }
    if (survey->inexact_count > 0) {
        take_rows(&room, 1);
        draw_markup(
            room, plain(with_rings ? INK_SHELL : INK_DIM),
            with_rings
                ? _("o  Here the textbook's method differs from exact physics. That is no mistake "
                    "of yours.")
                : _("{physics} shows where the textbook's method differs from exact physics."));
    }
}

static void draw_page(const void *subject)
{
    const page *shown = subject;
    const side_by_side layout = lay_out_beside(shown->survey.map, shown->zoomed,
                                               tr_real_point_of(tr_centre(shown->survey.hull)));
    draw_title(_("Your code in the lab"), own_code_path());
    draw_arena(&layout.seen, &shown->survey, shown->shows_rings);
    draw_panel(layout.panel, &shown->survey, shown->shows_rings);
    const char *const hints[] = {
        shown->survey.has_wrong ? _("{Enter} show the call") : NULL,
        _("{steps} move  {earlier}{later} turn"),
        shown->survey.wrong_count > 0 ? _("{next-tank} next x") : NULL,
        _("{Esc} the lab  {help} help  {leave} leave"),
    };
    draw_footer_of(ANY_PLAYER, hints, TR_COUNT_OF(hints));
}

static void take_key(page *shown, keypress key)
{
    const control meaning = meaning_of(key);
    if (meaning <= CONTROL_RIGHT) {
        tr_step_survey(&shown->survey, (tr_action_kind)meaning);
    } else if (meaning == CONTROL_EARLIER || meaning == CONTROL_LATER) {
        shown->survey.heading =
            tr_reduced(shown->survey.heading + (meaning == CONTROL_EARLIER ? 5 : -5) * TR_DEGREE);
    } else if (meaning == CONTROL_NEXT_TANK) {
        tr_go_to_wrong_place(&shown->survey);
    } else if (meaning == CONTROL_PHYSICS) {
        shown->shows_rings = !shown->shows_rings;
    } else if (meaning == CONTROL_ZOOM) {
        shown->zoomed = !shown->zoomed;
    } else if (meaning == CONTROL_HELP) {
        show_help(_("Your code in the lab"), _(help));
    } else if (meaning == CONTROL_CONFIRM && shown->survey.has_wrong) {
        show_disagreement((painter){draw_page, shown}, &shown->survey.wrong, false);
    }
}

bool ui_own_code_page(const tr_map *map, const tr_tank_plan *plan)
{
    page shown = {0};
    tr_begin_survey(&shown.survey, map, plan);
    const painter picture = {draw_page, &shown};
    keypress key = {0};
    while (!closes_screen(key)) {
        const tr_student_code code = refresh_own_code(title_alone(_("Your code in the lab")));
        if (key.code < INPUT_TIMEOUT || code.revision != shown.survey.revision) {
            tr_update_survey(&shown.survey, &code);
            report_own_code_error(picture);
        }
        key = wait_for_key(picture, WATCH_POLL_MS);
        take_key(&shown, key);
    }
    return meaning_of(key) == CONTROL_BACK;
}
