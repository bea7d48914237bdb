/* Laying out a diagram, how each kind of mark looks, and the close-up beside it. */
#include "ui/inspector/diagram.h"

#include <math.h>

#include "teaching/explain/captions.h"
#include "teaching/explain/names.h"
#include "ui/arena/sights.h"
#include "ui/widgets/widgets.h"

enum {
    NARROWEST_PANEL = 36,
    WIDEST_PANEL = 60,
    /* In pixels. A piece that is tested shows by this much around what is drawn on it. */
    PIECE_MARGIN = 2,
    LEAST_HEIGHT = 6, /* frame included */
    INSET_WIDTH = 22,
    INSET_HEIGHT = 8,
    LESSON_INSET_WIDTH = 17,
    BARB = 3,           /* of an arrow, in pixels */
    LONGEST_BAR = 1000, /* likewise */
    LEAST_POWER = 2,
    TOUCHING_POWER = 4,
    LEGIBLE_MARGIN = CELL_HEIGHT,
};

/* In pixels: far less than can be seen, and far more than rounding. */
#define HAIR 0.02

tr_real_point centre_of_interest(const tr_drawing *picture)
{
    const tr_explanation *explanation = picture->explanation;
    if (explanation == NULL || explanation->marks.count == 0) {
        return picture->scene.state != NULL ? focus_of(picture->scene.state)
                                            : (tr_real_point){0, 0};
    }
    const tr_real_box last = explanation->marks.items[explanation->marks.count - 1].at;
    const tr_real_box bounds = tr_real_box_of(picture->scene.map->arena.bounds);
    const tr_real_point focus = explanation->focus;
    /* A slab test that misses by far has its focus nowhere near anything. */
    const bool near =
        explanation->has_focus && explanation->margin < fmax(bounds.x1, bounds.y1) / 20;
    return near ? focus : (tr_real_point){(last.x0 + last.x1) / 2, (last.y0 + last.y1) / 2};
}

side_by_side lay_out_beside(const tr_map *map, bool zoomed, tr_real_point focus)
{
    const rect body = body_area();
    const int least = tr_clamp(body.width / 3, NARROWEST_PANEL, WIDEST_PANEL);
    rect room = {body.x, body.y, body.width - least - 2, body.height};

    /* The text gets what the arena leaves, and the two together go in the middle. */
    room.width = tr_min(room.width, view_of_map(room, map, zoomed, focus).area.width + 2);
    const int width = tr_min(body.width - room.width - 2, WIDEST_PANEL);
    room.x += (body.width - room.width - width - 2) / 2;
    return (side_by_side){view_of_map(room, map, zoomed, focus),
                          {room.x + room.width + 1, body.y, width + 1, body.height}};
}

bool is_better_cropped(const tr_map *map)
{
    const tr_real_point anywhere = {0, 0};
    const view close = lay_out_beside(map, true, anywhere).seen;
    const tr_real_box part = region_in_view(&close);
    const double shown = (part.x1 - part.x0) * (part.y1 - part.y0);
    return !close.is_whole && shown > 0.6 * tr_in_units(map->width) * tr_in_units(map->height) &&
           close.scale > 1.5 * lay_out_beside(map, false, anywhere).seen.scale;
}

side_by_side lay_out_diagram(const tr_drawing *picture, bool zoomed)
{
    const tr_map *map = picture->scene.map;
    side_by_side layout =
        lay_out_beside(map, zoomed != is_better_cropped(map), centre_of_interest(picture));
    layout.seen.state = picture->scene.state;
    return layout;
}

static tr_real_box grown(tr_real_box box, double margin)
{
    return (tr_real_box){box.x0 - margin, box.y0 - margin, box.x1 + margin, box.y1 + margin};
}

