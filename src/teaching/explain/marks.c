/* Building a list of marks. */
#include "teaching/explain/marks.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"

void tr_add_mark(tr_marks *marks, tr_mark mark)
{
    if (TR_RESERVE(marks->items, marks->capacity, marks->count + 1)) {
        marks->items[marks->count++] = mark;
    } else {
        marks->failed = true;
    }
}

void tr_add_marks(tr_marks *marks, const tr_marks *more)
{
    for (int32_t i = 0; i < more->count; i++) {
        tr_add_mark(marks, more->items[i]);
    }
    marks->failed = marks->failed || more->failed;
}

void tr_marks_free(tr_marks *marks)
{
    free(marks->items);
    *marks = (tr_marks){0};
}

void tr_mark_box(tr_marks *marks, tr_mark_kind kind, tr_real_box box)
{
    tr_add_mark(marks, (tr_mark){kind, TR_FORM_BOX, .at = box});
}

void tr_mark_circle(tr_marks *marks, tr_mark_kind kind, tr_real_point centre, double radius)
{
    const tr_real_box around = {centre.x - radius, centre.y - radius, centre.x + radius,
                                centre.y + radius};
    tr_add_mark(marks, (tr_mark){kind, TR_FORM_CIRCLE, .at = around});
}

void tr_mark_line(tr_marks *marks, tr_mark_kind kind, tr_real_point from, tr_real_point to)
{
    tr_add_mark(marks, (tr_mark){kind, TR_FORM_LINE, .at = {from.x, from.y, to.x, to.y}});
}

void tr_mark_point(tr_marks *marks, tr_mark_kind kind, tr_real_point point)
{
    tr_add_mark(marks, (tr_mark){kind, TR_FORM_POINT, .at = {point.x, point.y, point.x, point.y}});
}

void tr_label_mark(tr_marks *marks, const char *label)
{
    if (marks->failed) {
        return;
    }
    tr_mark *mark = &marks->items[marks->count - 1];
    size_t length = strlen(label);
    /* A byte 10xxxxxx continues a character. */
    while (length >= sizeof mark->label || (label[length] & 0xC0) == 0x80) {
        length--;
    }
    memcpy(mark->label, label, length);
    mark->label[length] = '\0';
}

const tr_mark *tr_find_mark(const tr_marks *marks, tr_mark_kind kind)
{
    for (int32_t i = 0; i < marks->count; i++) {
        if (marks->items[i].kind == kind) {
            return &marks->items[i];
        }
    }
    return NULL;
}

/* qsort need not keep equals in order. */
void tr_sort_marks(tr_marks *marks)
{
    tr_marks sorted = {.failed = marks->failed};
    for (tr_mark_kind kind = 0; kind < TR_MARK_KIND_COUNT; kind++) {
        for (int32_t i = 0; i < marks->count; i++) {
            if (marks->items[i].kind == kind) {
                tr_add_mark(&sorted, marks->items[i]);
            }
        }
    }
    tr_marks_free(marks);
    *marks = sorted;
}
