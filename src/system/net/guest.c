/* Joining, joining again, and following what the host says. */
#include "system/net/guest.h"

#include <stdlib.h>
#include <string.h>

#include "core/formats/record.h"
#include "system/net/channel.h"
#include "system/net/dialler.h"
#include "system/net/guest_record.h"
#include "system/os/clock.h"
#include "system/store/saved_games.h"

enum {
    /* The pause before a new try grows by a tenth of the time since the link was lost. */
    LEAST_RETRY_MS = 200,
    MOST_RETRY_GROWTH_MS = 3000,

    MOST_QUEUED = 256 /* with this many waiting for the referee, the socket is left unread */
};

typedef struct guest guest;

typedef struct {
    tr_seat seat;
    guest *owner;
} host_seat;

struct guest {
    net_link link;
    host_seat everyone;
    dialler dial;
    tr_code code;
    channel line;
    int64_t lost_at, retry_at;
    int32_t player; /* -1 until this connection's welcome */

    tr_match *offered; /* the host's record, until it is taken; the queue follows on from it */
    tr_level hosts_seats[TR_MAX_PLAYERS];
    tr_wire_message queue[MOST_QUEUED];
    int first, count;

    int32_t own_player;
    /* The last one sent; or if `is_acting` is false, where the next will be. */
    tr_wire_message action;
    tr_wire_message answer; /* to an undo, if `is_asked` */
    bool is_asked, wants_next_game;
    bool is_cut_back;   /* the game just taken lacks actions that the record here has */
    bool has_open_undo; /* the referee here waits for the host to settle one */
};

/* It is dropped unless the link is up, and the host's record has been taken. */
static void tell_host(guest *self, tr_wire_message message)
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
        const dial_result result = poll_dialler(&self->dial, &link->failure);
        if (result == DIAL_PENDING) {
            return self->dial.deadline;
        }
        if (result == DIAL_CONNECTED) {
            open_channel(&self->line, self->dial.socket, true);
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

/* The seat through which the referee here hears the host, and the person here reaches it */

/* What the message at the head of the queue means, if it is for this question. */
static bool reply_to(const tr_wire_message *message, const tr_question *question, tr_reply *reply)
{
    const tr_history *history = &question->match->history;
    switch (message->kind) {
    case TR_WIRE_DID:
        if (message->index != (uint32_t)history->played ||
            history->now.winner != TR_STILL_PLAYING) {
            /* A rewind to nowhere is how a seat disputes the host's word. */
            *reply = (tr_reply){.kind = TR_REPLY_REWIND, .undo_to = -1};
            return true;
        }
        *reply =
            (tr_reply){.kind = TR_REPLY_ACTION, .action = message->action, .check = message->check};
        return question->kind == TR_ASK_ACTION;
    case TR_WIRE_ASKS:
        *reply = (tr_reply){.kind = TR_REPLY_ASK_UNDO, .joined = (int32_t)message->joined};
        return question->player == (int32_t)message->player - 1 ||
               tr_team_size(&question->match->map, (int32_t)message->player - 1) == 0;
    case TR_WIRE_REWIND:
        *reply = (tr_reply){.kind = TR_REPLY_REWIND, .undo_to = (int32_t)message->index};
        return true;
    case TR_WIRE_STANDS:
        *reply = (tr_reply){.kind = TR_REPLY_REFUSE};
        return true;
    default:
        *reply = (tr_reply){.kind = TR_REPLY_BUSY, .percent = -1};
        return true;
    }
}

/* The person here answers the referee. A refusal is news; consent shows as the question's end. */
static void watch_for_consent(guest *self, const tr_question *question)
{
    if (question->kind == TR_ASK_UNDO) {
        self->answer.index = (uint32_t)question->undo_to;
    } else if (self->is_asked) {
        self->answer.kind = TR_WIRE_AGREE;
        note_agreed_undo(question->match, (int32_t)self->answer.index);
        tell_host(self, self->answer);
    }
    self->is_asked = question->kind == TR_ASK_UNDO;
}

static tr_reply poll_host(tr_seat *seat, const tr_question *question)
{
    guest *self = ((host_seat *)seat)->owner;
    if (question->player == self->own_player) {
        watch_for_consent(self, question);
    }
    const tr_wire_message *message = &self->queue[self->first];
    tr_reply reply;
    if (self->offered != NULL || self->count == 0 || !reply_to(message, question, &reply)) {
        return (tr_reply){.kind = TR_REPLY_WAIT};
    }
    if (message->kind == TR_WIRE_NOT_NOW && message->index == self->action.index) {
        self->link.is_acting = false;
    }
    self->is_asked = self->is_asked && message->kind == TR_WIRE_NOT_NOW;
    self->has_open_undo = self->has_open_undo || message->kind == TR_WIRE_ASKS;
    self->first = (self->first + 1) % MOST_QUEUED;
    if (self->count-- == MOST_QUEUED) {
        tend_soon(&self->link);
    }
    return reply;
}

static void follow_game(tr_seat *seat, const tr_news *news)
{
    guest *self = ((host_seat *)seat)->owner;
    if (news->kind == TR_NEWS_UNDO_REFUSED && self->is_asked) {
        self->answer.kind = TR_WIRE_REFUSE;
        tell_host(self, self->answer);
    }
    self->is_asked = self->has_open_undo = false;
    if (news->kind == TR_NEWS_UNDO_REFUSED) {
        forget_agreed_undo(news->match);
    } else if (news->kind != TR_NEWS_END) {
        const tr_history *history = &news->match->history;
        self->action = (tr_wire_message){.kind = TR_WIRE_ACT,
                                         .index = (uint32_t)history->played,
                                         .check = (uint32_t)tr_state_hash(&history->now)};
        self->link.is_acting = self->wants_next_game = false;
    }
}

static bool send_action(tr_seat *seat, tr_action action)
{
    guest *self = ((host_seat *)seat)->owner;
    if (self->link.is_acting) {
        return false;
    }
    self->link.is_acting = true;
    self->action.action = action;
    tell_host(self, self->action);
    return true;
}

/* The seat lasts as long as its link, from game to game. */
static void leave_seat(tr_seat *seat)
{
    (void)seat;
}

static const tr_seat_methods host_seat_methods = {poll_host, follow_game, send_action, leave_seat};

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
    guest *self = (guest *)link;
    tr_match as_hosted = *match;
    memcpy(as_hosted.seats, self->hosts_seats, sizeof as_hosted.seats);
    if (self->is_cut_back) {
        journal_keep_longer(log);
        self->is_cut_back = false;
    }
    const bool is_new = journal_path(log) == NULL;
    const bool saved = journal_save_now(log, &as_hosted, error);
    if (saved) {
        forget_agreed_undo(match);
    }
    if (saved && is_new) {
        remember_game(journal_path(log));
    }
    return saved;
}

