/*
 * Walls. Where they can break, their look tells what a shot will do:
 *
 *     brick  ─┬─┴ ##     cracked  ╱╲ %%     rubble  ⠢⠄ ,,     steel  ·· XX
 */
#include "ui/arena/walls.h"

#include <math.h>

#include "core/game/random.h"
#include "ui/arena/floor.h"
#include "ui/term/painting.h"

enum {
    MOST_CRUMBS = 200,
    CRUMBS_TO_A_LUMP = 4,
    STONE_WIDTH = 4, /* in squares */
    STONE_HEIGHT = 2,
    LEAST_RIVETED_STEP = 3,
    MOST_NUMBERED_WALLS = 30,
    /* Each of those may have been broken in pieces. */
    MOST_NUMBERS = 8 * MOST_NUMBERED_WALLS,
    LEAST_DOTTED_CELL = 8, /* in pixels */
};

#define CRUMBS_TO_A_PIXEL 0.15

ink wall_ink(const tr_map *map, int32_t wall)
{
    return map_ink(map->wall_styles[wall].colour);
}

bool shows_materials(const view *seen)
{
    if (seen->state != NULL) {
        return tr_rule_value(seen->state->setup, TR_RULE_COVER) > 0;
    }
    const tr_rule_changes *own = &seen->map->rules;
    return own->given[TR_RULE_COVER] ? own->value[TR_RULE_COVER] > 0 : seen->map->barrel_count > 0;
}

paint wall_paint(tr_wall_style look, material kind)
{
    const bool is_drab =
        look.colour == TR_USUAL_COLOUR || look.colour == TR_GREY || look.colour == TR_BROWN;
    const ink colour = kind == MATERIAL_STEEL              ? INK_STEEL
                       : kind == MATERIAL_BRICK && is_drab ? INK_BRICK
                                                           : map_ink(look.colour);
    return (paint){colour, kind, false};
}

static void paint_walls(const view *seen, material kind)
{
    const tr_arena *arena = view_walls(seen);
    for (tr_nearby near = tr_walls_near(arena, arena_in_view(seen)); tr_next_wall(&near);) {
        const tr_box box = arena->walls[near.wall];
        const tr_wall_style look = seen->map->wall_styles[tr_wall_number(arena, near.wall)];
        if (tr_overlap(box, arena->bounds) &&
            (kind == MATERIAL_WALL || look.solid == (kind == MATERIAL_STEEL))) {
            canvas_paint(view_pixels(seen, tr_real_box_of(tr_intersection(box, arena->bounds))),
                         wall_paint(look, kind));
        }
    }
}

/* A few crumbs where wall stood, placed by a hash so that they lie still. */
static void draw_rubble(const view *seen, tr_square square)
{
    const tr_box box = tr_square_box(seen->map, square);
    const tr_length side = tr_square_side(seen->map);
    const double pixels = tr_in_units(side) * seen->scale;
    const int crumbs = (int)fmin(ceil(pixels * pixels * CRUMBS_TO_A_PIXEL), MOST_CRUMBS);
    uint64_t bits = tr_mix((uint64_t)square.column << 32 | (uint64_t)square.row);
    for (int i = 0; i < crumbs; i++, bits = tr_mix(bits)) {
        const tr_point crumb = {box.x0 + (tr_length)((bits & 0xFFFFFF) % (uint64_t)side),
                                box.y0 + (tr_length)((bits >> 32) % (uint64_t)side)};
        if (tr_obstacle_in(&seen->map->arena, tr_box_at(crumb, 1, 1)).kind == TR_WALL) {
            const tr_real_point at = view_pixel(seen, tr_real_point_of(crumb));
            if (i % CRUMBS_TO_A_LUMP == 1 && canvas_shows_pictures()) {
                paint_square(SQUARE * whole_pixel(at.x / SQUARE),
                             SQUARE * whole_pixel(at.y / SQUARE),
                             (paint){FADED(INK_BRICK, 5), MATERIAL_DEBRIS, true});
            } else {
                canvas_dot(whole_pixel(at.x), whole_pixel(at.y),
                           (pen){INK_BRICK, DOTS_RUBBLE, true});
            }
        }
    }
}

static void draw_damage_to_walls(const view *seen)
{
    const tr_box in_view = arena_in_view(seen);
    const tr_square_list struck = tr_struck_squares(seen->state->walls);
    for (int32_t i = 0; i < struck.count; i++) {
        const tr_box box = tr_square_box(seen->map, struck.squares[i]);
        if (!tr_overlap(box, in_view)) {
            continue;
        }
        if (tr_has_fallen(seen->state->setup, struck.squares[i])) {
            draw_rubble(seen, struck.squares[i]);
        } else {
            canvas_repaint(view_pixels(seen, tr_real_box_of(box)), MATERIAL_BRICK, MATERIAL_CRACKED,
                           5);
        }
    }
}

void draw_walls(const view *seen, bool materials)
{
    if (!materials) {
        paint_walls(seen, MATERIAL_WALL);
        return;
    }
    canvas_anchor_patterns(whole_pixel(seen->anchor.x / CELL_WIDTH),
                           whole_pixel(seen->anchor.y / CELL_HEIGHT));
    paint_walls(seen, MATERIAL_BRICK);
    paint_walls(seen, MATERIAL_STEEL);
    if (seen->state != NULL) {
        draw_damage_to_walls(seen);
    }
}

