/* The aiming screen: its fields and keys. Its pictures are in sights.c. */
#include "ui/play/aiming.h"

#include <stdio.h>
#include <string.h>

#include "formats/action_text.h"
#include "game/lob.h"
#include "text/number.h"
#include "ui/base/dialogs.h"
#include "ui/play/board_drawing.h"
#include "ui/play/help.h"
#include "ui/play/panel.h"
#include "ui/play/sights.h"

typedef enum {
    ANGLE,
    DISTANCE,
} field_name;

enum {
    LONGEST_NUMBER = 12,
    FIELD_COLUMN = 10,
    HALF_TURN = TR_FULL_TURN / 2,
};

typedef struct {
    const board *shown;
    const int32_t *score;
    tr_action action; /* by the last text that made sense */
    text_field fields[2];
    field_name active;
    bool is_offer; /* the active field holds a value that typing replaces */
    tr_error problem;
} aim;

static const char *label_of(const aim *aiming)
{
    return aiming->shown->match->practice ? "Practice" : "";
}

static void draw_aim_field(rect row, const aim *aiming, field_name name)
{
    const rect place = {row.x + FIELD_COLUMN, row.y, LONGEST_NUMBER + 1, 1};
    const bool active = aiming->active == name;
    canvas_text(row.x, row.y, plain(active ? INK_TEXT : INK_DIM),
                name == ANGLE ? "Angle" : "Distance");
    if (active && !aiming->is_offer) {
        draw_field(place, &aiming->fields[name]);
    } else {
        canvas_fill(place, plain(INK_LINE), active ? '_' : ' ');
        canvas_text(place.x, place.y, active ? on(INK_ACCENT) : bold(INK_TEXT),
                    aiming->fields[name].text);
    }
}

static void draw_aim(const void *subject)
{
    const aim *aiming = subject;
    const bool lob = aiming->action.kind == TR_LOB;
    board turned = *aiming->shown;
    turned.state.tanks[tr_active_tank(&turned.state)].cannon = aiming->action.angle;
    turned.was_blocked = false;
    const board_layout layout = draw_board(&turned, label_of(aiming));
    const ink colour = side_ink(&turned.match->map, turned.state.player);
    draw_pointer(&layout.seen, &turned.state, aiming->action, turned.match->practice);

    const int needed = COMPASS_ROWS + (lob ? SIDE_VIEW_ROWS + 6 : 6);
    rect room = layout.panel;
    draw_standings(&room, &turned, aiming->score);
    if (room.height < needed) {
        room = layout.panel;
        canvas_fill(room, on(INK_BACKGROUND), ' ');
    }
    draw_heading(take_rows(&room, 1), lob ? "Aim a lob" : "Aim");
    draw_aim_field(take_rows(&room, 1), aiming, ANGLE);
    if (lob) {
        draw_aim_field(take_rows(&room, 1), aiming, DISTANCE);
    }
    take_rows(&room, lob ? 0 : 1);
    draw_compass(take_rows(&room, COMPASS_ROWS), aiming->action.angle, colour);
    if (aiming->problem.message[0] != '\0') {
        tr_text words = {0};
        add_error_text(&words, NULL, &aiming->problem);
        draw_wrapped(room, plain(INK_BAD), tr_text_string(&words));
        tr_text_free(&words);
    } else if (lob) {
        draw_side_view(room, &turned.state, aiming->action);
    }
    if (aiming->active == DISTANCE) {
        draw_footer(
            "Type a distance  {←→} a little  {↑↓} a lot  {Enter} lob  {Tab} angle  {Esc} cancel");
    } else {
        draw_footer(
            lob ? "Type an angle  {←→} turn 1°  {↑↓} turn 10°  {Enter} distance  {Esc} cancel"
                : "Type an angle  {←→} turn 1°  {↑↓} turn 10°  {Enter} fire  {Esc} cancel  {help} "
                  "help");
    }
}

/* Leaves the action as it was unless the active field makes sense. */
static bool read_field(aim *aiming, tr_error *error)
{
    const tr_slice text = tr_slice_of(aiming->fields[aiming->active].text);
    if (aiming->active == ANGLE) {
        return tr_read_angle(text, &aiming->action.angle, error);
    }
    const tr_length longest = tr_longest_lob(&aiming->shown->state);
    tr_length distance = 0;
    if (!tr_read_distance(text, &distance, error)) {
        return false;
    }
    if (distance > longest) {
        return TR_FAIL(error, 0, _("this tank lobs no further than %s"),
                       tr_write_decimal(longest, 3, 0).text);
    }
    aiming->action.distance = distance;
    return true;
}

