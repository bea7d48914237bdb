/* Following the driver on the play screen: its steps, its pauses and its questions. */
#ifndef TR_UI_SCREENS_PLAY_TURNS_H
#define TR_UI_SCREENS_PLAY_TURNS_H

#include "ui/screens/play/session.h"

/* Shows what the driver has just done, at a pace that people can follow. */
void show_step(session *game, tr_step step, const tr_state *before, const tr_outcome *outcome);

/* True while short work, or a key typed ahead, is seen through without a frame or another key. */
bool goes_straight_on(session *game, tr_step step);

/* Puts any question about an undo or a draw to the people here. False if there is none. */
bool ask_open_question(session *game);

/* Plays an action that follows from the last with no new choice. Undo takes both back. */
void play_joined(session *game, tr_action action);

/* Call it after a person's shot. */
void end_turn_if_spent(session *game);

/* Back to before a person's last action. More than a slip needs the opponent's consent. */
void undo(session *game);

/* Forward again, to the next point where a person has a choice. */
void redo(session *game);

/* Starts the pause before a computer's next action again. Call it after the picture changes. */
void restart_pause(session *game);
bool is_pausing(const session *game);

/* Lets a computer act at once, even while the game is paused. */
void end_pause(session *game);

/* The same, and `key` counts when the person's turn comes. */
void keep_early_key(session *game, keypress key);

#endif
