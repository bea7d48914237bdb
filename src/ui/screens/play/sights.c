/* The pointer, the compass and the side view. Previews come from tr_apply, on a copy. */
#include "ui/screens/play/sights.h"

#include <math.h>

#include "core/collision/cast.h"
#include "core/game/apply.h"
#include "core/game/rules/burst.h"
#include "core/game/rules/lob.h"
#include "core/game/shot.h"
#include "core/game/walls.h"
#include "ui/arena/side_view.h"
#include "ui/screens/play/board_drawing.h"
#include "ui/screens/play/effects.h"
#include "ui/widgets/widgets.h"

enum {
    /* The pointer's length, in thousandths of the arena; and its least, in pixels. */
    POINTER_SHARE = 280,
    SHORTEST_POINTER = 8,
    POINT_BLANK_HULLS = 4,
    FINEST_TURN = TR_DEGREE / 10,
};

static tr_real_point along(tr_real_point from, tr_angle angle, double distance)
{
    const tr_vector direction = tr_direction(angle);
    return (tr_real_point){from.x + distance * direction.x / TR_SINE_SCALE,
                           from.y + distance * direction.y / TR_SINE_SCALE};
}

static tr_point muzzle_for(const tr_state *state, tr_angle angle)
{
    const bool from_roof = state->setup->rules.physics == TR_TEXTBOOK;
    return tr_muzzle(state->tanks[tr_active_tank(state)].hull, from_roof ? 0 : angle);
}

static tr_angle angle_between(tr_point from, tr_real_point to)
{
    const double turns =
        atan2(tr_in_units(from.x) - to.x, to.y - tr_in_units(from.y)) / (2 * TR_PI);
    return tr_reduced((tr_angle)lround(turns * TR_FULL_TURN / FINEST_TURN) * FINEST_TURN);
}

tr_action aimed_at(const tr_state *state, tr_action action, tr_real_point target)
{
    /* The muzzle moves with the angle, so look for a side from which the target lies that way. */
    action.angle = angle_between(tr_centre(state->tanks[tr_active_tank(state)].hull), target);
    for (tr_angle side = 0; side < TR_FULL_TURN; side += 90 * TR_DEGREE) {
        const tr_point muzzle = muzzle_for(state, side);
        const tr_angle angle = angle_between(muzzle, target);
        if (muzzle_for(state, angle).x == muzzle.x && muzzle_for(state, angle).y == muzzle.y) {
            action.angle = angle;
        }
    }
    if (action.kind == TR_LOB) {
        const double distance =
            tr_distance_between(tr_real_point_of(muzzle_for(state, action.angle)), target);
        action.distance =
            (tr_length)lround(fmax(1, fmin(distance * TR_UNIT, tr_longest_lob(state))));
    }
    return action;
}

static bool is_behind_wall(const tr_state *state, tr_action lob)
{
    const tr_ray ray = tr_ray_from(muzzle_for(state, lob.angle), tr_direction(lob.angle));
    return tr_cast(tr_walls_of(state), &ray, NULL).time < tr_time_to_fly(&ray, lob.distance);
}

tr_action first_aim_of_lob(const tr_state *state, tr_action lob)
{
    tr_action nearest = {.distance = tr_longest_lob(state)};
    for (int32_t tank = 0; tank < tr_tank_count(state); tank++) {
        if (tr_is_alive(state, tank) && tr_player_of(state, tank) != state->player) {
            const tr_action at =
                aimed_at(state, lob, tr_real_point_of(tr_centre(state->tanks[tank].hull)));
            nearest = at.distance < nearest.distance ? at : nearest;
        }
    }
    if (nearest.kind == TR_LOB) {
        lob.angle = is_behind_wall(state, nearest) ? nearest.angle : lob.angle;
        lob.distance = nearest.distance;
    }
    return lob;
}

tr_real_point landing_point(const tr_state *state, tr_action lob)
{
    return along(tr_real_point_of(muzzle_for(state, lob.angle)), lob.angle,
                 tr_in_units(lob.distance));
}

