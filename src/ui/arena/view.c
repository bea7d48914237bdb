/* Choosing a scale, and going from the arena's units to the canvas. */
#include "ui/arena/view.h"

#include <math.h>

#include "core/collision/cast.h"
#include "core/game/walls.h"

enum {
    /* A tank is legible from two pixels high: one row. */
    LEGIBLE = 2,
    /* Far off the canvas, yet safe to add and double. */
    FAR_AWAY = 1 << 24,
};

/* Keeps 0.15 * 40 from coming out below 6. */
#define NUDGE 1e-6

static int whole(double value)
{
    return (int)floor(fmax(-FAR_AWAY, fmin(value + NUDGE, FAR_AWAY)));
}

/* The length to keep whole in pixels: a grid's cell, or the smallest side of any tank. */
static double smallest_detail(const tr_map *map)
{
    if (map->is_grid) {
        return 1;
    }
    tr_length detail =
        map->tank_count > 0 ? TR_MAX_SIDE : tr_max(1, tr_max(map->width, map->height) / 20);
    for (int32_t i = 0; i < map->tank_count; i++) {
        const tr_box hull = map->tanks[i].hull;
        detail = tr_min(detail, tr_min(hull.x1 - hull.x0, hull.y1 - hull.y0));
    }
    return tr_in_units(detail);
}

static double whole_map_scale(rect room, const tr_map *map)
{
    const double fit = fmin(tr_max(1, room.width - 2) / tr_in_units(map->width),
                            2 * tr_max(1, room.height - 2) / tr_in_units(map->height));
    const double detail = smallest_detail(map);
    const int pixels = whole(fit * detail);
    if (pixels < LEGIBLE) {
        return pixels == 1 && canvas_can_paint() ? 1 / detail : fit;
    }
    if (map->is_grid && canvas_can_paint() && pixels < 4 && fit >= pixels + 0.45) {
        /* Small cells gain much from the spare room, though they then differ by a pixel. */
        const double height = tr_in_units(map->height);
        return 2 * whole(fit * height / 2) / height;
    }
    /* Characters come in whole rows. */
    return (canvas_can_paint() || (map->is_grid && pixels == 3) ? pixels : pixels / 2 * 2) / detail;
}

static view view_at_scale(rect room, const tr_map *map, double scale, tr_real_point focus)
{
    const int columns =
        tr_max(1, map->is_grid && scale >= LEGIBLE ? whole(tr_in_units(map->width) * scale + 0.5)
                                                   : -whole(-tr_in_units(map->width) * scale));
    const int rows = tr_max(1, -whole(-tr_in_units(map->height) * scale / 2));
    const rect area =
        centred(room, tr_clamp(room.width - 2, 1, columns), tr_clamp(room.height - 2, 1, rows));
    const int left = tr_clamp(whole(focus.x * scale) - area.width / 2, 0, columns - area.width);
    const int below = tr_clamp(whole(focus.y * scale / 2) - area.height / 2, 0, rows - area.height);
    return (view){.map = map,
                  .area = area,
                  .scale = scale,
                  .left = left,
                  .top = 2.0 * (below + area.height),
                  .is_whole = area.width == columns && area.height == rows};
}

view view_of_whole(rect room, const tr_map *map)
{
    return view_at_scale(room, map, whole_map_scale(room, map), (tr_real_point){0, 0});
}

view view_of_map(rect room, const tr_map *map, bool zoomed, tr_real_point focus)
{
    const double all = whole_map_scale(room, map);
    const double legible = LEGIBLE / smallest_detail(map);
    const double close = all + NUDGE >= legible ? 2 * all : legible;
    const bool all_will_do = all + NUDGE >= legible / 2;
    return view_at_scale(room, map, all_will_do != zoomed ? all : close, focus);
}

view view_of_region(rect room, const tr_map *map, tr_real_box region)
{
    const rect area = inset(room, 1, 1);
    const double scale = fmin(area.width / fmax(region.x1 - region.x0, NUDGE),
                              2 * area.height / fmax(region.y1 - region.y0, NUDGE));
    return (view){.map = map,
                  .area = area,
                  .scale = scale,
                  .left = (region.x0 + region.x1) / 2 * scale - area.width / 2.0,
                  .top = (region.y0 + region.y1) / 2 * scale + area.height};
}

tr_real_point view_pixel(const view *seen, tr_real_point point)
{
    return (tr_real_point){seen->area.x + point.x * seen->scale - seen->left,
                           2 * seen->area.y + seen->top - point.y * seen->scale};
}

tr_real_point view_point(const view *seen, tr_real_point pixel)
{
    return (tr_real_point){(pixel.x - seen->area.x + seen->left) / seen->scale,
                           (2 * seen->area.y + seen->top - pixel.y) / seen->scale};
}

