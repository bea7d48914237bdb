/* A row for each student, and a column for each function that anyone was graded on. */
#include "teaching/check/class_report.h"

#include <string.h>

#include "base/escape.h"
#include "base/utf8.h"

enum {
    WIDTH = 79,
    WIDEST_NAME = 48,
    MOST_MISTAKES = 5,
};

static const char signs[] = "-.xET";

tr_class_row tr_class_row_of(const tr_student *student, const char *file, const tr_grades *grades)
{
    tr_class_row row = {*student,
                        file,
                        tr_grades_right(grades),
                        tr_grades_total(grades),
                        grades->reported,
                        .problem = grades->problem};
    for (int id = 0; id < TR_EXERCISE_COUNT; id++) {
        row.verdicts[id] = grades->of[id].verdict;
        row.mistakes[id] = grades->of[id].mistake;
    }
    return row;
}

static bool has(tr_exercise_bits bits, int id)
{
    return (bits & TR_EXERCISE_BIT(id)) != 0;
}

/* A file that could not be read says nothing about which set the class was given. */
static tr_exercise_bits columns_of(const tr_class_row *rows, int count)
{
    tr_exercise_bits of_all = 0;
    tr_exercise_bits of_readable = 0;
    for (int i = 0; i < count; i++) {
        of_all |= rows[i].reported;
        of_readable |= rows[i].problem.message[0] == '\0' ? rows[i].reported : 0;
    }
    return of_readable != 0 ? of_readable : of_all;
}

void tr_write_student_label(tr_text *text, const tr_student *student)
{
    tr_text_add_printable(text, tr_slice_of(student->name));
    if (student->id[0] != '\0' && strcmp(student->id, student->name) != 0) {
        tr_text_add(text, " (");
        tr_text_add_printable(text, tr_slice_of(student->id));
        tr_text_add(text, ")");
    }
}

static int width_of_label(const tr_student *student, int (*width_of)(const char *))
{
    tr_text label = {0};
    tr_write_student_label(&label, student);
    const int width = width_of(tr_text_string(&label));
    tr_text_free(&label);
    return width;
}

/* The functions' names are wider than their columns, so each has a row, and a line down. */
static void add_headings(tr_text *text, const tr_class_row *rows, int count, int indent)
{
    const tr_exercise_bits columns = columns_of(rows, count);
    int before = 0;
    for (int id = 0; id < TR_EXERCISE_COUNT; id++) {
        int right = 0;
        int graded = 0;
        for (int i = 0; i < count; i++) {
            graded += has(rows[i].reported, id);
            right += has(rows[i].reported, id) && rows[i].verdicts[id] == TR_GRADE_RIGHT;
        }
        if (has(columns, id)) {
            tr_text_printf(text, "%*s", indent, "");
            for (int i = 0; i < before; i++) {
                tr_text_add(text, "| ");
            }
            tr_text_printf(text, "%s %d/%d\n", tr_exercises[id].name, right, graded);
            before++;
        }
    }
}

static void add_problems(tr_text *text, const tr_class_row *rows, int count)
{
    bool any = false;
    for (int i = 0; i < count; i++) {
        const tr_error *problem = &rows[i].problem;
        if (problem->message[0] != '\0') {
            if (!any) {
                tr_text_printf(text, "\n%s\n", _("These could not be marked:"));
            }
            any = true;
            tr_text_add(text, "  ");
            tr_text_add_printable(text, tr_slice_of(rows[i].file));
            if (problem->line > 0) {
                tr_text_printf(text, ":%d", (int)problem->line);
            }
            tr_text_printf(text, ": %s\n", problem->message);
        }
    }
}

static int students_with(const tr_mistake *mistake, const tr_class_row *rows, int count)
{
    int students = 0;
    for (int i = 0; i < count; i++) {
        bool made = false;
        for (int id = 0; id < TR_EXERCISE_COUNT; id++) {
            made |= rows[i].mistakes[id] == mistake;
        }
        students += made;
    }
    return students;
}

static void add_commonest(tr_text *text, const tr_class_row *rows, int count)
{
    int listed = 0;
    for (int most = count; most > 0;) {
        int next = 0;
        for (const tr_mistake *mistake = tr_mistakes; mistake->code != NULL; mistake++) {
            const int students = students_with(mistake, rows, count);
            next = students < most && students > next ? students : next;
            if (students == most && listed < MOST_MISTAKES) {
                if (listed++ == 0) {
                    tr_text_printf(text, "\n%s\n", _("The commonest mistakes:"));
                }
                /* TRANSLATORS: %s is a mistake's code, such as inclusive-edges. */
                tr_text_printf(text, P_("  %d student: %s", "  %d students: %s", students),
                               students, mistake->code);
                tr_text_add(text, "\n");
                tr_text_add_paragraph(text, "      ", WIDTH, _(mistake->advice));
            }
        }
        most = next;
    }
}

