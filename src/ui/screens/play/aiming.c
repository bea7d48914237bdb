/* The keys and the mouse at the aiming prompt. */
#include "ui/screens/play/aiming.h"

#include <stdio.h>
#include <string.h>

#include "base/number.h"
#include "core/computer/sights.h"
#include "core/formats/action_text.h"
#include "core/game/rules/lob.h"
#include "ui/arena/tank_sprite.h"
#include "ui/board/board_drawing.h"
#include "ui/screens/play/aim_picture.h"
#include "ui/screens/play/turns.h"
#include "ui/settings/settings.h"
#include "ui/shared/game_help.h"
#include "ui/shared/mission_words.h"

enum {
    HALF_TURN = TR_FULL_TURN / 2,
    /* The sizes of a nudge, in tenths of a degree or of fine_distance. */
    FINE = 1,
    MEDIUM = 10,
    COARSE = 100,
};

typedef enum {
    STILL_AIMING,
    AIM_READY,
    AIM_CANCELLED,
} aim_progress;

int32_t tank_under_mouse(const board *shown, keypress click)
{
    const view seen = lay_out_board(shown).seen;
    for (int32_t tank = 0; tank < tr_tank_count(&shown->state); tank++) {
        const tank_sprite sprite = sprite_in_game(&shown->state, tank);
        if (tr_is_alive(&shown->state, tank) &&
            holds(tank_cells(&seen, &sprite), click.x, click.y)) {
            return tank;
        }
    }
    return -1;
}

/* Leaves the action as it was unless the active field makes sense. */
static bool read_field(aim *aiming, tr_error *error)
{
    const tr_slice text = tr_slice_of(aiming->fields[aiming->active].text);
    if (aiming->active == AIM_ANGLE) {
        return tr_read_angle(text, &aiming->action.angle, error);
    }
    const tr_length longest = tr_longest_lob(&aiming->shown->state);
    tr_length distance = 0;
    if (!tr_read_distance(text, &distance, error)) {
        return false;
    }
    if (distance > longest) {
        /* More digits cannot mend this, so it is told at once, in place of the forecast. */
        return TR_FAIL(&aiming->problem, 0, _("this tank lobs no further than %s"),
                       tr_write_decimal(longest, 3, 0).text);
    }
    aiming->action.distance = distance;
    return true;
}

