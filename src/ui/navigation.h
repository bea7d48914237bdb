/* The ways in to the screens that are not games. Call each between ui_open and ui_close. */
#ifndef TR_UI_NAVIGATION_H
#define TR_UI_NAVIGATION_H

#include "core/game/options.h"
#include "teaching/lessons/built_in_lessons.h"
#include "teaching/lessons/progress.h"

void ui_menu(const tr_options *options);

/* Works on a copy of `map`, which load_map found as `source`. The options are for playing on it. */
void ui_lab(const tr_map *map, const char *source, const tr_options *options);

/* The list of built-in lessons. It first takes the one of that index, unless it is TR_NO_LESSON. */
void ui_learn(int first);

/* Takes a lesson from its first page that is not done, and saves `progress` as it changes. */
void ui_take_lesson(const tr_lesson *lesson, tr_progress *progress);

#endif
