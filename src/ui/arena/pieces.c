/* Crates and barrels. Tanks are in tank_sprite.c. */
#include "ui/arena/pieces.h"

#include "ui/term/painting.h"
#include "ui/widgets/widgets.h"

enum {
    LEAST_ROUND = 6 /* grains high, for a disc to look like one */
};

static const paint crate_paint = {INK_OF_MAP + TR_YELLOW, MATERIAL_CRATE, false};
static const paint barrel_paint = {INK_BARREL, MATERIAL_BARREL, false};

pieces pieces_in(const view *seen)
{
    const tr_state *state = seen->state;
    const tr_map *map = seen->map;
    pieces all = {.crates_in_play = state != NULL ? state->crates : NULL,
                  .crates_on_map = map->crates,
                  .crate_count = state != NULL ? state->crate_count : map->crate_count,
                  .tank_count = map->tank_count};
    for (int32_t i = 0; i < (state != NULL ? state->barrel_count : map->barrel_count); i++) {
        if (state == NULL || tr_has_barrel(state, i)) {
            all.barrels[all.barrel_count++] =
                state != NULL ? tr_barrel_box(state, i) : map->barrels[i];
        }
    }
    for (int32_t tank = 0; tank < all.tank_count; tank++) {
        all.tanks[tank] = state != NULL ? sprite_in_game(state, tank) : sprite_on_map(map, tank);
    }
    return all;
}

tr_crate_plan crate_among(const pieces *things, int32_t index)
{
    const tr_crate *crates = things->crates_in_play;
    return crates != NULL ? (tr_crate_plan){crates[index].kind, crates[index].box}
                          : things->crates_on_map[index];
}

void draw_crate_sign(int x, int y, tr_crate_kind kind)
{
    /* The letters are those of grid maps. */
    static const char letters[TR_CRATE_KIND_COUNT] = {'s', 'a', 'r', 'h', 'm', 'c', '?'};
    canvas_put(x, y, on(crate_paint.colour), (uint32_t)letters[kind]);
}

/* A large one is only outlined, so that it is not taken for a wall. */
static void draw_crate(const view *seen, tr_crate_plan crate)
{
    const tr_real_box pixels = view_pixels(seen, tr_real_box_of(crate.box));
    const rect cells = nearest_cells(pixels);
    if (cells.width >= 3 && cells.height >= 2) {
        draw_frame(cells, FRAME_SINGLE, crate_paint.colour, NULL);
    } else {
        canvas_paint(pixels, crate_paint);
    }
    draw_crate_sign(cells.x + (cells.width - 1) / 2, cells.y + (cells.height - 1) / 2, crate.kind);
}

void draw_barrel_sign(int x, int y)
{
    canvas_text(x, y, on(INK_BARREL), "()");
}

/* A drum from above, where it is large enough to look round; else from the side. */
static void draw_barrel(const view *seen, tr_box box)
{
    const tr_real_box pixels = view_pixels(seen, tr_real_box_of(box));
    const rect cells = nearest_cells(pixels);
    const style look = on(INK_BARREL);
    if (cells.width * CELL_WIDTH >= LEAST_ROUND * canvas_grain().height) {
        const double radius = (pixels.x1 - pixels.x0) / 2;
        paint_disc(tr_real_centre(pixels), radius, barrel_paint);
        paint_disc(tr_real_centre(pixels), radius * 0.7,
                   (paint){map_ink(TR_ORANGE), MATERIAL_BARREL, false});
        const rect lid = centred(cells, 2, 2);
        draw_barrel_sign(lid.x, lid.y);
        draw_barrel_sign(lid.x, lid.y + 1 - cells.height % 2);
    } else {
        canvas_fill(cells, look, cells.width == 1 ? 'O' : '!');
        canvas_fill((rect){cells.x, cells.y, cells.width > 1, cells.height}, look, '(');
        canvas_fill((rect){cells.x + cells.width - 1, cells.y, cells.width > 1, cells.height}, look,
                    ')');
    }
}

void draw_pieces(const view *seen, const pieces *things)
{
    draw_wrecks(seen, things->tanks, things->tank_count);
    for (int32_t i = 0; i < things->crate_count; i++) {
        draw_crate(seen, crate_among(things, i));
    }
    for (int32_t i = 0; i < things->barrel_count; i++) {
        draw_barrel(seen, things->barrels[i]);
    }
    draw_tanks(seen, things->tanks, things->tank_count);
}

void draw_pieces_as_boxes(const view *seen, const pieces *things)
{
    for (int32_t i = 0; i < things->crate_count; i++) {
        canvas_paint(view_pixels(seen, tr_real_box_of(crate_among(things, i).box)), crate_paint);
    }
    for (int32_t i = 0; i < things->barrel_count; i++) {
        canvas_paint(view_pixels(seen, tr_real_box_of(things->barrels[i])), barrel_paint);
    }
    for (int32_t i = 0; i < things->tank_count; i++) {
        const tank_sprite *tank = &things->tanks[i];
        if (!tank->is_wreck) {
            canvas_paint(view_pixels(seen, tr_real_box_of(tank->hull)),
                         (paint){tank->colour, hull_material(tank->player), false});
        }
    }
}
