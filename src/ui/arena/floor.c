/* Tiles, tracks, scorch marks, the ring and shadows. */
#include "ui/arena/floor.h"

#include <math.h>

#include "core/game/rules/burst.h"
#include "core/game/rules/ring.h"
#include "ui/term/painting.h"

enum {
    STEPS_TO_A_TILE = 2,
    RING_STRIPE_GAP = 6, /* in squares */
};

static void add_scar(battle_scars *scars, scar added)
{
    added.action = scars->played;
    scars->latest[scars->count++ % MOST_SCARS] = added;
}

static void add_tracks(battle_scars *scars, tr_box from, tr_box to)
{
    const tr_box both = {tr_min(from.x0, to.x0), tr_min(from.y0, to.y0), tr_max(from.x1, to.x1),
                         tr_max(from.y1, to.y1)};
    if (from.x0 != to.x0 || from.y0 != to.y0) {
        add_scar(scars, (scar){.kind = from.y0 == to.y0 ? SCAR_LEVEL_TRACKS : SCAR_UPRIGHT_TRACKS,
                               .box = both});
    }
}

static void add_scorch(battle_scars *scars, tr_point centre, tr_length radius)
{
    add_scar(scars, (scar){.kind = SCAR_SCORCH, .box = tr_grown(tr_box_at(centre, 0, 0), radius)});
}

void add_scars(battle_scars *scars, const tr_state *before, const tr_outcome *outcome)
{
    const tr_box hull = before->tanks[outcome->tank].hull;
    const tr_length step = before->setup->map->tanks[outcome->tank].step;
    if (outcome->result == TR_MOVED) {
        add_tracks(scars, hull, tr_shifted(hull, tr_step_shift(outcome->action.kind, step)));
    } else if (outcome->path_count > 0 && outcome->action.kind == TR_LOB) {
        add_scorch(scars, tr_rounded_point(outcome->end), tr_shell_radius(before->setup));
    } else if (outcome->path_count > 0 && outcome->met.kind != TR_NOTHING) {
        add_scorch(scars, tr_rounded_point(outcome->end), step * 3 / 4);
    }
    for (int32_t i = 0; i < outcome->event_count; i++) {
        const tr_event *event = &outcome->events[i];
        if (event->kind == TR_EVENT_PUSHED) {
            add_tracks(scars, event->from, event->box);
        } else if (event->kind == TR_EVENT_EXPLODED || is_a_kill(event)) {
            add_scorch(scars, tr_centre(event->box), event->box.x1 - event->box.x0);
        }
    }
    scars->played++;
}

void recall_scars(battle_scars *scars, const tr_history *history)
{
    scars->count = 0;
    scars->played = tr_max(0, history->played - SCARS_LAST);
    tr_state state = tr_history_state(history, scars->played);
    while (scars->played < history->played) {
        const tr_state before = state;
        tr_outcome outcome;
        tr_apply(&state, history->entries[scars->played].action, &outcome, NULL);
        add_scars(scars, &before, &outcome);
    }
}

void draw_floor(const view *seen)
{
    canvas_paint(pixels_of(seen->area), (paint){faded(INK_WALL, 8), MATERIAL_BEYOND, false});
    canvas_paint(view_pixels(seen, seen->bounds), (paint){INK_FLOOR, MATERIAL_FLOOR, false});
}

double step_in_pixels(const view *seen)
{
    const double step =
        seen->map->tank_count > 0 ? tr_in_units(tr_square_side(seen->map)) * seen->scale : 0;
    return step > CELL_HEIGHT - 0.01 && canvas_shows_pictures() ? step : 0;
}

static void draw_tiles(const view *seen)
{
    const bool is_large = step_in_pixels(seen) >= 3 * CELL_HEIGHT;
    const double side = tr_in_units(tr_square_side(seen->map)) * (is_large ? 1 : STEPS_TO_A_TILE);
    const tr_real_box part = region_in_view(seen);
    for (int row = (int)(fmax(0, part.y0) / side); row * side < part.y1; row++) {
        for (int column = (int)(fmax(0, part.x0) / side); column * side < part.x1; column++) {
            const tr_real_box tile = {column * side, row * side, (column + 1) * side,
                                      (row + 1) * side};
            if ((row + column) % 2 == 0) {
                canvas_paint(view_pixels(seen, tile), (paint){INK_TILE, MATERIAL_FLOOR, true});
            }
        }
    }
}