/* The harm that a burst does to walls is slow to work out among very many, and is not drawn. */
static void play_on_copy(const tr_state *state, tr_action action, bool spares_walls,
                         tr_outcome *outcome, tr_trace *trace)
{
    tr_setup setup = *state->setup;
    if (spares_walls) {
        setup.rules.value[TR_RULE_BURST_STRIKES] = 0;
    }
    tr_state copy = *state;
    copy.setup = &setup;
    copy.foreseen = true;
    tr_apply(&copy, action, outcome, trace);
}

void preview_action(const tr_state *state, tr_action action, tr_outcome *outcome)
{
    play_on_copy(state, action, true, outcome, NULL);
    /* In a chain of bursts, a wall that one brings down no longer shields from the next. */
    if (count_events(outcome, TR_EVENT_EXPLODED) > 0) {
        play_on_copy(state, action, false, outcome, NULL);
    }
}

static bool hits_own_side(const tr_state *state, const tr_outcome *preview)
{
    for (int32_t i = 0; i < preview->event_count; i++) {
        const tr_event *event = &preview->events[i];
        if (event->kind == TR_EVENT_HIT && tr_player_of(state, event->tank) == state->player) {
            return true;
        }
    }
    return false;
}

bool backfires(const tr_state *state, const tr_outcome *preview)
{
    const tr_box hull = state->tanks[preview->tank].hull;
    const double length = tr_in_units(tr_max(hull.x1 - hull.x0, hull.y1 - hull.y0));
    return hits_own_side(state, preview) && tr_path_length(preview) <= POINT_BLANK_HULLS * length;
}

static void draw_flight(const view *seen, const tr_outcome *preview, ink colour)
{
    for (int32_t i = 1; i < preview->path_count; i++) {
        view_line(seen, preview->path[i - 1], preview->path[i], colour, 2);
    }
}

/* The wall, or the edge, that sends a shot back or stops a lob short. */
static void mark_first_obstacle(const view *seen, const tr_state *state, const tr_outcome *preview)
{
    const tr_angle angle = preview->action.angle;
    const tr_ray ray = tr_ray_from(muzzle_for(state, angle), tr_direction(angle));
    const bool is_lob = preview->action.kind == TR_LOB;
    const tr_obstacle met = is_lob ? preview->met : tr_cast(view_walls(seen), &ray, NULL).obstacle;
    if (met.kind == TR_WALL) {
        mark_box(seen, is_lob ? preview->met_box : view_walls(seen)->walls[met.index]);
    } else if (met.kind == TR_EDGE) {
        mark_edge(seen, preview->path[1]);
    }
}

static void draw_barrel_blasts(const view *seen, const tr_outcome *preview, ink colour)
{
    const double radius = tr_in_units(tr_barrel_radius(seen->state->setup));
    for (int32_t i = 0; i < preview->event_count; i++) {
        if (preview->events[i].kind == TR_EVENT_EXPLODED) {
            view_circle(seen, tr_real_point_of(tr_centre(preview->events[i].box)), radius, colour,
                        2);
        }
    }
}

/* Only where a straight shot would get that far. */
static void draw_range_limit(const view *seen, const tr_state *state, double range)
{
    /* Each dot costs a cast, which is slow among very many walls. */
    const double most = view_walls(seen)->wall_count > 4096 ? 24 : 600;
    const double dots = fmax(24, fmin(4 * TR_PI * range * seen->scale / 3, most));
    for (int dot = 0; dot < dots; dot++) {
        const tr_angle angle = (tr_angle)(dot / dots * TR_FULL_TURN);
        const tr_point muzzle = muzzle_for(state, angle);
        if (view_clearance(seen, muzzle, angle) >= range) {
            view_dot(seen, along(tr_real_point_of(muzzle), angle, range), INK_DIM);
        }
    }
}

static void draw_pointer(const view *seen, const tr_state *state, const tr_outcome *preview)
{
    const double longest =
        fmax(tr_in_units(tr_share_of(seen->map, POINTER_SHARE)), SHORTEST_POINTER / seen->scale);
    const tr_real_point muzzle = tr_real_point_of(muzzle_for(state, preview->action.angle));
    const double length = fmin(longest, tr_distance_between(muzzle, preview->path[1]));
    view_line(seen, muzzle, along(muzzle, preview->action.angle, length), INK_SHELL, 1);
}

