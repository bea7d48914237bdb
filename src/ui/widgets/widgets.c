/* Bars, frames, lists and fields. Wrapped text is in wrap.c. */
#include "ui/widgets/widgets.h"

#include <string.h>

#include "base/escape.h"

enum {
    PAGE = 10
};

void draw_title(const char *title, const char *detail)
{
    const int width = canvas_area().width;
    canvas_fill((rect){0, 0, width, 1}, on(INK_RAISED), ' ');
    const int x = canvas_text(1, 0, bold(INK_ACCENT), title) + 2;
    draw_fitted(x, 0, width - x - 1, plain(INK_TEXT), detail);
}

void title_printf(const char *title, const char *format, ...)
{
    tr_text detail = {0};
    va_list values;
    va_start(values, format);
    tr_text_vprintf(&detail, format, values);
    va_end(values);
    draw_title(title, tr_text_string(&detail));
    tr_text_free(&detail);
}

rect body_area(void)
{
    return inset(canvas_area(), 0, 1);
}

rect take_rows(rect *room, int count)
{
    const rect taken = {room->x, room->y, room->width, tr_clamp(count, 0, room->height)};
    *room = without_top(*room, taken.height);
    return taken;
}

int widest_of(const char *const *texts, int count)
{
    int widest = 0;
    for (int i = 0; i < count; i++) {
        widest = tr_max(widest, text_width(tr_slice_of(texts[i])));
    }
    return widest;
}

int draw_fitted(int x, int y, int width, style look, const char *text)
{
    const bool fits = text_width(tr_slice_of(text)) <= width;
    const rect old = canvas_clip((rect){x, y, width, 1});
    const int end = canvas_text(x, y, look, text);
    if (!fits) {
        canvas_put(x + width - 1, y, look, L'…');
    }
    canvas_unclip(old);
    return tr_min(end, x + width);
}

int fitted_printf(rect row, style look, const char *format, ...)
{
    tr_text text = {0};
    va_list values;
    va_start(values, format);
    tr_text_vprintf(&text, format, values);
    va_end(values);
    const int end = draw_fitted(row.x, row.y, row.width, look, tr_text_string(&text));
    tr_text_free(&text);
    return end;
}

void draw_centred(rect area, style look, const char *text)
{
    const int width = tr_min(area.width, text_width(tr_slice_of(text)));
    draw_fitted(area.x + (area.width - width) / 2, area.y, width, look, text);
}

void draw_right_aligned(rect area, style look, const char *text)
{
    const int width = tr_min(area.width, text_width(tr_slice_of(text)));
    draw_fitted(area.x + area.width - width, area.y, width, look, text);
}

void draw_heading(rect area, const char *heading)
{
    const int gap = heading[0] != '\0' ? 1 : 0;
    const int x = draw_fitted(area.x, area.y, area.width, plain(INK_DIM), heading) + gap;
    canvas_fill((rect){x, area.y, area.x + area.width - x, 1}, plain(faded(INK_LINE, 6)), L'─');
}

void draw_frame(rect area, frame_kind kind, ink colour, const char *title)
{
    const wchar_t *parts = kind == FRAME_DOUBLE ? L"═║╔╗╚╝" : L"─│╭╮╰╯";
    const style look = plain(colour);
    for (int far = 0; far < 2; far++) {
        const int x = area.x + far * (area.width - 1);
        const int y = area.y + far * (area.height - 1);
        canvas_fill((rect){area.x + 1, y, area.width - 2, 1}, look, (uint32_t)parts[0]);
        canvas_fill((rect){x, area.y + 1, 1, area.height - 2}, look, (uint32_t)parts[1]);
        canvas_put(area.x, y, look, (uint32_t)parts[2 + 2 * far]);
        canvas_put(area.x + area.width - 1, y, look, (uint32_t)parts[3 + 2 * far]);
    }
    if (title != NULL && title[0] != '\0' && area.width > 8) {
        canvas_put(area.x + 2, area.y, look, ' ');
        const int end = draw_fitted(area.x + 3, area.y, area.width - 6, bold(INK_TEXT), title);
        canvas_put(end, area.y, look, ' ');
    }
}

static style draw_row(rect row, bool selected, key_code confirm)
{
    mouse_row((rect){row.x, row.y, row.width, 1}, selected, confirm);
    if (!selected) {
        return plain(INK_TEXT);
    }
    canvas_fill((rect){row.x, row.y, row.width, 1}, on(INK_ACCENT), ' ');
    canvas_put(row.x, row.y, on(INK_ACCENT), L'▸');
    rest_cursor(row.x + 2, row.y);
    return on(INK_ACCENT);
}

style draw_list_row(rect row, bool selected)
{
    return draw_row(row, selected, INPUT_ENTER);
}

