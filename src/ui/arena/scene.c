/* Gathering a scene's figures, and the one order in which a scene is drawn. */
#include "ui/arena/scene.h"

#include <stdlib.h>

#include "base/array.h"
#include "ui/arena/frame.h"
#include "ui/arena/pieces.h"
#include "ui/arena/walls.h"
#include "ui/term/painting.h"

typedef enum {
    FIGURE_BOX,
    FIGURE_DISC,
    FIGURE_FIREBALL,
    FIGURE_DOT,
    FIGURE_LINE,
    FIGURE_OUTLINE,
    FIGURE_CIRCLE,
    FIGURE_SIGN,
    FIGURE_SIGNS,
    FIGURE_DAMAGE,
    /* These may be on the frame. */
    FIGURE_EDGE,
    FIGURE_CURSOR,
    FIGURE_GOAL,
} figure_kind;

typedef struct figure {
    figure_kind kind;
    layer level;
    tr_real_box at; /* a line goes from (x0, y0) to (x1, y1); a point or a centre is the first */
    double radius;
    union {
        paint fill;
        pen dots;
        double age;
        struct {
            style look;
            uint32_t glyph;
            tr_real_point lean;
        } sign;
        struct {
            int32_t amount;
            int rows;
        } damage;
    };
} figure;

static void add(arena_scene *picture, figure added)
{
    if (TR_RESERVE(picture->figures, picture->figure_capacity, picture->figure_count + 1)) {
        picture->figures[picture->figure_count++] = added;
    }
}

static tr_real_box between(tr_real_point from, tr_real_point to)
{
    return (tr_real_box){from.x, from.y, to.x, to.y};
}

void add_box(arena_scene *picture, layer level, tr_real_box box, paint with)
{
    add(picture, (figure){FIGURE_BOX, level, box, .fill = with});
}

void add_disc(arena_scene *picture, layer level, tr_real_point centre, double radius, paint with)
{
    add(picture, (figure){FIGURE_DISC, level, between(centre, centre), radius, .fill = with});
}

void add_fireball(arena_scene *picture, tr_real_point centre, double radius, double age)
{
    add(picture, (figure){FIGURE_FIREBALL, LAYER_AIR, between(centre, centre), radius, .age = age});
}

void add_dot(arena_scene *picture, layer level, tr_real_point point, pen with)
{
    add(picture, (figure){FIGURE_DOT, level, between(point, point), .dots = with});
}

void add_line(arena_scene *picture, layer level, tr_real_point from, tr_real_point to, pen with)
{
    add(picture, (figure){FIGURE_LINE, level, between(from, to), .dots = with});
}

void add_path(arena_scene *picture, layer level, const tr_real_point *points, int32_t count,
              pen with)
{
    for (int32_t i = 1; i < count; i++) {
        add_line(picture, level, points[i - 1], points[i], with);
    }
}

void add_outline(arena_scene *picture, layer level, tr_real_box box, pen with)
{
    add(picture, (figure){FIGURE_OUTLINE, level, box, .dots = with});
}

void add_circle(arena_scene *picture, layer level, tr_real_point centre, double radius, pen with)
{
    add(picture, (figure){FIGURE_CIRCLE, level, between(centre, centre), radius, .dots = with});
}

void add_sign(arena_scene *picture, layer level, tr_real_point point, style look, uint32_t glyph)
{
    add_leaning_sign(picture, level, point, (tr_real_point){0, 0}, look, glyph);
}

void add_leaning_sign(arena_scene *picture, layer level, tr_real_point point, tr_real_point lean,
                      style look, uint32_t glyph)
{
    add(picture, (figure){FIGURE_SIGN, level, between(point, point), .sign = {look, glyph, lean}});
}

void add_signs(arena_scene *picture, layer level, tr_real_box box, style look, uint32_t glyph)
{
    add(picture, (figure){FIGURE_SIGNS, level, box, .sign = {.look = look, .glyph = glyph}});
}

void add_goal(arena_scene *picture, tr_real_box box, style look, uint32_t glyph)
{
    add(picture, (figure){FIGURE_GOAL, LAYER_AIR, box, .sign = {.look = look, .glyph = glyph}});
}

void add_crosses(arena_scene *picture, layer level, tr_box box)
{
    add_box(picture, level, tr_real_box_of(box), (paint){INK_BAD, MATERIAL_BLOCKED, false});
}

void add_crosses_on_edge(arena_scene *picture, tr_real_point point)
{
    add(picture, (figure){FIGURE_EDGE, LAYER_AIR, .at = between(point, point)});
}

void add_cursor(arena_scene *picture, tr_box box)
{
    add(picture, (figure){FIGURE_CURSOR, LAYER_AIR, .at = tr_real_box_of(box)});
}

void add_damage(arena_scene *picture, tr_box hull, int32_t damage, int rows)
{
    add(picture,
        (figure){FIGURE_DAMAGE, LAYER_AIR, tr_real_box_of(hull), .damage = {damage, rows}});
}

/* Brackets show on any background, with or without colours. */
static void draw_cursor(rect cells)
{
    const style look = on(INK_ACCENT);
    if (cells.width < 2) {
        canvas_fill(cells, look, '+');
    } else {
        canvas_fill((rect){cells.x, cells.y, 1, cells.height}, look, '[');
        canvas_fill((rect){cells.x + cells.width - 1, cells.y, 1, cells.height}, look, ']');
    }
    rest_cursor(cells.x, cells.y);
}

