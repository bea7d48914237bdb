/* The floor, walls, ring and crates. Tanks are in tank_sprite.c. */
#include "ui/arena/scene.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "game/ring.h"
#include "ui/arena/tank_sprite.h"
#include "ui/base/widgets.h"

void draw_floor(const view *seen, const char *title)
{
    canvas_fill(seen->area, on(INK_BACKGROUND), ' ');
    const rect old = canvas_clip(seen->area);
    const tr_real_box bounds = tr_real_box_of((tr_box){0, 0, seen->map->width, seen->map->height});
    if (canvas_can_paint()) {
        /* What is in view beyond the edge is as solid as a wall. */
        canvas_fill(seen->area, on(faded(INK_WALL, 8)), ' ');
        canvas_paint(view_quarters(seen, bounds), INK_FLOOR);
    } else {
        canvas_fill(seen->area, plain(INK_LINE), L'░');
        canvas_fill(view_cells(seen, bounds), on(INK_FLOOR), ' ');
    }
    canvas_unclip(old);
    draw_frame(inset(seen->area, -1, -1), FRAME_DOUBLE, INK_LINE, title);
}

ink wall_ink(const tr_map *map, int32_t wall)
{
    return map_ink(map->wall_styles[wall].colour);
}

static tr_length length_at(const view *seen, double pixels)
{
    return (tr_length)fmax(-TR_MAX_COORDINATE,
                           fmin(pixels / seen->scale * TR_UNIT, TR_MAX_COORDINATE));
}

static tr_box part_in_view(const view *seen)
{
    return tr_grown(
        (tr_box){length_at(seen, seen->left), length_at(seen, seen->top - 2 * seen->area.height),
                 length_at(seen, seen->left + seen->area.width), length_at(seen, seen->top)},
        1);
}

/*
 * Walls are gathered here before they are drawn, so that thousands of overlapping ones cost only a
 * memset each, and so that specks smaller than a dab add up to a shade rather than a solid mass.
 */
typedef struct {
    rect area;        /* in dabs: quarters, or cells where the canvas cannot paint */
    uint8_t *colours; /* a tr_colour plus one */
    uint8_t *cover;   /* out of SOLID */
} wall_layer;

enum {
    SOLID = 255
};

static void gather_wall(const view *seen, const wall_layer *layer, int32_t wall)
{
    const tr_box bounds = seen->map->arena.bounds;
    const tr_box box = seen->map->walls[wall];
    const tr_real_box shown =
        tr_real_box_of((tr_box){tr_max(box.x0, 0), tr_max(box.y0, 0), tr_min(box.x1, bounds.x1),
                                tr_min(box.y1, bounds.y1)});
    const rect dabs = canvas_can_paint() ? view_quarters(seen, shown) : view_cells(seen, shown);
    const double size = (shown.x1 - shown.x0) * (shown.y1 - shown.y0) * seen->scale * seen->scale *
                        (canvas_can_paint() ? 2 : 0.5);
    const int x0 = tr_max(dabs.x - layer->area.x, 0);
    const int x1 = tr_min(dabs.x + dabs.width - layer->area.x, layer->area.width);
    const int y1 = tr_min(dabs.y + dabs.height - layer->area.y, layer->area.height);
    for (int y = tr_max(dabs.y - layer->area.y, 0); y < y1 && x0 < x1; y++) {
        const int at = y * layer->area.width + x0;
        const int cover =
            size < 0.5 && x1 - x0 == 1 ? layer->cover[at] + (int)ceil(size * SOLID) : SOLID;
        memset(&layer->colours[at], (int)seen->map->wall_styles[wall].colour + 1,
               (size_t)(x1 - x0));
        memset(&layer->cover[at], tr_min(cover, SOLID), (size_t)(x1 - x0));
    }
}

static void draw_dab(int x, int y, tr_colour colour, int cover)
{
    if (canvas_can_paint()) {
        canvas_paint((rect){x, y, 1, 1}, faded(map_ink(colour), (SOLID - cover) * 12 / SOLID));
    } else {
        const bool shaded = canvas_abilities().colours == 256;
        canvas_put(x, y, (style){map_ink(colour), shaded ? faded(INK_WALL, 11) : INK_FLOOR, false},
                   cover > SOLID / 3 ? L'▓' : L'░');
    }
}

void draw_walls(const view *seen)
{
    const int fineness = canvas_can_paint() ? 2 : 1;
    const rect area = {seen->area.x * fineness, seen->area.y * fineness,
                       seen->area.width * fineness, seen->area.height * fineness};
    const size_t count = (size_t)tr_max(0, area.width) * (size_t)tr_max(0, area.height);
    uint8_t *memory = calloc(2 * count + 1, 1);
    if (memory == NULL) {
        return;
    }
    const wall_layer layer = {area, memory, memory + count};
    const tr_arena *arena = &seen->map->arena;
    for (tr_nearby near = tr_walls_near(arena, part_in_view(seen)); tr_next_wall(&near);) {
        if (tr_overlap(arena->walls[near.wall], arena->bounds)) {
            gather_wall(seen, &layer, near.wall);
        }
    }
    for (int at = 0; at < (int)count; at++) {
        if (layer.colours[at] != 0) {
            draw_dab(area.x + at % area.width, area.y + at / area.width,
                     (tr_colour)(layer.colours[at] - 1), layer.cover[at]);
        }
    }
    free(memory);
}

