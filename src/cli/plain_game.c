/* The driver's front end for plain text: typed actions in, and a line out for each that is played.
 */
#include "cli/plain_game.h"

#include <stdio.h>
#include <unistd.h>

#include "cli/commentary.h"
#include "cli/line_reader.h"
#include "cli/new_game.h"
#include "cli/report.h"
#include "cli/users_code.h"
#include "core/formats/action_text.h"
#include "core/referee/series.h"
#include "system/net/guest.h"
#include "system/os/clock.h"
#include "teaching/explain/picture.h"

#define INPUT_NAME "<stdin>"

enum {
    GOING_ON = -1, /* in place of an exit status, while there is none yet */

    /* With no ring, careful computers could hide from one another for ever. */
    MOST_ROUNDS_UNATTENDED = 500,

    /* A script must end some time. The same line joins again. */
    PATIENCE_MS = 5 * 60 * 1000,

    /* Long enough for a guest whose link has just dropped to come back for the last action. */
    LINGER_MS = 4000,
};

typedef struct {
    const arguments *line;
    game_driver *driver;
    const tr_match *match; /* the driver's; NULL before the first game */
    int status;
    line_reader input;
    bool is_typed, has_prompted;

    /* What has been said of the link, and since when it has been so. */
    link_state told_state;
    uint32_t told_absent;
    int64_t told_at;
} plain_game;

/* The person here */

static void show_arena(const plain_game *game)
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

static int obey_person(plain_game *game, int64_t deadline)
{
    const tr_state *now = &game->match->history.now;
    if (game->is_typed && !game->has_prompted) {
        prompt(now);
    }
    tr_error error;
    const line_result result = take_line(&game->input, &error);
    game->has_prompted = result == GOT_PART;
    if (result == GOT_PART) {
        if (wait_for_input(STDIN_FILENO, deadline) == WAIT_INPUT) {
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
        show_arena(game);
    } else if (game->is_typed && (tr_is_word(text, "help") || tr_is_word(text, "?"))) {
        list_actions(&game->match->setup);
    } else if (text.length > 0) {
        tr_action action;
        if (!tr_read_action(text, &action, &error)) {
            return reject(game, &error);
        }
        tr_referee_submit(&game->driver->referee, now->player, action);
    }
    return GOING_ON;
}

/* Other terminals. With nobody to ask, every undo is refused, and a match goes on by itself. */

/* Says on standard error who has come or gone. */
static void report_link(plain_game *game)
{
    const net_link *link = game->driver->link;
    if (link->state == game->told_state && link->absent == game->told_absent) {
        return;
    }
    if (link->state == LINK_LOST && game->told_state != LINK_LOST) {
        report_remark(NULL, _("the link to the host is lost; trying to join again"));
    } else if (link->state == LINK_UP && game->told_state != LINK_UP) {
        report_remark(NULL, _("the link to the host is back"));
    }
    for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        if (has_player(link->absent ^ game->told_absent, player)) {
            report_remark(NULL,
                          !has_player(link->absent, player) ? _("player %d has joined")
                          : has_player(link->departed, player)
                              ? _("player %d has left; the same line joins again")
                              : _("the link to player %d is lost; waiting for them to join again"),
                          (int)player + 1);
        }
    }
    game->told_state = link->state;
    game->told_absent = link->absent;
    game->told_at = milliseconds_now();
}

/* Whether an action from here could be played now, if it is this side's turn. */
static bool is_link_ready(const net_link *link)
{
    return link->is_guest ? link->state == LINK_UP && !link->is_acting && !has_word_from_host(link)
                          : link->awaited == 0;
}

static int wait_as_guest(const plain_game *game)
{
    const net_link *link = game->driver->link;
    if (link->state == LINK_HOST_LEFT) {
        report_remark(NULL,
                      _("the host has left; the same line joins again after 'host --resume'"));
        return STATUS_DONE;
    }
    if (wait_until(link->state == LINK_UP ? NO_DEADLINE : game->told_at + PATIENCE_MS) ==
        WAIT_TIMED_OUT) {
        report_remark(NULL,
                      _("the host has not come back in five minutes; the same line joins again"));
        return STATUS_BAD_INPUT;
    }
    return GOING_ON;
}

/* A host stays until each guest has had the chance to hear how the game ended. */
static int linger(const plain_game *game)
{
    const net_link *link = game->driver->link;
    const bool all_have_heard = link->is_guest || (link->absent & ~link->departed) == 0;
    const int64_t deadline = link->awaited != 0 ? NO_DEADLINE : game->told_at + LINGER_MS;
    return all_have_heard || wait_until(deadline) == WAIT_TIMED_OUT ? STATUS_DONE : GOING_ON;
}

static int attend_to_link(const plain_game *game, tr_step step, int64_t deadline)
{
    game_driver *driver = game->driver;
    const net_link *link = driver->link;
    const tr_match *match = game->match;
    if (players_asked_to_undo(driver) != 0) {
        answer_undo(driver, false);
        wait_until(0);
        return GOING_ON;
    }
    if (step == TR_STEP_OVER && !tr_series_goes_on(&match->series, match->history.now.winner)) {
        return linger(game);
    }
    if (link->state == LINK_FAILED) {
        return report_error(NULL, &link->failure);
    }
    if (step == TR_STEP_OVER && (players_seated_as(match, TR_HUMAN) & ~link->ready) != 0) {
        ask_for_next_game(driver);
    }
    if (link->is_guest) {
        return wait_as_guest(game);
    }
    wait_until(deadline);
    return GOING_ON;
}

