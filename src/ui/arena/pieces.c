/* Crates and barrels. Tanks are in tank_sprite.c. */
#include "ui/arena/pieces.h"

#include "teaching/explain/labels.h"
#include "ui/arena/sprites.h"

enum {
    /* In columns. Smaller ones have a sign. */
    LEAST_CRATE_WITH_ICON = 8,
    LEAST_BARREL_WITH_FLAME = 6,
};

static const paint crate_paint = {INK_WOOD, MATERIAL_CRATE, false};
static const paint barrel_paint = {INK_BARREL, MATERIAL_BARREL, false};

/* The letters are those of grid maps. */
static const struct {
    const char *sign, *in_letters;
    style look;
} crate_signs[TR_CRATE_KIND_COUNT] = {
    [TR_CRATE_SPEED] = {"»»", "+s", {INK_OF_MAP + TR_CYAN, INK_SOOT, true}},
    [TR_CRATE_ARMOUR] = {"+♥", "+a", {INK_OF_MAP + TR_MAGENTA, INK_SOOT, true}},
    [TR_CRATE_RANGE] = {"━▶", "+r", {INK_WHITE, INK_SOOT, true}},
    [TR_CRATE_REPAIR] = {"✚✚", "+h", {INK_FIRST_AID, INK_WHITE, true}},
    [TR_CRATE_SHELLS] = {"▲▲", "+m", {INK_FIRE, INK_SOOT, true}},
    [TR_CRATE_CREDITS] = {"+●", "+c", {INK_GOLD, INK_SOOT, true}},
    [TR_CRATE_RANDOM] = {"??", "+?", {INK_WHITE, INK_SOOT, true}},
};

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

const char *crate_sign(tr_crate_kind kind)
{
    return canvas_shows_pictures() ? crate_signs[kind].sign : crate_signs[kind].in_letters;
}

void draw_crate_sign(int x, int y, tr_crate_kind kind)
{
    canvas_text(x, y, canvas_shows_pictures() ? crate_signs[kind].look : on(INK_WOOD),
                crate_sign(kind));
}

/* An arrow alone might mean speed or range, so the crate also says what it gives. */
static void stencil_crate(rect cells, tr_crate_kind kind)
{
    /* TRANSLATORS: on a small crate, in at most 4 columns: speed, armour, range, repair, shells and
     * credits. */
    const char *const short_words[TR_CRATE_KIND_COUNT] = {C_("crate", "fast"),
                                                          C_("crate", "hull"),
                                                          C_("crate", "gun"),
                                                          C_("crate", "fix"),
                                                          C_("crate", "lob"),
                                                          C_("crate", "cash"),
                                                          ""};
    const char *word = tr_crate_label(kind);
    word = text_width(tr_slice_of(word)) <= cells.width ? word : short_words[kind];
    const int width = text_width(tr_slice_of(word));
    if (cells.height >= 2 && width <= cells.width) {
        const rect row = {cells.x, cells.y + cells.height - 1, cells.width, 1};
        canvas_fill(row, on(INK_WOOD), ' ');
        canvas_text(centred(row, width, 1).x, row.y, on(INK_WOOD), word);
    }
}

static void draw_crate(const view *seen, tr_crate_plan crate)
{
    const tr_real_box pixels = view_pixels(seen, tr_real_box_of(crate.box));
    const rect cells = view_cells_within(seen, crate.box);
    const rect sign = centred(cells, 2, 1);
    const bool is_picture = paint_subject(pixels, SPRITE_CRATE, (int)crate.kind, (sprite_pose){0});
    if (is_picture) {
        stencil_crate(cells, crate.kind);
    } else {
        canvas_paint(pixels, crate_paint);
        canvas_fill(cells, on(INK_WOOD), ' ');
    }
    if (cells.height < 1 || (is_picture && cells.width >= LEAST_CRATE_WITH_ICON)) {
        return;
    }
    if (is_picture) {
        draw_crate_sign(sign.x, sign.y, crate.kind);
    } else if (cells.width >= 2) {
        canvas_text(sign.x, sign.y, on(INK_WOOD), crate_sign(crate.kind));
    } else {
        canvas_put(cells.x, sign.y, on(INK_WOOD), (uint32_t)crate_signs[crate.kind].in_letters[1]);
    }
}

static style barrel_style(void)
{
    return canvas_shows_pictures() ? (style){INK_GOLD, INK_BARREL, true} : on(INK_BARREL);
}

const char *barrel_sign(void)
{
    return canvas_shows_pictures() ? "!!" : "()";
}

static bool has_flame(const view *seen, tr_box barrel)
{
    return canvas_shows_pictures() &&
           view_cells_within(seen, barrel).width >= LEAST_BARREL_WITH_FLAME;
}

void draw_barrel_sign(int x, int y, const view *seen, tr_box barrel)
{
    canvas_text(x, y, barrel_style(), has_flame(seen, barrel) ? "◢◣" : barrel_sign());
}

static void draw_barrel(const view *seen, tr_box box)
{
    const tr_real_box pixels = view_pixels(seen, tr_real_box_of(box));
    const rect cells = view_cells_within(seen, box);
    if (paint_subject(pixels, SPRITE_BARREL, 0, (sprite_pose){0})) {
        if (!has_flame(seen, box)) {
            draw_barrel_sign(centred(cells, 2, 1).x, cells.y, seen, box);
        }
        return;
    }
    canvas_paint(pixels, barrel_paint);
    canvas_fill(cells, barrel_style(), cells.width == 1 ? 'O' : '!');
    for (int side = 0; side < 2 && cells.width > 1; side++) {
        canvas_fill((rect){cells.x + side * (cells.width - 1), cells.y, 1, cells.height},
                    barrel_style(), (uint32_t)barrel_sign()[side]);
    }
}

/* A gun is in nothing's way, so whatever is solid covers it. */
void draw_pieces(const view *seen, const pieces *things)
{
    for (int32_t i = 0; i < things->crate_count; i++) {
        draw_crate(seen, crate_among(things, i));
    }
    draw_guns(seen, things->tanks, things->tank_count);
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
