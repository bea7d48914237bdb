/* A row for each student, and a column for each function that anyone was graded on. */
#include "teaching/check/class_report.h"

#include <string.h>

#include "base/escape.h"
#include "base/utf8.h"
#include "teaching/check/grade_report.h"

enum {
    WIDTH = 79,
    WIDEST_NAME = 32,
    MOST_MISTAKES = 5,
};

static const char signs[] = "-.xET";

tr_class_row tr_class_row_of(const char *student, const char *file, const tr_grades *grades)
{
    tr_class_row row = {student,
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

static void add_name(tr_text *text, const char *name, int width)
{
    tr_text printable = {0};
    tr_text_add_printable(&printable, tr_slice_of(name));
    tr_text_add_padded(text, tr_text_string(&printable), width);
    tr_text_free(&printable);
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
            add_name(text, rows[i].file, 0);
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

void tr_write_class_table(tr_text *text, const tr_class_row *rows, int count)
{
    const tr_exercise_bits columns = columns_of(rows, count);
    int width = 0;
    for (int i = 0; i < count; i++) {
        const int length = tr_count_characters(tr_slice_of(rows[i].student));
        width = length > width && length <= WIDEST_NAME ? length : width;
    }
    add_headings(text, rows, count, width + (int)strlen("  8/8  "));
    for (int i = 0; i < count; i++) {
        add_name(text, rows[i].student, width);
        tr_text_printf(text, "  %d/%d ", rows[i].right, rows[i].total);
        for (int id = 0; id < TR_EXERCISE_COUNT; id++) {
            if (has(columns & rows[i].reported, id)) {
                tr_text_printf(text, " %c", signs[rows[i].verdicts[id]]);
            } else if (has(columns, id) && (columns & rows[i].reported) >> id != 0) {
                tr_text_add(text, "  ");
            }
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
    add_commonest(text, rows, count);
}

static void add_csv_row(tr_text *text, const tr_class_row *row, tr_exercise_bits columns)
{
    tr_text mistakes = {0};
    tr_text_add_csv(text, tr_slice_of(row->student));
    tr_text_add(text, ",");
    tr_text_add_csv(text, tr_slice_of(row->file));
    tr_text_printf(text, ",%d,%d", row->right, row->total);
    for (int id = 0; id < TR_EXERCISE_COUNT; id++) {
        if (has(columns, id)) {
            tr_text_printf(text, ",%s",
                           has(row->reported, id) ? tr_verdict_codes[row->verdicts[id]] : "");
        }
        if (row->mistakes[id] != NULL) {
            tr_text_printf(&mistakes, "%s%s:%s", mistakes.length > 0 ? " " : "",
                           tr_exercises[id].name, row->mistakes[id]->code);
        }
    }
    tr_text_printf(text, ",%s,", tr_text_string(&mistakes));
    tr_text_add_csv(text, tr_slice_of(row->problem.message));
    tr_text_add(text, "\n");
    tr_text_free(&mistakes);
}

void tr_write_class_csv(tr_text *text, const tr_class_row *rows, int count)
{
    const tr_exercise_bits columns = columns_of(rows, count);
    tr_text_add(text, "student,file,right,total");
    for (int id = 0; id < TR_EXERCISE_COUNT; id++) {
        if (has(columns, id)) {
            tr_text_printf(text, ",%s", tr_exercises[id].name);
        }
    }
    tr_text_add(text, ",mistakes,problem\n");
    for (int i = 0; i < count; i++) {
        add_csv_row(text, &rows[i], columns);
    }
}
