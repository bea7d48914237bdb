/* The side panel, which must say everything in as few as 23 columns by 20 rows. */
#include "ui/play/panel.h"

#include <stdio.h>
#include <string.h>

#include "text/number.h"
#include "ui/arena/scene.h"
#include "ui/arena/tank_sprite.h"
#include "ui/base/widgets.h"
#include "ui/play/board_drawing.h"

enum {
    /* What the sections below the standings need. */
    USUAL_ROWS_BELOW = 9,
    FEWEST_ROWS_BELOW = 7,
    /* Every row of the log is sent again at each step, so a small window has few. */
    LOGGED_ACTIONS = 3,
    LOGGED_WHEN_TALL = 8,
    CLASS_COLUMN = 5,
};

rect take_rows(rect *room, int count)
{
    const rect taken = {room->x, room->y, room->width, tr_clamp(count, 0, room->height)};
    room->y += taken.height;
    room->height -= taken.height;
    return taken;
}

static int32_t rule_value(const board *shown, tr_rule rule)
{
    return tr_rule_value(&shown->match->setup, rule);
}

void take_gap(rect *room, const board *shown)
{
    const tr_match *match = shown->match;
    const bool crowded = match->map.tank_count > 3 || rule_value(shown, TR_RULE_CREDITS) > 0 ||
                         rule_value(shown, TR_RULE_PICKUPS) > 0;
    take_rows(room, !crowded || canvas_area().height >= 32 ? 1 : 0);
}

tr_phrase score_in_words(const tr_map *map, const int32_t *score)
{
    tr_phrase words = {"Score"};
    const char *separator = " ";
    for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        if (tr_team_size(map, player) > 0) {
            const size_t used = strlen(words.text);
            snprintf(words.text + used, sizeof words.text - used, "%s%d", separator,
                     (int)score[player]);
            separator = "-";
        }
    }
    return words;
}

static void draw_round(rect *room, const board *shown, const int32_t *score)
{
    const tr_state *state = &shown->state;
    const rect row = take_rows(room, 1);
    canvas_printf(row.x, row.y, plain(INK_TEXT), "Round %d", (int)state->round);
    if (score != NULL) {
        draw_right_aligned(row, plain(INK_TEXT), score_in_words(&shown->match->map, score).text);
    }

    const int32_t rounds_left = rule_value(shown, TR_RULE_RING) + 1 - state->round;
    if (rule_value(shown, TR_RULE_RING) > 0) {
        const rect ring = take_rows(room, 1);
        if (rounds_left > 0) {
            canvas_printf(ring.x, ring.y, plain(rounds_left > 3 ? INK_DIM : INK_BAD),
                          "Ring comes in %d round%s", (int)rounds_left, rounds_left > 1 ? "s" : "");
        } else {
            const bool closed = -rounds_left + 1 >= rule_value(shown, TR_RULE_RING_ROUNDS);
            canvas_text(ring.x, ring.y, plain(INK_BAD),
                        closed ? "The ring has closed" : "The ring is closing");
        }
    }
}

static void draw_credits(rect row, const board *shown, int32_t player)
{
    const int32_t held = shown->state.credits[player];
    const int32_t most = 2 * rule_value(shown, TR_RULE_CREDITS);
    const style look = plain(player == shown->state.player ? INK_ACCENT : INK_DIM);
    if (most > row.width - 11) {
        char words[40];
        snprintf(words, sizeof words, "● %d of %d", (int)held, (int)most);
        draw_right_aligned(row, look, words);
        return;
    }
    const int x = row.x + row.width - most;
    canvas_fill((rect){x, row.y, most, 1}, plain(INK_LINE), L'·');
    canvas_fill((rect){x, row.y, held, 1}, look, L'●');
}

static tr_phrase position_of(const tr_tank *tank)
{
    tr_phrase place;
    const int decimals = tank->hull.x1 - tank->hull.x0 >= 500 ? 0 : 2;
    snprintf(place.text, sizeof place.text, "(%.12s, %.12s)",
             tr_write_decimal(tank->hull.x0, 3, decimals).text,
             tr_write_decimal(tank->hull.y0, 3, decimals).text);
    return place;
}

static bool tanks_differ(const board *shown)
{
    bool differ = rule_value(shown, TR_RULE_CLASSES) != 0;
    for (int32_t i = 0; i < tr_tank_count(&shown->state); i++) {
        const tr_tank *tank = &shown->state.tanks[i];
        differ = differ || tank->full_armour > 1 || tank->range != TR_UNLIMITED_RANGE;
    }
    return differ;
}

