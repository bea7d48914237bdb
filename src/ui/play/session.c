/* Beginning, saving and ending a game at the keyboard. */
#include "ui/play/session.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "platform/files.h"
#include "ui/base/parting.h"
#include "ui/base/settings_file.h"

static void seat_computers(session *game)
{
    const tr_match *match = game->match;
    for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        const tr_level level = match->seats[player];
        if (level == TR_HUMAN || game->opponents[level] != NULL ||
            tr_team_size(&match->map, player) == 0) {
            continue;
        }
        game->opponents[level] = tr_opponent_new(&match->setup, level);
        if (game->opponents[level] == NULL) {
            board_say(&game->shown, INK_BAD,
                      _("There is no memory for the computer: play its side."));
        } else if (tr_opponent_level(game->opponents[level]) != level) {
            board_say(&game->shown, INK_TEXT, _("Perfect plays as hard: %s."),
                      tr_opponent_excuse(game->opponents[level]));
        }
    }
}

void session_begin(session *game, tr_match *match, journal *log, const char *notice)
{
    const tr_history *history = &match->history;
    game->match = match;
    game->log = log;
    match->started = log == NULL ? time(NULL) : match->started;
    game->is_saved = true;
    game->choice = 0;
    game->latest_turn = history->played > 0 ? history->entries[history->played - 1].turn : 0;
    board_init(&game->shown, match);
    game->shown.advises_people = count_people(match) > 0;
    if (notice[0] != '\0') {
        board_say(&game->shown, INK_ACCENT, "%s", notice);
    }
    if (match->map.note[0] != '\0' && history->played == 0) {
        board_say(&game->shown, INK_ACCENT, _("Note: %s"), match->map.note);
    }
    if (settings_notice()[0] != '\0') {
        board_say(&game->shown, INK_BAD, "%s", settings_notice());
    }
    seat_computers(game);
    game->has_notice = game->shown.message.length > 0;
}

static bool is_in_state_folder(const char *path)
{
    char *folder = user_path(STATE_FOLDER, NULL);
    const bool inside = folder != NULL && strncmp(path, folder, strlen(folder)) == 0;
    free(folder);
    return inside;
}

static void add_shell_word(tr_text *line, const char *word)
{
    static const char harmless[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789/._-";
    const char *quote = word[strspn(word, harmless)] == '\0' ? "" : "'";
    tr_text_add(line, quote);
    for (; *word != '\0'; word++) {
        tr_text_add_slice(line, *word == '\'' ? tr_slice_of("'\\''") : (tr_slice){word, 1});
    }
    tr_text_add(line, quote);
}

static void leave_parting_line(const session *game)
{
    const char *path = game->log != NULL ? journal_path(game->log) : NULL;
    tr_text line = {0};
    if (!game->is_saved) {
        tr_text_add(&line, "The game could not be saved.");
    } else if (path != NULL && game->match->history.now.winner == TR_STILL_PLAYING) {
        tr_text_add(&line, "The game is saved. To go on: tank-royale resume");
        if (!is_in_state_folder(path)) {
            tr_text_add(&line, " ");
            add_shell_word(&line, path);
        }
    }
    if (path != NULL || !game->is_saved) {
        set_parting_line(tr_text_string(&line));
    }
    tr_text_free(&line);
}

void session_end(session *game)
{
    leave_parting_line(game);
    for (int level = 0; level < TR_LEVEL_COUNT; level++) {
        tr_opponent_free(game->opponents[level]);
        game->opponents[level] = NULL;
    }
    board_free(&game->shown);
    if (game->log != NULL) {
        journal_close(game->log);
    }
    tr_match_free(game->match);
}

static bool write_record(session *game, tr_error *error)
{
    if (game->log == NULL) {
        game->log = journal_create(NULL, error);
    }
    game->is_saved = game->log != NULL && journal_save(game->log, game->match, error);
    return game->is_saved;
}

static void warn_once(session *game, const tr_error *error)
{
    if (!game->has_warned) {
        board_say(&game->shown, INK_BAD, _("The game goes on, but is not being saved: %s."),
                  error->message);
        game->has_notice = true;
    }
    game->has_warned = true;
}

void session_save(session *game)
{
    tr_error error;
    if (!write_record(game, &error)) {
        warn_once(game, &error);
    }
}

void session_play(session *game, tr_action action)
{
    tr_outcome outcome;
    tr_error error;
    if (!tr_history_play(&game->match->history, action, &outcome, NULL)) {
        tr_text_clear(&game->shown.message);
        board_say(&game->shown, INK_BAD, _("This game has as many actions as a record can hold."));
        game->paused = true;
        return;
    }
    const bool saved = write_record(game, &error);
    game->has_notice = false;
    if (!tr_changed_nothing(outcome.result) && outcome.result != TR_CHOSEN) {
        game->latest_turn = outcome.turn;
    }
    board_show_action(&game->shown, game->picture, &outcome);
    if (!saved) {
        warn_once(game, &error);
    }
}

int32_t count_people(const tr_match *match)
{
    int32_t count = 0;
    for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        count += match->seats[player] == TR_HUMAN && tr_team_size(&match->map, player) > 0 ? 1 : 0;
    }
    return count;
}

bool is_persons_turn(const session *game)
{
    return game->opponents[game->match->seats[game->shown.state.player]] == NULL;
}

void session_score(const session *game, int32_t score[TR_MAX_PLAYERS])
{
    for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        score[player] = game->earlier_wins[player] + (game->shown.state.winner == player ? 1 : 0);
    }
}
