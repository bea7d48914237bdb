/* The seat through which a guest's referee hears the host, and the person here reaches it. */
#include "system/net/guest_parts.h"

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
        *reply = (tr_reply){.kind = TR_REPLY_ASK_UNDO};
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
    if (news->kind != TR_NEWS_UNDO_REFUSED && news->kind != TR_NEWS_END) {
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

const tr_seat_methods host_seat_methods = {poll_host, follow_game, send_action, leave_seat};