static void draw_tank_row(rect row, const board *shown, int32_t index)
{
    const tr_tank *tank = &shown->state.tanks[index];
    const tank_sprite sprite = sprite_in_game(&shown->state, index);
    const style look = plain(sprite.is_chosen || sprite.number == 0 ? INK_TEXT : INK_DIM);
    const int x = row.x + CLASS_COLUMN;
    if (tank->armour == 0) {
        canvas_text(row.x, row.y, plain(faded(sprite.colour, 5)), "××××");
        canvas_text(x, row.y, plain(INK_DIM), "destroyed");
        return;
    }
    draw_tank_badge(row.x, row.y, &sprite);
    if (!tanks_differ(shown)) {
        canvas_text(x, row.y, look, position_of(tank).text);
        return;
    }
    canvas_text(x, row.y, look, sprite.shows_class ? tr_class_names[sprite.class] : "tank");
    canvas_printf(row.x + row.width - 8, row.y,
                  tank->armour < tank->full_armour ? plain(INK_BAD) : look, "%d/%d",
                  (int)tank->armour, (int)tank->full_armour);
    const double range = tr_in_units(tank->range);
    draw_right_aligned(row, look,
                       tank->range == TR_UNLIMITED_RANGE ? "any"
                       : range < 10                      ? tr_write_rounded(range, 2, 2).text
                                    : tr_write_rounded(range, range < 100, 0).text);
}

static void draw_player_row(rect row, const board *shown, int32_t player, bool lists_tanks)
{
    const tr_map *map = &shown->match->map;
    const int x =
        canvas_printf(row.x, row.y, plain(side_ink(map, player)), "Player %d", (int)player + 1);
    int32_t alive = 0;
    for (int32_t tank = 0; tank < map->tank_count; tank++) {
        alive += map->tanks[tank].player == player && tr_is_alive(&shown->state, tank) ? 1 : 0;
    }
    const bool has_credits = rule_value(shown, TR_RULE_CREDITS) > 0;
    if (!lists_tanks) {
        canvas_printf(x, row.y, plain(INK_DIM), has_credits ? " ×%d" : ": %d left", (int)alive);
    }
    if (has_credits) {
        draw_credits(row, shown, player);
    } else if (shown->match->seats[player] != TR_HUMAN && lists_tanks) {
        draw_right_aligned(row, plain(INK_DIM), tr_level_names[shown->match->seats[player]]);
    }
}

void draw_standings(rect *room, const board *shown, const int32_t *score)
{
    const tr_map *map = &shown->match->map;
    const rect old = canvas_clip(*room);
    draw_round(room, shown, score);
    take_gap(room, shown);
    if (tanks_differ(shown)) {
        draw_right_aligned(take_rows(room, 1), plain(INK_DIM), "armour range");
    }
    /* Short of rows, do without the players' own; shorter still, list only the mover's tanks. */
    const bool has_credits = rule_value(shown, TR_RULE_CREDITS) > 0;
    const int rows = room->height - (has_credits ? FEWEST_ROWS_BELOW : USUAL_ROWS_BELOW);
    const bool all_fits = map->tank_count + tr_count_players(map) <= rows;
    const bool lists_all = all_fits || (!has_credits && map->tank_count <= rows);
    const bool names_all = all_fits || !lists_all;
    for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        const bool lists_tanks = lists_all || player == shown->state.player;
        if (names_all && tr_team_size(map, player) > 0) {
            draw_player_row(take_rows(room, 1), shown, player, lists_tanks);
        }
        for (int32_t tank = 0; lists_tanks && tank < map->tank_count; tank++) {
            if (map->tanks[tank].player == player) {
                draw_tank_row(take_rows(room, 1), shown, tank);
            }
        }
    }
    canvas_unclip(old);
    take_gap(room, shown);
}

static void draw_choice(rect *room, const board *shown, tr_action action, const char *key,
                        const char *words)
{
    const tr_state *state = &shown->state;
    const bool allowed = tr_refusal_of(state, action) == TR_ALLOWED;
    const rect row = take_rows(room, 1);
    const rect old = canvas_clip(row);
    draw_markup_for(state->player, row, plain(INK_TEXT), key);
    canvas_text(row.x + 6, row.y, plain(allowed ? INK_TEXT : INK_LINE), words);
    const int32_t cost = tr_cost_of(state, action.kind);
    if (cost > 4) {
        canvas_printf(row.x + row.width - 3, row.y, plain(allowed ? INK_ACCENT : INK_LINE), "%2d●",
                      (int)cost);
    } else {
        canvas_fill((rect){row.x + row.width - cost, row.y, cost, 1},
                    plain(allowed ? INK_ACCENT : INK_LINE), allowed ? L'●' : L'○');
    }
    canvas_unclip(old);
}

