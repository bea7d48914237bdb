/* The shapes screen: each key changes the shape, and it is tested afresh. */
#include "ui/inspector/shapes.h"

#include "teaching/explain/pages.h"
#include "ui/inspector/diagram.h"
#include "ui/inspector/inspector.h"
#include "ui/inspector/panel.h"
#include "ui/widgets/dialogs.h"

enum {
    LISTED_KINDS = TR_SHAPE_NEAR + 1,
    TURN = 15 * TR_DEGREE,
    STEPS_ACROSS = 40,
};

typedef struct {
    const tr_map *map;
    tr_shape shape;
    tr_point box_size; /* what another kind of shape starts from */
    tr_length step;
    bool zoomed;
} shapes_screen;

static bool moves(tr_shape_kind kind)
{
    return kind == TR_SHAPE_SWEEP || kind == TR_SHAPE_PUSH || kind == TR_SHAPE_RAY;
}

/* The shape's numbers, and what comes of testing it. */
static tr_explanation explain_shape(const shapes_screen *screen)
{
    const tr_shape_result result = tr_test_shape(&screen->map->arena, screen->shape, NULL);
    tr_explanation page = {0};
    tr_describe_shape(&page, screen->shape);
    tr_text_clear(&page.sentence);
    tr_sum_up_shape(&page, screen->map, screen->shape, &result);
    if (screen->shape.kind == TR_SHAPE_SWEEP || screen->shape.kind == TR_SHAPE_PUSH) {
        tr_mark_box(&page.marks, TR_MARK_OUTLINE,
                    tr_real_box_of(tr_shifted(tr_box_of_shape(screen->shape), screen->shape.move)));
    }
    tr_focus_on(&page, tr_real_point_of(screen->shape.at), 0);
    return page;
}

static void draw_kind(const void *subject, list_row row)
{
    static const char *const names[LISTED_KINDS] = {
        N_("Circle against a box"), N_("Time of impact"), N_("Pushing out and sliding"),
        N_("Turned cannon"), N_("Broad phase")};
    (void)subject;
    canvas_printf(row.area.x + 2, row.area.y, draw_list_row(row.area, row.is_selected), "%d %s",
                  row.index + 1, _(names[row.index]));
    mouse_key(row.area, '1' + row.index);
}

static void draw_shapes(const void *subject)
{
    const shapes_screen *screen = subject;
    const tr_shape_kind kind = screen->shape.kind;
    tr_explanation page = explain_shape(screen);
    const tr_drawing picture = {.scene.map = screen->map, .explanation = &page};
    const side_by_side layout = lay_out_diagram(&picture, screen->zoomed);
    rect room = layout.panel;
    draw_title(_("Shapes"), screen->map->name);
    draw_diagram(&layout.seen, &picture);
    draw_list(take_rows(&room, LISTED_KINDS),
              (list_view){LISTED_KINDS, (int)kind, draw_kind, NULL, NULL});
    room = without_top(room, 1);
    draw_explanation(&room, &page, false, &(pager){0});
    const char *const hints[] = {
        _("{steps} move"),
        moves(kind) || kind == TR_SHAPE_TURNED ? _("{earlier}{later} turn") : NULL,
        _("{more}{less} size"),
        moves(kind) && kind != TR_SHAPE_RAY ? _("{Enter} go") : NULL,
        _("{inspect} inspect"),
        _("{Esc} back"),
        _("{help} help"),
        _("{zoom} zoom"),
    };
    draw_footer_of(ANY_PLAYER, hints, TR_COUNT_OF(hints));
    tr_explanation_free(&page);
}

static tr_point centre_of(tr_shape shape)
{
    const bool is_centred = shape.kind == TR_SHAPE_CIRCLE || shape.kind == TR_SHAPE_TURNED;
    return is_centred ? shape.at : tr_centre(tr_box_of_shape(shape));
}

static void choose_kind(shapes_screen *screen, tr_shape_kind kind)
{
    const tr_point centre = centre_of(screen->shape);
    const tr_point size = screen->box_size;
    const tr_length length = tr_max(size.x, size.y);
    tr_shape shape = {kind, {centre.x - size.x / 2, centre.y - size.y / 2}, size, {0, 0}, 0};
    if (kind == TR_SHAPE_CIRCLE) {
        shape = (tr_shape){.kind = kind, .at = centre, .size.x = length};
    } else if (kind == TR_SHAPE_TURNED) {
        shape = (tr_shape){kind, centre, {tr_max(1, length / 2), 2 * length}, {0, 0}, -2 * TURN};
    } else if (moves(kind)) {
        const tr_length stride =
            kind == TR_SHAPE_SWEEP ? 2 * length : tr_max(1, tr_min(size.x, size.y) / 2);
        shape.move = (tr_point){stride, stride};
    }
    screen->shape = shape;
}

