/* `check` as a screen, and a student's code at work in a game. */
#ifndef TR_UI_SCREENS_CHECK_CHECK_H
#define TR_UI_SCREENS_CHECK_CHECK_H

#include "teaching/check/marks.h"
#include "ui/widgets/widgets.h"

/* Asks which file, and shows its marks. */
void ui_check(void);

/* They follow the file as it is saved. */
void ui_check_file(const char *path);

/* A mark's call, answers, advice and picture, scrolled by `scroll` rows. Returns its height. */
int draw_mark(rect area, const tr_exercise_mark *mark, int scroll);

/* Opens its case in the inspector, or else its lesson. */
void open_mark(painter behind, const tr_exercise_mark *mark);
bool opens_inspector(const tr_exercise_mark *mark);

#endif
