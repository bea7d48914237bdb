/* One function's grade: its call, the answers, advice and a picture. */
#ifndef TR_UI_INSPECTOR_GRADE_PANEL_H
#define TR_UI_INSPECTOR_GRADE_PANEL_H

#include "teaching/check/grade_report.h"
#include "ui/widgets/pager.h"

void draw_grade(rect area, const tr_grade *grade, pager *scroll);

/* The fewest rows that show all of it. */
int grade_height(const tr_grade *grade, int width);

/* Its call in brief, and the answers, from the top of `*room`. */
void put_call(rect *room, const tr_grade *grade);

/* The graph, any close-up, and the key. If only one graph fits, `prefers_close_up` chooses. */
void draw_case(rect area, const tr_case_picture *picture, bool prefers_close_up);

/* The room that it takes, within `width` columns. Both graphs count if they fit side by side. */
rect case_size(const tr_case_picture *picture, int width);

#endif
