/*
 * A tank from above: a track down each side, a turret with its number, and a cannon.
 *
 *       ▐▌           ▐▌
 *      ≡P1≡        ≡  P1  ≡        The track's pattern tells the class.
 *       ♥3         ≡♥♥♥♡♡ ≡
 */
#include "ui/arena/tank_sprite.h"

#include <math.h>

#include "core/game/shot.h"
#include "ui/term/painting.h"

enum {
    /* In pixels to a grid's cell. Below this a tank's margin is too thin to draw evenly. */
    LEAST_SCALE_FOR_MARGIN = 20,
    FARTHEST_CANNON = 400, /* in cells out of view */
};

static const uint32_t tracks[TR_CLASS_COUNT][2] = {
    [TR_SCOUT] = {L'«', L'»'},
    [TR_STANDARD] = {L'≡', L'≡'},
    [TR_HEAVY] = {'#', '#'},
    [TR_ARTILLERY] = {'!', '!'},
};

tank_sprite sprite_on_map(const tr_map *map, int32_t tank)
{
    const tr_tank_plan *plan = &map->tanks[tank];
    return (tank_sprite){.hull = plan->hull,
                         .cannon = plan->cannon,
                         .cannon_width = plan->cannon_width,
                         .cannon_length = plan->cannon_length,
                         .player = plan->player,
                         .number =
                             tr_team_size(map, plan->player) > 1 ? tr_tank_number(map, tank) : 0,
                         .class = TR_STANDARD,
                         .colour = plan->colour == TR_USUAL_COLOUR ? player_ink(plan->player)
                                                                   : map_ink(plan->colour)};
}

ink side_ink(const tr_map *map, int32_t player)
{
    return sprite_on_map(map, tr_tank_numbered(map, player, 1)).colour;
}

bool any_tank_has_armour(const tr_state *state)
{
    bool any = false;
    for (int32_t tank = 0; tank < tr_tank_count(state); tank++) {
        any = any || state->tanks[tank].full_armour > 1;
    }
    return any;
}

tank_sprite sprite_in_game(const tr_state *state, int32_t tank)
{
    tank_sprite shown = sprite_on_map(state->setup->map, tank);
    shown.hull = state->tanks[tank].hull;
    shown.cannon = state->tanks[tank].cannon;
    shown.is_wreck = !tr_is_alive(state, tank);
    shown.shows_class = tr_rule_value(state->setup, TR_RULE_CLASSES) != 0;
    shown.class = shown.shows_class ? tr_class_of(state->setup, tank) : TR_STANDARD;
    shown.is_chosen =
        shown.number > 0 && tank == tr_active_tank(state) && state->winner == TR_STILL_PLAYING;
    if (any_tank_has_armour(state)) {
        shown.armour = state->tanks[tank].armour;
        shown.full_armour = state->tanks[tank].full_armour;
    }
    return shown;
}

/* A small tank on a grid fills its cell. */
static tr_box shown_hull(const view *seen, const tank_sprite *tank)
{
    const bool fills_cell = seen->map->is_grid && seen->scale < LEAST_SCALE_FOR_MARGIN &&
                            tank->hull.x1 - tank->hull.x0 == 800;
    return fills_cell ? tr_grown(tank->hull, 100) : tank->hull;
}

static tr_real_box hull_pixels(const view *seen, const tank_sprite *tank)
{
    return view_pixels(seen, tr_real_box_of(shown_hull(seen, tank)));
}

/* The cells that the hull covers wholly, or failing that, nearly. */
rect tank_cells(const view *seen, const tank_sprite *tank)
{
    const rect pixels = snap_to_grain(hull_pixels(seen, tank), canvas_grain());
    const int x = (pixels.x + CELL_WIDTH - 1) / CELL_WIDTH;
    const int y = (pixels.y + CELL_HEIGHT - 1) / CELL_HEIGHT;
    const rect inner = {x, y, (pixels.x + pixels.width) / CELL_WIDTH - x,
                        (pixels.y + pixels.height) / CELL_HEIGHT - y};
    return inner.width > 0 && inner.height > 0 ? inner : nearest_cells(hull_pixels(seen, tank));
}

/* In pixels. */
typedef struct {
    tr_real_point base, heading;
    double length, half_width;
} cannon_shape;

