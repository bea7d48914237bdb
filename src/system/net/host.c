/* Seating guests, passing on what they ask for, and telling them what the referee did. */
#include "system/net/host.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "core/formats/record.h"
#include "core/referee/local_seats.h"
#include "core/referee/series.h"
#include "system/net/listener.h"
#include "system/net/sockets.h"
#include "system/os/clock.h"
#include "system/store/saved_games.h"

typedef struct host host;

/* What a guest has sent that the referee is yet to take. A later message replaces an earlier. */
typedef struct {
    bool has_action, has_answer, wants_undo, forfeits;
    tr_wire_message action, answer;
    int32_t joined; /* of the undo */
} requests;

typedef struct {
    tr_seat seat;
    host *owner;
    channel line;
    requests waiting;
    bool was_asked; /* about the undo that is now in question */
} remote_seat;

struct host {
    net_link link;
    invitation invited;
    tr_endpoint shown; /* in the join line */
    net_listener listening;
    remote_seat guests[TR_MAX_PLAYERS];
    uint32_t told_absent, told_ready;

    /* A guest may come while a screen has the match at an earlier turn, so its text is kept. */
    tr_record record;
    int32_t rules_version;
    bool is_finished; /* the game is over, and no other is due */
    char *kept_for;   /* the record that the invitation is saved for */
};

static void note_game(host *self, const tr_match *match)
{
    const int32_t winner = match->history.now.winner;
    tr_update_record(&self->record, match);
    self->rules_version = match->setup.rules.version;
    self->is_finished = winner != TR_STILL_PLAYING && !tr_series_goes_on(&match->series, winner);
}

static void send_game(const host *self, channel *line)
{
    send_message(line, (tr_wire_message){.kind = TR_WIRE_GAME,
                                         .length = (uint32_t)self->record.text.length,
                                         .record = tr_text_slice(&self->record.text)});
}

static void send_players(const host *self, channel *line)
{
    send_message(line, (tr_wire_message){.kind = TR_WIRE_PLAYERS,
                                         .absent = self->link.absent,
                                         .ready = self->link.ready});
}

/* An action that it had sent is dropped: the guest sends it again, if it is still due. */
static void drop_guest(host *self, int32_t player)
{
    close_channel(&self->guests[player].line);
    self->guests[player].waiting = (requests){0};
    self->link.absent |= only_player(player);
    self->link.ready &= ~only_player(player);
    announce_news(&self->link);
}

/* The newer connection wins, since the older may be dead without our knowing it yet. */
static void seat_guest(host *self, int32_t player, const tr_wire_message *hello, channel *line)
{
    tr_wire_message answer = tr_answer_versions(hello, self->rules_version);
    answer.player = (uint32_t)player + 1;
    send_message(line, answer);
    if (answer.kind != TR_WIRE_WELCOME) {
        close_channel(line);
        return;
    }
    remote_seat *guest = &self->guests[player];
    send_message(&guest->line, (tr_wire_message){.kind = TR_WIRE_REPLACED});
    drop_guest(self, player);
    guest->line = *line;
    guest->was_asked = false;
    *line = (channel){0};
    self->link.absent &= ~only_player(player);
    self->link.departed &= ~only_player(player);
    self->link.awaited &= ~only_player(player);
    send_game(self, &guest->line);
    self->told_absent = UINT32_MAX; /* so that everyone is told again who is here */
}

static bool admit_guest(void *context, const tr_wire_message *hello, channel *line)
{
    host *self = context;
    for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        if (tr_is_same_code(&hello->code, &self->invited.codes[player])) {
            seat_guest(self, player, hello, line);
            return true;
        }
    }
    return false;
}

static void take_message(host *self, int32_t player, const tr_wire_message *message)
{
    requests *waiting = &self->guests[player].waiting;
    switch (message->kind) {
    case TR_WIRE_ACT:
        waiting->has_action = true;
        waiting->action = *message;
        break;
    case TR_WIRE_AGREE:
    case TR_WIRE_REFUSE:
        waiting->has_answer = self->guests[player].was_asked;
        waiting->answer = *message;
        break;
    case TR_WIRE_UNDO:
        waiting->wants_undo = true;
        waiting->joined = (int32_t)message->joined;
        break;
    case TR_WIRE_AGAIN:
        self->link.ready |= only_player(player);
        break;
    case TR_WIRE_BYE:
        self->link.departed |= only_player(player);
        drop_guest(self, player);
        break;
    default:
        return;
    }
    announce_news(&self->link);
}

static void read_guest(host *self, int32_t player)
{
    channel *line = &self->guests[player].line;
    for (channel_event event = CHANNEL_MESSAGE; line->is_open && event != CHANNEL_QUIET;) {
        tr_wire_message message;
        event = receive_message(line, &message);
        if (event == CHANNEL_MESSAGE) {
            take_message(self, player, &message);
        } else if (event != CHANNEL_QUIET) {
            drop_guest(self, player);
        }
    }
}