/* A mark's form says which of these it needs. A kind that has none is not drawn. */
static const struct {
    layer level;
    paint fill;
    pen dots;
    uint32_t glyph;
} looks[TR_MARK_KIND_COUNT] = {
    [TR_MARK_GRID] = {LAYER_FLOOR, .fill = {INK_LINE | WASHED, MATERIAL_SHADE, false}},
    [TR_MARK_SLAB] = {LAYER_FLOOR, .fill = {FADED(INK_WALL, 12), MATERIAL_SHADE, false}},
    [TR_MARK_CELL] = {LAYER_FLOOR, .fill = {INK_ACCENT | WASHED, MATERIAL_VISITED, false}},
    [TR_MARK_WALL] = {LAYER_WALLS, .fill = {INK_ACCENT, MATERIAL_TESTED, false}},
    [TR_MARK_PIECE] = {LAYER_WALLS, .fill = {INK_ACCENT, MATERIAL_TESTED, false}},
    /* It is outlined too, since some maps' walls are green. */
    [TR_MARK_MOVING] = {LAYER_WALLS, .fill = {FADED(INK_GOOD, 7), MATERIAL_MOVING, false},
                        .dots = {INK_TEXT, DOTS_CLOSE, false}},
    [TR_MARK_CLASH] = {LAYER_WALLS, .fill = {INK_BAD, MATERIAL_CLASH, false}},
    [TR_MARK_OUTLINE] = {LAYER_WALLS, .dots = {INK_TEXT, DOTS_CLOSE, false}},
    [TR_MARK_BLAST] = {LAYER_LINES, .dots = {INK_FIRE, DOTS_SOLID, false}},
    [TR_MARK_GUIDE] = {LAYER_LINES, .dots = {INK_DIM, DOTS_CLOSE, false}},
    [TR_MARK_PATH] = {LAYER_LINES, .dots = {INK_SHELL, DOTS_SOLID, false}},
    [TR_MARK_SIDE] = {LAYER_LINES, .dots = {INK_GOOD, DOTS_SOLID, false}},
    [TR_MARK_OWN_SHADOW] = {LAYER_LINES, .fill = {INK_GOOD, MATERIAL_MOVING, false}},
    [TR_MARK_SHADOW] = {LAYER_LINES, .fill = {INK_FIRE, MATERIAL_TESTED, false}},
    [TR_MARK_SAMPLE] = {LAYER_LINES, .glyph = L'∙'},
    [TR_MARK_EXIT] = {LAYER_PIECES, .glyph = L'○'},
    [TR_MARK_POINT] = {LAYER_PIECES, .glyph = L'●'},
};

static void add_box_mark(arena_scene *diagram, tr_mark mark)
{
    const double scale = diagram->seen.scale;
    const layer level = looks[mark.kind].level;
    const paint fill = looks[mark.kind].fill;
    const tr_real_box at = mark.at;
    const double margin = fmax(PIECE_MARGIN, 0.75 * canvas_grain().height) / scale;
    if (mark.kind == TR_MARK_PIECE && (diagram->shows & SHOW_AS_BOXES) != 0) {
        return; /* It would hide the piece itself. */
    }
    if (fill.kind == MATERIAL_TESTED) {
        add_box(diagram, level, mark.kind == TR_MARK_PIECE ? grown(at, margin) : at,
                tested_paint(mark.collides));
    } else if (fill.colour != 0 &&
               (mark.kind != TR_MARK_CLASH || fmin(at.x1 - at.x0, at.y1 - at.y0) * scale > HAIR)) {
        add_box(diagram, level, at, fill);
    }
    if (looks[mark.kind].dots.colour != 0) {
        add_outline(diagram, level, at, looks[mark.kind].dots);
    }
}

/* `moving` may be NULL. */
static void add_point_mark(arena_scene *diagram, tr_mark mark, const tr_mark *moving)
{
    const view *seen = &diagram->seen;
    const tr_real_box near = grown(seen->bounds, CELL_HEIGHT / seen->scale);
    const tr_real_point at = {mark.at.x0, mark.at.y0};
    /* A view of the whole arena pulls stray points to its edge, where they would mislead. */
    if (seen->is_whole && (at.x < near.x0 || at.x > near.x1 || at.y < near.y0 || at.y > near.y1)) {
        return;
    }
    const layer level = looks[mark.kind].level;
    const uint32_t glyph = looks[mark.kind].glyph;
    if (mark.kind == TR_MARK_SAMPLE) {
        add_sign(diagram, level, at, plain(INK_SHELL), seen->is_whole ? L'·' : glyph);
    } else if (glyph != 0) {
        const tr_point lean = tr_lean_of(at, moving);
        add_leaning_sign(diagram, level, at, (tr_real_point){lean.x * HAIR, -lean.y * HAIR},
                         bold(INK_TEXT), glyph);
    }
}

