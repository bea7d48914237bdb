/* A game being played at the keyboard: what the files of the play screen share. */
#ifndef TR_UI_PLAY_SESSION_H
#define TR_UI_PLAY_SESSION_H

#include "computer/opponent.h"
#include "platform/journal.h"
#include "ui/play/board.h"

typedef struct {
    tr_match *match;
    journal *log; /* NULL if none could be made */
    bool is_saved, has_warned;
    board shown;
    painter picture;
    tr_opponent *opponents[TR_LEVEL_COUNT];

    int32_t earlier_wins[TR_MAX_PLAYERS];
    int32_t latest_turn; /* of the last action that did anything, even if since undone */
    int choice;          /* on the victory screen */
    int64_t hurried_at;  /* when Space last hurried the computer */
    bool paused;         /* while computers are watched */
    bool has_notice;     /* the message is one that is given only once */
} session;

/* Takes the match and the journal. Earlier wins carry over; zero the session before the first. */
void session_begin(session *game, tr_match *match, journal *log, const char *notice);

/* Frees them, and leaves a parting line on how to go on. */
void session_end(session *game);

/* Plays, saves, and only then shows. */
void session_play(session *game, tr_action action);

/* Saves. The first failure is told in the board's message. */
void session_save(session *game);

int32_t count_people(const tr_match *match);
bool is_persons_turn(const session *game);

/* With this game's result, once it is shown. */
void session_score(const session *game, int32_t score[TR_MAX_PLAYERS]);

#endif
