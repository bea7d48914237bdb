/*
 * A seat is where a player's actions come from: a person, a computer level, a child process or a
 * socket. A kind of seat is a struct that begins with a tr_seat, and a table of these methods.
 * No method ever blocks.
 */
#ifndef TR_CORE_REFEREE_SEAT_H
#define TR_CORE_REFEREE_SEAT_H

#include "core/game/match.h"

typedef enum {
    TR_ASK_NOTHING, /* the seat may still tend its pipe or socket, and ask for an undo */
    TR_ASK_ACTION,  /* if the state has a draw on offer, the action is the answer */
    TR_ASK_UNDO,    /* may the action at `undo_to` and all after it be taken back? */
} tr_question_kind;

typedef struct {
    tr_question_kind kind;
    const tr_match *match;
    int32_t player;  /* who is asked: one seat may serve several players */
    bool is_new;     /* this is the first poll with this question, so a turn or a clock may begin */
    int32_t undo_to; /* an index in the history */
    int32_t joined;  /* the asker's actions after that one */
} tr_question;

typedef enum {
    TR_REPLY_WAIT,     /* nothing yet; the seat has arranged to be woken */
    TR_REPLY_BUSY,     /* it did a slice of work, and wants another poll at once */
    TR_REPLY_ACTION,   /* to TR_ASK_ACTION. To forfeit, give a TR_FORFEIT with its reason */
    TR_REPLY_GARBLED,  /* to TR_ASK_ACTION: an answer that is no action. It counts as refused */
    TR_REPLY_AGREE,    /* to TR_ASK_UNDO */
    TR_REPLY_REFUSE,   /* likewise; or at any time, to a guest's referee: the host has refused */
    TR_REPLY_ASK_UNDO, /* at any time: this player wants their last action back */
    TR_REPLY_REWIND,   /* at any time, to a guest's referee: the host has gone back to `undo_to` */
} tr_reply_kind;

/* {0} is to wait with no time limit. */
typedef struct {
    tr_reply_kind kind;
    int32_t milliseconds; /* WAIT: poll again after this long at most; 0 is no limit */
    int32_t percent;      /* BUSY: how much of the map is solved, or -1 if it is only thinking */
    tr_action action;
    uint32_t check; /* ACTION, to a guest's referee: the host's tr_entry check after it */
    int32_t undo_to;
    int32_t joined;        /* ASK_UNDO: how many actions before the last one go with it */
    bool is_for_last_only; /* AGREE: the seat knew nothing of those */
} tr_reply;

typedef enum {
    TR_NEWS_START,        /* a game begins or is resumed; its history holds whatever came before */
    TR_NEWS_ACTION,       /* anyone's, blocked and refused ones too */
    TR_NEWS_REWOUND,      /* by undo or redo, the history now stands at another action */
    TR_NEWS_UNDO_REFUSED, /* the request is closed, and nothing changed */
    TR_NEWS_END,          /* it follows the action that decided the game */
} tr_news_kind;

typedef struct {
    tr_news_kind kind;
    const tr_match *match;     /* as it is afterwards */
    int32_t player;            /* who is told */
    const tr_outcome *outcome; /* of an action; otherwise NULL */
} tr_news;

typedef struct tr_seat tr_seat;

typedef struct {
    tr_reply (*poll)(tr_seat *seat, const tr_question *question);
    void (*tell)(tr_seat *seat, const tr_news *news); /* may be NULL */

    /* Queues an action from the keyboard or input; false if full. NULL if the seat takes none. */
    bool (*submit)(tr_seat *seat, tr_action action);
    void (*close)(tr_seat *seat); /* frees it */
} tr_seat_methods;

struct tr_seat {
    const tr_seat_methods *methods;
};

#endif
