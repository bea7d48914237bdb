/* Joining, joining again, and reading what the host says. */
#include "system/net/guest.h"

#include <stdlib.h>
#include <string.h>

#include "core/formats/record.h"
#include "system/net/guest_parts.h"
#include "system/net/guest_record.h"
#include "system/os/clock.h"
#include "system/store/saved_games.h"

enum {
    /* The pause before a new try grows by a tenth of the time since the link was lost. */
    LEAST_RETRY_MS = 200,
    MOST_RETRY_GROWTH_MS = 3000,
};

void tell_host(guest *self, tr_wire_message message)
{
    if (self->link.state == LINK_UP && self->offered == NULL) {
        send_message(&self->line, message);
        flush_channel(&self->line);
    }
}

/* With no `reason`, the link's failure is set already. */
static void fail(guest *self, const char *reason)
{
    if (reason != NULL) {
        tr_error_set(&self->link.failure, 0, "%s", reason);
    }
    self->link.state = LINK_FAILED;
    close_channel(&self->line);
    announce_news(&self->link);
}

/* A first try is the only one, since the line may be mistyped. After that it never gives up. */
static void lose_link(guest *self, link_state state, const char *reason_at_first)
{
    if (self->link.state == LINK_JOINING) {
        fail(self, reason_at_first);
        return;
    }
    const int64_t now = milliseconds_now();
    if (self->link.state == LINK_UP) {
        self->link.state = state;
        self->lost_at = now;
        announce_news(&self->link);
    }
    close_channel(&self->line);
    self->retry_at =
        now + LEAST_RETRY_MS + earlier((now - self->lost_at) / 10, MOST_RETRY_GROWTH_MS);
}

static void take_record(guest *self, tr_slice record)
{
    tr_error notice;
    tr_error cause;
    tr_match *match = tr_read_record(record, NULL, &notice, &cause);
    if (match != NULL && !has_player(players_seated_as(match, TR_REMOTE), self->player)) {
        tr_error_set(&cause, 0, _("it has no seat for player %d"), (int)self->player + 1);
        tr_match_free(match);
        match = NULL;
    }
    if (match == NULL) {
        tr_error_set(&self->link.failure, 0, _("the host's record cannot be used: %s"),
                     cause.message);
        fail(self, NULL);
        return;
    }
    tr_match_free(self->offered);
    self->offered = match;
    self->own_player = self->player;
    self->count = 0;
    self->link.state = LINK_UP;
}

static void take_answer_to_hello(guest *self, const tr_wire_message *message)
{
    if (message->kind == TR_WIRE_WRONG_CODE) {
        fail(self, _("the host does not know that code; check its 15 digits, and the port"));
    } else if (message->kind == TR_WIRE_UPGRADE_GUEST) {
        fail(self, _("the host has a newer Tank Royale; upgrade yours to join this game"));
    } else if (message->kind == TR_WIRE_UPGRADE_HOST) {
        fail(self, _("the host has an older Tank Royale, and must upgrade before you can join"));
    } else if (message->kind == TR_WIRE_WELCOME && message->newest >= TR_OLDEST_PROTOCOL &&
               message->newest <= TR_NEWEST_PROTOCOL) {
        self->player = (int32_t)message->player - 1;
    } else {
        lose_link(self, LINK_LOST, _("what answers at that address is not a Tank Royale host"));
    }
}

static void take_message(guest *self, const tr_wire_message *message)
{
    switch (message->kind) {
    case TR_WIRE_GAME:
        take_record(self, message->record);
        break;
    case TR_WIRE_PLAYERS:
        self->link.absent = message->absent;
        self->link.ready = message->ready;
        break;
    case TR_WIRE_BYE:
        lose_link(self, LINK_HOST_LEFT, _("the host has left"));
        break;
    case TR_WIRE_REPLACED:
        fail(self, _("another terminal has joined with this code, and has taken the seat"));
        break;
    case TR_WIRE_DID:
    case TR_WIRE_NOT_NOW:
    case TR_WIRE_ASKS:
    case TR_WIRE_REWIND:
    case TR_WIRE_STANDS:
        self->queue[(self->first + self->count++) % MOST_QUEUED] = *message;
        break;
    default:
        return;
    }
    announce_news(&self->link);
}

/* Returns when to read again, if the socket does not stir. */
static int64_t read_host(guest *self)
{
    while (self->line.is_open && self->count < MOST_QUEUED) {
        tr_wire_message message;
        const channel_event event = receive_message(&self->line, &message);
        if (event == CHANNEL_QUIET) {
            return watch_channel(&self->line);
        }
        if (event != CHANNEL_MESSAGE) {
            lose_link(self, LINK_LOST,
                      event == CHANNEL_GARBLED
                          ? _("what answers at that address is not a Tank Royale host")
                          : _("the connection was made, but no host answered on it"));
        } else if (self->player < 0) {
            take_answer_to_hello(self, &message);
        } else {
            take_message(self, &message);
        }
    }
    return NO_DEADLINE;
}

