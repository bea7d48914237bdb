/* Fitting and wrapping text, and showing in it the keys that are in force. */
#include "ui/widgets/text.h"

#include <string.h>
#include <wchar.h>

#include "base/escape.h"
#include "ui/settings/settings.h"
#include "ui/term/mouse.h"

enum {
    /* Of a line of code. */
    TAB_STOP = 4,
    HANGING_INDENT = 4,
};

rect take_rows(rect *room, int count)
{
    const rect taken = {room->x, room->y, room->width, tr_clamp(count, 0, room->height)};
    *room = without_top(*room, taken.height);
    return taken;
}

int string_width(const char *text)
{
    return text_width(tr_slice_of(text));
}

int widest_of(const char *const *texts, int count)
{
    int widest = 0;
    for (int i = 0; i < count; i++) {
        widest = tr_max(widest, string_width(texts[i]));
    }
    return widest;
}

int draw_fitted(int x, int y, int width, style look, const char *text)
{
    const bool fits = string_width(text) <= width;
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
    const int width = tr_min(area.width, string_width(text));
    draw_fitted(area.x + (area.width - width) / 2, area.y, width, look, text);
}

void draw_right_aligned(rect area, style look, const char *text)
{
    const int width = tr_min(area.width, string_width(text));
    draw_fitted(area.x + area.width - width, area.y, width, look, text);
}

typedef struct {
    rect area;
    style look;
    bool is_markup;
    int32_t player;
    struct hint_keys *keys; /* where to note the keys drawn, if they can be clicked; or NULL */
} layout;

typedef struct hint_keys {
    int count;
    key_code last;
} hint_keys;

static int put_key(const layout *how, int x, int y, key_code code)
{
    const int end = canvas_text(x, y, bold(INK_ACCENT), label_of_key(code).text);
    if (how->keys != NULL) {
        mouse_key((rect){x, y, end - x, 1}, code);
        *how->keys = (hint_keys){how->keys->count + 1, code};
    }
    return end;
}

static int put_control(const layout *how, int x, int y, control meaning)
{
    return put_key(how, x, y, key_in_force(meaning, how->player));
}

/* Any other text between braces, in which the arrows are keys: {↑↓}, {0-9}. */
static int put_literal(const layout *how, int x, int y, tr_slice text)
{
    while (text.length > 0) {
        const char *start = text.start;
        const wchar_t *arrows = L"↑←↓→";
        const wchar_t *arrow = wcschr(arrows, (wchar_t)tr_take_character(&text));
        x = arrow != NULL ? put_key(how, x, y, INPUT_UP + (key_code)(arrow - arrows))
                          : canvas_slice(x, y, bold(INK_ACCENT),
                                         (tr_slice){start, (size_t)(text.start - start)});
    }
    return x;
}

static int put_keys(const layout *how, int x, int y, tr_slice name)
{
    if (tr_is_word(name, "steps")) {
        for (int step = CONTROL_UP; step <= CONTROL_RIGHT; step++) {
            x = put_control(how, x, y, (control)step);
        }
        return x;
    }
    /* {up} is a control, and {Up} the key with an arrow on it. */
    const control meaning =
        name.length > 0 && name.start[0] >= 'a' ? control_named(name) : CONTROL_NONE;
    if (meaning != CONTROL_NONE) {
        return put_control(how, x, y, meaning);
    }
    const key_code code = key_named(name);
    const bool is_that_key = code != INPUT_NONE && (unsigned char)name.start[0] < 0x80 &&
                             name_of_key(code).text[0] == name.start[0];
    return is_that_key ? put_key(how, x, y, code) : put_literal(how, x, y, name);
}

static int put_run(const layout *how, int x, int y, tr_slice text)
{
    if (!how->is_markup) {
        return canvas_slice(x, y, how->look, text);
    }
    while (text.length > 0) {
        x = canvas_slice(x, y, how->look, tr_take_until(&text, '{'));
        x = put_keys(how, x, y, tr_take_until(&text, '}'));
    }
    return x;
}

static int width_of_run(const layout *how, tr_slice text)
{
    const int off_the_canvas = -1;
    return put_run(how, 0, off_the_canvas, text);
}

