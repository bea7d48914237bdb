/* The pointer, the compass, the side view and the tint of the drive range. */
#include "ui/arena/sights.h"

#include <math.h>

#include "core/collision/cast.h"
#include "core/game/rules/burst.h"
#include "core/game/rules/lob.h"
#include "ui/arena/tank_sprite.h"
#include "ui/term/painting.h"
#include "ui/widgets/widgets.h"

enum {
    /* The pointer's length, in thousandths of the arena; and its least, in pixels. */
    POINTER_SHARE = 280,
    SHORTEST_POINTER = 16,
    ARC_POINTS = 25,
};

/* The wall, or the edge, that sends a shot back or stops a lob short. */
static void mark_first_obstacle(arena_scene *picture, const tr_outcome *preview)
{
    const tr_arena *walls = view_walls(&picture->seen);
    const tr_angle angle = preview->action.angle;
    const tr_ray ray = tr_ray_from(tr_muzzle_for(picture->seen.state, angle), tr_direction(angle));
    const bool is_lob = preview->action.kind == TR_LOB;
    const tr_obstacle met = is_lob ? preview->met : tr_cast(walls, &ray, NULL).obstacle;
    if (met.kind == TR_WALL) {
        add_crosses(picture, LAYER_WALLS, is_lob ? preview->met_box : walls->walls[met.index]);
    } else if (met.kind == TR_EDGE) {
        add_crosses_on_edge(picture, preview->path[1]);
    }
}

static void add_barrel_blasts(arena_scene *picture, const tr_outcome *preview, ink colour)
{
    const double radius = tr_in_units(tr_barrel_radius(picture->seen.state->setup));
    for (int32_t i = 0; i < preview->event_count; i++) {
        if (preview->events[i].kind == TR_EVENT_EXPLODED) {
            add_circle(picture, LAYER_AIR, tr_real_point_of(tr_centre(preview->events[i].box)),
                       radius, (pen){colour, DOTS_CLOSE, true});
        }
    }
}

void add_range_limit(arena_scene *picture, int32_t tank)
{
    const view *seen = &picture->seen;
    tr_state turned = *seen->state;
    turned.chosen[turned.player] = tank;
    const double range = tr_in_units(turned.tanks[tank].range);
    const ink colour = side_ink(seen->map, tr_player_of(&turned, tank));
    /* Each dot costs a cast, which is slow among very many walls. */
    const double most = view_walls(seen)->wall_count > 4096 ? 24 : 600;
    const double gap = canvas_shows_pictures() ? 1.25 : 3; /* in pixels */
    const double dots = fmax(24, fmin(2 * TR_PI * range * seen->scale / gap, most));
    for (int dot = 0; dot < dots && range > 0; dot++) {
        const tr_angle angle = (tr_angle)(dot / dots * TR_FULL_TURN);
        const tr_point muzzle = tr_muzzle_for(&turned, angle);
        const bool gets_there = view_clearance(seen, muzzle, angle) >= range;
        if (gets_there || dot % 2 == 0) {
            add_dot(picture, LAYER_LINES, tr_point_along(tr_real_point_of(muzzle), angle, range),
                    (pen){gets_there ? (ink)LIGHTER(colour, 4) : colour, DOTS_FAINT, true});
        }
    }
}

static void add_pointer(arena_scene *picture, const tr_outcome *preview)
{
    const view *seen = &picture->seen;
    const tr_angle angle = preview->action.angle;
    const double longest =
        fmax(tr_in_units(tr_share_of(seen->map, POINTER_SHARE)), SHORTEST_POINTER / seen->scale);
    const tr_real_point muzzle = tr_real_point_of(tr_muzzle_for(seen->state, angle));
    const double length = fmin(longest, tr_distance_between(muzzle, preview->path[1]));
    add_line(picture, LAYER_AIR, muzzle, tr_point_along(muzzle, angle, length),
             (pen){INK_SHELL, DOTS_SOLID, true});
}