static void offer_values(aim *aiming)
{
    snprintf(aiming->fields[AIM_ANGLE].text, sizeof aiming->fields[AIM_ANGLE].text, "%s",
             tr_write_decimal(aiming->action.angle, 2, 0).text);
    snprintf(aiming->fields[AIM_DISTANCE].text, sizeof aiming->fields[AIM_DISTANCE].text, "%s",
             tr_write_decimal(aiming->action.distance, 3, 0).text);
    aiming->is_offer = true;
    aiming->has_target = false;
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

/* Changes the active field. Left and up turn anticlockwise; right and up go further. */
static void nudge(aim *aiming, control way, int32_t tenths)
{
    tr_action *action = &aiming->action;
    if (aiming->active == AIM_ANGLE) {
        const bool anticlockwise = way == CONTROL_LEFT || way == CONTROL_UP;
        const tr_angle turned = action->angle + (anticlockwise ? tenths : -tenths) * TR_DEGREE / 10;
        action->angle = turned > -HALF_TURN && turned < 0 ? turned : tr_reduced(turned);
    } else {
        const bool further = way == CONTROL_RIGHT || way == CONTROL_UP;
        const tr_length fine = fine_distance(&aiming->shown->match->map);
        const tr_length longest = tr_longest_lob(&aiming->shown->state);
        action->distance = tr_clamp(action->distance + (further ? tenths : -tenths) * fine / 10,
                                    tr_min(fine, longest), longest);
    }
    offer_values(aiming);
}

static void aim_at(aim *aiming, tr_real_point target)
{
    aiming->action = tr_aimed_at(&aiming->shown->state, aiming->action, target);
    aiming->active = aiming->action.kind == TR_LOB ? AIM_DISTANCE : AIM_ANGLE;
    offer_values(aiming);
    aiming->target = target;
    aiming->has_target = aiming->action.distance < tr_longest_lob(&aiming->shown->state);
}

static void aim_at_mouse(aim *aiming, keypress key)
{
    const board *shown = aiming->shown;
    const int32_t tank = tank_under_mouse(shown, key);
    aim_at(aiming, point_under_mouse(shown, key));
    if (aiming->action.kind == TR_FIRE && tr_has_aids(shown->match) && tank >= 0 &&
        tr_is_enemy(&shown->state, tank)) {
        aiming->action = tr_clear_shot(&shown->state, aiming->action, tank);
        offer_values(aiming);
    }
}

/* By one row of the screen, or two columns, and never out of the arena. */
static void move_crosshair(aim *aiming, control way)
{
    const view seen = lay_out_board(aiming->shown).seen;
    const rect from = view_cell(
        &seen, aiming->has_target ? aiming->target
                                  : tr_landing_point(&aiming->shown->state, aiming->action));
    const tr_point shift = tr_step_shift((tr_action_kind)way, 1);
    const tr_real_point to = point_in_cell(&seen, from.x + 2 * shift.x, from.y - shift.y);
    const double margin = 1 / seen.scale;
    aim_at(aiming,
           (tr_real_point){fmax(margin, fmin(to.x, tr_in_units(seen.map->width) - margin)),
                           fmax(margin, fmin(to.y, tr_in_units(seen.map->height) - margin))});
}

static void type_into_field(aim *aiming, keypress key)
{
    text_field edited = aiming->is_offer ? (text_field){{0}} : aiming->fields[aiming->active];
    if (key.code != INPUT_SPACE && edit_field(&edited, key) &&
        strlen(edited.text) <= LONGEST_AIM_NUMBER) {
        tr_error unfinished;
        aiming->fields[aiming->active] = edited;
        aiming->is_offer = aiming->has_target = false;
        read_field(aiming, &unfinished);
    }
}

static bool accept_field(aim *aiming)
{
    aiming->is_offer = true;
    return read_field(aiming, &aiming->problem);
}

static aim_progress try_to_fire(aim *aiming)
{
    if (!accept_field(aiming)) {
        return STILL_AIMING;
    }
    tr_outcome preview;
    tr_preview_action(&aiming->shown->state, aiming->action, &preview);
    aiming->is_asking = tr_backfires(&aiming->shown->state, &preview);
    aiming->answer = new_yes_no_prompt();
    return aiming->is_asking ? STILL_AIMING : AIM_READY;
}

static aim_progress take_mouse(aim *aiming, keypress key)
{
    if (key.code == INPUT_RIGHT_CLICK) {
        return AIM_CANCELLED;
    }
    if (key.code == INPUT_WHEEL_UP || key.code == INPUT_WHEEL_DOWN) {
        nudge(aiming, key.code == INPUT_WHEEL_UP ? CONTROL_UP : CONTROL_DOWN, MEDIUM);
        aiming->by_keys = true;
    } else if (key.code == INPUT_RELEASE) {
        /* Letting go outside the arena, or on the tank itself, is a way to think again. */
        const rect frame = inset(lay_out_board(aiming->shown).seen.area, -1, -1);
        const bool fires =
            aiming->is_pressed && holds(frame, key.x, key.y) &&
            tank_under_mouse(aiming->shown, key) != tr_active_tank(&aiming->shown->state);
        aiming->is_pressed = false;
        return fires ? try_to_fire(aiming) : STILL_AIMING;
    } else if (key.code != INPUT_POINT || !aiming->by_keys) {
        aiming->is_pressed = aiming->is_pressed || key.code == INPUT_CLICK;
        aim_at_mouse(aiming, key);
    }
    return STILL_AIMING;
}

/* False if the key does not turn the cannon or move the crosshair. */
static bool take_turning_key(aim *aiming, keypress key, control meaning)
{
    const bool is_arrow = key.code >= INPUT_UP && key.code <= INPUT_RIGHT;
    const control way = is_arrow ? (control)(key.code - INPUT_UP) : meaning;
    const key_code own_key =
        meaning <= CONTROL_RIGHT ? key_in_force(meaning, aiming->shown->state.player) : INPUT_NONE;
    if (meaning == CONTROL_EARLIER || meaning == CONTROL_LATER) {
        nudge(aiming, meaning == CONTROL_EARLIER ? CONTROL_LEFT : CONTROL_RIGHT, FINE);
    } else if (way > CONTROL_RIGHT) {
        return false;
    } else if (aiming->action.kind == TR_LOB && (!is_arrow || key.code == own_key)) {
        move_crosshair(aiming, meaning);
    } else {
        nudge(aiming, way,
              way == CONTROL_UP || way == CONTROL_DOWN ? COARSE
              : key.shifted                            ? FINE
                                                       : MEDIUM);
    }
    return true;
}

static aim_progress take_key(aim *aiming, keypress key, control meaning)
{
    const bool is_lob = aiming->action.kind == TR_LOB;
    if (key.code == INPUT_TAB ||
        (key.code == INPUT_ENTER && is_lob && aiming->active == AIM_ANGLE)) {
        if (accept_field(aiming) && is_lob) {
            aiming->active = aiming->active == AIM_ANGLE ? AIM_DISTANCE : AIM_ANGLE;
        }
    } else if (key.code == INPUT_ENTER) {
        return try_to_fire(aiming);
    } else if (meaning == CONTROL_FIRE || (meaning == CONTROL_LOB && is_lob)) {
        /* The key that opened the prompt may not have been let go. */
        return !aiming->by_keys && is_held_down(key) ? STILL_AIMING : try_to_fire(aiming);
    } else if (meaning == CONTROL_HELP && shows_puzzle(aiming->shown)) {
        show_mission_help();
    } else if (meaning == CONTROL_HELP) {
        show_game_help(&aiming->shown->match->setup.rules, aiming->shown->state.player);
    } else if (!take_turning_key(aiming, key, meaning)) {
        type_into_field(aiming, key);
    }
    aiming->by_keys = true;
    return STILL_AIMING;
}

static aim_progress take_input(aim *aiming, keypress key)
{
    const bool in_a_number = key.code < 128 && strchr("0123456789+-.,", key.code) != NULL;
    const control meaning =
        in_a_number ? CONTROL_NONE : meaning_for_player(key, aiming->shown->state.player);
    const bool closes =
        key.code == INPUT_QUIT || meaning == CONTROL_BACK || meaning == CONTROL_LEAVE;
    if (key.code == INPUT_WOKEN || (key.code == INPUT_POINT && aiming->is_asking)) {
        return STILL_AIMING;
    }
    aiming->problem.message[0] = '\0';
    if (aiming->is_asking) {
        const yes_or_no answer = take_answer(&aiming->answer, key);
        const bool insists =
            meaning == CONTROL_CONFIRM || meaning == CONTROL_FIRE || meaning == CONTROL_LOB;
        if (answer == ANSWER_YES || insists) {
            return insists && is_held_down(key) ? STILL_AIMING : AIM_READY;
        }
        /* Any other key goes back to aiming, and counts there. */
        aiming->is_asking = aiming->answer.awaits_enter;
        if (answer == ANSWER_NO || meaning == CONTROL_BACK || aiming->is_asking) {
            return STILL_AIMING;
        }
    }
    if (closes) {
        return AIM_CANCELLED;
    }
    return is_from_mouse(key.code) ? take_mouse(aiming, key) : take_key(aiming, key, meaning);
}

static aim begin_aim(const board *shown, tr_action_kind kind)
{
    const tr_map *map = &shown->match->map;
    const tr_length fine = fine_distance(map);
    aim aiming = {.shown = shown, .action = {.kind = kind}};
    aiming.action.angle = shown->state.tanks[tr_active_tank(&shown->state)].cannon;
    if (kind == TR_LOB) {
        aiming.action.distance =
            tr_min(tr_longest_lob(&shown->state), tr_max(1, tr_share_of(map, 400) / fine) * fine);
        aiming.action = tr_first_aim_of_lob(&shown->state, aiming.action);
    }
    offer_values(&aiming);
    return aiming;
}

void aim_and_fire(session *game, tr_action_kind kind, const keypress *click)
{
    /* What would be refused whatever its aim is refused before any aiming. */
    const tr_action any = {.kind = kind, .distance = kind == TR_LOB ? 1 : 0};
    if (tr_refusal_of(&game->shown.state, any) != TR_ALLOWED) {
        tr_outcome refusal;
        tr_preview_action(&game->shown.state, any, &refusal);
        board_sync(&game->shown);
        board_tell_of(&game->shown, &refusal);
        return;
    }
    aim aiming = begin_aim(&game->shown, kind);
    if (click != NULL) {
        aim_at_mouse(&aiming, *click);
    }
    aim_progress progress = STILL_AIMING;
    while (progress == STILL_AIMING) {
        progress = take_input(&aiming, wait_for_text((painter){draw_aim, &aiming}, NO_TIMEOUT));
    }
    if (progress == AIM_READY) {
        play_action(game->driver, aiming.action);
        end_turn_if_spent(game);
    }
}
