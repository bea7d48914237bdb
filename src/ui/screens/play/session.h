/* A game being played at the keyboard: what the files of the play screen share. */
#ifndef TR_UI_SCREENS_PLAY_SESSION_H
#define TR_UI_SCREENS_PLAY_SESSION_H

#include "core/referee/statistics.h"
#include "system/net/link.h"
#include "ui/screens/play/board.h"

/* What the end screen shows. */
typedef struct {
    bool is_ready; /* false while the game goes on */
    tr_statistics figures;
    bool has_tally;
    int32_t tally[TR_MAX_PLAYERS]; /* head to head, with this game */
    int choice;
} recap;

/* See remote.c. */
typedef struct {
    timer task;
    bool is_away;                /* another screen is open, and the referee runs unseen */
    bool was_over, has_moved_on; /* as that screen opened; and since */
    bool was_needed, had_trouble;
} link_watch;

typedef struct {
    tr_referee referee;
    tr_match *match; /* the referee's */
    journal *log;    /* NULL if none could be made */
    net_link *link;  /* NULL if every player is here */
    link_watch watch;
    bool is_saved, has_warned;
    tr_error save_error; /* if it is not saved */
    board shown;
    painter picture;

    recap ending;
    int32_t answered_at; /* the number of actions when a guest last answered an offer of a draw */
    int64_t hurried_at;  /* when Space last hurried the computer */
    int64_t pause_ends;  /* no computer is asked for an action before this time */
    keypress early_key;  /* a player's key that came on the computer's turn, or INPUT_NONE */
    int64_t type_ahead_ends;
    bool paused;     /* while computers are watched */
    bool began_over; /* a linked game that was joined again after its end is not counted twice */
    bool has_notice; /* the message is one that is given only once */
} session;

/* Takes the referee's match and seats, which must be filled, and the journal. Zero it first. */
void session_begin(session *game, const tr_referee *referee, journal *log, const char *notice);

/* Frees them, counts the result, and leaves an exit message on how to go on. */
void session_end(session *game);

/* Saves. The first failure is told in the board's message. */
void session_save(session *game);

/* Its two halves, for saving before an action is shown, and warning after. */
void session_write(session *game);
void session_warn_if_unsaved(session *game);

/* NULL before the first action. */
const tr_entry *last_entry(const session *game);

bool is_persons_turn(const session *game);

/* Fills the empty seats. If it cannot, it says why over `behind`, and closes them all. */
bool seat_players(painter behind, tr_referee *referee);

#endif
