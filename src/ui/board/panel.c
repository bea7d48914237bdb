/* The side panel, which must say everything in as few as 23 columns by 20 rows. */
#include "ui/board/panel.h"

#include <string.h>

#include "teaching/explain/labels.h"
#include "ui/arena/tank_sprite.h"
#include "ui/board/cards.h"
#include "ui/settings/settings.h"
#include "ui/widgets/widgets.h"

enum {
    KEY_COLUMNS = 6,
    ROWS_BELOW_BRIEF = 9, /* for the credits, and the keys or the aim */
};

void take_gap(rect *room, const board *shown)
{
    const tr_match *match = shown->match;
    const bool crowded = match->map.tank_count > 3 || board_rule(shown, TR_RULE_CREDITS) > 0 ||
                         board_rule(shown, TR_RULE_PICKUPS) > 0;
    take_rows(room, !crowded || canvas_area().height >= 32 ? 1 : 0);
}

tr_phrase score_in_words(const tr_map *map, const int32_t *score)
{
    tr_phrase numbers = {""};
    for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        if (tr_team_size(map, player) > 0) {
            numbers = tr_phrase_of("%s%s%d", numbers.text, numbers.text[0] != '\0' ? "-" : "",
                                   (int)score[player]);
        }
    }
    /* TRANSLATORS: %s is the games won by each player: 2-1. */
    return tr_phrase_of(_("Score %s"), numbers.text);
}

static void draw_ring_row(rect row, const board *shown)
{
    const int left = (int)(board_rule(shown, TR_RULE_RING) + 1 - shown->state.round);
    const bool closed = 1 - left >= board_rule(shown, TR_RULE_RING_ROUNDS);
    /* TRANSLATORS: these three have 23 columns. */
    const tr_phrase words =
        left > 0 ? tr_phrase_of(P_("Ring comes in %d round", "Ring comes in %d rounds", left), left)
                 : tr_phrase_of("%s", closed ? _("The ring has closed") : _("The ring is closing"));
    draw_fitted(row.x, row.y, row.width, plain(left > 2 ? INK_DIM : INK_BAD), words.text);
}

static void draw_round(rect *room, const board *shown, const int32_t *score)
{
    const rect row = take_rows(room, 1);
    const int end =
        canvas_printf(row.x, row.y, plain(INK_TEXT), _("Round %d"), (int)shown->state.round) + 1;
    if (score != NULL) {
        draw_right_aligned((rect){end, row.y, row.x + row.width - end, 1}, plain(INK_TEXT),
                           score_in_words(&shown->match->map, score).text);
    }
    if (board_rule(shown, TR_RULE_RING) > 0) {
        draw_ring_row(take_rows(room, 1), shown);
    }
}

tr_phrase mission_label(const board *shown)
{
    if (!shows_puzzle(shown)) {
        const tr_state first = tr_history_state(&shown->match->history, 0);
        return tr_phrase_of(_("Armour to keep: %d for ★★★, %d for ★★"),
                            (int)tr_armour_for_stars(tr_armour_left(&first), 3),
                            (int)tr_armour_for_stars(tr_armour_left(&first), 2));
    }
    /* TRANSLATORS: both are counts of credits. */
    return tr_phrase_of(_("Spent %d · par %d"), (int)tr_credits_spent(&shown->match->history),
                        (int)shown->mission->par);
}

static void draw_brief(rect *room, const board *shown)
{
    const char *brief = shown->mission->brief;
    const int rows = tr_min(wrapped_height(room->width, brief), room->height - ROWS_BELOW_BRIEF);
    draw_wrapped(take_rows(room, rows), plain(INK_TEXT), brief);
    take_rows(room, 1);
    const rect row = take_rows(room, 1);
    const int width = draw_cost(row, shown->state.credits[0], true);
    draw_fitted(row.x, row.y, row.width - width - 1, bold(INK_TEXT), _("Credits left"));
    take_rows(room, 1);
}

void draw_standings(rect *room, const board *shown, const int32_t *score)
{
    if (shows_puzzle(shown)) {
        draw_brief(room, shown);
        return;
    }
    const rect old = canvas_clip(*room);
    draw_round(room, shown, score);
    draw_cards(room, shown, score);
    canvas_unclip(old);
    take_rows(room, room->height > 2 * ROWS_BELOW_CARDS ? 1 : 0);
}

