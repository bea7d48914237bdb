/*
 * Three things are added to the student's text. Each statement notes its line, for a crash. Each
 * exercise begins by asking whether it is to be replaced by a right one. And at the end, tr_call
 * calls the exercises for the driver.
 */
#include "teaching/check/c_program.h"

#include <string.h>

#include "teaching/check/c_outline.h"

/* The compiler's name for the lines of tr_call: line 1 + id calls that function. */
#define CALLS_FILE "calls"

static tr_slice between(const char *start, const char *end)
{
    return (tr_slice){start, (size_t)(end - start)};
}

/* Its tr_exercise_id, if it is the last definition of one that C can answer; else -1. */
static int exercise_of(const tr_c_function *function, const tr_contents *contents)
{
    const int id = tr_find_exercise(function->name);
    const bool is_last = id >= 0 && contents->places[id].line >= function->line &&
                         contents->places[id].line <= function->last_line;
    return is_last ? id : -1;
}

static void quote_c_line(tr_trouble *trouble, tr_slice source)
{
    tr_slice line = {"", 0};
    for (int32_t number = 0; number < trouble->line && source.length > 0; number++) {
        line = tr_take_until(&source, '\n');
    }
    tr_copy_printable(trouble->source, sizeof trouble->source, tr_trim(line));
}

/* Which of the skipped pieces its body is, or -1. */
static int skipped_as(const tr_c_function *function, const tr_contents *contents)
{
    for (int i = 0; i < contents->skipped_count; i++) {
        if (contents->skipped[i].line >= function->line &&
            contents->skipped[i].line <= function->last_line) {
            return i;
        }
    }
    return -1;
}

static bool skip_body(tr_contents *contents, const tr_c_function *function, tr_trouble why,
                      tr_slice source)
{
    if (skipped_as(function, contents) >= 0 || contents->skipped_count == TR_MOST_SKIPPED) {
        return false;
    }
    quote_c_line(&why, source);
    contents->skipped[contents->skipped_count++] = why;
    const int id = exercise_of(function, contents);
    if (id >= 0) {
        contents->functions[id] = TR_BROKEN;
        contents->places[id] = why;
    }
    return true;
}

static bool is_stub(tr_slice body)
{
    static const char *const tokens[] = {"{", "abort", "(", ")", ";", "}"};
    tr_c_reader reader = {body, 1};
    for (int i = 0; i < TR_COUNT_OF(tokens); i++) {
        const tr_slice token = tr_take_c_token(&reader);
        if (!tr_is_c_token(token, tokens[i])) {
            return i == 1 && tr_is_c_token(token, "}");
        }
    }
    return true;
}

static void note_misspelt_names(tr_contents *contents, tr_slice source)
{
    tr_c_function function;
    for (tr_c_reader reader = {source, 1}; tr_take_c_function(&reader, &function);) {
        const int meant = tr_misspelt_exercise(function.name);
        if (meant >= 0 && tr_exercises[meant].set == TR_GEOMETRY_SET &&
            contents->functions[meant] <= TR_STUB && contents->warning_count < TR_MOST_WARNINGS) {
            tr_trouble *note = &contents->warnings[contents->warning_count++];
            *note = (tr_trouble){TR_TROUBLE_MISSPELT, .line = function.line};
            tr_copy_printable(note->text, sizeof note->text, tr_slice_of(tr_exercises[meant].name));
            quote_c_line(note, source);
        }
    }
}

void tr_read_c_contents(tr_contents *contents, tr_slice source)
{
    *contents = (tr_contents){.language = TR_IN_C};
    tr_c_function function;
    for (tr_c_reader reader = {source, 1}; tr_take_c_function(&reader, &function);) {
        const int id = tr_find_exercise(function.name);
        if (id >= 0 && tr_exercises[id].set == TR_GEOMETRY_SET) {
            contents->functions[id] = is_stub(function.body) ? TR_STUB : TR_WRITTEN;
            contents->places[id] = (tr_trouble){.line = function.line};
            contents->uses[id] = UINT32_MAX;
        }
        if (function.is_unclosed) {
            skip_body(contents, &function, (tr_trouble){TR_TROUBLE_BRACES, .line = function.line},
                      source);
        }
    }
    note_misspelt_names(contents, source);
}