static void draw_figure(const view *seen, const figure *shape)
{
    const tr_real_point point = {shape->at.x0, shape->at.y0};
    const tr_real_point at = view_pixel(seen, point);
    switch (shape->kind) {
    case FIGURE_BOX:
        canvas_paint(view_pixels(seen, shape->at), shape->fill);
        break;
    case FIGURE_DISC:
        paint_disc(at, shape->radius * seen->scale, shape->fill);
        break;
    case FIGURE_FIREBALL:
        paint_fireball(at, shape->radius * seen->scale, shape->age);
        break;
    case FIGURE_DOT:
        canvas_dot(whole_pixel(at.x), whole_pixel(at.y), shape->dots);
        break;
    case FIGURE_LINE:
        dot_line(at, view_pixel(seen, (tr_real_point){shape->at.x1, shape->at.y1}), shape->dots);
        break;
    case FIGURE_OUTLINE:
        dot_outline(view_pixels(seen, shape->at), shape->dots);
        break;
    case FIGURE_CIRCLE:
        dot_circle(at, shape->radius * seen->scale, shape->dots);
        break;
    case FIGURE_SIGN:
        canvas_fill(cell_at_pixel(seen, (tr_real_point){at.x + shape->sign.lean.x,
                                                        at.y + shape->sign.lean.y}),
                    shape->sign.look, shape->sign.glyph);
        break;
    case FIGURE_SIGNS:
        canvas_fill(view_cells(seen, shape->at), shape->sign.look, shape->sign.glyph);
        break;
    case FIGURE_DAMAGE:
        draw_damage(seen, view_cells(seen, shape->at), shape->damage.amount, shape->damage.rows);
        break;
    case FIGURE_EDGE:
        canvas_fill(nearest_side_of_frame(seen, point), on(INK_BAD), L'×');
        break;
    case FIGURE_GOAL:
        canvas_fill(within_frame(seen, view_cells(seen, shape->at)), shape->sign.look,
                    shape->sign.glyph);
        break;
    case FIGURE_CURSOR:
        draw_cursor(view_cells(seen, shape->at));
        break;
    }
}

static void draw_layer(const arena_scene *picture, layer level)
{
    const rect area = picture->seen.area;
    for (int32_t i = 0; i < picture->figure_count; i++) {
        const figure *shape = &picture->figures[i];
        if (shape->level == level) {
            const rect old = canvas_clip(shape->kind >= FIGURE_EDGE ? inset(area, -1, -1) : area);
            draw_figure(&picture->seen, shape);
            canvas_unclip(old);
        }
    }
}

static bool shows(const arena_scene *picture, scene_part part)
{
    return (picture->shows & part) != 0;
}

static pieces pieces_shown(const arena_scene *picture)
{
    pieces all = shows(picture, SHOW_PIECES) ? pieces_in(&picture->seen) : (pieces){0};
    all.crate_count = shows(picture, SHOW_CRATES) ? all.crate_count : 0;
    all.barrel_count = shows(picture, SHOW_BARRELS) ? all.barrel_count : 0;
    all.tank_count = shows(picture, SHOW_TANKS) ? all.tank_count : 0;
    return all;
}

/* A diagram, which has axes, labels or bare boxes, is clearer without it. */
static bool has_scenery(const arena_scene *picture)
{
    return picture->seen.map != NULL && picture->seen.keeps_columns && canvas_shows_pictures() &&
           (picture->shows & (SHOW_AXES | SHOW_WALL_LABELS | SHOW_AS_BOXES)) == 0;
}

static void draw_within_frame(const arena_scene *picture, const pieces *things)
{
    const view *seen = &picture->seen;
    const bool as_boxes = shows(picture, SHOW_AS_BOXES);
    const rect old = canvas_clip(seen->area);
    draw_floor(seen);
    if (has_scenery(picture)) {
        draw_tiles_and_scars(seen, picture->scars);
    }
    draw_layer(picture, LAYER_FLOOR);
    if (shows(picture, SHOW_RING) && seen->state != NULL) {
        draw_ring(seen);
    }
    if (has_scenery(picture)) {
        draw_shadows(seen, things);
    }
    if (!as_boxes) {
        draw_wrecks(seen, things->tanks, things->tank_count);
    }
    if (seen->map != NULL) {
        draw_walls(seen, !as_boxes && shows_materials(seen));
    }
    if (has_scenery(picture)) {
        light_walls(seen);
    }
    if (as_boxes) {
        draw_pieces_as_boxes(seen, things);
    }
    draw_layer(picture, LAYER_WALLS);
    if (shows(picture, SHOW_WALL_LABELS)) {
        label_walls(seen);
    }
    draw_layer(picture, LAYER_LINES);
    if (!as_boxes) {
        draw_pieces(seen, things);
    }
    draw_layer(picture, LAYER_PIECES);
    if (shows(picture, SHOW_ARMOUR)) {
        draw_armour_tags(seen, things, picture->losses);
    }
    canvas_unclip(old);
}

void draw_scene(arena_scene *picture)
{
    const view *seen = &picture->seen;
    const pieces things = pieces_shown(picture);
    if (shows(picture, SHOW_FRAME)) {
        draw_arena_frame(seen, picture->title, has_scenery(picture));
        if (shows(picture, SHOW_AXES)) {
            label_axes(seen);
        }
        if (shows(picture, SHOW_LEGEND)) {
            draw_legend(seen, &things, picture->has_firing_places);
        }
    }
    draw_within_frame(picture, &things);
    if (shows(picture, SHOW_FRAME) && seen->state != NULL) {
        point_to_hidden_tanks(seen, &things);
    }
    draw_layer(picture, LAYER_AIR);
    free(picture->figures);
    picture->figures = NULL;
    picture->figure_count = picture->figure_capacity = 0;
}
