/* What the lab's loop does for a key or the mouse. */
#ifndef TR_UI_SCREENS_LAB_ACTIONS_H
#define TR_UI_SCREENS_LAB_ACTIONS_H

#include "ui/screens/lab/state.h"

/* input.c */
void explore(lab_state *lab, keypress key);
void build_with(lab_state *lab, keypress key);

/* False if `key` is for something else to deal with. */
bool use_mouse(lab_state *lab, keypress key);

/* saving.c */
void suggest_save_name(lab_state *lab, const char *source);
void save_lab_map(lab_state *lab);

/* A copy for a game, which the caller frees. If it cannot be played, the lab says why. */
bool copy_lab_map(lab_state *lab, tr_map *map);

/* Asks, if anything would be lost. */
bool may_leave_lab(lab_state *lab);

/* Saves any changes under a new name, for when the program must end. */
void rescue_lab_map(const lab_state *lab);

/* own_code_page.c: with a tank like `plan`. False if the user asks to leave altogether. */
bool ui_own_code_page(const tr_map *map, const tr_tank_plan *plan);

#endif