bool tr_blame_c_error(tr_contents *contents, tr_slice source, tr_slice file, int32_t line,
                      tr_slice message)
{
    if (tr_is_c_token(file, CALLS_FILE) && line >= 1 && line <= TR_EXERCISE_COUNT &&
        contents->functions[line - 1] == TR_WRITTEN) {
        contents->functions[line - 1] = TR_BROKEN;
        contents->places[line - 1].kind = TR_TROUBLE_SIGNATURE;
        quote_c_line(&contents->places[line - 1], source);
        return true;
    }
    tr_c_function function;
    for (tr_c_reader reader = {source, 1};
         tr_is_c_token(file, TR_C_STUDENT_FILE) && tr_take_c_function(&reader, &function);) {
        if (line >= function.first_line && line <= function.last_line) {
            tr_trouble why = {TR_TROUBLE_COMPILE, .line = line};
            tr_copy_printable(why.text, sizeof why.text, message);
            return skip_body(contents, &function, why, source);
        }
    }
    return false;
}

/* Adds nothing unless the parameters are as many as the exercise's, and none is a pointer. */
static void add_replacement(tr_text *program, tr_exercise_id id, tr_slice parameters)
{
    const char *kind = tr_exercises[id].kinds;
    tr_text numbers = {0};
    int count = 0;
    bool fits = tr_can_be_replaced(id, TR_IN_C);
    tr_c_reader reader = {parameters, 1};
    for (tr_slice name = tr_take_c_token(&reader); fits && name.length > 0;) {
        const tr_slice next = tr_take_c_token(&reader);
        const bool ends = next.length == 0 || tr_is_c_token(next, ",");
        fits = !tr_is_c_token(name, "*") && !tr_is_c_token(name, "[") && *kind != '\0';
        for (int i = 0; fits && ends && i < (*kind == 'b' ? 4 : 1); i++, count++) {
            if (*kind == 'b') {
                tr_text_printf(&numbers, "((double *)&%.*s)[%d], ", (int)name.length, name.start,
                               i);
            } else {
                tr_text_printf(&numbers, "%.*s, ", (int)name.length, name.start);
            }
        }
        kind += fits && ends;
        name = next;
    }
    if (fits && *kind == '\0') {
        tr_text_printf(program, "if (tr_replaced >> %d & 1) return tr_ask(%d, %d, (double[]){%s});",
                       (int)id, (int)id, count, tr_text_string(&numbers));
    }
    tr_text_free(&numbers);
}

static bool is_one_of(tr_slice token, const char *spellings)
{
    for (tr_slice rest = tr_slice_of(spellings); rest.length > 0;) {
        const tr_slice spelling = tr_take_word(&rest);
        if (spelling.length == token.length &&
            memcmp(spelling.start, token.start, token.length) == 0) {
            return true;
        }
    }
    return false;
}

/* `inside` is a body without its opening brace. An initialiser's braces are left alone. */
static void add_with_line_notes(tr_text *program, tr_slice inside, int32_t line)
{
    tr_c_reader reader = {inside, line};
    const char *copied = inside.start;
    tr_slice previous = tr_slice_of("{");
    int nesting = 0; /* of brackets, and of an initialiser's braces */
    bool at_statement = true;
    bool in_condition = false;
    for (tr_slice token; (token = tr_take_c_token(&reader)).length > 0; previous = token) {
        const bool opens_test =
            nesting == 0 && is_one_of(previous, "if while") && is_one_of(token, "(");
        if (opens_test || (at_statement && !is_one_of(token, "else while }"))) {
            const char *at = opens_test ? token.start + 1 : token.start;
            tr_text_add_slice(program, between(copied, at));
            tr_text_printf(program, "*tr_line = %d%c ", (int)reader.line, opens_test ? ',' : ';');
            copied = at;
        }
        const bool opens_block = nesting == 0 && is_one_of(token, "{") &&
                                 (at_statement || is_one_of(previous, "else do :") ||
                                  (in_condition && is_one_of(previous, ")")));
        if (nesting == 0 && is_one_of(token, "(")) {
            in_condition = is_one_of(previous, "if for while switch");
        }
        at_statement = opens_block || (nesting == 0 && is_one_of(token, "; }"));
        nesting += at_statement ? 0 : is_one_of(token, "( [ {") - is_one_of(token, ") ] }");
    }
    tr_text_add_slice(program, between(copied, inside.start + inside.length));
}

