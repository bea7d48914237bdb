/* What is said as a game at the keyboard begins and ends, and whose turn it is. */
#include "ui/screens/play/session.h"

#include <stdlib.h>
#include <string.h>

#include "core/maps/map_warnings.h"
#include "core/referee/local_seats.h"
#include "core/referee/series.h"
#include "system/net/guest.h"
#include "system/os/clock.h"
#include "system/os/files.h"
#include "system/store/scores.h"
#include "ui/screens/play/tips.h"
#include "ui/settings/settings_file.h"
#include "ui/term/terminal.h"

static void tell_of_weaker_level(session *game)
{
    for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        const tr_opponent *opponent = tr_opponent_in(game->driver->referee.seats[player]);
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

static void update_tally(session *game)
{
    tr_error error;
    if (!update_head_to_head(game->match, game->counted, &error)) {
        game->tally_error = error;
    }
    game->counted = game->match->history.now.winner;
}

void count_result(session *game)
{
    if (game->attempt == NULL && game->counted != game->match->history.now.winner) {
        update_tally(game);
    }
}

void session_begin(session *game)
{
    tr_match *match = game->driver->referee.match;
    const tr_history *history = &match->history;
    game->match = match;
    game->drawn_at = milliseconds_now();
    game->ending = (recap){0};
    game->answered_at = 0;
    game->counted = history->now.winner;
    if (game->driver->link != NULL) {
        update_tally(game); /* it may have been won, or a win undone, while the link was down */
    }
    board_init(&game->shown, match);
    game->shown.advises_people = tr_count_seats(match, TR_HUMAN) > 0;
    game->shown.mission = game->attempt != NULL ? game->attempt->mission : NULL;
    game->shown.gives_tips = game->attempt == NULL && wants_tips(match);
    if (game->notice[0] != '\0') {
        board_say(&game->shown, INK_ACCENT, "%s", game->notice);
        game->notice = "";
    }
    if (match->map.note[0] != '\0' && history->played == 0) {
        board_say(&game->shown, INK_ACCENT, _("Note: %s"), match->map.note);
    }
    if (settings_notice()[0] != '\0') {
        board_say(&game->shown, INK_BAD, "%s", settings_notice());
    }
    tell_of_weaker_level(game);
    if (game->attempt == NULL) {
        tell_of_unaffordable_actions(game);
    }
    game->has_notice = game->shown.message.length > 0;
    tell_of_saving(game);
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
    if (game->driver->referee.is_guest) {
        add_own_join_line(command, game->driver->link);
        return;
    }
    tr_text_add(command,
                game->driver->link != NULL ? "tank-royale host --resume" : "tank-royale resume");
    if (!is_in_state_folder(path)) {
        tr_text_add(command, " ");
        add_shell_word(command, path);
    }
    const bot_lineup *bots = game->driver->bots;
    for (int32_t player = 0; bots != NULL && player < TR_MAX_PLAYERS; player++) {
        if (game->match->seats[player] == TR_BOT && bots->commands[player] != NULL) {
            tr_text_printf(command, " --p%d " BOT_PREFIX, (int)player + 1);
            add_shell_word(command, bots->commands[player]);
        }
    }
}

static bool can_go_on(const session *game)
{
    const int32_t winner = game->match->history.now.winner;
    return winner == TR_STILL_PLAYING ||
           (game->driver->link != NULL && tr_series_goes_on(&game->match->series, winner));
}

static void leave_exit_message(const session *game)
{
    const char *path = journal_path(game->driver->log);
    tr_text line = {0};
    if (game->driver->is_unsaved) {
        tr_text_add(&line, _("The game could not be saved."));
    } else if (path != NULL && can_go_on(game)) {
        tr_text command = {0};
        add_way_back(&command, game, path);
        /* TRANSLATORS: %s is a command to type. */
        tr_text_printf(&line, _("The game is saved. To go on: %s"), tr_text_string(&command));
        tr_text_free(&command);
    }
    if (path != NULL || game->driver->is_unsaved) {
        set_exit_message(tr_text_string(&line));
    }
    tr_text_free(&line);
}

void session_end(session *game)
{
    if (game->attempt == NULL) {
        leave_exit_message(game);
        count_result(game);
        if (game->tally_error.message[0] != '\0') {
            set_exit_message(game->tally_error.message);
        }
    }
    if (game->shown.gives_tips) {
        note_tips_seen(&game->shown.state);
    }
    board_free(&game->shown);
}

void tell_of_saving(session *game)
{
    tr_error notice;
    if (game->driver->log != NULL && journal_take_notice(game->driver->log, &notice)) {
        board_say(&game->shown, INK_ACCENT, _("Note: %s"), notice.message);
        game->has_notice = true;
    }
    if (take_save_warning(game->driver)) {
        board_say(&game->shown, INK_BAD, _("The game goes on, but is not being saved: %s."),
                  game->driver->save_error.message);
        game->has_notice = true;
    }
}

const tr_entry *last_entry(const session *game)
{
    const tr_history *history = &game->match->history;
    return history->played > 0 ? &history->entries[history->played - 1] : NULL;
}

bool is_cut_off(const session *game)
{
    const net_link *link = game->driver->link;
    return link != NULL && link->is_guest && link->state == LINK_FAILED;
}

bool is_persons_turn(const session *game)
{
    return !is_cut_off(game) && tr_referee_wants_input(&game->driver->referee);
}

int32_t next_person(const session *game)
{
    if (is_cut_off(game)) {
        return -1;
    }
    const tr_state *state = &game->shown.state;
    for (int32_t later = 0; later < TR_MAX_PLAYERS; later++) {
        const int32_t player = (state->player + later) % TR_MAX_PLAYERS;
        if (game->match->seats[player] == TR_HUMAN && tr_is_in_game(state, player)) {
            return player;
        }
    }
    return -1;
}

bool can_skip_to_end(const session *game)
{
    const tr_state *state = &game->shown.state;
    bool can = state->winner == TR_STILL_PLAYING && !game->driver->referee.is_guest;
    for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        can = can && !(tr_is_in_game(state, player) && tr_is_person(game->match->seats[player]));
    }
    return can;
}