/* A line with a fill is a bar, made of the smallest blocks that there are. */
static void add_line_mark(arena_scene *diagram, tr_mark mark)
{
    const layer level = looks[mark.kind].level;
    const pen dots = looks[mark.kind].dots;
    const tr_real_point from = {mark.at.x0, mark.at.y0};
    const tr_real_point to = {mark.at.x1, mark.at.y1};
    const double pixels = tr_distance_between(from, to) * diagram->seen.scale;
    if (dots.colour != 0) {
        add_line(diagram, level, from, to, dots);
    }
    if (pixels < 1) {
        return;
    }
    const tr_real_point along = {(to.x - from.x) / pixels, (to.y - from.y) / pixels};
    for (int i = 0; looks[mark.kind].fill.colour != 0 && i < fmin(pixels, LONGEST_BAR); i++) {
        const tr_real_point at = {from.x + (i + 0.5) * along.x, from.y + (i + 0.5) * along.y};
        add_box(diagram, level, (tr_real_box){at.x, at.y, at.x, at.y}, looks[mark.kind].fill);
    }
    for (int side = -1; mark.kind == TR_MARK_PATH && pixels > 2 * BARB && side <= 1; side += 2) {
        add_line(diagram, level, to,
                 (tr_real_point){to.x - BARB * (along.x + side * 0.6 * along.y),
                                 to.y - BARB * (along.y - side * 0.6 * along.x)},
                 dots);
    }
}

static void add_marks(arena_scene *diagram, const tr_drawing *picture)
{
    tr_marks marks = tr_marks_of(picture);
    const tr_mark *moving = tr_find_mark(&marks, TR_MARK_MOVING);
    for (int32_t i = 0; i < marks.count; i++) {
        const tr_mark mark = marks.items[i];
        const tr_real_box at = mark.at;
        const layer level = looks[mark.kind].level;
        const pen dots = looks[mark.kind].dots;
        if (mark.form == TR_FORM_BOX) {
            add_box_mark(diagram, mark);
        } else if (mark.form == TR_FORM_POINT) {
            add_point_mark(diagram, mark, moving);
        } else if (mark.form == TR_FORM_CIRCLE && dots.colour != 0) {
            add_circle(diagram, level, tr_real_centre(at), (at.x1 - at.x0) / 2, dots);
        } else if (mark.form == TR_FORM_LINE) {
            add_line_mark(diagram, mark);
        }
    }
    tr_marks_free(&marks);
}

static void draw_captions(const view *seen, const tr_drawing *picture, bool in_lens)
{
    const tr_real_point letter = {CELL_WIDTH / (seen->scale * seen->squeeze),
                                  CELL_HEIGHT / seen->scale};
    tr_marks captions = tr_place_captions(
        picture, (tr_caption_room){region_in_view(seen), letter, in_lens, .has_cells = true});
    const rect clip = canvas_clip(seen->area);
    for (int32_t i = 0; i < captions.count; i++) {
        const tr_real_box at = captions.items[i].at;
        const rect cell =
            view_cell(seen, (tr_real_point){at.x0 + letter.x / 2, (at.y0 + at.y1) / 2});
        const tr_mark_kind kind = captions.items[i].kind;
        const bool is_shadow = kind == TR_MARK_OWN_SHADOW || kind == TR_MARK_SHADOW;
        canvas_text(cell.x, cell.y, plain(is_shadow ? looks[kind].fill.colour : INK_CONTRAST),
                    captions.items[i].caption);
    }
    canvas_unclip(clip);
    tr_marks_free(&captions);
}

