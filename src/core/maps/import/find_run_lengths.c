/* Finding a Sokoban level that is packed: 3# is ###, 2(#-) is #-#-, and | ends a row. */
#include <string.h>

#include "core/maps/import/chooser.h"

static bool is_digit(char character)
{
    return character >= '0' && character <= '9';
}

static bool is_one_of(char character, const char *characters)
{
    return character != '\0' && strchr(characters, character) != NULL;
}

/* One pusher, some boxes and walls, and something to unpack. Brackets do not nest. */
static bool is_packed_level(tr_slice text)
{
    int32_t pushers = 0;
    bool has_box = false;
    bool is_packed = false;
    bool is_in_group = false;
    for (size_t i = 0; i < text.length; i++) {
        const char next = text.start[i];
        const bool lacks_cell = i + 1 == text.length || is_one_of(text.start[i + 1], "|)\n");
        if (is_digit(next)
                ? lacks_cell
                : !is_one_of(next, is_in_group ? "#@+$*.pPbB-_ )" : "#@+$*.pPbB-_ (|\n")) {
            return false;
        }
        is_in_group = next == '(' || (is_in_group && next != ')');
        pushers += is_one_of(next, "@+pP") ? 1 : 0;
        has_box = has_box || is_one_of(next, "$*bB");
        is_packed = is_packed || is_digit(next) || next == '|';
    }
    return pushers == 1 && has_box && is_packed && !is_in_group && tr_holds(text, '#');
}

static void end_any_row(tr_block_chooser *chooser)
{
    if (chooser->column > 0) {
        tr_end_row(chooser);
    }
}

static void unpack(tr_slice text, tr_block_chooser *chooser)
{
    while (text.length > 0) {
        int32_t count = 0;
        for (; is_digit(text.start[0]); text = tr_skip(text, 1)) {
            count = tr_min(count * 10 + (text.start[0] - '0'), TR_MAX_GRID_SIDE + 1);
        }
        const char cell = text.start[0];
        text = tr_skip(text, 1);
        if (cell == '|' || cell == '\n') {
            end_any_row(chooser);
            continue;
        }
        const tr_slice group = cell == '(' ? tr_take_until(&text, ')') : (tr_slice){0};
        do {
            if (cell == '(') {
                unpack(group, chooser);
            } else {
                tr_add_cell(chooser, cell);
            }
        } while (--count > 0 && !chooser->current->is_too_large);
    }
}

bool tr_offer_run_lengths(tr_slice lines, int32_t first_line, tr_slice name,
                          tr_block_chooser *chooser)
{
    if (!is_packed_level(lines)) {
        return false;
    }
    tr_begin_block(chooser, TR_TYPED_ROWS, name, first_line);
    unpack(lines, chooser);
    end_any_row(chooser);
    int32_t last_line = first_line;
    for (size_t i = 0; i < lines.length; i++) {
        last_line += lines.start[i] == '\n' ? 1 : 0;
    }
    tr_end_block(chooser, last_line);
    return true;
}