static bool is_edge(ink wall, int x, int y)
{
    const paint next = canvas_paint_at(x, y);
    return next.kind != MATERIAL_BEYOND && unshaded(next.colour) != wall;
}

/* Courses of stones, each a little lighter or darker than the next. */
static ink stone_ink(const view *seen, ink wall, int x, int y)
{
    const tr_point place = square_on_floor(seen, x, y + SQUARE);
    const int course = place.y / STONE_HEIGHT;
    const double tone = speckle((place.x + course * STONE_WIDTH / 2) / STONE_WIDTH, course);
    return (ink)(tone < 0.3 ? DARKER(wall, 1) : tone < 0.6 ? LIGHTER(wall, 1) : wall);
}

/* One to a step. Small steps leave no room between the lit edges. */
static bool is_rivet(const view *seen, int x, int y)
{
    const int step = whole_pixel(step_in_pixels(seen) / SQUARE);
    const tr_point place = square_on_floor(seen, x, y + SQUARE);
    return step >= LEAST_RIVETED_STEP && place.x % step == (step - 1) / 2 &&
           place.y % step == step / 2;
}

static ink lit_ink(const view *seen, paint wall, int x, int y)
{
    if (is_edge(wall.colour, x, y - SQUARE)) {
        return (ink)LIGHTER(wall.colour, 5);
    }
    if (is_edge(wall.colour, x, y + SQUARE) || is_edge(wall.colour, x + SQUARE, y)) {
        return (ink)DARKER(wall.colour, 3);
    }
    if (is_edge(wall.colour, x - SQUARE, y)) {
        return (ink)LIGHTER(wall.colour, is_grey(wall.colour) ? 3 : 5);
    }
    if (wall.kind == MATERIAL_STEEL) {
        return is_rivet(seen, x, y) ? (ink)DARKER(wall.colour, 7) : wall.colour;
    }
    return stone_ink(seen, wall.colour, x, y);
}

/* It goes by what has been painted, so walls that join are lit as one. */
void light_walls(const view *seen)
{
    const rect all = visible_squares(view_squares(seen, seen->map->arena.bounds));
    for (int y = all.y; y < all.y + all.height; y += SQUARE) {
        for (int x = all.x; x < all.x + all.width; x += SQUARE) {
            const paint wall = canvas_paint_at(x, y);
            if ((wall.kind == MATERIAL_WALL || wall.kind == MATERIAL_STEEL) &&
                wall.colour == unshaded(wall.colour)) {
                paint_square(x, y, (paint){lit_ink(seen, wall, x, y), MATERIAL_WALL, false});
            }
        }
    }
}

/* Side by side, 8 and 10 would read as 810. */
static bool would_join_a_number(rect place, const rect *numbers, int count)
{
    for (int i = 0; i < count; i++) {
        if (numbers[i].y == place.y && numbers[i].x <= place.x + place.width &&
            place.x <= numbers[i].x + numbers[i].width) {
            return true;
        }
    }
    return false;
}

static void number_walls(const view *seen)
{
    const tr_arena *arena = view_walls(seen);
    rect numbers[MOST_NUMBERS];
    int count = 0;
    for (int32_t i = 0; i < arena->wall_count && count < MOST_NUMBERS; i++) {
        if (!tr_overlap(arena->walls[i], arena->bounds)) {
            continue;
        }
        const int number = (int)tr_wall_number(arena, i) + 1;
        const rect cells =
            view_cells(seen, tr_real_box_of(tr_intersection(arena->walls[i], arena->bounds)));
        const rect place = {cells.x + (cells.width - 1) / 2, cells.y + (cells.height - 1) / 2,
                            number < 10 ? 1 : 2, 1};
        if (!would_join_a_number(place, numbers, count)) {
            numbers[count++] = place;
            canvas_printf(place.x, place.y, plain(INK_CONTRAST), "%d", number);
        }
    }
}

static void dot_corners_of_cells(const view *seen)
{
    const tr_real_box part = region_in_view(seen);
    for (int x = (int)ceil(part.x0); x < part.x1; x++) {
        for (int y = (int)floor(part.y1); y > part.y0; y--) {
            const tr_real_point at = view_pixel(seen, (tr_real_point){x, y});
            canvas_dot(whole_pixel(at.x), whole_pixel(at.y), (pen){INK_DIM, DOTS_SOLID, false});
        }
    }
}

void label_walls(const view *seen)
{
    const tr_arena *arena = &seen->map->arena;
    const bool has_unit_cells = arena->cell_size == TR_UNIT && arena->wall_count > TR_FEW_WALLS;
    if ((seen->map->is_grid || has_unit_cells) && seen->scale >= LEAST_DOTTED_CELL) {
        dot_corners_of_cells(seen);
    }
    if (!seen->map->is_grid && seen->map->wall_count <= MOST_NUMBERED_WALLS) {
        number_walls(seen);
    }
}
