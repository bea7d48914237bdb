/* The editor's keys: a cursor, and the tools that it carries. */
#include <string.h>

#include "base/number.h"
#include "core/formats/map_text.h"
#include "core/game/map_check.h"
#include "ui/screens/lab/parts.h"
#include "ui/widgets/dialogs.h"

/* A letter for each colour that a grid can spell. The last is solid. */
static const char wall_letters[] = "AWNOYSGTCPMBX";

enum {
    LEAP = 5
};

void start_building(lab_state *lab)
{
    lab->is_building = true;
    lab->build.is_holding = false;
    lab->build.cursor = tr_centre(lab_map(lab)->tanks[lab->tank].hull);
}

static tr_box box_at(const lab_state *lab, tr_point corner)
{
    const tr_box box = tr_box_at(corner, lab->build.pitch, lab->build.pitch);
    return tr_box_between(corner, tr_nearest_point(lab_map(lab)->arena.bounds, tr_corner(box, 3)));
}

tr_box cursor_box(const lab_state *lab)
{
    return box_at(lab, lab->build.cursor);
}

tr_wall_style wall_style_in_hand(const lab_state *lab)
{
    return tr_grid_wall_style(wall_letters[lab->build.variant[TOOL_WALL]]);
}

tr_edit pending_edit(const lab_state *lab)
{
    const builder *build = &lab->build;
    const int32_t variant = build->variant[build->tool];
    const tr_box box = cursor_box(lab);
    const tr_box span =
        build->is_holding ? tr_bounding_box(box, box_at(lab, build->first_corner)) : box;
    switch (build->tool) {
    case TOOL_WALL:
        return (tr_edit){TR_BUILD_WALL, span, .style = wall_style_in_hand(lab)};
    case TOOL_ERASE:
        return (tr_edit){.kind = TR_ERASE, .box = span};
    case TOOL_TANK:
        return build->is_holding ? (tr_edit){TR_MOVE_TANK, box, .tank = build->held_tank}
                                 : (tr_edit){TR_ADD_TANK, box, .player = variant};
    case TOOL_CRATE:
        return (tr_edit){TR_ADD_CRATE, box, .crate = (tr_crate_kind)variant};
    case TOOL_BARREL:
        return (tr_edit){.kind = TR_ADD_BARREL, .box = box};
    default:
        return (tr_edit){.kind = TR_RESIZE, .box = lab_map(lab)->arena.bounds};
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

void use_tool(lab_state *lab)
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
        lab_complain(lab, &error);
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

static void change_variant(builder *build, int direction)
{
    static const int32_t counts[TOOL_COUNT] = {sizeof wall_letters - 1, 1, TR_MAX_PLAYERS,
                                               TR_CRATE_KIND_COUNT,     1, 1};
    const int32_t count = counts[build->tool];
    build->variant[build->tool] = (build->variant[build->tool] + count + direction) % count;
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
        build->cursor = tr_centre(lab_map(lab)->tanks[lab->tank].hull);
    } else if (meaning == CONTROL_MODE) {
        choose_tool(build, (int)build->tool + 1);
    } else if (key.code >= '1' && key.code < '1' + TOOL_COUNT) {
        choose_tool(build, key.code - '1');
    }
}