void draw_setting(rect row, int column, const char *label, const char *value, bool selected)
{
    const bool has_value = value[0] != '\0';
    const style look = draw_row(row, selected, has_value ? INPUT_RIGHT : INPUT_ENTER);
    draw_fitted(row.x + 2, row.y, (has_value ? column : row.width) - 2, look, label);
    const int end = draw_fitted(row.x + column + 2, row.y, row.width - column - 4,
                                selected ? look : plain(INK_DIM), value);
    if (selected && has_value) {
        canvas_put(row.x + column, row.y, look, L'‹');
        canvas_put(end + 1, row.y, look, L'›');
        mouse_key((rect){row.x + column - 1, row.y, 3, 1}, INPUT_LEFT);
        mouse_key((rect){row.x + column + 2, row.y, row.width - column - 2, 1}, INPUT_RIGHT);
    }
}

int first_list_row(int selected, int count, int height)
{
    return tr_clamp(selected - height / 2, 0, tr_max(0, count - height));
}

void draw_scroll_marks(rect area, int first, int count)
{
    const int x = area.x + area.width - 1;
    if (first > 0) {
        canvas_put(x, area.y, plain(INK_DIM), L'▲');
        mouse_key((rect){x, area.y, 1, 1}, INPUT_PAGE_UP);
    }
    if (first + area.height < count) {
        canvas_put(x, area.y + area.height - 1, plain(INK_DIM), L'▼');
        mouse_key((rect){x, area.y + area.height - 1, 1, 1}, INPUT_PAGE_DOWN);
    }
}

bool move_in_list(keypress key, int count, int *selected)
{
    const control meaning = meaning_of(key);
    if (count == 0) {
        return false;
    }
    if (meaning == CONTROL_UP || meaning == CONTROL_DOWN) {
        *selected = (*selected + (meaning == CONTROL_UP ? count - 1 : 1)) % count;
    } else if (key.code == INPUT_PAGE_UP || key.code == INPUT_PAGE_DOWN) {
        *selected = tr_clamp(*selected + (key.code == INPUT_PAGE_UP ? -PAGE : PAGE), 0, count - 1);
    } else if (key.code == INPUT_WHEEL_UP || key.code == INPUT_WHEEL_DOWN) {
        *selected = tr_clamp(*selected + (key.code == INPUT_WHEEL_UP ? -1 : 1), 0, count - 1);
    } else if (key.code == INPUT_ROW) {
        *selected = tr_clamp(*selected + key.rows, 0, count - 1);
    } else if (key.code == INPUT_HOME || key.code == INPUT_END) {
        *selected = key.code == INPUT_HOME ? 0 : count - 1;
    } else {
        return false;
    }
    return true;
}

int scrolled(int scroll, int last, keypress key)
{
    const control meaning = meaning_of(key);
    int by = (meaning == CONTROL_DOWN) - (meaning == CONTROL_UP);
    if (key.code == INPUT_PAGE_UP || key.code == INPUT_PAGE_DOWN) {
        by = (key.code == INPUT_PAGE_UP ? -1 : 1) * body_area().height / 2;
    } else if (key.code == INPUT_WHEEL_UP || key.code == INPUT_WHEEL_DOWN) {
        by = key.code == INPUT_WHEEL_UP ? -WHEEL_ROWS : WHEEL_ROWS;
    } else if (key.code == INPUT_HOME || key.code == INPUT_END) {
        by = key.code == INPUT_HOME ? -last : last;
    }
    return tr_clamp(tr_min(scroll, last) + by, 0, last);
}

bool edit_field(text_field *field, keypress key)
{
    size_t length = strlen(field->text);
    if (key.code == INPUT_CLEAR) {
        length = 0;
    } else if (key.code == INPUT_BACKSPACE) {
        bool continuation = true;
        while (length > 0 && continuation) {
            continuation = ((unsigned char)field->text[--length] & 0xC0U) == 0x80;
        }
    } else if (key.code < ' ' || key.code >= INPUT_UP) {
        return false;
    } else if (length + 4 < sizeof field->text) {
        length += tr_encode_character((uint32_t)key.code, field->text + length);
    }
    field->text[length] = '\0';
    return true;
}

void draw_field(rect row, const text_field *field)
{
    tr_slice tail = tr_slice_of(field->text);
    while (tail.length > 0 && text_width(tail) >= row.width) {
        tr_take_character(&tail);
    }
    canvas_fill((rect){row.x, row.y, row.width, 1}, plain(INK_LINE), '_');
    const int end = canvas_slice(row.x, row.y, bold(INK_TEXT), tail);
    canvas_put(end, row.y, on(INK_ACCENT), ' ');
    rest_cursor(end, row.y);
    note_text_field();
}
