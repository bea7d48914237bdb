/* Marks, wall numbers and axes, on top of the game's own drawing of the arena. */
#include "ui/inspector/diagram.h"

#include <math.h>
#include <stdio.h>

#include "base/number.h"
#include "ui/arena/scene.h"
#include "ui/arena/tank_sprite.h"
#include "ui/widgets/widgets.h"

enum {
    NARROWEST_PANEL = 36,
    WIDEST_PANEL = 60,
    MOST_NUMBERED_WALLS = 30,
    LEAST_DOTTED_CELL = 4, /* in pixels */
};

/* Beyond this a line's dots cannot be counted, and no line is near enough to matter. */
#define FINEST_SCALE_FOR_LINES 1e12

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
    const double shown = close.area.width * 2 * close.area.height / (close.scale * close.scale);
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

static void draw_mark(const view *seen, tr_mark_kind kind, tr_real_box at, bool collides)
{
    const tr_real_point from = {at.x0, at.y0};
    const tr_real_point to = {at.x1, at.y1};
    const bool has_lines = seen->scale < FINEST_SCALE_FOR_LINES;
    if (kind == TR_MARK_CELL) {
        view_tint(seen, at, INK_ACCENT, L'·');
    } else if (kind == TR_MARK_WALL) {
        view_fill(seen, at, lit_ink(collides), '@');
    } else if (kind == TR_MARK_PIECE) {
        view_fill(seen, grown(at, (canvas_can_paint() ? 1 : 1.5) / seen->scale), lit_ink(collides),
                  '@');
    } else if (kind == TR_MARK_MOVING) {
        view_fill(seen, at, faded(INK_GOOD, 7), '+');
        /* Some maps' walls are green as well. */
        if (has_lines) {
            view_outline(seen, at, INK_TEXT, 2);
        }
    } else if (kind == TR_MARK_CLASH) {
        if (fmin(at.x1 - at.x0, at.y1 - at.y0) * seen->scale > 0.01) {
            view_fill(seen, at, INK_BAD, 'X');
        }
    } else if (kind == TR_MARK_OUTLINE && has_lines) {
        view_outline(seen, at, INK_TEXT, 2);
    } else if ((kind == TR_MARK_SIDE || kind == TR_MARK_SHADOW) && has_lines) {
        view_line(seen, from, to, kind == TR_MARK_SIDE ? INK_GOOD : INK_FIRE, 1);
    } else if (kind == TR_MARK_BLAST && has_lines) {
        view_circle(seen, (tr_real_point){(at.x0 + at.x1) / 2, (at.y0 + at.y1) / 2},
                    (at.x1 - at.x0) / 2, INK_FIRE, 1);
    } else if (kind == TR_MARK_GUIDE && has_lines) {
        view_line(seen, from, to, INK_DIM, 2);
    } else if (kind == TR_MARK_PATH && has_lines) {
        view_line(seen, from, to, INK_SHELL, 1);
    } else if (kind == TR_MARK_SAMPLE) {
        const bool roomy = !seen->is_whole && canvas_abilities().glyphs != GLYPHS_ASCII;
        view_mark(seen, from, plain(INK_SHELL), roomy ? L'•' : L'·');
    } else if (kind >= TR_MARK_EXIT) {
        view_mark(seen, from, bold(INK_TEXT), kind == TR_MARK_EXIT ? L'○' : L'●');
    }
}

/* A view of the whole arena pulls stray points to its edge, where they would mislead. */
static bool is_astray(const view *seen, tr_mark mark)
{
    const tr_real_box near = grown(tr_real_box_of(seen->map->arena.bounds), 2 / seen->scale);
    return seen->is_whole && mark.form == TR_FORM_POINT &&
           (mark.at.x0 < near.x0 || mark.at.x0 > near.x1 || mark.at.y0 < near.y0 ||
            mark.at.y0 > near.y1);
}

/* A point on the line between two cells goes in the one on its own hull's side, or else above. */
static tr_real_box leaning(const view *seen, tr_real_box at, tr_real_box point,
                           const tr_real_box *hull)
{
    const double hair = 0.01 / seen->scale;
    at.x0 += hull != NULL && point.x0 >= hull->x1 ? -hair : hair;
    at.y0 += hull != NULL && point.y0 >= hull->y1 ? -hair : hair;
    return at;
}

void draw_marks(const view *seen, const tr_drawing *picture, tr_mark_kind first, tr_mark_kind last,
                tr_real_point origin)
{
    tr_marks marks = tr_marks_of(picture);
    const tr_mark *moving = tr_find_mark(&marks, TR_MARK_MOVING);
    const tr_real_box *hull = moving != NULL ? &moving->at : NULL;
    for (int32_t i = 0; i < marks.count; i++) {
        const tr_mark mark = marks.items[i];
        const tr_real_box at = box_from(origin, mark.at);
        if (mark.kind >= first && mark.kind <= last && !is_astray(seen, mark)) {
            draw_mark(seen, mark.kind,
                      mark.kind == TR_MARK_POINT ? leaning(seen, at, mark.at, hull) : at,
                      mark.collides);
        }
    }
    tr_marks_free(&marks);
}

