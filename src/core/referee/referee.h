/*
 * The referee asks seats for actions, plays them, enforces the limits and the undo policy, and
 * tells every seat what happened. It never waits: system/playing/driver.h polls it in a loop.
 */
#ifndef TR_CORE_REFEREE_REFEREE_H
#define TR_CORE_REFEREE_REFEREE_H

#include "core/referee/seat.h"

enum {
    /* A bot forfeits at either of these. */
    TR_MOST_FAILURES_IN_A_ROW = 20,
    TR_MOST_ACTIONS_IN_A_TURN = 200,

    /* The round limit of a game that nobody watches. */
    TR_ROUNDS_FOR_A_DRAW = 200,
};

/* 0 is no limit. */
typedef struct {
    int32_t rounds;            /* after this many the game is a draw, and is recorded as one */
    int32_t unattended_rounds; /* after this many with no person to move, it is left unfinished */
} tr_limits;

typedef enum {
    TR_STEP_WAITING,      /* poll again when woken, or after `milliseconds` if that is not 0 */
    TR_STEP_BUSY,         /* poll again at once */
    TR_STEP_PLAYED,       /* an action; the outcome is filled in */
    TR_STEP_REWOUND,      /* the history stands at another action */
    TR_STEP_UNDO_REFUSED, /* someone said no */
    TR_STEP_OVER,         /* as WAITING, but the game has a result; only an undo can follow */
    TR_STEP_UNATTENDED,   /* see tr_limits */
    TR_STEP_FULL,         /* the history has TR_MAX_ACTIONS, or memory has run out */
    TR_STEP_DISPUTED,     /* a guest's game differs from the host's; nothing was played */
} tr_step;

/* Set the first group, leave the rest 0, and begin. It owns nothing that must be freed. */
typedef struct {
    tr_match *match;
    tr_seat *seats[TR_MAX_PLAYERS]; /* by player; NULL for one who has no tank */
    tr_limits limits;
    /* Another referee decides: this one verifies its actions and follows its undos. */
    bool is_guest;
    bool forgets; /* it keeps only the latest actions, so it has no record, no undo and no end */
    bool is_held; /* while this is set, seats are polled, but none is asked for an action */

    /* From the latest poll. */
    int32_t milliseconds;
    int32_t percent; /* as in a tr_reply */

    /* While any player's consent is awaited, play stands still. */
    bool awaits_consent[TR_MAX_PLAYERS];
    int32_t undo_to; /* the index of the action in question, or last undone or redone */
    int32_t joined;  /* how many of its player's actions after that one go with it */

    /* The referee's own. */
    tr_question_kind asked[TR_MAX_PLAYERS];
    bool spares_joined; /* someone has agreed only to the last of them */
    int32_t attended_round;
    int32_t failures[TR_MAX_PLAYERS]; /* in a row */
    int32_t answers[TR_MAX_PLAYERS];  /* in this turn */
} tr_referee;

/* A limit of `rounds`, counted from when any ring has closed. */
int32_t tr_rounds_after_ring(const tr_setup *setup, int32_t rounds);

/* Tells the seats that the game starts, or goes on, from where its history stands. */
void tr_referee_begin(tr_referee *referee);

/* Polls each seat once, and does at most one thing. `outcome` is filled in only if it played. */
tr_step tr_referee_poll(tr_referee *referee, tr_outcome *outcome);

/* Whether the game waits for an action that tr_referee_submit must bring. */
bool tr_referee_wants_input(const tr_referee *referee);

/* Hands an action to that player's seat, for a later poll. False if the seat does not take it. */
bool tr_referee_submit(tr_referee *referee, int32_t player, tr_action action);

/*
 * Plays an action now, for a caller that has no seats. After the game's end it is refused, and not
 * recorded. False, with nothing played, for what TR_STEP_FULL means.
 */
bool tr_referee_play(tr_referee *referee, tr_action action, tr_outcome *outcome);

/* Stands the history at `played` actions, which may be more than now, and tells the seats. */
void tr_referee_rewind(tr_referee *referee, int32_t played);

/* Undo */

enum {
    TR_ANYONE_HERE = -1 /* for a player: whichever person at this keyboard acted last */
};

typedef enum {
    TR_UNDO_NOTHING, /* there is nothing to take back or bring back */
    TR_UNDO_DONE,
    TR_UNDO_ASKED, /* see `awaits_consent`; a guest also waits for the host's rewind */
    TR_UNDO_REFUSED,
} tr_undo_result;

/*
 * Asks to go back to before that player's last action, and any that it is joined to. Every other
 * person must agree, unless all are at this keyboard and it is a practice game or the actions are
 * steps that showed nothing new.
 */
tr_undo_result tr_referee_undo(tr_referee *referee, int32_t player);

/* Answers for a player whose consent is awaited. Seats may answer in their replies instead. */
tr_undo_result tr_referee_consent(tr_referee *referee, int32_t player, bool agrees);

/* Forward again, to the next point where a person has a choice. Not with a remote player. */
tr_undo_result tr_referee_redo(tr_referee *referee);

#endif
