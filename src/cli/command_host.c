/* `host` and `join`. Files and the port are opened first, so that errors reach a plain terminal. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/json_writer.h"
#include "cli/commands.h"
#include "cli/new_game.h"
#include "cli/plain_game.h"
#include "cli/report.h"
#include "core/referee/series.h"
#include "system/net/guest.h"
#include "system/net/host.h"
#include "system/store/saved_games.h"
#include "ui/games.h"
#include "ui/ui.h"

/* Whichever of --listen and --port were given take the place of what `wanted` has. */
static void choose_where_to_listen(const arguments *line, invitation *wanted)
{
    if (has_flag(line, FLAG_LISTEN)) {
        memcpy(wanted->listening.address, line->listening.address, sizeof line->listening.address);
    }
    if (has_flag(line, FLAG_PORT)) {
        const int32_t port = line->numbers[FLAG_PORT];
        /* A resumed game's own port is the best free one, since its guests are calling there. */
        wanted->listening.port =
            port == 0 && has_flag(line, FLAG_RESUME) ? wanted->listening.port : port;
        wanted->takes_any_port = port == 0;
    }
}

static int start_new_game(const arguments *line, game_driver *game)
{
    arguments hosted = *line;
    hosted.options.seats[1] = has_flag(line, FLAG_P2) ? line->options.seats[1] : TR_REMOTE;
    const int status = has_flag(line, FLAG_JSON)
                           ? start_match(&hosted, &game->referee.match)
                           : start_match_for_screen(&hosted, &game->referee.match);
    if (status != STATUS_DONE) {
        return status;
    }
    if (players_seated_as(game->referee.match, TR_REMOTE) == 0) {
        return usage_error(line, _("no seat is left for a guest; give one, as in --p2 remote"));
    }
    tr_error error;
    return record_game(game, line->record, &error) ? STATUS_DONE
                                                   : report_error(line->record, &error);
}

static int resume_from(const arguments *line, const char *path, game_driver *game,
                       invitation *wanted)
{
    tr_error notice;
    tr_error error;
    if (!resume_game(game, path, &notice, &error)) {
        return report_error(path, &error);
    }
    report_notice(path, &notice);
    const int32_t winner = game->referee.match->history.now.winner;
    if (players_seated_as(game->referee.match, TR_REMOTE) == 0) {
        return report_failure(path,
                              _("this game has no guest; 'tank-royale resume' goes on with it"));
    }
    if (!recall_invitation(path, wanted) && winner != TR_STILL_PLAYING &&
        !tr_series_goes_on(&game->referee.match->series, winner)) {
        return report_game_over(path, winner);
    }
    return check_seat_flags(line, game->referee.match);
}

static int resume_hosted_game(const arguments *line, game_driver *game, invitation *wanted)
{
    for (flag which = 0; which < FLAG_COUNT; which++) {
        if (has_flag(line, which) && flag_table[which].is_for_new_games) {
            return usage_error(line, _("--%s is for a new game, and cannot go with --resume"),
                               flag_table[which].name);
        }
    }
    char *found = line->operand == NULL ? find_hosted_game() : NULL;
    if (line->operand == NULL && found == NULL) {
        found = find_game_being_hosted(); /* opening it says that it is in use */
    }
    const char *path = found != NULL ? found : line->operand;
    tr_error error;
    tr_error_set(&error, 0, _("there is no hosted game to resume; 'tank-royale host' starts one"));
    const int status =
        path != NULL ? resume_from(line, path, game, wanted) : report_error(NULL, &error);
    free(found);
    return status;
}

static void put_code(tr_text *text, const char *key, const tr_code *code)
{
    tr_text written = {0};
    tr_write_code(&written, code);
    tr_json_put_slice(text, key, tr_text_slice(&written));
    tr_text_free(&written);
}

static int print_invitation(const net_link *link)
{
    const invitation *invited = invitation_of(link);
    int32_t guests[TR_MAX_PLAYERS] = {0};
    int count = 0;
    for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        if (invited->codes[player].text[0] != '\0') {
            guests[count++] = player;
        }
    }
    tr_text text = {0};
    tr_json_begin_object(&text, NULL);
    tr_json_put_int(&text, "port", invited->listening.port);
    put_code(&text, "code", &invited->codes[guests[0]]);
    tr_json_begin_array(&text, "codes");
    for (int i = 0; i < count; i++) {
        put_code(&text, NULL, &invited->codes[guests[i]]);
    }
    tr_json_end_array(&text);
    tr_json_begin_array(&text, "players");
    for (int i = 0; i < count; i++) {
        tr_json_put_int(&text, NULL, guests[i] + 1);
    }
    tr_json_end_array(&text);
    tr_json_begin_array(&text, "join");
    for (int i = 0; i < count; i++) {
        tr_text line = {0};
        add_join_line(&line, link, guests[i]);
        tr_json_put_slice(&text, NULL, tr_text_slice(&line));
        tr_text_free(&line);
    }
    tr_json_end_array(&text);
    tr_json_end_object(&text);
    tr_text_add(&text, "\n");
    return print_and_free(&text) == STATUS_DONE && flush_results() ? STATUS_DONE : STATUS_BAD_INPUT;
}

