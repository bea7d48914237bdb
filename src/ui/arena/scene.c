/* The floor, the ring, crates and barrels. Walls are in walls.c, and tanks in tank_sprite.c. */
#include "ui/arena/scene.h"

#include <math.h>

#include "core/game/rules/ring.h"
#include "ui/arena/tank_sprite.h"
#include "ui/widgets/widgets.h"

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

/* A large one is only outlined, so that it is not taken for a wall. */
void draw_crate(const view *seen, tr_box box, tr_crate_kind kind)
{
    const rect old = canvas_clip(seen->area);
    const rect cells = view_cells(seen, tr_real_box_of(box));
    if (cells.width >= 3 && cells.height >= 2) {
        draw_frame(cells, FRAME_SINGLE, map_ink(TR_YELLOW), NULL);
    } else if (canvas_can_paint()) {
        canvas_paint(view_quarters(seen, tr_real_box_of(box)), map_ink(TR_YELLOW));
    } else {
        canvas_fill(cells, on(map_ink(TR_YELLOW)), '+');
    }
    draw_crate_sign(cells.x + (cells.width - 1) / 2, cells.y + (cells.height - 1) / 2, kind);
    canvas_unclip(old);
}

static const style barrel_style = {INK_CONTRAST, INK_BARREL, false};

void draw_barrel_sign(int x, int y)
{
    canvas_text(x, y, barrel_style, "()");
}

/* A drum from above, where it is large enough to look round; else from the side. */
void draw_barrel(const view *seen, tr_box box)
{
    const rect old = canvas_clip(seen->area);
    const rect cells = view_cells(seen, tr_real_box_of(box));
    if (canvas_can_paint() && cells.width >= 6) {
        const tr_real_point centre = tr_real_point_of(tr_centre(box));
        const double radius = tr_in_units(box.x1 - box.x0) / 2;
        view_disc(seen, centre, radius, INK_BARREL, '*');
        view_disc(seen, centre, radius * 0.7, map_ink(TR_ORANGE), '*');
        const rect lid = centred(cells, 2, 2);
        draw_barrel_sign(lid.x, lid.y);
        draw_barrel_sign(lid.x, lid.y + 1 - cells.height % 2);
    } else {
        canvas_fill(cells, barrel_style, cells.width == 1 ? 'O' : '!');
        canvas_fill((rect){cells.x, cells.y, cells.width > 1, cells.height}, barrel_style, '(');
        canvas_fill((rect){cells.x + cells.width - 1, cells.y, cells.width > 1, cells.height},
                    barrel_style, ')');
    }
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
    for (int32_t barrel = 0; barrel < state->barrel_count; barrel++) {
        if (tr_has_barrel(state, barrel)) {
            draw_barrel(seen, tr_barrel_box(state, barrel));
        }
    }
    draw_tanks(seen, living, count);
    for (int i = 0; i < count && !seen->is_whole; i++) {
        draw_marker(seen, &living[i]);
    }
}

void draw_scene(const view *seen, const tr_state *state, const char *title)
{
    view in_game = *seen;
    in_game.state = state;
    draw_floor(&in_game, title);
    draw_ring(&in_game, state);
    draw_walls(&in_game);
    draw_pieces(&in_game, state);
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
    for (int32_t barrel = 0; barrel < map->barrel_count; barrel++) {
        draw_barrel(seen, map->barrels[barrel]);
    }
    draw_tanks(seen, sprites, map->tank_count);
}

tr_real_point focus_of(const tr_state *state)
{
    return tr_real_point_of(tr_centre(state->tanks[tr_active_tank(state)].hull));
}
