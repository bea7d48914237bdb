/* `check` as a screen, and a student's code at work in a game. */
#ifndef TR_UI_SCREENS_CHECK_CHECK_H
#define TR_UI_SCREENS_CHECK_CHECK_H

#include "teaching/check/grades.h"
#include "ui/widgets/widgets.h"

/* Asks which file, and shows its marks. */
void ui_check(void);

/* They follow the file as it is saved. */
void ui_check_file(const char *path);

/* A mark's call, answers, advice and picture, scrolled by `scroll` rows. Returns its height. */
int draw_grade(rect area, const tr_grade *grade, int scroll);

/* Opens its case in the inspector, or else its lesson. */
void open_grade(painter behind, const tr_grade *grade);
bool opens_inspector(const tr_grade *grade);

#endif