static cannon_shape cannon_of(const view *seen, const tank_sprite *tank)
{
    const tr_box hull = shown_hull(seen, tank);
    const tr_vector direction = tr_direction(tank->cannon);
    const tr_real_point heading = {(double)direction.x / TR_SINE_SCALE,
                                   -(double)direction.y / TR_SINE_SCALE};
    const double length = fmax(CELL_WIDTH, tr_in_units(tank->cannon_length) * seen->scale);
    const bool slants = fmin(fabs(heading.x), fabs(heading.y)) > 0.2;
    /* On a larger hull, a cannon one column wide would break up along a diagonal. */
    const bool is_large =
        tr_in_units(hull.y1 - hull.y0) * seen->scale > 7 && (length > 6 || slants);
    /* Two columns from the hull's side would stay within its row, and look level. */
    const bool is_too_flat =
        slants && length > 3.8 && length < 5.4 && fabs(heading.x) > fabs(heading.y) + 0.01;
    return (cannon_shape){
        view_pixel(seen, tr_real_point_of(tr_muzzle(hull, tank->cannon))), heading,
        is_too_flat ? 5.4 : length,
        fmax(is_large ? 1.52 : 1, tr_in_units(tank->cannon_width) * seen->scale / 2)};
}

static tr_real_point tip_of(cannon_shape cannon)
{
    return (tr_real_point){cannon.base.x + cannon.heading.x * cannon.length,
                           cannon.base.y + cannon.heading.y * cannon.length};
}

static rect cannon_cells(const view *seen, const tank_sprite *tank)
{
    const cannon_shape cannon = cannon_of(seen, tank);
    const tr_real_point base = cannon.base;
    const tr_real_point tip = tip_of(cannon);
    const tr_real_point aside = {fabs(cannon.heading.y) * cannon.half_width,
                                 fabs(cannon.heading.x) * cannon.half_width};
    return nearest_cells((tr_real_box){fmin(base.x, tip.x) - aside.x, fmin(base.y, tip.y) - aside.y,
                                       fmax(base.x, tip.x) + aside.x,
                                       fmax(base.y, tip.y) + aside.y});
}

bool tank_touches_cell(const view *seen, const tank_sprite *tank, int x, int y)
{
    const rect hull = snap_to_grain(hull_pixels(seen, tank), canvas_grain());
    const tr_real_box cell = pixels_of((rect){x, y, 1, 1});
    return (cell.x0 < hull.x + hull.width && hull.x < cell.x1 && cell.y0 < hull.y + hull.height &&
            hull.y < cell.y1) ||
           (!tank->is_wreck && holds(cannon_cells(seen, tank), x, y));
}

/* Returns false if a wall leaves no room for it. */
static bool draw_cannon(const view *seen, const tank_sprite *tank)
{
    const tr_real_box hull = hull_pixels(seen, tank);
    const rect cells = nearest_cells(hull);
    if (cells.width < 2 || hull.y1 - hull.y0 < 0.75 * CELL_HEIGHT ||
        !holds(inset(seen->area, -FARTHEST_CANNON, -FARTHEST_CANNON), cells.x, cells.y)) {
        return true;
    }
    const tr_point muzzle = tr_muzzle(shown_hull(seen, tank), tank->cannon);
    const double room = view_clearance(seen, muzzle, tank->cannon) * seen->scale;
    if (room < 1) {
        return false;
    }
    cannon_shape cannon = cannon_of(seen, tank);
    cannon.length = fmin(cannon.length, room);
    paint_bar(cannon.base, tip_of(cannon), cannon.half_width,
              (paint){tank->colour, MATERIAL_PLAIN, true});
    return true;
}

static style track_style(const tank_sprite *tank)
{
    return on(faded(tank->colour, 8));
}

int track_width(int hull_width)
{
    return tr_max(1, (hull_width + 1) / 6);
}

/* A strip down each side of the hull: that many whole columns, and any part of one outside them. */
static void paint_sides(tr_real_box hull, rect cells, int columns, ink colour)
{
    const tr_real_box middle = pixels_of(inset(cells, columns, 0));
    const paint with = {colour, MATERIAL_PLAIN, false};
    canvas_paint((tr_real_box){hull.x0, hull.y0, middle.x0, hull.y1}, with);
    canvas_paint((tr_real_box){middle.x1, hull.y0, hull.x1, hull.y1}, with);
}

static void draw_hull(const view *seen, const tank_sprite *tank)
{
    const tr_real_box hull = hull_pixels(seen, tank);
    const rect cells = tank_cells(seen, tank);
    const int width = track_width(cells.width);
    canvas_paint(hull, (paint){tank->colour, MATERIAL_PLAIN, false});
    if (cells.width < 4) {
        return;
    }
    if (cells.width >= 8) {
        /* A darker deck sets off the turret. */
        paint_sides(hull, cells, cells.width / 4, faded(tank->colour, 3));
    }
    paint_sides(hull, cells, width, track_style(tank).back);
    for (int side = 0; side < 2; side++) {
        canvas_fill((rect){cells.x + side * (cells.width - width), cells.y, width, cells.height},
                    track_style(tank), tracks[tank->class][side]);
    }
}