static void draw_crosshair(const view *seen, const tr_state *state, tr_action lob, ink colour)
{
    const tr_real_point target = landing_point(state, lob);
    view over_walls = *seen;
    over_walls.spares_walls = false;
    view_circle(&over_walls, target, tr_in_units(tr_shell_radius(state->setup)), colour, 1);
    view_mark(seen, target, on(colour), '+');
}

void draw_sights(const view *seen, const tr_state *state, const tr_outcome *preview,
                 bool whole_shot)
{
    const bool is_lob = preview->action.kind == TR_LOB;
    const bool is_risky =
        backfires(state, preview) || (whole_shot && hits_own_side(state, preview));
    const ink colour = is_risky                                  ? INK_BAD
                       : whole_shot && preview->result == TR_HIT ? INK_GOOD
                                                                 : INK_SHELL;
    const tr_length range = state->tanks[preview->tank].range;
    view floor = *seen;
    floor.spares_walls = true;
    if (preview->path_count < 2) {
        return;
    }
    if (is_lob || (backfires(state, preview) && preview->path_count > 2)) {
        mark_first_obstacle(seen, state, preview);
    }
    if (range != TR_UNLIMITED_RANGE && is_lob) {
        view_circle(&floor, preview->path[0], tr_in_units(range), INK_LINE, 4);
    } else if (range != TR_UNLIMITED_RANGE) {
        draw_range_limit(&floor, state, tr_in_units(range));
    }
    if (preview->path_count == 2 || whole_shot) {
        draw_barrel_blasts(&floor, preview, is_risky ? INK_BAD : INK_FIRE);
    }
    if (is_lob) {
        view_line(&floor, preview->path[0], preview->end, colour, 4);
        draw_crosshair(seen, state, preview->action,
                       preview->met.kind == TR_NOTHING ? colour : INK_DIM);
    } else if (whole_shot || is_risky) {
        draw_flight(&floor, preview, colour);
    } else {
        draw_pointer(&floor, state, preview);
    }
    if (whole_shot && !is_lob) {
        view_mark(seen, preview->end, preview->result == TR_HIT ? on(colour) : bold(colour), L'×');
    }
}

void draw_compass(rect area, tr_angle angle, ink colour)
{
    const rect dial = centred(area, 10, 5);
    const view seen = {.area = dial, .scale = 2, .left = -5, .top = 5};
    const tr_real_point middle = {0, 0};
    const double radius = 2.375; /* half a dot inside the dial, which keeps the ring round */
    if (canvas_abilities().glyphs == GLYPHS_ALL) {
        view_circle(&seen, middle, radius, INK_LINE, 1);
        view_line(&seen, middle, along(middle, angle, radius), colour, 1);
    } else {
        for (tr_angle mark = 0; mark < TR_FULL_TURN; mark += 45 * TR_DEGREE) {
            view_mark(&seen, along(middle, mark, radius), plain(INK_LINE), L'·');
        }
        draw_strokes(view_pixel(&seen, middle), view_pixel(&seen, along(middle, angle, radius)),
                     bold(colour));
        view_mark(&seen, middle, bold(colour), '+');
    }
    view_mark(&seen, along(middle, angle, radius), bold(colour), L'●');
    const style look = plain(INK_DIM);
    canvas_text(dial.x + 5, dial.y - 1, look, "0");
    canvas_text(dial.x - 3, dial.y + 2, look, "90");
    canvas_text(dial.x + 4, dial.y + 5, look, "180");
    canvas_text(dial.x + 11, dial.y + 2, look, "270");
    canvas_text(dial.x + 11, dial.y + 3, look, "-90");
}

void draw_side_view(rect area, const tr_state *state, tr_action lob)
{
    tr_trace trace = {0};
    tr_outcome outcome;
    play_on_copy(state, lob, true, &outcome, &trace);
    if (outcome.path_count > 0) {
        const rect picture = {area.x, area.y + 1, area.width,
                              tr_min(area.height - 1, area.width / 8 + 2)};
        const rect old = canvas_clip(area);
        draw_heading(area, _("From the side"));
        draw_lob_from_side(picture, state->setup->map, &outcome, &trace);
        canvas_unclip(old);
    }
    tr_trace_free(&trace);
}
