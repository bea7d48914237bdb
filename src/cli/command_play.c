/* The menu, `play` and `resume`. Files are opened first, so that errors reach a plain terminal. */
#include <stdlib.h>

#include "cli/commands.h"
#include "cli/new_game.h"
#include "cli/own_code_flag.h"
#include "cli/report.h"
#include "core/referee/local_seats.h"
#include "system/runner/seats.h"
#include "system/store/saved_games.h"
#include "teaching/explain/narrate.h"
#include "ui/screens/play/play.h"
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

/* Frees the match and the journal. */
static int play_on_screen(const arguments *line, tr_match *match, journal *log, const char *notice)
{
    tr_error error;
    tr_referee referee = {.match = match};
    if (!fill_seats(referee.seats, match, true, &error) ||
        !ui_open(has_flag(line, FLAG_ASCII), &error)) {
        tr_close_seats(referee.seats);
        journal_close(log);
        tr_match_free(match);
        return report_error(NULL, &error);
    }
    if (line->record != NULL) {
        /* If this fails, so does the screen's first save, and it tells the players. */
        journal_save(log, match, &error);
    }
    if (journal_path(log) != NULL) {
        remember_game(journal_path(log));
    }
    play_seated(&referee, log, notice);
    return ui_close();
}

static int play(const arguments *line)
{
    tr_match *match = NULL;
    const int status = start_match_for_screen(line, &match);
    if (status != STATUS_DONE) {
        return status;
    }
    tr_error error;
    journal *log = journal_create(line->record, &error);
    if (log == NULL) {
        tr_match_free(match);
        return report_error(line->record, &error);
    }
    return play_on_screen(line, match, log, "");
}

static int resume_from(const arguments *line, const char *path)
{
    tr_match *match = NULL;
    tr_error notice;
    tr_error error;
    journal *log = journal_resume(path, &match, &notice, &error);
    if (log == NULL) {
        return report_error(path, &error);
    }
    const int32_t winner = match->history.now.winner;
    const int status = check_seat_flags(line, match);
    if (winner == TR_STILL_PLAYING && status == STATUS_DONE) {
        return play_on_screen(line, match, log, notice.message);
    }
    journal_close(log);
    tr_match_free(match);
    if (status != STATUS_DONE) {
        return status;
    }
    tr_error_set(&error, 0,
                 _("this game is over (%s); 'replay' shows it, and can play on from any turn"),
                 tr_name_result(winner).text);
    return report_error(path, &error);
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
    .accepts = GAME_FLAGS | SERIES_FLAGS | FLAG_ASCII,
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
    .accepts = GAME_FLAGS | SERIES_FLAGS | FLAG_BOT_TIME | FLAG_RECORD | FLAG_CODE | FLAG_ASCII,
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
    .accepts = SEAT_FLAGS | FLAG_BOT_TIME | FLAG_ASCII,
    .run = resume,
};