/* Side by side, 8 and 10 would read as 810. */
static bool would_join_a_number(rect area, int x, int y, int width)
{
    for (int column = x - 1; column <= x + width; column++) {
        const uint32_t glyph = holds(area, column, y) ? canvas_cell(column, y).glyph : ' ';
        if (glyph >= '0' && glyph <= '9') {
            return true;
        }
    }
    return false;
}

static void number_walls(const view *seen)
{
    const tr_map *map = seen->map;
    const rect old = canvas_clip(seen->area);
    const tr_arena *walls = view_walls(seen);
    for (int32_t i = 0; i < walls->wall_count; i++) {
        tr_real_box part;
        if (tr_part_in_arena(map, walls->walls[i], &part)) {
            const int32_t wall = tr_wall_number(walls, i);
            const rect cells = view_cells(seen, part);
            const int x = cells.x + (cells.width - 1) / 2;
            const int y = cells.y + (cells.height - 1) / 2;
            if (!would_join_a_number(seen->area, x, y, wall + 1 < 10 ? 1 : 2)) {
                canvas_printf(x, y, (style){INK_CONTRAST, INK_KEEP, false}, "%d", (int)wall + 1);
            }
        }
    }
    canvas_unclip(old);
}

/* A dot at each corner of a grid's cells, if they are large enough to be counted. */
static void dot_grid(const view *seen)
{
    const int first_column = (int)ceil(seen->left / seen->scale);
    const int last_row = (int)(seen->top / seen->scale);
    for (int x = first_column; x * seen->scale < seen->left + seen->area.width; x++) {
        for (int y = last_row; y * seen->scale > seen->top - 2 * seen->area.height; y--) {
            const tr_real_point pixel = view_pixel(seen, (tr_real_point){x, y});
            canvas_dot((int)(2 * pixel.x), (int)(2 * pixel.y), INK_DIM);
        }
    }
}

void label_walls(const view *seen)
{
    const tr_arena *arena = &seen->map->arena;
    const bool has_unit_cells = arena->cell_size == TR_UNIT && arena->wall_count > TR_FEW_WALLS;
    if ((seen->map->is_grid || has_unit_cells) && seen->scale >= LEAST_DOTTED_CELL) {
        dot_grid(seen);
    }
    if (!seen->map->is_grid && seen->map->wall_count <= MOST_NUMBERED_WALLS) {
        number_walls(seen);
    }
}

static tr_digits coordinate(const view *seen, double pixels, tr_length side)
{
    return tr_write_rounded(fmin(pixels / seen->scale, tr_in_units(side)), 2, 0);
}

void label_axes(const view *seen)
{
    const rect area = seen->area;
    const tr_map *map = seen->map;
    const rect bottom = {area.x, area.y + area.height, area.width, 1};
    char right[48];
    if (area.width < 24) {
        return;
    }
    canvas_printf(area.x, area.y - 1, plain(INK_DIM), " y=%s ",
                  coordinate(seen, seen->top, map->height).text);
    canvas_printf(area.x, bottom.y, plain(INK_DIM), " (%s, %s) ",
                  coordinate(seen, seen->left, map->width).text,
                  coordinate(seen, seen->top - 2 * area.height, map->height).text);
    snprintf(right, sizeof right, " x=%s ",
             coordinate(seen, seen->left + area.width, map->width).text);
    draw_right_aligned(bottom, plain(INK_DIM), right);
}

void draw_diagram(const view *seen, const tr_drawing *picture)
{
    const tr_real_point origin = {0, 0};
    draw_floor(seen, NULL);
    label_axes(seen);
    draw_marks(seen, picture, TR_MARK_CELL, TR_MARK_CELL, origin);
    draw_walls(seen);
    draw_marks(seen, picture, TR_MARK_WALL, TR_MARK_OUTLINE, origin);
    label_walls(seen);
    draw_marks(seen, picture, TR_MARK_BLAST, TR_MARK_SAMPLE, origin);
    if (picture->scene.state != NULL) {
        const tr_state state = tr_drawn_state(picture);
        draw_pieces(seen, &state);
    } else if (picture->shows_start) {
        tank_sprite sprites[TR_MAX_TANKS] = {0};
        for (int32_t tank = 0; tank < seen->map->tank_count; tank++) {
            sprites[tank] = sprite_on_map(seen->map, tank);
        }
        draw_tanks(seen, sprites, seen->map->tank_count);
    }
    draw_marks(seen, picture, TR_MARK_EXIT, TR_MARK_POINT, origin);
}
