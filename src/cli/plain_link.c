/* Following a link with nobody to ask: every undo is refused, and a match goes on by itself. */
#include "cli/plain_link.h"

#include <stdio.h>

#include "cli/commentary.h"
#include "cli/report.h"
#include "core/referee/local_seats.h"
#include "core/referee/series.h"
#include "system/net/guest.h"
#include "system/os/clock.h"
#include "system/playing/seat_wait.h"

enum {
    /* A script must end some time. The same line joins again. */
    PATIENCE_MS = 5 * 60 * 1000,

    /* Long enough for a guest whose link has just dropped to come back for the last action. */
    LINGER_MS = 4000,
};

int print_actions_from(const plain_game *game, int32_t first)
{
    const int status = print_history(game->line, &game->match->history, first);
    return status == STATUS_DONE && fflush(stdout) == 0 ? GOING_ON : STATUS_BAD_INPUT;
}

static void notify(const char *message)
{
    tr_error notice;
    tr_error_set(&notice, 0, "%s", message);
    report_notice(NULL, &notice);
}

void report_link(plain_game *game)
{
    const net_link *link = game->link;
    if (link->state == game->told_state && link->absent == game->told_absent) {
        return;
    }
    if (link->state == LINK_LOST && game->told_state != LINK_LOST) {
        notify(_("the link to the host is lost; trying to join again"));
    } else if (link->state == LINK_UP && game->told_state != LINK_UP) {
        notify(_("the link to the host is back"));
    }
    for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        if (has_player(link->absent ^ game->told_absent, player)) {
            tr_error notice;
            tr_error_set(&notice, 0,
                         !has_player(link->absent, player) ? _("player %d has joined")
                         : has_player(link->departed, player)
                             ? _("player %d has left; the same line joins again")
                             : _("the link to player %d is lost; waiting for them to join again"),
                         (int)player + 1);
            report_notice(NULL, &notice);
        }
    }
    game->told_state = link->state;
    game->told_absent = link->absent;
    game->told_at = milliseconds_now();
}

bool is_link_ready(const net_link *link)
{
    return link->is_guest ? link->state == LINK_UP && !link->is_acting && !has_word_from_host(link)
                          : link->awaited == 0;
}

static int take_game(plain_game *game, tr_match *match, int32_t shared)
{
    const char *path = game->match == NULL ? game->line->record : NULL;
    journal *kept = shared >= 0 ? game->log : NULL;
    game->log = shared >= 0 ? NULL : game->log;
    tr_close_seats(game->referee.seats);
    journal_close(game->log);
    tr_match_free(game->match);
    tr_error error;
    game->match = match;
    game->log = kept != NULL ? kept : open_linked_journal(game->link, path, match, &error);
    return game->log != NULL ? STATUS_DONE : report_error(NULL, &error);
}

int wait_for_first_game(plain_game *game)
{
    for (;;) {
        int32_t shared = 0;
        tr_match *match = take_linked_game(game->link, NULL, &shared);
        if (match != NULL) {
            return take_game(game, match, shared);
        }
        if (game->link->state == LINK_FAILED) {
            return report_error(NULL, &game->link->failure);
        }
        if (wait_until(NO_DEADLINE) == WAIT_STOPPED) {
            return STATUS_BAD_INPUT;
        }
    }
}

static int go_on_with(plain_game *game, tr_match *match, int32_t shared)
{
    if (take_game(game, match, shared) != STATUS_DONE || seat_plain_game(game) != STATUS_DONE) {
        return STATUS_BAD_INPUT;
    }
    tr_referee_begin(&game->referee);
    save_plain_game(game);
    return print_actions_from(game, tr_max(0, shared));
}

static bool refuse_any_undo(tr_referee *referee)
{
    for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        if (referee->awaits_consent[player] && referee->match->seats[player] == TR_HUMAN) {
            tr_referee_consent(referee, player, false);
            return true;
        }
    }
    return false;
}

static int wait_as_guest(const plain_game *game)
{
    const net_link *link = game->link;
    if (link->state == LINK_HOST_LEFT) {
        notify(_("the host has left; the same line joins again after 'host --resume'"));
        return STATUS_DONE;
    }
    if (wait_until(link->state == LINK_UP ? NO_DEADLINE : game->told_at + PATIENCE_MS) ==
        WAIT_TIMED_OUT) {
        notify(_("the host has not come back in five minutes; the same line joins again"));
        return STATUS_BAD_INPUT;
    }
    return GOING_ON;
}

/* A host stays until each guest has had the chance to hear how the game ended. */
static int finish(const plain_game *game)
{
    const net_link *link = game->link;
    const bool all_have_heard = link->is_guest || (link->absent & ~link->departed) == 0;
    const int64_t deadline = link->awaited != 0 ? NO_DEADLINE : game->told_at + LINGER_MS;
    return all_have_heard || wait_until(deadline) == WAIT_TIMED_OUT ? STATUS_DONE : GOING_ON;
}

int attend_to_link(plain_game *game, tr_step step)
{
    net_link *link = game->link;
    const tr_match *match = game->match;
    if (step == TR_STEP_DISPUTED) {
        fetch_game_again(link);
    } else if (step == TR_STEP_REWOUND) {
        save_plain_game(game);
        notify(_("an undo has taken back the latest actions"));
    }
    if ((step != TR_STEP_WAITING && step != TR_STEP_OVER) || refuse_any_undo(&game->referee)) {
        wait_until(0);
        return GOING_ON;
    }
    int32_t shared = 0;
    tr_match *next = take_linked_game(link, match, &shared);
    if (next != NULL) {
        return go_on_with(game, next, shared);
    }
    if (step == TR_STEP_OVER && !tr_series_goes_on(&match->series, match->history.now.winner)) {
        return finish(game);
    }
    if (link->state == LINK_FAILED) {
        return report_error(NULL, &link->failure);
    }
    if (step == TR_STEP_OVER && (players_seated_as(match, TR_HUMAN) & ~link->ready) != 0) {
        agree_to_next_game(link, match);
    }
    if (link->is_guest) {
        return wait_as_guest(game);
    }
    wait_for_seats(&game->referee, step, NO_INPUT);
    return GOING_ON;
}