int draw_cost(rect row, int32_t cost, bool allowed)
{
    const style look = plain(allowed ? INK_ACCENT : INK_LINE);
    if (cost > 4) {
        canvas_printf(row.x + row.width - 3, row.y, look, "%2d●", (int)cost);
        return 3;
    }
    canvas_fill((rect){row.x + row.width - cost, row.y, cost, 1}, look, allowed ? L'●' : L'○');
    return cost;
}

static void draw_choice(rect *room, const board *shown, tr_action action, const char *key,
                        const char *words)
{
    const tr_state *state = &shown->state;
    const bool allowed = tr_refusal_of(state, action) == TR_ALLOWED;
    const rect row = take_rows(room, 1);
    const rect old = canvas_clip(row);
    draw_markup_for(state->player, row, plain(INK_TEXT), key);
    int column = KEY_COLUMNS;
    if (!tr_is_step(action.kind)) {
        const control meaning = action.kind == TR_FIRE  ? CONTROL_FIRE
                                : action.kind == TR_LOB ? CONTROL_LOB
                                                        : CONTROL_END_TURN;
        const key_code code = key_in_force(meaning, state->player);
        mouse_key(row, code);
        column = tr_max(column, string_width(label_of_key(code).text) + 1);
    }
    const int cost = draw_cost(row, tr_cost_of(state, action.kind), allowed);
    draw_fitted(row.x + column, row.y, row.width - column - cost,
                plain(allowed ? INK_TEXT : INK_LINE), words);
    canvas_unclip(old);
}

void draw_choices(rect *room, const board *shown)
{
    const tr_state *state = &shown->state;
    const int32_t tank = tr_active_tank(state);
    const bool mid_move = state->steps_left > 0 && state->moving_tank == tank;
    const int steps = (int)(mid_move ? state->steps_left : tr_speed_of(state, tank));
    if (room->height > ROWS_BELOW_CARDS) {
        draw_heading(take_rows(room, 1), _("Keys"));
    }
    /* TRANSLATORS: what a key does, here and below, in 14 columns. */
    const bool retreats =
        state->tanks[tank].shots_this_turn > 0 && board_rule(shown, TR_RULE_RETREAT) > 0;
    const tr_phrase drive =
        mid_move    ? tr_phrase_of(P_("%d more step", "%d more steps", steps), steps)
        : retreats  ? tr_phrase_of("%s", C_("verb", "retreat"))
        : steps > 1 ? tr_phrase_of(P_("drive %d step", "drive %d steps", steps), steps)
                    : tr_phrase_of("%s", C_("verb", "step"));
    draw_choice(room, shown, (tr_action){.kind = TR_UP}, "{steps}", drive.text);
    draw_choice(room, shown, (tr_action){.kind = TR_FIRE}, "{fire}", _("aim and fire"));
    if (board_rule(shown, TR_RULE_LOB) > 0) {
        const int shells = (int)state->tanks[tank].shells;
        draw_choice(room, shown, (tr_action){.kind = TR_LOB, .distance = 1}, "{lob}",
                    tr_phrase_of(P_("lob, %d left", "lob, %d left", shells), shells).text);
    }
    /* To end the turn of a puzzle is to lose it. */
    if (!shows_puzzle(shown) && (board_rule(shown, TR_RULE_CREDITS) > 0 || mid_move)) {
        /* While something moves, Space only skips that. */
        rect row = take_rows(room, 1);
        row.height = shown->moving.outcome != NULL ? 0 : row.height;
        draw_choice(&row, shown, (tr_action){.kind = TR_END}, "{end-turn}", _("end the turn"));
    }
    take_gap(room, shown);
}

/* Returns the rows that it needs. A row of no height only measures. */
static int draw_turn(rect area, const board *shown, const tr_turn_summary *turn, ink colour)
{
    const tr_phrase name = tr_short_player_name(shown->match, turn->player);
    tr_text line = {0};
    tr_text_printf(&line, "%s: ", name.text);
    const tr_stressed_parts stressed = tr_describe_turn(&line, shown->match, turn);
    const int rows = draw_wrapped(area, plain(colour), tr_text_string(&line));
    /* A text's beginning wraps as the whole does, so ever shorter ones can be drawn over it. */
    for (int32_t i = stressed.count - 1; i >= 0 && colour == INK_TEXT && area.height > 0; i--) {
        tr_text_shorten(&line, stressed.end[i]);
        draw_wrapped(area, bold(INK_FIRE), tr_text_string(&line));
        tr_text_shorten(&line, stressed.start[i] - 1);
        draw_wrapped(area, plain(colour), tr_text_string(&line));
    }
    tr_text_shorten(&line, strlen(name.text) + 1);
    draw_wrapped(area, bold(side_ink(&shown->match->map, turn->player)), tr_text_string(&line));
    tr_text_free(&line);
    return rows;
}

