/* The ways in to the full-screen game. */
#ifndef TR_UI_UI_H
#define TR_UI_UI_H

#include "core/game/match.h"
#include "core/game/options.h"
#include "core/missions/par.h"
#include "teaching/lessons/built_in_lessons.h"
#include "teaching/lessons/progress.h"

/*
 * Takes over the terminal, or says why it cannot. Load files first, so that their errors reach a
 * plain terminal. Then call one of the screens, then ui_close.
 */
bool ui_open(bool ascii, tr_error *error);

/* Gives the terminal back and prints any exit message. Returns the exit status. */
int ui_close(void);

/* The screens, in navigation.c and missions.c. Those of a game are in games.h. */

void ui_menu(const tr_options *options);

/* Works on a copy of `map`, which load_map found as `source`. The options are for playing on it. */
void ui_lab(const tr_map *map, const char *source, const tr_options *options);

void ui_missions(void);

/* Plays it, and any next ones, which replace it. `proof` is the puzzle's, or {0} if it carries its
 * par. */
void ui_take_mission(tr_mission *mission, tr_proof *proof);

/* The list of built-in lessons. It first takes the one of that index, unless it is TR_NO_LESSON. */
void ui_learn(int first);

/* Takes a lesson from its first page that is not done, and saves `progress` as it changes. */
void ui_take_lesson(const tr_lesson *lesson, tr_progress *progress);

#endif