void draw_ring(const view *seen, const tr_state *state)
{
    const tr_box all = seen->map->arena.bounds;
    const tr_box safe = tr_safe_area(state->setup, state->round);
    const tr_box next = tr_safe_area(state->setup, state->round + 1);
    const tr_box outside[] = {{0, 0, safe.x0, all.y1},
                              {safe.x1, 0, all.x1, all.y1},
                              {0, 0, all.x1, safe.y0},
                              {0, safe.y1, all.x1, all.y1}};
    for (int i = 0; i < TR_COUNT_OF(outside); i++) {
        if (outside[i].x0 < outside[i].x1 && outside[i].y0 < outside[i].y1) {
            view_tint(seen, tr_real_box_of(outside[i]), INK_BAD, '~');
        }
    }
    if (next.x1 - next.x0 < all.x1 && next.x0 < next.x1) {
        view_outline(seen, tr_real_box_of(next), INK_BAD, 1);
    }
}

void draw_crate_sign(int x, int y, tr_crate_kind kind)
{
    /* The letters are those of grid maps. */
    static const char letters[TR_CRATE_KIND_COUNT] = {'s', 'a', 'r', 'h', 'm', 'c', '?'};
    canvas_put(x, y, on(map_ink(TR_YELLOW)), (uint32_t)letters[kind]);
}

void draw_crate(const view *seen, tr_box box, tr_crate_kind kind)
{
    const rect old = canvas_clip(seen->area);
    const rect cells = view_cells(seen, tr_real_box_of(box));
    if (canvas_can_paint()) {
        canvas_paint(view_quarters(seen, tr_real_box_of(box)), map_ink(TR_YELLOW));
    } else {
        canvas_fill(cells, on(map_ink(TR_YELLOW)), '%');
    }
    const rect middle = view_cell(seen, tr_real_point_of(tr_centre(box)));
    draw_crate_sign(cells.x + (cells.width - 1) / 2, cells.height == 1 ? cells.y : middle.y, kind);
    canvas_unclip(old);
}

/* On the frame, where a line from the middle of the view to the tank crosses it. */
static void draw_marker(const view *seen, const tank_sprite *tank)
{
    const rect area = seen->area;
    const rect cell = view_cell(seen, tr_real_point_of(tr_centre(tank->hull)));
    if (holds(area, cell.x, cell.y)) {
        return;
    }
    const tr_real_point half = {(area.width + 1) / 2.0, (area.height + 1) / 2.0};
    const tr_real_point away = {cell.x - (area.x - 1 + half.x), cell.y - (area.y - 1 + half.y)};
    const bool sideways = fabs(away.x) / half.x > fabs(away.y) / half.y;
    const double share = sideways ? half.x / fabs(away.x) : half.y / fabs(away.y);
    const int x = tr_clamp((int)lround(area.x - 1 + half.x + away.x * share), area.x - 1,
                           area.x + area.width - 1);
    const int y = (int)lround(area.y - 1 + half.y + away.y * share);
    const char *arrow = sideways ? (away.x < 0 ? "◀" : "▶") : (away.y < 0 ? "▲" : "▼");
    if (sideways && away.x > 0) {
        canvas_printf(x, y, on(tank->colour), "%d%s", (int)tank->player + 1, arrow);
    } else {
        canvas_printf(x, y, on(tank->colour), "%s%d", arrow, (int)tank->player + 1);
    }
}

void draw_pieces(const view *seen, const tr_state *state)
{
    tank_sprite living[TR_MAX_TANKS] = {0};
    int count = 0;
    for (int32_t tank = 0; tank < tr_tank_count(state); tank++) {
        const tank_sprite sprite = sprite_in_game(state, tank);
        if (tr_is_alive(state, tank)) {
            living[count++] = sprite;
        } else {
            draw_wreck(seen, &sprite);
        }
    }
    for (int32_t i = 0; i < state->crate_count; i++) {
        draw_crate(seen, state->crates[i].box, state->crates[i].kind);
    }
    draw_tanks(seen, living, count);
    for (int i = 0; i < count && !seen->is_whole; i++) {
        draw_marker(seen, &living[i]);
    }
}

void draw_scene(const view *seen, const tr_state *state, const char *title)
{
    draw_floor(seen, title);
    draw_ring(seen, state);
    draw_walls(seen);
    draw_pieces(seen, state);
}

void draw_map(const view *seen, const char *title)
{
    const tr_map *map = seen->map;
    tank_sprite sprites[TR_MAX_TANKS] = {0};
    for (int32_t tank = 0; tank < map->tank_count; tank++) {
        sprites[tank] = sprite_on_map(map, tank);
    }
    draw_floor(seen, title);
    draw_walls(seen);
    draw_tanks(seen, sprites, map->tank_count);
}

tr_real_point focus_of(const tr_state *state)
{
    return tr_real_point_of(tr_centre(state->tanks[tr_active_tank(state)].hull));
}
