/* One function's grade: its call, the answers, advice and a picture. */
#ifndef TR_UI_SHARED_GRADE_PANEL_H
#define TR_UI_SHARED_GRADE_PANEL_H

#include "teaching/check/grade_report.h"
#include "ui/widgets/pager.h"

void draw_grade(rect area, const tr_grade *grade, pager *scroll);

/* The fewest rows that show all of it. */
int grade_height(const tr_grade *grade, int width);

#endif
