/* The game loop, with the saving and the changes of game that every front end needs. */
#include "system/playing/driver.h"

#include <time.h>

#include "core/referee/local_seats.h"
#include "core/referee/series.h"
#include "system/net/guest.h"
#include "system/net/guest_record.h"
#include "system/os/clock.h"

enum {
    /* On a slower link than this, the front end goes on, and shows the action when it arrives. */
    ECHO_MS = 600,
};

static bool is_guest(const game_driver *game)
{
    return game->link != NULL && game->link->is_guest;
}

bool record_game(game_driver *game, const char *path, tr_error *error)
{
    /* A guest who joins again goes on with the record that it has. */
    game->log = is_guest(game) ? open_guest_journal(path, game->referee.match, error)
                               : journal_create(path, error);
    return game->log != NULL;
}

bool resume_game(game_driver *game, const char *path, tr_error *notice, tr_error *error)
{
    game->is_resumed = true;
    game->log = journal_resume(path, &game->referee.match, notice, error);
    return game->log != NULL;
}

bool seat_players(game_driver *game, tr_error *error)
{
    tr_referee *referee = &game->referee;
    if (!seat_bots(game->bots, referee->seats, referee->match, error)) {
        return false;
    }
    return game->link != NULL
               ? seat_link(game->link, referee, game->offers_draws, error)
               : tr_fill_seats(referee->seats, referee->match, game->offers_draws, error);
}

bool receive_game(game_driver *game, const char *path, tr_error *error)
{
    int32_t shared = 0;
    game->referee.match = take_linked_game(game->link, NULL, &shared);
    if (game->referee.match != NULL) {
        return record_game(game, path, error) && seat_players(game, error);
    }
    *error = game->link->failure;
    return game->link->state != LINK_FAILED;
}

static void close_all_but_link(game_driver *game)
{
    tr_close_seats(game->referee.seats);
    journal_close(game->log);
    tr_match_free(game->referee.match);
}

void close_game(game_driver *game)
{
    close_all_but_link(game);
    close_link(game->link);
    *game = (game_driver){0};
}

bool save_game(game_driver *game)
{
    const tr_match *match = game->referee.match;
    if (game->log != NULL) {
        game->is_unsaved = game->link != NULL
                               ? !save_linked_game(game->link, game->log, match, &game->save_error)
                               : !journal_save(game->log, match, &game->save_error);
    }
    return !game->is_unsaved;
}

bool take_save_warning(game_driver *game)
{
    const bool is_due = game->is_unsaved && !game->has_warned;
    game->has_warned = game->has_warned || is_due;
    return is_due;
}

/* Steps */

/* A change is saved before it is shown, so whatever was seen can be resumed. */
static tr_step poll_and_save(game_driver *game, tr_outcome *outcome)
{
    game->referee.is_held = game->front->holds != NULL && game->front->holds(game->context);
    const tr_step step = tr_referee_poll(&game->referee, outcome);
    if (step == TR_STEP_PLAYED || step == TR_STEP_REWOUND) {
        save_game(game);
        game->has_moved_on = true;
    } else if (step == TR_STEP_DISPUTED) {
        fetch_game_again(game->link);
    }
    return step;
}

static tr_step take_step(game_driver *game)
{
    tr_outcome outcome;
    if (game->front->show == NULL) {
        return poll_and_save(game, &outcome);
    }
    const tr_state before = game->referee.match->history.now;
    const tr_step step = poll_and_save(game, &outcome);
    game->front->show(game->context, step, &before, &outcome);
    return step;
}

/* When the referee is next to be polled, if nothing wakes the wait before then. */
static int64_t deadline_after(const game_driver *game, tr_step step)
{
    switch (step) {
    case TR_STEP_WAITING:
    case TR_STEP_OVER:
        return game->referee.milliseconds > 0 ? milliseconds_now() + game->referee.milliseconds
                                              : NO_DEADLINE;
    case TR_STEP_UNATTENDED:
    case TR_STEP_FULL:
        return NO_DEADLINE;
    default:
        return 0;
    }
}

static void take_link_news(void *context)
{
    game_driver *game = context;
    if (game->is_in_background) {
        tr_outcome outcome;
        const int64_t due = deadline_after(game, poll_and_save(game, &outcome));
        /* Never at once, so that the wait that this runs in gets its turn. */
        set_timer(&game->news, due > 0 ? due : milliseconds_now() + 1);
    }
    if (game->front->hear_link != NULL) {
        game->front->hear_link(game->context);
    }
}

void move_to_background(game_driver *game)
{
    game->is_in_background = true;
    game->has_moved_on = false;
    set_timer(&game->news, 0);
}

bool move_to_foreground(game_driver *game)
{
    game->is_in_background = false;
    return game->has_moved_on;
}

/* From game to game */

static void enter_game(game_driver *game, int32_t known)
{
    tr_referee_begin(&game->referee);
    /* Opening a record leaves it as it was. A host's save also keeps the invitation. */
    if (!game->is_resumed || game->link != NULL) {
        save_game(game);
    }
    if (game->front->enter != NULL) {
        game->front->enter(game->context, known);
    }
    if (game->link != NULL) {
        game->link->on_news = &game->news;
    }
}