static void add_crosshair(arena_scene *picture, tr_action lob, ink colour)
{
    const tr_state *state = picture->seen.state;
    const tr_real_point target = tr_landing_point(state, lob);
    add_circle(picture, LAYER_AIR, target, tr_in_units(tr_shell_radius(state->setup)),
               (pen){colour, DOTS_SOLID, false});
    add_sign(picture, LAYER_AIR, target, on(colour), '+');
}

static void add_reach(arena_scene *picture, const tr_outcome *preview)
{
    const tr_length range = picture->seen.state->tanks[preview->tank].range;
    if (preview->action.kind != TR_LOB) {
        add_range_limit(picture, preview->tank);
    } else if (range != TR_UNLIMITED_RANGE) {
        add_circle(picture, LAYER_LINES, preview->path[0], tr_in_units(range),
                   (pen){INK_LINE, DOTS_WIDE, true});
    }
}

static void add_lob(arena_scene *picture, const tr_outcome *preview, ink colour)
{
    add_line(picture, LAYER_AIR, preview->path[0], preview->end, (pen){colour, DOTS_WIDE, true});
    add_crosshair(picture, preview->action, preview->met.kind == TR_NOTHING ? colour : INK_DIM);
}

void add_sights(arena_scene *picture, const tr_outcome *preview)
{
    const bool is_lob = preview->action.kind == TR_LOB;
    const bool is_risky = tr_backfires(picture->seen.state, preview);
    if (is_lob || (is_risky && tr_rebounded(preview))) {
        mark_first_obstacle(picture, preview);
    }
    add_reach(picture, preview);
    if (!tr_rebounded(preview)) {
        add_barrel_blasts(picture, preview, is_risky ? INK_BAD : INK_FIRE);
    }
    if (is_lob) {
        add_lob(picture, preview, is_risky ? INK_BAD : INK_SHELL);
    } else if (is_risky) {
        add_path(picture, LAYER_AIR, preview->path, preview->path_count,
                 (pen){INK_BAD, DOTS_CLOSE, true});
    } else {
        add_pointer(picture, preview);
    }
}

static void add_struck_squares(arena_scene *picture, const tr_outcome *preview)
{
    const tr_setup *setup = picture->seen.state->setup;
    for (int32_t i = 0; i < preview->struck.count; i++) {
        const tr_square_fate fate = tr_fate_of_square(setup, preview, i);
        if (fate != TR_STRUCK_AGAIN) {
            add_signs(picture, LAYER_WALLS,
                      tr_real_box_of(tr_square_box(setup->map, preview->struck.squares[i])),
                      on(fate == TR_FALLS ? INK_SHELL : INK_FIRE), fate == TR_FALLS ? L'×' : '/');
        }
    }
}

/* The outline of where a tank would stand, with an arrow in it. */
static void add_throw(arena_scene *picture, const tr_event *push)
{
    static const uint32_t arrows[] = {
        [TR_UP] = L'▲', [TR_LEFT] = L'◀', [TR_DOWN] = L'▼', [TR_RIGHT] = L'▶'};
    const ink colour = sprite_in_game(picture->seen.state, push->tank).colour;
    const tr_action_kind way = tr_way_of_push(push);
    /* A short throw leaves the outline's middle under the tank, so the arrow goes to its front. */
    const tr_point front =
        tr_step_shift(way, tr_min(push->box.x1 - push->box.x0, push->box.y1 - push->box.y0) / 4);
    add_outline(picture, LAYER_AIR, tr_real_box_of(push->box), (pen){colour, DOTS_SOLID, false});
    add_sign(picture, LAYER_AIR, tr_real_point_of(tr_centre(tr_shifted(push->box, front))),
             bold(colour), arrows[way]);
}

