/* Keeps what is needed of each student's mark, and prints them in the order of names. */
#include "cli/check_class.h"

#include <stdlib.h>

#include "base/utf8.h"
#include "cli/progress.h"
#include "cli/report.h"
#include "system/os/files.h"
#include "system/runner/marking.h"
#include "teaching/check/class_report.h"
#include "ui/term/canvas.h"

enum {
    REPORT_WIDTH = 79
};

typedef struct {
    const arguments *line;
    class_folder class;
    tr_class_row *rows;
    tr_text *json;
    name_list reports; /* the paths of those written */
    progress_bar bar;
    int done, status;
} results;

static int write_and_free(const char *path, tr_text *text)
{
    tr_error error;
    const bool written = (!text->failed || TR_OUT_OF_MEMORY(&error)) &&
                         write_file(path, tr_text_slice(text), REPLACE_EXISTING, &error);
    tr_text_free(text);
    return written ? STATUS_DONE : report_error(path, &error);
}

int write_gradescope(const arguments *line, const tr_grades *grades)
{
    tr_text text = {0};
    tr_write_gradescope(&text, grades);
    return write_and_free(flag_value(line, FLAG_GRADESCOPE), &text);
}

/* Two students' names may differ only in what a file's name cannot hold, or in letter case. */
static const char *path_of_report(results *all, const char *label)
{
    workspace *space = &all->class.space;
    tr_text name = {0};
    add_as_file_name(&name, label);
    const char *stem = keep_path(space, flag_value(all->line, FLAG_OUT), tr_text_string(&name));
    const char *path = keep_string(space, "%s.txt", stem);
    tr_text_free(&name);
    const char *const *taken = (const char *const *)all->reports.names;
    for (int copy = 2; tr_find_word(tr_slice_of(path), taken, all->reports.count) >= 0; copy++) {
        path = keep_string(space, "%s-%d.txt", stem, copy);
    }
    space->failed |= !name_list_add(&all->reports, path);
    return path;
}

static int write_report(results *all, const student_mark *mark)
{
    tr_text text = {0};
    tr_write_student_label(&text, &mark->student);
    const char *path = path_of_report(all, tr_text_string(&text));
    if (mark->student.is_late) {
        tr_text_printf(&text, ", %s", C_("of work handed in", "late"));
    }
    tr_text_add(&text, "\n");
    tr_text_add_paragraph(&text, "", REPORT_WIDTH, mark->student.note);
    tr_text_add(&text, "\n");
    tr_write_grades(&text, file_name_of(mark->file), mark->grades, false);
    return write_and_free(path, &text);
}

static void take_mark(void *context, const student_mark *mark)
{
    results *all = context;
    all->rows[mark->index] = tr_class_row_of(&mark->student, mark->file, mark->grades);
    tr_write_grades_json(&all->json[mark->index], mark->file, &mark->student, mark->grades);
    if (has_flag(all->line, FLAG_GRADESCOPE)) {
        /* A machine that cannot mark must not look like a student who scored nothing. */
        all->status = mark->is_unsupported ? report_error(NULL, &mark->grades->problem)
                                           : write_gradescope(all->line, mark->grades);
    } else if (has_flag(all->line, FLAG_OUT) && all->status == STATUS_DONE) {
        all->status = write_report(all, mark);
    }
    show_progress(&all->bar, 100 * ++all->done / all->class.count);
}

/* Unlike the canvas, plain output puts no other character in the place of a wide one. */
static int printed_width(const char *text)
{
    int width = 0;
    for (tr_slice rest = tr_slice_of(text); rest.length > 0;) {
        width += tr_max(0, character_width(tr_take_character(&rest)));
    }
    return width;
}

static int print_class(results *all)
{
    const int count = all->class.count;
    tr_text text = {0};
    if (has_flag(all->line, FLAG_OUT) && all->status == STATUS_DONE) {
        tr_write_class_csv(&text, all->rows, count, TR_CSV_FOR_EXCEL);
        all->status = write_and_free(
            keep_path(&all->class.space, flag_value(all->line, FLAG_OUT), "marks.csv"), &text);
    }
    if (has_flag(all->line, FLAG_JSON)) {
        for (int i = 0; i < count; i++) {
            tr_text_add_slice(&text, tr_text_slice(&all->json[i]));
        }
    } else if (has_flag(all->line, FLAG_CSV)) {
        tr_write_class_csv(&text, all->rows, count, TR_CSV_FOR_PROGRAMS);
    } else {
        tr_write_class_table(&text, all->rows, count, printed_width);
    }
    int status = print_and_free(&text);
    flush_results();
    for (int i = 0; i < count; i++) {
        if (all->rows[i].student.seems_several) {
            status = report_failure(all->class.students[i].shown,
                                    _("this seems to be the work of several students, but it has "
                                      "one row; if it is, check it by itself"));
        }
        status = all->rows[i].right == all->rows[i].total ? status : STATUS_BAD_INPUT;
    }
    return all->status == STATUS_DONE ? status : all->status;
}

static int mark_and_print(results *all, tr_check_scope scope)
{
    const arguments *line = all->line;
    class_folder *class = &all->class;
    tr_error error;
    for (int32_t i = 0; i < class->left_out.count; i++) {
        report_remark(class->left_out.names[i],
                      _("this is left out, since it is no .py, .ipynb or .c file"));
    }
    if (class->count == 0) {
        return report_failure(line->operand, _("this folder holds no .py, .ipynb or .c file"));
    }
    if (has_flag(line, FLAG_OUT) && !make_output_folders(flag_value(line, FLAG_OUT), &error)) {
        return report_error(flag_value(line, FLAG_OUT), &error);
    }
    all->rows = calloc((size_t) class->count, sizeof *all->rows);
    all->json = calloc((size_t) class->count, sizeof *all->json);
    if (all->rows == NULL || all->json == NULL) {
        return report_no_memory();
    }
    all->bar = begin_progress(_("Marking"), false);
    const bool marked = mark_class(class, scope, take_mark, all, &error);
    end_progress(&all->bar);
    return !marked                           ? report_error(NULL, &error)
           : has_flag(line, FLAG_GRADESCOPE) ? all->status
                                             : print_class(all);
}

int check_class(const arguments *line, tr_check_scope scope)
{
    results all = {.line = line,
                   .class = {.rule = &answers_rule, .except = flag_value(line, FLAG_OUT)}};
    tr_error error;
    const bool scanned = has_flag(line, FLAG_GRADESCOPE)
                             ? scan_one_student(&all.class, line->operand, &error)
                             : scan_class(&all.class, line->operand, &error);
    const int status = scanned ? mark_and_print(&all, scope) : report_error(line->operand, &error);
    for (int32_t i = 0; all.json != NULL && i < all.class.count; i++) {
        tr_text_free(&all.json[i]);
    }
    free(all.json);
    free(all.rows);
    name_list_free(&all.reports);
    free_class(&all.class);
    return status;
}
