/* Finding rows of cells in a program: nested lists, a flat list in lines, or strings. */
#include <string.h>

#include "base/escape.h"
#include "core/maps/import/chooser.h"
#include "core/maps/import/tokens.h"

enum {
    MOST_CONSTANTS = 64
};

typedef struct {
    tr_slice name;
    tr_cell value;
} constant;

typedef struct {
    tr_tokeniser source;
    tr_block_chooser *chooser;
    tr_slice name; /* what was last assigned to */
    constant constants[MOST_CONSTANTS];
    int32_t constant_count;
} program;

static bool read_cell(const program *code, tr_token token, tr_cell *cell)
{
    static const char *const zeros[] = {"_", "false", "none", "null", "nil", "empty", "floor"};
    static const char *const ones[] = {"true", "wall"};
    tr_slice text = token.text;
    if (token.kind == TR_TOKEN_WORD) {
        if (tr_read_number_cell(text, cell)) {
            return true;
        }
        for (int32_t i = code->constant_count - 1; i >= 0; i--) {
            const tr_slice name = code->constants[i].name;
            if (name.length == text.length && memcmp(name.start, text.start, text.length) == 0) {
                *cell = code->constants[i].value;
                return true;
            }
        }
        const bool is_one = tr_find_word(text, ones, TR_COUNT_OF(ones)) >= 0;
        if (is_one || tr_find_word(text, zeros, TR_COUNT_OF(zeros)) >= 0) {
            *cell = is_one ? '1' : '0';
            return true;
        }
    } else if (token.kind != TR_TOKEN_STRING) {
        return false;
    }
    *cell = text.length > 0 ? (tr_cell)tr_take_character(&text) : ' ';
    return text.length == 0;
}

/* Remembers `W = 1` and `#define W 1`, for the cells that are written W. */
static void note_constant(program *code, tr_slice name, tr_tokeniser value)
{
    tr_cell cell = 0;
    if (code->constant_count < MOST_CONSTANTS && read_cell(code, tr_take_token(&value), &cell)) {
        code->constants[code->constant_count++] = (constant){name, cell};
    }
}

typedef struct {
    int32_t cells;
    int32_t lines;     /* that have cells */
    int32_t per_line;  /* cells on each, or 0 if that varies */
    int32_t last_line; /* that has a cell */
} list_shape;

/* Takes cells up to the closing bracket. False if anything else is among them. */
static bool measure_list(const program *code, tr_tokeniser *source, list_shape *shape)
{
    *shape = (list_shape){0};
    int32_t on_line = 0;
    bool is_even = true;
    tr_token token = tr_take_token(source);
    for (tr_cell cell = 0; read_cell(code, token, &cell); shape->cells++) {
        if (token.line != shape->last_line) {
            is_even = is_even && on_line == shape->per_line;
            shape->lines++;
            shape->last_line = token.line;
            on_line = 0;
        }
        on_line++;
        shape->per_line += shape->lines == 1 ? 1 : 0;
        token = tr_take_token(source);
        if (tr_is_mark(token, ",")) {
            token = tr_take_token(source);
        }
    }
    shape->per_line = is_even && on_line == shape->per_line ? shape->per_line : 0;
    return tr_is_mark(token, "]})") && shape->cells >= TR_LEAST_BLOCK_SIDE;
}

static void add_list(const program *code, tr_tokeniser source, int32_t count, int32_t per_row)
{
    for (int32_t added = 0; added < count;) {
        tr_cell cell = 0;
        if (read_cell(code, tr_take_token(&source), &cell)) {
            tr_add_cell(code->chooser, cell);
            if (++added % per_row == 0) {
                tr_end_row(code->chooser);
            }
        }
    }
}