ink forecast_ink(const tr_state *state, const tr_outcome *preview)
{
    return tr_hits_own_side(state, preview) ? INK_BAD
           : tr_hit_any_tank(preview)       ? INK_GOOD
                                            : INK_SHELL;
}

void add_forecast(arena_scene *picture, const tr_outcome *preview)
{
    const tr_state *state = picture->seen.state;
    const ink colour = forecast_ink(state, preview);
    add_reach(picture, preview);
    add_struck_squares(picture, preview);
    add_barrel_blasts(picture, preview, colour == INK_BAD ? INK_BAD : INK_FIRE);
    for (int32_t i = 0; i < preview->event_count; i++) {
        if (preview->events[i].kind == TR_EVENT_PUSHED) {
            add_throw(picture, &preview->events[i]);
        }
    }
    for (int32_t tank = 0; tank < tr_tank_count(state); tank++) {
        picture->losses[tank] = (armour_loss){tr_damage_to(preview, tank), true};
    }
    if (preview->action.kind != TR_LOB) {
        add_path(picture, LAYER_AIR, preview->path, preview->path_count,
                 (pen){colour, DOTS_SOLID, true});
    } else {
        add_lob(picture, preview, colour);
    }
    if (preview->action.kind == TR_LOB && preview->met.kind == TR_WALL) {
        add_circle(picture, LAYER_AIR, preview->end, tr_in_units(tr_shell_radius(state->setup)),
                   (pen){colour, DOTS_SOLID, false});
    }
    /* Struck squares show where it ends, and a sign would hide them. */
    if (preview->struck.count == 0 &&
        (preview->action.kind != TR_LOB || preview->met.kind == TR_WALL)) {
        /* A shot that runs out beside a wall must not seem to strike it. */
        const tr_point end = tr_rounded_point(preview->end);
        const bool is_by_wall = preview->met.kind == TR_NOTHING &&
                                tr_obstacle_in(view_walls(&picture->seen),
                                               tr_box_at((tr_point){end.x, end.y - 1}, 1, 1))
                                        .kind == TR_WALL;
        const double lean = is_by_wall ? -0.01 : 0;
        add_leaning_sign(picture, LAYER_AIR, preview->end, (tr_real_point){lean, lean},
                         preview->result == TR_HIT ? on(colour) : bold(colour),
                         preview->met.kind == TR_NOTHING ? L'○' : L'✶');
    }
}

void draw_compass(rect area, tr_angle angle, ink colour)
{
    const rect dial = centred(area, 10, 5);
    const tr_real_point middle = tr_real_centre(pixels_of(dial));
    const double radius = 9.5; /* half a pixel inside the dial, which keeps the ring round */
    const tr_real_point way = tr_point_along((tr_real_point){0, 0}, angle, radius);
    const tr_real_point tip = {middle.x + way.x, middle.y - way.y};
    dot_circle(middle, radius, (pen){INK_LINE, DOTS_DIAL, false});
    dot_line(middle, tip, (pen){colour, DOTS_NEEDLE, false});
    canvas_put(whole_pixel(tip.x / CELL_WIDTH), whole_pixel(tip.y / CELL_HEIGHT), bold(colour),
               L'●');
    const style look = plain(INK_DIM);
    canvas_text(dial.x + 5, dial.y - 1, look, "0");
    canvas_text(dial.x - 3, dial.y + 2, look, "90");
    canvas_text(dial.x + 4, dial.y + 5, look, "180");
    canvas_text(dial.x + 11, dial.y + 2, look, "270");
    canvas_text(dial.x + 11, dial.y + 3, look, "-90");
}

static void add_arc(arena_scene *side, double length, double flown)
{
    tr_real_point arc[ARC_POINTS];
    for (int i = 0; i < ARC_POINTS; i++) {
        const double at = flown * i / (ARC_POINTS - 1);
        arc[i] = (tr_real_point){at, tr_lob_height(at, length)};
    }
    add_path(side, LAYER_LINES, arc, ARC_POINTS, (pen){INK_FIRE, DOTS_SOLID, false});
    add_sign(side, LAYER_PIECES, arc[ARC_POINTS - 1], on(INK_FIRE), L'✶');
}