/* Arrows on the tracks stand in for a cannon that is pressed against a wall. */
static void draw_heading_arrows(const view *seen, const tank_sprite *tank)
{
    const rect cells = tank_cells(seen, tank);
    const int side = (tr_reduced(tank->cannon) + 45 * TR_DEGREE - 1) / (90 * TR_DEGREE) % 4;
    const uint32_t arrow = (uint32_t)L"▲◀▼▶"[side];
    const int y = side == TR_DOWN ? cells.y + cells.height - 1 : cells.y;
    if (cells.width < 4 || (tank->shows_class && cells.height < 2 && side % 2 == 0)) {
        return;
    }
    if (side != TR_RIGHT) {
        canvas_put(cells.x, y, track_style(tank), arrow);
    }
    if (side != TR_LEFT) {
        canvas_put(cells.x + cells.width - 1, y, track_style(tank), arrow);
    }
}

static void draw_label(int x, int y, int room, const tank_sprite *tank)
{
    const style look = on(tank->is_chosen ? INK_SHELL : tank->colour);
    const uint32_t digit = (uint32_t)('1' + tank->player);
    if (room < 2) {
        canvas_put(x, y, look, digit);
    } else if (room < 4 && tank->shows_class) {
        canvas_put(x, y, look, digit);
        canvas_put(x + 1, y, look, tracks[tank->class][1]);
    } else if (tank->number > 0) {
        canvas_put(x, y, look, digit);
        canvas_put(x + 1, y, look, (uint32_t)(L'₀' + tank->number));
    } else {
        canvas_put(x, y, look, 'P');
        canvas_put(x + 1, y, look, digit);
    }
}

static void label_tank(const view *seen, const tank_sprite *tank, const rect *taken, int count,
                       rect *place)
{
    const rect cells = tank_cells(seen, tank);
    *place = (rect){cells.x + tr_max(0, cells.width - 2) / 2, cells.y + (cells.height - 1) / 2,
                    tr_min(cells.width, 2), 1};
    if (seen->is_whole) {
        place->x = tr_clamp(place->x, seen->area.x, seen->area.x + seen->area.width - place->width);
        place->y = tr_clamp(place->y, seen->area.y, seen->area.y + seen->area.height - 1);
    }
    /* At a small scale two tanks may fall on one cell. The later moves aside, inwards. */
    const int inwards = place->x < seen->area.x + seen->area.width / 2 ? 1 : -1;
    const int downwards = place->y < seen->area.y + seen->area.height / 2 ? 1 : -1;
    for (int i = 0; i < count; i++) {
        if (holds(taken[i], place->x, place->y)) {
            const bool has_room = holds(seen->area, place->x + inwards, place->y);
            place->x += has_room ? inwards : 0;
            place->y += has_room ? 0 : downwards;
            i = -1;
        }
    }
    draw_label(place->x, place->y, cells.width, tank);
    if (tank->is_chosen) {
        canvas_put_for_colour(cells.x - 1, place->y, L'▸');
    }
}

void draw_wrecks(const view *seen, const tank_sprite *tanks, int count)
{
    for (int i = 0; i < count; i++) {
        if (tanks[i].is_wreck) {
            canvas_fill(tank_cells(seen, &tanks[i]), plain(faded(tanks[i].colour, 5)), L'×');
        }
    }
}

void draw_tanks(const view *seen, const tank_sprite *tanks, int count)
{
    const tank_sprite *living[TR_MAX_TANKS];
    bool has_cannon[TR_MAX_TANKS];
    rect labels[TR_MAX_TANKS];
    int living_count = 0;
    for (int i = 0; i < count; i++) {
        if (!tanks[i].is_wreck) {
            has_cannon[living_count] = draw_cannon(seen, &tanks[i]);
            living[living_count++] = &tanks[i];
        }
    }
    for (int i = 0; i < living_count; i++) {
        draw_hull(seen, living[i]);
        if (!has_cannon[i]) {
            draw_heading_arrows(seen, living[i]);
        }
    }
    for (int i = 0; i < living_count; i++) {
        label_tank(seen, living[i], labels, i, &labels[i]);
    }
}

void draw_tank_badge(int x, int y, const tank_sprite *tank)
{
    canvas_put(x, y, track_style(tank), tracks[tank->class][0]);
    draw_label(x + 1, y, 4, tank);
    canvas_put(x + 3, y, track_style(tank), tracks[tank->class][1]);
}
