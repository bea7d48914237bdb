/* Drawing what moves. */
#include "ui/screens/play/effects.h"

#include <math.h>

#include "core/game/random.h"
#include "core/game/rules/burst.h"
#include "core/game/walls.h"
#include "ui/arena/armour.h"

enum {
    SHORTEST_FLIGHT_MS = 140,
    MS_ACROSS_ARENA = 380,
    LONGEST_FLIGHT_MS = 560,
    SPARKS = 70,
    CHIPS = 10,
};

int flight_ms(const tr_map *map, const tr_outcome *outcome)
{
    const double across = tr_path_length(outcome) / tr_in_units(tr_longer_side(&map->arena));
    return outcome->action.kind == TR_LOB
               ? LONGEST_FLIGHT_MS
               : (int)fmin(SHORTEST_FLIGHT_MS + MS_ACROSS_ARENA * across, LONGEST_FLIGHT_MS);
}

static bool is_a_hit(const tr_event *event)
{
    return event->kind == TR_EVENT_HIT || event->kind == TR_EVENT_RING_HIT;
}

void slide_pushed_tanks(tr_state *state, const effect *moving)
{
    const double left = 1 - fmin(1, moving->progress / 0.4);
    for (int32_t i = 0; i < moving->outcome->event_count && moving->phase == PHASE_DAMAGE; i++) {
        const tr_event *event = &moving->outcome->events[i];
        if (event->kind == TR_EVENT_PUSHED) {
            const tr_point back = {(tr_length)((event->from.x0 - event->box.x0) * left * left),
                                   (tr_length)((event->from.y0 - event->box.y0) * left * left)};
            state->tanks[event->tank].hull = tr_shifted(event->box, back);
        }
    }
}

/* The part of the path that has been flown. */
static trail flown(const tr_outcome *outcome, double share)
{
    trail path = {.points = {outcome->path[0]}, .count = 1};
    double left = share * tr_path_length(outcome);
    for (int32_t i = 1; i < outcome->path_count && left > 0; i++) {
        const tr_real_point from = outcome->path[i - 1];
        const tr_real_point to = outcome->path[i];
        const double leg = tr_distance_between(from, to);
        const double part = leg > left ? left / leg : 1;
        path.points[path.count++] =
            (tr_real_point){from.x + (to.x - from.x) * part, from.y + (to.y - from.y) * part};
        left -= leg;
    }
    return path;
}

tr_real_point shell_position(const effect *moving)
{
    if (moving->phase != PHASE_FLIGHT) {
        return moving->outcome->end;
    }
    const trail path = flown(moving->outcome, moving->progress);
    return path.points[path.count - 1];
}

static void draw_path(const view *seen, const trail *path, ink colour, int spacing)
{
    for (int32_t i = 1; i < path->count; i++) {
        view_line(seen, path->points[i - 1], path->points[i], colour, spacing);
    }
}

void draw_trail(const view *seen, const trail *path, ink colour)
{
    if (path->count == 0) {
        return;
    }
    const bool fine = canvas_abilities().glyphs == GLYPHS_ALL;
    draw_path(seen, path, colour, path->lobbed ? 4 : fine ? 1 : 2);
    if (path->pushed && fine) {
        view_outline(seen, tr_real_box_of(path->from), colour, 2);
    }
    if (path->lobbed) {
        view_circle(seen, path->points[path->count - 1], 1.5 / seen->scale, colour, 1);
    }
}

static void draw_shell(const view *seen, const effect *moving)
{
    const bool lobbed = moving->outcome->action.kind == TR_LOB;
    const trail path = flown(moving->outcome, moving->progress);
    const bool high = lobbed && fabs(moving->progress - 0.5) < 0.3;
    draw_path(seen, &path, INK_FIRE, lobbed ? 4 : 1);
    view_mark(seen, shell_position(moving), bold(INK_SHELL), high ? L'●' : L'•');
}

/* Sparks are placed by a hash of their number, so a burst draws on no game's randomness. */
static void draw_sparks(tr_real_point centre, double radius, uint64_t count, ink colour)
{
    for (uint64_t spark = 1; spark <= count; spark++) {
        const uint64_t bits = tr_mix(spark + (uint64_t)fabs(centre.x + 97 * centre.y));
        const double turn = (double)(bits & 0xFFFF) / 0x10000 * 2 * TR_PI;
        const double out = radius * (0.45 + 0.55 * (double)(bits >> 16 & 0xFF) / 0xFF);
        canvas_dot((int)(2 * (centre.x + out * cos(turn))), (int)(2 * (centre.y + out * sin(turn))),
                   colour);
    }
}

