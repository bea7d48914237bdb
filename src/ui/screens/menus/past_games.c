/* The list of saved games. A record is skimmed only when its row comes into view. */
#include <stdlib.h>
#include <time.h>

#include "system/store/saved_games.h"
#include "teaching/explain/labels.h"
#include "teaching/explain/narrate.h"
#include "ui/games.h"
#include "ui/screens/menus/screens.h"
#include "ui/ui.h"
#include "ui/widgets/dialogs.h"

enum {
    WIDEST = 100,
    DATE_WIDTH = 18,
    RESULT_WIDTH = 22,
};

static const char help[] =
    N_("# Past games\n"
       "{↑↓} choose a game, and {Enter} replays it. {play} goes on with an unfinished one.\n"
       "\n"
       "Each game is a small text file, named at the foot of the list. Copy one to share it, or "
       "delete it to be rid of it; 'tank-royale replay FILE' opens it anywhere.\n");

typedef struct {
    bool is_read, is_damaged;
    tr_record_summary record;
} game_row;

typedef struct {
    saved_list list;
    game_row *rows; /* filled in as they are drawn */
    int selected;
} game_list;

static const game_row *row_at(const game_list *games, int index)
{
    game_row *row = &games->rows[index];
    if (!row->is_read) {
        row->is_damaged = !summarise_record(games->list.paths[index], &row->record);
        row->is_read = true;
    }
    return row;
}

static bool is_finished(const game_row *row)
{
    return !row->is_damaged && row->record.winner != TR_STILL_PLAYING;
}

static void draw_columns(rect row, style look, const char *date, const char *map,
                         const char *players, const char *result)
{
    const int shared = row.width - 2 - DATE_WIDTH - RESULT_WIDTH - 1;
    const int x = row.x + 2 + DATE_WIDTH;
    draw_fitted(row.x + 2, row.y, DATE_WIDTH - 1, look, date);
    draw_fitted(x, row.y, shared * 2 / 5 - 1, look, map);
    draw_fitted(x + shared * 2 / 5, row.y, shared * 3 / 5 - 1, look, players);
    draw_fitted(x + shared, row.y, RESULT_WIDTH, look, result);
}

static void draw_game_row(rect area, style look, const game_row *row)
{
    const tr_record_summary *game = &row->record;
    if (row->is_damaged) {
        draw_columns(area, look, "", "", "", _("Cannot be read"));
        return;
    }
    char date[24] = "";
    const time_t started = (time_t)game->started;
    struct tm local;
    if (started > 0 && localtime_r(&started, &local) != NULL) {
        strftime(date, sizeof date, "%Y-%m-%d %H:%M", &local);
    }
    tr_text players = {0};
    for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        const char *name = game->names[player].text;
        if (game->plays[player]) {
            /* TRANSLATORS: Between two players' names: versus. */
            tr_text_add(&players, players.length > 0 ? C_("between players", " v ") : "");
            tr_text_add(&players, name[0] != '\0' ? name : tr_seat_label(game->seats[player]));
        }
    }
    tr_text result = {0};
    /* TRANSLATORS: %s is a result, such as "Player 1 wins". The whole has 22 columns. */
    tr_text_printf(&result, game->undo_used ? _("%s (undo)") : "%s",
                   tr_name_result(game->winner).text);
    draw_columns(area, look, date, game->map_name, tr_text_string(&players),
                 tr_text_string(&result));
    tr_text_free(&result);
    tr_text_free(&players);
}

static void draw_list(const void *subject)
{
    const game_list *games = subject;
    const rect body =
        centred(body_area(), tr_min(body_area().width - 2, WIDEST), body_area().height);
    draw_title(_("Past games"), "");
    if (games->list.count == 0) {
        draw_centred(centred(body, body.width, 1), plain(INK_DIM),
                     _("No games yet. Each one that you play is kept here."));
        draw_footer(_("{Esc} back"));
        return;
    }
    const rect list = {body.x, body.y + 2, body.width, body.height - 4};
    const int first = first_list_row(games->selected, games->list.count, list.height);
    draw_columns((rect){body.x, body.y + 1, body.width, 1}, plain(INK_DIM), C_("column", "Date"),
                 C_("column", "Map"), C_("column", "Players"), C_("column", "Result"));
    for (int i = first; i < tr_min(games->list.count, first + list.height); i++) {
        const rect row = {list.x, list.y + i - first, list.width, 1};
        draw_game_row(row, draw_list_row(row, i == games->selected), row_at(games, i));
    }
    draw_scroll_marks(list, first, games->list.count);
    draw_wrapped((rect){body.x + 2, list.y + list.height, body.width - 2, 2}, plain(INK_DIM),
                 games->list.paths[games->selected]);
    const game_row *chosen = row_at(games, games->selected);
    draw_footer(chosen->is_damaged ? _("{↑↓} choose  {Enter} see why  {help} help  {Esc} back")
                : is_finished(chosen)
                    ? _("{↑↓} choose  {Enter} replay  {help} help  {Esc} back")
                    : _("{↑↓} choose  {Enter} replay  {play} play on  {help} help  {Esc} back"));
}

static void close_list(game_list *games)
{
    saved_list_free(&games->list);
    free(games->rows);
}

static game_list open_list(void)
{
    game_list games = {.list = list_saved_games()};
    games.rows = calloc((size_t)games.list.count + 1, sizeof *games.rows);
    if (games.rows == NULL) {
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
        tell_error(behind, _("This record cannot be read"), path, &error);
    } else {
        ui_replay(match, notice.message);
    }
}

void browse_past_games(void)
{
    game_list games = open_list();
    const painter picture = {draw_list, &games};
    for (keypress key; !closes_screen(key = wait_for_key(picture, NO_TIMEOUT));) {
        const control meaning = meaning_of(key);
        if (meaning == CONTROL_HELP) {
            show_help(_("Past games"), _(help));
        }
        if (games.list.count == 0 || move_in_list(key, games.list.count, &games.selected)) {
            continue;
        }
        if (meaning == CONTROL_CONFIRM) {
            replay_record(picture, games.list.paths[games.selected]);
        } else if (meaning == CONTROL_PLAY_FROM_HERE &&
                   !is_finished(row_at(&games, games.selected))) {
            play_record(picture, games.list.paths[games.selected]);
        } else {
            continue;
        }
        /* A game that was played meanwhile is now at the top. */
        const game_list after = open_list();
        const bool same = meaning == CONTROL_CONFIRM && after.list.count == games.list.count;
        const int selected = same ? games.selected : 0;
        close_list(&games);
        games = after;
        games.selected = selected;
    }
    close_list(&games);
}
