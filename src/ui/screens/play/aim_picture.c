/* The aiming screen: the board, the sights, and the prompt below the standings. */
#include "ui/screens/play/aim_picture.h"

#include <string.h>

#include "teaching/explain/forecast.h"
#include "ui/arena/sights.h"
#include "ui/arena/tank_sprite.h"
#include "ui/board/board_drawing.h"
#include "ui/board/cards.h"
#include "ui/board/panel.h"
#include "ui/screens/play/tips.h"
#include "ui/widgets/dialogs.h"

enum {
    USUAL_DISTANCE_WIDTH = 5, /* as in 0.543 */
    ROOMY_VERDICT_ROWS = 5,
};

static int field_column(void)
{
    return 1 + tr_max(string_width(_("Angle")), string_width(_("Distance")));
}

static void draw_aim_field(rect row, const aim *aiming, aim_field name)
{
    const char *labels[] = {_("Angle"), _("Distance")};
    const int column = field_column();
    const rect place = {row.x + column, row.y, tr_min(LONGEST_AIM_NUMBER + 1, row.width - column),
                        1};
    const bool active = aiming->active == name;
    canvas_text(row.x, row.y, plain(active ? INK_TEXT : INK_DIM), labels[name]);
    if (active && !aiming->is_offer) {
        draw_field(place, &aiming->fields[name]);
        return;
    }
    const int end = canvas_text(place.x, place.y, active ? on(INK_ACCENT) : bold(INK_TEXT),
                                aiming->fields[name].text);
    if (active) {
        rest_cursor(end, place.y);
    }
}

static tr_phrase steps_in_words(int steps)
{
    /* TRANSLATORS: the distance of a lob, counted in the tank's steps. */
    return tr_phrase_of(P_("%d step", "%d steps", steps), steps);
}

/* With the same in steps: beside it, or below in a language that leaves no room for that. */
static void draw_distance(rect *room, const aim *aiming)
{
    const board *shown = aiming->shown;
    const tr_phrase steps = steps_in_words(
        length_in_steps(shown, tr_active_tank(&shown->state), aiming->action.distance));
    const int spare = room->width - field_column() - 1;
    const int typed = string_width(aiming->fields[AIM_DISTANCE].text);
    rect row = take_rows(room, 1);
    if (USUAL_DISTANCE_WIDTH + string_width(steps_in_words(10).text) > spare) {
        draw_right_aligned(take_rows(room, 1), plain(INK_DIM), steps.text);
    } else if (typed + string_width(steps.text) <= spare) {
        draw_right_aligned(row, plain(INK_DIM), steps.text);
        row.width -= string_width(steps.text);
    }
    draw_aim_field(row, aiming, AIM_DISTANCE);
}

/* The question about a rebound that comes straight back is the one time that its end is told. */
static bool foretells(const aim *aiming, const tr_outcome *preview)
{
    const tr_match *match = aiming->shown->match;
    return match->practice || (tr_has_aids(match) && !(aiming->is_asking && tr_rebounded(preview)));
}

/* What there is to say of this aim, which may be nothing. Returns its colour. */
static ink add_verdict(tr_text *words, const aim *aiming, const tr_outcome *preview)
{
    const bool is_lob = aiming->action.kind == TR_LOB;
    if (aiming->problem.message[0] != '\0') {
        add_error_text(words, NULL, &aiming->problem);
    } else if (foretells(aiming, preview)) {
        tr_tell_forecast(words, aiming->shown->match, &aiming->shown->state, preview);
        return forecast_ink(&aiming->shown->state, preview);
    } else if (tr_backfires(&aiming->shown->state, preview) &&
               tr_count_events(preview, TR_EVENT_EXPLODED) > 0) {
        tr_text_add(words, _("The barrel's burst would hit your own side."));
    } else if (tr_backfires(&aiming->shown->state, preview)) {
        tr_text_add(words, preview->path_count > 2
                               ? _("It would come back off the marked wall, and hit your own side.")
                           : is_lob && preview->met.kind == TR_WALL
                               ? _("It would burst on the marked wall, and hit your own side.")
                               : _("It would hit your own side."));
    } else if (is_lob && preview->met.kind == TR_NOTHING) {
        tr_text_add(words, _("The way is clear."));
        return INK_GOOD;
    } else if (is_lob) {
        tr_text_add(words, preview->met.kind == TR_EDGE ? _("It leaves the arena.")
                                                        : _("It bursts on the marked wall."));
    }
    return INK_BAD;
}

