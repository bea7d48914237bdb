/* Laying out a board, and drawing all of it but the panel. */
#include "ui/board/board_drawing.h"

#include "core/game/rules/burst.h"
#include "core/referee/series.h"
#include "ui/arena/sights.h"
#include "ui/arena/tank_sprite.h"
#include "ui/widgets/widgets.h"

enum {
    NARROWEST_PANEL = 23,
    WIDEST_PANEL = 40,
};

static tr_phrase turn_in_words(const tr_match *match, int32_t player)
{
    if (match->seats[player] == TR_HUMAN || match->names[player].text[0] != '\0') {
        return tr_phrase_of(_("%s's turn"), tr_player_name(match, player).text);
    }
    /* TRANSLATORS: a player's name, and the level of the computer that plays. */
    return tr_phrase_of(_("%s's turn (%s)"), tr_player_name(match, player).text,
                        tr_seat_label(match->seats[player]));
}

/* The winner, TR_DRAW, or whose turn it is. That stays so while an offer of a draw is answered. */
static int32_t banner_player(const board *shown)
{
    const tr_state *state = &shown->state;
    if (state->winner != TR_STILL_PLAYING) {
        return state->winner;
    }
    if (shows_puzzle(shown)) {
        return 0; /* The enemy never moves. */
    }
    return state->draw_is_offered ? state->offered_by : state->player;
}

static tr_phrase banner_words(const board *shown)
{
    const tr_state *state = &shown->state;
    if (state->winner == TR_STILL_PLAYING) {
        return shows_puzzle(shown) ? tr_phrase_of("%s", _("Destroy every enemy in one turn"))
                                   : turn_in_words(shown->match, banner_player(shown));
    }
    if (state->winner == TR_DRAW) {
        return tr_name_result(TR_DRAW);
    }
    const bool ends_match =
        shown->match->series.first_to > 1 &&
        tr_series_winner(&shown->match->series, state->winner) != TR_STILL_PLAYING;
    return tr_phrase_of(ends_match ? _("%s wins the match") : _("%s wins"),
                        tr_player_name(shown->match, state->winner).text);
}

int turn_block_width(const board *shown)
{
    return tr_min(canvas_area().width * 2 / 3, string_width(banner_words(shown).text) + 2);
}

void draw_banner(const board *shown, const char *label)
{
    const rect area = {0, 0, canvas_area().width, 1};
    const int32_t player = banner_player(shown);
    const tr_phrase words = banner_words(shown);
    const int width = turn_block_width(shown);
    const style look = on(player >= 0 ? side_ink(&shown->match->map, player) : INK_DIM);
    canvas_fill(area, look, ' ');
    draw_fitted(1, 0, width - 2, look, words.text);
    draw_right_aligned((rect){width, 0, area.width - width - 1, 1}, look, label);
}

static void add_threats(arena_scene *picture, const board *shown)
{
    const tr_length step = picture->seen.map->tanks[tr_active_tank(&shown->state)].step;
    /* This may cover half the floor, so it is all but grey, and only its texture is bright. */
    const ink colour = faded(INK_THREAT, 13);
    for (int32_t i = 0; i < shown->threat_count; i++) {
        /* Hulls at neighbouring places overlap; their middles tile the floor. */
        const tr_threat *threat = &shown->threats[i];
        const tr_box middle = tr_grown(tr_box_at(tr_centre(threat->hull), 0, 0), step / 2);
        const material kind = threat->needs_move ? MATERIAL_DISTANT_THREAT : MATERIAL_THREAT;
        add_box(picture, LAYER_FLOOR, tr_real_box_of(middle), (paint){colour, kind, false});
    }
}

static void mark_what_blocked(arena_scene *picture, const board *shown)
{
    const tr_outcome *step = &shown->blocked;
    if (step->met.kind == TR_EDGE) {
        const tr_point ahead = tr_step_shift(step->action.kind, TR_MAX_COORDINATE);
        const tr_box far = tr_shifted(shown->state.tanks[step->tank].hull, ahead);
        add_crosses_on_edge(picture, tr_real_point_of(tr_centre(far)));
    } else if (step->met.kind == TR_WALL) {
        add_crosses(picture, LAYER_WALLS, step->met_box);
    } else {
        add_crosses(picture, LAYER_PIECES,
                    step->met.kind == TR_BARREL ? tr_barrel_box(&shown->state, step->met.index)
                                                : shown->state.tanks[step->met.index].hull);
    }
}

/* The sign goes on the ring, so that the place itself can be seen. */
static void mark_fault(arena_scene *picture, tr_real_point place)
{
    const double radius = 2 * CELL_HEIGHT / picture->seen.scale;
    const bool is_high = place.y + radius > picture->seen.bounds.y1;
    add_circle(picture, LAYER_LINES, place, radius, (pen){INK_FIRE, DOTS_SOLID, false});
    add_sign(picture, LAYER_AIR, (tr_real_point){place.x, place.y + (is_high ? -radius : radius)},
             on(INK_FIRE), '!');
}

