/* The words beside the inspector's picture. Each part takes the rows that it needs from `room`. */
#ifndef TR_UI_INSPECTOR_PANEL_H
#define TR_UI_INSPECTOR_PANEL_H

#include "teaching/explain/inspection.h"
#include "ui/widgets/pager.h"

typedef struct {
    int32_t page, count, deciding;
} page_bar;

/* From the top: the stage, the page's number, and a bar that shows how far along that is. */
void draw_progress(rect *room, const char *stage, page_bar pages);

/*
 * Where left, right, the page keys, the wheel or a click lead, for a bar as wide as `area`. It may
 * be off either end. Any other key stays on the page.
 */
int32_t turned_page(page_bar bar, rect area, keypress key);

/* From the top, if the window has rows to spare: the stages around this one. */
void draw_stages(rect *room, const tr_story *story, int32_t page);

/* From the top: the title, the working, the sentence and the function. */
void draw_explanation(rect *room, const tr_explanation *explanation, bool decides, pager *scroll);

/* From the bottom: what the other physics makes of it. */
void draw_comparison(rect *room, const tr_inspection *inspection, tr_physics shown);

#endif
