/* A function's source, with line numbers, on a page that scrolls. */
#include "ui/screens/inspector/source_view.h"

#include <string.h>

#include "base/escape.h"
#include "teaching/explain/names.h"
#include "teaching/explain/source.h"
#include "ui/widgets/widgets.h"

enum {
    TAB_STOP = 4,
    HANGING_INDENT = 4,
    NUMBER_WIDTH = 5,
};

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

typedef struct {
    const char *function;
    tr_source source;
    int scroll;
} source_screen;

static bool is_comment(tr_slice line)
{
    line = tr_trim(line);
    return line.length > 0 &&
           (line.start[0] == '/' ||
            (line.start[0] == '*' && (line.length == 1 || strchr(" /", line.start[1]) != NULL)));
}

/* Returns the rows that all of it needs. */
static int put_source(const source_screen *screen, rect clip)
{
    const rect body = body_area();
    const rect old = canvas_clip(clip);
    int rows = 0;
    int number = screen->source.line;
    for (tr_slice rest = screen->source.text; rest.length > 0; number++) {
        const tr_slice line = tr_take_until(&rest, '\n');
        const int y = body.y + rows - screen->scroll;
        canvas_printf(body.x, y, plain(INK_LINE), "%*d", NUMBER_WIDTH - 1, number);
        rows += draw_code_line(body.x + NUMBER_WIDTH, y, body.width - NUMBER_WIDTH - 1,
                               plain(is_comment(line) ? INK_DIM : INK_TEXT), line);
    }
    canvas_unclip(old);
    return rows;
}

static void draw_source(const void *subject)
{
    const source_screen *screen = subject;
    draw_title(_("Source"),
               tr_phrase_of(_("%s() in %s"), screen->function, screen->source.file).text);
    draw_scroll_marks(body_area(), screen->scroll, put_source(screen, body_area()));
    draw_footer(_("{↑↓} scroll  {Esc} back"));
}

void ui_show_source(const char *function)
{
    source_screen screen = {function, tr_source_of(function), 0};
    while (screen.source.file != NULL) {
        const keypress key = wait_for_key((painter){draw_source, &screen}, NO_TIMEOUT);
        if (closes_screen(key) || meaning_of(key) == CONTROL_VIEW) {
            return;
        }
        const int last = tr_max(0, put_source(&screen, (rect){0}) - body_area().height);
        screen.scroll = scrolled(screen.scroll, last, key);
    }
}
