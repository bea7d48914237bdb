/* Beginning, saving and ending a game at the keyboard. */
#include "ui/screens/play/session.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "core/maps/map_warnings.h"
#include "core/referee/local_seats.h"
#include "core/referee/series.h"
#include "system/net/guest.h"
#include "system/os/files.h"
#include "system/runner/seats.h"
#include "system/store/scores.h"
#include "ui/screens/play/tips.h"
#include "ui/term/settings_file.h"
#include "ui/term/terminal.h"
#include "ui/widgets/dialogs.h"

static void tell_of_weaker_level(session *game)
{
    for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        const tr_opponent *opponent = tr_opponent_in(game->referee.seats[player]);
        if (opponent != NULL && tr_opponent_level(opponent) != game->match->seats[player]) {
            board_say(&game->shown, INK_TEXT, _("Perfect plays as hard: %s."),
                      tr_opponent_excuse(opponent));
            return;
        }
    }
}

static void tell_of_unaffordable_actions(session *game)
{
    tr_text warnings = {0};
    (void)tr_add_rule_warnings(&warnings, &game->match->setup);
    for (tr_slice rest = tr_text_slice(&warnings); rest.length > 0;) {
        const tr_slice sentence = tr_take_until(&rest, '\n');
        board_say(&game->shown, INK_BAD, "%.*s", (int)sentence.length, sentence.start);
    }
    tr_text_free(&warnings);
}

void session_begin(session *game, const tr_referee *referee, journal *log, const char *notice)
{
    tr_match *match = referee->match;
    const tr_history *history = &match->history;
    game->referee = *referee;
    game->match = match;
    game->log = log;
    match->started = log == NULL ? time(NULL) : match->started;
    game->is_saved = true;
    game->ending = (recap){0};
    game->answered_at = 0;
    game->began_over = game->link != NULL && history->now.winner != TR_STILL_PLAYING;
    board_init(&game->shown, match);
    game->shown.advises_people = tr_count_seats(match, TR_HUMAN) > 0;
    game->shown.gives_tips = wants_tips(match);
    if (notice[0] != '\0') {
        board_say(&game->shown, INK_ACCENT, "%s", notice);
    }
    if (match->map.note[0] != '\0' && history->played == 0) {
        board_say(&game->shown, INK_ACCENT, _("Note: %s"), match->map.note);
    }
    if (settings_notice()[0] != '\0') {
        board_say(&game->shown, INK_BAD, "%s", settings_notice());
    }
    tell_of_weaker_level(game);
    tell_of_unaffordable_actions(game);
    game->has_notice = game->shown.message.length > 0;
    tr_referee_begin(&game->referee);
    if (game->link != NULL ||
        (log == NULL && (history->played > 0 || tr_has_score(&match->series)))) {
        session_save(game);
    }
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

static void add_way_back(tr_text *command, const session *game, const char *path)
{
    if (game->referee.is_guest) {
        add_own_join_line(command, game->link);
        return;
    }
    tr_text_add(command, game->link != NULL ? "tank-royale host --resume" : "tank-royale resume");
    if (!is_in_state_folder(path)) {
        tr_text_add(command, " ");
        add_shell_word(command, path);
    }
    for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        if (game->match->seats[player] == TR_BOT && enrolled_bot(player) != NULL) {
            tr_text_printf(command, " --p%d " BOT_PREFIX, (int)player + 1);
            add_shell_word(command, enrolled_bot(player));
        }
    }
}

static bool can_go_on(const session *game)
{
    const int32_t winner = game->match->history.now.winner;
    return winner == TR_STILL_PLAYING ||
           (game->link != NULL && tr_series_goes_on(&game->match->series, winner));
}

static void leave_exit_message(const session *game)
{
    const char *path = game->log != NULL ? journal_path(game->log) : NULL;
    tr_text line = {0};
    if (!game->is_saved) {
        tr_text_add(&line, _("The game could not be saved."));
    } else if (path != NULL && can_go_on(game)) {
        tr_text command = {0};
        add_way_back(&command, game, path);
        /* TRANSLATORS: %s is a command to type. */
        tr_text_printf(&line, _("The game is saved. To go on: %s"), tr_text_string(&command));
        tr_text_free(&command);
    }
    if (path != NULL || !game->is_saved) {
        set_exit_message(tr_text_string(&line));
    }
    tr_text_free(&line);
}

void session_end(session *game)
{
    leave_exit_message(game);
    tr_error error;
    if (!game->began_over && !add_to_head_to_head(game->match, &error)) {
        set_exit_message(error.message);
    }
    if (game->shown.gives_tips) {
        note_tips_seen(&game->shown.state);
    }
    tr_close_seats(game->referee.seats);
    board_free(&game->shown);
    if (game->log != NULL) {
        journal_close(game->log);
    }
    tr_match_free(game->match);
}

void session_write(session *game)
{
    if (game->log == NULL) {
        game->log = journal_create(NULL, &game->save_error);
    }
    game->is_saved = game->log != NULL &&
                     (game->link != NULL
                          ? save_linked_game(game->link, game->log, game->match, &game->save_error)
                          : journal_save(game->log, game->match, &game->save_error));
}

void session_warn_if_unsaved(session *game)
{
    tr_error notice;
    if (game->log != NULL && journal_take_notice(game->log, &notice)) {
        board_say(&game->shown, INK_ACCENT, _("Note: %s"), notice.message);
        game->has_notice = true;
    }
    if (!game->is_saved && !game->has_warned) {
        board_say(&game->shown, INK_BAD, _("The game goes on, but is not being saved: %s."),
                  game->save_error.message);
        game->has_notice = true;
        game->has_warned = true;
    }
}

void session_save(session *game)
{
    session_write(game);
    session_warn_if_unsaved(game);
}

const tr_entry *last_entry(const session *game)
{
    const tr_history *history = &game->match->history;
    return history->played > 0 ? &history->entries[history->played - 1] : NULL;
}

bool is_persons_turn(const session *game)
{
    return tr_referee_wants_input(&game->referee);
}

bool seat_players(painter behind, tr_referee *referee)
{
    tr_error error;
    if (fill_seats(referee->seats, referee->match, true, &error)) {
        return true;
    }
    tr_close_seats(referee->seats);
    tell_error(behind, _("That game cannot go on"), NULL, &error);
    return false;
}
