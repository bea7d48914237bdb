/* The lens, and the side view of a lob. Declared in diagram.h. */
#include <math.h>

#include "teaching/explain/names.h"
#include "ui/arena/scene.h"
#include "ui/arena/side_view.h"
#include "ui/arena/tank_sprite.h"
#include "ui/inspector/diagram.h"
#include "ui/widgets/widgets.h"

enum {
    LEAST_HEIGHT = 6, /* frame included */
    INSET_WIDTH = 22,
    INSET_HEIGHT = 8,
    LEAST_POWER = 2,
    TOUCHING_POWER = 4,
    LEGIBLE_MARGIN = 2, /* in pixels: one row */
};

static bool is_too_fine(const view *seen, const tr_explanation *explanation)
{
    return explanation->has_focus && explanation->margin * seen->scale < LEGIBLE_MARGIN;
}

/* Whether the test was a near miss, or is about a point. */
static bool has_detail(const view *seen, const tr_explanation *explanation)
{
    const int32_t count = explanation->marks.count;
    const bool has_point = count > 0 && explanation->marks.items[count - 1].kind == TR_MARK_POINT;
    return is_too_fine(seen, explanation) || has_point;
}

/* Enough to make the margin as many whole rows as fit between the middle and the frame. */
static double lens_scale(rect area, const view *seen, const tr_explanation *explanation)
{
    if (!is_too_fine(seen, explanation)) {
        return LEAST_POWER * seen->scale;
    }
    if (explanation->margin == 0) {
        return TOUCHING_POWER * seen->scale;
    }
    const int rows = tr_max(1, (area.height - 1) / 2);
    return fmax(LEAST_POWER * seen->scale, 2 * rows / fmax(explanation->margin, 1e-30));
}

static void frame_lens(rect room, double power, const tr_explanation *explanation)
{
    const tr_phrase title = power < 1e5 ? tr_phrase_of(_("Lens ×%ld"), lround(power))
                                        : tr_phrase_of(_("Lens ×10^%ld"), lround(log10(power)));
    draw_frame(room, FRAME_SINGLE, INK_LINE, title.text);
    if (explanation->has_focus && explanation->margin == 0) {
        draw_centred((rect){room.x + 1, room.y + room.height - 1, room.width - 2, 1},
                     plain(INK_DIM), /* TRANSLATORS: At most 18 letters. */
                     tr_phrase_of(" %s ", _("exactly touching")).text);
    }
}

/* Plain boxes, as the tests see them: a cannon, which never collides, would only mislead here. */
static void draw_boxes(const view *lens, const tr_state *state, tr_real_point origin)
{
    for (int32_t i = 0; i < state->crate_count; i++) {
        view_fill(lens, box_from(origin, tr_real_box_of(state->crates[i].box)), map_ink(TR_YELLOW),
                  '%');
    }
    for (int32_t i = 0; i < state->barrel_count; i++) {
        if (tr_has_barrel(state, i)) {
            view_fill(lens, box_from(origin, tr_real_box_of(tr_barrel_box(state, i))), INK_BARREL,
                      'O');
        }
    }
    for (int32_t tank = 0; tank < tr_tank_count(state); tank++) {
        if (tr_is_alive(state, tank)) {
            view_fill(lens, box_from(origin, tr_real_box_of(state->tanks[tank].hull)),
                      sprite_in_game(state, tank).colour,
                      (uint32_t)('1' + tr_player_of(state, tank)));
        }
    }
}

static void draw_lens(rect room, const view *seen, const tr_drawing *picture)
{
    const tr_map *map = seen->map;
    const rect area = inset(room, 1, 1);
    const tr_real_point origin = centre_of_interest(picture);
    const double scale = lens_scale(area, seen, picture->explanation);
    /* The origin falls on a corner of a cell, so that an edge through it is drawn sharp. */
    const int left = -(area.width / 2);
    const int top = area.height / 2 * 2;
    const view lens = {.map = map, .area = area, .scale = scale, .left = left, .top = top};
    const tr_point near = tr_rounded_point(origin);
    const double margin = fmin(tr_max(area.width, 2 * area.height) / scale * TR_UNIT, TR_MAX_SIDE);

    canvas_fill(room, on(INK_BACKGROUND), ' ');
    canvas_fill(area, canvas_can_paint() ? on(faded(INK_WALL, 8)) : plain(INK_LINE),
                canvas_can_paint() ? ' ' : L'░');
    view_fill(&lens, box_from(origin, tr_real_box_of(map->arena.bounds)), INK_FLOOR, ' ');
    draw_marks(&lens, picture, TR_MARK_CELL, TR_MARK_CELL, origin);
    const tr_box region = tr_grown(tr_box_at(near, 0, 0), (tr_length)margin + 1);
    const tr_arena *arena = tr_drawn_walls(picture);
    for (tr_nearby walls = tr_walls_near(arena, region); tr_next_wall(&walls);) {
        view_fill(&lens, box_from(origin, tr_real_box_of(arena->walls[walls.wall])),
                  wall_ink(map, tr_wall_number(arena, walls.wall)), L'▓');
    }
    draw_marks(&lens, picture, TR_MARK_WALL, TR_MARK_WALL, origin);
    if (picture->scene.state != NULL) {
        draw_boxes(&lens, picture->scene.state, origin);
    }
    draw_marks(&lens, picture, TR_MARK_MOVING, TR_MARK_POINT, origin);
    frame_lens(room, scale / seen->scale, picture->explanation);
}

static void draw_arc(rect room, const tr_drawing *picture, const tr_trace_entry *test)
{
    const tr_scene scene = picture->scene;
    canvas_fill(room, on(INK_BACKGROUND), ' ');
    const view side =
        draw_lob_from_side(inset(room, 1, 1), scene.map, scene.outcome, picture->story->trace);
    view_fill(&side, wall_from_side(test), lit_ink(test->collides), '@');
    view_mark(&side, (tr_real_point){test->arc.enter, test->arc.height_at_enter}, bold(INK_TEXT),
              L'●');
    draw_frame(room, FRAME_SINGLE, INK_LINE, _("From the side"));
}

/* The corner of the view that is farthest from what the page is about. */
static rect inset_in(const view *seen, const tr_drawing *picture)
{
    const rect body = body_area();
    const rect frame = inset(seen->area, -1, -1);
    const rect focus = view_cell(seen, centre_of_interest(picture));
    const bool left = focus.x >= frame.x + frame.width / 2;
    const bool top = focus.y >= frame.y + frame.height / 2;
    return (rect){left ? frame.x : tr_max(0, frame.x + frame.width - INSET_WIDTH),
                  top ? body.y : body.y + body.height - INSET_HEIGHT, INSET_WIDTH, INSET_HEIGHT};
}

void draw_close_up(rect panel, int spare, const view *seen, const tr_drawing *picture)
{
    const tr_trace_entry *test = tr_entry_of(picture->story, picture->page);
    const bool is_arc = test != NULL && test->kind == TR_TRACE_ARC;
    /* No taller than most pages leave room for, so that it holds still as they turn. */
    const int height = tr_min(spare, tr_clamp(panel.height - 11, LEAST_HEIGHT, panel.width / 3));
    rect room = {panel.x, panel.y + panel.height - height, panel.width, height};
    if (height < LEAST_HEIGHT && !is_arc && !is_too_fine(seen, picture->explanation)) {
        return;
    }
    if (height < LEAST_HEIGHT) {
        room = inset_in(seen, picture);
    }
    if (is_arc) {
        draw_arc(room, picture, test);
    } else if (has_detail(seen, picture->explanation)) {
        draw_lens(room, seen, picture);
    }
}