static void send_again(net_link *link)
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
        send_again(&self->link);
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
    self->is_cut_back = would_lose_actions(current, *shared);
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
    stop_dialling(&self->dial);
    say_goodbye(&self->line, milliseconds_now() + GOODBYE_MS);
    tr_match_free(self->offered);
    free(self);
}

net_link *open_guest(const tr_endpoint *host, const tr_code *code, tr_error *error)
{
    static const link_methods methods = {tend_guest, seat_everyone,     save_as_hosted,
                                         send_again, take_offered_game, close_guest};
    guest *self = calloc(1, sizeof *self);
    if (self == NULL) {
        (void)TR_OUT_OF_MEMORY(error);
        return NULL;
    }
    self->link = (net_link){.methods = &methods, .is_guest = true, .state = LINK_JOINING};
    self->everyone = (host_seat){{&host_seat_methods}, self};
    self->dial.host = *host;
    self->code = *code;
    tend_soon(&self->link);
    return &self->link;
}

void add_own_join_line(tr_text *text, const net_link *link)
{
    const guest *self = (const guest *)link;
    tr_write_join_line(text, &self->dial.host, &self->code);
}

/* Only the host opens a question, so that two requests at once cannot wait for each other. */
tr_undo_result ask_host_for_undo(net_link *link, tr_referee *referee)
{
    tr_referee trial = *referee;
    const tr_undo_result result = tr_referee_undo(&trial, TR_ANYONE_HERE);
    if (result == TR_UNDO_ASKED && link->state == LINK_UP) {
        note_agreed_undo(trial.match, trial.undo_to);
        tell_host((guest *)link,
                  (tr_wire_message){.kind = TR_WIRE_UNDO, .joined = (uint32_t)trial.joined});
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
