/* Drawing what moves. */
#include "ui/play/effects.h"

#include <math.h>

#include "game/random.h"
#include "ui/arena/armour.h"

enum {
    SHORTEST_FLIGHT_MS = 140,
    MS_ACROSS_ARENA = 380,
    LONGEST_FLIGHT_MS = 560,
    SPARKS = 70,
};

int flight_ms(const tr_map *map, const tr_outcome *outcome)
{
    const double across = tr_path_length(outcome) / tr_in_units(tr_longer_side(&map->arena));
    return outcome->action.kind == TR_LOB
               ? LONGEST_FLIGHT_MS
               : (int)fmin(SHORTEST_FLIGHT_MS + MS_ACROSS_ARENA * across, LONGEST_FLIGHT_MS);
}

bool is_a_hit(const tr_event *event)
{
    return event->kind == TR_EVENT_HIT || event->kind == TR_EVENT_RING_HIT;
}

bool has_burst(const tr_outcome *outcome)
{
    bool any = outcome->path_count > 0;
    for (int32_t i = 0; i < outcome->event_count; i++) {
        any = any || is_a_hit(&outcome->events[i]);
    }
    return any;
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

static void draw_fireball(const view *seen, tr_real_point at, double radius, ink colour)
{
    const double half = radius / 2;
    view_fill(seen, (tr_real_box){at.x - radius, at.y - half, at.x + radius, at.y + half}, colour,
              '*');
    view_fill(seen, (tr_real_box){at.x - half, at.y - radius, at.x + half, at.y + radius}, colour,
              '*');
}

/* Sparks are placed by a hash of their number, so a burst draws on no game's randomness. */
static void draw_burst(const view *seen, tr_real_point at, double pixels, double progress)
{
    const tr_real_point centre = view_pixel(seen, at);
    const double radius = pixels * sqrt(0.1 + 0.9 * progress);
    const ink colour =
        progress < 0.25 ? INK_SHELL : faded(INK_FIRE, (int)(progress * progress * 9));
    const rect old = canvas_clip(seen->area);
    for (uint64_t spark = 1; spark <= SPARKS; spark++) {
        const uint64_t bits = tr_mix(spark);
        const double turn = (double)(bits & 0xFFFF) / 0x10000 * 2 * TR_PI;
        const double out = radius * (0.45 + 0.55 * (double)(bits >> 16 & 0xFF) / 0xFF);
        canvas_dot((int)(2 * (centre.x + out * cos(turn))), (int)(2 * (centre.y + out * sin(turn))),
                   colour);
    }
    canvas_unclip(old);
    const double core = pixels * 0.45 * sin(TR_PI * fmin(1, 0.2 + progress)) / seen->scale;
    if (canvas_can_paint() && core * seen->scale > 0.4) {
        draw_fireball(seen, at, core, colour);
        if (progress < 0.6) {
            draw_fireball(seen, at, core / 2, INK_SHELL);
        }
    } else {
        view_mark(seen, at, bold(colour), L'✶');
    }
}

static void float_damage(const view *seen, const effect *moving)
{
    for (int32_t i = 0; i < moving->outcome->event_count; i++) {
        const tr_event *event = &moving->outcome->events[i];
        if (is_a_hit(event)) {
            const rect hull = view_cells(seen, tr_real_box_of(event->box));
            const int risen = 1 + (int)(moving->progress * 2.99);
            const bool has_room = hull.y - 2 >= seen->area.y;
            const rect cell = {hull.x + hull.width / 2,
                               has_room ? hull.y - risen : hull.y + hull.height - 1 + risen, 1, 1};
            draw_damage(seen, cell, moving->damage[event->tank]);
        }
    }
}

void draw_effect(const view *seen, const tr_setup *setup, const effect *moving)
{
    const tr_outcome *outcome = moving->outcome;
    if (moving->phase == PHASE_FLIGHT) {
        draw_shell(seen, moving);
        return;
    }
    if (moving->phase == PHASE_DAMAGE) {
        float_damage(seen, moving);
        return;
    }
    const tr_box hull = seen->map->tanks[outcome->tank].hull;
    const double small = fmax(3, tr_in_units(hull.y1 - hull.y0) * seen->scale);
    const bool lobbed = outcome->action.kind == TR_LOB;
    if (lobbed && outcome->met.kind != TR_EDGE) {
        const tr_length radius = tr_share_of(seen->map, tr_rule_value(setup, TR_RULE_BLAST_RADIUS));
        draw_burst(seen, outcome->end, fmax(2, tr_in_units(radius) * seen->scale),
                   moving->progress);
    } else if (!lobbed && outcome->path_count > 0) {
        draw_burst(seen, outcome->end, outcome->met.kind == TR_NOTHING ? 1 : small,
                   moving->progress);
    }
    for (int32_t i = 0; i < outcome->event_count; i++) {
        const tr_event *event = &outcome->events[i];
        if (is_a_hit(event)) {
            draw_burst(seen, tr_real_point_of(tr_centre(event->box)),
                       small * (event->armour > 0 ? 1.3 : 2.4), moving->progress);
        }
    }
}