static void draw_prompt(rect room, const aim *aiming, const tr_outcome *preview)
{
    const tr_state *state = &aiming->shown->state;
    const bool is_lob = aiming->action.kind == TR_LOB;
    rect heading = take_rows(&room, 1);
    const int cost = draw_cost(heading, tr_cost_of(state, aiming->action.kind), true);
    heading.width -= cost > 0 ? cost + 1 : 0;
    draw_heading(heading, is_lob ? _("Aim a lob") : C_("heading", "Aim"));
    draw_aim_field(take_rows(&room, 1), aiming, AIM_ANGLE);
    if (is_lob) {
        draw_distance(&room, aiming);
    }
    tr_text words = {0};
    const ink colour = add_verdict(&words, aiming, preview);
    /* The picture below must not jump as the verdict's length changes. */
    const bool is_roomy = room.height >= 2 + ROOMY_VERDICT_ROWS + COMPASS_ROWS;
    const int usual = foretells(aiming, preview) ? (is_roomy ? ROOMY_VERDICT_ROWS : 3)
                      : is_lob                   ? 2
                                                 : 1;
    take_rows(&room, is_roomy && foretells(aiming, preview) ? 1 : 0);
    const int answer_rows = aiming->is_asking ? 2 : 0;
    const rect place = {room.x, room.y, room.width, room.height - answer_rows};
    const style look = colour == INK_SHELL ? plain(INK_TEXT) : bold(colour);
    const int rows = draw_wrapped(place, look, tr_text_string(&words));
    take_rows(&room, tr_min(place.height, tr_max(usual, rows)));
    tr_text_free(&words);
    if (aiming->is_asking) {
        rest_cursor(room.x, room.y);
        take_rows(&room, draw_wrapped(room, bold(INK_TEXT), _("Fire anyway?")));
        draw_answers(room, &aiming->answer);
    } else if (is_lob && room.height >= SIDE_VIEW_ROWS) {
        draw_side_view(room, state, aiming->action);
    } else if (!is_lob && room.height >= COMPASS_ROWS) {
        draw_compass(take_rows(&room, COMPASS_ROWS), aiming->action.angle,
                     side_ink(state->setup->map, state->player));
    }
}

/* TRANSLATORS: hints are two spaces apart, and the last ones are left out if they do not fit. */
static const char *aim_keys(const aim *aiming)
{
    if (aiming->is_asking) {
        return _("{Enter} fire anyway  {Esc} aim again");
    }
    if (aiming->action.kind == TR_FIRE) {
        return _("{Enter} fire  {Esc} cancel  {left}{right} turn 1°  {up}{down} 10°  "
                 "{earlier}{later} 0.1°  or type an angle  {help} help");
    }
    return aiming->active == AIM_ANGLE ? _("{steps} move the crosshair  {lob} lob  {Esc} cancel  "
                                           "{←→} turn  {Enter} distance  {help} help")
                                       : _("{steps} move the crosshair  {Enter} lob  {Esc} cancel  "
                                           "{←→} distance  {Tab} angle  {help} help");
}

void draw_aim(const void *subject)
{
    const aim *aiming = subject;
    board turned = *aiming->shown;
    turned.state.tanks[tr_active_tank(&turned.state)].cannon = aiming->action.angle;
    turned.was_blocked = false;
    turned.range.count = 0;
    /* Old trails would be taken for the line of aim. */
    memset(turned.trails, 0, sizeof turned.trails);
    tr_outcome preview;
    if (tr_has_aids(turned.match) && !turned.match->practice && !aiming->is_asking) {
        tr_preview_first_leg(&turned.state, aiming->action, &preview);
    } else {
        tr_preview_action(&turned.state, aiming->action, &preview);
    }
    turned.aimed = &preview;
    turned.foretells = foretells(aiming, &preview);
    const tr_phrase label =
        turned.mission != NULL ? mission_label(&turned) : tr_match_label(turned.match);
    const board_layout layout = draw_board(&turned, label.text);
    mouse_area_with_pointing(inset(layout.seen.area, -1, -1));

    rect room = layout.panel;
    draw_standings(&room, &turned, turned.mission != NULL ? NULL : turned.match->series.wins);
    /* Only large teams in the smallest window leave the prompt too little. */
    const int missing = tr_max(0, 9 - room.height);
    room = (rect){room.x, room.y - missing, room.width, room.height + missing};
    canvas_fill(room, on(INK_BACKGROUND), ' ');
    draw_prompt(room, aiming, &preview);
    draw_footer_of(turned.state.player, &(const char *){aim_keys(aiming)}, 1);
    if (turned.gives_tips && !aiming->is_asking) {
        draw_tip(
            &turned,
            aiming->action.kind == TR_LOB
                ? _("Put the + on your target with {steps}, then press {lob}.")
                : _("Turn the cannon with {up} {down}, finely with {left} {right}. {fire} fires."));
    }
}