/* It is saved before the code is shown, so any line that a guest has can be resumed. */
static int host_without_screen(const arguments *line, game_driver *game)
{
    report_rule_warnings(&game->referee.match->setup);
    if (seat_plain_game(game) != STATUS_DONE) {
        return STATUS_BAD_INPUT;
    }
    save_game(game);
    return print_invitation(game->link) == STATUS_DONE ? play_plain_game(line, game)
                                                       : STATUS_BAD_INPUT;
}

static int host_on_screen(const arguments *line, game_driver *game)
{
    tr_error error;
    game->offers_draws = true;
    if (!seat_players(game, &error) || !ui_open(has_flag(line, FLAG_ASCII), &error)) {
        return report_error(NULL, &error);
    }
    ui_host(game);
    return ui_close();
}

static int host(const arguments *line)
{
    game_driver game = {.bots = line->bots};
    invitation wanted = usual_invitation();
    int status = has_flag(line, FLAG_RESUME) ? resume_hosted_game(line, &game, &wanted)
                                             : start_new_game(line, &game);
    choose_where_to_listen(line, &wanted);
    if (status == STATUS_DONE) {
        tr_error error;
        game.link = open_host(game.referee.match, &wanted, &error);
        status = game.link == NULL           ? report_error(NULL, &error)
                 : has_flag(line, FLAG_JSON) ? host_without_screen(line, &game)
                                             : host_on_screen(line, &game);
    }
    close_game(&game);
    return status;
}

/* The same line must join again, so --record may name the record that it made before. */
static int check_record_flag(const arguments *line)
{
    tr_record_summary summary;
    if (line->record == NULL || summarise_record(line->record, &summary)) {
        return STATUS_DONE;
    }
    tr_error error;
    journal *log = journal_create(line->record, &error);
    const int status = log != NULL ? STATUS_DONE : report_error(line->record, &error);
    journal_close(log);
    return status;
}

static int join_without_screen(const arguments *line, game_driver *game)
{
    catch_stop_signals();
    tr_error error;
    while (receive_game(game, line->record, &error)) {
        if (game->referee.match != NULL) {
            return play_plain_game(line, game);
        }
        if (wait_until(NO_DEADLINE) == WAIT_STOPPED) {
            return STATUS_BAD_INPUT;
        }
    }
    return report_error(NULL, &error);
}

static int join_on_screen(const arguments *line, game_driver *game)
{
    tr_error error;
    if (!ui_open(has_flag(line, FLAG_ASCII), &error)) {
        return report_error(NULL, &error);
    }
    const bool joined = ui_join(game, line->record, &error);
    const int status = ui_close();
    return joined ? status : report_error(NULL, &error);
}

static int join(const arguments *line)
{
    tr_endpoint where;
    tr_code code;
    tr_error error;
    if (!tr_read_endpoint(tr_slice_of(line->operands[0]), &where, &error) ||
        !tr_read_code(tr_slice_of(line->operands[1]), &code, &error)) {
        return usage_error(line, "%s", error.message);
    }
    if (check_record_flag(line) != STATUS_DONE) {
        return STATUS_BAD_INPUT;
    }
    game_driver game = {.link = open_guest(&where, &code, &error)};
    const int status = game.link == NULL           ? report_error(NULL, &error)
                       : has_flag(line, FLAG_JSON) ? join_without_screen(line, &game)
                                                   : join_on_screen(line, &game);
    close_game(&game);
    return status;
}

const command host_command = {
    .name = "host",
    .operand = "[MAP]",
    .summary = N_("start a game that others join from their terminals"),
    .details = N_("Shows the line that each guest must type, and waits for them. Player 2 is a\n"
                  "guest unless --p2 says otherwise, and --p1, --p3 and --p4 may be 'remote' too.\n"
                  "Only this machine can join, unless --listen 0.0.0.0 opens the game to the\n"
                  "network. The link is not encrypted.\n"
                  "\n"
                  "With --resume, the last hosted game goes on, or the record named in place of\n"
                  "MAP, and the guests' lines stay the same. With --json, actions are read and\n"
                  "printed as by 'run', after an object that has the port and the codes.\n"
                  "\n"
                  "For example: tank-royale host --rules brawl --first-to 3\n"),
    .run = host,
};

const command join_command = {
    .name = "join",
    .operand = "ADDRESS:PORT CODE",
    .summary = N_("take a seat in a game that another terminal hosts"),
    .details = N_("The host's screen shows the whole line to type. If the link drops, the game\n"
                  "joins again by itself, and so does the same line. With --json, actions are\n"
                  "read and printed as by 'run'.\n"
                  "\n"
                  "For example: tank-royale join 127.0.0.1:7265 482-915-307-664-128\n"),
    .run = join,
};