/* The front end */

static void report_saving(const plain_game *game)
{
    game_driver *driver = game->driver;
    tr_error notice;
    if (take_save_warning(driver)) {
        report_remark(game->line->record, _("%s; the game goes on, but is not being saved"),
                      driver->save_error.message);
    }
    if (driver->log != NULL && journal_take_notice(driver->log, &notice)) {
        report_notice(game->line->record, &notice);
    }
}

static void flush_output(plain_game *game, int status_of_printing)
{
    if (status_of_printing != STATUS_DONE || !flush_results()) {
        game->status = STATUS_BAD_INPUT;
    }
}

static void enter_game(void *context, int32_t known)
{
    plain_game *game = context;
    const bool is_first = game->match == NULL;
    game->match = game->driver->referee.match;
    if (!is_first) {
        report_weaker_levels(game->driver->referee.seats, game->match->seats);
    }
    report_saving(game);
    flush_output(game, print_history(game->line, &game->match->history, known));
    if (is_first && game->is_typed) {
        show_arena(game);
        list_actions(&game->match->setup);
    }
}

static bool holds_game(void *context)
{
    const plain_game *game = context;
    const net_link *link = game->driver->link;
    return game->status != GOING_ON || (link != NULL && link->awaited != 0);
}

static void show_step(void *context, tr_step step, const tr_state *before,
                      const tr_outcome *outcome)
{
    plain_game *game = context;
    if (game->driver->link != NULL) {
        report_link(game);
    }
    report_saving(game);
    if (step == TR_STEP_PLAYED) {
        print_bot_logs(game->driver->referee.seats, game->match);
        flush_output(game,
                     print_commentary(game->line, before, outcome, &game->match->history.now));
    } else if (step == TR_STEP_REWOUND) {
        report_remark(NULL, _("an undo has taken back the latest actions"));
    }
}

static int follow_step(plain_game *game, tr_step step, int64_t deadline)
{
    const net_link *link = game->driver->link;
    tr_error error;
    if (step == TR_STEP_OVER && link == NULL) {
        return STATUS_DONE;
    }
    if (step == TR_STEP_UNATTENDED) {
        report_remark(NULL, _("no computer has won in %d rounds, so the game is left unfinished"),
                      MOST_ROUNDS_UNATTENDED);
        return STATUS_DONE;
    }
    if (step == TR_STEP_FULL) {
        tr_error_set(&error, game->input.number, "%s",
                     game->match->history.played == TR_MAX_ACTIONS
                         ? _("this game is too long; the limit is 1,000,000 actions")
                         : _("there is not enough memory"));
        return report_error(INPUT_NAME, &error);
    }
    if (step == TR_STEP_WAITING && tr_referee_wants_input(&game->driver->referee) &&
        (link == NULL || is_link_ready(link))) {
        return obey_person(game, deadline);
    }
    if ((step == TR_STEP_WAITING || step == TR_STEP_OVER) && link != NULL) {
        return attend_to_link(game, step, deadline);
    }
    wait_until(deadline);
    return GOING_ON;
}

static bool wait_for_next_step(void *context, tr_step step, int64_t deadline)
{
    plain_game *game = context;
    if (game->status == GOING_ON) {
        game->status = follow_step(game, step, deadline);
    }
    if (game->status == GOING_ON && stop_signal() != 0) {
        game->status = STATUS_DONE;
    }
    return game->status == GOING_ON;
}

static void give_up(void *context, const tr_error *error)
{
    plain_game *game = context;
    game->status = report_error(NULL, error);
}

int seat_plain_game(game_driver *driver)
{
    const tr_match *match = driver->referee.match;
    const bool has_ring = tr_rule_value(&match->setup, TR_RULE_RING) > 0;
    driver->referee.limits.unattended_rounds = has_ring ? 0 : MOST_ROUNDS_UNATTENDED;
    tr_error error;
    if (!seat_players(driver, &error)) {
        return report_error(NULL, &error);
    }
    report_weaker_levels(driver->referee.seats, match->seats);
    catch_stop_signals();
    return STATUS_DONE;
}

int play_plain_game(const arguments *line, game_driver *driver)
{
    static const front_end plain_text = {.enter = enter_game,
                                         .holds = holds_game,
                                         .show = show_step,
                                         .wait = wait_for_next_step,
                                         .fail = give_up};
    plain_game game = {.line = line,
                       .driver = driver,
                       .status = GOING_ON,
                       .input.descriptor = STDIN_FILENO,
                       .is_typed = isatty(STDIN_FILENO),
                       .told_absent = driver->link != NULL ? driver->link->absent : 0};
    run_game(driver, &plain_text, &game);
    tr_text_free(&game.input.text);
    return driver->is_unsaved ? STATUS_BAD_INPUT : game.status;
}
