/* Reading typed actions, and printing what the referee does. */
#include "cli/plain_game.h"

#include <stdio.h>
#include <unistd.h>

#include "cli/bot_flags.h"
#include "cli/commentary.h"
#include "cli/new_game.h"
#include "cli/plain_link.h"
#include "cli/report.h"
#include "core/formats/action_text.h"
#include "core/referee/local_seats.h"
#include "system/playing/seat_wait.h"
#include "system/runner/seats.h"
#include "teaching/explain/picture.h"

#define INPUT_NAME "<stdin>"

enum {
    /* With no ring, careful computers could hide from one another for ever. */
    MOST_ROUNDS_UNATTENDED = 500,
};

void save_plain_game(plain_game *game)
{
    tr_error error;
    game->is_saved =
        game->log == NULL ||
        (game->link != NULL ? save_linked_game(game->link, game->log, game->match, &error)
                            : journal_save(game->log, game->match, &error));
    if (!game->is_saved && !game->has_warned) {
        tr_error notice;
        tr_error_set(&notice, 0, _("%s; the game goes on, but is not being saved"), error.message);
        report_notice(game->line->record, &notice);
        game->has_warned = true;
    }
    if (game->log != NULL && journal_take_notice(game->log, &error)) {
        report_notice(game->line->record, &error);
    }
}

/* It is saved before it is told, so whatever was seen can be resumed. */
static int tell_of_action(plain_game *game, const tr_state *before, const tr_outcome *outcome)
{
    save_plain_game(game);
    print_bot_logs(game->referee.seats, game->match);
    const int status = print_commentary(game->line, before, outcome, &game->match->history.now);
    return status == STATUS_DONE && fflush(stdout) == 0 ? GOING_ON : STATUS_BAD_INPUT;
}

static void show(const plain_game *game)
{
    /* JSON stays pure, and the same as a replay's. */
    FILE *stream = has_flag(game->line, FLAG_JSON) ? stderr : stdout;
    tr_text text = {0};
    tr_show_state(&text, &game->match->history.now);
    fputs(tr_text_string(&text), stream);
    fflush(stream);
    tr_text_free(&text);
}

static void list_actions(const tr_setup *setup)
{
    /* TRANSLATORS: In these lists, the words on the left are typed, and stay as they are. */
    fputs(
        _("Type an action, then Enter:\n"
          "  up, down, left, right   step (or w, s, a, d); a step into an enemy rams it\n"
          "  fire ANGLE              shoot (or q ANGLE): 0 is up, 90 left, 180 down, -90 right\n"),
        stderr);
    if (tr_rule_value(setup, TR_RULE_LOB) > 0) {
        fputs(_("  lob ANGLE DISTANCE      lob a shell over the walls\n"), stderr);
    }
    if (setup->map->tank_count > tr_count_players(setup->map)) {
        fputs(_("  tank N                  choose another of your tanks\n"), stderr);
    }
    if (!tr_is_classic(&setup->rules)) {
        fputs(_("  end                     end the turn\n"), stderr);
    }
    fputs(_("  resign, draw, decline   give up; offer or accept a draw; refuse one\n"), stderr);
    fputs(_("  show, help, quit        draw the arena; list these again; leave (or x)\n"), stderr);
}

/* A list of labels, each whole in itself. */
static void prompt(const tr_state *state)
{
    const tr_map *map = state->setup->map;
    if (state->draw_is_offered) {
        /* TRANSLATORS: draw and decline are typed, and stay as they are. */
        fprintf(stderr, _("Player %d, draw or decline?"), (int)state->player + 1);
        fputs("> ", stderr);
        return;
    }
    fprintf(stderr, _("Player %d"), (int)state->player + 1);
    if (tr_team_size(map, state->player) > 1) {
        fputs(", ", stderr);
        fprintf(stderr, _("tank %d"), (int)tr_tank_number(map, tr_active_tank(state)));
    }
    if (tr_rule_value(state->setup, TR_RULE_CREDITS) > 0) {
        fputs(", ", stderr);
        fprintf(stderr, _("credits %d"), (int)state->credits[state->player]);
    }
    if (state->steps_left > 0 && state->moving_tank == tr_active_tank(state)) {
        fputs(", ", stderr);
        fprintf(stderr, _("steps left %d"), (int)state->steps_left);
    }
    fputs("> ", stderr);
}

static int reject(const plain_game *game, tr_error *error)
{
    if (game->is_typed && game->input.failure == 0) {
        fprintf(stderr, "%s.\n", error->message);
        return GOING_ON;
    }
    error->line = game->input.number;
    return report_error(INPUT_NAME, error);
}

