/* The lens, and the side view of a lob. Declared in diagram.h. */
#include <math.h>

#include "teaching/explain/names.h"
#include "ui/arena/sights.h"
#include "ui/inspector/diagram.h"
#include "ui/widgets/widgets.h"

enum {
    LEAST_HEIGHT = 6, /* frame included */
    INSET_WIDTH = 22,
    INSET_HEIGHT = 8,
    LEAST_POWER = 2,
    TOUCHING_POWER = 4,
    LEGIBLE_MARGIN = CELL_HEIGHT,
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
    return fmax(LEAST_POWER * seen->scale, CELL_HEIGHT * rows / fmax(explanation->margin, 1e-30));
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

/* A cannon, which never collides, would only mislead here, so pieces are plain boxes. */
static void draw_lens(rect room, const view *seen, const tr_drawing *picture)
{
    const rect area = inset(room, 1, 1);
    const double scale = lens_scale(area, seen, picture->explanation);
    /* The point falls on a corner of a cell, so that an edge through it is drawn sharp. */
    const tr_real_box corner = pixels_of((rect){area.x, area.y, area.width / 2, area.height / 2});
    arena_scene lens = {.seen = view_from(area, seen->map, scale, centre_of_interest(picture),
                                          (tr_real_point){corner.x1, corner.y1}),
                        .shows = SHOW_AS_BOXES | (picture->scene.state != NULL ? SHOW_PIECES : 0U)};
    lens.seen.state = picture->scene.state;
    add_marks(&lens, picture);
    canvas_fill(room, on(INK_BACKGROUND), ' ');
    draw_scene(&lens);
    frame_lens(room, scale / seen->scale, picture->explanation);
}

static void draw_arc(rect room, const tr_drawing *picture, const tr_trace_entry *test)
{
    arena_scene side =
        lob_from_side(inset(room, 1, 1), picture->scene.outcome, picture->story->trace);
    add_box(&side, LAYER_WALLS, wall_from_side(test), tested_paint(test->collides));
    add_sign(&side, LAYER_PIECES, (tr_real_point){test->arc.enter, test->arc.height_at_enter},
             bold(INK_TEXT), L'●');
    canvas_fill(room, on(INK_BACKGROUND), ' ');
    draw_scene(&side);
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
