/* The keys that move the tank, turn its ray and choose how to cast it. */
#include "base/number.h"
#include "core/formats/action_text.h"
#include "core/maps/free_drive.h"
#include "teaching/explain/narrate.h"
#include "ui/screens/inspector/inspector.h"
#include "ui/screens/lab/parts.h"
#include "ui/screens/lab/shapes.h"
#include "ui/widgets/dialogs.h"

enum {
    FINE_TURN = TR_DEGREE,
    COARSE_TURN = 5 * TR_DEGREE,
    LEAST_STRIDE = 10,
    WHOLE_CELL = 100,
};

static const tr_tank_plan *own_tank(const lab_state *lab)
{
    return &lab_map(lab)->tanks[lab->tank];
}

void place_tank(lab_state *lab, tr_box hull, tr_angle heading)
{
    if (!tr_workbench_drive(&lab->bench, lab->tank, hull, tr_reduced(heading))) {
        lab_say(lab, INK_BAD, _("There is not enough memory."));
    }
}

static void turn(lab_state *lab, tr_angle by)
{
    place_tank(lab, own_tank(lab)->hull, own_tank(lab)->cannon + by);
}

static void arrive(lab_state *lab, tr_drive_result moved)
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
        arrive(lab, tr_drive(lab_map(lab), lab->tank, way, physics));
    } else if (way == TR_UP || way == TR_DOWN) {
        const tr_angle heading = own_tank(lab)->cannon + (way == TR_UP ? 0 : TR_FULL_TURN / 2);
        arrive(lab, tr_drive_towards(lab_map(lab), lab->tank, heading, physics));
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