static void frame_lens(rect room, double power)
{
    const tr_phrase title = power < 1e5 ? tr_phrase_of(_("Lens ×%ld"), lround(power))
                                        : tr_phrase_of(_("Lens ×10^%ld"), lround(log10(power)));
    draw_frame(room, FRAME_SINGLE, INK_LINE, title.text);
}

/* A cannon, which never collides, would only mislead here, so pieces are plain boxes. */
static void magnify(rect room, const view *seen, const tr_drawing *picture, tr_real_point centre,
                    double scale)
{
    const rect area = inset(room, 1, 1);
    /* The point falls on a corner of a cell, so that an edge through it is drawn sharp. */
    const tr_real_box corner = pixels_of((rect){area.x, area.y, area.width / 2, area.height / 2});
    arena_scene lens = {
        .seen = view_from(area, seen->map, scale, centre, (tr_real_point){corner.x1, corner.y1}),
        .shows = SHOW_AS_BOXES | (picture->scene.state != NULL ? SHOW_PIECES : 0U)};
    lens.seen.state = picture->scene.state;
    add_marks(&lens, picture);
    canvas_fill(room, on(INK_BACKGROUND), ' ');
    draw_scene(&lens);
    tr_drawing under = *picture;
    under.lens = tr_has_lens(picture) ? picture->lens : region_in_view(&lens.seen);
    draw_captions(&lens.seen, &under, true);
    frame_lens(room, scale / seen->scale);
}

/* In the corner that is farthest from what it magnifies, as on paper. */
static void draw_own_lens(const view *seen, const tr_drawing *picture)
{
    const tr_real_point centre = tr_real_centre(picture->lens);
    const tr_real_point middle = tr_real_centre(region_in_view(seen));
    const rect area = seen->area;
    const rect room = {centre.x <= middle.x ? area.x + area.width - LESSON_INSET_WIDTH : area.x,
                       centre.y <= middle.y ? area.y : area.y + area.height - INSET_HEIGHT,
                       LESSON_INSET_WIDTH, INSET_HEIGHT};
    const double scale = (INSET_HEIGHT - 2) * CELL_HEIGHT / (picture->lens.y1 - picture->lens.y0);
    magnify(room, seen, picture, centre, scale);
}

void draw_diagram(const view *seen, const tr_drawing *picture)
{
    const bool is_game = picture->scene.state != NULL;
    const tr_state state = is_game ? tr_drawn_state(picture) : (tr_state){0};
    arena_scene diagram = {.seen = *seen, .shows = SHOW_FRAME | SHOW_AXES};
    diagram.shows |= picture->hides_wall_numbers ? 0U : SHOW_WALL_LABELS;
    diagram.seen.state = is_game ? &state : NULL;
    diagram.shows |= is_game ? SHOW_PIECES : picture->shows_start ? SHOW_TANKS : 0U;
    add_marks(&diagram, picture);
    if (tr_has_lens(picture)) {
        add_circle(&diagram, LAYER_AIR, tr_real_centre(picture->lens), CELL_HEIGHT / seen->scale,
                   (pen){INK_ACCENT, DOTS_SOLID, false});
    }
    draw_scene(&diagram);
    draw_captions(seen, picture, false);
    if (tr_has_lens(picture)) {
        draw_own_lens(seen, picture);
    }
}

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

static void draw_lens(rect room, const view *seen, const tr_drawing *picture)
{
    const tr_explanation *explanation = picture->explanation;
    magnify(room, seen, picture, centre_of_interest(picture),
            lens_scale(inset(room, 1, 1), seen, explanation));
    if (explanation->has_focus && explanation->margin == 0) {
        draw_centred((rect){room.x + 1, room.y + room.height - 1, room.width - 2, 1},
                     plain(INK_DIM), /* TRANSLATORS: At most 18 letters. */
                     tr_phrase_of(" %s ", _("exactly touching")).text);
    }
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
    /* An endnote is about a place that one physics overlooked, so it always has the lens. */
    const bool is_cause = test == NULL;
    if (height < LEAST_HEIGHT && !is_arc && !is_cause && !is_too_fine(seen, picture->explanation)) {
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
