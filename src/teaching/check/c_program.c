/*
 * Four things are added to the student's text. Each statement notes its line, for a crash. A
 * function that should give a value says when it ends without one. Each exercise begins by asking
 * whether it is to be replaced by a right one. And at the end, tr_driver_call calls them for the
 * driver.
 */
#include "teaching/check/c_program.h"

#include <string.h>

#include "teaching/check/c_outline.h"

/* The compiler's name for the lines of tr_driver_call: line 1 + id calls that function. */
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

/* It is the student's main, or an exercise that is defined again further on. */
static bool is_unused(const tr_c_function *function, const tr_contents *contents)
{
    const int id = tr_find_exercise(function->name);
    return tr_is_c_token(function->name, "main") ||
           (id >= 0 && contents->functions[id] != TR_ABSENT && exercise_of(function, contents) < 0);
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

static bool is_same_token(tr_slice a, tr_slice b)
{
    return a.length == b.length && memcmp(a.start, b.start, a.length) == 0;
}

int32_t tr_find_c_use(const tr_contents *contents, tr_slice source, tr_slice name)
{
    tr_c_function function;
    for (tr_c_reader reader = {source, 1};
         name.length > 0 && tr_take_c_function(&reader, &function);) {
        const bool is_in = skipped_as(&function, contents) < 0 && !is_unused(&function, contents);
        tr_c_reader body = {function.body, function.first_line};
        for (tr_slice token; is_in && (token = tr_take_c_token(&body)).length > 0;) {
            if (is_same_token(token, name)) {
                return body.line;
            }
        }
    }
    return 0;
}

void tr_note_c_warning(tr_contents *contents, tr_slice source, int32_t line, tr_slice message)
{
    const int count = contents->warning_count;
    /* One is enough for a line. */
    if (count < TR_MOST_WARNINGS && (count == 0 || contents->warnings[count - 1].line != line)) {
        tr_trouble *warning = &contents->warnings[contents->warning_count++];
        *warning = (tr_trouble){TR_TROUBLE_WARNING, .line = line};
        tr_copy_printable(warning->text, sizeof warning->text, message);
        quote_c_line(warning, source);
    }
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
        tr_text_printf(
            program,
            "if (tr_driver_replaced >> %d & 1) return tr_driver_ask(%d, %d, (double[]){%s});",
            (int)id, (int)id, count, tr_text_string(&numbers));
    }
    tr_text_free(&numbers);
}

static bool is_one_of(tr_slice token, const char *spellings)
{
    for (tr_slice rest = tr_slice_of(spellings); rest.length > 0;) {
        if (is_same_token(tr_take_word(&rest), token)) {
            return true;
        }
    }
    return false;
}

/* Whether the next token is a semicolon. */
static bool is_at_semicolon(tr_c_reader reader)
{
    return tr_is_c_token(tr_take_c_token(&reader), ";");
}

static bool returns_a_value(tr_slice body)
{
    tr_c_reader reader = {body, 1};
    for (tr_slice token; (token = tr_take_c_token(&reader)).length > 0;) {
        if (tr_is_c_token(token, "return") && !is_at_semicolon(reader)) {
            return true;
        }
    }
    return false;
}

/* `inside` is a body without its braces. An initialiser's braces are left alone. */
static void add_with_notes(tr_text *program, tr_slice inside, int32_t line, bool owes_value)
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
            tr_text_printf(program, "*tr_driver_line = %d%c ", (int)reader.line,
                           opens_test ? ',' : ';');
            copied = at;
        }
        if (owes_value && is_one_of(token, "return") && is_at_semicolon(reader)) {
            tr_text_add_slice(program, between(copied, token.start));
            tr_text_printf(program, "tr_driver_no_value(%d)", (int)reader.line);
            copied = token.start + token.length;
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
                     bool is_plain)
{
    const int id = exercise_of(function, contents);
    const int skipped = skipped_as(function, contents);
    tr_text_add(program, "{");
    if (!is_plain && id >= 0 && contents->places[id].kind != TR_TROUBLE_SIGNATURE) {
        add_replacement(program, (tr_exercise_id)id, function->parameters);
    }
    if (skipped >= 0 || is_unused(function, contents) || function->is_unclosed) {
        tr_text_printf(program, "tr_driver_broken(%d);}", skipped);
        for (int32_t line = function->first_line; line < function->last_line; line++) {
            tr_text_add(program, "\n");
        }
    } else if (is_plain) {
        tr_text_add_slice(program, tr_skip(function->body, 1));
    } else {
        /* Found as it runs, since a compiler also warns of ends that cannot be reached. */
        const bool owes_value = id >= 0 || returns_a_value(function->body);
        add_with_notes(program, (tr_slice){function->body.start + 1, function->body.length - 2},
                       function->first_line, owes_value);
        if (owes_value) {
            tr_text_printf(program, "tr_driver_no_value(%d);", (int)function->last_line);
        }
        tr_text_add(program, "}");
    }
}

