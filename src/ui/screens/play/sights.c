/* The pointer, the compass, the side view and the tint of the drive range. */
#include "ui/screens/play/sights.h"

#include <math.h>

#include "core/collision/cast.h"
#include "core/game/rules/burst.h"
#include "core/game/rules/lob.h"
#include "ui/arena/side_view.h"
#include "ui/screens/play/board_drawing.h"
#include "ui/widgets/widgets.h"

enum {
    /* The pointer's length, in thousandths of the arena; and its least, in pixels. */
    POINTER_SHARE = 280,
    SHORTEST_POINTER = 8,
};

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
    const tr_ray ray = tr_ray_from(tr_muzzle_for(state, angle), tr_direction(angle));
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
        const tr_point muzzle = tr_muzzle_for(state, angle);
        if (view_clearance(seen, muzzle, angle) >= range) {
            view_dot(seen, tr_point_along(tr_real_point_of(muzzle), angle, range), INK_DIM);
        }
    }
}

static void draw_pointer(const view *seen, const tr_state *state, const tr_outcome *preview)
{
    const double longest =
        fmax(tr_in_units(tr_share_of(seen->map, POINTER_SHARE)), SHORTEST_POINTER / seen->scale);
    const tr_real_point muzzle = tr_real_point_of(tr_muzzle_for(state, preview->action.angle));
    const double length = fmin(longest, tr_distance_between(muzzle, preview->path[1]));
    view_line(seen, muzzle, tr_point_along(muzzle, preview->action.angle, length), INK_SHELL, 1);
}

static void draw_crosshair(const view *seen, const tr_state *state, tr_action lob, ink colour)
{
    const tr_real_point target = tr_landing_point(state, lob);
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
        tr_backfires(state, preview) || (whole_shot && tr_hits_own_side(state, preview));
    const ink colour = is_risky                                  ? INK_BAD
                       : whole_shot && preview->result == TR_HIT ? INK_GOOD
                                                                 : INK_SHELL;
    const tr_length range = state->tanks[preview->tank].range;
    view floor = *seen;
    floor.spares_walls = true;
    if (preview->path_count < 2) {
        return;
    }
    if (is_lob || (tr_backfires(state, preview) && preview->path_count > 2)) {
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
        view_line(&seen, middle, tr_point_along(middle, angle, radius), colour, 1);
    } else {
        for (tr_angle mark = 0; mark < TR_FULL_TURN; mark += 45 * TR_DEGREE) {
            view_mark(&seen, tr_point_along(middle, mark, radius), plain(INK_LINE), L'·');
        }
        draw_strokes(view_pixel(&seen, middle),
                     view_pixel(&seen, tr_point_along(middle, angle, radius)), bold(colour));
        view_mark(&seen, middle, bold(colour), '+');
    }
    view_mark(&seen, tr_point_along(middle, angle, radius), bold(colour), L'●');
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
    tr_preview_flight(state, lob, &outcome, &trace);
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

/* A grid's tank is a little smaller than its cell, and the tint must leave no seams. */
static tr_real_box floor_under(const view *seen, tr_box hull)
{
    const tr_length margin = seen->map->is_grid ? tr_max(0, TR_UNIT - (hull.x1 - hull.x0)) / 2 : 0;
    return tr_real_box_of(tr_grown(hull, margin));
}

void draw_drive_range(const view *seen, const tr_drive_range *range)
{
    const rect old = canvas_clip(seen->area);
    /* Furthest first, so that the floor from which the tank can still fire lies on top. */
    for (int32_t i = range->count - 1; i >= 0 && range->count > 1; i--) {
        const tr_drive_place *place = &range->places[i];
        const ink tint = faded(INK_LINE, place->can_fire ? 10 : 13);
        if (canvas_abilities().colours != 256) {
            view_mark(seen, tr_real_point_of(tr_centre(place->hull)), plain(INK_LINE), L'·');
        } else if (canvas_can_paint()) {
            canvas_paint(view_quarters(seen, floor_under(seen, place->hull)), tint);
        } else {
            canvas_fill(view_cells(seen, floor_under(seen, place->hull)), on(tint), ' ');
        }
    }
    canvas_unclip(old);
}
