/*
 * The one driver of a game. It polls the referee, saves whatever changed, and goes from each game
 * of a match to the next. What is shown, and how it waits, are up to a front end:
 *
 *     game_driver game = {.referee.match = match};
 *     if (record_game(&game, path, &error) && seat_players(&game, &error)) {
 *         run_game(&game, &my_front_end, &mine);
 *     }
 *     close_game(&game);
 */
#ifndef TR_SYSTEM_PLAYING_DRIVER_H
#define TR_SYSTEM_PLAYING_DRIVER_H

#include "system/net/link.h"
#include "system/runner/bot_seat.h"

/* Each is handed run_game's `context`. All but `wait` may be NULL. */
typedef struct {
    /* A game begins or goes on. Its first `known` actions were in the game that it replaces. */
    void (*enter)(void *context, int32_t known);

    /* That game is about to be replaced or left. */
    void (*leave)(void *context);

    /* While this is true, no seat is asked for an action. */
    bool (*holds)(void *context);

    /* After each step, which is saved already. The last two are set only for TR_STEP_PLAYED. */
    void (*show)(void *context, tr_step step, const tr_state *before, const tr_outcome *outcome);

    /* Between steps: takes input, or sleeps until woken or `deadline`. False to leave the game. */
    bool (*wait)(void *context, tr_step step, int64_t deadline);

    /* The link has news. This runs inside whichever wait is sleeping. */
    void (*hear_link)(void *context);

    /* The next game could not be started, so this one stays. */
    void (*fail)(void *context, const tr_error *error);
} front_end;

/* Start from {0} but for the first group. It owns the match, the seats, the journal and the link.
 */
typedef struct {
    tr_referee referee; /* set its match, and any limits */
    net_link *link;     /* NULL if every player is here */
    bot_lineup *bots;   /* borrowed; NULL unless the command line named some */
    bool offers_draws;  /* computers do, when they see no way forward */
    bool varies_brawls; /* each next game is a fresh brawl: see tr_sequel */

    journal *log; /* NULL if the game is not recorded */
    bool is_resumed;
    bool is_unsaved; /* the last save failed, with `save_error` */
    tr_error save_error;
    bool is_in_background;

    /* The driver's own. */
    const front_end *front;
    void *context;
    timer news;
    bool has_warned, has_moved_on;
} game_driver;

/* Setting up. After a failure there is nothing to do but close_game. */

/* Gives a new game a record at `path`; or with NULL, in the state folder. */
bool record_game(game_driver *game, const char *path, tr_error *error);

/* Reads the match from its record. `notice->message` is "" or something to tell the players. */
bool resume_game(game_driver *game, const char *path, tr_error *notice, tr_error *error);

/* Fills the empty seats, by way of the link if there is one. */
bool seat_players(game_driver *game, tr_error *error);

/*
 * In place of those three for a guest, whose match stays NULL until the host has sent it. `path`
 * may be NULL. False if the link has failed, or the game cannot be recorded.
 */
bool receive_game(game_driver *game, const char *path, tr_error *error);

void close_game(game_driver *game);

/* Playing */

/* Until the front end leaves. Returns the last step. */
tr_step run_game(game_driver *game, const front_end *front, void *context);

enum {
    NO_INPUT = -1
};

/*
 * For a game with no person in it. It stops early on a signal, or once the descriptor `stop` can be
 * read. `progress`, if not NULL, is called between steps. TR_STEP_OVER if it reached the end.
 */
tr_step run_unattended(game_driver *game, int stop, void (*progress)(void *context), void *context);

/* The driver saves by itself. This is for a record that must exist before or after run_game. */
bool save_game(game_driver *game);

/* True once, after the first save that fails. */
bool take_save_warning(game_driver *game);

/* For a front end's `wait`: what the people here can do. */

/* Plays an action for the player to move, and shows it. A guest waits a moment for the host. */
void play_action(game_driver *game, tr_action action);

/* As the referee's own. */
tr_undo_result undo_action(game_driver *game);
tr_undo_result redo_action(game_driver *game);

/* The set of people here whose consent to an undo is awaited, and the answer of them all. */
uint32_t players_asked_to_undo(const game_driver *game);
tr_undo_result answer_undo(game_driver *game, bool agrees);

/* Once the game is over. With a link, the next starts only when every person has asked for it. */
void ask_for_next_game(game_driver *game);

/* Likewise, against the level after tr_beaten_level. Not with a link. */
void ask_for_next_level(game_driver *game);

/*
 * Between these two calls the game goes on inside any wait, and is saved but not shown, so that
 * another screen holds up no other terminal. The second is true if it has changed meanwhile.
 */
void move_to_background(game_driver *game);
bool move_to_foreground(game_driver *game);

#endif
