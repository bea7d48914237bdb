/* A game being played at the keyboard: what the files of the play screen share. */
#ifndef TR_UI_PLAY_SESSION_H
#define TR_UI_PLAY_SESSION_H

#include "platform/journal.h"
#include "referee/referee.h"
#include "ui/play/board.h"

typedef struct {
    tr_referee referee;
    tr_match *match; /* the referee's */
    journal *log;    /* NULL if none could be made */
    bool is_saved, has_warned;
    tr_error save_error; /* if it is not saved */
    board shown;
    painter picture;

    int32_t earlier_wins[TR_MAX_PLAYERS];
    int choice;          /* on the victory screen */
    int32_t answered_at; /* the number of actions when a guest last answered an offer of a draw */
    int64_t hurried_at;  /* when Space last hurried the computer */
    int64_t pause_ends;  /* no computer is asked for an action before this time */
    keypress early_key;  /* a player's key that came on the computer's turn, or INPUT_NONE */
    int64_t type_ahead_ends;
    bool paused;     /* while computers are watched */
    bool has_notice; /* the message is one that is given only once */
} session;

/*
 * Takes the referee's match and seats, which must be filled, and the journal. Earlier wins carry
 * over; zero the session before the first.
 */
void session_begin(session *game, const tr_referee *referee, journal *log, const char *notice);

/* Frees them, and leaves an exit message on how to go on. */
void session_end(session *game);

/* Saves. The first failure is told in the board's message. */
void session_save(session *game);

/* Its two halves, for saving before an action is shown, and warning after. */
void session_write(session *game);
void session_warn_if_unsaved(session *game);

/* NULL before the first action. */
const tr_entry *last_entry(const session *game);

int32_t count_people(const tr_match *match);
bool is_persons_turn(const session *game);

/* With this game's result, once it is shown. */
void session_score(const session *game, int32_t score[TR_MAX_PLAYERS]);

#endif