static bool is_marked(const view *seen, const scar *mark, rect all, int x, int y)
{
    const tr_point place = square_on_floor(seen, x, y);
    if (mark->kind == SCAR_LEVEL_TRACKS) {
        return (y == all.y || y == all.y + all.height - SQUARE) && place.x % 2 == 0;
    }
    if (mark->kind == SCAR_UPRIGHT_TRACKS) {
        return (x == all.x || x == all.x + all.width - SQUARE) && place.y % 2 == 0;
    }
    const double out = hypot((2.0 * (x - all.x) + SQUARE) / all.width - 1,
                             (2.0 * (y - all.y) + SQUARE) / all.height - 1);
    return out < 1.15 * speckle(place.x, place.y) + 0.1;
}

static void draw_scar(const view *seen, const scar *mark)
{
    const rect all = view_squares(seen, mark->box);
    const rect part = visible_squares(all);
    const paint with = {mark->kind == SCAR_SCORCH ? INK_SCORCH : INK_RUT, MATERIAL_DEBRIS, true};
    for (int y = part.y; y < part.y + part.height; y += SQUARE) {
        for (int x = part.x; x < part.x + part.width; x += SQUARE) {
            if (is_marked(seen, mark, all, x, y)) {
                paint_square(x, y, with);
            }
        }
    }
}

void draw_tiles_and_scars(const view *seen, const battle_scars *scars)
{
    if (step_in_pixels(seen) == 0) {
        return;
    }
    draw_tiles(seen);
    const int32_t count = scars != NULL ? scars->count : 0;
    for (int32_t i = tr_max(0, count - MOST_SCARS); i < count; i++) {
        const scar *mark = &scars->latest[i % MOST_SCARS];
        if (mark->action >= scars->played - SCARS_LAST) {
            draw_scar(seen, mark);
        }
    }
}

static void draw_unsafe_ground(const view *seen, tr_box safe)
{
    const bool is_closed = safe.x0 >= safe.x1 || safe.y0 >= safe.y1;
    const rect inside = is_closed ? (rect){0} : view_squares(seen, safe);
    const rect rim = is_closed ? inside : inset(inside, -SQUARE, -SQUARE);
    const rect part = visible_squares(view_squares(seen, seen->map->arena.bounds));
    for (int y = part.y; y < part.y + part.height; y += SQUARE) {
        for (int x = part.x; x < part.x + part.width; x += SQUARE) {
            const tr_point place = square_on_floor(seen, x, y);
            const bool is_striped = (place.x - place.y) % RING_STRIPE_GAP == 0;
            if (!holds(inside, x, y) && (holds(rim, x, y) || is_striped)) {
                paint_square(x, y, (paint){washed(INK_BAD), MATERIAL_RING, false});
            }
        }
    }
}

void draw_ring(const view *seen)
{
    const tr_state *state = seen->state;
    const tr_box next = tr_safe_area(state->setup, state->round + 1);
    if (next.x1 - next.x0 < seen->map->width || next.y1 - next.y0 < seen->map->height) {
        draw_unsafe_ground(seen, tr_safe_area(state->setup, state->round));
        if (next.x0 < next.x1) {
            dot_outline(view_pixels(seen, tr_real_box_of(next)), (pen){INK_BAD, DOTS_CLOSE, false});
        }
    }
}

static void draw_shadow(const view *seen, tr_box box)
{
    const rect all = view_squares(seen, box);
    canvas_paint((tr_real_box){all.x + SQUARE, all.y + SQUARE, all.x + all.width + SQUARE,
                               all.y + all.height + SQUARE},
                 (paint){INK_SHADOW, MATERIAL_DEBRIS, true});
}

void draw_shadows(const view *seen, const pieces *things)
{
    const tr_arena *arena = view_walls(seen);
    /* Among very many walls, there is not the time. */
    if (step_in_pixels(seen) == 0 || (!seen->map->is_grid && arena->wall_count > 4096)) {
        return;
    }
    for (tr_nearby near = tr_walls_near(arena, arena_in_view(seen)); tr_next_wall(&near);) {
        if (tr_overlap(arena->walls[near.wall], arena->bounds)) {
            draw_shadow(seen, arena->walls[near.wall]);
        }
    }
    for (int32_t i = 0; i < things->barrel_count; i++) {
        draw_shadow(seen, things->barrels[i]);
    }
    for (int32_t i = 0; i < things->tank_count; i++) {
        if (!things->tanks[i].is_wreck) {
            draw_shadow(seen, things->tanks[i].hull);
        }
    }
}
