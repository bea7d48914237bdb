/* The keys that explore the map, those that build on it, and the mouse, which does both. */
#include <math.h>
#include <string.h>

#include "base/number.h"
#include "core/formats/action_text.h"
#include "core/game/map_check.h"
#include "core/maps/workbench.h"
#include "teaching/explain/narrate.h"
#include "ui/inspector/inspector.h"
#include "ui/inspector/shapes.h"
#include "ui/screens/lab/actions.h"
#include "ui/screens/lab/panel.h"
#include "ui/screens/lab/picture.h"
#include "ui/widgets/dialogs.h"

enum {
    FINE_TURN = TR_DEGREE,
    COARSE_TURN = 5 * TR_DEGREE,
    LEAST_STRIDE = 10,
    WHOLE_CELL = 100,
    LEAP = 5, /* steps of the cursor, with Shift */
};

static void place_tank(lab_state *lab, tr_box hull, tr_angle heading)
{
    if (!tr_workbench_drive(&lab->bench, lab->tank, hull, tr_reduced(heading))) {
        lab_say(lab, INK_BAD, _("There is not enough memory."));
    }
}

static void turn(lab_state *lab, tr_angle by)
{
    place_tank(lab, own_tank(lab)->hull, own_tank(lab)->cannon + by);
}

static void finish_move(lab_state *lab, tr_drive_result moved)
{
    const tr_map *map = lab_map(lab);
    if (moved.obstacle.kind != TR_NOTHING) {
        lab_say(lab, INK_BAD, _("In the way: %s."), tr_name_obstacle(map, moved.obstacle).text);
        return;
    }
    const tr_obstacle missed = tr_obstacle_in(&map->arena, moved.hull);
    if (missed.kind != TR_NOTHING) {
        lab_say(lab, INK_ACCENT, _("All four corners are clear, yet the tank is in this: %s!"),
                tr_name_obstacle(map, missed).text);
    }
    place_tank(lab, moved.hull, own_tank(lab)->cannon);
}

static void move(lab_state *lab, tr_action_kind way, bool finely)
{
    const tr_physics physics = lab->options.physics;
    if (lab->mode == MODE_DRIVE && !lab->is_first_person) {
        finish_move(lab, tr_drive(lab_map(lab), lab->tank, way, physics));
    } else if (way == TR_UP || way == TR_DOWN) {
        const tr_angle heading = own_tank(lab)->cannon + (way == TR_UP ? 0 : TR_FULL_TURN / 2);
        finish_move(lab, tr_drive_towards(lab_map(lab), lab->tank, heading, physics));
    } else {
        turn(lab, (way == TR_LEFT ? 1 : -1) * (finely ? FINE_TURN : COARSE_TURN));
    }
}

static void ask_for_heading(lab_state *lab)
{
    const char *title = C_("direction", "Heading");
    text_field field = {0};
    tr_angle angle = 0;
    tr_error error;
    bool is_given =
        ask_for_text(lab_picture(lab), title, &field,
                     _("Type a heading in degrees: 0 is up, 90 is left, -90 is right."));
    while (is_given && !tr_read_angle(tr_slice_of(field.text), &angle, &error)) {
        field = (text_field){0};
        is_given = ask_again(lab_picture(lab), title, &field, &error);
    }
    if (is_given) {
        place_tank(lab, own_tank(lab)->hull, angle);
    }
}

static void change_stride(lab_state *lab, int direction)
{
    lab->stride = tr_clamp(lab->stride + direction * LEAST_STRIDE, LEAST_STRIDE, WHOLE_CELL);
    lab->method = TR_FIXED_STEPS;
}

static void switch_physics(lab_state *lab)
{
    const bool was_exact = lab->options.physics == TR_EXACT;
    lab->options.physics = was_exact ? TR_TEXTBOOK : TR_EXACT;
    lab_say(lab, INK_TEXT, "%s",
            was_exact ? _("Textbook physics: a step tests only the tank's four corners.")
                      : _("Exact physics: a step tests all that the tank sweeps."));
}

static void inspect_ray(const lab_state *lab)
{
    /* TRANSLATORS: a title: the name of a method, then an angle. */
    const tr_phrase subject =
        tr_phrase_of(_("%s, heading %s"), _(tr_method_names[lab->method]),
                     tr_write_decimal(tr_reduced(own_tank(lab)->cannon), 2, 0).text);
    ui_inspect_trace((tr_scene){.map = lab_map(lab)}, &lab->study.by[lab->method].trace,
                     subject.text);
}

