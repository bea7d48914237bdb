/* A function's source, with line numbers, on a page that scrolls. */
#include "ui/inspector/source_view.h"

#include <string.h>

#include "base/escape.h"
#include "teaching/explain/names.h"
#include "teaching/explain/source.h"
#include "ui/widgets/pager.h"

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

static bool is_comment(tr_slice line)
{
    line = tr_trim(line);
    return line.length > 0 &&
           (line.start[0] == '/' ||
            (line.start[0] == '*' && (line.length == 1 || strchr(" /", line.start[1]) != NULL)));
}

static void put_source(rect *room, const void *subject)
{
    const tr_source *source = subject;
    int number = source->line;
    for (tr_slice rest = source->text; rest.length > 0; number++) {
        const tr_slice line = tr_take_until(&rest, '\n');
        canvas_printf(room->x, room->y, plain(INK_LINE), "%*d", NUMBER_WIDTH - 1, number);
        take_rows(room, draw_code_line(room->x + NUMBER_WIDTH, room->y, room->width - NUMBER_WIDTH,
                                       plain(is_comment(line) ? INK_DIM : INK_TEXT), line));
    }
}

void ui_show_source(const char *function)
{
    const tr_source source = tr_source_of(function);
    if (source.file != NULL) {
        show_page(_("Source"), tr_phrase_of(_("%s() in %s"), function, source.file).text, INT_MAX,
                  (page_content){put_source, &source}, CONTROL_VIEW);
    }
}
