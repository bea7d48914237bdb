/*
 * A tank from above: a hull that faces the side its gun is on, a label, and the gun, which lies
 * along the line of its shot. Where there is no picture, the tracks' signs tell the class: ≡P1≡
 */
#include "ui/arena/tank_sprite.h"

#include <math.h>

#include "core/computer/sights.h"
#include "core/game/shot.h"
#include "ui/arena/sprites.h"

enum {
    FARTHEST_GUN = 400, /* in cells out of view */
    /* In pixels. A hull this long has room for the gun's root as well as the label. */
    LEAST_FOR_ROOT = 6 * SQUARE,
};

/* Shares of the usual gun. */
static const struct {
    double length, thickness;
} guns[TR_CLASS_COUNT] = {
    [TR_SCOUT] = {0.75, 0.7},
    [TR_STANDARD] = {1, 1},
    [TR_HEAVY] = {1, 1.35},
    [TR_ARTILLERY] = {1.5, 0.8},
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

static tr_real_box hull_pixels(const view *seen, const tank_sprite *tank)
{
    const rect all = view_squares(seen, tank->hull);
    return (tr_real_box){all.x, all.y, all.x + all.width, all.y + all.height};
}

rect tank_cells(const view *seen, const tank_sprite *tank)
{
    const rect inner = view_cells_within(seen, tank->hull);
    return inner.height > 0 ? inner : nearest_cells(hull_pixels(seen, tank));
}

/* TR_UP, TR_LEFT, TR_DOWN or TR_RIGHT, which is also the quarter turns from facing up. */
static int facing_of(const tank_sprite *tank)
{
    const tr_point muzzle = tr_muzzle(tank->hull, tank->cannon);
    return muzzle.y == tank->hull.y1   ? TR_UP
           : muzzle.y == tank->hull.y0 ? TR_DOWN
           : muzzle.x == tank->hull.x0 ? TR_LEFT
                                       : TR_RIGHT;
}

static bool is_sideways(const tank_sprite *tank)
{
    return facing_of(tank) == TR_LEFT || facing_of(tank) == TR_RIGHT;
}

static sprite_pose pose_of(const tank_sprite *tank)
{
    return (sprite_pose){.colour = tank->colour,
                         .quarter_turns = facing_of(tank),
                         .is_mirrored = facing_of(tank) == TR_LEFT};
}

/* In pixels. `muzzle` is where a shot starts, on the hull's side. */
typedef struct {
    tr_real_point muzzle, heading;
    double length, thickness;
    double root; /* how far it reaches back over the hull */
} gun_shape;

static gun_shape gun_of(const view *seen, const tank_sprite *tank)
{
    const tr_real_box hull = hull_pixels(seen, tank);
    const tr_real_point middle = tr_real_centre(hull);
    const tr_real_point muzzles[] = {[TR_UP] = {middle.x, hull.y0},
                                     [TR_LEFT] = {hull.x0, middle.y},
                                     [TR_DOWN] = {middle.x, hull.y1},
                                     [TR_RIGHT] = {hull.x1, middle.y}};
    const tr_real_point way = tr_point_along((tr_real_point){0, 0}, tank->cannon, 1);
    const double longer = fmax(hull.x1 - hull.x0, hull.y1 - hull.y0);
    const double along = is_sideways(tank) ? hull.x1 - hull.x0 : hull.y1 - hull.y0;
    const double length = tr_in_units(tank->cannon_length) * seen->scale;
    /* A short gun on a slant would be a single block, and show no direction. */
    const double least = fmin(fabs(way.x), fabs(way.y)) > 0.17 ? fmin(6, longer) : CELL_WIDTH;
    const double thickness = fmax(longer / 5.3, tr_in_units(tank->cannon_width) * seen->scale);
    return (gun_shape){muzzles[facing_of(tank)],
                       {way.x, -way.y},
                       fmax(least, length * guns[tank->class].length),
                       fmax(2, thickness * guns[tank->class].thickness),
                       longer >= LEAST_FOR_ROOT && canvas_shows_pictures() ? along * 0.3 : 0};
}

static tr_real_point along_gun(gun_shape gun, double distance)
{
    return (tr_real_point){gun.muzzle.x + gun.heading.x * distance,
                           gun.muzzle.y + gun.heading.y * distance};
}

static bool meets_cell(tr_real_box pixels, int x, int y)
{
    const tr_real_box cell = pixels_of((rect){x, y, 1, 1});
    return cell.x0 < pixels.x1 && pixels.x0 < cell.x1 && cell.y0 < pixels.y1 && pixels.y0 < cell.y1;
}

bool tank_touches_cell(const view *seen, const tank_sprite *tank, int x, int y)
{
    const gun_shape gun = gun_of(seen, tank);
    const tr_real_point tip = along_gun(gun, gun.length);
    const tr_real_point aside = {fabs(gun.heading.y) * gun.thickness / 2,
                                 fabs(gun.heading.x) * gun.thickness / 2};
    const tr_real_box around_gun = {
        fmin(gun.muzzle.x, tip.x) - aside.x, fmin(gun.muzzle.y, tip.y) - aside.y,
        fmax(gun.muzzle.x, tip.x) + aside.x, fmax(gun.muzzle.y, tip.y) + aside.y};
    return meets_cell(hull_pixels(seen, tank), x, y) ||
           (!tank->is_wreck && meets_cell(around_gun, x, y));
}

/* In pixels, before a wall or the edge. */
static double room_for_gun(const view *seen, const tank_sprite *tank)
{
    return view_clearance(seen, tr_muzzle(tank->hull, tank->cannon), tank->cannon) * seen->scale;
}

static bool shows_gun(const view *seen, const tank_sprite *tank)
{
    const rect cells = view_cells_within(seen, tank->hull);
    return !tank->is_wreck && cells.width >= 2 && cells.height >= 1 &&
           holds(inset(seen->area, -FARTHEST_GUN, -FARTHEST_GUN), cells.x, cells.y);
}

static ink gun_ink(const tank_sprite *tank)
{
    return (ink)LIGHTER(tank->colour, 8);
}

void draw_guns(const view *seen, const tank_sprite *tanks, int count)
{
    for (int i = 0; i < count; i++) {
        if (shows_gun(seen, &tanks[i])) {
            const gun_shape gun = gun_of(seen, &tanks[i]);
            paint_bar(gun.muzzle, along_gun(gun, fmin(gun.length, room_for_gun(seen, &tanks[i]))),
                      gun.thickness, gun_ink(&tanks[i]));
        }
    }
}

static style track_style(const tank_sprite *tank)
{
    return on((ink)DARKER(tank->colour, 7));
}

static void draw_hull_in_letters(const view *seen, const tank_sprite *tank)
{
    const rect cells = tank_cells(seen, tank);
    const int width = tr_max(1, (cells.width + 1) / 6);
    canvas_paint(hull_pixels(seen, tank), (paint){tank->colour, MATERIAL_PLAIN, false});
    for (int side = 0; side < 2 && cells.width >= 4; side++) {
        const rect level = {cells.x, cells.y + side * (cells.height - 1), cells.width, 1};
        const rect upright = {cells.x + side * (cells.width - width), cells.y, width, cells.height};
        canvas_fill(is_sideways(tank) && cells.height > 2 ? level : upright, track_style(tank),
                    tracks[tank->class][side]);
    }
}

/* Arrows stand in for a gun that is pressed against a wall, and has no root to show. */
static void draw_heading_arrows(const view *seen, const tank_sprite *tank)
{
    const rect cells = tank_cells(seen, tank);
    const int side = facing_of(tank);
    const uint32_t arrow = (uint32_t)L"▲◀▼▶"[side];
    const int y = side == TR_DOWN ? cells.y + cells.height - 1 : cells.y;
    if (cells.width < 4 || (tank->shows_class && cells.height < 2 && !is_sideways(tank))) {
        return;
    }
    if (side != TR_RIGHT) {
        canvas_put(cells.x, y, track_style(tank), arrow);
    }
    if (side != TR_LEFT) {
        canvas_put(cells.x + cells.width - 1, y, track_style(tank), arrow);
    }
}

static void draw_hull(const view *seen, const tank_sprite *tank)
{
    const tr_real_box hull = hull_pixels(seen, tank);
    const bool needs_signs = tank->shows_class && hull.y1 - hull.y0 <= CELL_HEIGHT;
    if (needs_signs || !paint_subject(hull, SPRITE_TANK, (int)tank->class, pose_of(tank))) {
        draw_hull_in_letters(seen, tank);
    }
    if (!shows_gun(seen, tank)) {
        return;
    }
    const gun_shape gun = gun_of(seen, tank);
    if (gun.root > 0) {
        paint_bar(gun.muzzle, along_gun(gun, -gun.root), gun.thickness, gun_ink(tank));
    } else if (room_for_gun(seen, tank) < 1) {
        draw_heading_arrows(seen, tank);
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

rect label_cells(const view *seen, const tank_sprite *tank)
{
    const rect cells = tank_cells(seen, tank);
    /* On a low hull it keeps to the rear, clear of the gun's root. */
    const bool is_low = facing_of(tank) == TR_UP && cells.height == 2 && cells.width >= 8;
    return (rect){cells.x + tr_max(0, cells.width - 2) / 2,
                  cells.y + (is_low ? 1 : (cells.height - 1) / 2), tr_min(cells.width, 2), 1};
}

static void label_tank(const view *seen, const tank_sprite *tank, const rect *taken, int count,
                       rect *place)
{
    const rect cells = tank_cells(seen, tank);
    *place = label_cells(seen, tank);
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

static void draw_wreck(const view *seen, const tank_sprite *tank)
{
    const bool is_picture =
        paint_subject(hull_pixels(seen, tank), SPRITE_WRECK, (int)tank->class, pose_of(tank));
    canvas_fill(is_picture ? label_cells(seen, tank) : tank_cells(seen, tank),
                plain(faded(tank->colour, 5)), L'×');
}

void draw_wrecks(const view *seen, const tank_sprite *tanks, int count)
{
    for (int i = 0; i < count; i++) {
        if (tanks[i].is_wreck) {
            draw_wreck(seen, &tanks[i]);
        }
    }
}

void draw_tanks(const view *seen, const tank_sprite *tanks, int count)
{
    rect labels[TR_MAX_TANKS] = {{0}};
    for (int i = 0; i < count; i++) {
        if (!tanks[i].is_wreck) {
            draw_hull(seen, &tanks[i]);
        }
    }
    for (int i = 0; i < count; i++) {
        if (!tanks[i].is_wreck) {
            label_tank(seen, &tanks[i], labels, i, &labels[i]);
        }
    }
}

void draw_tank_badge(int x, int y, const tank_sprite *tank)
{
    canvas_put(x, y, track_style(tank), tracks[tank->class][0]);
    draw_label(x + 1, y, 4, tank);
    canvas_put(x + 3, y, track_style(tank), tracks[tank->class][1]);
}
