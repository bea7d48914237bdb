/* Grades as many students at a time as there are cores, and prints them in the order of names. */
#include "cli/check_class.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/progress.h"
#include "cli/report.h"
#include "system/os/paths.h"
#include "system/os/wait.h"
#include "system/runner/checking.h"
#include "system/runner/class_folder.h"
#include "teaching/check/class_report.h"
#include "teaching/check/grade_report.h"

enum {
    MOST_AT_ONCE = 16
};

typedef struct {
    tr_text name, path, json;
    bool has_file;
    file_check *check;
} student;

typedef struct {
    tr_check_scope scope;
    student *students;
    tr_class_row *rows;
    int count, started, done;
} class_list;

void grade_empty_folder(tr_grades *grades, tr_check_scope scope)
{
    tr_error problem;
    tr_error_set(&problem, 0, _("this folder holds no .py, .ipynb or .c file"));
    tr_grade_unreadable(grades, &(tr_contents){0}, scope, &problem);
}

static void add_student(class_list *class, const char *folder, const folder_entry *entry)
{
    tr_text path = {0};
    join_path(&path, folder, entry->name);
    if (!entry->is_folder && entry->work == NULL) {
        report_remark(tr_text_string(&path),
                      _("this is left out, since it is no .py, .ipynb or .c file"));
        tr_text_free(&path);
        return;
    }
    student *added = &class->students[class->count++];
    tr_text_add(&added->name, entry->name);
    added->has_file = entry->work != NULL;
    tr_text_add(&added->path, added->has_file ? entry->work : tr_text_string(&path));
    if (!entry->is_folder) {
        tr_text_shorten(&added->name, (size_t)(strrchr(entry->name, '.') - entry->name));
    }
    tr_text_free(&path);
}

static void record_grades(class_list *class, int index, const tr_grades *grades)
{
    student *graded = &class->students[index];
    const char *name = tr_text_string(&graded->name);
    const char *path = tr_text_string(&graded->path);
    class->rows[index] = tr_class_row_of(name, path, grades);
    tr_write_grades_json(&graded->json, path, name, grades);
    class->done++;
}

/* False if memory runs out. */
static bool start_next(class_list *class)
{
    const int index = class->started++;
    student *next = &class->students[index];
    if (!next->has_file) {
        tr_grades grades;
        grade_empty_folder(&grades, class->scope);
        record_grades(class, index, &grades);
        return true;
    }
    next->check = start_check(tr_text_string(&next->path), class->scope);
    return next->check != NULL;
}

/* Returns when to poll again at the latest: at once, if one has finished. */
static int64_t poll_class(class_list *class)
{
    int64_t deadline = NO_DEADLINE;
    for (int i = 0; i < class->started; i++) {
        file_check *check = class->students[i].check;
        const tr_grades *grades = check != NULL ? poll_check(check) : NULL;
        if (grades != NULL) {
            record_grades(class, i, grades);
            end_check(check);
            class->students[i].check = NULL;
            deadline = 0;
        } else if (check != NULL && check_deadline(check) < deadline) {
            deadline = check_deadline(check);
        }
    }
    return class->done == class->started ? 0 : deadline;
}

static bool grade_class(class_list *class, tr_error *error)
{
    const long cores = sysconf(_SC_NPROCESSORS_ONLN);
    const long at_once = cores < 2 ? 2 : cores > MOST_AT_ONCE ? MOST_AT_ONCE : cores;
    progress_bar bar = begin_progress(_("Marking"), false);
    bool going = true;
    while (going && class->done < class->count) {
        while (going && class->started < class->count && class->started - class->done < at_once) {
            going = start_next(class) || TR_OUT_OF_MEMORY(error);
        }
        going = going && (wait_until(poll_class(class)) != WAIT_STOPPED ||
                          TR_FAIL(error, 0, _("the marking was interrupted")));
        show_progress(&bar, 100 * class->done / class->count);
    }
    end_progress(&bar);
    return going;
}

static int print_class(const arguments *line, const class_list *class)
{
    tr_text text = {0};
    bool all_right = true;
    for (int i = 0; i < class->count; i++) {
        all_right &= class->rows[i].right == class->rows[i].total;
        if (has_flag(line, FLAG_JSON)) {
            tr_text_add_slice(&text, tr_text_slice(&class->students[i].json));
        }
    }
    if (has_flag(line, FLAG_CSV)) {
        tr_write_class_csv(&text, class->rows, class->count);
    } else if (!has_flag(line, FLAG_JSON)) {
        tr_write_class_table(&text, class->rows, class->count);
    }
    const int status = print_and_free(&text);
    return all_right ? status : STATUS_BAD_INPUT;
}

static int check_listed(const arguments *line, class_list *class, const folder_listing *listing)
{
    tr_error error;
    for (int i = 0; i < listing->count; i++) {
        add_student(class, line->operand, &listing->entries[i]);
    }
    if (class->count == 0) {
        return report_failure(line->operand, _("this folder holds no .py, .ipynb or .c file"));
    }
    return grade_class(class, &error) ? print_class(line, class) : report_error(NULL, &error);
}

int check_class(const arguments *line, tr_check_scope scope)
{
    folder_listing listing = {0};
    class_list class = {.scope = scope};
    tr_error error;
    bool ready = scan_class(line->operand, &submission_rule, &listing, &error);
    if (ready) {
        class.students = calloc((size_t)listing.count + 1, sizeof *class.students);
        class.rows = calloc((size_t)listing.count + 1, sizeof *class.rows);
        ready = (class.students != NULL && class.rows != NULL) || TR_OUT_OF_MEMORY(&error);
    }
    const int status =
        ready ? check_listed(line, &class, &listing) : report_error(line->operand, &error);
    for (int i = 0; i < class.count; i++) {
        end_check(class.students[i].check);
        tr_text_free(&class.students[i].name);
        tr_text_free(&class.students[i].path);
        tr_text_free(&class.students[i].json);
    }
    free(class.students);
    free(class.rows);
    free_listing(&listing);
    return status;
}
