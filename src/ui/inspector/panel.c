/* Laying out an explanation in a column. */
#include "ui/inspector/panel.h"

#include <stdio.h>
#include <string.h>

#include "ui/base/widgets.h"

enum {
    /* What an explanation and its lens want, before the list of stages gets any. */
    ROWS_KEPT_BACK = 26,
    MOST_STAGE_ROWS = 11,
};

static void take_rows(rect *room, int rows)
{
    rows = tr_min(rows, room->height);
    room->y += rows;
    room->height -= rows;
}

static int column_on_bar(rect bar, const tr_story *story, int32_t page)
{
    return bar.x + page * (bar.width - 1) / tr_max(1, story->page_count - 1);
}

void draw_progress(rect *room, const tr_story *story, int32_t page)
{
    char place[32];
    snprintf(place, sizeof place, " %d of %d", (int)page + 1, (int)story->page_count);
    draw_fitted(room->x, room->y, room->width, plain(INK_DIM),
                story->stages[story->pages[page].stage].name);
    draw_right_aligned(*room, plain(INK_DIM), place);

    const rect bar = {room->x, room->y + 1, room->width, 1};
    const int here = column_on_bar(bar, story, page);
    canvas_fill(bar, plain(INK_LINE), L'─');
    canvas_fill((rect){bar.x, bar.y, here - bar.x, 1}, plain(INK_ACCENT), L'━');
    canvas_put(column_on_bar(bar, story, story->deciding_page), bar.y, bold(INK_FIRE), L'▲');
    canvas_put(here, bar.y, bold(INK_ACCENT), L'●');
    take_rows(room, 2);
}

void draw_stages(rect *room, const tr_story *story, int32_t page)
{
    const int spare = tr_min(room->height - ROWS_KEPT_BACK, MOST_STAGE_ROWS);
    if (spare < 3) {
        return;
    }
    const int rows = tr_min(spare, story->stage_count);
    const int current = story->pages[page].stage;
    const int first = first_list_row(current, story->stage_count, rows);
    for (int stage = first; stage < first + rows; stage++) {
        const rect row = {room->x, room->y + stage - first, room->width, 1};
        const style look = draw_list_row(row, stage == current);
        const int from = story->stages[stage].first_page + 1;
        const int to = stage + 1 < story->stage_count ? story->stages[stage + 1].first_page
                                                      : story->page_count;
        char pages[32];
        if (from == to) {
            snprintf(pages, sizeof pages, "%d  ", from);
        } else {
            snprintf(pages, sizeof pages, "%d-%d  ", from, to);
        }
        canvas_printf(row.x + 2, row.y, look, "%s%s", story->stages[stage].name,
                      stage == story->pages[story->deciding_page].stage ? " (decides)" : "");
        draw_right_aligned(row, stage == current ? look : plain(INK_DIM), pages);
    }
    draw_scroll_marks((rect){room->x, room->y, room->width, rows}, first, story->stage_count);
    take_rows(room, rows + 1);
}

/* The yes or no goes on the line's last row, or on one of its own. */
static void draw_working(rect *room, const tr_working *working)
{
    const char *ending = tr_truth_ending(working->truth);
    const int length = (int)strlen(working->text);
    const int rows = draw_wrapped(*room, plain(INK_TEXT), working->text);
    take_rows(room, rows - 1);
    if (working->truth != TR_STATEMENT && room->height > 0) {
        const style look = bold(working->truth == TR_YES ? INK_GOOD : INK_BAD);
        const bool fits = length + (int)strlen(ending) <= room->width;
        if (fits) {
            canvas_text(room->x + length, room->y, look, ending);
        } else {
            take_rows(room, 1);
            draw_right_aligned(*room, look, ending + strlen(": "));
        }
    }
    take_rows(room, 1);
}

static void draw_function(rect *room, const char *function)
{
    const char *file = tr_source_of(function);
    char text[96];
    snprintf(text, sizeof text, "%s() in %s", function, file != NULL ? file : "the source");
    if (file != NULL && (int)strlen(text) > room->width) {
        snprintf(text, sizeof text, "%s() in %s", function, strrchr(file, '/') + 1);
    }
    take_rows(room, draw_wrapped(*room, plain(INK_DIM), text));
}

void draw_explanation(rect *room, const tr_explanation *explanation, bool decides)
{
    const rect old = canvas_clip(*room);
    take_rows(room, draw_wrapped(*room, bold(INK_TEXT), explanation->title));
    if (decides && room->height > 0) {
        canvas_text(room->x, room->y, bold(INK_FIRE), "▲ This decides it.");
    }
    take_rows(room, 1);
    for (int32_t i = 0; i < explanation->working_count; i++) {
        draw_working(room, &explanation->working[i]);
    }
    take_rows(room, 1);
    take_rows(room, draw_wrapped(*room, plain(INK_TEXT), explanation->sentence));
    if (explanation->function != NULL) {
        draw_function(room, explanation->function);
    }
    canvas_unclip(old);
}

void draw_comparison(rect *room, const tr_inspection *inspection, tr_physics shown)
{
    const tr_comparison comparison = tr_compare_with(inspection, shown);
    const bool disputed = inspection->no_other == NULL && !inspection->difference.agree;
    const int rows = wrapped_height(room->width, comparison.text);
    room->height -= rows;
    draw_wrapped((rect){room->x, room->y + room->height, room->width, rows},
                 disputed ? bold(INK_FIRE) : plain(INK_DIM), comparison.text);
}