static void offer_values(aim *aiming)
{
    snprintf(aiming->fields[ANGLE].text, sizeof aiming->fields[ANGLE].text, "%s",
             tr_write_decimal(aiming->action.angle, 2, 0).text);
    snprintf(aiming->fields[DISTANCE].text, sizeof aiming->fields[DISTANCE].text, "%s",
             tr_write_decimal(aiming->action.distance, 3, 0).text);
    aiming->is_offer = true;
}

/* A power of ten, about a hundredth of the arena. */
static tr_length fine_distance(const tr_map *map)
{
    tr_length fine = 1;
    while (fine * 500 <= tr_longer_side(&map->arena)) {
        fine *= 10;
    }
    return fine;
}

static void nudge(aim *aiming, keypress key)
{
    const bool coarse = key.code == INPUT_UP || key.code == INPUT_DOWN;
    const int32_t tenths = coarse ? 100 : key.shifted ? 1 : 10;
    tr_action *action = &aiming->action;
    if (aiming->active == ANGLE) {
        const bool anticlockwise = key.code == INPUT_LEFT || key.code == INPUT_UP;
        const tr_angle turned = action->angle + (anticlockwise ? tenths : -tenths) * TR_DEGREE / 10;
        action->angle = turned > -HALF_TURN && turned < 0 ? turned : tr_reduced(turned);
    } else {
        const bool further = key.code == INPUT_RIGHT || key.code == INPUT_UP;
        const tr_length fine = fine_distance(&aiming->shown->match->map);
        const tr_length longest = tr_longest_lob(&aiming->shown->state);
        action->distance = tr_clamp(action->distance + (further ? tenths : -tenths) * fine / 10,
                                    tr_min(fine, longest), longest);
    }
    offer_values(aiming);
}

static void type_into_field(aim *aiming, keypress key)
{
    text_field edited = aiming->is_offer ? (text_field){{0}} : aiming->fields[aiming->active];
    if (key.code != INPUT_SPACE && edit_field(&edited, key) &&
        strlen(edited.text) <= LONGEST_NUMBER) {
        tr_error unfinished;
        aiming->fields[aiming->active] = edited;
        aiming->is_offer = false;
        read_field(aiming, &unfinished);
    }
}

/* Enter or Tab. True when the shot is ready. */
static bool accept_field(aim *aiming, bool may_finish)
{
    const bool lob = aiming->action.kind == TR_LOB;
    aiming->is_offer = true;
    if (!read_field(aiming, &aiming->problem)) {
        return false;
    }
    if (may_finish && (!lob || aiming->active == DISTANCE)) {
        return true;
    }
    aiming->active = lob && aiming->active == ANGLE ? DISTANCE : ANGLE;
    return false;
}

bool ask_for_aim(const board *shown, const int32_t *score, tr_action *action)
{
    const tr_map *map = &shown->match->map;
    const tr_length fine = fine_distance(map);
    aim aiming = {.shown = shown, .score = score, .action = {.kind = action->kind}};
    aiming.action.angle = shown->state.tanks[tr_active_tank(&shown->state)].cannon;
    if (action->kind == TR_LOB) {
        aiming.action.distance =
            tr_min(tr_longest_lob(&shown->state), tr_max(1, tr_share_of(map, 400) / fine) * fine);
    }
    offer_values(&aiming);
    for (;;) {
        const keypress key = wait_for_text((painter){draw_aim, &aiming}, NO_TIMEOUT);
        const bool in_a_number = key.code < 128 && strchr("0123456789+-.,", key.code) != NULL;
        aiming.problem.message[0] = '\0';
        if (!in_a_number && closes_screen(key)) {
            if (key.code != INPUT_ESCAPE) {
                unread_key(key);
            }
            return false;
        }
        if (key.code == INPUT_ENTER || key.code == INPUT_TAB) {
            if (accept_field(&aiming, key.code == INPUT_ENTER)) {
                *action = aiming.action;
                return true;
            }
        } else if (key.code >= INPUT_UP && key.code <= INPUT_RIGHT) {
            nudge(&aiming, key);
        } else if (!in_a_number && meaning_of(key) == CONTROL_HELP) {
            show_game_help(&shown->match->setup.rules, shown->state.player);
        } else {
            type_into_field(&aiming, key);
        }
    }
}
