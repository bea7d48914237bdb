/*
 * A tank from above: a track down each side, a turret with its number, and a cannon.
 *
 *       ▐▌           ▐▌
 *      ≡P1≡        ≡  P1  ≡        The track's pattern tells the class.
 *       ♥3         ≡♥♥♥♡♡ ≡
 */
#include "ui/arena/tank_sprite.h"

#include <math.h>
#include <stdlib.h>

#include "core/game/shot.h"
#include "ui/arena/armour.h"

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

tank_sprite sprite_in_game(const tr_state *state, int32_t tank)
{
    tank_sprite sprite = sprite_on_map(state->setup->map, tank);
    sprite.hull = state->tanks[tank].hull;
    sprite.cannon = state->tanks[tank].cannon;
    sprite.shows_class = tr_rule_value(state->setup, TR_RULE_CLASSES) != 0;
    sprite.class = sprite.shows_class ? tr_class_of(state->setup, tank) : TR_STANDARD;
    sprite.is_chosen =
        sprite.number > 0 && tank == tr_active_tank(state) && state->winner == TR_STILL_PLAYING;
    if (any_tank_has_armour(state)) {
        sprite.armour = state->tanks[tank].armour;
        sprite.full_armour = state->tanks[tank].full_armour;
    }
    return sprite;
}

/* A grid tank's margin is too thin to draw evenly until cells are large, so it fills its cell. */
static tr_real_box shown_hull(const view *seen, const tank_sprite *tank)
{
    const bool fills_cell =
        seen->map->is_grid && seen->scale < 10 && tank->hull.x1 - tank->hull.x0 == 800;
    return tr_real_box_of(fills_cell ? tr_grown(tank->hull, 100) : tank->hull);
}

/* The cells that the hull covers wholly, or failing that, nearly. */
rect tank_cells(const view *seen, const tank_sprite *tank)
{
    const rect cells = view_cells(seen, shown_hull(seen, tank));
    const rect quarters = view_quarters(seen, shown_hull(seen, tank));
    const int x = (quarters.x + 1) / 2;
    const int y = (quarters.y + 1) / 2;
    const rect inner = {x, y, (quarters.x + quarters.width) / 2 - x,
                        (quarters.y + quarters.height) / 2 - y};
    return canvas_can_paint() && inner.width > 0 && inner.height > 0 ? inner : cells;
}

static tr_real_point heading_on_screen(tr_angle angle)
{
    const tr_vector direction = tr_direction(angle);
    return (tr_real_point){(double)direction.x / TR_SINE_SCALE,
                           -(double)direction.y / TR_SINE_SCALE};
}

static void paint_cannon(const view *seen, tr_real_point base, tr_real_point heading, double length,
                         double half_width, ink colour)
{
    const int extent = (int)fmin(length + half_width + 1, 400);
    for (int y = (int)base.y - extent; y <= (int)base.y + extent; y++) {
        for (int x = 2 * ((int)base.x - extent); x <= 2 * ((int)base.x + extent); x++) {
            /* The quarter's middle; off a little, so that a level cannon gets one row, not none. */
            const tr_real_point to = {(x + 0.5) / 2 - base.x, y + 0.51 - base.y};
            const double along = to.x * heading.x + to.y * heading.y;
            const double aside = to.x * heading.y - to.y * heading.x;
            if (along > -half_width && along <= length && fabs(aside) <= half_width &&
                view_is_floor(seen, view_point(seen, (tr_real_point){(x + 0.5) / 2, y + 0.5}))) {
                canvas_paint((rect){x, y, 1, 1}, colour);
            }
        }
    }
}

static void write_cannon(tr_real_point base, const tank_sprite *tank, double length)
{
    const tr_real_point heading = heading_on_screen(tank->cannon);
    const tr_real_point tip = {base.x + heading.x * length, base.y + heading.y * length};
    draw_strokes(base, tip, bold(tank->colour));
}