/* Turns the move to the next multiple of TURN, or changes its length. */
static void change_move(shapes_screen *screen, int turns, tr_length longer)
{
    tr_point *move = &screen->shape.move;
    const double turn = TURN * TR_PI / (180 * TR_DEGREE);
    const double angle = atan2(move->y, move->x);
    const double turned = turns != 0 ? (round(angle / turn) + turns) * turn : angle;
    const double length = fmax(
        screen->step, fmin(hypot(move->x, move->y) + longer, tr_longer_side(&screen->map->arena)));
    *move = (tr_point){(tr_length)lround(length * cos(turned)),
                       (tr_length)lround(length * sin(turned))};
}

static void resize(shapes_screen *screen, tr_length by)
{
    tr_shape *shape = &screen->shape;
    const tr_length most = tr_longer_side(&screen->map->arena);
    if (moves(shape->kind)) {
        change_move(screen, 0, by);
        return;
    }
    if (shape->kind != TR_SHAPE_TURNED) {
        shape->size.x = tr_clamp(shape->size.x + by, screen->step, most);
    }
    if (shape->kind != TR_SHAPE_CIRCLE) {
        shape->size.y = tr_clamp(shape->size.y + by, screen->step, most);
    }
}

/* Walls are at whole thousandths, so rounding never takes the box into the one that stopped it. */
static void make_move(shapes_screen *screen)
{
    const tr_real_point end = tr_test_shape(&screen->map->arena, screen->shape, NULL).end;
    screen->shape.at = tr_rounded_point(end);
}

static void inspect(const shapes_screen *screen)
{
    tr_inspection *inspection = tr_inspect_shape((tr_scene){.map = screen->map}, screen->shape);
    if (inspection != NULL) {
        ui_inspect_action(inspection, _("Shapes"), 0);
    }
    tr_inspection_free(inspection);
}

static void show_shapes_help(void)
{
    show_help(_("Shapes"),
              _("A shape is tested against the walls by the same short functions that the lessons "
                "ask you to write. Tanks and the arena's edge are left out.\n"
                "\n"
                "{1} to {5}, or {mode}: a kind of test\n"
                "{steps} move the shape, even into a wall\n"
                "{earlier} {later} turn the cannon, or a box's move, by 15 degrees\n"
                "{more} {less} the shape's size, or the length of its move\n"
                "{Enter} make the move: stop at the wall, or slide along it\n"
                "{inspect} step through the tests\n"
                "\n"
                "The index is used only on a map of more than 16 walls."));
}

static void take_key(shapes_screen *screen, keypress key)
{
    const control meaning = meaning_of(key);
    tr_shape *shape = &screen->shape;
    const int turns = (meaning == CONTROL_EARLIER) - (meaning == CONTROL_LATER);
    if (meaning <= CONTROL_RIGHT) {
        const tr_point shift = tr_step_shift((tr_action_kind)meaning, screen->step);
        shape->at = (tr_point){shape->at.x + shift.x, shape->at.y + shift.y};
    } else if (turns != 0 && moves(shape->kind)) {
        change_move(screen, turns, 0);
    } else if (turns != 0) {
        shape->angle = tr_reduced(shape->angle + turns * TURN);
    } else if (meaning == CONTROL_MORE || meaning == CONTROL_LESS) {
        resize(screen, meaning == CONTROL_MORE ? screen->step : -screen->step);
    } else if (meaning == CONTROL_CONFIRM && shape->kind != TR_SHAPE_RAY) {
        make_move(screen);
    } else if (key.code >= '1' && key.code < '1' + LISTED_KINDS) {
        choose_kind(screen, (tr_shape_kind)(key.code - '1'));
    } else if (meaning == CONTROL_MODE) {
        choose_kind(screen, (tr_shape_kind)((shape->kind + 1) % LISTED_KINDS));
    } else if (meaning == CONTROL_INSPECT) {
        inspect(screen);
    } else if (meaning == CONTROL_ZOOM) {
        screen->zoomed = !screen->zoomed;
    } else if (meaning == CONTROL_HELP) {
        show_shapes_help();
    }
    shape->at = tr_nearest_point(screen->map->arena.bounds, shape->at);
}

static void play(shapes_screen *screen)
{
    for (;;) {
        const keypress key = wait_for_key((painter){draw_shapes, screen}, NO_TIMEOUT);
        if (closes_screen(key)) {
            return;
        }
        take_key(screen, key);
    }
}

void ui_play_with_shape(const tr_map *map, tr_shape shape)
{
    const tr_length step = tr_max(1, tr_longer_side(&map->arena) / STEPS_ACROSS);
    play(&(shapes_screen){
        .map = map, .shape = shape, .box_size = {6 * step, 4 * step}, .step = step});
}

void ui_play_with_shapes(const tr_map *map, int32_t tank)
{
    const tr_box hull = map->tanks[tank].hull;
    shapes_screen screen = {.map = map,
                            .shape.at = tr_centre(hull),
                            .box_size = {hull.x1 - hull.x0, hull.y1 - hull.y0},
                            .step = tr_max(1, map->tanks[tank].step / 2)};
    choose_kind(&screen, TR_SHAPE_CIRCLE);
    play(&screen);
}