static bool is_operator(tr_slice word)
{
    static const char *const operators[] = {"=", "<", "<=", ">", "+", "-", "*", "/"};
    return tr_find_word(word, operators, TR_COUNT_OF(operators)) >= 0;
}

/* "(0.1," is the first half of a point. */
static bool opens_pair(tr_slice word)
{
    return word.length > 2 && word.start[0] == '(' && word.start[word.length - 1] == ',' &&
           strspn(word.start + 1, "-.0123456789") == word.length - 2;
}

/* A word and the whole number after it often name one thing, as "wall 3" and "Wand 3" do. */
static bool is_numbered(tr_slice word, tr_slice next)
{
    size_t digits = 0;
    while (digits < next.length && next.start[digits] >= '0' && next.start[digits] <= '9') {
        digits++;
    }
    const unsigned char last = word.length > 0 ? (unsigned char)word.start[word.length - 1] : 0;
    const bool ends_in_letter = (last >= 'a' && last <= 'z') || last >= 0x80;
    return ends_in_letter && digits > 0 && next.length - digits <= 2; /* 3, or 3's */
}

/* The next word, or all of a sum or a point that begins with it, if that would fit on a row. */
static tr_slice take_unbroken(const layout *how, tr_slice *paragraph)
{
    const tr_slice first = tr_take_until(paragraph, ' ');
    tr_slice run = first;
    tr_slice rest = *paragraph;
    for (tr_slice last = first; rest.length > 0;) {
        tr_slice after = rest;
        const tr_slice next = tr_take_until(&after, ' ');
        if (!is_operator(last) && !is_operator(next) && !opens_pair(last) &&
            !is_numbered(last, next)) {
            break;
        }
        run.length = (size_t)(next.start - run.start) + next.length;
        if (width_of_run(how, run) > how->area.width) {
            return first;
        }
        last = next;
        rest = after;
    }
    *paragraph = rest;
    return run;
}

/* Draws one paragraph from row `y`, and returns the row after it. */
static int put_paragraph(const layout *how, int y, tr_slice paragraph)
{
    const int left = how->area.x;
    const int right = left + tr_max(1, how->area.width);
    int x = left;
    while (paragraph.length > 0) {
        tr_slice word = take_unbroken(how, &paragraph);
        const int width = width_of_run(how, word);
        if (x > left && x + width > right && width > 0) {
            x = left;
            y++;
        }
        /* A word longer than a line, such as a path, is broken where it must be. */
        while (!how->is_markup && width > right - left && word.length > 0) {
            const char *start = word.start;
            tr_take_character(&word);
            const tr_slice character = {start, (size_t)(word.start - start)};
            if (x > left && x + text_width(character) > right) {
                x = left;
                y++;
            }
            x = put_run(how, x, y, character);
        }
        x = put_run(how, x, y, word);
        canvas_put(
            x++, y,
            how->look.back == INK_KEEP || paragraph.length == 0 ? plain(INK_TEXT) : how->look, ' ');
    }
    return y + 1;
}

static int lay_out(layout how, const char *text)
{
    const rect old = canvas_clip(how.area);
    int y = how.area.y;
    for (tr_slice rest = tr_slice_of(text); rest.length > 0;) {
        y = put_paragraph(&how, y, tr_take_until(&rest, '\n'));
    }
    canvas_unclip(old);
    return y - how.area.y;
}

int draw_wrapped(rect area, style look, const char *text)
{
    return lay_out((layout){area, look, false, ANY_PLAYER, NULL}, text);
}

TR_PRINTF(3, 0)
static int wrapped_vprintf(rect area, style look, const char *format, va_list values)
{
    tr_text text = {0};
    tr_text_vprintf(&text, format, values);
    const int rows = draw_wrapped(area, look, tr_text_string(&text));
    tr_text_free(&text);
    return rows;
}

int wrapped_printf(rect area, style look, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    const int rows = wrapped_vprintf(area, look, format, values);
    va_end(values);
    return rows;
}

void put_wrapped(rect *room, style look, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    take_rows(room, wrapped_vprintf(*room, look, format, values));
    va_end(values);
}

int draw_markup(rect area, style look, const char *markup)
{
    return draw_markup_for(ANY_PLAYER, area, look, markup);
}

