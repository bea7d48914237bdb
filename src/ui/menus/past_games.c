/* The list of saved games. A record is read only when its row comes into view. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "explain/narrate.h"
#include "platform/saved_games.h"
#include "ui/base/dialogs.h"
#include "ui/menus/screens.h"
#include "ui/play/play.h"
#include "ui/ui.h"

enum {
    WIDEST = 100,
    DATE_WIDTH = 18,
    RESULT_WIDTH = 20,
};

static const char help[] =
    "# Past games\n"
    "{↑↓} choose a game, and {Enter} replays it. {play} goes on with an unfinished one.\n"
    "\n"
    "Each game is a small text file, named at the foot of the list. Copy one to share it, or "
    "delete it to be rid of it; 'tank-royale replay FILE' opens it anywhere.\n";

typedef struct {
    bool is_read, is_damaged, is_finished;
    char date[24], map[96], players[48], result[64];
} summary;

typedef struct {
    saved_list list;
    summary *summaries; /* filled in as they are drawn */
    int selected;
} shelf;

static void summarise(summary *row, const tr_match *match)
{
    const time_t started = (time_t)match->started;
    struct tm local;
    if (started > 0 && localtime_r(&started, &local) != NULL) {
        strftime(row->date, sizeof row->date, "%Y-%m-%d %H:%M", &local);
    }
    snprintf(row->map, sizeof row->map, "%s", match->map.name);
    tr_text players = {0};
    for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        if (tr_team_size(&match->map, player) > 0) {
            tr_text_printf(&players, "%s%s", players.length > 0 ? " v " : "",
                           tr_level_names[match->seats[player]]);
        }
    }
    snprintf(row->players, sizeof row->players, "%s", tr_text_string(&players));
    tr_text_free(&players);
    row->is_finished = match->history.now.winner != TR_STILL_PLAYING;
    snprintf(row->result, sizeof row->result, "%.40s%s",
             tr_name_result(match->history.now.winner).text, match->undo_used ? " (undo)" : "");
}

static const summary *summary_of(const shelf *games, int index)
{
    summary *row = &games->summaries[index];
    if (!row->is_read) {
        tr_error notice;
        tr_error error;
        tr_match *match = load_record(games->list.paths[index], &notice, &error);
        *row = (summary){.is_read = true, .is_damaged = match == NULL, .result = "Cannot be read"};
        if (match != NULL) {
            summarise(row, match);
        }
        tr_match_free(match);
    }
    return row;
}

static void draw_columns(rect row, style look, const summary *game)
{
    const int shared = row.width - 2 - DATE_WIDTH - RESULT_WIDTH - 1;
    const int x = row.x + 2 + DATE_WIDTH;
    canvas_text(row.x + 2, row.y, look, game->date);
    draw_fitted(x, row.y, shared * 2 / 5 - 1, look, game->map);
    draw_fitted(x + shared * 2 / 5, row.y, shared * 3 / 5 - 1, look, game->players);
    draw_fitted(x + shared, row.y, RESULT_WIDTH, look, game->result);
}

static void draw_shelf(const void *subject)
{
    static const summary headings = {
        .date = "Date", .map = "Map", .players = "Players", .result = "Result"};
    const shelf *games = subject;
    const rect body =
        centred(body_area(), tr_min(body_area().width - 2, WIDEST), body_area().height);
    draw_title("Past games", "");
    if (games->list.count == 0) {
        draw_centred(centred(body, body.width, 1), plain(INK_DIM),
                     "No games yet. Each one that you play is kept here.");
        draw_footer("{Esc} back");
        return;
    }
    const rect list = {body.x, body.y + 2, body.width, body.height - 4};
    const int first = first_list_row(games->selected, games->list.count, list.height);
    draw_columns((rect){body.x, body.y + 1, body.width, 1}, plain(INK_DIM), &headings);
    for (int i = first; i < tr_min(games->list.count, first + list.height); i++) {
        const rect row = {list.x, list.y + i - first, list.width, 1};
        draw_columns(row, draw_list_row(row, i == games->selected), summary_of(games, i));
    }
    draw_scroll_marks(list, first, games->list.count);
    draw_wrapped((rect){body.x + 2, list.y + list.height, body.width - 2, 2}, plain(INK_DIM),
                 games->list.paths[games->selected]);
    const summary *chosen = summary_of(games, games->selected);
    draw_footer(chosen->is_damaged ? "{↑↓} choose  {Enter} see why  {help} help  {Esc} back"
                : chosen->is_finished
                    ? "{↑↓} choose  {Enter} replay  {help} help  {Esc} back"
                    : "{↑↓} choose  {Enter} replay  {play} play on  {help} help  {Esc} back");
}

static void close_shelf(shelf *games)
{
    saved_list_free(&games->list);
    free(games->summaries);
}

static shelf open_shelf(void)
{
    shelf games = {.list = list_saved_games()};
    games.summaries = calloc((size_t)games.list.count + 1, sizeof *games.summaries);
    if (games.summaries == NULL) {
        saved_list_free(&games.list);
        games.list = (saved_list){0};
    }
    return games;
}

static void replay_record(painter behind, const char *path)
{
    tr_error notice = {0};
    tr_error error;
    tr_match *match = load_record(path, &notice, &error);
    if (match == NULL) {
        tell_error(behind, "This record cannot be read", path, &error);
    } else {
        ui_replay(match, notice.message);
    }
}

void browse_past_games(void)
{
    shelf games = open_shelf();
    const painter picture = {draw_shelf, &games};
    for (keypress key; !closes_screen(key = wait_for_key(picture, NO_TIMEOUT));) {
        const control meaning = meaning_of(key);
        if (meaning == CONTROL_HELP) {
            show_help("Past games", help);
        }
        if (games.list.count == 0 || move_in_list(key, games.list.count, &games.selected)) {
            continue;
        }
        if (meaning == CONTROL_CONFIRM) {
            replay_record(picture, games.list.paths[games.selected]);
        } else if (meaning == CONTROL_PLAY_FROM_HERE &&
                   !summary_of(&games, games.selected)->is_finished) {
            play_record(picture, games.list.paths[games.selected]);
        } else {
            continue;
        }
        /* A game that was played meanwhile is now at the top. */
        const shelf after = open_shelf();
        const bool same = meaning == CONTROL_CONFIRM && after.list.count == games.list.count;
        const int selected = same ? games.selected : 0;
        close_shelf(&games);
        games = after;
        games.selected = selected;
    }
    close_shelf(&games);
}
