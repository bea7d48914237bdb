/* A bot's log in the panel, and on a screen of its own. */
#include "ui/screens/play/bot_pane.h"

#include <stdlib.h>

#include "base/number.h"
#include "system/runner/bot_seat.h"
#include "ui/screens/play/panel.h"
#include "ui/widgets/dialogs.h"

enum {
    PANE_LINES = 3,
    TURN_COLUMNS = 7,
    WHEEL_LINES = 3,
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

static int draw_line(rect area, tr_log_line line, bool wraps)
{
    tr_text text = {0};
    tr_text_add_slice(&text, line.text);
    const style look = plain(line.is_from_game ? INK_ACCENT : INK_TEXT);
    int rows = 1;
    if (wraps && wrapped_height(area.width, tr_text_string(&text)) > 1) {
        rows = draw_wrapped(area, look, tr_text_string(&text));
    } else if (area.height > 0) {
        draw_fitted(area.x, area.y, area.width, look, tr_text_string(&text));
    }
    tr_text_free(&text);
    return rows;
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
    tr_text heading = {0};
    /* TRANSLATORS: A bot's name. What it printed follows. */
    tr_text_printf(&heading, _("%s, turn %d"), referee->match->names[player].text,
                   (int)latest[(count - 1) % PANE_LINES].turn);
    draw_heading(take_rows(room, 1), tr_text_string(&heading));
    tr_text_free(&heading);
    for (int i = count - shown; i < count; i++) {
        draw_line(take_rows(room, 1), latest[i % PANE_LINES], false);
    }
}

typedef struct {
    const tr_referee *referee;
    int32_t player;
    tr_log_line *lines;
    int count, first;
} log_page;

/* The first line of the turn that line `index` is in. */
static int start_of_turn(const log_page *page, int index)
{
    while (index > 0 && page->lines[index - 1].turn == page->lines[index].turn) {
        index--;
    }
    return tr_max(0, index);
}

static int start_of_next_turn(const log_page *page, int index)
{
    for (int next = index; next < page->count; next++) {
        if (page->lines[next].turn != page->lines[index].turn) {
            return next;
        }
    }
    return index;
}

static rect text_area(void)
{
    const rect body = inset(body_area(), 1, 0);
    return (rect){body.x + TURN_COLUMNS, body.y, body.width - TURN_COLUMNS, body.height};
}

/* It opens on the last screenful. */
static void open_log(log_page *page, int32_t player)
{
    const tr_slice all = tr_text_slice(&log_of_bot(page->referee->seats[player])->text);
    size_t count = 0;
    tr_log_line line;
    for (tr_slice rest = all; tr_take_log_line(&rest, &line);) {
        count++;
    }
    free(page->lines);
    *page = (log_page){page->referee, player, calloc(count + 1, sizeof line), 0, 0};
    for (tr_slice rest = all; page->lines != NULL && tr_take_log_line(&rest, &line);) {
        page->lines[page->count++] = line;
    }
    const rect measure = {.width = text_area().width};
    page->first = page->count;
    for (int rows = 0; page->first > 0; page->first--) {
        rows += draw_line(measure, page->lines[page->first - 1], true);
        if (rows > text_area().height) {
            break;
        }
    }
}

static void draw_log_page(const void *subject)
{
    const log_page *page = subject;
    draw_title(_("Bot's log"), page->referee->match->names[page->player].text);
    rect room = text_area();
    if (page->count == 0) {
        draw_wrapped(room, plain(INK_DIM),
                     _("This bot has printed nothing but actions. Any other line that it prints "
                       "will be shown here."));
    }
    for (int i = page->first; i < page->count && room.height > 0; i++) {
        if (i == page->first || page->lines[i].turn != page->lines[i - 1].turn) {
            draw_right_aligned((rect){room.x - TURN_COLUMNS, room.y, TURN_COLUMNS - 2, 1},
                               bold(INK_DIM), tr_write_decimal(page->lines[i].turn, 0, 0).text);
        }
        take_rows(&room, draw_line(room, page->lines[i], true));
    }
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
    log_page page = {.referee = referee};
    open_log(&page, player);
    for (;;) {
        const keypress key = wait_for_key((painter){draw_log_page, &page}, NO_TIMEOUT);
        const control meaning = meaning_of(key);
        if (closes_screen(key) || meaning == CONTROL_VIEW) {
            break;
        }
        if (meaning == CONTROL_NEXT_TANK) {
            open_log(&page, bot_from(referee, page.player + 1, 1));
        } else if (meaning == CONTROL_LEFT || meaning == CONTROL_EARLIER) {
            page.first = start_of_turn(&page, page.first - 1);
        } else if (meaning == CONTROL_RIGHT || meaning == CONTROL_LATER) {
            page.first = start_of_next_turn(&page, page.first);
        } else if (meaning == CONTROL_UP || meaning == CONTROL_DOWN) {
            page.first += meaning == CONTROL_UP ? -1 : 1;
        } else if (key.code == INPUT_WHEEL_UP || key.code == INPUT_WHEEL_DOWN) {
            page.first += key.code == INPUT_WHEEL_UP ? -WHEEL_LINES : WHEEL_LINES;
        } else if (page.count > 0) {
            move_in_list(key, page.count, &page.first);
        }
        page.first = tr_clamp(page.first, 0, page.count - 1);
    }
    free(page.lines);
}

void explain_bot_forfeit(painter behind, const tr_referee *referee, const tr_outcome *outcome)
{
    const char *advice = forfeit_advice(referee->seats[outcome->player]);
    if (outcome->result == TR_FORFEITED && advice[0] != '\0') {
        tell(behind, _("The bot forfeits"), "%s", advice);
    }
}