const tr_arena *view_walls(const view *seen)
{
    return seen->state != NULL ? tr_standing_walls(seen->state->walls) : &seen->map->arena;
}

bool view_is_floor(const view *seen, tr_real_point point)
{
    const tr_point corner = {whole(point.x * TR_UNIT), whole(point.y * TR_UNIT)};
    return tr_obstacle_in(view_walls(seen), tr_box_at(corner, 1, 1)).kind == TR_NOTHING;
}

double view_clearance(const view *seen, tr_point from, tr_angle angle)
{
    if (!tr_inside_or_on(from, view_walls(seen)->bounds)) {
        return 0;
    }
    const tr_ray ray = tr_ray_from(from, tr_direction(angle));
    return tr_distance_at(&ray, tr_cast(view_walls(seen), &ray, NULL).time);
}

rect view_cell(const view *seen, tr_real_point point)
{
    const tr_real_point pixel = view_pixel(seen, point);
    rect cell = {whole(pixel.x), whole(pixel.y / 2), 1, 1};
    if (seen->is_whole) {
        cell.x = tr_clamp(cell.x, seen->area.x, seen->area.x + seen->area.width - 1);
        cell.y = tr_clamp(cell.y, seen->area.y, seen->area.y + seen->area.height - 1);
    }
    return cell;
}

/* Rounds both ends alike, so that neighbours meet. A span is never shorter than 1. */
static void round_span(double from, double to, int *start, int *length)
{
    *start = whole(from + 0.5);
    *length = whole(to + 0.5) - *start;
    if (*length <= 0) {
        *start = whole((from + to) / 2);
        *length = 1;
    }
}

static rect covered(const view *seen, tr_real_box box, double across, double down)
{
    const tr_real_point first = view_pixel(seen, (tr_real_point){box.x0, box.y1});
    const tr_real_point last = view_pixel(seen, (tr_real_point){box.x1, box.y0});
    rect result;
    round_span(first.x * across, last.x * across, &result.x, &result.width);
    round_span(first.y * down, last.y * down, &result.y, &result.height);
    return result;
}

rect view_quarters(const view *seen, tr_real_box box)
{
    /* Half columns would fray a grid's edges. */
    if (seen->map != NULL && seen->map->is_grid && seen->scale >= LEGIBLE && seen->scale < 10) {
        const rect pixels = covered(seen, box, 1, 1);
        return (rect){2 * pixels.x, pixels.y, 2 * pixels.width, pixels.height};
    }
    return covered(seen, box, 2, 1);
}

rect view_cells(const view *seen, tr_real_box box)
{
    return covered(seen, box, 1, 0.5);
}

void view_fill(const view *seen, tr_real_box box, ink colour, uint32_t glyph)
{
    const rect old = canvas_clip(seen->area);
    if (canvas_can_paint()) {
        canvas_paint(view_quarters(seen, box), colour);
    } else {
        canvas_fill(view_cells(seen, box), (style){colour, INK_FLOOR, false}, glyph);
    }
    canvas_unclip(old);
}

void view_mark(const view *seen, tr_real_point point, style look, uint32_t glyph)
{
    const rect cell = view_cell(seen, point);
    if (holds(seen->area, cell.x, cell.y)) {
        canvas_put(cell.x, cell.y, look, glyph);
    }
}

void view_disc(const view *seen, tr_real_point centre, double radius, ink colour, uint32_t glyph)
{
    const rect old = canvas_clip(seen->area);
    const rect cells =
        canvas_visible(inset(view_cells(seen, (tr_real_box){centre.x - radius, centre.y - radius,
                                                            centre.x + radius, centre.y + radius}),
                             -1, -1));
    for (int y = 2 * cells.y; y < 2 * (cells.y + cells.height); y++) {
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            const tr_real_point point = view_point(seen, (tr_real_point){x + 0.5, y + 0.5});
            if (tr_distance_between(point, centre) > radius ||
                (seen->spares_walls && !view_is_floor(seen, point))) {
                continue;
            }
            if (canvas_can_paint()) {
                canvas_paint((rect){2 * x, y, 2, 1}, colour);
            } else {
                canvas_put(x, y / 2, bold(colour), glyph);
            }
        }
    }
    canvas_unclip(old);
}

void view_tint(const view *seen, tr_real_box box, ink colour, uint32_t glyph)
{
    const rect old = canvas_clip(seen->area);
    if (canvas_can_paint() && canvas_abilities().colours == 256) {
        canvas_paint(view_quarters(seen, box), washed(colour));
    } else {
        canvas_fill(view_cells(seen, box), plain(colour), glyph);
    }
    canvas_unclip(old);
}