/* Closing a bot's seat can wait, and news must not find the game half closed. */
static void leave_game(game_driver *game)
{
    if (game->link != NULL) {
        game->link->on_news = NULL;
    }
    cancel_timer(&game->news);
    if (game->front->leave != NULL) {
        game->front->leave(game->context);
    }
}

static void report_failure(const game_driver *game, const tr_error *error)
{
    if (game->front->fail != NULL) {
        game->front->fail(game->context, error);
    }
}

/* Takes `match`. `shared` is as take_linked_game gives it. */
static void change_game(game_driver *game, tr_match *match, int32_t shared)
{
    game_driver next = {.referee = {.match = match, .limits = game->referee.limits},
                        .link = game->link,
                        .bots = game->bots,
                        .offers_draws = game->offers_draws};
    const bool needs_record = shared < 0 && game->log != NULL;
    tr_error error;
    if ((needs_record && !record_game(&next, NULL, &error)) || !seat_players(&next, &error)) {
        close_all_but_link(&next);
        report_failure(game, &error);
        return;
    }
    leave_game(game);
    if (!needs_record) {
        next.log = game->log;
        game->log = NULL;
    }
    close_all_but_link(game);
    game->referee = next.referee;
    game->log = next.log;
    game->is_resumed = false;
    enter_game(game, tr_max(0, shared));
}

static void start_next_game(game_driver *game, bool is_harder)
{
    tr_error error;
    tr_match *next =
        tr_next_game_as(game->referee.match, (tr_sequel){is_harder, game->varies_brawls}, &error);
    if (next == NULL) {
        report_failure(game, &error);
        return;
    }
    next->started = time(NULL);
    change_game(game, next, -1);
}

void ask_for_next_game(game_driver *game)
{
    if (game->link != NULL) {
        agree_to_next_game(game->link, game->referee.match);
    } else {
        start_next_game(game, false);
    }
}

void ask_for_next_level(game_driver *game)
{
    start_next_game(game, true);
}

/* The link may have the match's next game, or after a lost connection a newer copy of this one. */
static void follow_link(game_driver *game)
{
    int32_t shared = 0;
    tr_match *match =
        game->link != NULL ? take_linked_game(game->link, game->referee.match, &shared) : NULL;
    if (match != NULL) {
        change_game(game, match, shared);
    }
}

tr_step run_game(game_driver *game, const front_end *front, void *context)
{
    game->front = front;
    game->context = context;
    game->news = (timer){.run = take_link_news, .context = game, .is_eager = true};
    enter_game(game, 0);
    tr_step step;
    do {
        follow_link(game);
        step = take_step(game);
    } while (front->wait(context, step, deadline_after(game, step)));
    leave_game(game);
    return step;
}

typedef struct {
    int stop;
    void (*progress)(void *context);
    void *context;
} unattended;

static bool wait_for_seats(void *context, tr_step step, int64_t deadline)
{
    const unattended *run = context;
    if (step == TR_STEP_OVER || step == TR_STEP_FULL || step == TR_STEP_UNATTENDED) {
        return false;
    }
    if (run->progress != NULL) {
        run->progress(run->context);
    }
    /* A system call at each step would slow a match between levels. */
    const bool must_look = deadline > 0 || run->stop != NO_INPUT;
    return !(must_look && wait_for_input(run->stop, deadline) == WAIT_INPUT) && stop_signal() == 0;
}

tr_step run_unattended(game_driver *game, int stop, void (*progress)(void *context), void *context)
{
    static const front_end nobody = {.wait = wait_for_seats};
    return run_game(game, &nobody, &(unattended){stop, progress, context});
}

/* What the people here do */

void play_action(game_driver *game, tr_action action)
{
    tr_referee_submit(&game->referee, game->referee.match->history.now.player, action);
    /* The next key must follow the action, which counts only once the host has sent it back. */
    const net_link *link = game->link;
    const int64_t deadline = milliseconds_now() + ECHO_MS;
    while (link != NULL && link->is_acting && link->state == LINK_UP && !has_word_from_host(link) &&
           wait_until(deadline) == WAIT_WOKEN) {
    }
    take_step(game);
}

static tr_undo_result save_if_done(game_driver *game, tr_undo_result result)
{
    if (result == TR_UNDO_DONE) {
        save_game(game);
    }
    return result;
}

tr_undo_result undo_action(game_driver *game)
{
    return is_guest(game) ? ask_host_for_undo(game->link, &game->referee)
                          : save_if_done(game, tr_referee_undo(&game->referee, TR_ANYONE_HERE));
}

tr_undo_result redo_action(game_driver *game)
{
    return save_if_done(game, tr_referee_redo(&game->referee));
}

uint32_t players_asked_to_undo(const game_driver *game)
{
    uint32_t asked = 0;
    for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        asked |= game->referee.awaits_consent[player] ? only_player(player) : 0;
    }
    return asked & players_seated_as(game->referee.match, TR_HUMAN);
}

tr_undo_result answer_undo(game_driver *game, bool agrees)
{
    tr_undo_result result = TR_UNDO_ASKED;
    for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        if (has_player(players_asked_to_undo(game), player)) {
            result = tr_referee_consent(&game->referee, player, agrees);
        }
    }
    return save_if_done(game, result);
}