static int obey_person(plain_game *game)
{
    const tr_state *now = &game->match->history.now;
    if (game->is_typed && !game->has_prompted) {
        prompt(now);
    }
    tr_error error;
    const line_result result = take_line(&game->input, &error);
    game->has_prompted = result == GOT_PART;
    if (result == GOT_PART) {
        if (wait_for_seats(&game->referee, TR_STEP_WAITING, STDIN_FILENO) == WAIT_INPUT) {
            fill_reader(&game->input);
        }
        return GOING_ON;
    }
    if (result == GOT_NOTHING) {
        fputs(game->is_typed ? "\n" : "", stderr);
        return STATUS_DONE;
    }
    if (result == GOT_BAD_LINE) {
        return reject(game, &error);
    }
    const tr_slice text = tr_trim(tr_text_slice(&game->input.text));
    if (tr_is_word(text, "quit") || tr_is_word(text, "x")) {
        return STATUS_DONE;
    }
    if (tr_is_word(text, "show")) {
        show(game);
    } else if (game->is_typed && (tr_is_word(text, "help") || tr_is_word(text, "?"))) {
        list_actions(&game->match->setup);
    } else if (text.length > 0) {
        tr_action action;
        if (!tr_read_action(text, &action, &error)) {
            return reject(game, &error);
        }
        tr_referee_submit(&game->referee, now->player, action);
    }
    return GOING_ON;
}

static int take_step(plain_game *game)
{
    const tr_state before = game->match->history.now;
    tr_outcome outcome;
    tr_error error;
    if (game->link != NULL) {
        report_link(game);
        game->referee.is_held = game->link->awaited != 0;
    }
    const tr_step step = tr_referee_poll(&game->referee, &outcome);
    if (step == TR_STEP_OVER && game->link == NULL) {
        return STATUS_DONE;
    }
    if (step == TR_STEP_UNATTENDED) {
        tr_error_set(&error, 0,
                     _("no computer has won in %d rounds, so the game is left unfinished"),
                     MOST_ROUNDS_UNATTENDED);
        report_notice(NULL, &error);
        return STATUS_DONE;
    }
    if (step == TR_STEP_FULL) {
        tr_error_set(&error, game->input.number, "%s",
                     game->match->history.played == TR_MAX_ACTIONS
                         ? _("this game is too long; the limit is 1,000,000 actions")
                         : _("there is not enough memory"));
        return report_error(INPUT_NAME, &error);
    }
    if (step == TR_STEP_WAITING && tr_referee_wants_input(&game->referee) &&
        (game->link == NULL || is_link_ready(game->link))) {
        return obey_person(game);
    }
    if (step != TR_STEP_PLAYED && game->link != NULL) {
        return attend_to_link(game, step);
    }
    const int status = step == TR_STEP_PLAYED ? tell_of_action(game, &before, &outcome) : GOING_ON;
    wait_for_seats(&game->referee, step, NO_INPUT);
    return status;
}

int seat_plain_game(plain_game *game)
{
    tr_error error;
    const bool has_ring = tr_rule_value(&game->match->setup, TR_RULE_RING) > 0;
    game->referee = (tr_referee){.match = game->match,
                                 .limits.unattended_rounds = has_ring ? 0 : MOST_ROUNDS_UNATTENDED};
    if (game->link != NULL ? !seat_link(game->link, &game->referee, false, &error)
                           : !fill_seats(game->referee.seats, game->match, false, &error)) {
        return report_error(NULL, &error);
    }
    report_weaker_levels(game->referee.seats, game->match->seats);
    catch_stop_signals();
    return STATUS_DONE;
}

int play_plain_game(plain_game *game)
{
    game->input.descriptor = STDIN_FILENO;
    game->is_typed = isatty(STDIN_FILENO);
    game->told_absent = game->link != NULL ? game->link->absent : 0;
    save_plain_game(game);
    int status = print_actions_from(game, 0);
    if (game->is_typed) {
        show(game);
        list_actions(&game->match->setup);
    }
    tr_referee_begin(&game->referee);
    while (status == GOING_ON) {
        status = stop_signal() == 0 ? take_step(game) : STATUS_DONE;
    }
    return game->is_saved ? status : STATUS_BAD_INPUT;
}

void end_plain_game(plain_game *game)
{
    tr_close_seats(game->referee.seats);
    journal_close(game->log);
    tr_match_free(game->match);
    tr_text_free(&game->input.text);
}
