/* The log and the message, at the foot of the panel. Declared in panel.h. */
#include <string.h>

#include "teaching/explain/labels.h"
#include "ui/arena/tank_sprite.h"
#include "ui/board/panel.h"
#include "ui/widgets/widgets.h"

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