void explore(lab_state *lab, keypress key)
{
    const control meaning = meaning_of(key);
    if (meaning <= CONTROL_RIGHT) {
        move(lab, (tr_action_kind)meaning, key.shifted);
    } else if (meaning == CONTROL_EARLIER || meaning == CONTROL_LATER) {
        turn(lab, meaning == CONTROL_EARLIER ? FINE_TURN : -FINE_TURN);
    } else if (key.code == INPUT_WHEEL_UP || key.code == INPUT_WHEEL_DOWN) {
        turn(lab, key.code == INPUT_WHEEL_UP ? FINE_TURN : -FINE_TURN);
    } else if (meaning == CONTROL_MORE || meaning == CONTROL_LESS) {
        change_stride(lab, meaning == CONTROL_MORE ? 1 : -1);
    } else if (meaning == CONTROL_FIRE) {
        ask_for_heading(lab);
    } else if (meaning == CONTROL_MODE) {
        lab->mode = lab->is_first_person ? lab->mode : (lab_mode)((lab->mode + 1) % MODE_COUNT);
        lab->is_first_person = false;
    } else if (meaning == CONTROL_NEXT_TANK) {
        lab->tank = (lab->tank + 1) % lab_map(lab)->tank_count;
    } else if (meaning == CONTROL_PHYSICS) {
        switch_physics(lab);
    } else if (meaning == CONTROL_INSPECT) {
        inspect_ray(lab);
    } else if (key.code >= '1' && key.code < '1' + TR_METHOD_COUNT) {
        lab->method = (tr_method)(key.code - '1');
    } else if (key.code == '1' + TR_METHOD_COUNT) {
        ui_play_with_shapes(lab_map(lab), lab->tank);
    }
}

static bool read_side(tr_slice *words, tr_length *side)
{
    const tr_slice word = tr_take_word(words);
    int64_t value = 0;
    const bool read = tr_read_decimal(word, 3, &value);
    *side = (tr_length)(value < 0 ? 0 : value > TR_MAX_COORDINATE ? TR_MAX_COORDINATE : value);
    return read;
}

static bool ask_for_size(const lab_state *lab, tr_box *bounds)
{
    const char *question = _("Type the arena's width and height, with a space between. It grows or "
                             "shrinks at the right and the top.");
    text_field field = {0};
    while (ask_for_text(lab_picture(lab), _("Size"), &field, "%s", question)) {
        char *times = strpbrk(field.text, "xX");
        if (times != NULL) {
            *times = ' ';
        }
        tr_slice words = tr_slice_of(field.text);
        if (read_side(&words, &bounds->x1) && read_side(&words, &bounds->y1) &&
            tr_trim(words).length == 0) {
            return true;
        }
        question = _("That is no size. Type two numbers, such as 20 12.");
    }
    return false;
}

/* Boxes take two presses, and so does moving a tank. True if this was the first. */
static bool take_hold(lab_state *lab)
{
    builder *build = &lab->build;
    const int32_t tank = tr_map_tank_in(lab_map(lab), cursor_box(lab), -1);
    if (build->tool == TOOL_WALL || build->tool == TOOL_ERASE) {
        build->first_corner = build->cursor;
        build->is_holding = true;
    } else if (build->tool == TOOL_TANK && tank >= 0) {
        build->held_tank = tank;
        build->cursor = tr_corner(lab_map(lab)->tanks[tank].hull, 0);
        build->is_holding = true;
    }
    return build->is_holding;
}

static void use_tool(lab_state *lab)
{
    if (!lab->build.is_holding && take_hold(lab)) {
        return;
    }
    tr_edit edit = pending_edit(lab);
    if (edit.kind == TR_RESIZE && !ask_for_size(lab, &edit.box)) {
        return;
    }
    tr_error error;
    const bool made = tr_workbench_edit(&lab->bench, edit, &error);
    if (!made) {
        lab_say_error(lab, &error);
    }
    lab->build.is_holding = !made && edit.kind == TR_MOVE_TANK;
}

