/* The menu, `play` and `resume`. Files are opened first, so that errors reach a plain terminal. */
#include <stdlib.h>

#include "cli/commands.h"
#include "cli/new_game.h"
#include "cli/report.h"
#include "cli/users_code.h"
#include "system/store/saved_games.h"
#include "ui/games.h"
#include "ui/ui.h"

static int menu(const arguments *line)
{
    tr_error error;
    if (check_rule_flags(line) != STATUS_DONE) {
        return STATUS_BAD_USAGE;
    }
    if (!ui_open(has_flag(line, FLAG_ASCII), &error)) {
        return report_error(NULL, &error);
    }
    ui_menu(&line->options);
    return ui_close();
}

static int play_on_screen(const arguments *line, game_driver *game, const char *notice)
{
    tr_error error;
    game->offers_draws = true;
    if (!seat_players(game, &error) || !ui_open(has_flag(line, FLAG_ASCII), &error)) {
        return report_error(NULL, &error);
    }
    if (line->record != NULL) {
        save_game(game); /* the screen tells the players of a failure */
    }
    if (journal_path(game->log) != NULL) {
        remember_game(journal_path(game->log));
    }
    ui_play(game, notice);
    return ui_close();
}

static int play(const arguments *line)
{
    game_driver game = {.bots = line->bots};
    int status = start_match_for_screen(line, &game.referee.match);
    if (status == STATUS_DONE) {
        tr_error error;
        status = record_game(&game, line->record, &error) ? play_on_screen(line, &game, "")
                                                          : report_error(line->record, &error);
    }
    close_game(&game);
    return status;
}

static int resume_from(const arguments *line, const char *path)
{
    game_driver game = {.bots = line->bots};
    tr_error notice;
    tr_error error;
    int status = resume_game(&game, path, &notice, &error)
                     ? check_seat_flags(line, game.referee.match)
                     : report_error(path, &error);
    if (status == STATUS_DONE) {
        const int32_t winner = game.referee.match->history.now.winner;
        status = winner == TR_STILL_PLAYING ? play_on_screen(line, &game, notice.message)
                                            : report_game_over(path, winner);
    }
    close_game(&game);
    return status;
}

static int resume(const arguments *line)
{
    if (line->operand != NULL) {
        return resume_from(line, line->operand);
    }
    char *skipped = NULL;
    tr_error error;
    char *path = search_for_unfinished_game(&skipped, &error);
    if (skipped != NULL) {
        report_notice(skipped, &error);
    }
    tr_error_set(
        &error, 0, "%s",
        skipped != NULL
            ? _("there is no other unfinished game to resume; 'tank-royale play' starts one")
            : _("there is no unfinished game to resume; 'tank-royale play' starts one"));
    const int status = path != NULL ? resume_from(line, path) : report_error(NULL, &error);
    free(skipped);
    free(path);
    return status;
}

static int play_with_code(const arguments *line)
{
    return run_with_own_code(line, play);
}

const command menu_command = {
    .name = "",
    .summary = N_("the menu; Enter starts the classic duel"),
    .run = menu,
};

const command play_command = {
    .name = "play",
    .operand = "[MAP]",
    .summary = N_("go straight into a game"),
    .details = N_("Starts a game on MAP, a built-in name or a path. It saves itself after every\n"
                  "action. Press ? in the game for its keys.\n"
                  "\n"
                  "For example: tank-royale play --rules tactics --p2 normal\n"),
    .run = play_with_code,
};

const command resume_command = {
    .name = "resume",
    .operand = "[RECORD]",
    .summary = N_("go on with the last unfinished game, or that one"),
    .details = N_("Goes on with RECORD, or with the last unfinished game, under the rules that it\n"
                  "began with. Games are saved in $XDG_STATE_HOME/tank-royale, which is usually\n"
                  "~/.local/state/tank-royale. A record never starts a program, so name each bot\n"
                  "again, as in --p2 bot:mine.py.\n"),
    .run = resume,
};
