/*
 * Walls. Where they can break, their look tells what a shot will do:
 *
 *     brick  ─┬─┴ ##     cracked  ▒▒ %%     rubble  ⠢⠄ ,.     steel  ·· XX
 */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "core/game/random.h"
#include "core/game/walls.h"
#include "ui/arena/scene.h"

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

typedef enum {
    NO_WALL,
    PLAIN,
    BRICK,
    CRACKED,
    STEEL,
} material;

/*
 * Walls are gathered here before they are drawn, so that thousands of overlapping ones cost only a
 * memset each, and so that specks smaller than a tile add up to a shade rather than a solid mass.
 */
typedef struct {
    rect area; /* in tiles, which are quarters, or cells where the canvas cannot paint */
    uint8_t *materials;
    uint8_t *colours; /* an ink, not faded */
    uint8_t *cover;   /* out of FULL */
} wall_layer;

enum {
    FULL = 255
};

bool shows_materials(const view *seen)
{
    if (seen->state != NULL) {
        return tr_rule_value(seen->state->setup, TR_RULE_COVER) > 0;
    }
    const tr_rule_changes *own = &seen->map->rules;
    return own->given[TR_RULE_COVER] ? own->value[TR_RULE_COVER] > 0 : seen->map->barrel_count > 0;
}

static rect tiles_of(const view *seen, tr_real_box box)
{
    return canvas_can_paint() ? view_quarters(seen, box) : view_cells(seen, box);
}

/* The same part of the layer, counted from its corner. It may have no width or height. */
static rect within(const wall_layer *layer, rect tiles)
{
    const int x = tr_max(tiles.x - layer->area.x, 0);
    const int y = tr_max(tiles.y - layer->area.y, 0);
    return (rect){x, y, tr_min(tiles.x + tiles.width - layer->area.x, layer->area.width) - x,
                  tr_min(tiles.y + tiles.height - layer->area.y, layer->area.height) - y};
}

static void gather_wall(const view *seen, const wall_layer *layer, tr_box box, ink colour,
                        material made_of)
{
    const tr_real_box shown = tr_real_box_of((tr_box){tr_max(box.x0, 0), tr_max(box.y0, 0),
                                                      tr_min(box.x1, seen->map->width),
                                                      tr_min(box.y1, seen->map->height)});
    const rect tiles = within(layer, tiles_of(seen, shown));
    const double size = (shown.x1 - shown.x0) * (shown.y1 - shown.y0) * seen->scale * seen->scale *
                        (canvas_can_paint() ? 2 : 0.5);
    for (int y = tiles.y; y < tiles.y + tiles.height && tiles.width > 0; y++) {
        const int at = y * layer->area.width + tiles.x;
        const int cover =
            size < 0.5 && tiles.width == 1 ? layer->cover[at] + (int)ceil(size * FULL) : FULL;
        memset(&layer->materials[at], (int)made_of, (size_t)tiles.width);
        memset(&layer->colours[at], (int)colour, (size_t)tiles.width);
        memset(&layer->cover[at], tr_min(cover, FULL), (size_t)tiles.width);
    }
}

static void gather_walls(const view *seen, const wall_layer *layer, material wanted)
{
    const tr_arena *arena = view_walls(seen);
    for (tr_nearby near = tr_walls_near(arena, part_in_view(seen)); tr_next_wall(&near);) {
        const tr_wall_style look = seen->map->wall_styles[tr_wall_number(arena, near.wall)];
        if (tr_overlap(arena->walls[near.wall], arena->bounds) &&
            (wanted == PLAIN || look.solid == (wanted == STEEL))) {
            const bool is_drab =
                look.colour == TR_USUAL_COLOUR || look.colour == TR_GREY || look.colour == TR_BROWN;
            const ink colour = wanted == STEEL              ? INK_STEEL
                               : wanted == BRICK && is_drab ? INK_BRICK
                                                            : map_ink(look.colour);
            gather_wall(seen, layer, arena->walls[near.wall], colour, wanted);
        }
    }
}

static void crack(const wall_layer *layer, rect tiles)
{
    for (int y = tiles.y; y < tiles.y + tiles.height; y++) {
        for (int x = tiles.x; x < tiles.x + tiles.width; x++) {
            uint8_t *made_of = &layer->materials[y * layer->area.width + x];
            *made_of = *made_of == BRICK ? CRACKED : *made_of;
        }
    }
}

/* A few crumbs where wall stood, placed by a hash so that they lie still. */
static void draw_rubble(const view *seen, tr_square square)
{
    const tr_box box = tr_square_box(seen->map, square);
    const tr_length side = tr_square_side(seen->map);
    const double pixels = tr_in_units(side) * seen->scale;
    const bool has_dots = canvas_abilities().glyphs == GLYPHS_ALL;
    const int crumbs = (int)fmin(ceil(pixels * pixels * (has_dots ? 0.6 : 0.2)), 200);
    uint64_t bits = tr_mix((uint64_t)square.column << 32 | (uint64_t)square.row);
    for (int i = 0; i < crumbs; i++, bits = tr_mix(bits)) {
        const tr_point crumb = {box.x0 + (tr_length)((bits & 0xFFFFFF) % (uint64_t)side),
                                box.y0 + (tr_length)((bits >> 32) % (uint64_t)side)};
        if (tr_obstacle_in(&seen->map->arena, tr_box_at(crumb, 1, 1)).kind != TR_WALL) {
            continue;
        }
        if (has_dots) {
            view_dot(seen, tr_real_point_of(crumb), INK_BRICK);
        } else {
            view_mark(seen, tr_real_point_of(crumb), plain(INK_BRICK), ',');
        }
    }
}