/* The sparks fly out to `pixels`, and the fire swells to `fire` of that and dies down. */
static void draw_burst(const view *seen, tr_real_point at, double pixels, double fire,
                       double progress)
{
    const tr_real_point centre = view_pixel(seen, at);
    const ink colour = progress < 0.15 ? INK_SHELL : progress < 0.7 ? INK_FIRE : INK_BRICK;
    const double core = pixels * fire * sin(TR_PI * fmin(1, 0.15 + 0.85 * progress));
    const rect old = canvas_clip(seen->area);
    draw_sparks(centre, pixels * sqrt(0.1 + 0.9 * progress), SPARKS, colour);
    if (core > 0.8) {
        view floor = *seen;
        floor.spares_walls = true;
        view_disc(&floor, at, core / seen->scale, progress < 0.3 ? colour : INK_BRICK, '*');
        view_disc(&floor, at, core * (1 - 0.5 * progress) / seen->scale, INK_FIRE, '*');
        view_disc(&floor, at, fmax(0, core * (0.8 - progress)) / seen->scale, INK_SHELL, '@');
    } else {
        view_mark(seen, at, bold(colour), L'✶');
    }
    canvas_unclip(old);
}

static void draw_flying_brick(const view *seen, const effect *moving)
{
    const tr_square_list struck = moving->outcome->struck;
    const double side = tr_in_units(tr_square_side(seen->map)) * seen->scale;
    const rect old = canvas_clip(seen->area);
    for (int32_t i = 0; i < struck.count; i++) {
        const tr_point middle = tr_centre(tr_square_box(seen->map, struck.squares[i]));
        draw_sparks(view_pixel(seen, tr_real_point_of(middle)),
                    side * (0.6 + 1.6 * moving->progress), CHIPS, INK_BRICK);
    }
    canvas_unclip(old);
}

static void float_damage(const view *seen, const effect *moving)
{
    const tr_outcome *outcome = moving->outcome;
    int32_t damage[TR_MAX_TANKS] = {0};
    for (int32_t i = 0; i < outcome->event_count; i++) {
        if (is_a_hit(&outcome->events[i])) {
            damage[outcome->events[i].tank] += outcome->events[i].damage;
        }
    }
    for (int32_t tank = 0; tank < tr_tank_count(seen->state); tank++) {
        const rect hull = view_cells(seen, tr_real_box_of(seen->state->tanks[tank].hull));
        const int risen = 1 + (int)(moving->progress * 2.99);
        const int y =
            hull.y - 2 >= seen->area.y ? hull.y - risen : hull.y + hull.height - 1 + risen;
        if (damage[tank] > 0) {
            draw_damage(seen, (rect){hull.x + hull.width / 2, y, 1, 1}, damage[tank]);
        }
    }
}

static void draw_impact(const view *seen, const effect *moving)
{
    const tr_outcome *outcome = moving->outcome;
    const tr_box hull = seen->map->tanks[outcome->tank].hull;
    const double small = fmax(3, tr_in_units(hull.y1 - hull.y0) * seen->scale);
    const bool lobbed = outcome->action.kind == TR_LOB;
    if (lobbed && outcome->met.kind != TR_EDGE) {
        const double radius = tr_in_units(tr_shell_radius(seen->state->setup)) * seen->scale;
        draw_burst(seen, outcome->end, fmax(2, radius), 1, moving->progress);
    } else if (!lobbed && outcome->path_count > 0) {
        draw_burst(seen, outcome->end, outcome->met.kind == TR_NOTHING ? 1 : small, 0.45,
                   moving->progress);
    }
    for (int32_t i = 0; i < outcome->event_count; i++) {
        const tr_event *event = &outcome->events[i];
        if (is_a_hit(event) && !event->by_barrel) {
            draw_burst(seen, tr_real_point_of(tr_centre(event->box)),
                       small * (event->armour > 0 ? 1.3 : 2.4), 0.45, moving->progress);
        }
    }
}

void draw_effect(const view *seen, const effect *moving)
{
    if (moving->phase == PHASE_FLIGHT) {
        draw_shell(seen, moving);
    } else if (moving->phase == PHASE_DAMAGE) {
        float_damage(seen, moving);
    } else if (moving->phase == PHASE_BURST) {
        draw_flying_brick(seen, moving);
        draw_impact(seen, moving);
    } else {
        const tr_point centre = tr_centre(moving->outcome->events[moving->event].box);
        draw_flying_brick(seen, moving);
        draw_burst(seen, tr_real_point_of(centre),
                   tr_in_units(tr_barrel_radius(seen->state->setup)) * seen->scale, 1,
                   moving->progress);
    }
}
