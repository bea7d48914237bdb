/* Lists and forms. */
#include "ui/widgets/list.h"

#include "ui/widgets/text.h"

enum {
    PAGE = 10
};

static style draw_row(rect row, bool selected, key_code click)
{
    mouse_row((rect){row.x, row.y, row.width, 1}, selected, click);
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

/* A row's own line, and any blank one above it. */
static int lines_of(const list_view *list, int index)
{
    return list->starts_group != NULL && list->starts_group(list->subject, index) ? 2 : 1;
}

void draw_list(rect area, list_view list)
{
    int lines = 0;
    int selected_line = 0;
    for (int i = 0; i < list.count; i++) {
        lines += lines_of(&list, i);
        selected_line = i == list.selected ? lines - 1 : selected_line;
    }
    const int first = tr_clamp(selected_line - area.height / 2, 0, tr_max(0, lines - area.height));
    for (int i = 0, y = area.y - first - 1; i < list.count; i++) {
        y += lines_of(&list, i);
        if (holds(area, area.x, y)) {
            list.draw_row(list.subject,
                          (list_row){{area.x, y, area.width, 1}, i, i == list.selected});
        }
    }
    draw_scroll_marks(area, first, lines);
}

bool move_in_list(keypress key, int count, int *selected)
{
    const control meaning = meaning_of(key);
    if (count == 0) {
        return false;
    }
    if (meaning == CONTROL_UP || meaning == CONTROL_DOWN) {
        *selected = cycled(*selected, meaning == CONTROL_UP ? -1 : 1, count);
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

form_row form_row_of(const char *label, const char *value, const char *explanation)
{
    return (form_row){tr_phrase_of("%s", label), tr_phrase_of("%s", value), explanation,
                      plain(INK_DIM), .has_arrows = value[0] != '\0'};
}

int value_column(form_view form, int most)
{
    int widest = 0;
    for (int i = 0; i < form.count; i++) {
        const form_row row = form.describe(form.subject, i);
        if (row.value.text[0] != '\0') {
            widest = tr_max(widest, string_width(row.label.text));
        }
    }
    return tr_min(widest + 3, most);
}

typedef struct {
    form_view form;
    int column;
} laid_out_form;

static void draw_form_row(const void *subject, list_row place)
{
    const laid_out_form *shown = subject;
    const form_row row = shown->form.describe(shown->form.subject, place.index);
    const rect area = place.area;
    const int x = area.x + shown->column;
    const style look =
        draw_row(area, place.is_selected, row.has_arrows ? INPUT_RIGHT : INPUT_ENTER);
    const int label_end = row.value.text[0] == '\0' ? area.x + area.width
                          : row.has_arrows          ? x
                                                    : x + 1;
    draw_fitted(area.x + 2, area.y, label_end - area.x - 2, look, row.label.text);
    const int end = draw_fitted(x + 2, area.y, area.width - shown->column - 4,
                                place.is_selected ? look : row.value_look, row.value.text);
    if (place.is_selected && row.has_arrows) {
        canvas_put(x, area.y, look, L'‹');
        canvas_put(end + 1, area.y, look, L'›');
        mouse_key((rect){x - 1, area.y, 3, 1}, INPUT_LEFT);
        mouse_key((rect){x + 2, area.y, area.width - shown->column - 2, 1}, INPUT_RIGHT);
    }
}

static bool form_row_starts_group(const void *subject, int index)
{
    const laid_out_form *shown = subject;
    return shown->form.describe(shown->form.subject, index).starts_group;
}

void draw_form(rect area, int column, form_view form)
{
    const laid_out_form shown = {form, column};
    draw_list(area,
              (list_view){form.count, form.selected, draw_form_row, &shown, form_row_starts_group});
}

int move_in_form(keypress key, int count, int *selected)
{
    if (move_in_list(key, count, selected)) {
        return 0;
    }
    const control meaning = meaning_of(key);
    return meaning == CONTROL_LEFT ? -1 : meaning == CONTROL_RIGHT || key.code == INPUT_SPACE;
}