static void add_what_is_pointed_at(arena_scene *picture, const board *shown)
{
    const tr_obstacle thing = shown->pointed.thing;
    if (shown->pointed.place > 0) {
        add_drive(picture, &shown->range, shown->pointed.place);
    }
    if (thing.kind == TR_HULL) {
        add_range_limit(picture, thing.index);
    } else if (thing.kind == TR_BARREL) {
        add_circle(picture, LAYER_AIR,
                   tr_real_point_of(tr_centre(tr_barrel_box(&shown->state, thing.index))),
                   tr_in_units(tr_barrel_radius(shown->state.setup)),
                   (pen){INK_FIRE, DOTS_CLOSE, true});
    }
}

/* A turn of a single step needs no picture of its range. */
static bool shows_drive_range(const board *shown)
{
    const tr_state *state = &shown->state;
    return shown->moving.outcome == NULL && !shown->shows_threats &&
           (tr_rule_value(state->setup, TR_RULE_CREDITS) > 0 ||
            tr_speed_of(state, tr_active_tank(state)) > 1);
}

static void draw_arena(const view *seen, const board *shown)
{
    const tr_match *match = shown->match;
    const bool is_textbook = match->setup.rules.physics == TR_TEXTBOOK;
    const bool is_moving = shown->moving.outcome != NULL;
    /* TRANSLATORS: %s is a map's name. */
    const tr_phrase textbook_title = tr_phrase_of(_("%s · textbook physics"), match->map.name);
    arena_scene picture = {.seen = *seen,
                           .scars = &shown->scars,
                           .shows =
                               SHOW_FRAME | SHOW_LEGEND | SHOW_RING | SHOW_PIECES | SHOW_ARMOUR,
                           .title = is_textbook ? textbook_title.text : match->map.name};
    for (int32_t tank = 0; tank < match->map.tank_count && !is_moving && shown->log != NULL;
         tank++) {
        picture.losses[tank].amount = tr_recent_damage(shown->log, &shown->state, tank);
    }
    if (shows_drive_range(shown)) {
        add_drive_range(&picture, &shown->range);
    }
    if (!is_moving && shown->range.count > 0 && shown->range.places[0].can_fire) {
        add_range_limit(&picture, tr_active_tank(&shown->state));
    }
    add_threats(&picture, shown);
    for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        if (shown->trails[player].count > 0) {
            add_trail(&picture, &shown->trails[player], faded(side_ink(seen->map, player), 3));
        }
    }
    if (shown->was_blocked) {
        mark_what_blocked(&picture, shown);
    }
    if (shown->fault.found && !is_moving && shown->aimed == NULL) {
        mark_fault(&picture, shown->fault.place);
    }
    if (is_moving) {
        add_effect(&picture, &shown->moving);
    }
    add_what_is_pointed_at(&picture, shown);
    if (shown->aimed != NULL && shown->aimed->path_count > 1) {
        (shown->foretells ? add_forecast : add_sights)(&picture, shown->aimed);
    }
    draw_scene(&picture);
}

void draw_animation_footer(void)
{
    draw_footer(_("{Space} skip the animation"));
}

board_layout lay_out_board(const board *shown)
{
    const rect all = canvas_area();
    const rect body = body_area();
    /* In a window short of 24 rows, the banner and the footer cover the frame instead. */
    const int missing = tr_max(0, 24 - all.height);
    const int least_panel = tr_clamp(all.width / 5, NARROWEST_PANEL, WIDEST_PANEL);
    rect room = {0, body.y - (missing + 1) / 2, all.width - least_panel - 1, body.height + missing};
    const bool follows_shell =
        shown->moving.outcome != NULL && shown->moving.outcome->path_count > 0;
    const tr_real_point focus =
        follows_shell ? shell_position(&shown->moving) : focus_of(&shown->state);

    board_layout layout = {view_of_map(room, &shown->match->map, shown->zoomed, focus), body};
    const int frame_width = layout.seen.area.width + 2;
    const int spare = all.width - frame_width - least_panel;
    const int gap = spare >= 8 ? 2 : 1;
    layout.panel.width = tr_clamp(all.width - frame_width - gap - 2, least_panel, WIDEST_PANEL);
    room.x += (all.width - frame_width - gap - layout.panel.width) / 2 + 1 - layout.seen.area.x;
    layout.seen = view_of_map(room, &shown->match->map, shown->zoomed, focus);
    layout.panel.x = layout.seen.area.x + layout.seen.area.width + 1 + gap;
    const int panel_rows = tr_min(body.height, tr_max(layout.seen.area.height + 2, 30));
    layout.seen.state = &shown->state;
    layout.panel = centred(layout.panel, layout.panel.width, panel_rows);
    return layout;
}

tr_real_point point_under_mouse(const board *shown, keypress key)
{
    const view seen = lay_out_board(shown).seen;
    return point_in_cell(&seen, key.x, key.y);
}

board_layout draw_board(const board *shown, const char *label)
{
    const board_layout layout = lay_out_board(shown);
    tr_state in_motion = shown->state;
    view seen = layout.seen;
    seen.state = &in_motion;
    if (shown->moving.outcome != NULL) {
        slide_pushed_tanks(&in_motion, &shown->moving);
    }
    draw_arena(&seen, shown);
    draw_banner(shown, label);
    if (shown->state.winner == TR_STILL_PLAYING) {
        const tank_sprite mover = sprite_in_game(&shown->state, tr_active_tank(&shown->state));
        const rect cells = label_cells(&layout.seen, &mover);
        rest_cursor(cells.x, cells.y);
    }
    return layout;
}