int draw_markup_for(int32_t player, rect area, style look, const char *markup)
{
    return lay_out((layout){area, look, true, player, NULL}, markup);
}

int wrapped_height(int width, const char *text)
{
    return draw_wrapped((rect){.width = width}, plain(INK_TEXT), text);
}

static tr_slice take_hint(const char **markup)
{
    const char *gap = strstr(*markup, "  ");
    const tr_slice hint = {*markup, gap != NULL ? (size_t)(gap - *markup) : strlen(*markup)};
    *markup += hint.length + (gap != NULL ? 2 : 0);
    return hint;
}

/* A hint with one key is a button from end to end. Of several keys, each is its own. */
static int put_hint(layout how, int x, int y, tr_slice hint)
{
    hint_keys keys = {0};
    how.keys = &keys;
    const int end = put_run(&how, x, y, hint);
    if (keys.count == 1) {
        mouse_key((rect){x, y, end - x, 1}, keys.last);
    }
    return end;
}

int draw_hints(rect area, const char *markup)
{
    const layout how = {area, plain(INK_TEXT), true, ANY_PLAYER, NULL};
    const rect old = canvas_clip(area);
    int y = area.y;
    for (int x = area.x; *markup != '\0';) {
        const tr_slice hint = take_hint(&markup);
        if (x > area.x && x + width_of_run(&how, hint) > area.x + area.width) {
            x = area.x;
            y++;
        }
        x = put_hint(how, x, y, hint) + 2;
    }
    canvas_unclip(old);
    return y + 1 - area.y;
}

static bool is_essential(tr_slice hint)
{
    static const char *const keys[] = {"{help", "{leave", "{Esc"};
    return tr_find_word(tr_take_until(&hint, '}'), keys, TR_COUNT_OF(keys)) >= 0;
}

static int width_of_essentials(const layout *how, const char *markup)
{
    int width = 0;
    while (*markup != '\0') {
        const tr_slice hint = take_hint(&markup);
        width += is_essential(hint) ? 2 + width_of_run(how, hint) : 0;
    }
    return width;
}

static void put_footer(int32_t player, const char *markup)
{
    const rect row = {0, canvas_area().height - 1, canvas_area().width, 1};
    const layout how = {row, plain(INK_DIM), true, player, NULL};
    canvas_fill(row, on(INK_RAISED), ' ');
    for (int x = 1; *markup != '\0';) {
        const tr_slice hint = take_hint(&markup);
        const int reserved = is_essential(hint) ? 0 : width_of_essentials(&how, markup);
        if (x + width_of_run(&how, hint) + reserved <= row.width) {
            x = put_hint(how, x, row.y, hint) + 2;
        }
    }
}

void draw_footer(const char *markup)
{
    put_footer(ANY_PLAYER, markup);
}

void draw_footer_of(int32_t player, const char *const *hints, int count)
{
    tr_text footer = {0};
    for (int i = 0; i < count; i++) {
        if (hints[i] != NULL) {
            tr_text_printf(&footer, "%s  ", hints[i]);
        }
    }
    put_footer(player, tr_text_string(&footer));
    tr_text_free(&footer);
}

int draw_code_line(int x, int y, int width, style look, tr_slice line)
{
    int rows = 1;
    int column = 0;
    int hanging = -1; /* where a row that carries the line on begins */
    while (line.length > 0) {
        if (line.start[0] == ' ' || line.start[0] == '\t') {
            column += tr_take_character(&line) == '\t' ? TAB_STOP - column % TAB_STOP : 1;
            continue;
        }
        hanging = hanging < 0 ? tr_min(column + HANGING_INDENT, width / 2) : hanging;
        tr_slice word = tr_take_word(&(tr_slice){line.start, line.length});
        line = (tr_slice){line.start + word.length, line.length - word.length};
        /* A word is moved down whole, unless it is too long for any row. */
        const bool moves_down = column > hanging && column + text_width(word) > width;
        for (bool first = true; word.length > 0; first = false) {
            const char *start = word.start;
            tr_take_character(&word);
            const tr_slice character = {start, (size_t)(word.start - start)};
            if ((first && moves_down) || column + text_width(character) > width) {
                rows++;
                column = hanging;
            }
            column = canvas_slice(x + column, y + rows - 1, look, character) - x;
        }
    }
    return rows;
}
