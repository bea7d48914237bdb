/* The list of saved games. A record is skimmed only when its row comes into view. */
#include <stdlib.h>
#include <time.h>

#include "teaching/explain/labels.h"
#include "teaching/explain/narrate.h"
#include "ui/screens/menus/menus.h"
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

typedef struct past_game {
    bool is_read, is_damaged;
    tr_record_summary record;
} past_game;

static const past_game *row_at(const past_games *games, int index)
{
    past_game *row = &games->rows[index];
    if (!row->is_read) {
        row->is_damaged = !summarise_record(games->list.names[index], &row->record);
        row->is_read = true;
    }
    return row;
}

static bool is_finished(const past_game *row)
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

static void draw_game_row(const void *subject, list_row place)
{
    const rect area = place.area;
    const style look = draw_list_row(area, place.is_selected);
    const past_game *row = row_at(subject, place.index);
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
    tr_phrase players = {""};
    for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        const char *name = game->names[player].text;
        if (game->plays[player]) {
            /* TRANSLATORS: Between two players' names: versus. */
            const char *versus = players.text[0] != '\0' ? C_("between players", " v ") : "";
            players = tr_phrase_of("%s%s%s", players.text, versus,
                                   name[0] != '\0' ? name : tr_seat_label(game->seats[player]));
        }
    }
    /* TRANSLATORS: %s is a result, such as "Player 1 wins". The whole has 22 columns. */
    const tr_phrase result =
        tr_phrase_of(game->undo_used ? _("%s (undo)") : "%s", tr_name_result(game->winner).text);
    draw_columns(area, look, date, game->map_name, players.text, result.text);
}

static void draw_games(const void *subject)
{
    const past_games *games = subject;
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

    draw_columns((rect){body.x, body.y + 1, body.width, 1}, plain(INK_DIM), C_("column", "Date"),
                 C_("column", "Map"), C_("column", "Players"), C_("column", "Result"));
    draw_list(list, (list_view){games->list.count, games->selected, draw_game_row, games, NULL});
    draw_wrapped((rect){body.x + 2, list.y + list.height, body.width - 2, 2}, plain(INK_DIM),
                 games->list.names[games->selected]);
    const past_game *chosen = row_at(games, games->selected);
    draw_footer(chosen->is_damaged ? _("{↑↓} choose  {Enter} see why  {help} help  {Esc} back")
                : is_finished(chosen)
                    ? _("{↑↓} choose  {Enter} replay  {help} help  {Esc} back")
                    : _("{↑↓} choose  {Enter} replay  {play} play on  {help} help  {Esc} back"));
}

void close_past_games(past_games *games)
{
    name_list_free(&games->list);
    free(games->rows);
}

/* A game that has been played meanwhile is at the top, and is selected. */
static void read_list(past_games *games)
{
    past_games fresh = {.list = list_saved_games()};
    fresh.rows = calloc((size_t)fresh.list.count + 1, sizeof *fresh.rows);
    if (fresh.rows == NULL) {
        name_list_free(&fresh.list);
        fresh.list = (name_list){0};
    }
    fresh.selected =
        fresh.list.count == games->list.count && !games->was_continued ? games->selected : 0;
    close_past_games(games);
    *games = fresh;
}

menu_choice run_past_games(past_games *games)
{
    const painter picture = {draw_games, games};
    read_list(games);
    for (keypress key; !closes_screen(key = wait_for_key(picture, NO_TIMEOUT));) {
        const control meaning = meaning_of(key);
        if (meaning == CONTROL_HELP) {
            show_help(_("Past games"), _(help));
        }
        if (games->list.count == 0 || move_in_list(key, games->list.count, &games->selected)) {
            continue;
        }
        games->was_continued =
            meaning == CONTROL_PLAY_FROM_HERE && !is_finished(row_at(games, games->selected));
        if (games->was_continued || meaning == CONTROL_CONFIRM) {
            return (menu_choice){games->was_continued ? GO_CONTINUE : GO_REPLAY, picture,
                                 .record = games->list.names[games->selected]};
        }
    }
    return (menu_choice){.next = GO_BACK};
}
