/* A game being played at the keyboard: what the files of the play screen share. */
#ifndef TR_UI_SCREENS_PLAY_SESSION_H
#define TR_UI_SCREENS_PLAY_SESSION_H

#include "core/missions/par.h"
#include "core/referee/statistics.h"
#include "system/playing/driver.h"
#include "ui/board/board.h"

/* What the end screen shows. */
typedef struct {
    bool is_ready; /* false while the game goes on */
    tr_statistics figures;
    bool has_tally;
    int32_t tally[TR_MAX_PLAYERS]; /* head to head, with this game */
    int choice;
} recap;

/* What the people here were last told of the other terminals. */
typedef struct {
    bool was_over; /* as another screen opened over the game */
    bool was_needed, had_trouble;
} link_news;

/* One visit to a mission, with all its tries. */
typedef struct {
    tr_mission *mission;
    tr_proof *proof; /* {0} until it is needed */
    int retries, hints;
    int stars, best; /* of the try that has ended, and of the visit */
    int choice;
    bool is_reviewed, shows_solution;
    bool has_next, wants_next;
} mission_attempt;

typedef struct {
    game_driver *driver;
    mission_attempt *attempt; /* NULL unless the game is a mission */
    tr_match *match;          /* the driver's */
    void (*watch_replay)(tr_match *match);
    const char *notice; /* for the first game */
    link_news told;
    board shown;
    painter picture;

    recap ending;
    int32_t counted;      /* the winner, as the head-to-head tally has it */
    tr_error tally_error; /* "" unless that could not be saved */
    int32_t answered_at;  /* the number of actions when a guest last answered an offer of a draw */
    int64_t hurried_at;   /* when Space last hurried the computer */
    int64_t pause_ends;   /* no computer is asked for an action before this time */
    keypress early_key;   /* a player's key that came on the computer's turn, or INPUT_NONE */
    int64_t type_ahead_ends;
    int64_t drawn_at; /* when the screen last gave way to keys */
    bool paused;      /* while computers are watched */
    bool has_notice;  /* the message is one that is given only once */
} session;

/* Shows the game that the driver has taken up, with any notices. */
void session_begin(session *game);

/* Puts a win in the tally, or takes out one that was undone. It is quick if there is neither. */
void count_result(session *game);

/* Leaves an exit message on how to go on. */
void session_end(session *game);

/* Puts in the board's message any news of the record, and the first failure to save. */
void tell_of_saving(session *game);

/* NULL before the first action. */
const tr_entry *last_entry(const session *game);

bool is_persons_turn(const session *game);

/* Whether only computers are left, and so nobody would miss a turn. */
bool can_skip_to_end(const session *game);

/* Whether a guest's link has failed for good, as when another terminal has taken its seat. */
bool is_cut_off(const session *game);

/* The person here who will move next, or -1 if none is left in the game. */
int32_t next_person(const session *game);

#endif