static void add_damage(const view *seen, const wall_layer *layer)
{
    const tr_box in_view = part_in_view(seen);
    const tr_square_list struck = tr_struck_squares(seen->state->walls);
    for (int32_t i = 0; i < struck.count; i++) {
        const tr_box box = tr_square_box(seen->map, struck.squares[i]);
        if (!tr_overlap(box, in_view)) {
            continue;
        }
        if (tr_has_fallen(seen->state->setup, struck.squares[i])) {
            draw_rubble(seen, struck.squares[i]);
        } else {
            crack(layer, within(layer, tiles_of(seen, tr_real_box_of(box))));
        }
    }
}

/* One cell that is all of one material. `x` and `y` count from the arena's corner. */
static shown_cell texture_of(material made_of, ink colour, int x, int y)
{
    if (!canvas_can_paint()) {
        static const uint32_t glyphs[] = {
            [PLAIN] = L'▓', [BRICK] = '#', [CRACKED] = '%', [STEEL] = 'X'};
        const bool shaded = canvas_abilities().colours == 256 && made_of != CRACKED;
        return (shown_cell){glyphs[made_of],
                            {colour,
                             shaded ? faded(INK_WALL, made_of == STEEL ? 8 : 12) : INK_FLOOR,
                             made_of == STEEL}};
    }
    if (made_of == BRICK) {
        return (shown_cell){(uint32_t)L"─┬─┴" [(x + 2 * y) & 3], { INK_FLOOR, colour, false }};
    }
    return made_of == CRACKED
               ? (shown_cell){(uint32_t)L"▚▞" [(x / 2 + y) & 1], { colour, INK_FLOOR, false }}
               : (shown_cell){(x & 1) == 0 ? L'·' : ' ', {INK_FLOOR, colour, false}};
}

static void put_texture(const view *seen, int x, int y, material made_of, ink colour)
{
    const shown_cell cell = texture_of(made_of, colour, x - seen->area.x + (int)seen->left,
                                       y - seen->area.y - (int)seen->top / 2);
    canvas_put(x, y, cell.look, cell.glyph);
}

static void draw_tile(const view *seen, const wall_layer *layer, int at)
{
    const int x = layer->area.x + at % layer->area.width;
    const int y = layer->area.y + at / layer->area.width;
    const material made_of = (material)layer->materials[at];
    const ink colour = layer->colours[at];
    if (!canvas_can_paint() && layer->cover[at] <= FULL / 3) {
        canvas_put(x, y, plain(colour), L'░');
    } else if (!canvas_can_paint()) {
        put_texture(seen, x, y, made_of, colour);
    } else {
        const int thinness = (FULL - layer->cover[at]) * 12 / FULL;
        canvas_paint((rect){x, y, 1, 1}, faded(colour, made_of == CRACKED ? 5 : thinness));
        /* With a cell's last quarter painted, it is known whether all four are alike. */
        if (made_of != PLAIN && x % 2 == 1 && y % 2 == 1 && layer->materials[at - 1] == made_of &&
            layer->materials[at - layer->area.width] == made_of &&
            layer->materials[at - layer->area.width - 1] == made_of) {
            put_texture(seen, x / 2, y / 2, made_of, colour);
        }
    }
}

void draw_walls(const view *seen)
{
    const int fineness = canvas_can_paint() ? 2 : 1;
    const rect area = {seen->area.x * fineness, seen->area.y * fineness,
                       seen->area.width * fineness, seen->area.height * fineness};
    const size_t count = (size_t)tr_max(0, area.width) * (size_t)tr_max(0, area.height);
    uint8_t *memory = calloc(3 * count + 1, 1);
    if (memory == NULL) {
        return;
    }
    const wall_layer layer = {area, memory, memory + count, memory + 2 * count};
    if (shows_materials(seen)) {
        gather_walls(seen, &layer, BRICK);
        gather_walls(seen, &layer, STEEL);
    } else {
        gather_walls(seen, &layer, PLAIN);
    }
    if (shows_materials(seen) && seen->state != NULL) {
        add_damage(seen, &layer);
    }
    for (int at = 0; at < (int)count; at++) {
        if (layer.materials[at] != NO_WALL) {
            draw_tile(seen, &layer, at);
        }
    }
    free(memory);
}

void draw_wall_sign(int x, int y, bool is_steel)
{
    for (int column = 0; column < 2; column++) {
        const shown_cell cell =
            texture_of(is_steel ? STEEL : BRICK, is_steel ? INK_STEEL : INK_BRICK, column, 0);
        canvas_put(x + column, y, cell.look, cell.glyph);
    }
}
