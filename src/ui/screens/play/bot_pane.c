/* A bot's log in the panel, and on a screen of its own. */
#include "ui/screens/play/bot_pane.h"

#include "base/number.h"
#include "system/runner/bot_seat.h"
#include "ui/board/panel.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/pager.h"

enum {
    PANE_LINES = 3,
    TURN_COLUMNS = 7,
};

/* The first bot at or after `player`, going backwards for a `way` of -1; or -1 if there is none. */
static int32_t bot_from(const tr_referee *referee, int32_t player, int32_t way)
{
    for (int32_t i = 0; i < TR_MAX_PLAYERS; i++) {
        const int32_t other = (player + TR_MAX_PLAYERS + i * way) % TR_MAX_PLAYERS;
        if (log_of_bot(referee->seats[other]) != NULL) {
            return other;
        }
    }
    return -1;
}

bool has_bot(const tr_referee *referee)
{
    return bot_from(referee, 0, 1) >= 0;
}

static int32_t bot_that_acted_last(const tr_referee *referee)
{
    const tr_history *history = &referee->match->history;
    return bot_from(referee, history->played > 0 ? history->entries[history->played - 1].player : 0,
                    -1);
}

static style look_of(tr_log_line line)
{
    return plain(line.is_from_game ? INK_ACCENT : INK_TEXT);
}

void draw_bot_pane(rect *room, const tr_referee *referee)
{
    const int32_t player = bot_that_acted_last(referee);
    if (player < 0) {
        return;
    }
    tr_log_line latest[PANE_LINES];
    int count = 0;
    tr_slice rest = tr_text_slice(&log_of_bot(referee->seats[player])->text);
    for (tr_log_line line; tr_take_log_line(&rest, &line); count++) {
        latest[count % PANE_LINES] = line;
    }
    /* Half of the room is left to the turns. */
    const int shown = tr_min(tr_min(count, PANE_LINES), room->height / 2 - 1);
    if (shown <= 0) {
        return;
    }
    /* TRANSLATORS: A bot's name. What it printed follows. */
    const tr_phrase heading = tr_phrase_of(_("%s, turn %d"), referee->match->names[player].text,
                                           (int)latest[(count - 1) % PANE_LINES].turn);
    draw_heading(take_rows(room, 1), heading.text);
    for (int i = count - shown; i < count; i++) {
        const tr_log_line line = latest[i % PANE_LINES];
        fitted_printf(take_rows(room, 1), look_of(line), "%.*s", (int)line.text.length,
                      line.text.start);
    }
}

typedef struct {
    const tr_referee *referee;
    int32_t player;
    pager *scroll;
} log_page;

static tr_slice log_text(const log_page *page)
{
    return tr_text_slice(&log_of_bot(page->referee->seats[page->player])->text);
}

static rect log_area(void)
{
    return inset(body_area(), 1, 0);
}

/* A log may be long, so only the lines that need it are wrapped, and only those in view drawn. */
static void put_line(rect *room, tr_log_line line)
{
    const rect text = {room->x + TURN_COLUMNS, room->y, room->width - TURN_COLUMNS, room->height};
    if (text_width(line.text) > text.width) {
        take_rows(room, wrapped_printf(text, look_of(line), "%.*s", (int)line.text.length,
                                       line.text.start));
        return;
    }
    if (holds(canvas_area(), text.x, text.y)) {
        canvas_slice(text.x, text.y, look_of(line), line.text);
    }
    take_rows(room, 1);
}

static void put_log(rect *room, const void *subject)
{
    tr_slice rest = log_text(subject);
    if (rest.length == 0) {
        put_wrapped(room, plain(INK_DIM),
                    _("This bot has printed nothing but actions. Any other line that it prints "
                      "will be shown here."));
    }
    int32_t turn = -1;
    for (tr_log_line line; tr_take_log_line(&rest, &line); turn = line.turn) {
        const bool is_at_top = room->y == log_area().y;
        if (line.turn != turn || is_at_top) {
            draw_right_aligned((rect){room->x, room->y, TURN_COLUMNS - 2, 1}, bold(INK_DIM),
                               tr_write_decimal(line.turn, 0, 0).text);
        }
        put_line(room, line);
    }
}

/* To the first line of the next turn, or for a `way` of -1, of the nearest turn above. */
static void scroll_by_turn(const log_page *page, int way)
{
    scroll_by(page->scroll, 0);
    const int top = page->scroll->first_row;
    /* Off to the left of the canvas, nothing shows. */
    rect room = {-log_area().width, 0, log_area().width, ENDLESS_ROWS};
    int start = top;
    int32_t turn = -1;
    tr_slice rest = log_text(page);
    for (tr_log_line line; start <= top && tr_take_log_line(&rest, &line); turn = line.turn) {
        if (line.turn != turn && (room.y - top) * way > 0) {
            start = room.y;
        }
        put_line(&room, line);
    }
    scroll_by(page->scroll, start - top);
}

static void draw_log_page(const void *subject)
{
    const log_page *page = subject;
    draw_title(_("Bot's log"), page->referee->match->names[page->player].text);
    draw_pager(page->scroll, log_area(), (page_content){put_log, page});
    draw_footer(bot_from(page->referee, page->player + 1, 1) != page->player
                    ? _("{↑↓} scroll  {←→} turn  {next-tank} next bot  {Esc} back")
                    : _("{↑↓} scroll  {←→} turn  {Esc} back"));
}

void show_bot_log(const tr_referee *referee)
{
    const int32_t player = bot_that_acted_last(referee);
    if (player < 0) {
        return;
    }
    log_page page = {referee, player, &(pager){.first_row = PAGER_END}};
    for (;;) {
        const keypress key = wait_for_key((painter){draw_log_page, &page}, NO_TIMEOUT);
        const control meaning = meaning_of(key);
        if (closes_screen(key) || meaning == CONTROL_VIEW) {
            break;
        }
        if (meaning == CONTROL_NEXT_TANK) {
            page.player = bot_from(referee, page.player + 1, 1);
            page.scroll->first_row = PAGER_END;
        } else if (meaning == CONTROL_LEFT || meaning == CONTROL_EARLIER) {
            scroll_by_turn(&page, -1);
        } else if (meaning == CONTROL_RIGHT || meaning == CONTROL_LATER) {
            scroll_by_turn(&page, 1);
        } else {
            scroll_pager(page.scroll, key);
        }
    }
}

void explain_bot_forfeit(painter behind, const tr_referee *referee, const tr_outcome *outcome)
{
    const char *advice = forfeit_advice(referee->seats[outcome->player]);
    if (outcome->result == TR_FORFEITED && advice[0] != '\0') {
        tell(behind, _("The bot forfeits"), "%s", advice);
    }
}
