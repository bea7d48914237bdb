/* Laying out an explanation in a column. */
#include "ui/inspector/panel.h"

#include "system/os/paths.h"
#include "teaching/explain/names.h"
#include "teaching/explain/source.h"

enum {
    /* What an explanation and its lens want, before the list of stages gets any. */
    ROWS_KEPT_BACK = 26,
    MOST_STAGE_ROWS = 11,
    LEAP = 10, /* pages, for PgUp and PgDn */
};

static int column_on_bar(rect area, page_bar bar, int32_t page)
{
    return area.x + page * (area.width - 1) / tr_max(1, bar.count - 1);
}

int32_t turned_page(page_bar bar, rect area, keypress key)
{
    const control meaning = meaning_of(key);
    if (meaning == CONTROL_LEFT || meaning == CONTROL_RIGHT) {
        return bar.page + (meaning == CONTROL_LEFT ? -1 : 1);
    }
    switch (key.code) {
    case INPUT_PAGE_UP:
        return bar.page - LEAP;
    case INPUT_PAGE_DOWN:
        return bar.page + LEAP;
    case INPUT_WHEEL_UP:
        return bar.page - 1;
    case INPUT_WHEEL_DOWN:
        return bar.page + 1;
    case INPUT_HOME:
        return 0;
    case INPUT_END:
        return bar.count - 1;
    case INPUT_CLICK:
    case INPUT_DRAG:
        return key.x == column_on_bar(area, bar, bar.deciding)
                   ? bar.deciding
                   : (int32_t)lround((double)(key.x - area.x) * (bar.count - 1) / (area.width - 1));
    default:
        return bar.page;
    }
}

void draw_progress(rect *room, const char *stage, page_bar pages)
{
    /* TRANSLATORS: Which page this is. The space before it keeps it clear of a name. */
    const tr_phrase place = tr_phrase_of(_(" %d of %d"), (int)pages.page + 1, (int)pages.count);
    draw_fitted(room->x, room->y, room->width, plain(INK_DIM), stage);
    draw_right_aligned(*room, plain(INK_DIM), place.text);

    const rect bar = {room->x, room->y + 1, room->width, 1};
    const int here = column_on_bar(bar, pages, pages.page);
    canvas_fill(bar, plain(INK_LINE), L'─');
    canvas_fill((rect){bar.x, bar.y, here - bar.x, 1}, plain(INK_ACCENT), L'━');
    canvas_put(column_on_bar(bar, pages, pages.deciding), bar.y, bold(INK_FIRE), L'▲');
    canvas_put(here, bar.y, bold(INK_ACCENT), L'●');
    mouse_area(bar);
    rest_cursor(here, bar.y);
    take_rows(room, 2);
}

static void draw_stage(const void *subject, list_row row)
{
    const tr_story *story = subject;
    const int stage = row.index;
    const style look = draw_list_row(row.area, row.is_selected);
    const int from = story->stages[stage].first_page + 1;
    const int to =
        stage + 1 < story->stage_count ? story->stages[stage + 1].first_page : story->page_count;
    const tr_phrase pages =
        from == to ? tr_phrase_of("%d  ", from) : tr_phrase_of("%d-%d  ", from, to);
    const bool decides = stage == story->pages[story->deciding_page].stage;
    canvas_printf(row.area.x + 2, row.area.y, look, decides ? _("%s (decides)") : "%s",
                  _(story->stages[stage].name));
    draw_right_aligned(row.area, row.is_selected ? look : plain(INK_DIM), pages.text);
}

void draw_stages(rect *room, const tr_story *story, int32_t page)
{
    const int spare = tr_min(room->height - ROWS_KEPT_BACK, MOST_STAGE_ROWS);
    if (spare >= 3) {
        draw_list(
            take_rows(room, tr_min(spare, story->stage_count)),
            (list_view){story->stage_count, story->pages[page].stage, draw_stage, story, NULL});
        take_rows(room, 1);
    }
}

/* The yes or no goes on the line's last row, or on one of its own. */
static void draw_working(rect *room, const tr_working *working)
{
    const char *truth = tr_truth_label(working->truth);
    const int width = text_width(tr_text_slice(&working->text));
    take_rows(room, draw_wrapped(*room, plain(INK_TEXT), tr_text_string(&working->text)) - 1);
    if (truth != NULL) {
        const style look = bold(working->truth == TR_YES ? INK_GOOD : INK_BAD);
        if (width + 2 + string_width(truth) <= room->width) {
            canvas_printf(room->x + width, room->y, look, ": %s", truth);
        } else {
            take_rows(room, 1);
            draw_right_aligned(*room, look, truth);
        }
    }
    take_rows(room, 1);
}

/* The file's folders are left out if they do not fit. */
static void draw_function(rect *room, const char *function)
{
    const char *file = tr_source_of(function).file;
    tr_phrase text = tr_phrase_of("%s()", function);
    if (file != NULL) {
        /* TRANSLATORS: A function, and the file that holds it. */
        text = tr_phrase_of(_("%s() in %s"), function, file);
    }
    if (file != NULL && string_width(text.text) > room->width) {
        text = tr_phrase_of(_("%s() in %s"), function, file_name_of(file));
    }
    take_rows(room, draw_wrapped(*room, plain(INK_DIM), text.text));
}

typedef struct {
    const tr_explanation *explanation;
    bool decides;
} explanation_page;

static void put_explanation(rect *room, const void *subject)
{
    const explanation_page *page = subject;
    const tr_explanation *explanation = page->explanation;
    put_wrapped(room, bold(INK_TEXT), "%s", tr_text_string(&explanation->title));
    if (page->decides) {
        canvas_printf(room->x, room->y, bold(INK_FIRE), "▲ %s", _("This decides it."));
    } else if (explanation->is_folded) {
        draw_markup((rect){room->x, room->y, room->width, 1}, plain(INK_DIM),
                    _("{undo} unfolds these tests"));
    }
    take_rows(room, 1);
    for (int32_t i = 0; i < explanation->working_count; i++) {
        draw_working(room, &explanation->working[i]);
    }
    take_rows(room, 1);
    put_wrapped(room, plain(INK_TEXT), "%s", tr_text_string(&explanation->sentence));
    if (explanation->function != NULL) {
        draw_function(room, explanation->function);
    }
}

void draw_explanation(rect *room, const tr_explanation *explanation, bool decides, pager *scroll)
{
    const explanation_page page = {explanation, decides};
    draw_pager(scroll, *room, (page_content){put_explanation, &page});
    take_rows(room, scroll->rows);
}

void draw_comparison(rect *room, const tr_inspection *inspection, tr_physics shown)
{
    tr_text comparison = {0};
    tr_compare_with(&comparison, inspection, shown);
    const bool disputed = inspection->no_other == NULL && !inspection->difference.agree;
    const int rows = wrapped_height(room->width, tr_text_string(&comparison));
    room->height -= rows;
    draw_wrapped((rect){room->x, room->y + room->height, room->width, rows},
                 disputed ? bold(INK_FIRE) : plain(INK_DIM), tr_text_string(&comparison));
    tr_text_free(&comparison);
}