static int64_t tend_guest(net_link *link)
{
    guest *self = (guest *)link;
    if (link->state != LINK_FAILED && !self->line.is_open && milliseconds_now() >= self->retry_at) {
        const dial_result result = poll_dialler(&self->phone, &link->failure);
        if (result == DIAL_RINGING) {
            return self->phone.deadline;
        }
        if (result == DIAL_CONNECTED) {
            open_channel(&self->line, self->phone.socket, true);
            send_message(&self->line, tr_wire_hello(&self->code));
            self->player = -1;
        } else {
            lose_link(self, LINK_LOST, NULL);
        }
    }
    const int64_t due = read_host(self);
    if (self->line.is_open) {
        return earlier(due, flush_channel(&self->line));
    }
    return link->state == LINK_FAILED ? NO_DEADLINE : self->retry_at;
}

static bool seat_everyone(net_link *link, tr_referee *referee, bool offers_draws, tr_error *error)
{
    (void)offers_draws;
    (void)error;
    for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        const bool plays = tr_team_size(&referee->match->map, player) > 0;
        referee->seats[player] = plays ? &((guest *)link)->everyone.seat : NULL;
    }
    return true;
}

static bool save_as_hosted(net_link *link, journal *log, const tr_match *match, tr_error *error)
{
    tr_match as_hosted = *match;
    memcpy(as_hosted.seats, ((guest *)link)->hosts_seats, sizeof as_hosted.seats);
    const bool is_new = journal_path(log) == NULL;
    const bool saved = journal_save_now(log, &as_hosted, error);
    if (saved && is_new) {
        remember_game(journal_path(log));
    }
    return saved;
}

static void ask_for_next_game(net_link *link)
{
    ((guest *)link)->wants_next_game = true;
    tell_host((guest *)link, (tr_wire_message){.kind = TR_WIRE_AGAIN});
}

/* The game is as it was when the link dropped, so whatever was asked for then still holds. */
static void repeat_requests(guest *self)
{
    if (self->link.is_acting) {
        tell_host(self, self->action);
    }
    if (self->wants_next_game) {
        ask_for_next_game(&self->link);
    }
}

static tr_match *take_offered_game(net_link *link, const tr_match *current, int32_t *shared)
{
    guest *self = (guest *)link;
    tr_match *match = self->offered;
    if (match == NULL) {
        return NULL;
    }
    self->offered = NULL;
    memcpy(self->hosts_seats, match->seats, sizeof match->seats);
    for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        if (tr_is_person(match->seats[player]) && tr_team_size(&match->map, player) > 0) {
            match->seats[player] = player == self->own_player ? TR_HUMAN : TR_REMOTE;
        }
    }
    *shared = current != NULL ? count_shared_actions(current, match) : -1;
    if (current == NULL || *shared != current->history.played || *shared != match->history.played ||
        self->has_open_undo || memcmp(current->seats, match->seats, sizeof match->seats) != 0) {
        return match;
    }
    tr_match_free(match);
    repeat_requests(self);
    return NULL;
}

static void close_guest(net_link *link)
{
    guest *self = (guest *)link;
    hang_up(&self->phone);
    say_goodbye(&self->line, milliseconds_now() + GOODBYE_MS);
    tr_match_free(self->offered);
    free(self);
}

net_link *open_guest(const tr_endpoint *host, const tr_code *code, tr_error *error)
{
    static const link_methods methods = {tend_guest,        seat_everyone,     save_as_hosted,
                                         ask_for_next_game, take_offered_game, close_guest};
    guest *self = calloc(1, sizeof *self);
    if (self == NULL) {
        (void)TR_OUT_OF_MEMORY(error);
        return NULL;
    }
    self->link = (net_link){.methods = &methods, .is_guest = true, .state = LINK_JOINING};
    self->everyone = (host_seat){{&host_seat_methods}, self};
    self->phone.host = *host;
    self->code = *code;
    tend_soon(&self->link);
    return &self->link;
}

void add_own_join_line(tr_text *text, const net_link *link)
{
    const guest *self = (const guest *)link;
    tr_write_join_line(text, &self->phone.host, &self->code);
}

/* Only the host opens a question, so that two requests at once cannot wait for each other. */
tr_undo_result ask_host_for_undo(net_link *link, tr_referee *referee)
{
    tr_referee trial = *referee;
    const tr_undo_result result = tr_referee_undo(&trial, TR_ANYONE_HERE);
    if (result == TR_UNDO_ASKED) {
        tell_host((guest *)link, (tr_wire_message){.kind = TR_WIRE_UNDO});
    }
    return result == TR_UNDO_ASKED && link->state != LINK_UP ? TR_UNDO_REFUSED : result;
}

void fetch_game_again(net_link *link)
{
    guest *self = (guest *)link;
    self->count = 0;
    if (link->state == LINK_UP) {
        lose_link(self, LINK_LOST, NULL);
        tend_soon(link);
    }
}

bool has_word_from_host(const net_link *link)
{
    const guest *self = (const guest *)link;
    return self->count > 0 || self->offered != NULL;
}

bool has_game_from_host(const net_link *link)
{
    return ((const guest *)link)->offered != NULL;
}