/* After an opening bracket, takes a list of cells and the lists that follow it as more rows. */
static bool take_lists(program *code)
{
    tr_tokeniser cells = code->source;
    tr_tokeniser after = cells;
    list_shape shape;
    if (!measure_list(code, &after, &shape)) {
        return false;
    }
    const bool is_flat = tr_min(shape.lines, shape.per_line) >= TR_LEAST_BLOCK_SIDE;
    int32_t last_line = 0;
    tr_begin_block(code->chooser, TR_CODE_ARRAY, code->name,
                   tr_take_token(&(tr_tokeniser){cells.rest, cells.line}).line);
    for (bool more = true; more;) {
        add_list(code, cells, shape.cells, is_flat ? shape.per_line : shape.cells);
        code->source = after;
        last_line = shape.last_line;
        tr_token next = tr_take_token(&after);
        if (tr_is_mark(next, ",")) {
            next = tr_take_token(&after);
        }
        cells = after;
        more = !is_flat && tr_is_mark(next, "[{(") && measure_list(code, &after, &shape);
    }
    tr_end_block(code->chooser, last_line);
    return true;
}

static bool is_row(tr_token token)
{
    return token.kind == TR_TOKEN_STRING && token.text.length >= TR_LEAST_BLOCK_SIDE &&
           !tr_is_prose(token.text);
}

/* Between rows there may be a little code, as in `map += L"#..#";`, but no end of their list. */
static tr_token take_next_string(tr_tokeniser *source, tr_token row)
{
    tr_token token = tr_take_token(source);
    for (bool is_next = true; token.kind == TR_TOKEN_WORD || token.kind == TR_TOKEN_MARK;) {
        if ((is_next && tr_is_mark(token, "]}")) || token.line > row.line + 2) {
            return token;
        }
        is_next = is_next && tr_is_mark(token, ",");
        token = tr_take_token(source);
    }
    return token;
}

static void take_strings(program *code, tr_token row)
{
    int32_t last_line = row.line;
    tr_begin_block(code->chooser, TR_CODE_STRINGS, code->name, row.line);
    for (tr_tokeniser after = code->source; is_row(row); row = take_next_string(&after, row)) {
        tr_slice cells = row.text;
        cells.length -= tr_from_first(cells, "\\n").length;
        while (cells.length > 0) {
            tr_add_cell(code->chooser, (tr_cell)tr_take_character(&cells));
        }
        tr_end_row(code->chooser);
        code->source = after;
        last_line = row.line;
    }
    tr_end_block(code->chooser, last_line);
}

/* The name before an = or a :, past any sizes and types: `yard[ROWS][COLS] =`, `yard: Grid =`. */
typedef struct {
    tr_slice last_word;
    int32_t depth;      /* in square brackets that follow that word */
    int32_t colon_line; /* where a colon last gave a name */
    bool follows_word;
} name_finder;

static void follow_names(program *code, name_finder *finder, tr_token token)
{
    const bool is_word = token.kind == TR_TOKEN_WORD || token.kind == TR_TOKEN_STRING;
    if (tr_is_mark(token, "[") && (finder->follows_word || finder->depth > 0)) {
        finder->depth++;
    } else if (tr_is_mark(token, "]") && finder->depth > 0) {
        finder->depth--;
    } else if (is_word && finder->depth == 0) {
        finder->last_word = token.text;
    } else if (tr_is_mark(token, ":") ||
               (tr_is_mark(token, "=") && token.line != finder->colon_line)) {
        code->name = finder->last_word;
        finder->colon_line = tr_is_mark(token, ":") ? token.line : 0;
    }
    if (tr_is_mark(token, "=")) {
        note_constant(code, code->name, code->source);
    }
    finder->depth = tr_is_mark(token, "={") ? 0 : finder->depth;
    finder->follows_word = token.kind == TR_TOKEN_WORD || tr_is_mark(token, "]");
}

void tr_find_arrays(tr_slice text, tr_block_chooser *chooser)
{
    program code = {.source = {text, 1}, .chooser = chooser};
    name_finder finder = {0};
    for (tr_token token; (token = tr_take_token(&code.source)).kind != TR_TOKEN_END;) {
        if (tr_is_mark(token, "[{(") && take_lists(&code)) {
            continue;
        }
        if (token.kind == TR_TOKEN_LONG_STRING) {
            tr_find_rows(token.text, token.line, code.name, chooser);
        } else if (is_row(token)) {
            take_strings(&code, token);
        } else if (token.kind == TR_TOKEN_WORD && tr_is_word(token.text, "define")) {
            tr_tokeniser value = code.source;
            const tr_slice name = tr_take_token(&value).text;
            note_constant(&code, name, value);
        }
        follow_names(&code, &finder, token);
    }
}