static int64_t tend_host(net_link *link)
{
    host *self = (host *)link;
    int64_t due = tend_listener(&self->listening);
    for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        read_guest(self, player);
    }
    for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        channel *line = &self->guests[player].line;
        if (link->absent != self->told_absent || link->ready != self->told_ready) {
            send_players(self, line);
        }
        if (line->is_open) {
            due = earlier(due, earlier(flush_channel(line), watch_channel(line)));
        }
    }
    self->told_absent = link->absent;
    self->told_ready = link->ready;
    return due;
}

static void tell_guest(remote_seat *guest, tr_wire_message message)
{
    send_message(&guest->line, message);
    tend_soon(&guest->owner->link);
}

/* Nobody may take back an action behind an absent player's back. */
static tr_reply ask_about_undo(remote_seat *guest, const tr_question *question)
{
    const requests *waiting = &guest->waiting;
    if (!guest->line.is_open) {
        return (tr_reply){.kind = TR_REPLY_REFUSE};
    }
    if (!guest->was_asked) {
        const int32_t asker = question->match->history.entries[question->undo_to].player;
        tell_guest(guest, (tr_wire_message){.kind = TR_WIRE_ASKS,
                                            .player = (uint32_t)asker + 1,
                                            .joined = (uint32_t)question->joined});
        guest->was_asked = true;
    }
    if (!waiting->has_answer) {
        return (tr_reply){.kind = TR_REPLY_WAIT};
    }
    /* A guest that knows nothing of joined actions has asked its player about the last alone. */
    const bool is_for_all = waiting->answer.index == (uint32_t)question->undo_to;
    const bool is_for_last =
        waiting->answer.index == (uint32_t)(question->undo_to + question->joined);
    const bool agrees = waiting->answer.kind == TR_WIRE_AGREE && (is_for_all || is_for_last);
    return (tr_reply){.kind = agrees ? TR_REPLY_AGREE : TR_REPLY_REFUSE,
                      .is_for_last_only = !is_for_all};
}

/* Whether it is this player's turn, in the very state that the guest saw. */
static bool is_in_turn(const tr_wire_message *action, const tr_question *question)
{
    const tr_history *history = &question->match->history;
    return history->now.winner == TR_STILL_PLAYING && history->now.player == question->player &&
           action->index == (uint32_t)history->played &&
           action->check == (uint32_t)tr_state_hash(&history->now);
}

static tr_reply poll_guest(tr_seat *seat, const tr_question *question)
{
    remote_seat *guest = (remote_seat *)seat;
    requests *waiting = &guest->waiting;
    if (waiting->has_action && !is_in_turn(&waiting->action, question)) {
        tell_guest(guest,
                   (tr_wire_message){.kind = TR_WIRE_NOT_NOW, .index = waiting->action.index});
        waiting->has_action = false;
    }
    if (question->kind == TR_ASK_UNDO) {
        waiting->wants_undo = false; /* the earlier request comes first */
        return ask_about_undo(guest, question);
    }
    if (question->kind == TR_ASK_ACTION && (waiting->has_action || waiting->forfeits)) {
        const tr_action forfeit = {.kind = TR_FORFEIT, .number = TR_FORFEIT_ABSENT};
        const tr_action action = waiting->has_action ? waiting->action.action : forfeit;
        waiting->has_action = waiting->forfeits = false;
        return (tr_reply){.kind = TR_REPLY_ACTION, .action = action};
    }
    const bool wants_undo = waiting->wants_undo;
    waiting->wants_undo = false;
    return (tr_reply){.kind = wants_undo ? TR_REPLY_ASK_UNDO : TR_REPLY_WAIT,
                      .joined = waiting->joined};
}

static void pass_on_news(tr_seat *seat, const tr_news *news)
{
    remote_seat *guest = (remote_seat *)seat;
    const tr_history *history = &news->match->history;
    note_game(guest->owner, news->match);
    guest->was_asked = guest->waiting.has_answer = false;
    if (news->kind == TR_NEWS_ACTION) {
        const tr_entry *entry = &history->entries[history->played - 1];
        guest->owner->link.ready = 0;
        tell_guest(guest, (tr_wire_message){.kind = TR_WIRE_DID,
                                            .index = (uint32_t)history->played - 1,
                                            .check = entry->check,
                                            .action = entry->action});
    } else if (news->kind == TR_NEWS_REWOUND) {
        guest->owner->link.ready = 0;
        tell_guest(guest,
                   (tr_wire_message){.kind = TR_WIRE_REWIND, .index = (uint32_t)history->played});
    } else if (news->kind == TR_NEWS_UNDO_REFUSED) {
        tell_guest(guest, (tr_wire_message){.kind = TR_WIRE_STANDS});
    }
}

/* The seat lasts as long as its link, from game to game. */
static void leave_seat(tr_seat *seat)
{
    (void)seat;
}