static void add_notes(tr_text *text, const tr_class_row *rows, int count)
{
    bool any = false;
    for (int i = 0; i < count; i++) {
        if (rows[i].student.note[0] != '\0') {
            if (!any) {
                tr_text_printf(text, "\n%s\n", _("Notes on what was handed in:"));
            }
            any = true;
            tr_text_add(text, "  ");
            tr_write_student_label(text, &rows[i].student);
            tr_text_add(text, "\n");
            tr_text_add_paragraph(text, "      ", WIDTH, rows[i].student.note);
        }
    }
}

void tr_write_class_table(tr_text *text, const tr_class_row *rows, int count,
                          int (*width_of)(const char *))
{
    const tr_exercise_bits columns = columns_of(rows, count);
    int width = 0;
    for (int i = 0; i < count; i++) {
        const int length = width_of_label(&rows[i].student, width_of);
        width = length > width && length <= WIDEST_NAME ? length : width;
    }
    add_headings(text, rows, count, width + (int)strlen("  8/8  "));
    for (int i = 0; i < count; i++) {
        const int gap = width - width_of_label(&rows[i].student, width_of);
        tr_write_student_label(text, &rows[i].student);
        tr_text_printf(text, "%*s  %d/%d ", gap > 0 ? gap : 0, "", rows[i].right, rows[i].total);
        for (int id = 0; id < TR_EXERCISE_COUNT; id++) {
            if (has(columns & rows[i].reported, id)) {
                tr_text_printf(text, " %c", signs[rows[i].verdicts[id]]);
            } else if (has(columns, id) && (columns & rows[i].reported) >> id != 0) {
                tr_text_add(text, "  ");
            }
        }
        if (rows[i].student.is_late) {
            tr_text_printf(text, "  %s", C_("of work handed in", "late"));
        }
        if (rows[i].student.seems_several) {
            tr_text_printf(text, "  %s", _("several students?"));
        }
        tr_text_add(text, "\n");
    }
    for (int i = 1; i <= TR_COUNT_OF(tr_verdict_codes); i++) {
        const tr_grade_verdict verdict = (tr_grade_verdict)(i % TR_COUNT_OF(tr_verdict_codes));
        tr_text_printf(text, "%s%c %s", i == 1 ? "\n" : "   ", signs[verdict],
                       tr_verdict_label(verdict));
    }
    tr_text_add(text, "\n");
    add_problems(text, rows, count);
    add_notes(text, rows, count);
    add_commonest(text, rows, count);
}

typedef struct {
    tr_text *text;
    bool is_for_excel;
    const char *separator, *line_end;
    tr_exercise_bits columns;
} sheet;

static void add_field(const sheet *out, const char *field)
{
    tr_text_add(out->text, out->separator);
    tr_text_add_csv(out->text, tr_slice_of(field));
}

static void add_csv_row(const sheet *out, const tr_class_row *row)
{
    const tr_student *student = &row->student;
    tr_text mistakes = {0};
    tr_text_add_csv(out->text, tr_slice_of(student->student));
    add_field(out, row->file);
    tr_text_printf(out->text, "%s%d%s%d", out->separator, row->right, out->separator, row->total);
    for (int id = 0; id < TR_EXERCISE_COUNT; id++) {
        if (has(out->columns, id)) {
            add_field(out, has(row->reported, id) ? tr_verdict_codes[row->verdicts[id]] : "");
        }
        if (row->mistakes[id] != NULL) {
            tr_text_printf(&mistakes, "%s%s:%s", mistakes.length > 0 ? " " : "",
                           tr_exercises[id].name, row->mistakes[id]->code);
        }
    }
    add_field(out, tr_text_string(&mistakes));
    add_field(out, student->seems_several ? student->note : row->problem.message);
    if (out->is_for_excel) {
        add_field(out, student->note);
    }
    add_field(out, student->name);
    add_field(out, student->id);
    add_field(out, student->is_late ? "late" : "");
    tr_text_add(out->text, out->line_end);
    tr_text_free(&mistakes);
}

static void add_csv_headings(const sheet *out, const char *headings)
{
    for (tr_slice rest = tr_slice_of(headings); rest.length > 0;) {
        tr_text_add(out->text, out->separator);
        tr_text_add_slice(out->text, tr_take_word(&rest));
    }
}

void tr_write_class_csv(tr_text *text, const tr_class_row *rows, int count, tr_csv_style style)
{
    sheet out = {text, style == TR_CSV_FOR_EXCEL, ",", "\n", columns_of(rows, count)};
    if (out.is_for_excel) {
        /* TRANSLATORS: A semicolon, wherever numbers are written with a decimal comma. */
        out.separator = C_("between a spreadsheet's columns", ",");
        out.line_end = "\r\n";
        tr_text_add(text, "\xEF\xBB\xBF"); /* without this mark, Excel does not read UTF-8 */
    }
    tr_text_add(text, "student");
    add_csv_headings(&out, "file right total");
    for (int id = 0; id < TR_EXERCISE_COUNT; id++) {
        if (has(out.columns, id)) {
            add_field(&out, tr_exercises[id].name);
        }
    }
    add_csv_headings(&out, out.is_for_excel ? "mistakes problem note" : "mistakes problem");
    add_csv_headings(&out, "name id late");
    tr_text_add(text, out.line_end);
    for (int i = 0; i < count; i++) {
        add_csv_row(&out, &rows[i]);
    }
}
