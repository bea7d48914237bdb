/* The title, frames and fields. */
#include "ui/widgets/widgets.h"

#include <string.h>

#include "base/escape.h"

int draw_title(const char *title, const char *detail)
{
    const int width = canvas_area().width;
    canvas_fill((rect){0, 0, width, 1}, on(INK_RAISED), ' ');
    const int x = canvas_text(1, 0, bold(INK_ACCENT), title) + 2;
    return draw_fitted(x, 0, width - x - 1, plain(INK_TEXT), detail);
}

int title_printf(const char *title, const char *format, ...)
{
    tr_text detail = {0};
    va_list values;
    va_start(values, format);
    tr_text_vprintf(&detail, format, values);
    va_end(values);
    const int end = draw_title(title, tr_text_string(&detail));
    tr_text_free(&detail);
    return end;
}

rect body_area(void)
{
    return inset(canvas_area(), 0, 1);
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
