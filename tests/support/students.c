/* Students' files for tests. */
#include "support/students.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/program.h"
#include "support/testing.h"
#include "teaching/check/exercises.h"

bool choose_python(bool with_numpy)
{
    static tr_text first_path;
    if (first_path.length == 0) {
        const char *path = getenv("PATH");
        /* The system's own starts sooner than a version manager's, and has Debian's numpy. */
        tr_text_printf(&first_path, "/usr/bin:%s", path != NULL ? path : "/bin");
    }
    tr_text text = {0};
    tr_text_printf(&text, "#!/bin/sh\nPATH='%s' exec python3 %s \"$@\"\n",
                   tr_text_string(&first_path), with_numpy ? "" : "-S");
    chmod(write_scratch_file(".bin/python3", tr_text_string(&text)), 0700);
    char *folder = realpath(".bin", NULL);
    tr_text_clear(&text);
    tr_text_printf(&text, "%s:%s", folder, tr_text_string(&first_path));
    setenv("PATH", tr_text_string(&text), 1);
    free(folder);
    tr_text_free(&text);
    const char *probe = "import numpy\ndef out_of_bounds(x, y): return numpy.__version__\n";
    return !with_numpy || tr_json_is(mark_in(check_json(write_scratch_file(".probe.py", probe)),
                                             "out_of_bounds", "verdict"),
                                     "wrong");
}

void replace_in(tr_text *text, const char *after, const char *old, const char *new)
{
    const char *whole = tr_text_string(text);
    const char *from = strstr(whole, after);
    const char *found = from != NULL ? strstr(from, old) : NULL;
    if (found == NULL) {
        fail_msg("no '%s' after '%s'", old, after);
        return;
    }
    tr_text changed = {0};
    tr_text_printf(&changed, "%.*s%s%s", (int)(found - whole), whole, new, found + strlen(old));
    tr_text_free(text);
    *text = changed;
}

const char *write_student(const char *path, const char *original, const char *old, const char *new)
{
    tr_text text = {0};
    tr_text_printf(&text, STUDENTS "%s", original);
    const char *source = read_scratch_file(tr_text_string(&text));
    tr_text_clear(&text);
    tr_text_add(&text, source);
    if (old != NULL) {
        replace_in(&text, "", old, new);
    }
    write_scratch_file(path, tr_text_string(&text));
    tr_text_free(&text);
    return path;
}

tr_slice read_mutants(void)
{
    return tr_slice_of(read_scratch_file(STUDENTS "mutants.txt"));
}

bool take_mutant(tr_slice *lines, mutant *row)
{
    while (lines->length > 0) {
        const tr_slice line = tr_take_until(lines, '\n');
        if (tr_starts_with(line, "in ")) {
            row->file = tr_skip(line, strlen("in "));
        } else if (line.length > 0 && line.start[0] != '#') {
            row->heading = row->mistake = line;
            row->function = tr_take_until(&row->mistake, ' ');
            row->old = tr_skip(tr_take_until(lines, '\n'), strlen("< "));
            row->new = tr_skip(tr_take_until(lines, '\n'), strlen("> "));
            return true;
        }
    }
    return false;
}

static tr_text with_line_ends(tr_slice code)
{
    tr_text text = {0};
    tr_text_add_slice(&text, code);
    while (strstr(tr_text_string(&text), "\\n") != NULL) {
        replace_in(&text, "", "\\n", "\n");
    }
    return text;
}

void apply_mutant(tr_text *source, const mutant *row)
{
    tr_text old = with_line_ends(row->old);
    tr_text new = with_line_ends(row->new);
    tr_text start = {0};
    tr_text_printf(&start, "def %.*s(", (int)row->function.length, row->function.start);
    replace_in(source, tr_text_string(&start), tr_text_string(&old), tr_text_string(&new));
    tr_text_free(&old);
    tr_text_free(&new);
    tr_text_free(&start);
}

const char *write_mutant(const char *path, const mutant *row)
{
    tr_text original = {0};
    tr_text source = {0};
    tr_text_printf(&original, STUDENTS "%.*s", (int)row->file.length, row->file.start);
    tr_text_add(&source, read_scratch_file(tr_text_string(&original)));
    apply_mutant(&source, row);
    write_scratch_file(path, tr_text_string(&source));
    tr_text_free(&original);
    tr_text_free(&source);
    return path;
}

const char *write_mutant_called(const char *path, const char *heading)
{
    mutant row = {0};
    for (tr_slice lines = read_mutants(); take_mutant(&lines, &row);) {
        if (tr_is_word(row.heading, heading)) {
            return write_mutant(path, &row);
        }
    }
    fail_msg("no mutant '%s'", heading);
    return path;
}

tr_json check_json(const char *path)
{
    const program_run run = RUN("", "check", path, "--json");
    const tr_json file = tr_read_json(tr_slice_of(run.out));
    assert_int_equal(file.kind, TR_JSON_OBJECT);
    assert_int_equal(run.status, tr_json_number(tr_json_member(file, "right"), -1) !=
                                     tr_json_number(tr_json_member(file, "total"), -2));
    return file;
}

tr_json mark_in(tr_json file, const char *function, const char *key)
{
    return tr_json_member(tr_json_member(tr_json_member(file, "functions"), function), key);
}

const char *string_of(tr_json value)
{
    static tr_text text;
    tr_text_clear(&text);
    tr_json_add_string(&text, value);
    return tr_text_string(&text);
}

const char *failures_in(tr_json file)
{
    static tr_text text;
    tr_text_clear(&text);
    for (int id = 0; id < TR_EXERCISE_COUNT; id++) {
        const tr_json verdict = mark_in(file, tr_exercises[id].name, "verdict");
        const tr_json mistake = mark_in(file, tr_exercises[id].name, "mistake");
        if (verdict.kind != TR_JSON_ABSENT && !tr_json_is(verdict, "right")) {
            tr_text_printf(&text, "%s%s:", text.length > 0 ? " " : "", tr_exercises[id].name);
            tr_json_add_string(&text, mistake.kind == TR_JSON_STRING ? mistake : verdict);
        }
    }
    return tr_text_string(&text);
}