arena_scene lob_from_side(rect area, const tr_outcome *lob, const tr_trace *trace)
{
    const double length = tr_in_units(lob->action.distance);
    const double peak = tr_lob_height(length / 2, length);
    const tr_real_box pixels = pixels_of(area);
    const double scale = fmin((pixels.x1 - pixels.x0) / length, (pixels.y1 - pixels.y0) / peak);
    arena_scene side = {.seen = view_from(area, NULL, scale, (tr_real_point){0, 0},
                                          (tr_real_point){pixels.x0, pixels.y1})};
    side.seen.is_whole = true;
    for (int32_t i = 0; i < trace->count; i++) {
        const tr_trace_entry *test = &trace->entries[i];
        if (test->kind == TR_TRACE_ARC) {
            const bool stops_it = tr_same_obstacle(test->obstacle, lob->met);
            add_box(&side, LAYER_WALLS, wall_from_side(test),
                    (paint){stops_it ? INK_BAD : INK_WALL, MATERIAL_WALL, false});
        }
    }
    add_arc(&side, length, tr_path_length(lob));
    return side;
}

void draw_side_view(rect area, const tr_state *state, tr_action lob)
{
    tr_trace trace = {0};
    tr_outcome outcome;
    tr_preview_flight(state, lob, &outcome, &trace);
    if (outcome.path_count > 0) {
        const rect picture = {area.x, area.y + 1, area.width,
                              tr_min(area.height - 1, area.width / 8 + 2)};
        const rect old = canvas_clip(area);
        draw_heading(area, _("From the side"));
        arena_scene side = lob_from_side(picture, &outcome, &trace);
        draw_scene(&side);
        canvas_unclip(old);
    }
    tr_trace_free(&trace);
}

/* A grid's tank is a little smaller than its cell, and the tint must leave no seams. */
static tr_real_box floor_under(const view *seen, tr_box hull)
{
    const tr_length margin = seen->map->is_grid ? tr_max(0, TR_UNIT - (hull.x1 - hull.x0)) / 2 : 0;
    return tr_real_box_of(tr_grown(hull, margin));
}

void add_drive_range(arena_scene *picture, const tr_drive_range *range)
{
    const view *seen = &picture->seen;
    for (int32_t i = 0; i < range->count && range->count > 1; i++) {
        add_box(picture, LAYER_FLOOR, floor_under(seen, range->places[i].hull),
                (paint){faded(INK_LINE, 10), MATERIAL_SHADE, false});
    }
    for (int32_t i = 1; i < range->count; i++) {
        const tr_point middle = tr_centre(range->places[i].hull);
        if (range->places[i].can_fire) {
            picture->has_firing_places = true;
            add_sign(picture, LAYER_FLOOR, tr_real_point_of(middle),
                     plain(side_ink(seen->map, seen->state->player)), L'•');
        } else {
            add_box(picture, LAYER_FLOOR, tr_real_box_of(tr_box_at(middle, 0, 0)),
                    (paint){INK_LINE, MATERIAL_PLACE, false});
        }
    }
}

void add_drive(arena_scene *picture, const tr_drive_range *range, int32_t place)
{
    const tr_drive_place *goal = &range->places[place];
    const pen dots = {INK_ACCENT, DOTS_SOLID, false};
    for (const tr_drive_place *at = goal; at->previous >= 0; at = &range->places[at->previous]) {
        add_line(picture, LAYER_LINES, tr_real_point_of(tr_centre(at->hull)),
                 tr_real_point_of(tr_centre(range->places[at->previous].hull)), dots);
    }
    add_outline(picture, LAYER_AIR, tr_real_box_of(goal->hull), dots);
}