/* Returns false if a wall leaves no room for it. */
static bool draw_cannon(const view *seen, const tank_sprite *tank)
{
    const tr_real_box hull = shown_hull(seen, tank);
    const rect cells = view_cells(seen, hull);
    if (cells.width < 2 || (hull.y1 - hull.y0) * seen->scale < 1.5 ||
        !holds(inset(seen->area, -400, -400), cells.x, cells.y)) {
        return true;
    }
    const tr_box box = tr_rounded_box(hull);
    const tr_point muzzle = tr_muzzle(box, tank->cannon);
    const tr_real_point base = view_pixel(seen, tr_real_point_of(muzzle));
    const double length = fmax(1, tr_in_units(tank->cannon_length) * seen->scale);
    const double room = view_clearance(seen, muzzle, tank->cannon) * seen->scale;
    if (room < 0.5) {
        return false;
    }
    /* On a larger hull, a barrel one pixel wide would break up along a diagonal. */
    const tr_real_point heading = heading_on_screen(tank->cannon);
    const bool slants = fmin(fabs(heading.x), fabs(heading.y)) > 0.2;
    const bool large = (hull.y1 - hull.y0) * seen->scale > 3.5 && (length > 3 || slants);
    const double thinnest = large ? 0.76 : 0.5;
    const double half_width = fmax(thinnest, tr_in_units(tank->cannon_width) * seen->scale / 2);
    /* Level from the middle of a row, a line character is thinner and truer than a half block. */
    const bool level = abs(tr_reduced(tank->cannon) % 18000 - 9000) < 1200 &&
                       fabs(fmod(base.y, 2) - 1) < 0.25 && half_width < 0.75;
    if (canvas_can_paint() && !level) {
        /* Two pixels from the hull's side would stay within its row, and look level. */
        const bool too_flat =
            length > 1.9 && length < 2.7 && fabs(heading.x) > fabs(heading.y) + 0.01;
        paint_cannon(seen, base, heading, fmin(too_flat ? 2.7 : length, room), half_width,
                     tank->colour);
    } else {
        write_cannon(base, tank, fmin(length, room));
    }
    return true;
}

/* A hull of four columns is all one colour: it reads better, and is cheaper to send. */
static style track_style(const tank_sprite *tank, int width)
{
    const bool shaded = canvas_abilities().colours == 256 && width > 4;
    return shaded ? (style){INK_CONTRAST, faded(tank->colour, 8), false} : on(tank->colour);
}

static void draw_hull(const view *seen, const tank_sprite *tank)
{
    const rect cells = tank_cells(seen, tank);
    if (!canvas_can_paint()) {
        canvas_fill(cells, on(tank->colour), ' ');
    } else {
        canvas_paint(view_quarters(seen, shown_hull(seen, tank)), tank->colour);
    }
    if (cells.width < 4) {
        return;
    }
    const int width = tr_max(1, (cells.width + 1) / 6);
    const rect quarters = view_quarters(seen, shown_hull(seen, tank));
    const int deck = cells.width >= 8 ? cells.width / 4 : 0; /* darker, to set off the turret */
    for (int side = 0; side < 2; side++) {
        const int x = cells.x + side * (cells.width - width);
        if (canvas_can_paint()) {
            canvas_paint((rect){2 * (cells.x + side * (cells.width - deck)), quarters.y, 2 * deck,
                                quarters.height},
                         faded(tank->colour, 3));
            canvas_paint((rect){2 * x, quarters.y, 2 * width, quarters.height},
                         track_style(tank, cells.width).back);
        }
        canvas_fill((rect){x, cells.y, width, cells.height}, track_style(tank, cells.width),
                    tracks[tank->class][side]);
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
        canvas_put(cells.x, y, track_style(tank, cells.width), arrow);
    }
    if (side != TR_LEFT) {
        canvas_put(cells.x + cells.width - 1, y, track_style(tank, cells.width), arrow);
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
    /* Without colours, the chosen tank needs another sign. */
    if (tank->is_chosen && canvas_abilities().colours == 0) {
        canvas_put(cells.x - 1, place->y, bold(INK_TEXT), L'▸');
    }
}

void draw_tanks(const view *seen, const tank_sprite *tanks, int count)
{
    const rect old = canvas_clip(seen->area);
    rect labels[TR_MAX_TANKS];
    bool has_cannon[TR_MAX_TANKS] = {false};
    count = tr_min(count, TR_MAX_TANKS);
    for (int i = 0; i < count; i++) {
        has_cannon[i] = draw_cannon(seen, &tanks[i]);
    }
    for (int i = 0; i < count; i++) {
        draw_hull(seen, &tanks[i]);
        if (!has_cannon[i]) {
            draw_heading_arrows(seen, &tanks[i]);
        }
    }
    for (int i = 0; i < count; i++) {
        label_tank(seen, &tanks[i], labels, i, &labels[i]);
    }
    canvas_unclip(old);
}

void draw_wreck(const view *seen, const tank_sprite *tank)
{
    const rect old = canvas_clip(seen->area);
    canvas_fill(tank_cells(seen, tank), plain(faded(tank->colour, 5)), L'×');
    canvas_unclip(old);
}

void draw_tank_badge(int x, int y, const tank_sprite *tank)
{
    canvas_put(x, y, track_style(tank, 4), tracks[tank->class][0]);
    draw_label(x + 1, y, 4, tank);
    canvas_put(x + 3, y, track_style(tank, 4), tracks[tank->class][1]);
}
