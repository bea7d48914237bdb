/* Letting the referee run behind the play screen, at a pace that people can follow. */
#ifndef TR_UI_SCREENS_PLAY_TURNS_H
#define TR_UI_SCREENS_PLAY_TURNS_H

#include "ui/screens/play/session.h"

/*
 * Polls the referee, shows what happened, and puts any question about a draw or an undo to the
 * people here. Returns how long the screen may then wait for a key.
 */
int run_referee(session *game);

/* Plays a person's action, saves, and only then shows. */
void session_play(session *game, tr_action action);

/* Starts the pause before a computer's next action again. Call it after the picture changes. */
void restart_pause(session *game);

/* Lets a computer act at once, even while the game is paused. */
void end_pause(session *game);

/* The same, and `key` counts when the person's turn comes. */
void keep_early_key(session *game, keypress key);

/* Whether only computers are left, and so nobody would miss a turn. */
bool can_skip_to_end(const session *game);

/* The person here who will move next, or -1 if none is left in the game. */
int32_t next_person(const session *game);

#endif