void draw_choices(rect *room, const board *shown)
{
    const tr_state *state = &shown->state;
    const int32_t tank = tr_active_tank(state);
    const bool mid_move = state->steps_left > 0 && state->moving_tank == tank;
    const int steps = (int)(mid_move ? state->steps_left : tr_speed_of(state, tank));
    const bool has_credits = rule_value(shown, TR_RULE_CREDITS) > 0;
    char words[80];
    snprintf(words, sizeof words, "At %s", position_of(&state->tanks[tank]).text);
    if (room->height > 0) {
        draw_heading(take_rows(room, 1), tanks_differ(shown) ? words : "Keys");
    }
    if (mid_move) {
        snprintf(words, sizeof words, "%d more step%s", steps, steps > 1 ? "s" : "");
    } else {
        snprintf(words, sizeof words, steps > 1 ? "move %d steps" : "step", steps);
    }
    draw_choice(room, shown, (tr_action){.kind = TR_UP}, "{steps}", words);
    draw_choice(room, shown, (tr_action){.kind = TR_FIRE}, "{fire}", "aim and fire");
    if (rule_value(shown, TR_RULE_LOB) > 0) {
        snprintf(words, sizeof words, "lob, %d left", (int)state->tanks[tank].shells);
        draw_choice(room, shown, (tr_action){.kind = TR_LOB, .distance = 1}, "{lob}", words);
    }
    if (has_credits || mid_move) {
        draw_choice(room, shown, (tr_action){.kind = TR_END}, "{end-turn}", "end the turn");
    }
    take_gap(room, shown);
}

void draw_crate_legend(rect *room, const board *shown)
{
    bool on_map[TR_CRATE_KIND_COUNT] = {false};
    for (int32_t i = 0; i < shown->state.crate_count; i++) {
        on_map[shown->state.crates[i].kind] = true;
    }
    const rect old = canvas_clip(*room);
    rect row = {0};
    int x = 0;
    for (int kind = 0; kind < TR_CRATE_KIND_COUNT; kind++) {
        const int width = 2 + text_width(tr_slice_of(tr_crate_names[kind]));
        if (on_map[kind] && x + width > row.x + row.width) {
            row = take_rows(room, 1);
            x = row.x;
        }
        if (on_map[kind]) {
            draw_crate_sign(x, row.y, (tr_crate_kind)kind);
            x = canvas_text(x + 2, row.y, plain(INK_DIM), tr_crate_names[kind]) + 2;
        }
    }
    canvas_unclip(old);
    if (shown->state.crate_count > 0) {
        take_gap(room, shown);
    }
}

void draw_log(rect *room, rect panel, const board *shown, const char *way_out)
{
    const char *message = tr_text_string(&shown->message);
    const int message_rows = tr_min(wrapped_height(room->width, message), panel.height - 1);
    const int most = canvas_area().height >= 32 ? LOGGED_WHEN_TALL : LOGGED_ACTIONS;
    const int rows = tr_clamp(room->height - 1 - message_rows, 0, most);
    const char *heading = message_rows > 0 && shown->played == 0 ? "" : "Last actions";
    if (rows == 0) {
        const int y = tr_min(room->y, panel.y + panel.height - message_rows - 1);
        heading = y < room->y ? way_out : "";
        *room = (rect){panel.x, y, panel.width, panel.y + panel.height - y};
        if (message_rows == 0) {
            return;
        }
        canvas_fill(*room, on(INK_BACKGROUND), ' ');
    }
    draw_heading(take_rows(room, 1), heading);
    const int32_t first = tr_max(0, shown->played - rows);
    for (int32_t i = first; i < shown->played; i++) {
        const tr_entry *entry = &shown->match->history.entries[i];
        const rect row = take_rows(room, 1);
        canvas_printf(row.x, row.y, plain(INK_TEXT), "P%d %s", (int)entry->player + 1,
                      tr_narrate_briefly(entry->action, entry->result).text);
    }
    take_rows(room, shown->played > 0 && room->height > message_rows ? 1 : 0);
    draw_wrapped(take_rows(room, message_rows), plain(shown->message_ink), message);
}