/* The student's own name for a box's type, if `parameter` could be a box. */
static tr_slice box_type_of(tr_slice parameter)
{
    tr_c_reader reader = {parameter, 1};
    tr_slice type = {"", 0};
    tr_slice name = tr_take_c_token(&reader);
    const char *start = name.start;
    for (tr_slice next; (next = tr_take_c_token(&reader)).length > 0; name = next) {
        type = between(start, name.start + name.length);
        if (is_one_of(name, "double float int long * [") || tr_holds(type, '\n')) {
            return tr_slice_of("box");
        }
    }
    return type.length > 0 ? type : tr_slice_of("box");
}

static void add_call(tr_text *program, int id, tr_slice parameters)
{
    const tr_exercise *exercise = &tr_exercises[id];
    tr_text call = {0};
    int next = 0;
    tr_text_printf(&call, "%s(", exercise->name);
    for (const char *kind = exercise->kinds; *kind != '\0'; kind++) {
        const tr_slice type = box_type_of(tr_take_until(&parameters, ','));
        if (*kind == 'b') {
            tr_text_printf(&call, "(%.*s){", (int)type.length, type.start);
        }
        for (int i = 0; i < (*kind == 'b' ? 4 : 1); i++) {
            tr_text_printf(&call, "%str_driver_in[%d]", i == 0 ? "" : ", ", next++);
        }
        tr_text_printf(&call, "%s%s", *kind == 'b' ? "}" : "", kind[1] == '\0' ? ")" : ", ");
    }
    const char *text = tr_text_string(&call);
    tr_text_printf(program, "if (tr_driver_id == %d) { ", id);
    if (exercise->gives == TR_GIVES_PAIR) {
        tr_text_printf(program, "__typeof__(%s) tr_driver_pair = %s; ", text, text);
        tr_text_add(program, "tr_driver_out[0] = tr_driver_pair.x; tr_driver_out[1] = "
                             "tr_driver_pair.y; return 2; }");
    } else {
        tr_text_printf(program, "tr_driver_out[0] = %s; return %d; }", text,
                       exercise->gives != TR_GIVES_TRUTH);
    }
    tr_text_free(&call);
}

void tr_write_c_program(tr_text *program, tr_slice source, const tr_contents *contents,
                        bool is_plain)
{
    tr_text_add(program, "extern volatile int *tr_driver_line;\n"
                         "extern unsigned long tr_driver_replaced;\n"
                         "double tr_driver_ask(int, int, const double *);\n"
                         "_Noreturn void tr_driver_broken(int);\n"
                         "_Noreturn void tr_driver_no_value(int);\n"
                         "#line 1 \"" TR_C_STUDENT_FILE "\"\n");
    tr_slice parameters[TR_EXERCISE_COUNT] = {{0}};
    const char *copied = source.start;
    tr_c_function function;
    for (tr_c_reader reader = {source, 1}; tr_take_c_function(&reader, &function);) {
        const int id = tr_find_exercise(function.name);
        if (id >= 0) {
            parameters[id] = function.parameters;
        }
        tr_text_add_slice(program, between(copied, function.name.start));
        if (is_unused(&function, contents)) {
            tr_text_printf(program, "tr_unused_%d_", (int)function.line);
        }
        tr_text_add_slice(program, between(function.name.start, function.body.start));
        add_body(program, &function, contents, is_plain);
        copied = function.body.start + function.body.length;
    }
    tr_text_add_slice(program, between(copied, source.start + source.length));

    tr_text_add(program, "\n\n#line 1 \"" CALLS_FILE "\"\n"
                         "__attribute__((visibility(\"default\"))) "
                         "int tr_driver_call(int tr_driver_id, const double *tr_driver_in, double "
                         "*tr_driver_out) { ");
    for (int id = 0; id < TR_EXERCISE_COUNT; id++) {
        if (contents->functions[id] == TR_WRITTEN) {
            add_call(program, id, parameters[id]);
        }
        tr_text_add(program, "\n");
    }
    tr_text_add(program, "return 0; }\n");
}