static bool seat_guests(net_link *link, tr_referee *referee, bool offers_draws, tr_error *error)
{
    host *self = (host *)link;
    for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        if (has_player(players_seated_as(referee->match, TR_REMOTE), player)) {
            referee->seats[player] = &self->guests[player].seat;
        }
    }
    return tr_fill_seats(referee->seats, referee->match, offers_draws, error);
}

static void forget_record(host *self)
{
    if (self->kept_for != NULL) {
        forget_invitation(self->kept_for);
    }
    free(self->kept_for);
    self->kept_for = NULL;
}

/* The invitation follows the record, from each game of a match to the next. */
static bool save_hosted_game(net_link *link, journal *log, const tr_match *match, tr_error *error)
{
    host *self = (host *)link;
    if (!journal_save_now(log, match, error)) {
        return false;
    }
    const char *path = journal_path(log);
    if (self->kept_for == NULL || strcmp(self->kept_for, path) != 0) {
        if (!keep_invitation(path, &self->invited, error)) {
            return false;
        }
        remember_game(path);
        forget_record(self);
        self->kept_for = strdup(path);
    }
    return true;
}

static tr_match *start_next_game(net_link *link, const tr_match *current, int32_t *shared)
{
    host *self = (host *)link;
    const uint32_t people =
        players_seated_as(current, TR_HUMAN) | players_seated_as(current, TR_REMOTE);
    if (current->history.now.winner == TR_STILL_PLAYING || link->ready != people) {
        return NULL;
    }
    link->ready = 0;
    tend_soon(link);
    tr_match *next = tr_next_game(current, &link->failure);
    if (next == NULL) {
        link->state = LINK_FAILED;
        return NULL;
    }
    next->started = time(NULL);
    tr_record_free(&self->record);
    note_game(self, next);
    for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        self->guests[player].waiting = (requests){0};
        send_game(self, &self->guests[player].line);
    }
    *shared = -1;
    return next;
}

static void close_host(net_link *link)
{
    host *self = (host *)link;
    close_listener(&self->listening);
    if (self->is_finished) {
        forget_record(self);
    }
    const int64_t deadline = milliseconds_now() + GOODBYE_MS;
    for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        say_goodbye(&self->guests[player].line, deadline);
    }
    tr_record_free(&self->record);
    free(self->kept_for);
    free(self);
}

static int listen_as_invited(tr_endpoint *where, bool takes_any_port, tr_error *error)
{
    const int socket = listen_at(where, error);
    if (socket != NO_SOCKET || errno != EADDRINUSE || !takes_any_port) {
        return socket;
    }
    where->port = 0;
    return listen_at(where, error);
}

static bool invite(host *self, const tr_match *match, const invitation *wanted, tr_error *error)
{
    static const tr_seat_methods methods = {poll_guest, pass_on_news, NULL, leave_seat};
    net_link *link = &self->link;
    link->absent = players_seated_as(match, TR_REMOTE);
    for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        if (!has_player(link->absent, player)) {
            continue;
        }
        self->guests[player] = (remote_seat){.seat = {&methods}, .owner = self};
        tr_code *code = &self->invited.codes[player];
        *code = wanted->codes[player];
        if (code->text[0] == '\0' && !make_code(code, error)) {
            return false;
        }
        if (tr_is_in_game(&match->history.now, player) ||
            match->history.now.winner != TR_STILL_PLAYING) {
            link->awaited |= only_player(player);
        }
    }
    self->invited.listening = wanted->listening;
    self->listening.socket =
        listen_as_invited(&self->invited.listening, wanted->takes_any_port, error);
    self->listening.admit = admit_guest;
    self->listening.context = self;
    self->shown = endpoint_for_guests(self->listening.socket, &self->invited.listening);
    return self->listening.socket != NO_SOCKET;
}

net_link *open_host(const tr_match *match, const invitation *wanted, tr_error *error)
{
    static const link_methods methods = {.tend = tend_host,
                                         .seat = seat_guests,
                                         .save = save_hosted_game,
                                         .take_game = start_next_game,
                                         .close = close_host};
    host *self = calloc(1, sizeof *self);
    if (!(self != NULL ? invite(self, match, wanted, error) : TR_OUT_OF_MEMORY(error))) {
        free(self);
        return NULL;
    }
    self->link.methods = &methods;
    note_game(self, match);
    tend_soon(&self->link);
    return &self->link;
}

const invitation *invitation_of(const net_link *link)
{
    return &((const host *)link)->invited;
}

void add_join_line(tr_text *text, const net_link *link, int32_t player)
{
    const host *self = (const host *)link;
    tr_write_join_line(text, &self->shown, &self->invited.codes[player]);
}

bool is_open_to_network(const net_link *link)
{
    return !is_private(((const host *)link)->listening.socket);
}

void give_up_on_guest(net_link *link, int32_t player)
{
    ((host *)link)->guests[player].waiting.forfeits = has_player(link->absent, player);
}
