/* The legend takes no row of its own, since the panel has none to spare. */
#include "ui/screens/play/legend.h"

#include "teaching/explain/labels.h"
#include "ui/arena/scene.h"

/* Writes the label in `*room`, and returns the column for its sign; or -1 if it does not fit. */
static int add_entry(rect *room, int sign_width, const char *label)
{
    const int width = sign_width + text_width(tr_slice_of(label)) + 3;
    if (width > room->width) {
        return -1;
    }
    const int x = room->x + 1;
    canvas_fill((rect){room->x, room->y, width, 1}, plain(INK_DIM), ' ');
    canvas_text(x + sign_width + 1, room->y, plain(INK_DIM), label);
    room->x += width;
    room->width -= width;
    return x;
}

static bool has_crate(const tr_state *state, tr_crate_kind kind)
{
    bool found = false;
    for (int32_t i = 0; i < state->crate_count; i++) {
        found = found || state->crates[i].kind == kind;
    }
    return found;
}

static bool has_wall(const tr_map *map, bool is_steel)
{
    bool found = false;
    for (int32_t wall = 0; wall < map->wall_count && !found; wall++) {
        found = map->wall_styles[wall].solid == is_steel;
    }
    return found;
}

void draw_legend(const view *seen)
{
    const tr_state *state = seen->state;
    rect room = {seen->area.x, seen->area.y + seen->area.height, seen->area.width, 1};
    for (int kind = 0; kind < TR_CRATE_KIND_COUNT; kind++) {
        const int x = has_crate(state, (tr_crate_kind)kind)
                          ? add_entry(&room, 1, tr_crate_label((tr_crate_kind)kind))
                          : -1;
        if (x >= 0) {
            draw_crate_sign(x, room.y, (tr_crate_kind)kind);
        }
    }
    /* TRANSLATORS: barrel, brick and steel are a legend, which has little room. */
    const int barrel = state->barrel_count > 0 ? add_entry(&room, 2, _("barrel")) : -1;
    if (barrel >= 0) {
        draw_barrel_sign(barrel, room.y);
    }
    for (int is_steel = 0; is_steel < 2 && shows_materials(seen); is_steel++) {
        const int x = has_wall(seen->map, is_steel)
                          ? add_entry(&room, 2, is_steel ? _("steel") : _("brick"))
                          : -1;
        if (x >= 0) {
            draw_wall_sign(x, room.y, is_steel);
        }
    }
}
