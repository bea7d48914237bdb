/* The pointer, the compass and the side view. Previews come from tr_apply, on a copy. */
#include "ui/play/sights.h"

#include <math.h>

#include "explain/narrate.h"
#include "game/apply.h"
#include "game/shot.h"
#include "ui/arena/side_view.h"
#include "ui/base/widgets.h"

enum {
    POINTER_CANNONS = 3,
};

static tr_real_point along(tr_real_point from, tr_angle angle, double distance)
{
    const tr_vector direction = tr_direction(angle);
    return (tr_real_point){from.x + distance * direction.x / TR_SINE_SCALE,
                           from.y + distance * direction.y / TR_SINE_SCALE};
}

static void preview(const tr_state *state, tr_action action, tr_outcome *outcome, tr_trace *trace)
{
    tr_state copy = *state;
    copy.foreseen = true;
    tr_apply(&copy, action, outcome, trace);
}

static void draw_whole_shot(const view *seen, const tr_state *state, tr_action action)
{
    tr_outcome outcome;
    preview(state, action, &outcome, NULL);
    ink colour = outcome.result == TR_HIT ? INK_GOOD : INK_SHELL;
    for (int32_t i = 0; i < outcome.event_count; i++) {
        const tr_event *event = &outcome.events[i];
        if (event->kind == TR_EVENT_HIT && tr_player_of(state, event->tank) == state->player) {
            colour = INK_BAD;
        }
    }
    for (int32_t i = 1; i < outcome.path_count; i++) {
        view_line(seen, outcome.path[i - 1], outcome.path[i], colour, 2);
    }
    if (action.kind == TR_LOB) {
        const int32_t share = tr_rule_value(state->setup, TR_RULE_BLAST_RADIUS);
        view_circle(seen, outcome.end, tr_in_units(tr_share_of(seen->map, share)), colour, 1);
    }
    view_mark(seen, outcome.end, outcome.result == TR_HIT ? on(colour) : bold(colour), L'×');
}

void draw_pointer(const view *seen, const tr_state *state, tr_action action, bool whole_shot)
{
    const tr_tank *tank = &state->tanks[tr_active_tank(state)];
    const tr_angle starts_as = state->setup->rules.physics == TR_TEXTBOOK ? 0 : action.angle;
    const tr_real_point muzzle = tr_real_point_of(tr_muzzle(tank->hull, starts_as));
    const tr_length reach = action.kind == TR_LOB ? action.distance : tank->range;
    if (reach != TR_UNLIMITED_RANGE) {
        view_circle(seen, muzzle, tr_in_units(reach), INK_DIM, 3);
    }
    if (whole_shot) {
        draw_whole_shot(seen, state, action);
        return;
    }
    const double cannon = tr_in_units(seen->map->tanks[tr_active_tank(state)].cannon_length);
    const double length = fmax(POINTER_CANNONS * cannon, 6 / seen->scale);
    view_line(seen, muzzle, along(muzzle, action.angle, length), INK_SHELL, 1);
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
    preview(state, lob, &outcome, &trace);
    if (outcome.path_count == 0) {
        tr_trace_free(&trace);
        return;
    }
    const rect old = canvas_clip(area);
    const int rows = tr_min(area.height - 4, area.width / 8 + 2);
    const rect picture = {area.x, area.y + 1, area.width, rows};
    const tr_map *map = state->setup->map;
    draw_heading(area, "From the side");
    draw_lob_from_side(picture, map, &outcome, &trace);
    tr_trace_free(&trace);

    const rect below = {area.x, picture.y + rows, area.width, 3};
    tr_text words = {0};
    if (outcome.met.kind == TR_WALL) {
        tr_text_printf(&words, "Too low for %s.", tr_name_obstacle(map, outcome.met).text);
    } else {
        tr_text_add(&words,
                    outcome.met.kind == TR_EDGE ? "It leaves the arena." : "The way is clear.");
    }
    draw_wrapped(below, plain(outcome.met.kind == TR_NOTHING ? INK_GOOD : INK_BAD),
                 tr_text_string(&words));
    tr_text_free(&words);
    canvas_unclip(old);
}
