/* Laying out a board, and drawing all of it but the panel. */
#include "ui/play/board_drawing.h"

#include <stdio.h>

#include "explain/narrate.h"
#include "ui/arena/scene.h"
#include "ui/arena/tank_sprite.h"
#include "ui/base/widgets.h"
#include "ui/play/effects.h"

enum {
    NARROWEST_PANEL = 23,
    WIDEST_PANEL = 40,
    ROWS_FOR_TALL_BANNER = 46,
};

ink side_ink(const tr_map *map, int32_t player)
{
    return sprite_on_map(map, tr_tank_numbered(map, player, 1)).colour;
}

static void draw_banner(const board *shown, rect area, const char *label)
{
    const tr_state *state = &shown->state;
    const bool playing = state->winner == TR_STILL_PLAYING;
    const int32_t player = playing ? state->player : state->winner;
    const tr_level seat = shown->match->seats[state->player];
    char words[80];
    if (!playing) {
        snprintf(words, sizeof words, "%s", tr_name_result(state->winner).text);
    } else if (seat == TR_HUMAN) {
        snprintf(words, sizeof words, "Player %d's turn", (int)player + 1);
    } else {
        snprintf(words, sizeof words, "Player %d's turn (%s)", (int)player + 1,
                 tr_level_names[seat]);
    }
    /* Without colours, it is the bar's place that changes with the turn. */
    rect bar = area;
    if (canvas_abilities().colours == 0 && playing) {
        const int32_t places = tr_max(tr_count_players(&shown->match->map), player + 1);
        bar.width = area.width / 2;
        bar.x = (area.width - bar.width) * player / (places - 1);
    }
    const style look = on(player >= 0 ? side_ink(&shown->match->map, player) : INK_DIM);
    const int middle = area.y + area.height / 2;
    canvas_fill(area, on(INK_BACKGROUND), ' ');
    canvas_fill(bar, look, ' ');
    draw_centred((rect){bar.x, middle, bar.width, 1}, look, words);
    if (bar.width == area.width) {
        canvas_text(1, middle, look, label);
    } else if (bar.x > 0) {
        canvas_text(1, middle, plain(INK_TEXT), label);
    } else {
        draw_right_aligned((rect){0, middle, area.width - 1, 1}, plain(INK_TEXT), label);
    }
}

static void draw_threats(const view *seen, const board *shown)
{
    const tr_length step = seen->map->tanks[tr_active_tank(&shown->state)].step;
    /* Red is the ring's, where there is one. */
    const ink colour =
        tr_rule_value(shown->state.setup, TR_RULE_RING) > 0 ? map_ink(TR_MAGENTA) : INK_FIRE;
    for (int32_t i = 0; i < shown->threat_count; i++) {
        /* Hulls at neighbouring places overlap; their middles tile the floor. */
        const tr_threat *threat = &shown->threats[i];
        const tr_box middle = tr_grown(tr_box_at(tr_centre(threat->hull), 0, 0), step / 2);
        view_tint(seen, tr_real_box_of(middle), threat->needs_move ? INK_LINE : colour,
                  threat->needs_move ? ',' : L'░');
    }
}

static void mark_edge(const view *seen, tr_action_kind way)
{
    const rect frame = inset(seen->area, -1, -1);
    const int x = way == TR_RIGHT ? frame.x + frame.width - 1 : frame.x;
    const int y = way == TR_DOWN ? frame.y + frame.height - 1 : frame.y;
    const bool upright = way == TR_LEFT || way == TR_RIGHT;
    canvas_fill(upright ? (rect){x, frame.y, 1, frame.height} : (rect){frame.x, y, frame.width, 1},
                on(INK_BAD), L'×');
}

static void mark_obstacle(const view *seen, const board *shown)
{
    const tr_obstacle met = shown->blocked.met;
    if (met.kind == TR_EDGE) {
        mark_edge(seen, shown->blocked.action.kind);
        return;
    }
    const tr_box box =
        met.kind == TR_WALL ? seen->map->walls[met.index] : shown->state.tanks[met.index].hull;
    const rect old = canvas_clip(seen->area);
    if (canvas_can_paint()) {
        view_fill(seen, tr_real_box_of(box), INK_BAD, L'×');
    }
    const rect cells = view_cells(seen, tr_real_box_of(box));
    const rect quarters = view_quarters(seen, tr_real_box_of(box));
    if (!canvas_can_paint() || (quarters.y == 2 * cells.y && quarters.height == 2 * cells.height)) {
        canvas_fill(cells, on(INK_BAD), L'×');
    }
    canvas_unclip(old);
}

static void draw_arena(const view *seen, const board *shown)
{
    const tr_match *match = shown->match;
    char title[160];
    snprintf(title, sizeof title, "%s%s", match->map.name,
             match->setup.rules.physics == TR_TEXTBOOK ? " · textbook physics" : "");
    draw_floor(seen, title);
    draw_threats(seen, shown);
    draw_ring(seen, &shown->state);
    draw_walls(seen);
    for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        if (shown->trails[player].count > 0) {
            draw_trail(seen, &shown->trails[player], faded(side_ink(seen->map, player), 3));
        }
    }
    if (shown->was_blocked && shown->blocked.met.kind != TR_HULL) {
        mark_obstacle(seen, shown);
    }
    draw_pieces(seen, &shown->state);
    if (shown->was_blocked && shown->blocked.met.kind == TR_HULL) {
        mark_obstacle(seen, shown);
    }
    if (shown->moving.outcome != NULL) {
        draw_effect(seen, &match->setup, &shown->moving);
    }
}

board_layout draw_board(const board *shown, const char *label)
{
    const rect all = canvas_area();
    const int banner_rows = all.height >= ROWS_FOR_TALL_BANNER ? 3 : 1;
    const rect body = {0, banner_rows, all.width, all.height - banner_rows - 1};
    /* In a window short of 24 rows, the banner and the footer cover the frame instead. */
    const int missing = tr_max(0, 24 - all.height);
    const int least_panel = tr_clamp(all.width / 5, NARROWEST_PANEL, WIDEST_PANEL);
    const rect room = {0, body.y - (missing + 1) / 2, all.width - least_panel - 1,
                       body.height + missing};
    const bool follows_shell =
        shown->moving.outcome != NULL && shown->moving.outcome->path_count > 0;
    const tr_real_point focus =
        follows_shell ? shell_position(&shown->moving) : focus_of(&shown->state);

    board_layout layout = {view_of_map(room, &shown->match->map, shown->zoomed, focus), body};
    const int frame_width = layout.seen.area.width + 2;
    const int spare = all.width - frame_width - least_panel;
    const int gap = spare >= 8 ? 2 : 1;
    layout.panel.width = tr_clamp(all.width - frame_width - gap - 2, least_panel, WIDEST_PANEL);
    layout.seen.area.x = (all.width - frame_width - gap - layout.panel.width) / 2 + 1;
    layout.panel.x = layout.seen.area.x + layout.seen.area.width + 1 + gap;
    const int panel_rows = tr_min(body.height, tr_max(layout.seen.area.height + 2, 30));
    layout.panel = centred(layout.panel, layout.panel.width, panel_rows);

    draw_arena(&layout.seen, shown);
    draw_banner(shown, (rect){0, 0, all.width, banner_rows}, label);
    return layout;
}
