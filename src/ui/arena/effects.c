/* What moves, as figures of a scene. */
#include "ui/arena/effects.h"

#include <math.h>

#include "core/game/rules/burst.h"
#include "ui/term/painting.h"

enum {
    SHORTEST_FLIGHT_MS = 140,
    MS_ACROSS_ARENA = 380,
    LONGEST_FLIGHT_MS = 560,
    SPARKS = 70,
    CHIPS = 10,
    FRAGMENTS = 28,
    ROCKETS = 14,
    STARS = 36, /* from each rocket */

    /* In pixels. */
    LANDING_RADIUS = 3,
    SMALLEST_FIRE = 2,
    SMALLEST_BLAST = 4,
    SMALLEST_BURST = 6,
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

bool destroys_a_tank(const tr_outcome *outcome)
{
    bool any = false;
    for (int32_t i = 0; i < outcome->event_count; i++) {
        any = any || is_a_kill(&outcome->events[i]);
    }
    return any;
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

void add_trail(arena_scene *picture, const trail *path, ink colour)
{
    add_path(picture, LAYER_LINES, path->points, path->count,
             (pen){colour, path->lobbed ? DOTS_WIDE : DOTS_TRAIL, false});
    if (path->pushed) {
        add_outline(picture, LAYER_LINES, tr_real_box_of(path->from),
                    (pen){colour, DOTS_FAINT, false});
    }
    if (path->lobbed) {
        add_circle(picture, LAYER_LINES, path->points[path->count - 1],
                   LANDING_RADIUS / picture->seen.scale, (pen){colour, DOTS_SOLID, false});
    }
}

static void add_shell(arena_scene *picture, const effect *moving)
{
    const bool lobbed = moving->outcome->action.kind == TR_LOB;
    const trail path = flown(moving->outcome, moving->progress);
    const bool high = lobbed && fabs(moving->progress - 0.5) < 0.3;
    if (moving->progress < 0.3) {
        /* The flash at the gun's mouth. */
        const double gun =
            tr_in_units(picture->seen.map->tanks[moving->outcome->tank].cannon_length);
        const trail mouth =
            flown(moving->outcome, gun / fmax(gun, tr_path_length(moving->outcome)));
        add_fireball(picture, mouth.points[mouth.count - 1], gun * 0.6, moving->progress);
    }
    add_path(picture, LAYER_AIR, path.points, path.count,
             (pen){INK_FIRE, lobbed ? DOTS_WIDE : DOTS_SOLID, false});
    add_sign(picture, LAYER_AIR, shell_position(moving), bold(INK_SHELL), high ? L'●' : L'•');
}

/* Where the `index`th piece thrown from `centre` is, when the fastest has gone `radius`. */
static tr_real_point thrown(tr_real_point centre, double radius, int index)
{
    const int seed = whole_pixel(TR_UNIT * fmod(centre.x + 97 * centre.y, TR_UNIT));
    const double turn = speckle(seed, index) * 2 * TR_PI;
    const double out = radius * (0.45 + 0.55 * speckle(index, seed));
    return (tr_real_point){centre.x + out * cos(turn), centre.y + out * sin(turn)};
}

static void add_sparks(arena_scene *picture, tr_real_point centre, double radius, int count,
                       ink colour)
{
    for (int spark = 0; spark < count; spark++) {
        add_dot(picture, LAYER_AIR, thrown(centre, radius, spark),
                (pen){colour, DOTS_SOLID, false});
    }
}

/* The sparks fly out to `radius`, and the fire swells to `fire` of that and dies down. */
static void add_burst(arena_scene *picture, tr_real_point at, double radius, double fire,
                      double progress)
{
    const ink colour = progress < 0.15 ? INK_SHELL : progress < 0.7 ? INK_FIRE : INK_BRICK;
    add_sparks(picture, at, radius * sqrt(0.1 + 0.9 * progress), SPARKS, colour);
    if (radius * fire * picture->seen.scale <= SMALLEST_FIRE) {
        add_sign(picture, LAYER_AIR, at, bold(colour), L'✶');
    } else {
        add_fireball(picture, at, radius * fire, progress);
    }
}

/* Larger than any other burst that the rules in force can make. */
static double kill_radius(const view *seen, tr_box hull)
{
    const tr_setup *setup = seen->state->setup;
    const tr_length barrel = seen->state->barrel_count > 0 ? tr_barrel_radius(setup) : 0;
    const tr_length shell = tr_rule_value(setup, TR_RULE_LOB) > 0 ? tr_shell_radius(setup) : 0;
    const tr_length side = tr_max(hull.x1 - hull.x0, hull.y1 - hull.y0);
    return fmax(2 * tr_in_units(side), 1.3 * tr_in_units(tr_max(barrel, shell)));
}

/* A shock wave, a fireball, and pieces of the tank. */
static void add_kill(arena_scene *picture, const tr_event *hit, double progress)
{
    const view *seen = &picture->seen;
    const tr_real_point centre = tr_real_point_of(tr_centre(seen->state->tanks[hit->tank].hull));
    const double radius = kill_radius(seen, hit->box);
    const ink colour = sprite_on_map(seen->map, hit->tank).colour;
    if (progress < 0.5) {
        add_circle(picture, LAYER_AIR, centre, radius * (0.6 + 4 * progress),
                   (pen){INK_SHELL, DOTS_SOLID, false});
    }
    add_burst(picture, centre, 2 * radius, 0.5, progress);
    for (int i = 0; i < FRAGMENTS * fmin(1, 3 - 3 * progress); i++) {
        add_disc(picture, LAYER_AIR, thrown(centre, 2.2 * radius * sqrt(progress), SPARKS + i),
                 1.3 / seen->scale, (paint){i % 3 == 0 ? INK_LINE : colour, MATERIAL_FIRE, true});
    }
}

static void add_flying_brick(arena_scene *picture, const effect *moving)
{
    const tr_map *map = picture->seen.map;
    const tr_square_list struck = moving->outcome->struck;
    for (int32_t i = 0; i < struck.count; i++) {
        add_sparks(picture, tr_real_point_of(tr_centre(tr_square_box(map, struck.squares[i]))),
                   tr_in_units(tr_square_side(map)) * (0.6 + 1.6 * moving->progress), CHIPS,
                   INK_BRICK);
    }
}

static void add_floating_damage(arena_scene *picture, const effect *moving)
{
    const tr_state *state = picture->seen.state;
    const tr_outcome *outcome = moving->outcome;
    int32_t damage[TR_MAX_TANKS] = {0};
    for (int32_t i = 0; i < outcome->event_count; i++) {
        if (is_a_hit(&outcome->events[i])) {
            damage[outcome->events[i].tank] += outcome->events[i].damage;
        }
    }
    for (int32_t tank = 0; tank < tr_tank_count(state); tank++) {
        if (damage[tank] > 0 && any_tank_has_armour(state)) {
            add_damage(picture, state->tanks[tank].hull, damage[tank],
                       1 + (int)(moving->progress * 2.99));
        }
    }
}

static void add_impact(arena_scene *picture, const effect *moving)
{
    const view *seen = &picture->seen;
    const tr_outcome *outcome = moving->outcome;
    const tr_box hull = seen->map->tanks[outcome->tank].hull;
    const double small = fmax(SMALLEST_BURST / seen->scale, tr_in_units(hull.y1 - hull.y0));
    const bool lobbed = outcome->action.kind == TR_LOB;
    if (lobbed && outcome->met.kind != TR_EDGE) {
        const double radius = tr_in_units(tr_shell_radius(seen->state->setup));
        add_burst(picture, outcome->end, fmax(SMALLEST_BLAST / seen->scale, radius), 1,
                  moving->progress);
    } else if (!lobbed && outcome->path_count > 0) {
        add_burst(picture, outcome->end,
                  outcome->met.kind == TR_NOTHING ? SMALLEST_FIRE / seen->scale : small, 0.45,
                  moving->progress);
    }
    for (int32_t i = 0; i < outcome->event_count; i++) {
        const tr_event *event = &outcome->events[i];
        if (is_a_hit(event) && !event->by_barrel) {
            add_burst(picture, tr_real_point_of(tr_centre(event->box)), small * 1.3, 0.6,
                      moving->progress);
        }
    }
}

void add_effect(arena_scene *picture, const effect *moving)
{
    if (moving->phase == PHASE_FLIGHT) {
        add_shell(picture, moving);
    } else if (moving->phase == PHASE_DAMAGE) {
        for (int32_t i = 0; i < moving->outcome->event_count; i++) {
            if (is_a_kill(&moving->outcome->events[i])) {
                add_kill(picture, &moving->outcome->events[i], moving->progress);
            }
        }
        add_floating_damage(picture, moving);
    } else if (moving->phase == PHASE_BURST) {
        add_flying_brick(picture, moving);
        add_impact(picture, moving);
    } else {
        const tr_point centre = tr_centre(moving->outcome->events[moving->event].box);
        add_flying_brick(picture, moving);
        add_burst(picture, tr_real_point_of(centre),
                  tr_in_units(tr_barrel_radius(picture->seen.state->setup)), 1, moving->progress);
    }
}

void draw_fireworks(rect area, ink colour, double progress)
{
    const tr_real_box sky = pixels_of(area);
    const double radius = (sky.y1 - sky.y0) / 4;
    const rect old = canvas_clip(area);
    for (int rocket = 0; rocket < ROCKETS; rocket++) {
        /* Each lasts a third of the show. */
        const double age = 3 * progress - 2.0 * rocket / (ROCKETS - 1);
        const tr_real_point centre = {
            sky.x0 + (sky.x1 - sky.x0) * (0.1 + 0.8 * fmod(rocket * 0.38, 1)),
            sky.y0 + (sky.y1 - sky.y0) * (0.15 + 0.6 * speckle(rocket, 1))};
        const ink own = rocket % 3 == 1 ? INK_GOLD : colour;
        for (int star = 0; star < STARS && age > 0 && age < 1; star++) {
            tr_real_point head = thrown(centre, radius * sqrt(age), star);
            const tr_real_point tail = thrown(centre, radius * age * 0.8, star);
            head.y += radius * age * age / 4;
            if (speckle(rocket, star) > 3 * age - 2) {
                dot_line(tail, head, (pen){own, DOTS_FAINT, false});
                paint_disc(head, 1.3, (paint){age < 0.15 ? INK_SHELL : own, MATERIAL_FIRE, false});
            }
        }
    }
    canvas_unclip(old);
}