/* The same, for a turn of the log. One of which nothing is left to tell takes no rows. */
static int draw_abridged(rect area, const board *shown, int32_t index, tr_log_detail detail,
                         ink colour)
{
    const tr_turn_summary brief = tr_abridge_turn(&shown->log->turns[index], detail, &shown->state);
    return detail == TR_DETAIL_HITS_ON_MOVER && brief.item_count == 0
               ? 0
               : draw_turn(area, shown, &brief, colour);
}

static int rows_of_turn(const board *shown, int32_t index, tr_log_detail detail, int width)
{
    return draw_abridged((rect){.width = width}, shown, index, detail, INK_TEXT);
}

static int rows_of_news(const board *shown, tr_log_detail detail, int width)
{
    int rows = 0;
    for (int32_t i = tr_first_news(shown->log, &shown->state); i < shown->log->count; i++) {
        rows += rows_of_turn(shown, i, detail, width);
    }
    return rows;
}

/* News that does not fit loses its details before it loses a hit on the player to move. */
static tr_log_detail detail_to_fit(rect area, const board *shown)
{
    if (shown->state.winner != TR_STILL_PLAYING ||
        rows_of_news(shown, TR_DETAIL_ALL, area.width) <= area.height) {
        return TR_DETAIL_ALL;
    }
    return rows_of_news(shown, TR_DETAIL_HITS, area.width) > area.height &&
                   rows_of_news(shown, TR_DETAIL_HITS_ON_MOVER, area.width) > 0
               ? TR_DETAIL_HITS_ON_MOVER
               : TR_DETAIL_HITS;
}

/* As many of the latest turns as fit. Returns the rows that they took. */
static int draw_turns(rect area, const board *shown)
{
    const tr_log_detail detail = detail_to_fit(area, shown);
    const int32_t news = tr_first_news(shown->log, &shown->state);
    int32_t first = shown->log->count;
    for (int rows = 0; first > (detail == TR_DETAIL_ALL ? 0 : news); first--) {
        const int more = rows_of_turn(shown, first - 1, detail, area.width);
        if (rows > 0 && rows + more > area.height) {
            break;
        }
        rows += more;
    }
    rect room = area;
    for (int32_t i = first; i < shown->log->count; i++) {
        take_rows(&room, draw_abridged(room, shown, i, detail, i >= news ? INK_TEXT : INK_DIM));
    }
    return area.height - room.height;
}

/* Widens `room` upwards to `rows`, within the panel, and wipes what that covers. */
static void spread_upwards(rect *room, rect panel, int rows)
{
    const int bottom = panel.y + panel.height;
    const int y = tr_max(panel.y, tr_min(room->y, bottom - rows));
    *room = (rect){panel.x, y, panel.width, bottom - y};
    canvas_fill(*room, on(INK_BACKGROUND), ' ');
}

void draw_log(rect *room, rect panel, const board *shown, const char *way_out)
{
    const char *message = tr_text_string(&shown->message);
    const int message_rows = wrapped_height(room->width, message);
    const bool has_turns = shown->log != NULL && shown->log->count > 0;
    const bool is_mid_turn =
        has_turns && shown->log->turns[shown->log->count - 1].turn == shown->state.turn;
    const int news_rows =
        has_turns && !is_mid_turn ? rows_of_news(shown, TR_DETAIL_ALL, room->width) : 0;
    if (!has_turns && message_rows == 0) {
        return;
    }
    const int top = room->y;
    spread_upwards(room, panel,
                   1 + (message_rows > 0 ? message_rows : tr_min(news_rows, panel.height / 2)));
    const bool covers_panel = room->y < top && message_rows > 0;
    const bool shows_turns = has_turns && room->height > message_rows + 1;
    draw_heading(take_rows(room, 1), covers_panel ? way_out : shows_turns ? _("Last turns") : "");
    if (shows_turns) {
        take_rows(
            room,
            draw_turns((rect){room->x, room->y, room->width, room->height - message_rows}, shown));
        take_rows(room, room->height > message_rows ? 1 : 0);
    }
    draw_wrapped(*room, plain(shown->message_ink), message);
}