static void add_body(tr_text *program, const tr_c_function *function, const tr_contents *contents,
                     bool is_unused)
{
    const int id = exercise_of(function, contents);
    const int skipped = skipped_as(function, contents);
    const tr_slice inside = {function->body.start + 1, function->body.length - 1};
    tr_text_add(program, "{");
    if (id >= 0 && contents->places[id].kind != TR_TROUBLE_SIGNATURE) {
        add_replacement(program, (tr_exercise_id)id, function->parameters);
    }
    if (skipped < 0 && !is_unused) {
        add_with_line_notes(program, inside, function->first_line);
        return;
    }
    tr_text_printf(program, "tr_broken(%d);}", skipped);
    for (int32_t line = function->first_line; line < function->last_line; line++) {
        tr_text_add(program, "\n");
    }
}

static void add_call(tr_text *program, int id)
{
    const tr_exercise *exercise = &tr_exercises[id];
    tr_text call = {0};
    int next = 0;
    tr_text_printf(&call, "%s(", exercise->name);
    for (const char *kind = exercise->kinds; *kind != '\0'; kind++) {
        for (int i = 0; i < (*kind == 'b' ? 4 : 1); i++) {
            tr_text_printf(&call, "%str_in[%d]",
                           *kind != 'b' ? ""
                           : i == 0     ? "(box){"
                                        : ", ",
                           next++);
        }
        tr_text_printf(&call, "%s%s", *kind == 'b' ? "}" : "", kind[1] == '\0' ? ")" : ", ");
    }
    const char *text = tr_text_string(&call);
    tr_text_printf(program, "if (tr_id == %d) { ", id);
    if (exercise->gives == TR_GIVES_PAIR) {
        tr_text_printf(program, "__typeof__(%s) tr_pair = %s; ", text, text);
        tr_text_add(program, "tr_out[0] = tr_pair.x; tr_out[1] = tr_pair.y; return 2; }");
    } else {
        tr_text_printf(program, "tr_out[0] = %s; return %d; }", text,
                       exercise->gives != TR_GIVES_TRUTH);
    }
    tr_text_free(&call);
}

void tr_write_c_program(tr_text *program, tr_slice source, const tr_contents *contents)
{
    tr_text_add(program, "extern volatile int *tr_line;\n"
                         "extern unsigned long tr_replaced;\n"
                         "double tr_ask(int, int, const double *);\n"
                         "void tr_broken(int);\n"
                         "#line 1 \"" TR_C_STUDENT_FILE "\"\n");
    const char *copied = source.start;
    tr_c_function function;
    for (tr_c_reader reader = {source, 1}; tr_take_c_function(&reader, &function);) {
        const int id = tr_find_exercise(function.name);
        const bool is_superseded =
            id >= 0 && contents->functions[id] != TR_ABSENT && exercise_of(&function, contents) < 0;
        const bool is_unused = is_superseded || tr_is_c_token(function.name, "main");
        tr_text_add_slice(program, between(copied, function.name.start));
        if (is_unused) {
            tr_text_printf(program, "tr_unused_%d_", (int)function.line);
        }
        tr_text_add_slice(program, between(function.name.start, function.body.start));
        add_body(program, &function, contents, is_unused);
        copied = function.body.start + function.body.length;
    }
    tr_text_add_slice(program, between(copied, source.start + source.length));

    tr_text_add(program, "\n\nint tr_call(int tr_id, const double *tr_in, double *tr_out) {\n"
                         "#line 1 \"" CALLS_FILE "\"\n");
    for (int id = 0; id < TR_EXERCISE_COUNT; id++) {
        if (contents->functions[id] == TR_WRITTEN) {
            add_call(program, id);
        }
        tr_text_add(program, "\n");
    }
    tr_text_add(program, "return 0; }\n");
}