static void put_dot(const view *seen, tr_real_point pixel, ink colour)
{
    const int x = whole(2 * pixel.x);
    const int y = whole(2 * pixel.y);
    const tr_real_point middle = {(x + 0.5) / 2, (y + 0.5) / 2};
    if (!seen->spares_walls || view_is_floor(seen, view_point(seen, middle))) {
        canvas_dot(x, y, colour);
    }
}

void view_dot(const view *seen, tr_real_point point, ink colour)
{
    const rect old = canvas_clip(seen->area);
    put_dot(seen, view_pixel(seen, point), colour);
    canvas_unclip(old);
}

/* Narrows [*first, *last] to the shares of a line that lie between `low` and `high`. */
static void keep_between(double from, double by, double low, double high, double *first,
                         double *last)
{
    if (fabs(by) > NUDGE) {
        *first = fmax(*first, fmin((low - from) / by, (high - from) / by));
        *last = fmin(*last, fmax((low - from) / by, (high - from) / by));
    } else if (from < low || from > high) {
        *last = -1;
    }
}

void view_line(const view *seen, tr_real_point from, tr_real_point to, ink colour, int spacing)
{
    const rect area = seen->area;
    const tr_real_point start = view_pixel(seen, from);
    const tr_real_point end = view_pixel(seen, to);
    const tr_real_point by = {end.x - start.x, end.y - start.y};
    double first = 0;
    double last = 1;
    keep_between(start.x, by.x, area.x - 1, area.x + area.width + 1, &first, &last);
    keep_between(start.y, by.y, 2 * area.y - 1, 2 * (area.y + area.height) + 1, &first, &last);

    /* Dots are half a pixel apart. Without braille a cell shows only one, so fewer will do. */
    const bool fine = canvas_abilities().glyphs == GLYPHS_ALL;
    const double gap = fine || spacing == 1 ? spacing : 2 * spacing;
    const double dots = fmax(NUDGE, 2 * fmax(fabs(by.x), fabs(by.y)) / gap);
    const rect old = canvas_clip(area);
    for (int64_t i = llround(ceil(fmin(first, 1) * dots)); (double)i <= last * dots; i++) {
        /* Pulling in a little keeps a line's ends out of the walls that they touch. */
        const double share = fmin(fmax((double)i, 0.01), dots - 0.01) / fmax(dots, 0.02);
        put_dot(seen, (tr_real_point){start.x + by.x * share, start.y + by.y * share}, colour);
    }
    canvas_unclip(old);
}

void view_outline(const view *seen, tr_real_box box, ink colour, int spacing)
{
    /* Just inside, so that all four sides fall on the area's own dots. */
    const double in = 0.1 / seen->scale;
    const tr_real_point corners[] = {{box.x0 + in, box.y0 + in},
                                     {box.x1 - in, box.y0 + in},
                                     {box.x1 - in, box.y1 - in},
                                     {box.x0 + in, box.y1 - in}};
    for (int i = 0; i < 4; i++) {
        view_line(seen, corners[i], corners[(i + 1) % 4], colour, spacing);
    }
}

void view_circle(const view *seen, tr_real_point centre, double radius, ink colour, int spacing)
{
    const int dots = tr_clamp(whole(4 * TR_PI * radius * seen->scale / spacing), 8, 20000);
    for (int i = 0; i < dots; i++) {
        const double turn = 2 * TR_PI * i / dots;
        view_dot(seen,
                 (tr_real_point){centre.x + radius * cos(turn), centre.y + radius * sin(turn)},
                 colour);
    }
}

void draw_strokes(tr_real_point from, tr_real_point to, style look)
{
    const tr_real_point by = {to.x - from.x, to.y - from.y};
    const bool level = fabs(by.y) < 0.42 * fabs(by.x);
    const bool upright = fabs(by.x) < 0.42 * fabs(by.y);
    /* In ASCII a heavy line would be '=', as a tank's track is. */
    const uint32_t dash = canvas_abilities().glyphs == GLYPHS_ASCII ? '-' : L'━';
    const uint32_t stroke = level ? dash : upright ? L'│' : by.x * by.y > 0 ? L'╲' : L'╱';
    /* One for each column of a level line, and for each row of any other. */
    const int count = tr_clamp(whole((level ? fabs(by.x) : fabs(by.y) / 2) + 0.5), 1, 400);
    for (int i = 0; i < count; i++) {
        const double share = (i + 0.5) / count;
        canvas_put(whole(from.x + by.x * share - 0.01), whole((from.y + by.y * share) / 2 - 0.01),
                   look, stroke);
    }
}
