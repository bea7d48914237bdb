/* The words beside the inspector's picture. Each part takes the rows that it needs from `room`. */
#ifndef TR_UI_INSPECTOR_PANEL_H
#define TR_UI_INSPECTOR_PANEL_H

#include "teaching/explain/inspection.h"
#include "ui/widgets/pager.h"

/* From the top: the stage, the page's number, and a bar that shows how far along that is. */
void draw_progress(rect *room, const tr_story *story, int32_t page);

/* The page that a click on that bar, at column `x` of `panel`, leads to. */
int32_t page_on_bar(rect panel, const tr_story *story, int x);

/* From the top, if the window has rows to spare: the stages around this one. */
void draw_stages(rect *room, const tr_story *story, int32_t page);

/* From the top: the title, the working, the sentence and the function. */
void draw_explanation(rect *room, const tr_explanation *explanation, bool decides, pager *scroll);

/* From the bottom: what the other physics makes of it. */
void draw_comparison(rect *room, const tr_inspection *inspection, tr_physics shown);

#endif
