/* Choosing a scale, and going between the arena's units and the canvas. */
#include "ui/arena/view.h"

#include <math.h>

#include "core/collision/cast.h"
#include "core/game/squares.h"

enum {
    /* A tank is legible from one row high. */
    LEGIBLE = CELL_HEIGHT,
};

/* Scales that differ by less than this differ only by rounding. */
#define NUDGE 1e-6

static int whole_above(double position)
{
    return -whole_pixel(-position);
}

view view_from(rect area, const tr_map *map, double scale, tr_real_point origin,
               tr_real_point anchor)
{
    view seen = {
        .map = map, .area = area, .scale = scale, .squeeze = 1, .origin = origin, .anchor = anchor};
    seen.bounds = map != NULL ? tr_real_box_of(map->arena.bounds) : region_in_view(&seen);
    return seen;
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
    const double fit = fmin(CELL_WIDTH * tr_max(1, room.width - 2) / tr_in_units(map->width),
                            CELL_HEIGHT * tr_max(1, room.height - 2) / tr_in_units(map->height));
    const int grain_height = canvas_grain().height;
    double detail = smallest_detail(map);
    /* If a step is half of a tank, that is kept whole, and all that lies on the steps with it. */
    if (map->tank_count > 0 && fabs(2 * tr_in_units(tr_square_side(map)) - detail) < NUDGE &&
        fit * detail + NUDGE >= 2 * grain_height) {
        detail /= 2;
    }
    const int pixels = grain_height * whole_pixel(fit * detail / grain_height);
    return pixels > 0 ? pixels / detail : fit;
}

static view view_at_scale(rect room, const tr_map *map, double scale, tr_real_point focus)
{
    const double width = tr_in_units(map->width) * scale / CELL_WIDTH;
    const int columns =
        tr_max(1, map->is_grid && scale >= LEGIBLE ? whole_pixel(width + 0.5) : whole_above(width));
    const int rows = tr_max(1, whole_above(tr_in_units(map->height) * scale / CELL_HEIGHT));
    const rect area =
        centred(room, tr_clamp(room.width - 2, 1, columns), tr_clamp(room.height - 2, 1, rows));
    const int left = tr_clamp(whole_pixel(focus.x * scale / CELL_WIDTH) - area.width / 2, 0,
                              columns - area.width);
    const int below = tr_clamp(whole_pixel(focus.y * scale / CELL_HEIGHT) - area.height / 2, 0,
                               rows - area.height);
    const tr_real_box all = pixels_of((rect){area.x - left, area.y, 0, area.height + below});
    view seen = view_from(area, map, scale, (tr_real_point){0, 0}, (tr_real_point){all.x0, all.y1});
    seen.keeps_columns = scale * smallest_detail(map) + NUDGE >= LEGIBLE;
    seen.is_whole = area.width == columns && area.height == rows;
    return seen;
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
    const double scale = fmin(CELL_WIDTH * area.width / fmax(region.x1 - region.x0, NUDGE),
                              CELL_HEIGHT * area.height / fmax(region.y1 - region.y0, NUDGE));
    return view_from(area, map, scale, tr_real_centre(region), tr_real_centre(pixels_of(area)));
}

tr_real_point focus_of(const tr_state *state)
{
    return tr_real_point_of(tr_centre(state->tanks[tr_active_tank(state)].hull));
}

tr_real_point view_pixel(const view *seen, tr_real_point point)
{
    return (tr_real_point){seen->anchor.x +
                               (point.x - seen->origin.x) * seen->scale * seen->squeeze,
                           seen->anchor.y - (point.y - seen->origin.y) * seen->scale};
}

tr_real_box view_pixels(const view *seen, tr_real_box box)
{
    const tr_real_point first = view_pixel(seen, (tr_real_point){box.x0, box.y1});
    const tr_real_point last = view_pixel(seen, (tr_real_point){box.x1, box.y0});
    tr_real_box pixels = {first.x, first.y, last.x, last.y};
    if (seen->keeps_columns) {
        const tr_real_box columns = pixels_of(nearest_cells(pixels));
        pixels.x0 = columns.x0;
        pixels.x1 = columns.x1;
    }
    return pixels;
}

rect view_squares(const view *seen, tr_box box)
{
    return snap_to_grain(view_pixels(seen, tr_real_box_of(box)),
                         (grain){SQUARE, canvas_grain().height});
}

rect view_cells_within(const view *seen, tr_box box)
{
    const rect pixels = view_squares(seen, box);
    const int y = whole_above((double)pixels.y / CELL_HEIGHT);
    return (rect){pixels.x / CELL_WIDTH, y, pixels.width / CELL_WIDTH,
                  whole_pixel((double)(pixels.y + pixels.height) / CELL_HEIGHT) - y};
}

tr_point square_on_floor(const view *seen, int x, int y)
{
    return (tr_point){(x - whole_pixel(seen->anchor.x)) / SQUARE,
                      (whole_pixel(seen->anchor.y) - y) / SQUARE};
}

rect view_cell(const view *seen, tr_real_point point)
{
    return cell_at_pixel(seen, view_pixel(seen, point));
}

rect cell_at_pixel(const view *seen, tr_real_point at)
{
    rect cell = {whole_pixel(at.x / CELL_WIDTH), whole_pixel(at.y / CELL_HEIGHT), 1, 1};
    if (seen->is_whole) {
        cell.x = tr_clamp(cell.x, seen->area.x, seen->area.x + seen->area.width - 1);
        cell.y = tr_clamp(cell.y, seen->area.y, seen->area.y + seen->area.height - 1);
    }
    return cell;
}

rect view_cells(const view *seen, tr_real_box box)
{
    return nearest_cells(view_pixels(seen, box));
}

static tr_real_point point_at(const view *seen, double x, double y)
{
    return (tr_real_point){seen->origin.x + (x - seen->anchor.x) / (seen->scale * seen->squeeze),
                           seen->origin.y + (seen->anchor.y - y) / seen->scale};
}

tr_real_point point_in_cell(const view *seen, int x, int y)
{
    return point_at(seen, (x + 0.5) * CELL_WIDTH, (y + 0.5) * CELL_HEIGHT);
}

tr_real_box region_in_view(const view *seen)
{
    const tr_real_box pixels = pixels_of(seen->area);
    const tr_real_point first = point_at(seen, pixels.x0, pixels.y1);
    const tr_real_point last = point_at(seen, pixels.x1, pixels.y0);
    return (tr_real_box){first.x, first.y, last.x, last.y};
}

tr_box arena_in_view(const view *seen)
{
    const tr_real_box all = seen->bounds;
    const tr_real_box part = region_in_view(seen);
    return tr_grown(tr_rounded_box((tr_real_box){
                        fmin(fmax(part.x0, 0), all.x1), fmin(fmax(part.y0, 0), all.y1),
                        fmin(fmax(part.x1, 0), all.x1), fmin(fmax(part.y1, 0), all.y1)}),
                    1);
}

const tr_arena *view_walls(const view *seen)
{
    return seen->state != NULL ? tr_standing_walls(seen->state->walls) : &seen->map->arena;
}

double view_clearance(const view *seen, tr_point from, tr_angle angle)
{
    if (!tr_inside_or_on(from, view_walls(seen)->bounds)) {
        return 0;
    }
    const tr_ray ray = tr_ray_from(from, tr_direction(angle));
    return tr_distance_at(&ray, tr_cast(view_walls(seen), &ray, NULL).time);
}
