/* Pointing and clicking find their target in the same way, so a click does what was shown. */
#include "ui/screens/play/pointing.h"

#include "core/game/rules/ring.h"
#include "ui/board/board_drawing.h"
#include "ui/board/cards.h"
#include "ui/screens/play/aiming.h"
#include "ui/screens/play/turns.h"
#include "ui/widgets/widgets.h"

enum {
    STEP_MS = 40,
    LONGEST_DRIVE = 64,
};

static bool is_over_arena(const board *shown, keypress key)
{
    return holds(lay_out_board(shown).seen.area, key.x, key.y);
}

/* The smallest box that there is, under the mouse. */
static tr_box speck_under(const board *shown, keypress key)
{
    return tr_box_at(tr_rounded_point(point_under_mouse(shown, key)), 1, 1);
}

/* A tank, a barrel, a wall as it now stands, or nothing. */
static tr_obstacle thing_under(const board *shown, keypress key)
{
    const tr_box speck = speck_under(shown, key);
    const int32_t tank = tank_under_mouse(shown, key);
    const int32_t barrel = tr_barrel_in(&shown->state, speck);
    return tank >= 0     ? (tr_obstacle){TR_HULL, tank}
           : barrel >= 0 ? (tr_obstacle){TR_BARREL, barrel}
                         : tr_obstacle_in(tr_standing_walls(shown->state.walls), speck);
}

/* 0 if the mouse is far from anywhere that the tank can get to: a click there may be a slip. */
static int32_t place_under(const board *shown, keypress key)
{
    const tr_real_point point = point_under_mouse(shown, key);
    const int32_t place = tr_nearest_drive_place(&shown->range, point);
    if (place <= 0) {
        return 0;
    }
    const tr_box hull = shown->range.places[place].hull;
    const double near = tr_in_units(tr_max(hull.x1 - hull.x0, hull.y1 - hull.y0));
    return tr_distance_between(tr_real_point_of(tr_centre(hull)), point) <= near ? place : 0;
}

/* What things are */

static tr_phrase joined(tr_phrase first, const char *second)
{
    const bool has_both = first.text[0] != '\0' && second[0] != '\0';
    return tr_phrase_of("%s%s%s", first.text, has_both ? " · " : "", second);
}

static tr_phrase describe_tank(const board *shown, int32_t tank)
{
    const tr_state *state = &shown->state;
    const int speed = (int)tr_speed_of(state, tank);
    tr_phrase words = tr_tank_label(shown->match, tank);
    if (tr_rule_value(state->setup, TR_RULE_CLASSES) != 0 &&
        shown->match->map.tank_count > tr_count_players(&shown->match->map)) {
        words = joined(words, tr_class_label(tr_class_of(state->setup, tank)));
    }
    words = joined(words, tr_phrase_of("%s %d/%d", _("armour"), (int)state->tanks[tank].armour,
                                       (int)state->tanks[tank].full_armour)
                              .text);
    words = joined(words, range_in_words(shown, tank).text);
    words = joined(words, tr_phrase_of(P_("%d step a move", "%d steps a move", speed), speed).text);
    return joined(words, is_slowed(state, tank) ? _("slowed") : "");
}

static tr_phrase describe_wall(const tr_state *state, int32_t wall, tr_box speck)
{
    const tr_map *map = state->setup->map;
    const int32_t cover = tr_rule_value(state->setup, TR_RULE_COVER);
    if (cover == 0 || tr_is_solid(map, tr_standing_walls(state->walls), wall)) {
        /* TRANSLATORS: what the mouse points at, here and below, in at most 78 columns. */
        return joined(tr_phrase_of("%s", cover == 0 ? _("A wall") : _("Steel, which never breaks")),
                      tr_rule_value(state->setup, TR_RULE_RICOCHET) > 0 ? _("shots rebound off it")
                                                                        : "");
    }
    const tr_box at = tr_squares_under(map, speck);
    const tr_square_list struck = tr_struck_squares(state->walls);
    const int32_t index = tr_find_square(struck, at.x0, at.y0);
    const bool is_cracked = index < struck.count && struck.squares[index].column == at.x0 &&
                            struck.squares[index].row == at.y0;
    const int left = (int)(cover - (is_cracked ? struck.squares[index].strikes : 0));
    return tr_phrase_of(
        P_("Brick, which falls at %d more shot", "Brick, which falls at %d more shots", left),
        left);
}

static const char *describe_crate(const tr_state *state, tr_box speck)
{
    static const char *const gifts[TR_CRATE_RANDOM] = {
        [TR_CRATE_SPEED] = N_("Crate: longer moves"),
        [TR_CRATE_ARMOUR] = N_("Crate: more armour"),
        [TR_CRATE_RANGE] = N_("Crate: longer range"),
        [TR_CRATE_REPAIR] = N_("Crate: repairs"),
        [TR_CRATE_SHELLS] = N_("Crate: shells to lob"),
        [TR_CRATE_CREDITS] = N_("Crate: credits")};
    for (int32_t crate = 0; crate < state->crate_count; crate++) {
        if (tr_overlap(speck, state->crates[crate].box)) {
            return _(gifts[state->crates[crate].kind]);
        }
    }
    return "";
}