/* Sizes go 0.01, 0.02, 0.05, 0.1, and so on. */
static void change_pitch(lab_state *lab, bool larger)
{
    static const tr_length pitches[] = {10,   20,   50,   100,   200,   500,
                                        1000, 2000, 5000, 10000, 20000, 50000};
    const tr_length now = lab->build.pitch;
    if (lab_map(lab)->is_grid) {
        lab_say(lab, INK_TEXT, _("On a grid, the cursor is always one cell."));
        return;
    }
    for (int i = 0; i < TR_COUNT_OF(pitches); i++) {
        const tr_length pitch = pitches[larger ? i : TR_COUNT_OF(pitches) - 1 - i];
        if (larger ? pitch > now && pitch <= tr_longer_side(&lab_map(lab)->arena) : pitch < now) {
            lab->build.pitch = pitch;
            return;
        }
    }
}

static void choose_tool(builder *build, int tool)
{
    build->tool = (build_tool)(tool % TOOL_COUNT);
    build->is_holding = false;
}

void build_with(lab_state *lab, keypress key)
{
    builder *build = &lab->build;
    const control meaning = meaning_of(key);
    if (meaning <= CONTROL_RIGHT) {
        const tr_point shift =
            tr_step_shift((tr_action_kind)meaning, build->pitch * (key.shifted ? LEAP : 1));
        build->cursor = (tr_point){build->cursor.x + shift.x, build->cursor.y + shift.y};
    } else if (meaning == CONTROL_CONFIRM || key.code == INPUT_SPACE) {
        use_tool(lab);
    } else if (meaning == CONTROL_EARLIER || meaning == CONTROL_LATER) {
        change_variant(build, meaning == CONTROL_LATER ? 1 : -1);
    } else if (key.code == INPUT_WHEEL_UP || key.code == INPUT_WHEEL_DOWN) {
        change_variant(build, key.code == INPUT_WHEEL_DOWN ? 1 : -1);
    } else if (meaning == CONTROL_MORE || meaning == CONTROL_LESS) {
        change_pitch(lab, meaning == CONTROL_MORE);
    } else if (meaning == CONTROL_NEXT_TANK && lab->tank >= 0) {
        lab->tank = (lab->tank + 1) % lab_map(lab)->tank_count;
        build->cursor = tr_centre(own_tank(lab)->hull);
    } else if (meaning == CONTROL_MODE) {
        choose_tool(build, (int)build->tool + 1);
    } else if (key.code >= '1' && key.code < '1' + TOOL_COUNT) {
        choose_tool(build, key.code - '1');
    }
}

/*
 * A wall or a tank that is dragged really moves at each step of the pointer, so the ray is seen to
 * change; yet the whole drag is one step to undo.
 */

/* The middle of the cell that the pointer is on. It may be outside the arena. */
static tr_real_point point_under(const lab_state *lab, keypress key)
{
    const view seen = lay_out_lab(lab).seen;
    return point_in_cell(&seen, key.x, key.y);
}

static tr_point nearest_in_arena(const tr_map *map, tr_real_point point)
{
    return (tr_point){(tr_length)fmax(0, fmin(point.x * TR_UNIT, map->width - 1)),
                      (tr_length)fmax(0, fmin(point.y * TR_UNIT, map->height - 1))};
}

static tr_box box_around(tr_point point, tr_length across, tr_length up)
{
    return (tr_box){point.x - across, point.y - up, point.x + across + 1, point.y + up + 1};
}

/* What is at the middle of the pointer's cell; or else anywhere in it, since walls can be thin. */
static bool grab_piece(lab_state *lab, tr_point point)
{
    const tr_map *map = lab_map(lab);
    const tr_length half_column =
        (tr_length)(0.45 * CELL_WIDTH * TR_UNIT / lay_out_lab(lab).seen.scale);
    for (tr_length margin = 0; margin < 2; margin++) {
        const tr_box box = tr_intersection(
            map->arena.bounds, box_around(point, margin * half_column, 2 * margin * half_column));
        const int32_t tank = tr_map_tank_in(map, box, -1);
        const tr_obstacle wall = tr_obstacle_in(&map->arena, box);
        if (tank >= 0) {
            lab->tank = tank;
            lab->drag.kind = DRAG_TANK;
            lab->drag.first_box = map->tanks[tank].hull;
            return true;
        }
        if (wall.kind == TR_WALL) {
            lab->drag.wall = wall.index;
            lab->drag.kind = DRAG_WALL;
            lab->drag.first_box = map->walls[wall.index];
            return true;
        }
    }
    return false;
}

/* In whole steps of `pitch`, as far as leaves `low` to `high` within the arena's `side`. */
static tr_length snapped(double distance, tr_length pitch, tr_length low, tr_length high,
                         tr_length side)
{
    const tr_length least = tr_min(0, -low) / pitch;
    const tr_length most = tr_max(0, side - high) / pitch;
    return (tr_length)fmax(least, fmin(most, round(distance * TR_UNIT / pitch))) * pitch;
}

