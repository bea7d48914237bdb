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

void tr_mark_slab(tr_marks *marks, const tr_arena *arena, bool is_x, double low, double high,
                  const char *caption)
{
    const tr_real_box all = tr_real_box_of(arena->bounds);
    const tr_real_box strip =
        is_x ? (tr_real_box){low, all.y0, high, all.y1} : (tr_real_box){all.x0, low, all.x1, high};
    const tr_real_point near = {strip.x0, strip.y0};
    const tr_real_point far = {strip.x1, strip.y1};
    const tr_real_point upper_left = {strip.x0, strip.y1};
    const tr_real_point lower_right = {strip.x1, strip.y0};
    const tr_real_point middle = tr_real_centre(strip);
    tr_mark_box(marks, TR_MARK_SLAB, strip);
    tr_mark_line(marks, TR_MARK_GUIDE, near, is_x ? upper_left : lower_right);
    tr_mark_line(marks, TR_MARK_GUIDE, is_x ? lower_right : upper_left, far);
    tr_mark_point(marks, TR_MARK_CAPTION,
                  is_x ? (tr_real_point){middle.x, all.y1} : (tr_real_point){all.x0, middle.y});
    tr_caption_mark(marks, caption);
}

void tr_mark_grid(tr_marks *marks, const tr_arena *arena)
{
    const int most_across = 32;
    const tr_length size = arena->cell_size;
    if (size <= 0 || tr_longer_side(arena) / size > most_across) {
        return;
    }
    for (tr_length y = 0; y < arena->bounds.y1; y += size) {
        for (tr_length x = y / size % 2 * size; x < arena->bounds.x1; x += 2 * size) {
            const tr_box cell = tr_box_at((tr_point){x, y}, size, size);
            tr_mark_box(marks, TR_MARK_GRID, tr_real_box_of(tr_intersection(cell, arena->bounds)));
        }
    }
}

static void copy_words(char *to, size_t size, const char *words)
{
    size_t length = strlen(words);
    /* A byte 10xxxxxx continues a character. */
    while (length >= size || (words[length] & 0xC0) == 0x80) {
        length--;
    }
    memcpy(to, words, length);
    to[length] = '\0';
}

void tr_label_mark(tr_marks *marks, const char *label)
{
    if (!marks->failed) {
        copy_words(marks->items[marks->count - 1].label, sizeof marks->items->label, label);
    }
}

void tr_caption_mark(tr_marks *marks, const char *caption)
{
    if (!marks->failed) {
        copy_words(marks->items[marks->count - 1].caption, sizeof marks->items->caption, caption);
    }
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

tr_point tr_lean_of(tr_real_point point, const tr_mark *moving)
{
    return (tr_point){moving != NULL && point.x >= moving->at.x1 ? -1 : 1,
                      moving != NULL && point.y >= moving->at.y1 ? -1 : 1};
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
