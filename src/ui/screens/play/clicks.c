/* From a cell of the screen to actions. */
#include "ui/screens/play/clicks.h"

#include "ui/arena/tank_sprite.h"
#include "ui/screens/play/aiming.h"
#include "ui/screens/play/board_drawing.h"
#include "ui/screens/play/turns.h"

enum {
    STEP_MS = 40,
    LONGEST_DRIVE = 64,
};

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

static bool is_on_barrel(const tr_state *state, tr_real_point point)
{
    const tr_point at = {(tr_length)(point.x * TR_UNIT), (tr_length)(point.y * TR_UNIT)};
    bool found = false;
    for (int32_t barrel = 0; barrel < state->barrel_count; barrel++) {
        found = found ||
                (tr_has_barrel(state, barrel) && tr_inside_or_on(at, tr_barrel_box(state, barrel)));
    }
    return found;
}

/* A click far from anywhere that the tank can get to does nothing: it may have been a slip. */
static void drive_to(session *game, tr_real_point point)
{
    const tr_drive_range *range = &game->shown.range;
    int32_t place = tr_nearest_drive_place(range, point);
    const tr_box hull = game->shown.state.tanks[tr_active_tank(&game->shown.state)].hull;
    const double near = tr_in_units(tr_max(hull.x1 - hull.x0, hull.y1 - hull.y0));
    if (place <= 0 ||
        tr_distance_between(tr_real_point_of(tr_centre(range->places[place].hull)), point) > near) {
        tr_text_clear(&game->shown.message);
        board_say(&game->shown, INK_TEXT, _("The tank cannot get there this turn."));
        return;
    }
    /* Each step makes a new range, so the way is noted first, from its end. */
    tr_action_kind ways[LONGEST_DRIVE];
    int count = 0;
    for (; place > 0; place = range->places[place].previous) {
        ways[count++ % LONGEST_DRIVE] = range->places[place].way;
    }
    const int32_t turn = game->shown.state.turn;
    for (int left = count;
         left > tr_max(0, count - LONGEST_DRIVE) && game->shown.state.turn == turn; left--) {
        double progress = 0;
        if (left < count) {
            animate(game->picture, STEP_MS, &progress);
        }
        session_play(game, (tr_action){.kind = ways[(left - 1) % LONGEST_DRIVE]});
    }
}

void take_click(session *game, keypress click)
{
    const tr_state *state = &game->shown.state;
    const tr_real_point point = point_under_mouse(&game->shown, click);
    const int32_t tank = tank_under_mouse(&game->shown, click);
    if (tank == tr_active_tank(state)) {
        aim_and_fire(game, TR_FIRE, NULL);
    } else if (tank >= 0 && tr_player_of(state, tank) == state->player) {
        session_play(game, (tr_action){.kind = TR_CHOOSE,
                                       .number = tr_tank_number(&game->match->map, tank)});
    } else if (tank >= 0 || click.code == INPUT_RIGHT_CLICK || is_on_barrel(state, point)) {
        aim_and_fire(game, TR_FIRE, &point);
    } else {
        drive_to(game, point);
    }
}