/* Each move undoes the one before. If the piece cannot go there, it keeps its last good place. */
static void move_by_edit(lab_state *lab, tr_box box, bool is_back_at_start)
{
    mouse_drag *drag = &lab->drag;
    const bool had_edited = drag->has_edited && tr_workbench_undo(&lab->bench);
    const tr_edit edit = drag->kind == DRAG_WALL ? (tr_edit){TR_MOVE_WALL, box, .wall = drag->wall}
                                                 : (tr_edit){TR_MOVE_TANK, box, .tank = lab->tank};
    tr_error error;
    if (is_back_at_start) {
        drag->has_edited = false;
    } else if (tr_workbench_edit(&lab->bench, edit, &error)) {
        /* On a huge map the version before may have been forgotten, and then the drag must end. */
        drag->has_edited = true;
        drag->kind = lab->bench.current > 0 ? drag->kind : DRAG_NOTHING;
    } else {
        lab_say_error(lab, &error);
        drag->has_edited = had_edited && tr_workbench_redo(&lab->bench);
    }
}

static void move_piece(lab_state *lab, tr_real_point to)
{
    const tr_map *map = lab_map(lab);
    const mouse_drag *drag = &lab->drag;
    const tr_box first = drag->first_box;
    const tr_length pitch = lab->build.pitch;
    const tr_point shift = {snapped(to.x - drag->from.x, pitch, first.x0, first.x1, map->width),
                            snapped(to.y - drag->from.y, pitch, first.y0, first.y1, map->height)};
    const tr_box box = tr_shifted(first, shift);
    tr_error error;
    if (drag->kind == DRAG_WALL || lab->is_building) {
        move_by_edit(lab, box, shift.x == 0 && shift.y == 0);
    } else if (tr_check_room(map, box, lab->tank, &error)) {
        place_tank(lab, box, own_tank(lab)->cannon);
    } else {
        lab_say_error(lab, &error);
    }
}

static void aim_at(lab_state *lab, tr_real_point point)
{
    const tr_real_point start = lab->study.start;
    const double degrees = atan2(start.x - point.x, point.y - start.y) * 180 / acos(-1);
    place_tank(lab, own_tank(lab)->hull, (tr_angle)lround(degrees) * TR_DEGREE);
}

static void press(lab_state *lab, keypress key)
{
    const tr_real_point point = point_under(lab, key);
    const tr_point within = nearest_in_arena(lab_map(lab), point);
    const builder *build = &lab->build;
    lab->drag = (mouse_drag){.from = point, .focus = lab_focus(lab)};
    const bool tool_wants_it = lab->is_building && (build->tool == TOOL_ERASE || build->is_holding);
    if (!tool_wants_it && grab_piece(lab, within)) {
        return;
    }
    lab->drag.kind = lab->is_building ? DRAG_TOOL : DRAG_AIM;
    if (!lab->is_building) {
        aim_at(lab, point);
        return;
    }
    lab->build.cursor = within;
    lab_refresh(lab);
    /* A box starts here, and ends where the button is let go. */
    if (build->tool <= TOOL_ERASE && !build->is_holding) {
        use_tool(lab);
    }
}

static void follow(lab_state *lab, tr_real_point point)
{
    if (lab->drag.kind == DRAG_AIM) {
        aim_at(lab, point);
    } else if (lab->drag.kind != DRAG_TOOL) {
        move_piece(lab, point);
    }
    if (lab->is_building) {
        lab->build.cursor = nearest_in_arena(lab_map(lab), point);
    }
}

bool use_mouse(lab_state *lab, keypress key)
{
    const drag_kind kind = lab->drag.kind;
    if (key.code == INPUT_DRAG && kind != DRAG_NOTHING) {
        follow(lab, point_under(lab, key));
        return true;
    }
    /* A key ends a drag too, since it may change the map beneath it. */
    lab->drag.kind = DRAG_NOTHING;
    if (key.code == INPUT_RELEASE && kind == DRAG_TOOL) {
        use_tool(lab);
    } else if (key.code == INPUT_CLICK && tab_at(key.x, key.y) >= 0) {
        open_tab(lab, tab_at(key.x, key.y));
    } else if (key.code == INPUT_CLICK) {
        press(lab, key);
    }
    return key.code == INPUT_CLICK || key.code == INPUT_DRAG || key.code == INPUT_RELEASE;
}
