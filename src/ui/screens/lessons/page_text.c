/* The title, and the column of text, that every page of a lesson has. */
#include "ui/screens/inspector/source_view.h"
#include "ui/screens/lessons/page.h"

enum {
    CODE_INDENT = 2,
    WIDEST_TEXT = 104,
    MOST_SIGNS = 16,
};

void put_words(text_column *column, style look, const char *words)
{
    column->y += draw_wrapped((rect){column->x, column->y, column->width, INT16_MAX}, look, words);
}

/* A blank row follows each paragraph, unless lines to be shown as they are come next. */
void put_passage(text_column *column, style look, const tr_text *passage)
{
    tr_text paragraph = {0};
    for (tr_slice rest = tr_text_slice(passage); rest.length > 0;) {
        const tr_slice line = tr_take_until(&rest, '\n');
        if (tr_starts_with(line, "\t")) {
            column->y +=
                draw_code_line(column->x + CODE_INDENT, column->y, column->width - CODE_INDENT,
                               plain(INK_SHELL), (tr_slice){line.start + 1, line.length - 1});
        } else {
            tr_text_clear(&paragraph);
            tr_text_add_slice(&paragraph, line);
            put_words(column, look, tr_text_string(&paragraph));
        }
        column->y += tr_starts_with(rest, "\t") ? 0 : 1;
    }
    tr_text_free(&paragraph);
}

rect wide_text_area(void)
{
    const rect body = body_area();
    return centred(body, tr_min(body.width - 2, WIDEST_TEXT), body.height);
}

/* Below the heading, and clear of the column for scroll marks. */
static rect below_heading(page_text text)
{
    return (rect){text.area.x, text.area.y + 2, text.area.width - 1, text.area.height - 2};
}

int last_scroll_of(page_text text)
{
    /* It is measured above the canvas, where nothing shows and nothing can be clicked. */
    const int top = INT_MIN / 2;
    text_column column = {0, top, below_heading(text).width};
    text.put(&column, text.subject);
    /* The last row is a blank one. */
    return tr_max(0, column.y - top - 1 - below_heading(text).height);
}

int draw_page_signs(int x, int y, const tr_progress *progress, int32_t current)
{
    static const struct {
        uint32_t glyph;
        ink colour;
    } signs[TR_PAGE_STATE_COUNT] = {
        [TR_PAGE_OPEN] = {L'·', INK_DIM},          [TR_PAGE_READ] = {L'✓', INK_DIM},
        [TR_PAGE_FOUND] = {L'✓', INK_GOOD},        [TR_PAGE_GUESSED] = {'?', INK_SHELL},
        [TR_PAGE_REVEALED] = {L'○', INK_FIRE},     [TR_CODE_OPEN] = {L'·', INK_DIM},
        [TR_CODE_PASSED] = {L'✓', INK_GOOD},       [TR_CODE_REVEALED] = {L'○', INK_FIRE},
        [TR_CODE_PASSED_AFTER] = {L'○', INK_GOOD},
    };
    for (int32_t page = 0; page < progress->page_count; page++) {
        const tr_page_state state = progress->states[page];
        canvas_put(x++, y, page == current ? on(INK_ACCENT) : bold(signs[state].colour),
                   signs[state].glyph);
    }
    return x;
}

static void draw_lesson_title(const open_lesson *taken)
{
    const tr_lesson_page *page = page_of(taken);
    const tr_means means = page->task.probe.means;
    const int32_t count = taken->lesson->page_count;
    tr_text detail = {0};
    tr_text_printf(&detail, "%s · ", tr_text_string(&taken->lesson->title));
    tr_text_printf(&detail, _("page %d of %d"), (int)taken->number + 1, (int)count);
    if (means != TR_BY_POINT && means != TR_BY_SHAPE) {
        tr_text_printf(&detail, " · %s",
                       page->physics == TR_EXACT ? _("exact physics") : _("textbook physics"));
    }
    draw_title(_("Lesson"), tr_text_string(&detail));
    const int left = canvas_area().width - 1 - count;
    if (count <= MOST_SIGNS &&
        text_width(tr_slice_of(_("Lesson"))) + text_width(tr_text_slice(&detail)) + 3 < left) {
        draw_page_signs(left, 0, taken->progress, taken->number);
    }
    tr_text_free(&detail);
}

void draw_page_text(page_text text, const open_lesson *taken, int scroll)
{
    const rect area = below_heading(text);
    const int last = last_scroll_of(text);
    scroll = tr_min(scroll, last);
    draw_lesson_title(taken);
    draw_fitted(area.x, text.area.y, text.area.width, bold(INK_ACCENT),
                tr_text_string(&page_of(taken)->heading));
    const rect old = canvas_clip(area);
    text.put(&(text_column){area.x, area.y - scroll, area.width}, text.subject);
    canvas_unclip(old);
    draw_scroll_marks((rect){area.x, area.y, area.width + 1, area.height}, scroll,
                      last + area.height);
}