static tr_phrase describe_drive(const board *shown, const tr_drive_place *goal)
{
    const int steps = (int)goal->steps;
    const int cost = (int)goal->cost;
    const tr_phrase words =
        joined(tr_phrase_of(P_("drive %d step", "drive %d steps", steps), steps),
               tr_phrase_of(P_("costs %d credit", "costs %d credits", cost), cost).text);
    return joined(words, !shown->range.places[0].can_fire ? ""
                         : goal->can_fire                 ? _("can still fire")
                                                          : _("no shot left"));
}

static tr_phrase describe_floor(const board *shown, tr_box speck, int32_t place)
{
    const tr_state *state = &shown->state;
    const tr_box hull = place > 0 ? shown->range.places[place].hull : speck;
    const bool is_in_ring = tr_rule_value(state->setup, TR_RULE_RING) > 0 &&
                            !tr_is_safe(tr_safe_area(state->setup, state->round), hull);
    const tr_phrase words =
        tr_phrase_of("%s", is_in_ring ? _("The ring hits here") : describe_crate(state, speck));
    return place > 0 ? joined(words, describe_drive(shown, &shown->range.places[place]).text)
                     : words;
}

void follow_pointer(board *shown, keypress key)
{
    pointed_at *pointed = &shown->pointed;
    *pointed = (pointed_at){0};
    if (key.code != INPUT_POINT || !is_over_arena(shown, key)) {
        return;
    }
    const tr_box speck = speck_under(shown, key);
    pointed->thing = thing_under(shown, key);
    if (pointed->thing.kind == TR_HULL) {
        pointed->words = describe_tank(shown, pointed->thing.index);
    } else if (pointed->thing.kind == TR_BARREL) {
        pointed->words =
            tr_phrase_of(_("A barrel · if it is shot, tanks in the circle lose %d armour"),
                         (int)tr_rule_value(shown->state.setup, TR_RULE_BARREL_DAMAGE));
    } else if (pointed->thing.kind == TR_WALL) {
        pointed->words = describe_wall(&shown->state, pointed->thing.index, speck);
    } else {
        pointed->place = place_under(shown, key);
        pointed->words = describe_floor(shown, speck, pointed->place);
    }
}

void offer_arena_to_mouse(const session *game, rect arena)
{
    if (is_persons_turn(game) && tr_rule_value(&game->match->setup, TR_RULE_CREDITS) > 0) {
        /* All of the window, or the pointer would never be seen to leave the arena. */
        mouse_area_with_pointing(canvas_area());
    } else {
        mouse_area(arena);
    }
}

void draw_pointed_at(const board *shown)
{
    if (shown->pointed.words.text[0] != '\0') {
        const rect row = {0, canvas_area().height - 1, canvas_area().width, 1};
        canvas_fill(row, on(INK_RAISED), ' ');
        draw_fitted(1, row.y, row.width - 2, bold(INK_ACCENT), shown->pointed.words.text);
    }
}

/* Clicks */

static void drive_to(session *game, int32_t place)
{
    /* Each step makes a new range, so the way is noted first, from its end. */
    const tr_drive_range *range = &game->shown.range;
    tr_action_kind ways[LONGEST_DRIVE];
    int count = 0;
    for (; place > 0; place = range->places[place].previous) {
        ways[count++ % LONGEST_DRIVE] = range->places[place].way;
    }
    const int32_t turn = game->shown.state.turn;
    for (int left = count;
         left > tr_max(0, count - LONGEST_DRIVE) && game->shown.state.turn == turn; left--) {
        const tr_action step = {.kind = ways[(left - 1) % LONGEST_DRIVE]};
        if (left < count) {
            animate(game->picture, STEP_MS, &(double){0});
            play_joined(game, step);
        } else {
            play_action(game->driver, step);
        }
    }
}

void take_click(session *game, keypress click)
{
    const tr_state *state = &game->shown.state;
    if (!is_over_arena(&game->shown, click)) {
        return;
    }
    const tr_obstacle thing = thing_under(&game->shown, click);
    const bool is_tank = thing.kind == TR_HULL;
    const int32_t place = place_under(&game->shown, click);
    if (is_tank && thing.index == tr_active_tank(state)) {
        aim_and_fire(game, TR_FIRE, NULL);
    } else if (is_tank && tr_player_of(state, thing.index) == state->player) {
        play_action(game->driver,
                    (tr_action){.kind = TR_CHOOSE,
                                .number = tr_tank_number(&game->match->map, thing.index)});
    } else if (is_tank || thing.kind == TR_BARREL || click.code == INPUT_RIGHT_CLICK) {
        aim_and_fire(game, TR_FIRE, &click);
    } else if (place > 0) {
        drive_to(game, place);
    } else {
        board_say_only(&game->shown, _("The tank cannot get there this turn."));
    }
}
