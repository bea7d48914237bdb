/* What the writers of pages share. */
#include "teaching/explain/pages.h"

#include <math.h>

void tr_show_addition(tr_explanation *page, const char *axis, double from, double by, tr_digits sum)
{
    tr_show_sum(page, "%s: %s %c %s = %s", axis, tr_figure(from).text, by < 0 ? '-' : '+',
                tr_figure(fabs(by)).text, sum.text);
}

tr_real_point tr_real_point_along(const tr_trace_entry *slab, double distance)
{
    return tr_real_point_ahead(slab->point, slab->slab.direction, distance - slab->slab.start);
}

void tr_mark_leg(const tr_draft *draft, tr_explanation *page, tr_real_point end)
{
    /* A stepped ray is its points, and nothing between them. */
    if (draft->leg != NULL && draft->subject == NULL) {
        tr_mark_line(&page->marks, TR_MARK_PATH, draft->leg->point, end);
    }
}
